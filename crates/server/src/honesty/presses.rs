//! A run as the moments at which its buttons change, and how much two runs have in common.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use sim::{Buttons, Inputs, TICKS_PER_SECOND};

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

const MARK_WORDS: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Change {
    /// From the first thrust, so that dawdling on the start line disguises nothing.
    pub tick: u32,
    pub buttons: Buttons,
}

pub(crate) struct Presses {
    pub(super) changes: Vec<Change>,
    /// A bit for each press: its buttons, its length and the second that it began in. Comparing these
    /// rules out nearly every honest pair of runs far more cheaply than lining them up.
    marks: [u64; MARK_WORDS],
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
        let mut marks = [0; MARK_WORDS];
        for [press, next] in changes.array_windows() {
            let mark = FixedState::default().hash_one((
                press.buttons,
                next.tick - press.tick,
                press.tick / TICKS_PER_SECOND,
            ));
            marks[(mark >> 6) as usize % MARK_WORDS] |= 1 << (mark % 64);
        }
        Self { changes, marks }
    }

    /// The percentage of the source's changes that it repeats, if that makes it a near copy. Added
    /// presses make no difference, unless they split so many of the source's that under a fifth of its marks are left.
    pub fn copied_from(&self, source: &Self) -> Option<usize> {
        let shared: u32 =
            self.marks.iter().zip(source.marks).map(|(ours, theirs)| (ours & theirs).count_ones()).sum();
        if 5 * shared < source.marks.iter().map(|marks| marks.count_ones()).sum() {
            return None;
        }
        let needed = source.changes.len().div_ceil(2).max(LEAST_IN_COMMON);
        // The most matches so far that end at each shift, and how many of them were by hand.
        let (mut matches, mut most, mut first) = ([(0, 0); 2 * MOST_SHIFT + 1], (0, 0), 0);
        for (index, theirs) in source.changes.iter().enumerate() {
            if most.0 as usize + (source.changes.len() - index) < needed {
                return None;
            }
            let shift = |ours: &Change| (ours.tick as usize + MOST_SHIFT).checked_sub(theirs.tick as usize);
            first += self.changes[first..].iter().take_while(|ours| shift(ours).is_none()).count();
            let after_shifting = (most.0 - COST_OF_A_SHIFT, most.1);
            for ours in &self.changes[first..] {
                let Some(matches) = shift(ours).and_then(|shift| matches.get_mut(shift)) else { break };
                if ours.buttons == theirs.buttons {
                    let (all, by_hand) = after_shifting.max(*matches);
                    *matches = (all + 1, by_hand + usize::from(source.is_by_hand(index)));
                    most = most.max(*matches);
                }
            }
        }
        let (in_common, by_hand) = (most.0 as usize, most.1);
        (in_common >= needed && by_hand >= LEAST_BY_HAND).then(|| 100 * in_common / source.changes.len())
    }

    pub fn copies(&self, source: &Self) -> bool {
        self.copied_from(source).is_some()
    }

    fn is_by_hand(&self, index: usize) -> bool {
        let (change, Some(before)) =
            (self.changes[index], index.checked_sub(1).map(|before| self.changes[before]))
        else {
            return true;
        };
        let jets = |change: Change| change.buttons | Buttons::LEFT | Buttons::RIGHT;
        let is_near = |other: &Change| other.tick.abs_diff(change.tick) == AID_TICKS;
        jets(before) != jets(change)
            || !(is_near(&before) || self.changes.get(index + 1).is_some_and(is_near))
    }
}
