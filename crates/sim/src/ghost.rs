//! The ghost file: a run's inputs, and claims about where they lead.

use serde::{Deserialize, Deserializer, Serialize};

use crate::{
    Course, Inputs, Millis, State,
    file::{self, FileError},
};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a ghost")]
pub struct Ghost {
    #[serde(deserialize_with = "file::whole_number")]
    pub format: u32,
    #[serde(default, deserialize_with = "rules_version", skip_serializing_if = "Option::is_none")]
    pub rules: Option<u32>,
    /// The level's id.
    pub level: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level_hash: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pilot: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<Mode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_ms: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state_hash: Option<String>,
    pub inputs: Inputs,
}

fn rules_version<'de, D: Deserializer<'de>>(json: D) -> Result<Option<u32>, D::Error> {
    #[derive(Deserialize)]
    struct Version(#[serde(deserialize_with = "file::whole_number")] u32);
    Ok(Option::deserialize(json)?.map(|Version(version)| version))
}

/// Marks a run that a person didn't fly unaided. Such a run is never a personal best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Assisted,
    Practice,
    Bot,
}

impl Ghost {
    /// A ghost that claims nothing.
    pub fn new(level: &str, inputs: Inputs) -> Self {
        Self {
            format: FORMAT,
            rules: None,
            level: level.into(),
            level_hash: None,
            pilot: None,
            mode: None,
            time_ms: None,
            state_hash: None,
            inputs,
        }
    }

    /// The ghost of `inputs`, which led to `end` on the level with the id `level`.
    pub fn of_run(level: &str, course: &Course, inputs: Inputs, end: &State) -> Self {
        Self {
            rules: Some(course.rules.version),
            level_hash: Some(course.hash.to_string()),
            time_ms: end.finish_time(),
            state_hash: Some(end.hash()),
            ..Self::new(level, inputs)
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        let ghost: Self = file::read(bytes, FORMAT)?;
        if let Some(pilot) = &ghost.pilot {
            file::check_name("pilot", pilot)?;
        }
        Ok(ghost)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a ghost is plain data") + "\n"
    }
}

/// The four ghosts to beat on each level, slowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Ace,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Ace];

    /// As in file names and JSON.
    pub fn id(self) -> &'static str {
        ["bronze", "silver", "gold", "ace"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Bronze", "Silver", "Gold", "Ace"][self as usize]
    }
}
