//! Times, medals, levels and other things that many screens name.

use std::time::SystemTime;

use autopilot::Difficulty;
use race::{
    campaign::{Campaign, Stage},
    podium::Step,
};
use sim::{Medal, Millis};
use ui::{Text, locale::Number};

/// Facts side by side, with a dot between them.
pub fn facts(facts: impl IntoIterator<Item = Text>) -> Text {
    Text::joined(facts, "  ·  ")
}

pub fn time(time: Millis) -> Text {
    Text::verbatim(time.to_string())
}

/// A gap to another time in seconds, with its sign.
pub fn gap(milliseconds: i32) -> Text {
    let (sign, size) = (if milliseconds < 0 { '−' } else { '+' }, milliseconds.unsigned_abs());
    Text::verbatim(format!("{sign}{}.{:03}", size / 1000, size % 1000))
}

/// To the thousandth.
pub fn seconds(milliseconds: u32) -> Number {
    Number::decimal(f64::from(milliseconds) / 1000.0, 3)
}

pub fn percent(amount: impl Into<Number>) -> Text {
    t!(percent, amount = amount.into())
}

pub fn ago(then: SystemTime) -> Text {
    match then.elapsed().unwrap_or_default().as_secs() {
        ..60 => t!(ago_moment),
        seconds @ ..3600 => t!(ago_minutes, count = seconds / 60),
        seconds @ ..86_400 => t!(ago_hours, count = seconds / 3600),
        seconds => t!(ago_days, count = seconds / 86_400),
    }
}

pub fn medal(medal: Medal) -> Text {
    match medal {
        Medal::Bronze => t!(medal_bronze),
        Medal::Silver => t!(medal_silver),
        Medal::Gold => t!(medal_gold),
        Medal::Ace => t!(medal_ace),
    }
}

pub fn step(step: Step) -> Text {
    match step {
        Step::First => t!(step_first),
        Step::Second => t!(step_second),
        Step::Third => t!(step_third),
    }
}

/// The built-in rival who takes a place while it is empty.
pub fn bot(step: Step) -> Text {
    match step {
        Step::First => t!(bot_first),
        Step::Second => t!(bot_second),
        Step::Third => t!(bot_third),
    }
}

/// A name from a leaderboard or a ghost's file, where the built-in rivals' are in English.
pub fn pilot(name: &str, is_bot: bool) -> Text {
    let step = Step::ALL.into_iter().find(|step| is_bot && step.bot() == name);
    step.map_or_else(|| Text::verbatim(name), bot)
}

pub fn difficulty(difficulty: Difficulty) -> Text {
    [t!(difficulty_easy), t!(difficulty_medium), t!(difficulty_hard)][difficulty as usize].clone()
}

/// Any level but the campaign's has the name that its author gave it.
pub fn level_name(stage: &Stage) -> Text {
    match stage.place {
        Some(_) => campaign_level(&stage.id),
        None => super::given_name(&stage.course.level.name),
    }
}

pub fn campaign_level(id: &str) -> Text {
    Text::named(format!("level_{id}"))
}

pub fn sector(campaign: &Campaign, sector: usize) -> Text {
    Text::named(format!("sector_{}", campaign.sectors[sector].id))
}
