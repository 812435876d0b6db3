use sim::{Buttons, Course, State};
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Turn,
    Burn,
    Upright,
    Swerve,
}
pub fn remedy(course: &Course, state: &State, held: Buttons) -> Option<Remedy> {
    crate::assist::brake_cue(course, state, held).map(|_| Remedy::Turn)
}
