//! Statistics, achievements, the store's items, and what goes wrong with saves.

use std::{io, path::Path};

use progress::{
    Problem,
    achievements::{Definition, Tally},
    error::{Cause, Error, PathError, Unsaved},
    files,
    store::Item,
};
use race::{Amount, Stat};
use ui::{Text, locale::Number};

use super::{online_error, sim_error, time};

/// Any error of background work, as a sentence.
pub fn error(error: &anyhow::Error) -> Text {
    let known = error
        .chain()
        .find_map(|cause| progress_error(cause).or_else(|| sim_error(cause)).or_else(|| online_error(cause)));
    known.unwrap_or_else(|| match error.downcast_ref() {
        Some(error) => t!(progress_system_error, cause = system(error)),
        None => Text::verbatim(format!("{error:#}")),
    })
}

fn progress_error(failure: &(dyn std::error::Error + 'static)) -> Option<Text> {
    if let Some(PathError { path: file, cause: why }) = failure.downcast_ref() {
        return Some(t!(progress_file_unusable, path = path(file), cause = cause(why)));
    }
    Some(match failure.downcast_ref()? {
        Error::NotSaved(what, why) => match (what, at_path(why)) {
            (Unsaved::Progress, cause) => t!(progress_not_saved, cause = cause),
            (Unsaved::Run, cause) => t!(progress_run_not_saved, cause = cause),
            (Unsaved::Level, cause) => t!(progress_level_not_saved, cause = cause),
            (Unsaved::ImportedGhost, cause) => t!(progress_ghost_not_saved, cause = cause),
            (Unsaved::DailyRace, cause) => t!(progress_daily_not_saved, cause = cause),
        },
        Error::LevelNotDeleted(why) => t!(progress_level_not_deleted, cause = error(why)),
        Error::RunNotMoved(why) => t!(progress_run_not_moved, cause = error(why)),
        Error::GhostNotRemoved(why) => t!(progress_ghost_not_removed, cause = error(why)),
        Error::NotAGhost => t!(progress_not_a_ghost),
        Error::NoLevelCopy { level } => {
            t!(progress_no_level_copy, level = Text::verbatim(sim::excerpt(level)))
        }
        Error::TaskCancelled => t!(progress_task_cancelled),
        Error::TaskPanicked => t!(progress_task_panicked),
        Error::WritePanicked => t!(progress_write_panicked),
    })
}

/// Why a file can't be opened, as a sentence.
pub fn unreadable(why: &Cause) -> Text {
    match why {
        Cause::System(error) => t!(progress_unreadable, cause = system(error)),
        _ => cause(why),
    }
}

pub fn problem(problem: &Problem) -> Text {
    match problem {
        Problem::FolderInUse => t!(progress_folder_in_use),
        Problem::FolderUnusable(why) => t!(progress_folder_unusable, cause = at_path(why)),
        Problem::SaveMissing { name } => t!(progress_save_missing, name = Text::verbatim(name)),
        Problem::SaveDamaged { name, kept_as, has_backup, cause: why } => {
            let (name, kept_as, cause) = (Text::verbatim(name), Text::verbatim(kept_as), unreadable(why));
            if *has_backup {
                t!(progress_save_restored, name = name, kept_as = kept_as, cause = cause)
            } else {
                t!(progress_save_begun_again, name = name, kept_as = kept_as, cause = cause)
            }
        }
        Problem::SaveUnusable { name, cause: why } => {
            t!(progress_save_unusable, name = Text::verbatim(name), cause = unreadable(why))
        }
        Problem::RunsUnreadable(why) => t!(progress_runs_unreadable, cause = at_path(why)),
        Problem::RunUnusable(why) => t!(progress_run_unusable, cause = at_path(why)),
        Problem::ReplaysUnreadable(why) => t!(progress_replays_unreadable, error = error(why)),
        Problem::LevelChangedElsewhere { kept_as } => t!(progress_level_changed, path = path(kept_as)),
        Problem::WriteFailed { error: why, disk_is_full: true } => {
            t!(progress_free_space, error = error(why))
        }
        Problem::WriteFailed { error: why, disk_is_full: false } => {
            t!(progress_keeps_trying, error = error(why))
        }
        Problem::NotAllSaved { folder } => t!(progress_not_all_saved, path = path(folder)),
        Problem::Other(why) => error(why),
    }
}

fn path(path: &Path) -> Text {
    Text::verbatim(path.display().to_string())
}

fn at_path(error: &PathError) -> Text {
    t!(progress_at_path, path = path(&error.path), cause = cause(&error.cause))
}

/// To follow a colon.
fn cause(cause: &Cause) -> Text {
    let worded = match cause {
        Cause::System(error) => Some(system(error)),
        Cause::Contents(error) => sim_error(error),
        Cause::Refused(refusal) => sim_error(refusal),
        Cause::NotUnaided => Some(t!(progress_not_unaided)),
    };
    worded.unwrap_or_else(|| Text::verbatim(cause.to_string()))
}

fn system(error: &io::Error) -> Text {
    if files::is_full(error) { t!(progress_disk_full) } else { Text::verbatim(error.to_string()) }
}

/// An amount of a statistic, with its unit.
pub fn amount(stat: Stat, total: u64) -> Text {
    let amount = stat.amount(total);
    match amount {
        Amount::Count(count) => Text::number(count),
        Amount::Kilometres(_) => t!(progress_kilometres, amount = figure(amount)),
        Amount::Minutes(minutes) => t!(progress_minutes, amount = minutes),
        Amount::Seconds(seconds) => t!(progress_seconds, amount = seconds),
    }
}

/// Without its unit, and with no more decimals than it has.
fn figure(amount: Amount) -> Number {
    match amount {
        Amount::Count(whole) | Amount::Minutes(whole) | Amount::Seconds(whole) => whole.into(),
        Amount::Kilometres(distance) => {
            let decimals = distance.to_string().split_once('.').map_or(0, |(_, decimals)| decimals.len());
            Number::decimal(distance, decimals)
        }
    }
}

/// How far an achievement has got.
pub fn tally(tally: Tally) -> Text {
    match tally {
        Tally::BestTime(None) => t!(progress_no_time),
        Tally::BestTime(Some(best)) => t!(progress_best_time, time = time(best)),
        Tally::Count { count, target } => t!(progress_tally, count = count, target = target),
        Tally::Stat { stat, count, target } => {
            t!(progress_tally, count = figure(stat.amount(count)), target = amount(stat, target))
        }
    }
}

pub fn achievement(achievement: &Definition) -> Text {
    Text::named(format!("achievement_{}", achievement.id))
}

pub fn about_achievement(achievement: &Definition) -> Text {
    Text::named(format!("achievement_{}_about", achievement.id))
}

pub fn item(item: &Item) -> Text {
    Text::named(format!("item_{}", item.id))
}

pub fn about_item(item: &Item) -> Text {
    Text::named(format!("item_{}_about", item.id))
}
