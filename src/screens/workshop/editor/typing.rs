//! Asking for a name or a number, and putting the answer into the level.

use protocol::Name;
use ui::Text;

use super::words;
use crate::{
    editor::{Draft, Field, Value},
    screens::dialogs::{Answer, Question, QuestionScreen},
    wording,
};

/// A question that has been asked, with the index of the element that it is about.
pub(super) enum Typing {
    LevelName(Answer<Name>),
    PlanetName(usize, Answer<Name>),
    Number(usize, Field, Answer<f64>),
}

impl Typing {
    pub fn level_name(draft: &Draft) -> (QuestionScreen, Self) {
        let (screen, answer) = ask_for_a_name(t!(editor_level_name), &draft.name);
        (screen, Self::LevelName(answer))
    }

    /// `None` if the field isn't one that is typed.
    pub fn field(draft: &Draft, index: usize, field: Field) -> Option<(QuestionScreen, Self)> {
        match draft.value(index, field)? {
            Value::Name(name) => {
                let (screen, answer) = ask_for_a_name(words::field(field), name);
                Some((screen, Self::PlanetName(index, answer)))
            }
            Value::Number(number) => {
                let (text, note) = (number.to_string(), words::unit(field));
                let (screen, answer) =
                    Question { text, note, ..Question::new(words::field(field)) }.ask_for_a_number();
                Some((screen, Self::Number(index, field, answer)))
            }
            _ => None,
        }
    }

    /// It changes nothing if the question was cancelled.
    pub fn enter(self, draft: &mut Draft) {
        match self {
            Self::LevelName(answer) => {
                if let Some(name) = answer.take() {
                    draft.name = name.to_string();
                }
            }
            Self::PlanetName(index, answer) => {
                if let Some(name) = answer.take() {
                    draft.rename_planet(index, &name.to_string());
                }
            }
            Self::Number(index, field, answer) => {
                if let Some(number) = answer.take() {
                    draft.set(index, field, number);
                }
            }
        }
    }
}

fn ask_for_a_name(title: Text, name: &str) -> (QuestionScreen, Answer<Name>) {
    Question { text: name.into(), allows: Name::allows, ..Question::new(title) }
        .ask(|text| text.parse::<Name>().map_err(wording::name_error))
}
