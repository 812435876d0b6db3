//! Which of its sector's planets and landmarks a level gets.
//!
//! The campaign's are dealt out in turn, so that nothing comes round again sooner than it must. Any
//! other level's follow from its name, so that they stay put while it is edited.

use std::{collections::HashMap, sync::LazyLock};

use sim::{Course, Level, level::Look};

use super::{Artwork, Sector};
use crate::content;

/// A planet of a level outside the campaign differs from the others in its run of this many.
const RUN: usize = 16;

/// What a level of the campaign was dealt.
struct Hand {
    level: String,
    /// One for each planet.
    variants: Vec<u8>,
}

/// By sector, and then in the order of its levels.
static DEALT: LazyLock<Vec<Vec<Hand>>> = LazyLock::new(|| {
    let campaign = content::campaign();
    let read = |id: &String| {
        let file = campaign.shipped.levels.get_file(format!("{id}.json"))?;
        Level::parse(file.contents()).ok()
    };
    let levels = campaign.sectors.iter().map(|sector| sector.levels.iter().filter_map(read).collect());
    levels.enumerate().map(|(sector, levels)| deal(sector, levels)).collect()
});

#[derive(Clone, Copy)]
pub struct Cast<'a> {
    course: &'a Course,
    sector: usize,
    /// The level's place in its sector, or a number made from its name.
    pub turn: usize,
    dealt: &'static [u8],
}

impl<'a> Cast<'a> {
    pub fn of(course: &'a Course, sector: usize) -> Self {
        let (name, levels) = (&course.level.name, DEALT.get(sector).map_or(&[][..], Vec::as_slice));
        let (turn, dealt) = match levels.iter().position(|hand| hand.level == *name) {
            Some(turn) => (turn, &levels[turn].variants[..]),
            None => (name.bytes().fold(0, |turn, byte| (turn * 31 + usize::from(byte)) % 9973), &[][..]),
        };
        // A copy of a campaign level is a level of its own once it gains or loses a planet.
        let dealt = if dealt.len() == course.level.planets.len() { dealt } else { &[] };
        Self { course, sector, turn, dealt }
    }

    pub fn planet(self, index: usize) -> Artwork {
        let look = self.look(index);
        let variants = Sector::variants(self.sector, look);
        let variant = self.dealt.get(index).copied().filter(|variant| variants.contains(variant));
        let variant = variant.unwrap_or_else(|| {
            let earlier = (index - index % RUN..index).filter(|&other| self.look(other) == look).count();
            variants.start + ((self.turn + index / RUN + earlier) % variants.len()) as u8
        });
        Artwork::Planet { look, variant }
    }

    /// Its far landmark and its nearer one, as indices into its sector's.
    pub fn landmarks(self) -> [usize; 2] {
        let count = Sector::at(self.sector).landmarks.len();
        // Each time round the list, the pairs are new ones.
        [self.turn % count, (self.turn + 1 + (self.turn / count + 1) % (count - 1)) % count]
    }

    fn look(self, index: usize) -> Look {
        let planet = &self.course.level.planets[index];
        planet.look.unwrap_or(match planet.gravity > self.course.rules.thrust {
            true => Look::Gas,
            false => [Look::Ocean, Look::Rock, Look::Desert, Look::Ice][index % 4],
        })
    }
}

/// Gives each planet the variant that is farthest from it in the sector so far.
fn deal(sector: usize, levels: Vec<Level>) -> Vec<Hand> {
    let mut order: Vec<_> = (levels.iter().enumerate())
        .flat_map(|(turn, level)| {
            level.planets.iter().enumerate().map(move |(index, planet)| {
                // The star map shows the goals side by side, so they choose first.
                let rank = (planet.id != level.goal, level.start.planet.as_ref() != Some(&planet.id));
                (rank, turn, index, planet.look.unwrap_or(Look::Rock))
            })
        })
        .collect();
    order.sort_by_key(|&(rank, turn, index, _)| (rank, turn, index));

    let mut dealt: Vec<_> = levels
        .into_iter()
        .map(|level| Hand { level: level.name, variants: vec![0; level.planets.len()] })
        .collect();
    let mut turns = HashMap::<_, Vec<usize>>::new();
    for (_, turn, index, look) in order {
        let gap = |variant: &u8| {
            let used = turns.get(&(look, *variant)).into_iter().flatten();
            used.map(|other| other.abs_diff(turn)).min().unwrap_or(usize::MAX)
        };
        let variant = Sector::variants(sector, look).rev().max_by_key(gap).unwrap_or(0);
        turns.entry((look, variant)).or_default().push(turn);
        dealt[turn].variants[index] = variant;
    }
    dealt
}
