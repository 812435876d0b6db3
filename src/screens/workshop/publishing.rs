//! Sending one of the player's levels to the server, with the run that proves it.

use std::rc::Rc;

use protocol::{Host, api::Publication};
use race::campaign::Stage;

use crate::{
    editor::Draft,
    screens::{Dialog, Transition, dialogs::waiting::WaitingScreen, play::loading, social::answer_of},
    services::Services,
};

pub fn publish(stage: Rc<Stage>, services: &Services) -> Dialog {
    if stage.course.level.name == Draft::blank().name {
        return Dialog::info(
            "Give it a name first",
            "A published level keeps its name for good. In the editor, click the name at the top.",
        );
    }
    let Some(best) = services.progress.bests.get(&stage.course) else {
        let text = "A level is published with a run of yours that finishes it as it is now. A test, a practice or a slowed run doesn't count.";
        return Dialog::leading("Finish it first", text, "Race", move |services| {
            Transition::replace(loading::race_own(&stage, services))
        });
    };
    let (level, proof) = (stage.course.level.clone(), best.ghost(&stage));
    let name = &level.name;
    let text = match services.online.host() {
        Host::Local => format!(
            "No server is chosen, so {name} would be published only on this computer. To reach friends, join a server in Settings, or save it as a file."
        ),
        host => format!(
            "Everyone on {} can then race {name}, with your {} on its leaderboard. Its course and its name never change afterwards.",
            host.name(),
            best.time
        ),
    };
    Dialog::leading("Publish this level?", text, "Publish", |services| {
        let task = services.online.publish(level, proof);
        let tell = |Publication { id, name, is_new, .. }, _: &mut Services| {
            let (title, text) = if is_new {
                ("Published", "That is its ID.".into())
            } else {
                (
                    "Already published",
                    format!(
                        "This course is there already, under the name {name}. Your run is on its leaderboard."
                    ),
                )
            };
            let text = format!("{text} Friends on this server can open it under My levels.");
            Ok(Transition::replace(
                Dialog::confirm(&format!("{title} as {id}"), text, "Copy ID", move |services| {
                    services.window.copy(id.to_string())
                })
                .closing(),
            ))
        };
        Transition::replace(WaitingScreen::new(
            ("Publishing".into(), "The level wasn't published"),
            move |services| answer_of(&task, &services.online),
            tell,
        ))
    })
}
