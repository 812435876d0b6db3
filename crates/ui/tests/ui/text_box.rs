use glam::Vec2;
use race_in_space_ui::{
    Menu,
    layout::column,
    text_box::{
        Edit::{self, Copy, Cut, Erase, Move, Select, SelectAll},
        Motion::{Back, End, Forward, Home, WordBack, WordForward},
        TextBox,
    },
};

use crate::{canvas, place_of};

/// What a box that held `text`, with the caret at its end, holds after the edits and a typed `|`.
fn after(text: &str, edits: &[Edit]) -> String {
    let mut field = TextBox::default();
    field.insert(text);
    for &edit in edits {
        field.edit(edit);
    }
    field.insert("|");
    field.text().into()
}

#[test]
fn the_caret_moves_by_letters_words_and_ends() {
    assert_eq!(after("Lop", &[Move(Back)]), "Lo|p");
    assert_eq!(after("far side run", &[Move(WordBack), Move(WordBack)]), "far |side run");
    assert_eq!(after("far side run", &[Move(Home), Move(WordForward)]), "far| side run");
    assert_eq!(after("far", &[Move(Home), Move(Back)]), "|far");
    assert_eq!(after("far", &[Move(Home), Move(End), Move(Forward)]), "far|");
}

#[test]
fn a_letter_and_its_accents_are_one_step() {
    assert_eq!(after("Zoe\u{308}", &[Move(Back)]), "Zo|e\u{308}");
    assert_eq!(after("a👩\u{200D}🚀", &[Erase(Back)]), "a|");
}

#[test]
fn typing_and_erasing_replace_the_selection() {
    assert_eq!(after("Old", &[SelectAll]), "|");
    assert_eq!(after("far side", &[Select(WordBack), Select(Forward)]), "far s|");
    assert_eq!(after("far side", &[Select(Back), Select(Back), Erase(WordBack)]), "far si|");
    assert_eq!(after("far side", &[Erase(WordBack)]), "far |");
    assert_eq!(after("far side", &[SelectAll, Move(Back)]), "|far side");
}

#[test]
fn only_a_selection_reaches_the_clipboard() {
    let mut field = TextBox::new("far side".into());
    assert_eq!(field.edit(Copy).as_deref(), Some("far side"));
    field.edit(Move(End));
    assert_eq!((field.edit(Copy), field.edit(Cut)), (None, None));
    field.edit(Select(WordBack));
    assert_eq!(field.edit(Cut).as_deref(), Some("side"));
    assert_eq!(field.text(), "far ");
}

#[test]
fn the_pointer_places_the_caret_and_selects() {
    let (mut field, mut canvas) = (TextBox::new("far side".into()), canvas());
    Menu::new(()).draw(&mut canvas, column([field.node((), 0.0)]));
    let text = place_of(&canvas, "far side");
    field.press(text.left(0.0), 0.0);
    assert_eq!((field.before_caret(), field.selected()), ("", ""));
    field.drag(text.right(0.0));
    assert_eq!(field.selected(), "far side");
    for clock in [5.0, 5.2] {
        field.press(text.right(0.0) - Vec2::X * 20.0, clock);
    }
    assert_eq!(field.selected(), "side");
}
