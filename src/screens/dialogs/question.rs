//! Asks for a line of text, which is typed, pasted, or picked on a keyboard drawn on the screen.

use ui::{
    Menu, Node, Text,
    layout::{column, label, paragraph, row, space},
    paint::Canvas,
    text_box::{Edit, Motion, TextBox},
    theme::{CAPTION, CAUTION, QUIET, TITLE},
    widgets::{button, modal, panel},
};

use super::Answer;
use crate::{
    controls::{Action, Gesture, Reading},
    screens::{Backing, Screen, Transition},
    services::Services,
    widgets::prompts,
    window::Window,
};

const ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm.-_"];
/// No text box takes more.
const MOST_PASTED: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Field,
    Letter(char),
    Shift,
    Erase,
    Other,
    Cancel,
    Agree,
}

type OnAgree = Box<dyn FnMut(&str, &mut Services) -> Result<Transition, Text>>;
type OnOther = fn(&mut Services) -> Transition;

/// What to ask. [`Question::ask`] or [`Question::then`] makes its screen.
pub struct Question {
    pub title: Text,
    pub note: Text,
    /// What the main button says.
    pub agree: Text,
    /// What the box starts with, selected.
    pub text: String,
    /// What was wrong with that, if it has been tried.
    pub complaint: Option<Text>,
    pub most_letters: usize,
    pub allows: fn(char) -> bool,
    /// Whether it is a name, whose words start with capitals and whose length is shown.
    pub is_name: bool,
    /// A third button, and where it leads.
    pub other: Option<(Text, OnOther)>,
}

pub struct QuestionScreen {
    question: Question,
    on_agree: OnAgree,
    field: TextBox,
    /// Whether the next letter from the drawn keyboard is a capital.
    shift: bool,
    is_selecting: bool,
    menu: Menu<Choice>,
}

impl Question {
    /// For a short code in ASCII.
    pub fn new(title: Text) -> Self {
        Self {
            title,
            note: Text::EMPTY,
            agree: t!(ok),
            text: String::new(),
            complaint: None,
            most_letters: 48,
            allows: |letter| letter.is_ascii_graphic() || letter == ' ',
            is_name: false,
            other: None,
        }
    }

    /// `read` gives the answer for the screen below, or says what is wrong with the text.
    pub fn ask<T: 'static>(
        self,
        read: impl Fn(&str) -> Result<T, Text> + 'static,
    ) -> (QuestionScreen, Answer<T>) {
        let (answer, give) = Answer::pair();
        (self.then(move |text, _| read(text).map(&give).map(|()| Transition::Pop)), answer)
    }

    /// The answer is finite. A comma may be its decimal point.
    pub fn ask_for_a_number(self) -> (QuestionScreen, Answer<f64>) {
        self.ask(|text| {
            let number = text.trim().replace(',', ".").parse::<f64>().ok();
            number.filter(|number| number.is_finite()).ok_or(t!(question_not_a_number))
        })
    }

    /// For a question that leads on to another screen. `on_agree` acts on the text, or says what is wrong with it.
    pub fn then(
        mut self,
        on_agree: impl FnMut(&str, &mut Services) -> Result<Transition, Text> + 'static,
    ) -> QuestionScreen {
        QuestionScreen {
            field: TextBox::new(std::mem::take(&mut self.text)),
            shift: self.is_name,
            question: self,
            on_agree: Box::new(on_agree),
            is_selecting: false,
            menu: Menu::new(Choice::Field),
        }
    }
}

impl QuestionScreen {
    fn cased(&self, letter: char) -> char {
        if self.shift { letter.to_ascii_uppercase() } else { letter }
    }

    fn add(&mut self, letter: char) {
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        let Question { most_letters: most, allows, is_name, .. } = self.question;
        let kept = self.field.text().chars().count() - self.field.selected().chars().count();
        self.question.complaint = match (kept >= most, allows(letter), is_name) {
            (true, _, true) => Some(t!(question_name_too_long, most = most)),
            (true, _, false) => Some(t!(question_too_long, most = most)),
            (false, false, true) => Some(t!(question_name_bad_character)),
            (false, false, false) => Some(t!(question_bad_character)),
            (false, true, _) => {
                self.field.insert(letter.encode_utf8(&mut [0; 4]));
                self.shift = letter == ' ' && is_name;
                None
            }
        };
    }

    fn edit(&mut self, edit: Edit, window: &mut Window) {
        if let Some(copied) = self.field.edit(edit) {
            window.copy(copied);
        }
        if matches!(edit, Edit::Erase(_) | Edit::Cut) {
            self.question.complaint = None;
        }
    }

