//! What each key and button means. The player may change those of flying, and never those of menus.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Key, MouseButton, PadButton, Switch};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    TurnLeft,
    TurnRight,
    Thrust,
    Reverse,
    Boost,
    Upright,
    Retry,
    Rewind,
    SavePoint,
    /// Shows the whole course while it is held.
    Map,
    Pause,
    Left,
    Right,
    Up,
    Down,
    Confirm,
    Back,
    NextTab,
    PreviousTab,
    /// A menu's second action, which its footer names.
    Extra,
    /// Goes back to the editor.
    EndTest,
    /// Hides or shows the instruments of a replay.
    Instruments,
    Fullscreen,
    Mute,
}

/// Two keys, and then a button of the gamepad.
pub type Slots = [Option<Switch>; 3];
pub const PAD_SLOT: usize = 2;

const fn slots(key: Key, other: Option<Key>, button: PadButton) -> Slots {
    [
        Some(Switch::Key(key)),
        if let Some(other) = other { Some(Switch::Key(other)) } else { None },
        Some(Switch::Pad(button)),
    ]
}

/// The actions that can be rebound, with their defaults.
pub const FLIGHT: [(Action, Slots); 10] = [
    (Action::Thrust, slots(Key::Up, Some(Key::W), PadButton::RightTrigger)),
    (Action::TurnLeft, slots(Key::Left, Some(Key::A), PadButton::Left)),
    (Action::TurnRight, slots(Key::Right, Some(Key::D), PadButton::Right)),
    (Action::Reverse, slots(Key::Down, Some(Key::S), PadButton::LeftTrigger)),
    (Action::Boost, slots(Key::Space, None, PadButton::South)),
    (Action::Upright, slots(Key::C, None, PadButton::West)),
    (Action::Retry, slots(Key::R, Some(Key::Backspace), PadButton::North)),
    (Action::Rewind, slots(Key::Q, None, PadButton::LeftBumper)),
    (Action::SavePoint, slots(Key::E, None, PadButton::RightBumper)),
    (Action::Map, slots(Key::Tab, None, PadButton::RightStick)),
];

const MENU: [(Action, Slots); 13] = [
    (Action::Left, slots(Key::Left, None, PadButton::Left)),
    (Action::Right, slots(Key::Right, None, PadButton::Right)),
    (Action::Up, slots(Key::Up, None, PadButton::Up)),
    (Action::Down, slots(Key::Down, None, PadButton::Down)),
    (Action::Confirm, slots(Key::Enter, Some(Key::KpEnter), PadButton::South)),
    (Action::Back, slots(Key::Escape, None, PadButton::East)),
    (Action::NextTab, slots(Key::Tab, Some(Key::PageDown), PadButton::RightBumper)),
    (Action::PreviousTab, slots(Key::PageUp, None, PadButton::LeftBumper)),
    (Action::Extra, slots(Key::Space, None, PadButton::West)),
    (Action::Pause, slots(Key::Escape, None, PadButton::Start)),
    (Action::EndTest, slots(Key::T, None, PadButton::Select)),
    (Action::Instruments, slots(Key::H, None, PadButton::LeftStick)),
    (Action::Fullscreen, [Some(Switch::Key(Key::F11)), None, None]),
];

/// While steering with the mouse.
pub(super) const MOUSE: [(Action, MouseButton); 3] = [
    (Action::Thrust, MouseButton::Left),
    (Action::Boost, MouseButton::Right),
    (Action::Upright, MouseButton::Middle),
];

/// Why a switch can't go in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BindError {
    Reserved,
    NeedsAButton,
    NeedsAKey,
    /// This action would have nothing to press.
    OutOfReach(Action),
    RetryInMenus,
}

/// Only what differs from the defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, Slots>);

impl Action {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        FLIGHT.iter().map(|(action, ..)| *action).chain(MENU.iter().map(|(action, _)| *action))
    }

    pub(super) fn in_menus(switch: Switch) -> Option<Self> {
        Self::fixed(switch).filter(|&action| action != Self::Instruments)
    }

    /// Also those that give way to a key that the player has bound.
    pub(super) fn fixed(switch: Switch) -> Option<Self> {
        MENU.iter().find(|(_, slots)| slots.contains(&Some(switch))).map(|(action, _)| *action)
    }
}

impl Bindings {
    pub fn slots(&self, action: Action) -> Slots {
        let default = |table: &[(Action, Slots)]| {
            table.iter().find(|(listed, _)| *listed == action).map(|(_, slots)| *slots)
        };
        let Some(usual) = default(&FLIGHT) else { return default(&MENU).unwrap_or_default() };
        // The player may have bound a switch before it became a newer action's default.
        let is_free = |switch: &Switch| !self.0.values().flatten().any(|bound| *bound == Some(*switch));
        self.0.get(&action).copied().unwrap_or_else(|| usual.map(|slot| slot.filter(is_free)))
    }

    pub(super) fn in_flight(&self, switch: Switch) -> Option<Action> {
        self.find(switch).map(|(action, _)| action)
    }

    fn find(&self, switch: Switch) -> Option<(Action, usize)> {
        FLIGHT.iter().find_map(|&(action, ..)| {
            Some((action, self.slots(action).iter().position(|&slot| slot == Some(switch))?))
        })
    }

    /// Puts `switch` in a slot, or empties it. An action that had the switch gets the slot's old
    /// one in exchange, and is returned. Nothing changes if an action would be left out of reach.
    pub fn bind(
        &mut self,
        action: Action,
        slot: usize,
        switch: Option<Switch>,
    ) -> Result<Option<Action>, BindError> {
        if switch.is_some_and(|switch| !Switch::bindable().any(|bindable| bindable == switch)) {
            return Err(BindError::Reserved);
        } else if switch.is_some_and(|switch| matches!(switch, Switch::Pad(_)) != (slot == PAD_SLOT)) {
            return Err(if slot == PAD_SLOT { BindError::NeedsAButton } else { BindError::NeedsAKey });
        }
        let (mut changed, holder) = (self.clone(), switch.and_then(|switch| self.find(switch)));
        let mut set = |action, slot: usize, switch| {
            changed.0.entry(action).or_insert(self.slots(action))[slot] = switch
        };
        if let Some((other, its_slot)) = holder {
            set(other, its_slot, self.slots(action)[slot]);
        }
        set(action, slot, switch);

        let reach = |[key, other, button]: Slots| [key.or(other).is_some(), button.is_some()];
        for (action, _) in FLIGHT {
            if reach(self.slots(action))
                .into_iter()
                .zip(reach(changed.slots(action)))
                .any(|(had, has)| had && !has)
            {
                return Err(BindError::OutOfReach(action));
            }
        }
        // It has to work on the results and in the pause menu too.
        if changed
            .slots(Action::Retry)
            .into_iter()
            .flatten()
            .any(|switch| Action::in_menus(switch).is_some_and(|action| action != Action::EndTest))
        {
            return Err(BindError::RetryInMenus);
        }
        *self = changed;
        Ok(holder.map(|(other, _)| other).filter(|&other| other != action))
    }
}
