//! What the pilot is doing, and how the joints lie for it.

use std::f32::consts::PI;

use sim::{End, Jet, Pilot};

/// Seconds that a cheer takes: two jumps for joy, and then a fist pumped in the air.
const CHEER: f32 = 2.8;
const JUMP: f32 = 0.7;

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    Standing,
    /// On the start line, with a wave now and then.
    Waiting,
    Running,
    Crouching,
    Drifting,
    Flying,
    Boosting,
    Cheering,
    Tumbling,
}

impl Act {
    pub(super) fn of(pilot: &Pilot, end: Option<End>, waiting: bool) -> Self {
        match (end, pilot.footing, pilot.jet) {
            (Some(End::Finished(_)), ..) => Self::Cheering,
            (Some(End::Crashed(_)), ..) => Self::Tumbling,
            (_, Some(footing), _) if footing.settling > 0 => Self::Crouching,
            (_, Some(footing), _) if footing.run.abs() > 1.0 => Self::Running,
            (_, Some(_), _) if waiting => Self::Waiting,
            (_, Some(_), _) => Self::Standing,
            (_, None, Jet::Boost) => Self::Boosting,
            (_, None, Jet::Thrust) => Self::Flying,
            (_, None, _) => Self::Drifting,
        }
    }
}

/// Radians from straight down, forwards positive: the shoulder or hip, and then the elbow or knee.
pub(super) type Limb = [f32; 2];

#[derive(Clone, Copy)]
pub(super) struct Pose {
    /// The near one, and then the far one.
    pub arms: [Limb; 2],
    pub legs: [Limb; 2],
    /// Radians by which the head looks up.
    pub nod: f32,
    /// How far off the ground a jump has got, in steps of the figure's grid.
    pub lift: f32,
    /// How much longer than usual the arms are. Raised, they have to clear the helmet.
    pub stretch: f32,
}

fn pose(arms: [Limb; 2], legs: [Limb; 2], nod: f32) -> Pose {
    Pose { arms, legs, nod, lift: 0.0, stretch: 1.0 }
}

const PLANTED: [Limb; 2] = [[-0.1, -0.02], [0.2, -0.12]];
const ON_THE_HIP: Limb = [-1.0, 1.7];

impl Pose {
    /// `seconds` into an act. `stride` is how far the legs have got through a run, in radians.
    pub fn of(act: Act, seconds: f32, stride: f32) -> Self {
        let (swing, wave, breath) = (stride.sin(), (seconds * 9.0).sin(), (seconds * 2.2).sin());
        match act {
            Act::Waiting if seconds % 5.0 > 3.2 => pose([ON_THE_HIP, [1.8, 0.6 + 0.5 * wave]], PLANTED, 0.12),
            Act::Standing | Act::Waiting => {
                pose([[-0.35 - 0.05 * breath, 0.4], [0.4 + 0.05 * breath, 0.3]], PLANTED, 0.04 * breath)
            }
            Act::Running => {
                let leg = |swing: f32| [0.2 + 0.9 * swing, -0.8 + 0.5 * swing];
                pose([[-swing, 1.3], [swing, 1.3]], [leg(swing), leg(-swing)], -0.1)
            }
            Act::Crouching => pose([[-1.0, 0.4], [1.1, 0.4]], [[0.7, -1.7], [1.2, -1.9]], -0.15),
            Act::Drifting => pose(
                [[-0.8 - 0.1 * breath, 0.6], [0.9, 0.6]],
                [[0.1, -0.7], [0.7 + 0.1 * breath, -0.9]],
                0.15,
            ),
            Act::Flying => pose([[-0.1, 1.0], [0.9, 1.1]], [[0.0, -0.25], [0.45, -0.7]], 0.35),
            Act::Boosting => {
                pose([[-0.1, 0.1], [2.4, 0.5]], [[0.05, -0.05], [0.55, -1.0]], 0.55).stretched(1.25)
            }
            Act::Cheering => Self::cheer(seconds % CHEER),
            Act::Tumbling => pose(
                [[-1.8 + 0.7 * wave, -0.6], [1.8 + 0.7 * wave, 0.5]],
                [[-0.7, -0.5], [0.9 - 0.4 * wave, -0.8]],
                0.3,
            ),
        }
    }

    fn cheer(seconds: f32) -> Self {
        // Each jump begins with a crouch.
        let flight = (seconds % JUMP / JUMP - 0.25) / 0.75;
        if seconds >= 2.0 * JUMP {
            let pump = (seconds * 9.0).sin();
            let arms = [[-1.0, 1.9], [2.1 + 0.25 * pump, 0.65 - 0.4 * pump]];
            pose(arms, [[-0.2, 0.0], [0.35, -0.25]], 0.22 + 0.06 * pump).stretched(1.25)
        } else if flight < 0.0 {
            pose([[-1.2, -1.0], [1.2, 1.2]], [[0.4, -1.2], [0.9, -1.4]], 0.0)
        } else {
            let height = (flight * PI).sin();
            let legs = [[-0.35 * height, -0.9 * height], [0.2 + 0.7 * height, -1.2 * height]];
            Self { lift: 24.0 * height, ..pose([[-2.25, -0.3], [2.2, 0.35]], legs, 0.28).stretched(1.35) }
        }
    }

    fn stretched(self, stretch: f32) -> Self {
        Self { stretch, ..self }
    }

    /// Goes `share` of the way to another.
    pub fn approach(&mut self, other: &Self, share: f32) {
        let mine = self.arms.iter_mut().chain(&mut self.legs).flatten().chain([
            &mut self.nod,
            &mut self.lift,
            &mut self.stretch,
        ]);
        let theirs =
            other.arms.iter().chain(&other.legs).flatten().chain([&other.nod, &other.lift, &other.stretch]);
        mine.zip(theirs).for_each(|(joint, wanted)| *joint += (wanted - *joint) * share);
    }
}
