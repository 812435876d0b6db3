//! Entering a name, by typing or on a keyboard that is drawn on the screen.

use glam::{Vec2, vec2};
use sim::MAX_NAME_CHARS;

use super::{Backing, Screen, Transition};
use crate::{
    art::skin::Patch,
    context::Context,
    controls::{Action, Gesture},
    paint::{Canvas, Glyphs, Rect},
    ui::{
        Control, Focus,
        theme::{ACCENT, CAPTION, CAUTION, QUIET, STRONG, TITLE},
        widgets,
    },
};

const ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm.-_"];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Letter(char),
    Shift,
    Erase,
    Cancel,
    Save,
}

pub struct NameScreen {
    text: String,
    /// Whether the next letter from the drawn keyboard is a capital.
    shift: bool,
    complaint: Option<&'static str>,
    focus: Focus<Choice>,
}

fn panel(view: Rect) -> Rect {
    Rect::around(view.centre(), vec2(616.0, 512.0))
}

fn controls(view: Rect) -> Vec<Control<Choice>> {
    let key = |column: usize, row: usize, keys: usize, choice| {
        let rect =
            Rect::new(32.0 + 56.0 * column as f32, 176.0 + 48.0 * row as f32, 56.0 * keys as f32 - 8.0, 40.0);
        Control { rect: rect.moved(panel(view).min), choice }
    };
    let letters = ROWS.iter().enumerate().flat_map(|(row, letters)| {
        letters.chars().enumerate().map(move |(column, letter)| key(column, row, 1, Choice::Letter(letter)))
    });
    let button =
        |x: f32, choice| Control { rect: Rect::new(x, 440.0, 160.0, 48.0).moved(panel(view).min), choice };
    let rest = [
        key(0, 4, 2, Choice::Shift),
        key(2, 4, 6, Choice::Letter(' ')),
        key(8, 4, 2, Choice::Erase),
        button(256.0, Choice::Cancel),
        button(424.0, Choice::Save),
    ];
    letters.chain(rest).collect()
}

impl NameScreen {
    pub fn new(context: &Context) -> Self {
        let text = context.profile.name.clone().unwrap_or_default();
        Self { shift: text.is_empty(), text, complaint: None, focus: Focus::new(Choice::Save) }
    }

    fn cased(&self, letter: char) -> char {
        if self.shift { letter.to_ascii_uppercase() } else { letter }
    }

    fn add(&mut self, letter: char) {
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        if self.text.chars().count() >= MAX_NAME_CHARS {
            self.complaint = Some("A name can have 24 characters at most.");
        } else if !Glyphs::can_draw(letter)
            || !(letter.is_alphanumeric() || letter.is_ascii_graphic() || letter == ' ')
        {
            self.complaint = Some("That character can't be shown in a name.");
        } else {
            self.text.push(letter);
            self.shift = letter == ' ';
        }
    }
}

impl Screen for NameScreen {
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Cancel),
            Gesture::Erase => Some(Choice::Erase),
            Gesture::Type(letter) => {
                // After real typing, Enter saves, wherever the focus had been.
                (self.shift, self.focus.on) = (false, Choice::Save);
                Some(Choice::Letter(letter))
            }
            _ => self.focus.handle(gesture, &controls(context.view)),
        };
        let Some(choice) = choice else { return Transition::Stay };
        self.complaint = None;
        match choice {
            Choice::Letter(letter) => self.add(self.cased(letter)),
            Choice::Shift => self.shift = !self.shift,
            Choice::Erase => _ = self.text.pop(),
            Choice::Cancel => return Transition::Pop,
            Choice::Save if self.text.trim().is_empty() => self.complaint = Some("Type a name first."),
            Choice::Save => {
                context.profile.change().name =
                    Some(self.text.split_whitespace().collect::<Vec<_>>().join(" "));
                return Transition::Pop;
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: bool) {
        let panel = panel(context.view);
        widgets::dim(canvas);
        widgets::panel(canvas, panel);
        canvas.text("Your name", panel.min + vec2(32.0, 44.0), TITLE);
        canvas.text(
            &format!("{} / {MAX_NAME_CHARS}", self.text.chars().count()),
            panel.min + vec2(584.0, 46.0),
            CAPTION.right(),
        );

        let field = Rect::new(32.0, 76.0, 552.0, 56.0).moved(panel.min);
        canvas.nine_patch(Patch::Inset, field);
        let pen = canvas.fitted(&self.text, STRONG.sized(24.0), 512.0);
        let caret = canvas.text(&self.text, field.left(16.0), pen).right(-2.0);
        if context.clock.fract() < 0.6 {
            canvas.line(caret - Vec2::Y * 13.0, caret + Vec2::Y * 13.0, 2.0, ACCENT);
        }
        let (note, colour) = self
            .complaint
            .map_or(("Type it, or pick the letters below.", QUIET), |complaint| (complaint, CAUTION));
        canvas.text(note, panel.min + vec2(32.0, 152.0), CAPTION.coloured(colour));

        for Control { rect, choice } in controls(context.view) {
            let (label, state) = (
                match choice {
                    Choice::Letter(' ') => "Space".into(),
                    Choice::Letter(letter) => self.cased(letter).to_string(),
                    Choice::Shift => "Shift".into(),
                    Choice::Erase => "Erase".into(),
                    Choice::Cancel => "Cancel".into(),
                    Choice::Save => "Save".into(),
                },
                self.focus.state(choice),
            );
            let draw = if choice == Choice::Save { widgets::primary } else { widgets::button };
            draw(canvas, rect, &label, (choice == Choice::Cancel).then_some(Action::Back), state);
        }
    }

    fn backing(&self) -> Backing {
        Backing::Frozen
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn may_be_interrupted(&self) -> bool {
        false
    }
}
