//! The messages that are looked up by an id in the game's data, which the compiler can't check.

use std::{collections::BTreeSet, fs, path::Path};

use race_in_space::{content, locale, wording};
use ui::{Locale, Text};

/// The file has a message for each of `wanted`, and no other.
#[track_caller]
fn assert_has_only(file: &str, wanted: impl IntoIterator<Item = Text>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales/en").join(file);
    let source = fs::read_to_string(path).unwrap();
    let messages = source.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_alphabetic()));
    let found: BTreeSet<_> =
        messages.map(|line| line.split_once('=').unwrap().0.trim().to_string()).collect();
    // A locale without messages gives their ids.
    let wanted: BTreeSet<_> = wanted.into_iter().map(|text| Locale::default().say(&text)).collect();
    let (missing, left_over) = (Vec::from_iter(&wanted - &found), Vec::from_iter(&found - &wanted));
    assert!(
        missing.is_empty() && left_over.is_empty(),
        "{file} lacks {missing:?}, and has {left_over:?} left over"
    );
}

#[test]
fn every_achievement_has_its_words_and_none_are_left_over() {
    let all = content::achievements(&content::campaign());
    let words = all.iter().flat_map(|one| [wording::achievement(one), wording::about_achievement(one)]);
    assert_has_only("achievements.ftl", words);
}

#[test]
fn every_item_has_its_words_and_none_are_left_over() {
    let items = content::catalogue().items;
    assert_has_only(
        "store.ftl",
        items.iter().flat_map(|item| [wording::item(item), wording::about_item(item)]),
    );
}

#[test]
fn every_level_and_sector_has_its_words_and_none_are_left_over() {
    let (campaign, english) = (content::campaign(), locale::english());
    let levels = campaign.stages().map(|stage| (wording::level_name(stage), &stage.course.level.name));
    let sectors = campaign.sectors.iter().enumerate();
    let sectors = sectors.map(|(index, sector)| (wording::sector(&campaign, index), &sector.name));
    let names: Vec<_> = levels.chain(sectors).collect();
    let lines = campaign.stages().map(|stage| Text::named(format!("about_level_{}", stage.id)));
    assert_has_only("levels.ftl", names.iter().map(|(text, _)| text.clone()).chain(lines));
    for (text, name) in names {
        assert_eq!(&english.say(&text), name);
    }
}
