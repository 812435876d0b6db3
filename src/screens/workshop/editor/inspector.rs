//! The values of the chosen element, to read, step and type.

use glam::DVec2;
use protocol::Name;
use sim::level::Look;
use ui::Text;

use super::{EditorScreen, GRID};
use crate::{
    editor::{Draft, Element, Quantity},
    screens::dialogs::{Answer, Question, QuestionScreen},
    services::Services,
    wording,
};

const LOOKS: [Option<Look>; 7] = [
    None,
    Some(Look::Rock),
    Some(Look::Ocean),
    Some(Look::Gas),
    Some(Look::Ice),
    Some(Look::Lava),
    Some(Look::Desert),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Field {
    LevelName,
    Name,
    /// 0 for x and 1 for y.
    Place(usize),
    Number(Quantity),
    Motion,
    Look,
    Beacon,
    Goal,
    Order,
    WeakPoints,
}

/// What a question that is open will give.
pub(super) enum Typing {
    Name(Field, Answer<Name>),
    Number(Field, Answer<f64>),
}

impl Field {
    pub fn ask(self, text: String) -> (QuestionScreen, Typing) {
        let question = Question { text, ..Question::new(Text::verbatim(self.title())) };
        if matches!(self, Self::LevelName | Self::Name) {
            let read =
                |text: &str| text.parse::<Name>().map_err(|error| wording::error(&anyhow::anyhow!(error)));
            let (screen, answer) = Question { allows: Name::allows, ..question }.ask(read);
            (screen, Typing::Name(self, answer))
        } else {
            let (screen, answer) =
                Question { note: Text::verbatim(self.unit()), ..question }.ask_for_a_number();
            (screen, Typing::Number(self, answer))
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::LevelName => "Level name",
            Self::Name => "Name",
            Self::Place(axis) => ["X", "Y"][axis],
            Self::Number(quantity) => {
                ["Radius", "Gravity", "Well", "Width", "Strength", "Period", "Phase", "Angle"]
                    [quantity as usize]
            }
            Self::Motion => "Motion",
            Self::Look => "Look",
            Self::Beacon => "Beacon",
            Self::Goal => "Goal",
            Self::Order => "Order",
            Self::WeakPoints => "Points",
        }
    }

    pub fn unit(self) -> &'static str {
        match self {
            Self::Number(Quantity::Gravity | Quantity::Strength) => "In m/s², from 0 to 1,000.",
            Self::Number(Quantity::Well) => {
                "Metres from the centre to where its pull ends. At least the radius."
            }
            Self::Number(Quantity::Period) => {
                "Seconds to go round; negative is clockwise. Nothing may pass 60 m/s."
            }
            Self::Number(Quantity::Phase) => "How much of its patrol has gone by at the start, from 0 to 1.",
            Self::Number(Quantity::Angle) => "Degrees anticlockwise from the right.",
            Self::Number(_) => "In metres, from 0.5.",
            _ => "In metres.",
        }
    }

    pub fn is_typed(self) -> bool {
        matches!(self, Self::LevelName | Self::Name | Self::Place(_) | Self::Number(_))
    }

    /// Whether it has a less and a more.
    pub fn is_stepped(self) -> bool {
        matches!(self, Self::Place(_) | Self::Number(_) | Self::Order | Self::WeakPoints)
    }
}

fn set(draft: &mut Draft, index: usize, field: Field, value: f64) {
    match field {
        Field::Place(axis) => draft.shift(&[index], DVec2::AXES[axis] * (value - draft.place(index)[axis])),
        Field::Number(quantity) => draft.change(index, |element| element.set(quantity, value)),
        _ => {}
    }
}

impl EditorScreen {
    fn single(&self) -> Option<(usize, &Element)> {
        let &[index] = &self.document.chosen[..] else { return None };
        Some((index, &self.document.draft().elements[index]))
    }

    /// Those that the one chosen element has.
    pub(super) fn fields(&self) -> Vec<Field> {
        let numbers = self.single().into_iter().flat_map(|(_, element)| {
            element
                .clone()
                .numbers()
                .into_iter()
                .map(|(quantity, _)| Field::Number(quantity))
                .collect::<Vec<_>>()
        });
        let fields = [Field::Name, Field::Order, Field::Place(0), Field::Place(1)].into_iter().chain(numbers);
        fields
            .chain([Field::WeakPoints, Field::Motion, Field::Look, Field::Beacon, Field::Goal])
            .filter(|&field| self.value(field).is_some())
            .collect()
    }

