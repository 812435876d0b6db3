//! Statistics, achievements, and what goes wrong with saves.

use race::Stat;
use ui::Text;

use super::{online_error, sim_error};

/// Any error of background work, as a sentence.
pub fn error(error: &anyhow::Error) -> Text {
    let known = error.chain().find_map(|cause| sim_error(cause).or_else(|| online_error(cause)));
    known.unwrap_or_else(|| Text::verbatim(format!("{error:#}")))
}

/// One of `Storage::problems`.
pub fn problem(problem: &impl ToString) -> Text {
    Text::verbatim(problem.to_string())
}

/// An amount of a statistic, with its unit.
pub fn amount(stat: Stat, amount: u64) -> Text {
    Text::verbatim(stat.show(amount))
}
