//! What is wrong with a level, a ghost or a file.

use ui::Text;

/// As a sentence, if it is one of the errors of the simulation or the autopilot.
pub fn sim_error(_error: &(dyn std::error::Error + 'static)) -> Option<Text> {
    None
}
