//! The events that miniquad and gilrs send on each system, played into the game on any.

use glam::vec2;
use macroquad::miniquad::KeyMods;
use race_in_space::{
    controls::{Input, Key, PadButton},
    platform::quirks::{Handling, Keymap, Pad, Report, Stroke, System, Translator},
    window::{Game, WindowEvent},
};

use crate::{
    editor::MIDDLE,
    player::{PAD, Player, TICK},
};

const NONE: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
const CTRL: KeyMods = KeyMods { ctrl: true, ..NONE };
const ALT: KeyMods = KeyMods { alt: true, ..NONE };

// What the same keys write in each layout. A space is a dead key.
const US: &str = "1234567890-=qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./";
const GERMAN: &str = "1234567890ß qwertzuiopü+asdfghjklöä #yxcvbnm,.-";
const FRENCH: &str = "&é\"'(-è_çà)=azertyuiop $qsdfghjklmù²*wxcvbn,;:!";
const RUSSIAN: &str = "1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю.";

/// The system's keyboard, in front of the game.
struct Keyboard {
    system: System,
    translator: Translator,
    player: Player,
}

impl Keyboard {
    /// `layouts` are the one in use, and X11's first.
    fn new(system: System, layouts: [&str; 2], mut player: Player) -> Self {
        let keys = system.writing_keys();
        let keymap = Keymap::read(system, |code| {
            let (_, place) = keys.iter().find(|(listed, _)| *listed == code).unwrap();
            let index = US.find((*place as u8 as char).to_ascii_lowercase()).unwrap();
            layouts.map(|layout| layout.chars().nth(index).filter(|&character| character != ' '))
        });
        let mut translator = Translator::new(system);
        player.app.window_event(WindowEvent::Layout(translator.set_keymap(keymap).unwrap()));
        player.frame(&[], TICK);
        Self { system, translator, player }
    }

    /// Gives whether it asked to paste.
    fn send(&mut self, reports: &[Report]) -> bool {
        let translation = self.translator.translate(reports, 1.0, true);
        self.player.frame(&translation.inputs, TICK * 2);
        translation.pastes
    }

    /// The key that miniquad calls `key`, where a US keyboard has `place`.
    fn stroke(&self, place: Key) -> Stroke {
        let (code, _) = self.system.writing_keys().into_iter().find(|&(_, key)| key == place).unwrap();
        Stroke { code: (self.system == System::Linux).then_some(code), text: None }
    }

    fn with_ctrl(&mut self, key: Key, place: Key) -> bool {
        self.send(&[
            down(Key::LeftControl, NONE),
            Report::KeyDown(key, CTRL, self.stroke(place)),
            Report::KeyUp(key, CTRL, self.stroke(place)),
            up(Key::LeftControl, CTRL),
        ])
    }
}

fn down(key: Key, held: KeyMods) -> Report {
    Report::KeyDown(key, held, Stroke::default())
}

fn up(key: Key, held: KeyMods) -> Report {
    Report::KeyUp(key, held, Stroke::default())
}

fn inputs(system: System, reports: &[Report]) -> Vec<Input> {
    Translator::new(system).translate(reports, 1.0, true).inputs
}

fn typed(system: System, reports: &[Report]) -> String {
    let letter = |input| if let Input::Typed(letter) = input { Some(letter) } else { None };
    inputs(system, reports).into_iter().filter_map(letter).collect()
}

#[test]
fn every_system_has_a_code_for_each_key_that_writes() {
    let samples = [(System::Linux, 52, 49), (System::Windows, 0x2C, 0x29), (System::MacOs, 0x06, 0x32)];
    for (system, z, grave) in samples {
        let keys = system.writing_keys();
        assert_eq!(keys.len(), US.len());
        assert!(keys.contains(&(z, Key::Z)) && keys.contains(&(grave, Key::GraveAccent)), "{system:?}");
    }
}

