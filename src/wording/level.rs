//! What is wrong with a level, a ghost or a file.

use std::error::Error;

use autopilot::{Objective, Stuck};
use sim::{
    FileError, Level, MAX_NAME_CHARS, Refusal,
    file::{Buried, Object, ObjectKind, Place, Problem},
    level::MAX_OBJECTS,
};
use ui::{Text, locale::Number};

use super::{crash, time};
use crate::editor::Draft;

/// As a sentence, if it is one of the errors of the simulation or the autopilot.
pub fn sim_error(error: &(dyn Error + 'static)) -> Option<Text> {
    let file = error.downcast_ref().map(located);
    file.or_else(|| error.downcast_ref().map(false_claim))
        .or_else(|| error.downcast_ref().map(|stuck| no_finish(stuck, false)))
}

/// A problem of a level that is on show, so with pieces called what the editor calls them, and no place in a file.
pub fn level_problem(level: &Level, error: &FileError) -> Text {
    sentence(&error.problem, Some(level))
}

/// Why the autopilot can't finish a level on which the end of its best try is marked.
pub fn stuck_at_the_mark(stuck: &Stuck) -> Text {
    no_finish(stuck, true)
}

/// The name that a level's author gave it, if they have.
pub fn given_name(level_name: &str) -> Text {
    if level_name == Draft::UNNAMED { t!(editor_unnamed) } else { Text::verbatim(level_name) }
}

fn located(error: &FileError) -> Text {
    let problem = sentence(&error.problem, None);
    match &error.place {
        Place::WholeFile | Place::WholeLevel | Place::GhostCode | Place::Field("format") => problem,
        Place::Line(line) => t!(file_at_line, line = *line, problem = problem),
        Place::Position { line, column, field: None } => {
            t!(file_at_column, line = *line, column = *column, problem = problem)
        }
        Place::Position { line, column, field: Some(field) } => {
            let field = Text::verbatim(field);
            t!(file_at_column_in_field, line = *line, column = *column, field = field, problem = problem)
        }
        Place::Field(_) | Place::Object { .. } => {
            t!(file_at_field, field = Text::verbatim(error.place.to_string()), problem = problem)
        }
    }
}

fn sentence(problem: &Problem, level: Option<&Level>) -> Text {
    match *problem {
        Problem::TooLarge => t!(file_too_large),
        Problem::NotUtf8 => t!(file_not_utf8),
        Problem::NotJson(ref detail) => t!(file_not_json, detail = Text::verbatim(detail)),
        Problem::Unexpected(ref detail) => t!(file_unexpected, detail = Text::verbatim(detail)),
        Problem::NotAnObject => t!(file_not_an_object),
        Problem::NewerFormat { found, known } => t!(file_newer_format, found = found, known = known),
        Problem::UnknownFormat { found, known } => t!(file_unknown_format, found = found, known = known),
        Problem::DamagedCode => t!(file_damaged_code),
        Problem::TooLargeUnpacked => t!(file_too_large_unpacked),
        Problem::EmptyName => t!(file_empty_name),
        Problem::LongName { length } => t!(file_long_name, length = length, most = MAX_NAME_CHARS),
        Problem::ControlCharacterInName => t!(file_control_character),
        Problem::TooManyObjects { count } => t!(flaw_too_many_objects, count = count, most = MAX_OBJECTS),
        Problem::DuplicateId { ref id, .. } => t!(flaw_duplicate_id, id = quoted(id)),
        Problem::UnknownPlanet { ref id } => t!(flaw_unknown_planet, id = quoted(id)),
        Problem::OutOfRange { value, least, most } => {
            t!(flaw_out_of_range, value = figure(value), least = figure(least), most = figure(most))
        }
        Problem::TooFar { at } => t!(flaw_too_far, x = figure(at.x), y = figure(at.y)),
        Problem::WellInsideBody { well, radius } => {
            t!(flaw_well_inside_body, well = figure(well), radius = figure(radius))
        }
        Problem::OrbitAndPatrol => t!(flaw_orbit_and_patrol),
        Problem::ShortPeriod { period } => t!(flaw_short_period, period = figure(period)),
        Problem::TooFast { period, speed, limit } => {
            t!(
                flaw_too_fast,
                period = figure(period),
                speed = Number::decimal(speed, 1),
                limit = figure(limit)
            )
        }
        Problem::NoWeakPoints => t!(flaw_no_weak_points),
        Problem::StillSentry => t!(flaw_still_sentry),
        Problem::MovingHunter => t!(flaw_moving_hunter),
        Problem::ShortWind => t!(flaw_short_wind),
        Problem::AmbiguousStart => t!(flaw_ambiguous_start),
        Problem::Inside { what, body } => inside(what, body, level),
        Problem::ExitInMouth => t!(flaw_exit_in_mouth),
        Problem::StartsOnGoal => t!(flaw_starts_on_goal),
    }
}

fn inside(what: Buried, body: Object, level: Option<&Level>) -> Text {
    let planet =
        level.filter(|_| body.kind == ObjectKind::Planet).and_then(|level| level.planets.get(body.index));
    let name = Text::verbatim(planet.map_or_else(|| body.to_string(), |planet| planet.id.clone()));
    let body = Text::verbatim(match (body.kind, level) {
        (ObjectKind::Mothership, _) => "mothership",
        (ObjectKind::Asteroid, Some(_)) => "asteroid",
        (ObjectKind::Star, Some(_)) => "star",
        (ObjectKind::BlackHole, Some(_)) => "black_hole",
        (ObjectKind::Repulsor, Some(_)) => "repulsor",
        _ => "named",
    });
    match what {
        Buried::Pilot => t!(flaw_pilot_inside, body = body, name = name),
        Buried::Gate => t!(flaw_gate_inside, body = body, name = name),
        Buried::Pickup => t!(flaw_pickup_inside, body = body, name = name),
        Buried::Exit => t!(flaw_exit_inside, body = body, name = name),
        Buried::Landing => t!(flaw_landing_inside, body = body, name = name),
    }
}

fn false_claim(refusal: &Refusal) -> Text {
    match refusal {
        Refusal::OtherRules { claimed, known } => t!(claim_other_rules, claimed = *claimed, known = *known),
        Refusal::OtherLevel { level, claimed, name, actual } => t!(
            claim_other_level,
            level = quoted(level),
            claimed = quoted(claimed),
            name = quoted(name),
            actual = quoted(actual),
        ),
        Refusal::Crashed { time: at, cause } => t!(claim_crashed, time = time(*at), cause = crash(*cause)),
        Refusal::Unfinished { time: at } => t!(claim_unfinished, time = time(*at)),
        Refusal::FalseTime { claimed, actual } => {
            t!(claim_false_time, claimed = time(*claimed), actual = time(*actual))
        }
        Refusal::FalseState { claimed, actual } => {
            t!(claim_false_state, claimed = quoted(claimed), actual = quoted(actual))
        }
    }
}

fn no_finish(stuck: &Stuck, is_marked: bool) -> Text {
    let (target, which) = match &stuck.target {
        Objective::Gate(number) => ("gate", Text::number(*number)),
        Objective::Beacon(planet) => ("beacon", quoted(planet)),
        Objective::WeakPoint => ("weak_point", Text::EMPTY),
        Objective::Goal(planet) => ("goal", quoted(planet)),
    };
    let target = Text::verbatim(target);
    match *stuck {
        Stuck { too_heavy: true, .. } => t!(stuck_too_heavy),
        Stuck { walled_in: true, .. } => t!(stuck_walled_in, target = target, which = which),
        Stuck { crash: Some(cause), .. } if is_marked => {
            t!(stuck_crashed_at_mark, target = target, which = which, cause = crash(cause))
        }
        Stuck { metres: ..5.0, .. } => t!(stuck_no_landing, target = target, which = which),
        _ if is_marked => t!(stuck_stopped_at_mark, target = target, which = which),
        _ => t!(stuck_short, target = target, which = which, metres = Number::decimal(stuck.metres, 0)),
    }
}

fn quoted(text: &str) -> Text {
    Text::verbatim(sim::excerpt(text))
}

/// A number as a file would have it. `Debug` gives a huge one an exponent.
fn figure(value: f64) -> Text {
    Text::verbatim(format!("{value:?}").trim_end_matches(".0"))
}
