//! A message over the screen below: information, an error, or a question.

use glam::{Vec2, vec2};
use progress::profile::Saving;
use ui::paint::Colour;

use crate::{
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{Backing, Screen, Transition},
    services::Services,
    widgets::{
        Control, Focus,
        theme::{ACCENT, BODY, CAUTION, DANGER, SPACE, TITLE},
        widgets,
    },
};

const LINE: f32 = 24.0;
const MAX_LINES: usize = 14;
const MAX_PROBLEMS: usize = 3;

type Deed = Box<dyn FnOnce(&mut Services) -> Transition>;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Agree,
    Cancel,
}

pub struct Dialog {
    /// The sign beside the title, and its colour.
    sign: (&'static str, Colour),
    title: String,
    paragraphs: Vec<String>,
    agree: &'static str,
    decline: &'static str,
    /// What agreeing does, if this is a question.
    deed: Option<Deed>,
    /// It closes by itself once this is so.
    is_moot: fn(&Services) -> bool,
    focus: Focus<Choice>,
}

impl Dialog {
    pub fn info(title: &str, text: String) -> Self {
        Self {
            sign: ("i", ACCENT),
            title: title.into(),
            paragraphs: vec![text],
            agree: "OK",
            decline: "Cancel",
            deed: None,
            is_moot: |_| false,
            focus: Focus::new(Choice::Agree),
        }
    }

    pub fn error(title: &str, text: String) -> Self {
        Self { sign: ("!", DANGER), ..Self::info(title, text) }
    }

    /// For news with something on offer, where there is nothing to cancel.
    pub fn closing(self) -> Self {
        Self { sign: ("i", ACCENT), decline: "Close", ..self }
    }

    /// Starts on Cancel, so that a stray press agrees to nothing.
    pub fn cautious(self) -> Self {
        Self { focus: Focus::new(Choice::Cancel), ..self }
    }

    pub fn confirm(
        title: &str,
        text: String,
        agree: &'static str,
        deed: impl FnOnce(&mut Services) + 'static,
    ) -> Self {
        Self::leading(title, text, agree, |services| {
            deed(services);
            Transition::Pop
        })
    }

    /// A question whose yes leads to another screen. Its transition has to close this one.
    pub fn leading(
        title: &str,
        text: String,
        agree: &'static str,
        deed: impl FnOnce(&mut Services) -> Transition + 'static,
    ) -> Self {
        Self { sign: ("?", CAUTION), agree, deed: Some(Box::new(deed)), ..Self::info(title, text) }
    }

    /// Quits, but asks first if that would lose something.
    pub fn quit(services: &Services) -> Transition {
        let is_moot = |services: &Services| services.storage.writer.saving() != Saving::Failing;
        if is_moot(services) {
            return Transition::Quit;
        }
        let text = "The disk hasn't taken your latest progress. If it is full, free some space. The game keeps trying, \
            and this question goes away once all is saved.";
        let question = Self::leading("Quit without saving?", text.into(), "Quit", |_| Transition::Quit);
        Transition::push(Self { is_moot, ..question.cautious() })
    }

    /// One error for all that has gone wrong, if anything has.
    pub fn of_problems(mut problems: Vec<String>) -> Option<Self> {
        // A terminal keeps each whole, however many there are.
        problems.iter().for_each(|problem| eprintln!("{problem}"));
        let more = problems.len().saturating_sub(MAX_PROBLEMS);
        problems.truncate(MAX_PROBLEMS);
        problems.extend((more > 0).then(|| format!("There are {more} more like these.")));
        (!problems.is_empty())
            .then(|| Self { paragraphs: problems, ..Self::error("A problem with your saves", String::new()) })
    }

    /// The buttons stay put, and the panel grows upwards from them to fit its text.
    fn controls(&self, view: Rect) -> Vec<Control<Choice>> {
        let drop = if self.paragraphs.iter().map(String::len).sum::<usize>() > 300 { 170.0 } else { 56.0 };
        let button =
            |x: f32, choice| Control { rect: Rect::new(x, drop, 144.0, 48.0).moved(view.centre()), choice };
        [Some(button(144.0, Choice::Agree)), self.deed.is_some().then(|| button(-8.0, Choice::Cancel))]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl Screen for Dialog {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Cancel),
            _ => self.focus.handle(gesture, &self.controls(services.window.view)),
        };
        if let Some(deed) = self.deed.take_if(|_| choice == Some(Choice::Agree)) {
            return deed(services);
        }
        choice.map_or(Transition::Stay, |_| Transition::Pop)
    }

    fn update(&mut self, _: std::time::Duration, services: &mut Services) -> Transition {
        if (self.is_moot)(services) { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let controls = self.controls(services.window.view);
        let mut lines: Vec<_> =
            self.paragraphs.iter().flat_map(|text| canvas.wrap(text, BODY, 576.0)).collect();
        lines.truncate(MAX_LINES);
        let corner = controls[0].rect.max + vec2(32.0, 24.0);
        let panel = Rect { min: corner - vec2(640.0, 176.0 + LINE * lines.len() as f32), max: corner };

        widgets::dim(canvas);
        widgets::panel(canvas, panel);
        let sign = panel.min + vec2(48.0, 44.0);
        canvas.disc(sign, 16.0, self.sign.1);
        canvas.text(self.sign.0, sign, TITLE.sized(20.0).coloured(SPACE).centred());
        canvas.text(&self.title, sign + Vec2::X * 28.0, TITLE);
        for (row, line) in lines.into_iter().enumerate() {
            canvas.text(line, panel.min + vec2(32.0, 92.0 + LINE * row as f32), BODY);
        }
        for Control { rect, choice } in controls {
            match choice {
                Choice::Agree => widgets::primary(canvas, rect, self.agree, None, self.focus.state(choice)),
                Choice::Cancel => {
                    widgets::button(canvas, rect, self.decline, Some(Action::Back), self.focus.state(choice))
                }
            }
        }
    }

    fn backing(&self) -> Backing {
        Backing::Frozen
    }

    fn may_be_interrupted(&self) -> bool {
        false
    }
}