#[test]
fn undo_and_redo_are_the_keys_that_write_z_and_y() {
    // What miniquad calls each of the two, and its place.
    let (z, y) = ((Key::Z, Key::Z), (Key::Y, Key::Y));
    let unnamed = [(Key::Unknown, Key::Z), (Key::Unknown, Key::Y)];
    let cases = [
        (System::Windows, [GERMAN; 2], [y, z]),
        (System::MacOs, [GERMAN; 2], [y, z]),
        (System::Windows, [FRENCH; 2], [(Key::W, Key::W), y]),
        (System::MacOs, [RUSSIAN; 2], [z, y]),
        (System::Linux, [GERMAN; 2], [(Key::Z, Key::Y), (Key::Y, Key::Z)]),
        (System::Linux, [GERMAN, US], [y, z]),
        (System::Linux, [RUSSIAN; 2], unnamed),
        (System::Linux, [US, RUSSIAN], unnamed),
    ];
    for (system, layouts, [undo, redo]) in cases {
        let mut keyboard = Keyboard::new(system, layouts, Player::at_title());
        keyboard.player.open_a_new_level();
        keyboard.player.place("Gate", MIDDLE);
        for ((key, place), gates) in [(undo, 0), (redo, 1)] {
            keyboard.with_ctrl(key, place);
            assert_eq!(keyboard.player.saved_level().gates.len(), gates, "{system:?} {layouts:?}");
        }
    }
}

#[test]
fn pasting_is_the_key_that_writes_v_or_that_has_its_place() {
    const DVORAK: &str = "1234567890[]',.pyfgcrl/=aoeuidhtns-`\\;qjkxbmwvz";
    let mut russian = Keyboard::new(System::Linux, [RUSSIAN; 2], Player::at_title());
    assert!(russian.with_ctrl(Key::Unknown, Key::V) && !russian.with_ctrl(Key::Unknown, Key::B));
    let mut dvorak = Keyboard::new(System::Windows, [DVORAK; 2], Player::at_title());
    assert!(dvorak.with_ctrl(Key::Period, Key::Period) && !dvorak.with_ctrl(Key::V, Key::V));
}

#[test]
fn a_binding_keeps_its_key_and_is_shown_by_the_letter_on_it() {
    for system in [System::Windows, System::MacOs] {
        let mut french = Keyboard::new(system, [FRENCH; 2], Player::on("first-hop"));
        french.send(&[down(Key::W, NONE)]);
        assert_eq!(french.player.app.window_state().ambience.rush.jet, sim::Jet::Thrust);
        french.send(&[down(Key::M, NONE)]);
        assert!(!french.player.sees("MUTED"), "that one writes a comma");
        french.send(&[down(Key::Semicolon, NONE), down(Key::Escape, NONE)]);
        french.player.expect("MUTED");
        ["Settings", "Controls", "Keys and buttons"].iter().for_each(|label| french.player.click(label));
        ["Thrust Z", "Turn left Q", "Rewind A"].iter().for_each(|row| french.player.expect(row));
    }
    let mut russian = Keyboard::new(System::Linux, [RUSSIAN; 2], Player::on("first-hop"));
    russian.send(&[Report::KeyDown(Key::Unknown, NONE, russian.stroke(Key::W))]);
    assert_eq!(russian.player.app.window_state().ambience.rush.jet, sim::Jet::Thrust);
    russian.player.tap(Key::Escape);
    russian.player.expect("C Feet first");
}

#[test]
fn a_key_with_no_name_never_takes_that_of_another() {
    let mut german = Keyboard::new(System::Linux, [GERMAN; 2], Player::at_title());
    let reports =
        [Key::Minus, Key::Semicolon].map(|place| Report::KeyDown(Key::Unknown, NONE, german.stroke(place)));
    let named = german.translator.translate(&reports, 1.0, false).inputs;
    assert_eq!(
        named,
        [Key::Unknown, Key::Semicolon].map(Input::KeyDown),
        "ß is where a US keyboard has its minus"
    );
}

#[test]
fn an_accented_letter_is_typed_once_and_whole() {
    let writing =
        |key, text: &str| Report::KeyDown(key, NONE, Stroke { code: None, text: Some(text.into()) });
    let [f, e, accented] = ['f', 'e', 'é'].map(|letter| Report::Character(letter, NONE));
    let x11 = [f.clone(), writing(Key::F, "f"), writing(Key::Unknown, ""), e.clone(), writing(Key::E, "é")];
    let mac = [down(Key::F, NONE), f.clone(), writing(Key::Equal, ""), writing(Key::E, "é"), e];
    let windows = [down(Key::F, NONE), f, down(Key::Equal, NONE), down(Key::E, NONE), accented];
    assert_eq!(typed(System::Linux, &x11), "fé");
    assert_eq!(typed(System::MacOs, &mac), "fé");
    assert_eq!(typed(System::Windows, &windows), "fé");
}

