//! A level as one list of elements, and the changes that can be made to it.

use std::rc::Rc;

use glam::DVec2;
use sim::{
    FileError, Level,
    file::{ObjectKind, Place},
    geometry::{direction, nearest_on_segment},
    level::{Lesson, Planet, Point, Start},
};

use super::Element;

/// A start that is dragged within this many metres of a planet stands on it.
const PERCH: f64 = 14.0;

/// Why a change was refused.
#[derive(Clone, Debug, PartialEq)]
pub enum EditError {
    SecondMothership,
    /// It would make a file that can't be opened again.
    Unsound(Box<FileError>),
}

/// Copying one copies no element, which makes every step of undo cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub name: String,
    pub goal: String,
    /// The start is the first. Gates are flown in the order that they have here.
    pub elements: Vec<Rc<Element>>,
    lessons: Vec<Lesson>,
}

impl From<Level> for Draft {
    fn from(level: Level) -> Self {
        let Level {
            format: _,
            name,
            planets,
            start,
            goal,
            gates,
            coins,
            fuel,
            asteroids,
            drones,
            stars,
            black_holes,
            repulsors,
            winds,
            wormholes,
            mothership,
            lessons,
        } = level;
        let mut elements = vec![Element::Start(start)];
        elements.extend(planets.into_iter().map(Element::Planet).chain(gates.into_iter().map(Element::Gate)));
        elements.extend(coins.into_iter().map(Element::Coin).chain(fuel.into_iter().map(Element::Fuel)));
        elements.extend(
            asteroids.into_iter().map(Element::Asteroid).chain(drones.into_iter().map(Element::Drone)),
        );
        elements.extend(
            stars.into_iter().map(Element::Star).chain(black_holes.into_iter().map(Element::BlackHole)),
        );
        elements
            .extend(repulsors.into_iter().map(Element::Repulsor).chain(winds.into_iter().map(Element::Wind)));
        elements
            .extend(wormholes.into_iter().map(Element::Wormhole).chain(mothership.map(Element::Mothership)));
        Self { name, goal, elements: elements.into_iter().map(Rc::new).collect(), lessons }
    }
}

impl Draft {
    /// The name in a new level's file, whatever the player's language is.
    pub const UNNAMED: &str = "New level";

    /// What a new level starts as: a hop from one planet to another.
    pub fn blank() -> Self {
        let mut draft = Self::from(Level::empty(
            Self::UNNAMED.into(),
            Start { planet: Some("home".into()), at: None, angle: 0.0 },
        ));
        for (id, x) in [("home", 0.0), ("goal", 400.0)] {
            let planet = Planet {
                id: id.into(),
                at: Point(DVec2::X * x),
                radius: 28.0,
                gravity: 16.0,
                well: 90.0,
                beacon: false,
                orbit: None,
                look: None,
            };
            draft.elements.push(Rc::new(Element::Planet(planet)));
        }
        Self { goal: "goal".into(), ..draft }
    }

    pub fn level(&self) -> Level {
        let mut level = Level {
            goal: self.goal.clone(),
            lessons: self.lessons.clone(),
            ..Level::empty(self.name.clone(), self.start().clone())
        };
        for element in &self.elements {
            match Element::clone(element) {
                Element::Start(_) => {}
                Element::Planet(planet) => level.planets.push(planet),
                Element::Gate(gate) => level.gates.push(gate),
                Element::Coin(at) => level.coins.push(at),
                Element::Fuel(at) => level.fuel.push(at),
                Element::Asteroid(rock) => level.asteroids.push(rock),
                Element::Drone(drone) => level.drones.push(drone),
                Element::Star(star) => level.stars.push(star),
                Element::BlackHole(hole) => level.black_holes.push(hole),
                Element::Repulsor(repulsor) => level.repulsors.push(repulsor),
                Element::Wind(wind) => level.winds.push(wind),
                Element::Wormhole(hole) => level.wormholes.push(hole),
                Element::Mothership(ship) => level.mothership = Some(ship),
            }
        }
        level
    }

    fn start(&self) -> &Start {
        let Element::Start(start) = &*self.elements[0] else {
            unreachable!("the start is never moved in the list or removed")
        };
        start
    }

    fn planets(&self) -> impl Iterator<Item = &Planet> {
        self.elements
            .iter()
            .filter_map(|element| if let Element::Planet(planet) = &**element { Some(planet) } else { None })
    }

    pub fn place(&self, index: usize) -> DVec2 {
        let standing = || {
            let home = self.planets().find(|planet| Some(&planet.id) == self.start().planet.as_ref())?;
            Some(home.at.0 + direction(self.start().angle) * (home.radius + 3.0))
        };
        self.elements[index].places().first().copied().or_else(standing).unwrap_or_default()
    }

    /// The smallest element at a point, or within `slack` of it.
    pub fn element_at(&self, at: DVec2, slack: f64) -> Option<usize> {
        let is_hit = |&index: &usize| {
            let (element, place) = (&self.elements[index], self.place(index));
            let distance = match &**element {
                Element::Wind(wind) => nearest_on_segment(wind.from.0, wind.to.0, at).distance(at),
                Element::Wormhole(hole) => place.distance(at).min(hole.to.0.distance(at)),
                _ => place.distance(at),
            };
            distance <= element.reach().max(slack)
        };
        let size = |index: usize| self.elements[index].reach() + 0.01 * self.place(index).distance(at);
        (0..self.elements.len()).rev().filter(is_hit).min_by(|&a, &b| size(a).total_cmp(&size(b)))
    }

