//! What can be done with a level of the list.

use client::Window;
use progress::{
    ghost_level::CustomLevel,
    workshop::{EditableLevel, LevelFile},
};
use protocol::GhostId;
use sim::{Course, Level};
use ui::Text;

use super::view::{Choice, file_name};
use crate::{
    screens::{
        Dialog, Transition,
        dialogs::{Wait, WaitingScreen},
        play::loading,
        social::leaderboard::LeaderboardScreen,
        workshop::{editor::EditorScreen, publishing},
    },
    services::Services,
};

/// Choosing its row races it, or opens it in the editor if it can't be raced.
pub fn on_own(choice: Choice, file: &LevelFile, services: &mut Services) -> Option<Transition> {
    if choice == Choice::Delete {
        return Some(Transition::push(delete(file)));
    }
    let sketch = EditableLevel::clone(file.sketch.as_ref().ok()?);
    if choice == Choice::Edit || !sketch.problems.is_empty() {
        return Some(Transition::push(EditorScreen::new(file.path.clone(), sketch)));
    }
    let stage = CustomLevel::own(sketch.course, sketch.source).into_stage();
    Some(match choice {
        Choice::Publish => Transition::push(publishing::publish(stage.into(), services)),
        Choice::Export => Transition::push(export(stage.course.level, services)),
        _ => Transition::push(loading::own(&stage, services, loading::race)),
    })
}

/// Choosing its row races it.
pub fn on_published(
    choice: Choice,
    id: GhostId,
    course: Option<&Course>,
    services: &mut Services,
) -> Option<Transition> {
    Some(Transition::push(match choice {
        Choice::Remix => edit_anew(course?.level.clone(), services),
        Choice::Leaderboard => loading::published(id.to_string(), services, |stage, _| {
            Ok(Transition::replace(LeaderboardScreen::new(stage, Window::From(0))))
        }),
        _ => loading::published(id.to_string(), services, loading::race),
    }))
}

/// Adds a level to the player's own, and opens it in the editor.
pub fn edit_anew(level: Level, Services { workshop, storage, .. }: &Services) -> WaitingScreen {
    let workshop = workshop.clone();
    let added = storage
        .writer
        .queue_task(move || workshop.add(&level).and_then(|path| Ok((workshop.read(&path)?, path))));
    Wait { title: t!(saving_title), failure: t!(workshop_not_saved) }
        .for_task(added, |(sketch, path), _| Ok(Transition::replace(EditorScreen::new(path, sketch))))
}

fn export(level: Level, Services { workshop, storage, .. }: &Services) -> WaitingScreen {
    let workshop = workshop.clone();
    WaitingScreen::for_saving(
        t!(workshop_exported),
        storage.writer.queue_task(move || workshop.export(&level)),
    )
}

fn delete(file: &LevelFile) -> Dialog {
    let title = t!(workshop_delete_title, file = Text::verbatim(format!("{:.28}", file_name(file))));
    let path = file.path.clone();
    Dialog::confirm(
        title,
        t!(workshop_delete_text),
        t!(workshop_delete),
        |Services { workshop, storage, .. }| {
            let workshop = workshop.clone();
            storage.writer.queue(move || workshop.delete(&path));
        },
    )
    .cautious()
}
