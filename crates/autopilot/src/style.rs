//! How boldly a route is flown.

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The speed on a straight.
    pub cruise: f64,
    /// Scales the route's speeds for bends.
    pub cornering: f64,
    /// The share of the jetpack's braking that a landing counts on.
    pub braking: f64,
    /// The speed aimed for at the surface.
    pub touchdown: f64,
    /// Below this share of the allowed descent, the pilot pushes down with reverse.
    pub diving: f64,
    /// Whether boost is used for speed, or only where nothing less will do.
    pub boosts: bool,
    /// How far to the left of the route to head, as a slope, to get round something.
    pub veer: f64,
}

impl Style {
    /// From careful at 0 to flat out at 1.
    pub fn at_pace(pace: f64) -> Self {
        let between = |careful: f64, bold: f64| careful + (bold - careful) * pace;
        // Late braking is the last thing that a player learns.
        let daring = (pace - 0.5).max(0.0);
        Self {
            cruise: between(36.0, 112.0),
            cornering: between(0.72, 1.15),
            braking: between(0.45, 1.1) + 0.9 * daring,
            touchdown: between(7.0, 12.0) + 2.0 * daring,
            diving: between(0.45, 0.8) + 0.2 * daring,
            boosts: pace > 0.27,
            veer: 0.0,
        }
    }
}
