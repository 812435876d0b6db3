//! Questions whose answer is typed: a name, an address, a code or an ID.

use client::Blocker;
use protocol::{GhostId, Host, Name, Serial, Token};
use race::{Role, campaign::Origin};
use sim::{Ghost, MAX_NAME_CHARS};
use ui::Text;

use super::fetching;
use crate::{
    screens::{
        Screen, Transition,
        dialogs::{Question, QuestionScreen},
        play::loading,
    },
    services::{Services, signed},
    window::Command,
    wording,
};

fn name_question(title: Text, agree: Text) -> Question {
    Question {
        note: t!(social_name_note),
        agree,
        most_letters: MAX_NAME_CHARS,
        allows: Name::allows,
        is_name: true,
        ..Question::new(title)
    }
}

fn take_name(text: &str, Services { online, progress, .. }: &mut Services) -> Result<(), Text> {
    if text.trim().is_empty() {
        return Err(t!(social_name_missing));
    }
    let name: Name = text.parse().map_err(wording::name_error)?;
    progress.profile.change().name = Some(name.to_string());
    online.offer_name();
    Ok(())
}

/// `refused` is the last name that was tried, and what was wrong with it.
pub fn name(Services { online, progress, .. }: &Services, refused: Option<(String, Text)>) -> QuestionScreen {
    let (text, complaint) = refused.unzip();
    let question = if online.blocker() == Some(Blocker::NoName) {
        Question {
            other: Some((t!(social_name_have_code), |_| Transition::replace(recovery_code()))),
            ..name_question(t!(social_name_joining_title), t!(social_name_join))
        }
    } else {
        name_question(t!(social_name_title), t!(social_name_save))
    };
    let text = text.or(progress.profile.name.clone()).unwrap_or_default();
    Question { text, complaint, ..question }
        .then(|text, services| take_name(text, services).map(|()| Transition::Pop))
}

/// Copies the code of a run of the player's, with their name on it. It asks for one if they have none.
pub fn share_own_run(run: &Ghost, origin: Origin, services: &mut Services) -> Box<dyn Screen> {
    let run = run.clone();
    let share = move |services: &mut Services| {
        fetching::share(&signed(run.clone(), &services.progress.profile), origin, services)
    };
    if services.progress.profile.name.is_some() {
        return Box::new(share(services));
    }
    let question = name_question(t!(social_name_sharing_title), t!(social_name_share));
    Box::new(
        question.then(move |text, services| {
            take_name(text, services).map(|()| Transition::replace(share(services)))
        }),
    )
}

pub fn server(current: &Host) -> QuestionScreen {
    let question = Question {
        note: t!(social_address_note),
        agree: t!(social_address_agree),
        text: if *current == Host::Local { String::new() } else { current.to_string() },
        most_letters: 200,
        ..Question::new(t!(social_address_title))
    };
    question.then(|text, services| {
        services.choose_server(text.parse().map_err(wording::host_error)?);
        Ok(Transition::Pop)
    })
}

pub fn recovery_code() -> QuestionScreen {
    let question = Question {
        note: t!(social_recovery_note),
        agree: t!(social_recovery_agree),
        ..Question::new(t!(social_recovery_title))
    };
    question.then(|text, Services { online, .. }| {
        let is_a_gift = text.parse::<Serial>().is_ok();
        let complaint = if is_a_gift { t!(social_recovery_is_a_gift) } else { t!(social_recovery_invalid) };
        online.recover(text.parse::<Token>().map_err(|_| complaint)?);
        Ok(Transition::Pop)
    })
}

fn what_to_race(title: Text, note: Text) -> Question {
    Question { note, agree: t!(social_race), ..Question::new(title) }
}

pub fn ghost_id() -> QuestionScreen {
    what_to_race(t!(social_ghost_id_title), t!(social_ghost_id_note)).then(|text, services| {
        let id = text.parse().map_err(|_| t!(social_ghost_id_invalid))?;
        Ok(Transition::push(fetching::race_by_id(id, Role::Guest, services)))
    })
}

pub fn level_id() -> QuestionScreen {
    what_to_race(t!(social_level_id_title), t!(social_level_id_note)).then(|text, services| {
        let id: GhostId = text.parse().map_err(|_| t!(social_level_id_invalid))?;
        Ok(Transition::push(loading::published(id.to_string(), services, loading::race)))
    })
}

pub fn seed() -> QuestionScreen {
    let question = Question {
        most_letters: 18,
        allows: |letter| letter.is_ascii_digit(),
        ..what_to_race(t!(social_seed_title), t!(social_seed_note))
    };
    question.then(|text, services| {
        let seed = text.parse().map_err(|_| t!(social_seed_missing))?;
        Ok(Transition::push(loading::random(seed, services.session.difficulty, services, loading::race)))
    })
}

pub fn ghost_to_import() -> QuestionScreen {
    let question = Question {
        note: t!(social_import_note),
        agree: t!(social_import_agree),
        most_letters: 1024,
        allows: |letter| !letter.is_control(),
        other: Some((t!(social_import_paste), |services| {
            services.window.commands.push(Command::Paste);
            Transition::Stay
        })),
        ..Question::new(t!(social_import_title))
    };
    question.then(|text, services| {
        if text.trim().is_empty() {
            return Err(t!(social_import_missing));
        }
        Ok(Transition::replace(fetching::import(text, services)))
    })
}
