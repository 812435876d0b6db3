//! Sending one of the player's levels to the server, with the run that proves it.

use std::rc::Rc;

use crate::{
    campaign::Stage,
    context::Context,
    online::{Download, Host, Wanted},
    screens::{Dialog, Transition, loading, waiting::WaitingScreen},
};

pub(in crate::screens) fn publish(stage: Rc<Stage>, context: &Context) -> Dialog {
    let Some(best) = context.bests.get(&stage.course) else {
        let text = "A level is published with a run of yours that finishes it as it is now. A test, a practice or a slowed run doesn't count.";
        return Dialog::leading("Finish it first", text.into(), "Race", move |context| {
            Transition::replace(loading::race_own(&stage, context))
        });
    };
    let (name, wanted) =
        (&stage.course.level.name, Wanted::Publish(Box::new(stage.course.level.clone()), best.ghost(&stage)));
    let text = match context.online.host() {
        Host::Local => format!(
            "No server is chosen, so {name} would be published only on this computer. To reach friends, join a server in Settings, or save it as a file."
        ),
        host => format!(
            "Everyone on {} can then race {name}, with your {} as the time to beat. A published level never changes.",
            host.name(),
            best.time
        ),
    };
    Dialog::leading("Publish this level?", text, "Publish", |_| {
        let tell = |download, _: &mut Context| {
            let Download::Published(id) = download else { return Ok(Transition::Pop) };
            let text = "That is its ID. Friends on this server can open it under My levels.";
            Ok(Transition::replace(
                Dialog::confirm(&format!("Published as {id}"), text.into(), "Copy ID", move |context| {
                    context.copy(id.to_string())
                })
                .closing(),
            ))
        };
        Transition::replace(WaitingScreen::new(
            ("Publishing".into(), "The level wasn't published"),
            move |context| context.online.fetch(&wanted),
            tell,
        ))
    })
}
