//! What devices report, and what it means to the screen on top.

mod bindings;
mod editing;
mod flying;
mod gesture;
mod input;
mod key;
mod layout;
mod switch;

use std::time::Duration;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use sim::Buttons;
use ui::{paint::Cap, text_box::Edit};

pub(crate) use self::key::with_every_key;
pub use self::{
    bindings::{Action, BindError, Bindings, FLIGHT, PAD_SLOT},
    editing::{Modifiers, edit_for},
    gesture::{Gesture, Reading},
    input::{Device, Input, PadId},
    key::Key,
    layout::{Layout, key_named},
    switch::{MouseButton, PadButton, Switch},
};

/// A gamepad doesn't repeat a held direction as a keyboard does, so the game does.
const REPEAT_AFTER: Duration = Duration::from_millis(380);
const REPEAT_EVERY: Duration = Duration::from_millis(100);
/// How far the stick has to lean to move a menu's focus, and how far back before it can again.
const LEAN: [f32; 2] = [0.6, 0.4];

/// The part of the settings that is about controls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scheme {
    pub bindings: Bindings,
    /// Whether the pilot turns towards the pointer.
    pub mouse_aims: bool,
    /// Whether the pilot turns to where the stick points. Otherwise it is left and right.
    pub stick_aims: bool,
    /// In percent.
    pub dead_zone: u16,
}

impl Default for Scheme {
    fn default() -> Self {
        Self { bindings: Bindings::default(), mouse_aims: false, stick_aims: true, dead_zone: 25 }
    }
}

impl Scheme {
    /// The stick, unless it is in the dead zone.
    fn live(&self, stick: Vec2) -> Option<Vec2> {
        Some(stick).filter(|stick| stick.length() * 100.0 > f32::from(self.dead_zone))
    }
}

/// The action that holds each of the five buttons.
const BUTTONS: [(Action, Buttons); 5] = [
    (Action::TurnLeft, Buttons::LEFT),
    (Action::TurnRight, Buttons::RIGHT),
    (Action::Thrust, Buttons::THRUST),
    (Action::Reverse, Buttons::REVERSE),
    (Action::Boost, Buttons::BOOST),
];

/// The default keys' events that leave exactly `buttons` held, for scripts that play the game.
pub fn keys_for(buttons: Buttons) -> [Input; 5] {
    BUTTONS.map(|(action, button)| {
        let Some(Switch::Key(key)) = Bindings::default().slots(action)[0] else {
            unreachable!("each has a key by default")
        };
        if buttons.holds(button) { Input::KeyDown(key) } else { Input::KeyUp(key) }
    })
}

/// What is held down. The window's own record misses the releases that come while it has no
/// focus, and then takes the next real press for a repeat.
#[derive(Default)]
pub struct Controls {
    pub scheme: Scheme,
    pub layout: Layout,
    /// Whether a gamepad was the last thing used, which decides what prompts show.
    pub on_pad: bool,
    /// Where the pilot is in the window, in the pointer's units.
    pub pilot: Vec2,
    /// The seat that each device flies. While there are none, every device flies every local seat.
    pub seating: Vec<(Device, usize)>,
    /// Counts every press of a key or a button, whatever it means.
    pub presses: u32,
    held: Vec<(Device, Switch)>,
    /// Pressed since the last tick, so that a tap shorter than a frame still acts.
    tapped: Vec<(Device, Action)>,
    pointer: Option<Vec2>,
    /// Where the pointer was when the upright key was let go. It aims again once it has moved, since a pointer
    /// left on the planet would turn the pilot head first just before the landing.
    parked: Option<Vec2>,
    sticks: Vec<(PadId, Vec2)>,
    /// The direction that the stick leans in, for menus.
    lean: Option<Action>,
    /// A direction held on the gamepad, and how long until it repeats.
    repeating: Option<(Action, Duration)>,
}

