//! A whole run's buttons, as spans of ticks: `60T 12TL 30-`.

use std::{fmt, iter, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Buttons, MAX_TICKS, file::excerpt};

/// No span is empty and neighbouring spans differ, so equal runs compare and print equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Inputs {
    spans: Vec<(u32, Buttons)>,
    ticks: u32,
}

impl Inputs {
    /// Appends `ticks` ticks with `buttons` held.
    pub fn push(&mut self, ticks: u32, buttons: Buttons) {
        self.ticks += ticks;
        match self.spans.last_mut() {
            Some((length, held)) if *held == buttons => *length += ticks,
            _ if ticks > 0 => self.spans.push((ticks, buttons)),
            _ => {}
        }
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// No more than the first `ticks` ticks.
    pub fn first(&self, ticks: u32) -> Self {
        let mut first = Self { spans: Vec::with_capacity(self.spans.len()), ticks: 0 };
        self.spans.iter().for_each(|&(length, buttons)| first.push(length.min(ticks - first.ticks), buttons));
        first
    }

    /// How many times a button goes down.
    pub fn presses(&self) -> usize {
        let before = iter::once(Buttons::NONE).chain(self.spans.iter().map(|&(_, held)| held));
        before.zip(&self.spans).filter(|(before, (_, held))| !before.holds(*held)).count()
    }

    /// Each span's length in ticks, and its buttons.
    pub fn spans(&self) -> &[(u32, Buttons)] {
        &self.spans
    }

    /// The buttons of each tick after the first `skipped`.
    pub fn each_tick_from(&self, mut skipped: u32) -> impl Iterator<Item = Buttons> + '_ {
        self.spans.iter().flat_map(move |&(ticks, buttons)| {
            let passed = ticks.min(skipped);
            skipped -= passed;
            iter::repeat_n(buttons, (ticks - passed) as usize)
        })
    }

    /// The buttons of each tick in turn.
    pub fn each_tick(&self) -> impl Iterator<Item = Buttons> + '_ {
        self.each_tick_from(0)
    }
}

impl FromIterator<Buttons> for Inputs {
    fn from_iter<I: IntoIterator<Item = Buttons>>(ticks: I) -> Self {
        let mut inputs = Self::default();
        ticks.into_iter().for_each(|buttons| inputs.push(1, buttons));
        inputs
    }
}

impl fmt::Display for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (ticks, buttons)) in self.spans.iter().enumerate() {
            write!(f, "{}{ticks}{buttons}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl FromStr for Inputs {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut inputs = Self::default();
        for (index, entry) in text.split_whitespace().enumerate() {
            let (ticks, buttons) = parse_span(entry, MAX_TICKS - inputs.ticks)
                .map_err(|cause| format!("entry {} ({}): {cause}", index + 1, excerpt(entry)))?;
            inputs.push(ticks, buttons);
        }
        Ok(inputs)
    }
}

fn parse_span(entry: &str, ticks_left: u32) -> Result<(u32, Buttons), String> {
    let letters = entry.trim_start_matches(|c: char| c.is_ascii_digit());
    let count = &entry[..entry.len() - letters.len()];
    if count.is_empty() {
        return Err("it must start with a tick count, as in 60T".into());
    }
    match count.parse() {
        Ok(ticks) if ticks <= ticks_left => Ok((ticks, letters.parse()?)),
        _ => Err(format!("the run passes the limit of 10 minutes ({MAX_TICKS} ticks)")),
    }
}

impl From<Inputs> for String {
    fn from(inputs: Inputs) -> Self {
        inputs.to_string()
    }
}

impl TryFrom<String> for Inputs {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
