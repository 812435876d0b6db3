//! One gamepad's buttons and stick. gilrs takes every mapped axis as whole and the right way round, and where two
//! controls share an axis it reports both as the second, resting at a half.

use glam::Vec2;

use super::System;
use crate::controls::{Input, PadButton, PadId};

const QUIRKS: &str = include_str!("../../../assets/gamepads.txt");
/// A trigger acts on a light pull, and lets go a little short of it.
const PRESS: f32 = 0.35;
const RELEASE: f32 = 0.25;

/// How a value from 0 to 1 becomes a pull.
#[derive(Clone, Copy)]
enum Travel {
    Inverted,
    UpperHalf,
    LowerHalf,
}

/// Whenever gilrs reports `reported`, that pulls `button`.
struct Link {
    reported: PadButton,
    button: PadButton,
    travel: Travel,
}

#[derive(Default)]
pub struct Pad {
    pub id: PadId,
    links: Vec<Link>,
    is_inverted: [bool; 2],
    stick: Vec2,
    held: Vec<PadButton>,
}

impl Pad {
    /// A pad that is in gilrs's database, which has a place for each of `buttons`.
    pub fn mapped(system: System, guid: &str, buttons: &[PadButton]) -> Self {
        use PadButton::{Down, Left, LeftTrigger, Right, RightTrigger, Up};
        let mut pad = Self::default();
        for [low, high] in [[Left, Right], [Up, Down]] {
            if buttons.contains(&low) != buttons.contains(&high) {
                pad.share(low, high);
            }
        }
        let name = format!("{system:?} {guid} ");
        let line = QUIRKS.lines().find_map(|line| line.strip_prefix(&name)).unwrap_or_default();
        for quirk in line.split(' ').take_while(|&word| word != "#").filter_map(|word| word.split_once(':')) {
            match quirk {
                ("triggers", "left-high") => pad.share(RightTrigger, LeftTrigger),
                ("triggers", _) => pad.share(LeftTrigger, RightTrigger),
                ("leftx", _) => pad.is_inverted[0] = true,
                ("lefty", _) => pad.is_inverted[1] = true,
                (trigger, travel) => {
                    let button = if trigger == "lefttrigger" { LeftTrigger } else { RightTrigger };
                    let travel = match travel {
                        "upper" => Travel::UpperHalf,
                        "lower" => Travel::LowerHalf,
                        _ => Travel::Inverted,
                    };
                    pad.links.push(Link { reported: button, button, travel });
                }
            }
        }
        pad
    }

    fn share(&mut self, low: PadButton, high: PadButton) {
        for reported in [low, high] {
            self.links.push(Link { reported, button: low, travel: Travel::LowerHalf });
            self.links.push(Link { reported, button: high, travel: Travel::UpperHalf });
        }
    }

    /// The presses and releases that follow from a button's new value, with the releases first.
    pub fn change(&mut self, reported: PadButton, value: f32) -> Vec<Input> {
        let pull = |link: &Link| match link.travel {
            Travel::Inverted => (link.button, 1.0 - value),
            Travel::UpperHalf => (link.button, 2.0 * value - 1.0),
            Travel::LowerHalf => (link.button, 1.0 - 2.0 * value),
        };
        let mut pulls: Vec<_> =
            self.links.iter().filter(|link| link.reported == reported).map(pull).collect();
        if pulls.is_empty() {
            pulls.push((reported, value));
        }
        pulls.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut inputs = Vec::new();
        for (button, pull) in pulls {
            if self.held.contains(&button) && pull <= RELEASE {
                self.held.retain(|&held| held != button);
                inputs.push(Input::Pad(self.id, button, false));
            } else if !self.held.contains(&button) && pull >= PRESS {
                self.held.push(button);
                inputs.push(Input::Pad(self.id, button, true));
            }
        }
        inputs
    }

    /// `axis` is 0 for the left stick's x, and 1 for its y.
    pub fn lean(&mut self, axis: usize, value: f32) {
        self.stick[axis] = if self.is_inverted[axis] { -value } else { value };
    }

    pub fn stick(&self) -> Vec2 {
        self.stick
    }
}
