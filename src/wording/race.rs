//! Racers, and what happens to them.

use race::{Mark, Rival, Role};
use sim::Cause;
use ui::Text;

use super::common::{bot, medal, pilot};

pub fn rival(rival: &Rival) -> Text {
    let name = match (&rival.pilot, rival.role) {
        (Some(name), role) => pilot(name, matches!(role, Role::Podium(_))),
        (None, Role::Best) if rival.mark == Some(Mark::Slowed) => return t!(rival_slowed_best),
        (None, Role::Best) => t!(rival_best),
        (None, Role::Medal(won)) => medal(won),
        (None, Role::Podium(step)) => bot(step),
        (None, Role::Guest) => t!(rival_nameless),
    };
    match rival.mark {
        None => name,
        Some(Mark::Practice) => t!(rival_practice, name = name),
        Some(Mark::Slowed) => t!(rival_slowed, name = name),
    }
}

/// Why the run ended, as in "Crashed: …".
pub fn crash(cause: Cause) -> Text {
    match cause {
        Cause::TooFast => t!(cause_too_fast),
        Cause::NotUpright => t!(cause_not_upright),
        Cause::Obstacle => t!(cause_obstacle),
        Cause::Drone => t!(cause_drone),
        Cause::Star => t!(cause_star),
        Cause::BlackHole => t!(cause_black_hole),
        Cause::Crushed => t!(cause_crushed),
        Cause::SuitFailed => t!(cause_suit_failed),
        Cause::OffCourse => t!(cause_off_course),
    }
}

/// A gap to another time in seconds, with its sign, to the hundredth.
pub fn rough_gap(hundredths: i32) -> Text {
    let (sign, size) = (if hundredths < 0 { '−' } else { '+' }, hundredths.unsigned_abs());
    Text::verbatim(format!("{sign}{}.{:02}", size / 100, size % 100))
}
