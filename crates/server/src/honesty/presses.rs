//! A run as the moments at which its buttons change, and how much two runs have in common.

use sim::{Buttons, Inputs};

/// Ticks by which part of a copy may run ahead of its source, or behind it.
const MOST_SHIFT: usize = 30;
/// Runs that only look alike match here and there, each time at another shift. So a new shift costs matches.
const COST_OF_A_SHIFT: i32 = 3;
/// Fewer changes than this can match by chance.
const LEAST_IN_COMMON: usize = 14;
/// Two players who press the upright key on the same tick are then turned alike, so this many of
/// the matches must be ones that no aid makes.
const LEAST_BY_HAND: usize = 9;
/// The aids press a turn, or let it go, for this many ticks whenever they would like less.
const AID_TICKS: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Change {
    /// From the first thrust, so that dawdling on the start line disguises nothing.
    pub tick: u32,
    pub buttons: Buttons,
}

pub(crate) struct Presses(pub(super) Vec<Change>);

/// How many of a source's changes another run repeats to the tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Likeness {
    in_common: usize,
    by_hand: usize,
    of: usize,
}

impl Likeness {
    pub fn is_a_copy(self) -> bool {
        self.in_common >= LEAST_IN_COMMON && self.by_hand >= LEAST_BY_HAND && 2 * self.in_common >= self.of
    }

    pub fn percent(self) -> usize {
        100 * self.in_common / self.of.max(1)
    }
}

impl Presses {
    pub fn of(inputs: &Inputs) -> Self {
        let (mut changes, mut tick) = (Vec::<Change>::with_capacity(inputs.spans().len()), 0);
        for &(ticks, buttons) in inputs.spans().iter().skip_while(|(_, held)| !held.holds(Buttons::THRUST)) {
            // Left and right together do nothing.
            let buttons = buttons.without_opposed_turns();
            if changes.last().is_none_or(|last| last.buttons != buttons) {
                changes.push(Change { tick, buttons });
            }
            tick += ticks;
        }
        Self(changes)
    }

    /// Presses that were only added make no difference to it.
    pub fn likeness_to(&self, source: &Self) -> Likeness {
        // The most matches so far that end at each shift, and how many of them were by hand.
        let (mut matches, mut most, mut first) = ([(0, 0); 2 * MOST_SHIFT + 1], (0, 0), 0);
        for (index, theirs) in source.0.iter().enumerate() {
            let shift = |ours: &Change| (ours.tick as usize + MOST_SHIFT).checked_sub(theirs.tick as usize);
            first += self.0[first..].iter().take_while(|ours| shift(ours).is_none()).count();
            let after_shifting = (most.0 - COST_OF_A_SHIFT, most.1);
            for ours in &self.0[first..] {
                let Some(matches) = shift(ours).and_then(|shift| matches.get_mut(shift)) else { break };
                if ours.buttons == theirs.buttons {
                    let (all, by_hand) = after_shifting.max(*matches);
                    *matches = (all + 1, by_hand + usize::from(source.is_by_hand(index)));
                    most = most.max(*matches);
                }
            }
        }
        Likeness { in_common: most.0 as usize, by_hand: most.1, of: source.0.len() }
    }

    pub fn copies(&self, source: &Self) -> bool {
        self.likeness_to(source).is_a_copy()
    }

    fn is_by_hand(&self, index: usize) -> bool {
        let (change, Some(before)) = (self.0[index], index.checked_sub(1).map(|before| self.0[before]))
        else {
            return true;
        };
        let jets = |change: Change| change.buttons | Buttons::LEFT | Buttons::RIGHT;
        let is_near = |other: &Change| other.tick.abs_diff(change.tick) == AID_TICKS;
        jets(before) != jets(change) || !(is_near(&before) || self.0.get(index + 1).is_some_and(is_near))
    }
}
