//! An element's values, to read, step and set one at a time.

use glam::DVec2;
use sim::level::Look;

use super::{Draft, Element, Motion, Quantity};

const LOOKS: [Option<Look>; 7] = [
    None,
    Some(Look::Rock),
    Some(Look::Ocean),
    Some(Look::Gas),
    Some(Look::Ice),
    Some(Look::Lava),
    Some(Look::Desert),
];
const MOST_WEAK_POINTS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    /// A planet's id.
    Name,
    /// A gate's place among the gates.
    Order,
    /// 0 for x and 1 for y.
    Place(usize),
    Number(Quantity),
    WeakPoints,
    Motion,
    Look,
    Beacon,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value<'a> {
    Name(&'a str),
    Number(f64),
    Count(usize),
    Motion(Motion),
    Look(Option<Look>),
    Switch(bool),
}

impl Draft {
    /// All that an element has.
    pub fn fields(&self, index: usize) -> Vec<(Field, Value<'_>)> {
        let mut element = Element::clone(&self.elements[index]);
        let numbers = element.numbers().into_iter().map(|(quantity, _)| Field::Number(quantity));
        [Field::Name, Field::Order, Field::Place(0), Field::Place(1)]
            .into_iter()
            .chain(numbers)
            .chain([Field::WeakPoints, Field::Motion, Field::Look, Field::Beacon, Field::Goal])
            .filter_map(|field| Some((field, self.value(index, field)?)))
            .collect()
    }

    /// `None` if the element has no such field.
    pub fn value(&self, index: usize, field: Field) -> Option<Value<'_>> {
        Some(match (field, &*self.elements[index]) {
            (Field::Name, Element::Planet(planet)) => Value::Name(&planet.id),
            (Field::Order, Element::Gate(_)) => Value::Count(1 + self.gates().binary_search(&index).ok()?),
            (Field::Place(axis), element) => Value::Number(element.places().first()?[axis]),
            (Field::Number(quantity), element) => Value::Number(element.get(quantity)?),
            (Field::WeakPoints, Element::Mothership(ship)) => Value::Count(ship.weak_points.len()),
            (Field::Motion, element) => Value::Motion(element.motion()?),
            (Field::Look, Element::Planet(planet)) => Value::Look(planet.look),
            (Field::Beacon, Element::Planet(planet)) => Value::Switch(planet.beacon),
            (Field::Goal, Element::Planet(planet)) => Value::Switch(planet.id == self.goal),
            _ => return None,
        })
    }

    /// For a field whose value is a [`Value::Number`].
    pub fn set(&mut self, index: usize, field: Field, number: f64) {
        match field {
            Field::Place(axis) => {
                self.shift(&[index], DVec2::AXES[axis] * (number - self.place(index)[axis]))
            }
            Field::Number(quantity) => self.change(index, |element| element.set(quantity, number)),
            _ => {}
        }
    }

    /// One step more, or less if `way` is -1. A place steps by `pitch`, and a field of a few choices goes on to
    /// the next. Gives the element's index, which changes with a gate's order.
    pub fn nudge(&mut self, index: usize, field: Field, way: i8, pitch: f64) -> usize {
        match (field, self.value(index, field)) {
            (_, Some(Value::Number(number))) => {
                let step = if let Field::Number(quantity) = field { quantity.step() } else { pitch };
                self.set(index, field, number + step * f64::from(way));
            }
            (Field::Order, Some(Value::Count(order))) => {
                let rank = (order - 1).checked_add_signed(way.into());
                let other = rank.and_then(|rank| self.gates().get(rank).copied()).unwrap_or(index);
                self.elements.swap(index, other);
                return other;
            }
            (Field::Goal, _) => {
                if let Element::Planet(planet) = &*self.elements[index] {
                    self.goal = planet.id.clone();
                }
            }
            _ => self.change(index, |element| step(element, field, way)),
        }
        index
    }
}

fn step(element: &mut Element, field: Field, way: i8) {
    match (field, element) {
        (Field::Look, Element::Planet(planet)) => {
            let now = LOOKS.iter().position(|&look| look == planet.look).unwrap_or(0);
            planet.look = LOOKS[(now + 1) % LOOKS.len()];
        }
        (Field::Beacon, Element::Planet(planet)) => planet.beacon ^= true,
        (Field::WeakPoints, Element::Mothership(ship)) => {
            let count = ship.weak_points.len().saturating_add_signed(way.into()).clamp(1, MOST_WEAK_POINTS);
            ship.weak_points = (0..count).map(|point| (360 * point / count) as f64).collect();
        }
        (Field::Motion, element) => element.change_motion(),
        _ => {}
    }
}
