//! Sending one of the player's levels to the server, with the run that proves it.

use std::rc::Rc;

use protocol::{Host, api::Publication};
use race::campaign::Stage;
use ui::Text;

use crate::{
    editor::Draft,
    screens::{Dialog, Transition, dialogs::Wait, play::loading},
    services::Services,
    wording,
};

pub fn publish(stage: Rc<Stage>, Services { progress, online, .. }: &Services) -> Dialog {
    if stage.course.level.name == Draft::UNNAMED {
        return Dialog::info(t!(publish_unnamed_title), t!(publish_unnamed_text));
    }
    let Some(best) = progress.bests.get(&stage.course) else {
        let race =
            move |services: &mut Services| Transition::replace(loading::own(&stage, services, loading::race));
        return Dialog::leading(
            t!(publish_unfinished_title),
            t!(publish_unfinished_text),
            t!(social_race),
            race,
        );
    };
    let (level, proof) = (stage.course.level.clone(), best.ghost(&stage));
    let name = Text::verbatim(&level.name);
    let text = match online.host() {
        Host::Local => t!(publish_local_text, level = name),
        host => t!(publish_text, host = wording::host(host), level = name, time = wording::time(best.time)),
    };
    Dialog::leading(t!(publish_title), text, t!(publish_agree), |Services { online, .. }| {
        let wait = Wait { title: t!(publish_waiting), failure: t!(publish_failed) };
        Transition::replace(wait.for_request(online.publish(level, proof), |publication, _| {
            Ok(Transition::replace(published(publication)))
        }))
    })
}

fn published(Publication { id, name, is_new, .. }: Publication) -> Dialog {
    let (title, text) = if is_new {
        (t!(publish_done_title, id = Text::verbatim(id)), t!(publish_done_text))
    } else {
        (
            t!(publish_again_title, id = Text::verbatim(id)),
            t!(publish_again_text, level = Text::verbatim(name)),
        )
    };
    Dialog::confirm(title, text, t!(publish_copy_id), move |services| services.window.copy(id.into()))
        .closing()
}
