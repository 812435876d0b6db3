//! How fast a run's buttons change.

use std::fmt;

use sim::{Inputs, TICKS_PER_SECOND};

/// Two fingers drumming make about 30 changes in a second. A whole hand can beat that for a moment,
/// but can't keep it up. Each is a number of seconds, and the most changes that hands make in them.
const LIMITS: [(u32, usize); 2] = [(1, 48), (5, 150)];

/// The most changes of buttons that a run has within a number of seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InputRate {
    pub changes: usize,
    seconds: u32,
}

impl InputRate {
    pub fn over(seconds: u32, inputs: &Inputs) -> Self {
        let (spans, mut first, mut between, mut changes) = (inputs.spans(), 1, 0, 0);
        // Span `last` begins with a change, and `between` ticks have passed since span `first` began.
        for last in 1..spans.len() {
            while between >= seconds * TICKS_PER_SECOND {
                (between, first) = (between - spans[first].0, first + 1);
            }
            changes = changes.max(last + 1 - first);
            between += spans[last].0;
        }
        Self { changes, seconds }
    }

    pub fn inhuman(inputs: &Inputs) -> Option<Self> {
        LIMITS
            .into_iter()
            .find_map(|(seconds, most)| Some(Self::over(seconds, inputs)).filter(|rate| rate.changes > most))
    }
}

impl fmt::Display for InputRate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} changes in {} s", self.changes, self.seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flurry_is_human_until_it_is_too_fast_or_too_long() {
        let beyond = |pair: &str, times: usize| {
            InputRate::inhuman(&format!("200B {} 200B", pair.repeat(times)).parse().unwrap())
                .map(|rate| rate.to_string())
        };
        assert_eq!(beyond("4T 4- ", 2000), None);
        assert_eq!(beyond("3T 3- ", 60), None);
        assert_eq!(beyond("1T 1- ", 23), None);
        assert_eq!(beyond("1T 1- ", 24).unwrap(), "49 changes in 1 s");
        assert_eq!(beyond("1T 1- ", 500).unwrap(), "120 changes in 1 s");
        assert_eq!(beyond("3T 3- ", 500).unwrap(), "200 changes in 5 s");
    }
}