    /// Works the text box, or else gives the choice that the gesture makes.
    fn choose(&mut self, gesture: Gesture, window: &mut Window) -> Option<Choice> {
        let in_the_field = self.menu.focus == Choice::Field;
        match gesture {
            Gesture::Press(Action::Back) => return Some(Choice::Cancel),
            Gesture::Press(Action::Pause) => return Some(Choice::Agree),
            Gesture::Press(Action::Confirm) if in_the_field => return Some(Choice::Agree),
            Gesture::Press(Action::Extra) => return Some(Choice::Erase),
            Gesture::Press(Action::NextTab) if in_the_field => self.menu.focus = Choice::Agree,
            Gesture::Press(Action::NextTab) => self.menu.focus = Choice::Field,
            Gesture::Press(way @ (Action::Left | Action::Right))
            | Gesture::Repeat(way @ (Action::Left | Action::Right))
                if in_the_field =>
            {
                self.edit(
                    Edit::Move(if way == Action::Left { Motion::Back } else { Motion::Forward }),
                    window,
                );
            }
            // After real typing, Enter agrees, wherever the focus had been.
            Gesture::Type(letter) => {
                self.menu.focus = Choice::Field;
                self.add(letter);
            }
            Gesture::Edit(edit) => {
                self.menu.focus = Choice::Field;
                self.edit(edit, window);
            }
            Gesture::Point(at) if self.is_selecting => self.field.drag(at),
            _ => {
                self.is_selecting = false;
                if let Gesture::PointerDown(at) = gesture
                    && self.menu.under(at) == Some(Choice::Field)
                {
                    self.field.press(at, window.clock);
                    self.is_selecting = true;
                }
                let choice = self.menu.handle(gesture);
                // Enter mustn't press a key again that was only clicked.
                if let Gesture::PointerUp(_) = gesture {
                    self.menu.focus = Choice::Field;
                }
                return choice;
            }
        }
        None
    }

    fn keyboard(&self, on_pad: bool) -> Node<'_, Choice> {
        let key = |words: Text, choice, keys: f32| {
            button(words, choice).pad(4.0, 0.0).height(40.0).width(56.0 * keys - 8.0).grow()
        };
        let letter = |letter: char| key(Text::verbatim(self.cased(letter)), Choice::Letter(letter), 1.0);
        let erase = prompts::button(on_pad.then_some(Action::Extra), t!(question_erase), Choice::Erase);
        let last = row([
            key(t!(question_shift), Choice::Shift, 2.0),
            key(t!(question_space), Choice::Letter(' '), 4.0),
            letter(':'),
            letter('/'),
            erase.pad(4.0, 0.0).height(40.0).width(104.0).grow(),
        ]);
        column(ROWS.map(|letters| row(letters.chars().map(letter)).gap(8.0))).with([last.gap(8.0)]).gap(8.0)
    }
}

impl Screen for QuestionScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        match self.choose(gesture, &mut services.window) {
            None | Some(Choice::Field) => {}
            Some(Choice::Letter(letter)) => self.add(self.cased(letter)),
            Some(Choice::Shift) => self.shift = !self.shift,
            Some(Choice::Erase) => self.edit(Edit::Erase(Motion::Back), &mut services.window),
            Some(Choice::Other) => {
                return self.question.other.as_ref().map_or(Transition::Stay, |(_, leads)| leads(services));
            }
            Some(Choice::Cancel) => return Transition::Pop,
            Some(Choice::Agree) => match (self.on_agree)(self.field.text(), services) {
                Ok(transition) => return transition,
                Err(complaint) => self.question.complaint = Some(complaint),
            },
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, Services { controls, window, .. }: &Services, _: bool) {
        let (question, on_pad) = (&self.question, controls.on_pad);
        let aside = if question.is_name {
            t!(question_length, length = self.field.text().chars().count(), most = question.most_letters)
        } else {
            t!(question_paste_hint)
        };
        let (note, colour) =
            question.complaint.as_ref().map_or((&question.note, QUIET), |complaint| (complaint, CAUTION));
        let other = question.other.as_ref().map(|(words, _)| button(words, Choice::Other).min_width(160.0));
        let buttons = row(other).with([
            space(),
            prompts::button(Action::Back, t!(cancel), Choice::Cancel).min_width(160.0),
            prompts::primary(on_pad.then_some(Action::Pause), &question.agree, Choice::Agree)
                .min_width(160.0),
        ]);
        let dialog = panel([
            row([label(&question.title, TITLE).grow(), label(aside, CAPTION.right())])
                .gap(16.0)
                .pad(0.0, 4.0)
                .rigid(),
            self.field.node(Choice::Field, window.clock),
            paragraph(note, CAPTION.coloured(colour)).rigid(),
            self.keyboard(on_pad).scrolls(),
            buttons.gap(8.0).pad_sides(0.0, 20.0, 0.0, 0.0).rigid(),
        ]);
        self.menu.draw(canvas, modal(dialog.pad(32.0, 24.0).width(616.0)));
    }

    fn paste(&mut self, text: &str) {
        // Spaces matter among other words, but round a whole name or code they are only in the way.
        let is_all = self.field.selected() == self.field.text();
        let text = if is_all { text.trim() } else { text.trim_matches(char::is_control) };
        let mut first_complaint = None;
        for letter in text.chars().take(MOST_PASTED) {
            self.add(letter);
            first_complaint = first_complaint.or(self.question.complaint.take());
        }
        (self.question.complaint, self.menu.focus) = (first_complaint, Choice::Field);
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
