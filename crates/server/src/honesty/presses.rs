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

    /// The percentage of the source's changes that it repeats, if that makes it a near copy. Presses
    /// that were only added make no difference.
    pub fn copied_from(&self, source: &Self) -> Option<usize> {
        let needed = source.0.len().div_ceil(2).max(LEAST_IN_COMMON);
        // The most matches so far that end at each shift, and how many of them were by hand.
        let (mut matches, mut most, mut first) = ([(0, 0); 2 * MOST_SHIFT + 1], (0, 0), 0);
        for (index, theirs) in source.0.iter().enumerate() {
            if most.0 as usize + (source.0.len() - index) < needed {
                return None;
            }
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
        let (in_common, by_hand) = (most.0 as usize, most.1);
        (in_common >= needed && by_hand >= LEAST_BY_HAND).then(|| 100 * in_common / source.0.len())
    }

    pub fn copies(&self, source: &Self) -> bool {
        self.copied_from(source).is_some()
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
