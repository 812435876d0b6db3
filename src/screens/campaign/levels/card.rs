//! The card about the chosen level: its course, a line about it, what to beat next, and Race.

use ui::{
    Text,
    layout::{column, label, paragraph, picture, row},
    paint::{Colour, skin::Patch},
    widgets::{PRIMARY, icon, primary_of, unavailable},
};

use super::{Choice, Node, challenge::Challenge, record::Record};
use crate::{
    controls::Action,
    view::map,
    widgets::{
        icons, prompts,
        theme::{BODY, CAPTION, CAUTION, QUIET, STRONG, TEXT, TITLE},
    },
    wording,
};

pub enum Prospect {
    /// What to beat next, in its ghost's colour.
    Beat(Text, Colour),
    /// How many more medals it takes to open the sector, and a sentence that says where to win them.
    Locked(usize, Text),
}

pub fn card<'a>(record: &'a Record, prospect: Prospect, is_compact: bool) -> Node<'a> {
    let (gap, name, line) = if is_compact { (12.0, 22.0, 14.0) } else { (18.0, 32.0, 16.0) };
    let stage = record.stage;
    let about = Text::named(format!("about_level_{}", stage.id));
    let words = column([
        label(wording::level_name(stage), TITLE.sized(name)),
        paragraph(about, BODY.sized(line).coloured(QUIET.mix(TEXT, 0.5))),
    ]);
    let rest =
        match prospect {
            Prospect::Beat(words, colour) => {
                let next = label(words, STRONG.sized(line + 1.0).coloured(colour));
                [standing(record, next).width(240.0), buttons(is_compact)]
            }
            Prospect::Locked(missing, why) => [
                column([paragraph(why, STRONG.sized(line).coloured(CAUTION))])
                    .along(0.5)
                    .width(if is_compact { 230.0 } else { 320.0 }),
                row([unavailable(t!(map_needs_medals, count = missing), Choice::Race).pad(6.0, 0.0).grow()])
                    .width(220.0),
            ],
        };
    let course = picture(|canvas, rect| map::draw_card(canvas, rect, stage));
    row([course.width(if is_compact { 116.0 } else { 168.0 }).rigid(), words.along(0.5).share(1.0)])
        .with(rest.map(Node::rigid))
        .stretched()
        .gap(gap)
        .pad(0.6 * gap, 0.6 * gap)
        .patch(Patch::Panel)
}

fn standing<'a>(record: &'a Record, next: Node<'a>) -> Node<'a> {
    let signs = Challenge::to_win()
        .map(|challenge| icon(24.0, move |canvas, centre| record.draw_sign(canvas, challenge, centre, 10.5)));
    let coins = [
        icon(14.0, |canvas, centre| icons::coin(canvas, centre, 7.0, 1.0)),
        label(t!(map_coins, count = record.coins, all = record.stage.course.level.coins.len()), CAPTION),
    ];
    let best = match record.best.map(wording::time) {
        None => t!(map_no_best),
        Some(time) if record.is_slowed => t!(map_slowed_best, time = time),
        Some(time) => t!(map_your_best, time = time),
    };
    column([row([row(signs), row(coins).gap(4.0)]).gap(10.0), next, label(best, CAPTION)]).gap(5.0).along(0.5)
}

fn buttons<'a>(is_compact: bool) -> Node<'a> {
    let words = label(t!(map_race), PRIMARY.sized(if is_compact { 22.0 } else { 28.0 }));
    let race = primary_of([prompts::key(Action::Confirm), words], Choice::Race).pad(8.0, 0.0);
    let ghosts = prompts::button(Action::Extra, t!(map_ghosts), Choice::Ghosts).pad(8.0, 0.0);
    if is_compact {
        column([race.height(44.0), ghosts.height(34.0)]).gap(4.0).along(0.5).width(180.0)
    } else {
        row([ghosts.size(164.0, 64.0), race.size(180.0, 64.0)]).gap(10.0).pad_sides(0.0, 0.0, 8.0, 0.0)
    }
}