    /// The element that a problem is about, and the point to mark.
    pub fn site_of(&self, problem: &FileError) -> Option<(usize, DVec2)> {
        let (kind, rank, is_exit) = match &problem.place {
            Place::Object { object, field } => (object.kind, object.index, field.as_deref() == Some("to")),
            // The goal is at fault only for being where the race starts.
            Place::Field("goal") => (ObjectKind::Start, 0, false),
            _ => return None,
        };
        let index =
            (0..self.elements.len()).filter(|&index| self.elements[index].kind() == kind).nth(rank)?;
        Some((
            index,
            self.elements[index].places().get(usize::from(is_exit)).copied().unwrap_or(self.place(index)),
        ))
    }

    pub fn change(&mut self, index: usize, change: impl FnOnce(&mut Element)) {
        let element = Rc::make_mut(&mut self.elements[index]);
        change(element);
        element.keep_to_the_speed_limit();
    }

    /// Gives its index. A planet gets a name of its own.
    pub fn add(&mut self, mut element: Element) -> Result<usize, EditError> {
        match &mut element {
            Element::Mothership(_)
                if self.elements.iter().any(|other| other.kind() == ObjectKind::Mothership) =>
            {
                return Err(EditError::SecondMothership);
            }
            Element::Planet(planet) => {
                let taken: std::collections::HashSet<_> = self.planets().map(|planet| &planet.id).collect();
                planet.id = (1..)
                    .map(|number| format!("planet-{number}"))
                    .find(|id| !taken.contains(id))
                    .unwrap_or_default();
            }
            _ => {}
        }
        self.elements.push(Rc::new(element));
        Ok(self.elements.len() - 1)
    }

    /// Adds a piece from the palette. A moon goes round the planet that it is put beside.
    pub fn stamp(&mut self, mut element: Element) -> Result<usize, EditError> {
        if let Element::Planet(Planet { at, orbit: Some(orbit), .. }) = &mut element {
            let near = self.planets().filter(|host| {
                host.orbit.is_none() && (host.radius..1.5 * host.well).contains(&host.at.0.distance(at.0))
            });
            orbit.around = near
                .min_by(|a, b| a.at.0.distance(at.0).total_cmp(&b.at.0.distance(at.0)))
                .map_or(orbit.around, |host| host.at);
        }
        element.keep_to_the_speed_limit();
        self.add(element)
    }

    /// Copies all that can be copied, and gives the copies.
    pub fn duplicate(&mut self, chosen: &[usize], shift: DVec2) -> Vec<usize> {
        let copies: Vec<_> = chosen
            .iter()
            .filter(|&&index| index > 0)
            .filter_map(|&index| self.add(Element::clone(&self.elements[index])).ok())
            .collect();
        self.shift(&copies, shift);
        copies
    }

    /// The start and the goal stay, and this says whether either was chosen. The start floats if its planet goes.
    pub fn remove(&mut self, chosen: &[usize]) -> bool {
        let is_needed = |index: usize| {
            index == 0 || matches!(&*self.elements[index], Element::Planet(planet) if planet.id == self.goal)
        };
        let (start, spared) = (self.place(0), chosen.iter().any(|&index| is_needed(index)));
        let mut kept = Vec::from_iter(
            (0..self.elements.len()).map(|index| is_needed(index) || !chosen.contains(&index)),
        )
        .into_iter();
        self.elements.retain(|_| kept.next().unwrap_or(true));
        if self.start().planet.as_ref().is_some_and(|home| self.planets().all(|planet| planet.id != *home)) {
            self.elements[0] = Rc::new(Element::Start(Start {
                planet: None,
                at: Some(Point(start.round())),
                angle: self.start().angle,
            }));
        }
        spared
    }

    /// A start on a planet goes with its planet, unless it alone is moved.
    pub fn shift(&mut self, chosen: &[usize], shift: DVec2) {
        if chosen == [0] {
            return self.move_start(self.place(0) + shift);
        }
        let moved = |point: &mut Point| point.0 = ((point.0 + shift) * 1000.0).round() / 1000.0 + 0.0;
        chosen
            .iter()
            .for_each(|&index| self.change(index, |element| element.points().into_iter().for_each(moved)));
    }

    fn move_start(&mut self, to: DVec2) {
        let start = match self.planets().find(|planet| planet.at.0.distance(to) < planet.radius + PERCH) {
            Some(planet) => Start {
                planet: Some(planet.id.clone()),
                at: None,
                angle: (to - planet.at.0).to_angle().to_degrees().round() + 0.0,
            },
            None => Start { planet: None, at: Some(Point(to.round() + 0.0)), angle: self.start().angle },
        };
        self.elements[0] = Rc::new(Element::Start(start));
    }

    pub fn rename_planet(&mut self, index: usize, id: &str) {
        let Element::Planet(planet) = Rc::make_mut(&mut self.elements[index]) else { return };
        let old = std::mem::replace(&mut planet.id, id.into());
        if self.goal == old {
            self.goal = id.into();
        }
        if self.start().planet == Some(old) {
            self.elements[0] =
                Rc::new(Element::Start(Start { planet: Some(id.into()), ..self.start().clone() }));
        }
    }

    /// The indices of the gates, in order.
    pub fn gates(&self) -> Vec<usize> {
        (0..self.elements.len()).filter(|&index| matches!(*self.elements[index], Element::Gate(_))).collect()
    }
}