#[test]
fn a_macs_arrows_and_function_keys_are_never_typed() {
    let keys =
        [(Key::Up, '\u{F700}'), (Key::Left, '\u{F702}'), (Key::F1, '\u{F704}'), (Key::Delete, '\u{F728}')];
    for (key, character) in keys {
        let reports = [down(key, NONE), Report::Character(character, NONE)];
        assert_eq!(inputs(System::MacOs, &reports), [Input::KeyDown(key)]);
    }
}

#[test]
fn only_each_systems_own_modifier_writes() {
    let alt_gr = KeyMods { alt: true, ..CTRL };
    let windows = [down(Key::LeftControl, CTRL), down(Key::RightAlt, alt_gr), Report::Character('@', alt_gr)];
    assert_eq!(inputs(System::Windows, &windows), [Input::KeyDown(Key::RightAlt), Input::Typed('@')]);
    assert_eq!(typed(System::MacOs, &[Report::Character('@', ALT)]), "@");
    assert_eq!(typed(System::MacOs, &[Report::Character('v', KeyMods { logo: true, ..NONE })]), "");
    assert_eq!(typed(System::Linux, &[Report::Character('f', ALT), Report::Character('f', CTRL)]), "");
}

#[test]
fn windows_lets_go_of_both_shifts_with_one_event() {
    assert!(inputs(System::Windows, &[up(Key::RightShift, NONE)]).contains(&Input::KeyUp(Key::LeftShift)));
}

#[test]
fn alt_and_enter_switch_fullscreen_once_and_choose_nothing() {
    let mut editor = Player::at_title();
    editor.open_a_new_level();
    for (mut player, stays) in [(Player::at_title(), "Daily race"), (editor, "Gate")] {
        player.frame(&[Key::LeftAlt, Key::Enter, Key::Enter].map(Input::KeyDown), TICK);
        assert!(player.app.window_state().fullscreen);
        player.expect(stays);
    }
}

#[test]
fn the_input_method_is_wanted_only_in_a_text_box() {
    let mut player = Player::on("first-hop");
    assert!(!player.app.window_state().typing);
    player.tap(Key::Escape);
    player.click("Settings");
    assert!(!player.app.window_state().typing);
    player.click("Name");
    assert!(player.app.window_state().typing);
}

#[test]
fn dragging_a_mac_window_keeps_the_focus() {
    let after = |system, reports: &[Report], is_key_window| {
        let mut translator = Translator::new(system);
        let lost = translator.translate(reports, 1.0, is_key_window).inputs.contains(&Input::FocusLost);
        (lost, translator.is_focused())
    };
    assert_eq!(after(System::MacOs, &[Report::Minimized, Report::Minimized], true), (false, true));
    assert_eq!(after(System::MacOs, &[Report::Minimized], false), (true, false));
    // Away and back within a frame, it has still missed the keys that were let go.
    assert_eq!(after(System::MacOs, &[Report::Minimized, Report::Restored], true), (true, true));
    assert_eq!(after(System::Windows, &[Report::Minimized], true), (true, false));
}

#[test]
fn a_swipe_adds_up_to_notches_in_each_systems_units() {
    let notches = |system, in_points, turns: &[f32]| {
        let reports: Vec<_> = turns.iter().map(|&up| Report::Wheel { up, in_points }).collect();
        let notch = |input| if let Input::Scrolled(notch) = input { notch } else { panic!("{input:?}") };
        inputs(system, &reports).into_iter().map(notch).collect::<Vec<_>>()
    };
    assert_eq!(notches(System::Linux, false, &[1.0, -1.0, 0.0]), [-1, 1]);
    assert_eq!(notches(System::Windows, false, &[120.0, -240.0]), [-1, 1, 1]);
    assert_eq!(notches(System::Windows, false, &[-2.0; 180]), [1; 3]);
    assert_eq!(notches(System::Windows, false, &[100.0, -120.0]), [1], "turning back starts afresh");
    assert_eq!(notches(System::MacOs, true, &[-1.5; 200]), [1; 5]);
    assert_eq!(notches(System::MacOs, false, &[1.0, 1.0, -400.0]), [-1, -1, 1, 1, 1]);
}