impl Controls {
    pub fn interpret(&mut self, input: Input, reading: Reading) -> Option<Gesture> {
        let device = input.device();
        match input {
            Input::KeyDown(key) => {
                let edit = (reading == Reading::Text).then(|| self.edit(key)).flatten();
                edit.map(Gesture::Edit).or_else(|| self.press(device, Switch::Key(key), reading))
            }
            Input::KeyUp(key) => self.release(device, Switch::Key(key)),
            Input::Pad(_, button, true) => self.press(device, Switch::Pad(button), reading),
            Input::Pad(_, button, false) => self.release(device, Switch::Pad(button)),
            Input::Mouse(button, true) => self.press(device, Switch::Mouse(button), reading),
            Input::Mouse(button, false) => self.release(device, Switch::Mouse(button)),
            Input::Typed(letter) => (reading == Reading::Text).then_some(Gesture::Type(letter)),
            Input::Scrolled(notches) => Some(Gesture::Scroll(notches)),
            Input::PointerMoved(at) => {
                (self.pointer, self.on_pad) = (Some(at), false);
                self.parked.take_if(|parked| parked.distance(at) > 32.0);
                Some(Gesture::Point(at))
            }
            Input::PointerDown(at) => {
                self.pointer = Some(at);
                self.press(device, Switch::Mouse(MouseButton::Left), reading);
                Some(Gesture::PointerDown(at))
            }
            Input::PointerUp(at) => {
                self.release(device, Switch::Mouse(MouseButton::Left)).or(Some(Gesture::PointerUp(at)))
            }
            Input::Stick(pad, stick) => {
                self.push_stick(pad, stick).filter(|_| matches!(reading, Reading::Menu | Reading::Text))
            }
            Input::PadUnplugged(_) => {
                self.let_go_of(|other| other == device);
                self.on_pad = false;
                Some(Gesture::FocusLost)
            }
            Input::FocusLost => {
                self.let_go_of(|_| true);
                Some(Gesture::FocusLost)
            }
        }
    }

    fn let_go_of(&mut self, is_gone: impl Fn(Device) -> bool) {
        self.held.retain(|&(device, _)| !is_gone(device));
        self.tapped.retain(|&(device, _)| !is_gone(device));
        self.sticks.retain(|&(pad, _)| !is_gone(Device::Pad(pad)));
        (self.parked, self.lean, self.repeating) = (None, None, None);
    }

    fn edit(&self, key: Key) -> Option<Edit> {
        let held = |keys: [Key; 2]| keys.into_iter().any(|key| self.is_held(Switch::Key(key)));
        let modifiers = Modifiers {
            shift: held([Key::LeftShift, Key::RightShift]),
            control: held([Key::LeftControl, Key::RightControl]),
            alt: held([Key::LeftAlt, Key::RightAlt]),
            logo: held([Key::LeftSuper, Key::RightSuper]),
        };
        let Switch::Key(named) = self.layout.shortcut(Switch::Key(key)) else { return None };
        edit_for(named, modifiers, cfg!(target_os = "macos"))
    }

    fn press(&mut self, device: Device, switch: Switch, reading: Reading) -> Option<Gesture> {
        if matches!(self.flight_action(switch), Some(Action::Boost | Action::Retry)) {
            self.parked = None;
        }
        let (meaning, is_new) = (self.meaning(switch, reading), !self.held.contains(&(device, switch)));
        let named = if reading == Reading::Tools { self.layout.shortcut(switch) } else { switch };
        // A key that goes to another screen and back mustn't do so over and over.
        if reading == Reading::Tools && !is_new {
            let is_free = meaning.is_none() && ![Key::T, Key::Escape].map(Switch::Key).contains(&named);
            return is_free.then_some(Gesture::Switch(named));
        }
        if !is_new {
            return meaning.map(Gesture::Repeat);
        }
        self.held.push((device, switch));
        self.presses = self.presses.wrapping_add(1);
        self.on_pad = matches!(switch, Switch::Pad(_));
        let tap = self.flight_action(switch).map(|action| (device, action));
        self.tapped.extend(tap.filter(|tap| !self.tapped.contains(tap)));
        if let Some(way @ (Action::Left | Action::Right | Action::Up | Action::Down)) =
            meaning.filter(|_| self.on_pad)
        {
            self.repeating = Some((way, REPEAT_AFTER));
        }
        match (reading, meaning) {
            (Reading::Raw | Reading::Tools, None) => {
                (!matches!(switch, Switch::Mouse(_))).then_some(Gesture::Switch(named))
            }
            _ => meaning.map(Gesture::Press),
        }
    }

    fn release(&mut self, device: Device, switch: Switch) -> Option<Gesture> {
        if self.is_held(switch) && self.flight_action(switch) == Some(Action::Upright) {
            self.parked = self.pointer;
        }
        self.held.retain(|&held| held != (device, switch));
        self.repeating.take_if(|(way, _)| Action::in_menus(switch) == Some(*way));
        None
    }

    fn flight_action(&self, switch: Switch) -> Option<Action> {
        let by_mouse = bindings::MOUSE
            .iter()
            .find(|&&(_, button)| self.scheme.mouse_aims && switch == Switch::Mouse(button));
        by_mouse.map(|&(action, _)| action).or(self.scheme.bindings.in_flight(switch))
    }