    /// `None` if the chosen element has no such field.
    pub(super) fn value(&self, field: Field) -> Option<String> {
        let draft = self.document.draft();
        if field == Field::LevelName {
            return Some(draft.name.clone());
        }
        let ((index, element), yes) = (self.single()?, |yes: bool| if yes { "Yes" } else { "No" }.into());
        Some(match (field, element) {
            (Field::Name, Element::Planet(planet)) => planet.id.clone(),
            (Field::Place(axis), _) => element.places().first()?[axis].to_string(),
            (Field::Number(quantity), _) => element.get(quantity)?.to_string(),
            (Field::Motion, _) => element.motion()?.into(),
            (Field::Look, Element::Planet(planet)) => {
                planet.look.map_or("Any".into(), |look| format!("{look:?}"))
            }
            (Field::Beacon, Element::Planet(planet)) => yes(planet.beacon),
            (Field::Goal, Element::Planet(planet)) => yes(planet.id == draft.goal),
            (Field::Order, _) => (1 + draft.gates().iter().position(|&gate| gate == index)?).to_string(),
            (Field::WeakPoints, Element::Mothership(ship)) => ship.weak_points.len().to_string(),
            _ => return None,
        })
    }

    /// One step more, or less if `way` is -1. A field of a few choices goes on to the next.
    pub(super) fn nudge(&mut self, field: Field, way: i8, services: &Services) {
        let Some((index, element)) = self.single().map(|(index, element)| (index, element.clone())) else {
            return;
        };
        let pitch = if self.snaps { GRID } else { 1.0 };
        let moved = self.edit(services, |draft| {
            match (field, element) {
                (Field::Place(axis), _) => {
                    set(draft, index, field, draft.place(index)[axis] + pitch * f64::from(way))
                }
                (Field::Number(quantity), element) => set(
                    draft,
                    index,
                    field,
                    element.get(quantity).unwrap_or_default() + quantity.step() * f64::from(way),
                ),
                (Field::Goal, Element::Planet(planet)) => draft.goal = planet.id,
                (Field::Order, _) => {
                    let gates = draft.gates();
                    let other = gates
                        .iter()
                        .position(|&gate| gate == index)
                        .and_then(|rank| gates.get(rank.checked_add_signed(way.into())?));
                    let other = other.copied().unwrap_or(index);
                    draft.elements.swap(index, other);
                    return Ok(other);
                }
                _ => draft.change(index, |element| match (field, element) {
                    (Field::Look, Element::Planet(planet)) => {
                        planet.look =
                            LOOKS[(1 + LOOKS.iter().position(|&look| look == planet.look).unwrap_or(0))
                                % LOOKS.len()]
                    }
                    (Field::Beacon, Element::Planet(planet)) => planet.beacon ^= true,
                    (Field::WeakPoints, Element::Mothership(ship)) => {
                        let count = ship.weak_points.len().saturating_add_signed(way.into()).clamp(1, 12);
                        ship.weak_points = (0..count).map(|point| (360 * point / count) as f64).collect();
                    }
                    (_, element) => element.change_motion(),
                }),
            }
            Ok(index)
        });
        self.document.chosen = vec![moved.unwrap_or(index)];
    }

    pub(super) fn enter(&mut self, typing: Typing, services: &Services) {
        let index = self.single().map(|(index, _)| index);
        self.edit(services, |draft| {
            match (typing, index) {
                (Typing::Name(Field::LevelName, name), _) => {
                    if let Some(name) = name.take() {
                        draft.name = name.to_string()
                    }
                }
                (Typing::Name(_, name), Some(index)) => {
                    if let Some(name) = name.take() {
                        draft.rename_planet(index, &name.to_string())
                    }
                }
                (Typing::Number(field, number), Some(index)) => {
                    if let Some(number) = number.take() {
                        set(draft, index, field, number)
                    }
                }
                (_, None) => {}
            }
            Ok(())
        });
    }
}