#[test]
fn a_pointer_is_placed_in_layout_units() {
    let moved = Translator::new(System::MacOs).translate(&[Report::Moved(vec2(200.0, 100.0))], 2.0, true);
    assert_eq!(moved.inputs, [Input::PointerMoved(vec2(100.0, 50.0))]);
}

#[test]
fn windows_keeps_the_mouse_until_its_last_button_is_let_go() {
    let (left_down, left_up, right_up, right_held) = (0x201, 0x202, 0x205, 2);
    let messages = [(left_down, 1), (left_up, right_held), (right_up, 0)];
    assert_eq!(
        messages.map(|(message, held)| Handling::of(message, held, false)),
        [Handling::Capture, Handling::Usual, Handling::Release]
    );
}

#[test]
fn miniquad_never_sees_a_dropped_folder_or_the_input_methods_keys() {
    let (drop_files, key_down, enter, process_key) = (0x233, 0x100, 0x0D, 0xE5);
    let messages = [(drop_files, 1), (key_down, process_key), (key_down, enter)];
    assert_eq!(
        messages.map(|(message, wparam)| Handling::of(message, wparam, false)),
        [Handling::Ignore, Handling::Bypass, Handling::Usual]
    );
}

fn moves(pad: &mut Pad, reported: PadButton, values: &[f32]) -> Vec<Input> {
    values.iter().flat_map(|&value| pad.change(reported, value)).collect()
}

fn taps(buttons: &[PadButton]) -> Vec<Input> {
    buttons
        .iter()
        .flat_map(|&button| [Input::Pad(PAD, button, true), Input::Pad(PAD, button, false)])
        .collect()
}

#[test]
fn a_d_pad_on_half_axes_rests_in_the_middle_and_goes_all_four_ways() {
    use PadButton::*;
    // Of `dpdown:+a1,dpleft:-a0,dpright:+a0,dpup:-a1`, gilrs keeps the last for each axis.
    let mut pad = Pad::mapped(System::Linux, "0", &[South, Right, Up]);
    assert_eq!(moves(&mut pad, Right, &[0.498, 0.0, 0.498, 1.0, 0.0, 0.502]), taps(&[Left, Right, Left]));
    assert_eq!(moves(&mut pad, Up, &[0.5, 0.0, 0.5, 1.0, 0.5]), taps(&[Up, Down]));

    let mut with_buttons = Pad::mapped(System::Linux, "0", &[Left, Right, Up, Down]);
    assert_eq!(moves(&mut with_buttons, Right, &[1.0, 0.0]), taps(&[Right]));
}

#[test]
fn triggers_and_sticks_that_are_halved_or_backwards_rest_and_work() {
    use PadButton::{LeftTrigger, RightTrigger};
    assert_eq!(moves(&mut Pad::default(), RightTrigger, &[0.3, 0.4, 0.3, 0.2]), taps(&[RightTrigger]));
    let mut sharing = Pad::mapped(System::Linux, "03000000a306000022f6000011010000", &[RightTrigger]);
    assert_eq!(
        moves(&mut sharing, RightTrigger, &[0.5, 0.0, 0.5, 1.0, 0.5]),
        taps(&[RightTrigger, LeftTrigger])
    );
    let mut backwards = Pad::mapped(System::Windows, "030000004c0500006802000000000000", &[]);
    assert_eq!(moves(&mut backwards, LeftTrigger, &[1.0, 0.0, 1.0]), taps(&[LeftTrigger]));
    let mut halved = Pad::mapped(System::Linux, "05000000503200000210000047010000", &[]);
    assert_eq!(moves(&mut halved, LeftTrigger, &[0.5, 1.0, 0.5]), taps(&[LeftTrigger]));
    assert_eq!(moves(&mut halved, RightTrigger, &[0.5, 0.0, 0.5]), taps(&[RightTrigger]));

    for (system, y) in [(System::MacOs, 1.0), (System::Linux, -1.0)] {
        let mut nimbus = Pad::mapped(system, "03000000110100002014000000000000", &[]);
        nimbus.lean(1, -1.0);
        assert_eq!(nimbus.stick(), vec2(0.0, y));
    }
}
