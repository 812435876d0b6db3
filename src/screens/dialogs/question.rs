//! Asks for a line of text, which is typed, pasted, or picked on a keyboard drawn on the screen.

use client::sentence;
use glam::{Vec2, vec2};

use crate::{
    art::skin::Patch,
    controls::{Action, Gesture, Reading},
    paint::{Canvas, Rect},
    screens::{Backing, Screen, Transition},
    services::Services,
    widgets::{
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
    Other,
    Cancel,
    Agree,
}

/// A third button, and where it leads.
type Detour = (&'static str, fn(&mut Services) -> Transition);

pub struct Question {
    pub title: &'static str,
    pub note: &'static str,
    /// What the main button says.
    pub agree: &'static str,
    pub most_letters: usize,
    pub allows: fn(char) -> bool,
    /// Whether it is a name, whose words start with capitals and whose length is shown.
    pub is_name: bool,

    pub other: Option<Detour>,
    /// Acts on the text, or says what is wrong with it.
    pub answer: fn(&str, &mut Services) -> Result<Transition, String>,
}

pub struct QuestionScreen {
    question: Question,
    text: String,
    /// Whether the next letter from the drawn keyboard is a capital.
    shift: bool,
    /// Whether the text is still the one offered, which typing replaces.
    selected: bool,
    complaint: Option<String>,
    focus: Focus<Choice>,
}

fn panel(view: Rect) -> Rect {
    Rect::around(view.centre(), vec2(616.0, 512.0))
}

fn controls(view: Rect, question: &Question) -> Vec<Control<Choice>> {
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
        key(2, 4, 4, Choice::Letter(' ')),
        key(6, 4, 1, Choice::Letter(':')),
        key(7, 4, 1, Choice::Letter('/')),
        key(8, 4, 2, Choice::Erase),
        button(256.0, Choice::Cancel),
        button(424.0, Choice::Agree),
    ];
    letters.chain(rest).chain(question.other.map(|_| button(32.0, Choice::Other))).collect()
}

impl QuestionScreen {
    pub fn new(question: Question, text: String, complaint: Option<String>) -> Self {
        Self {
            shift: question.is_name,
            selected: true,
            question,
            text,
            complaint,
            focus: Focus::new(Choice::Agree),
        }
    }

    fn cased(&self, letter: char) -> char {
        if self.shift { letter.to_ascii_uppercase() } else { letter }
    }

    fn add(&mut self, letter: char) {
        let (letter, question) = (if letter.is_whitespace() { ' ' } else { letter }, &self.question);
        let what = if question.is_name { "A name" } else { "This" };
        if self.text.chars().count() >= question.most_letters {
            self.complaint = Some(format!("{what} can have {} characters at most.", question.most_letters));
        } else if !(question.allows)(letter) {
            self.complaint = Some(format!("{what} can't have that character."));
        } else {
            self.text.push(letter);
            self.shift = letter == ' ' && question.is_name;
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, field: Rect, clock: f64) {
        canvas.nine_patch(Patch::Inset, field);
        let pen = canvas.fitted(&self.text, STRONG.sized(24.0), 512.0);
        let pen = pen.sized(pen.size.max(16.0));
        // What is too long even then shows its end, where the typing is.
        let starts: Vec<_> = self.text.char_indices().map(|(start, _)| start).collect();
        let hidden = starts.partition_point(|&start| canvas.text_width(&self.text[start..], pen) > 520.0);
        let shown = &self.text[starts.get(hidden).copied().unwrap_or(0)..];
        if self.selected && !shown.is_empty() {
            let width = canvas.text_width(shown, pen) + 8.0;
            canvas.fill(
                Rect::new(field.min.x + 12.0, field.min.y + 12.0, width, 32.0),
                4.0,
                ACCENT.fade(0.28),
            );
        }
        let caret = canvas.text(shown, field.left(16.0), pen).right(-2.0);
        if clock.fract() < 0.6 {
            canvas.line(caret - Vec2::Y * 13.0, caret + Vec2::Y * 13.0, 2.0, ACCENT);
        }
    }
}

impl Screen for QuestionScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Cancel),
            Gesture::Press(Action::Pause) => Some(Choice::Agree),
            Gesture::Edit(ui::text_box::Edit::Erase(_)) | Gesture::Press(Action::Extra) => {
                Some(Choice::Erase)
            }
            Gesture::Type(letter) => {
                // After real typing, Enter agrees, wherever the focus had been.
                (self.shift, self.focus.on) = (false, Choice::Agree);
                Some(Choice::Letter(letter))
            }
            Gesture::Press(Action::Right) if self.selected && self.focus.on == Choice::Agree => {
                self.selected = false;
                None
            }
            _ => self.focus.handle(gesture, &controls(services.window.view, &self.question)),
        };
        let Some(choice) = choice else { return Transition::Stay };
        self.complaint = None;
        if matches!(choice, Choice::Letter(_) | Choice::Erase) && std::mem::take(&mut self.selected) {
            self.text.clear();
        }
        match choice {
            Choice::Letter(letter) => self.add(self.cased(letter)),
            Choice::Shift => self.shift = !self.shift,
            Choice::Erase => _ = self.text.pop(),
            Choice::Other => {
                return self.question.other.map_or(Transition::Stay, |(_, leads)| leads(services));
            }
            Choice::Cancel => return Transition::Pop,
            Choice::Agree => match (self.question.answer)(&self.text, services) {
                Ok(transition) => return transition,
                Err(complaint) => self.complaint = Some(sentence(&complaint)),
            },
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let (panel, question) = (panel(services.window.view), &self.question);
        widgets::dim(canvas);
        widgets::panel(canvas, panel);
        canvas.text(question.title, panel.min + vec2(32.0, 44.0), TITLE);
        let aside = if question.is_name {
            format!("{} / {}", self.text.chars().count(), question.most_letters)
        } else {
            "CTRL+V PASTES".into()
        };
        canvas.text(&aside, panel.min + vec2(584.0, 46.0), CAPTION.right());
        self.draw_field(canvas, Rect::new(32.0, 76.0, 552.0, 56.0).moved(panel.min), services.window.clock);
        let (note, colour) =
            self.complaint.as_deref().map_or((question.note, QUIET), |complaint| (complaint, CAUTION));
        canvas.clipped_text(note, panel.min + vec2(32.0, 152.0), CAPTION.coloured(colour), 560.0);

        for Control { rect, choice } in controls(services.window.view, &self.question) {
            let label = match choice {
                Choice::Letter(' ') => "Space".into(),
                Choice::Letter(letter) => self.cased(letter).to_string(),
                Choice::Shift => "Shift".into(),
                Choice::Erase => "Erase".into(),
                Choice::Other => question.other.map_or("", |(label, _)| label).into(),
                Choice::Cancel => "Cancel".into(),
                Choice::Agree => question.agree.into(),
            };
            let draw = if choice == Choice::Agree { widgets::primary } else { widgets::button };
            let shortcut = match choice {
                Choice::Cancel => Some(Action::Back),
                Choice::Erase if services.controls.on_pad => Some(Action::Extra),
                Choice::Agree if services.controls.on_pad => Some(Action::Pause),
                _ => None,
            };
            draw(canvas, rect, &label, shortcut, self.focus.state(choice));
        }
    }

    fn backing(&self) -> Backing {
        Backing::Frozen
    }

    fn reading(&self) -> Reading {
        Reading::Text
    }

    fn may_be_interrupted(&self) -> bool {
        false
    }
}
