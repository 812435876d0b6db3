//! Every screen fits, in any window, at any interface scale, and in a language that is 40% longer.

use std::time::Duration;

use glam::{Vec2, vec2};
use race_in_space::widgets::Purse;
use ui::{
    Text,
    paint::{Layer, Rect},
    theme::BODY,
};

use crate::{
    player::Player,
    pseudo,
    tours::{TOURS, tourist},
};

const WINDOWS: [Vec2; 4] =
    [vec2(960.0, 540.0), vec2(1024.0, 768.0), vec2(1280.0, 720.0), vec2(3440.0, 1440.0)];
const SCALES: [u16; 4] = [70, 100, 115, 130];

/// What is wrong with the frame just drawn.
fn faults(player: &Player) -> Vec<String> {
    let canvas = &player.canvas;
    let (view, mut faults) = (canvas.in_window(canvas.view()).grown(0.5), canvas.overflows.clone());
    let labels: Vec<_> = canvas.labels.iter().filter(|label| label.layer != Layer::World).collect();
    for (index, label) in labels.iter().enumerate() {
        if !view.encloses(label.rect) {
            faults.push(format!("{:?} runs off the window", label.text));
        }
        let clashes = labels[..index]
            .iter()
            .filter(|other| other.layer == label.layer && other.rect.overlaps(label.rect));
        faults.extend(clashes.map(|other| format!("{:?} overlaps {:?}", label.text, other.text)));
        // Only somebody's own text may be cut short, and the tours' is all ASCII.
        if label.is_cut && !label.text.contains(|letter: char| letter.is_ascii_alphabetic()) {
            faults.push(format!("{:?} is cut short", label.text));
        }
    }
    let controls: Vec<_> = canvas.controls.iter().filter(|control| !control.shown.is_empty()).collect();
    for (index, control) in controls.iter().enumerate() {
        let clashes = |other: Rect| {
            other.grown(-0.5).overlaps(control.shown) && !other.grown(0.5).encloses(control.shown)
        };
        if !view.encloses(control.shown) || controls[..index].iter().any(|other| clashes(other.shown)) {
            faults.push(format!("the control {:?} runs off the window or overlaps another", control.name));
        }
    }
    let purse = canvas.in_window(Purse::rect(canvas.view()));
    if !labels.iter().any(|label| purse.encloses(label.rect) && label.text.starts_with("8,7")) {
        faults.push("the balance doesn't show".into());
    }
    faults
}

/// In the pseudo-language a plain letter can only have come from outside Fluent. That is right for a name that a
/// player chose, a key's letter, and an ID, address or path. The system's and servers' own words come in brackets or after a colon.
fn untranslated(player: &Player) -> Vec<String> {
    let is_data = |word: &str| {
        let word = word.trim_matches(|letter: char| !letter.is_alphanumeric());
        let letters = word.chars().filter(char::is_ascii_alphabetic).count();
        letters <= 1
            || word.starts_with("WW")
            || word.contains(['/', '\\', '.', '-'])
            || word.contains(|letter: char| letter.is_ascii_digit())
            || (word.len() == 8 && word.parse::<protocol::GhostId>().is_ok() && word == word.to_uppercase())
    };
    let mut texts: Vec<_> = player.canvas.labels.iter().map(|label| label.text.clone()).collect();
    texts.retain(|text| {
        let is_a_message = pseudo::english(text) != *text;
        let ours = text.split(['(', ':']).next().filter(|_| is_a_message).unwrap_or(text);
        !ours.split_whitespace().all(is_data)
    });
    texts.into_iter().map(|text| format!("{text:?} is not from Fluent")).collect()
}

/// Walks at one scale, and at each stop draws in every window at every scale.
fn check(tour: &str, is_pseudo: bool, walking_scale: u16) {
    let (mut player, mut found) = (tourist(is_pseudo), indexmap::IndexMap::new());
    let draw = |player: &mut Player, window, scale| {
        player.window = window;
        if player.app.services.settings.interface_scale != scale {
            player.app.services.settings.change().interface_scale = scale;
        }
        player.frame(&[], Duration::ZERO);
    };
    for (stop, go) in TOURS.iter().find(|(name, _)| *name == tour).unwrap().1 {
        draw(&mut player, vec2(1280.0, 720.0), walking_scale);
        go(&mut player);
        for (window, scale) in WINDOWS.into_iter().flat_map(|window| SCALES.map(|scale| (window, scale))) {
            draw(&mut player, window, scale);
            for fault in
                faults(&player).into_iter().chain(untranslated(&player).into_iter().filter(|_| is_pseudo))
            {
                let subject = fault.split(" at Rect").next().unwrap_or_default();
                found
                    .entry(format!("{stop}: {subject}"))
                    .or_insert(format!("{stop}, {window} at {scale}%: {fault}"));
            }
        }
    }
    assert!(found.is_empty(), "\n{}", found.into_values().collect::<Vec<_>>().join("\n"));
}

macro_rules! tours {
    ($($tour:ident),*) => {$(
        mod $tour {
            #[test]
            fn fits_in_english() {
                super::check(stringify!($tour), false, 100);
            }

            #[test]
            fn fits_in_a_longer_language_and_is_reached_at_the_largest_scale() {
                super::check(stringify!($tour), true, 130);
            }
        }
    )*};
}
tours!(overview, camera, campaign, play, results, rewards, social, workshop);

#[test]
fn stray_words_are_found() {
    let mut player = tourist(true);
    player.frame(&[], Duration::ZERO);
    assert_eq!((faults(&player), untranslated(&player)), Default::default());
    let (play, corner) = (player.place_of("Play"), player.canvas.view().max);
    player.canvas.text(Text::verbatim("Game over."), play, BODY);
    player.canvas.text(Text::verbatim("Retry"), corner, BODY);
    let found = [faults(&player), untranslated(&player)].concat().join("\n");
    for fault in
        ["over.\" overlaps", "Retry\" runs off", "over.\" is not from Fluent", "Retry\" is not from Fluent"]
    {
        assert!(found.contains(fault), "no {fault} in {found}");
    }
}

#[test]
fn the_pseudo_language_is_two_fifths_longer_and_can_be_read_back() {
    for text in
        ["OK", "Race the swarm", "CHANGES APPLY AT ONCE", "The quick brown fox jumps over the lazy dog"]
    {
        let longer = pseudo::translate(text);
        assert!(longer.chars().count() * 10 >= text.len() * 14, "{longer}");
        assert!(!longer.contains(|letter: char| letter.is_ascii_alphabetic()));
        assert_eq!(pseudo::english(&longer), text);
    }
}
