//! The panel about what is chosen, which says how to work the editor when nothing is.

use ui::{
    Node, Text,
    layout::{column, label, name, paragraph, row},
    theme::{BODY, QUIET, TEXT, TITLE},
    widgets::panel,
};

use super::{
    choice::{Choice, PEN, button, button_of},
    words,
};
use crate::editor::{Draft, Field, Piece, Value};

/// The same whatever is chosen, so that the level's room doesn't change.
const WIDTH: f32 = 256.0;
const VALUE_WIDTH: f32 = 148.0;

pub(super) fn inspector<'a>(draft: &Draft, chosen: &[usize]) -> Node<'a, Choice> {
    let (title, lines) = match *chosen {
        [] => (t!(editor_help), help()),
        [index] => {
            let fields = draft.fields(index).into_iter().map(|(field, value)| line(field, value));
            (words::piece(Piece::of(&draft.elements[index])), fields.collect())
        }
        _ => (t!(editor_pieces, count = chosen.len()), Vec::new()),
    };
    let has_lines = !lines.is_empty();
    let buttons = row([
        button(t!(editor_duplicate), Choice::Duplicate).share(1.0),
        button(t!(editor_delete), Choice::Delete).share(1.0),
    ]);
    let inspector = panel([
        label(title, TITLE.sized(22.0)).pad(2.0, 2.0).rigid(),
        column(lines).gap(4.0).scrolls().when(has_lines),
        // The start, which is the first, can be neither copied nor deleted.
        buttons.gap(8.0).height(36.0).stretched().when(chosen.iter().any(|&index| index > 0)),
    ]);
    inspector.pad(12.0, 12.0).width(WIDTH).min_height(0.0)
}

fn help<'a>() -> Vec<Node<'a, Choice>> {
    let lines = [
        t!(editor_help_place),
        t!(editor_help_drag),
        t!(editor_help_pan),
        t!(editor_help_nudge),
        t!(editor_help_duplicate),
        t!(editor_help_undo),
        t!(editor_help_snap),
        t!(editor_help_test),
        t!(editor_help_test_here),
        t!(editor_help_saving),
    ];
    let pen = BODY.sized(14.0).coloured(QUIET.mix(TEXT, 0.4));
    lines.map(|line| paragraph(line, pen).pad_sides(2.0, 0.0, 0.0, 0.0)).into()
}

fn line<'a>(field: Field, value: Value) -> Node<'a, Choice> {
    let write = if let Value::Name(_) = value { name } else { label };
    let shown = write(words::value(value), PEN.centred()).min_width(0.0);
    let nudge = |sign, way| {
        let is_stepped = matches!(value, Value::Number(_) | Value::Count(_));
        button(Text::verbatim(sign), Choice::Nudge(field, way)).width(32.0).when(is_stepped)
    };
    let controls =
        row([nudge('−', -1), button_of(shown, false, Choice::Change(field)).share(1.0), nudge('+', 1)]);
    row([
        label(words::field(field), BODY).pad_sides(2.0, 0.0, 6.0, 0.0).share(1.0),
        controls.gap(2.0).size(VALUE_WIDTH, 30.0).stretched(),
    ])
}
