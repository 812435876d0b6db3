//! The rows of the list of levels, and the panel about the chosen one.

use progress::{bests::Bests, workshop::LevelFile};
use protocol::api::PublishedLevel;
use sim::Course;
use ui::{
    Node, Text,
    layout::{column, grid, label, name, paragraph, picture, row, space},
    paint::{Colour, Pen},
    theme::{BODY, CAPTION, CAUTION, DANGER, QUIET, STRONG, TITLE},
    widgets::{button, panel, primary},
};

use crate::{view::map, wording};

const NOTE: Pen = BODY.sized(15.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Tab(usize),
    Row(usize),
    Race,
    Edit,
    Publish,
    Export,
    Delete,
    Leaderboard,
    Remix,
    New,
    Search,
    ById,
    Back,
}

pub fn file_name(file: &LevelFile) -> String {
    file.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn line<'a>(title: Text, middle: Text, end: Text, colour: Colour) -> Node<'a, Choice> {
    row([
        name(title, STRONG).share(290.0),
        name(middle, BODY.coloured(QUIET)).share(250.0),
        label(end, STRONG.sized(16.0).coloured(colour).right()).width(140.0).rigid(),
    ])
    .gap(12.0)
    .pad(16.0, 0.0)
}

pub fn own_row<'a>(file: &LevelFile, bests: &Bests) -> Node<'a, Choice> {
    let file_name = Text::verbatim(file_name(file));
    let Ok(sketch) = &file.sketch else {
        return line(file_name, Text::EMPTY, t!(workshop_unreadable), DANGER);
    };
    let (end, colour) = if sketch.problems.is_empty() {
        (bests.time(&sketch.course).map_or(Text::verbatim('–'), wording::time), QUIET)
    } else {
        (t!(workshop_needs_work), CAUTION)
    };
    line(wording::given_name(&sketch.course.level.name), file_name, end, colour)
}

pub fn published_row<'a>(level: &PublishedLevel) -> Node<'a, Choice> {
    let author = t!(workshop_author, author = Text::verbatim(&level.author));
    line(Text::verbatim(&level.name), author, t!(workshop_pilots, count = level.players), QUIET)
}

pub fn own_details(file: &LevelFile) -> Node<'_, Choice> {
    let (edit, delete) =
        (button(t!(workshop_edit), Choice::Edit), button(t!(workshop_delete), Choice::Delete));
    let sketch = match &file.sketch {
        Ok(sketch) => sketch,
        Err(cause) => {
            let title = label(t!(workshop_unreadable), TITLE.coloured(DANGER)).rigid();
            let cause = column([paragraph(wording::unreadable(cause), NOTE)]).scrolls();
            return side([column([title, cause]).gap(12.0).pad(8.0, 4.0).share(1.0), delete]);
        }
    };
    let level = &sketch.course.level;
    if let Some(problem) = sketch.problems.first() {
        let problem = paragraph(wording::level_problem(level, problem), NOTE.coloured(CAUTION));
        return details(Some(&sketch.course), problem, edit, [delete]);
    }
    let objects = label(t!(workshop_objects, count = level.object_count()), NOTE.coloured(QUIET));
    let publish = button(t!(workshop_publish), Choice::Publish);
    let export = button(t!(workshop_export), Choice::Export);
    details(Some(&sketch.course), objects, race(), [edit, publish, export, delete])
}

/// `course` is `None` until it has been fetched.
pub fn published_details<'a>(level: &PublishedLevel, course: Option<&'a Course>) -> Node<'a, Choice> {
    let id = label(t!(workshop_level_id, id = Text::verbatim(level.id)), CAPTION);
    let record = level.record_ms.map(|time| label(t!(workshop_record, time = wording::time(time)), CAPTION));
    let others =
        [button(t!(workshop_leaderboard), Choice::Leaderboard), button(t!(workshop_remix), Choice::Remix)];
    details(course, row([id.grow()]).with(record).wraps(), race(), others)
}

pub fn no_details<'a>() -> Node<'a, Choice> {
    side([])
}

fn side<'a>(content: impl IntoIterator<Item = Node<'a, Choice>>) -> Node<'a, Choice> {
    panel(content).pad(16.0, 16.0)
}

fn race<'a>() -> Node<'a, Choice> {
    primary(t!(social_race), Choice::Race)
}

fn details<'a, const OTHERS: usize>(
    course: Option<&'a Course>,
    facts: Node<'a, Choice>,
    first: Node<'a, Choice>,
    others: [Node<'a, Choice>; OTHERS],
) -> Node<'a, Choice> {
    let plan = picture(move |canvas, rect| {
        if let Some(course) = course {
            map::draw_plan(canvas, rect, course, None);
        }
    });
    let title = course.map_or(Text::EMPTY, |course| wording::given_name(&course.level.name));
    side([
        plan.height(176.0).min_height(48.0),
        column([name(title, TITLE), facts, space()]).gap(2.0).pad(8.0, 0.0).grow().rigid(),
        first.height(56.0).min_height(40.0),
        grid(if OTHERS == 1 { 1 } else { 2 }, others).gap(8.0).rigid(),
    ])
}
