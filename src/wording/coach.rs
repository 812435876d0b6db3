//! The coach's advice.

use race::{
    campaign::Stage,
    coach::{Fault, Habit, Lesson, Whereabouts},
};
use sim::{MAX_NAME_CHARS, course::BodyKind};
use ui::{Text, locale::Number};

/// What the player did, and what it cost.
pub fn advice(lesson: &Lesson, stage: &Stage) -> Text {
    let seconds = Number::decimal(lesson.lost.seconds(), 2);
    let cost = match lesson.repeats {
        0 => t!(coach_cost, seconds = seconds),
        others => t!(coach_cost_in_all, others = others, seconds = seconds),
    };
    Text::joined([fault(lesson.fault, stage), cost], " ")
}

fn fault(fault: Fault, stage: &Stage) -> Text {
    let (whole, tenths) = (|value: f64| Number::decimal(value, 0), |value: f64| Number::decimal(value, 1));
    let name = |body| body_name(body, stage);
    // `part` picks one of the message's sentences.
    macro_rules! placed {
        ($id:ident, $at:expr $(, $name:ident = $value:expr)?) => {{
            let (part, place) = match $at {
                Whereabouts::Near { body } => ("near", name(body)),
                Whereabouts::Before { gate } => ("gate", Text::number(gate + 1)),
                Whereabouts::OnTheWayTo { body } => ("way", name(body)),
            };
            t!($id, part = Text::verbatim(part), place = place $(, $name = $value)?)
        }};
    }
    match fault {
        Fault::Scraped { body } => t!(coach_scraped, body = name(body)),
        Fault::Waited { seconds, body } => t!(coach_waited, seconds = tenths(seconds), body = name(body)),
        Fault::BrakedEarly { seconds, body } => {
            t!(coach_braked_early, seconds = tenths(seconds), body = name(body))
        }
        Fault::SlowLanding { speed, ghost_speed, body } => {
            t!(coach_slow_landing, body = name(body), speed = whole(speed), ghost_speed = whole(ghost_speed))
        }
        Fault::HitMine(at) => placed!(coach_hit_mine, at),
        Fault::HitDrone(at) => placed!(coach_hit_drone, at),
        Fault::Detour { metres, at } => placed!(coach_detour, at, metres = whole(metres)),
        Fault::Coasted { seconds, at } => placed!(coach_coasted, at, seconds = tenths(seconds)),
        Fault::OutOfBoost { seconds, at } => placed!(coach_out_of_boost, at, seconds = tenths(seconds)),
        Fault::BoostUnused { seconds, at } => placed!(coach_boost_unused, at, seconds = tenths(seconds)),
        Fault::Slower { by, at } => placed!(coach_slower, at, speed = whole(by)),
        Fault::LongerLine(at) => placed!(coach_longer_line, at),
        Fault::Habit { habit, seconds } => match habit {
            Habit::NeverBoosted => t!(coach_never_boosted, seconds = tenths(seconds)),
            Habit::BoostUnused => t!(coach_often_unboosted, seconds = tenths(seconds)),
            Habit::OutOfBoost => t!(coach_often_out_of_boost, seconds = tenths(seconds)),
            Habit::Coasted => t!(coach_often_coasted, seconds = tenths(seconds)),
        },
    }
}

fn body_name(body: u16, stage: &Stage) -> Text {
    match stage.course.body(body).kind {
        BodyKind::Planet => {
            let id = &stage.course.level.planets[usize::from(body)].id;
            if stage.place.is_some() { Text::named(format!("planet_{id}")) } else { authors_name(id) }
        }
        BodyKind::Asteroid => t!(coach_asteroid),
        BodyKind::Star => t!(coach_star),
        BodyKind::BlackHole => t!(coach_black_hole),
        BodyKind::Repulsor => t!(coach_repulsor),
        BodyKind::Mothership => t!(coach_mothership),
    }
}

/// A planet's only name is its id: `last-bend` is Last Bend.
fn authors_name(id: &str) -> Text {
    let capitalised = |word: &str| -> String {
        word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
    };
    let words: Vec<_> = id.split('-').map(capitalised).collect();
    Text::verbatim(format!("{:.MAX_NAME_CHARS$}", words.join(" ")))
}
