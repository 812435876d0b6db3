//! A message over the screen below: information, an error, or a question.

use std::time::Duration;

use progress::{Storage, save::Saving};
use ui::{
    Menu, Text,
    layout::{column, paragraph, row},
    paint::{Canvas, Colour},
    theme::{ACCENT, BODY, CAUTION, DANGER, SPACE, TITLE},
    widgets::{icon, modal, panel, primary},
};

use super::Answer;
use crate::{
    controls::{Action, Gesture},
    screens::{Backing, Screen, Transition},
    services::Services,
    widgets::prompts,
};

const MAX_PROBLEMS: usize = 3;

type OnAgree = Box<dyn FnOnce(&mut Services) -> Transition>;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Agree,
    Cancel,
}

pub struct Dialog {
    /// The sign beside the title, and its colour.
    sign: (Text, Colour),
    title: Text,
    paragraphs: Vec<Text>,
    agree: Text,
    decline: Text,
    /// `None` unless this is a question.
    on_agree: Option<OnAgree>,
    closes_once_saved: bool,
    menu: Menu<Choice>,
}

impl Dialog {
    pub fn info(title: impl Into<Text>, text: impl Into<Text>) -> Self {
        Self {
            sign: (t!(dialog_information_sign), ACCENT),
            title: title.into(),
            paragraphs: vec![text.into()],
            agree: t!(ok),
            decline: t!(cancel),
            on_agree: None,
            closes_once_saved: false,
            menu: Menu::new(Choice::Agree),
        }
    }

    pub fn error(title: impl Into<Text>, text: impl Into<Text>) -> Self {
        Self { sign: (Text::verbatim('!'), DANGER), ..Self::info(title, text) }
    }

    /// For news with something on offer, where there is nothing to cancel.
    pub fn closing(self) -> Self {
        Self { sign: (t!(dialog_information_sign), ACCENT), decline: t!(close), ..self }
    }

    /// Starts on Cancel, so that a stray press agrees to nothing.
    pub fn cautious(self) -> Self {
        Self { menu: Menu::new(Choice::Cancel), ..self }
    }

    /// A question whose yes goes back to the screen that asked, as `value`.
    pub fn ask<T: 'static>(
        title: impl Into<Text>,
        text: impl Into<Text>,
        agree: impl Into<Text>,
        value: T,
    ) -> (Self, Answer<T>) {
        let (answer, give) = Answer::pair();
        (Self::confirm(title, text, agree, move |_| give(value)), answer)
    }

    /// A question whose yes changes only the services.
    pub fn confirm(
        title: impl Into<Text>,
        text: impl Into<Text>,
        agree: impl Into<Text>,
        on_agree: impl FnOnce(&mut Services) + 'static,
    ) -> Self {
        Self::leading(title, text, agree, |services| {
            on_agree(services);
            Transition::Pop
        })
    }

    /// A question whose yes leads to another screen. Its transition has to close this one.
    pub fn leading(
        title: impl Into<Text>,
        text: impl Into<Text>,
        agree: impl Into<Text>,
        on_agree: impl FnOnce(&mut Services) -> Transition + 'static,
    ) -> Self {
        let on_agree: Option<OnAgree> = Some(Box::new(on_agree));
        Self {
            sign: (Text::verbatim('?'), CAUTION),
            agree: agree.into(),
            on_agree,
            ..Self::info(title, text)
        }
    }

    /// Quits, but asks first if that would lose something.
    pub fn quit(services: &Services) -> Transition {
        if !is_failing(&services.storage) {
            return Transition::Quit;
        }
        let question =
            Self::leading(t!(quit_unsaved_title), t!(quit_unsaved_text), t!(quit_unsaved_agree), |_| {
                Transition::Quit
            });
        Transition::push(Self { closes_once_saved: true, ..question.cautious() })
    }

    /// One error for all that has gone wrong, if anything has.
    pub fn of_problems(mut problems: Vec<Text>) -> Option<Self> {
        let more = problems.len().saturating_sub(MAX_PROBLEMS);
        problems.truncate(MAX_PROBLEMS);
        problems.extend((more > 0).then(|| t!(problems_more, count = more)));
        (!problems.is_empty())
            .then(|| Self { paragraphs: problems, ..Self::error(t!(problems_title), Text::EMPTY) })
    }
}

fn is_failing(storage: &Storage) -> bool {
    storage.writer.saving() == Saving::Failing
}

impl Screen for Dialog {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Cancel),
            _ => self.menu.handle(gesture),
        };
        if let Some(on_agree) = self.on_agree.take_if(|_| choice == Some(Choice::Agree)) {
            return on_agree(services);
        }
        choice.map_or(Transition::Stay, |_| Transition::Pop)
    }

    fn update(&mut self, _: Duration, Services { storage, .. }: &mut Services) -> Transition {
        if self.closes_once_saved && !is_failing(storage) { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Services, _: bool) {
        let (mark, colour) = &self.sign;
        let sign = icon(32.0, move |canvas, centre| {
            canvas.disc(centre, 16.0, *colour);
            canvas.text(mark, centre, TITLE.sized(20.0).coloured(SPACE).centred());
        });
        let buttons = row([
            prompts::button(Action::Back, &self.decline, Choice::Cancel)
                .min_width(144.0)
                .when(self.on_agree.is_some()),
            primary(&self.agree, Choice::Agree).min_width(144.0),
        ]);
        let dialog = panel([
            row([sign, paragraph(&self.title, TITLE)]).gap(12.0).rigid(),
            column(self.paragraphs.iter().map(|text| paragraph(text, BODY))).gap(8.0).scrolls(),
            buttons.gap(8.0).along(1.0).rigid(),
        ]);
        self.menu.draw(canvas, modal(dialog.pad(32.0, 24.0).gap(18.0).width(640.0)));
    }

    fn backing(&self) -> Backing {
        Backing::Frozen
    }

    fn may_be_interrupted(&self) -> bool {
        false
    }
}