    fn meaning(&self, switch: Switch, reading: Reading) -> Option<Action> {
        let shortcut = self.layout.shortcut(switch);
        let (flight, menu, is_key) =
            (self.flight_action(switch), Action::in_menus(shortcut), matches!(switch, Switch::Key(_)));
        let mute = (shortcut == Switch::Key(Key::M)).then_some(Action::Mute);
        let holds_alt = [Key::LeftAlt, Key::RightAlt].into_iter().any(|alt| self.is_held(Switch::Key(alt)));
        match reading {
            Reading::Raw => None,
            _ if holds_alt && is_key && menu == Some(Action::Confirm) => Some(Action::Fullscreen),
            Reading::Flight if self.scheme.bindings.slots(Action::Pause).contains(&Some(switch)) => {
                Some(Action::Pause)
            }
            Reading::Flight => flight
                .or(menu.filter(|&action| {
                    matches!(action, Action::Confirm | Action::Fullscreen | Action::EndTest)
                }))
                .or(mute),
            // The keys that fly also move the focus, so that a hand can stay on WASD.
            Reading::Menu => menu.filter(|&action| action != Action::EndTest).or(match flight {
                Some(Action::TurnLeft) if is_key => Some(Action::Left),
                Some(Action::TurnRight) if is_key => Some(Action::Right),
                Some(Action::Thrust) if is_key => Some(Action::Up),
                Some(Action::Reverse) if is_key => Some(Action::Down),
                Some(action) => Some(action).filter(|&action| action == Action::Retry),
                None => mute.or(Action::fixed(shortcut).filter(|&action| action == Action::Instruments)),
            }),
            Reading::Text => menu.filter(|_| ![Key::Space, Key::T].map(Switch::Key).contains(&shortcut)),
            Reading::Tools => menu.filter(|&action| action == Action::Fullscreen),
        }
    }

    fn push_stick(&mut self, pad: PadId, stick: Vec2) -> Option<Gesture> {
        self.sticks.retain(|&(other, _)| other != pad);
        self.sticks.push((pad, stick));
        let stick = self.stick();
        self.on_pad |= self.live_stick().is_some();
        let ways = [
            (Action::Right, stick.x),
            (Action::Left, -stick.x),
            (Action::Up, stick.y),
            (Action::Down, -stick.y),
        ];
        if ways.iter().any(|&(way, amount)| Some(way) == self.lean && amount > LEAN[1]) {
            return None;
        }
        let leaning = ways.into_iter().filter(|&(_, amount)| amount > LEAN[0] && self.live_stick().is_some());
        let lean = leaning.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(way, _)| way);
        if std::mem::replace(&mut self.lean, lean) != lean {
            self.repeating = lean.map(|way| (way, REPEAT_AFTER));
        }
        lean.map(Gesture::Press)
    }

    /// The repeat of a held direction, if one falls in this frame.
    pub fn repeat(&mut self, elapsed: Duration, reading: Reading) -> Option<Gesture> {
        let (way, wait) =
            self.repeating.as_mut().filter(|_| matches!(reading, Reading::Menu | Reading::Text))?;
        let left = wait.checked_sub(elapsed);
        *wait = left.unwrap_or(REPEAT_EVERY);
        left.is_none().then_some(Gesture::Repeat(*way))
    }

    pub fn stick(&self) -> Vec2 {
        self.farthest_stick(|_| true)
    }

    /// The one that is pushed farthest counts, so that one lying idle can't jitter it.
    fn farthest_stick(&self, counts: impl Fn(Device) -> bool) -> Vec2 {
        let sticks =
            self.sticks.iter().filter(|&&(pad, _)| counts(Device::Pad(pad))).map(|&(_, stick)| stick);
        sticks.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default()
    }

    /// Where the stick is, unless that is in the dead zone.
    pub fn live_stick(&self) -> Option<Vec2> {
        self.scheme.live(self.stick())
    }

    pub fn is_held(&self, switch: Switch) -> bool {
        self.held.iter().any(|&(_, held)| held == switch)
    }

    /// What prompts show on the device in use, by action.
    pub fn caps(&self) -> Vec<Option<Cap>> {
        let mut caps = vec![None; Action::Mute as usize];
        Action::all().for_each(|action| caps[action as usize] = self.cap(action));
        caps
    }

    /// One stick or mouse stands for both turns.
    fn cap(&self, action: Action) -> Option<Cap> {
        let [key, other, button] = self.scheme.bindings.slots(action);
        let by_mouse = bindings::MOUSE.iter().find(|(bound, _)| *bound == action && self.scheme.mouse_aims);
        match action {
            Action::TurnLeft if self.on_pad || self.scheme.mouse_aims => {
                Some(Cap::Word(if self.on_pad { t!(pad_stick) } else { t!(mouse) }))
            }
            Action::TurnRight if self.on_pad || self.scheme.mouse_aims => None,
            _ if self.on_pad => button.map(Switch::cap),
            // A shortcut is already named as the layout has it.
            Action::EndTest => key.map(Switch::cap),
            _ => by_mouse
                .map(|&(_, button)| Switch::Mouse(button))
                .or(key)
                .or(other)
                .map(|switch| self.layout.cap(switch)),
        }
    }
}
