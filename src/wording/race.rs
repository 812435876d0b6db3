//! Racers, and what happens to them.

use race::Rival;
use ui::Text;

pub fn rival(rival: &Rival) -> Text {
    Text::verbatim(&rival.name)
}

/// Why the run ended, as in "Crashed: …".
pub fn crash(cause: sim::Cause) -> Text {
    Text::verbatim(cause.to_string())
}
