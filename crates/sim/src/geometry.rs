//! Plane geometry that gives the same bits on every platform.

use glam::DVec2;

/// The unit vector `degrees` anticlockwise from +x.
pub fn direction(degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(degrees.rem_euclid(360.0).to_radians());
    DVec2::new(cos, sin)
}

/// The unit vector `count` whole turns anticlockwise from +x, good to 1e-8. Everything that moves
/// calls it each tick, and `libm` would cost more than the rest of the tick.
#[inline]
pub(crate) fn turns(count: f64) -> DVec2 {
    let share = count - (count + 0.5f64.copysign(count)) as i64 as f64;
    // The series converge fast for a quarter of the angle, which is then doubled twice.
    let x = share * std::f64::consts::FRAC_PI_2;
    let series = |terms: [f64; 6]| terms.iter().rev().fold(0.0, |sum, term| sum * (x * x) + term);
    let cos = series([1.0, -1.0 / 2.0, 1.0 / 24.0, -1.0 / 720.0, 1.0 / 40_320.0, -1.0 / 3_628_800.0]);
    let sin = x * series([1.0, -1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0, 1.0 / 362_880.0, -1.0 / 39_916_800.0]);
    let half = DVec2::new(cos * cos - sin * sin, 2.0 * cos * sin);
    half.rotate(half)
}

/// The point `share` of the way from `from` to `to`. How glam's `lerp` rounds differs between its versions.
pub fn lerp(from: DVec2, to: DVec2, share: f64) -> DVec2 {
    from + (to - from) * share
}

/// The angle from `a` to `b` in radians, anticlockwise positive.
pub fn angle_between(a: DVec2, b: DVec2) -> f64 {
    libm::atan2(a.perp_dot(b), a.dot(b))
}

/// Turns a unit vector by one tick's small angle, several times faster than sine and cosine.
pub(crate) fn turned(unit: DVec2, radians: f64) -> DVec2 {
    let squared = radians * radians;
    let turned = DVec2::new(1.0 - squared * 0.5, radians * (1.0 - squared * (1.0 / 6.0))).rotate(unit);
    // One Newton step towards length 1 keeps rounding from building up.
    turned * (1.5 - 0.5 * turned.length_squared())
}

/// `value` moved towards `target` by at most `step`.
pub(crate) fn approach(value: f64, target: f64, step: f64) -> f64 {
    if target > value + step {
        value + step
    } else if target < value - step {
        value - step
    } else {
        target
    }
}

/// The share of `travel` after which a point at `offset` from a circle's centre is within the
/// circle: 0 if it already is, and `None` if it doesn't get there.
pub fn entry(offset: DVec2, travel: DVec2, radius: f64) -> Option<f64> {
    let outside = offset.length_squared() - radius * radius;
    if outside <= 0.0 {
        return Some(0.0);
    }
    let closing = -offset.dot(travel);
    let discriminant = closing * closing - travel.length_squared() * outside;
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    // This form of the smaller root doesn't cancel when the point is almost touching.
    let share = outside / (closing + discriminant.sqrt());
    (share <= 1.0).then_some(share)
}

/// The point of the segment `from`–`to` that is nearest to `point`.
pub fn nearest_on_segment(from: DVec2, to: DVec2, point: DVec2) -> DVec2 {
    let along = to - from;
    let reached = (point - from).dot(along);
    if reached <= 0.0 {
        from
    } else if reached >= along.length_squared() {
        to
    } else {
        from + along * (reached / along.length_squared())
    }
}

/// An upright rectangle that includes its lower edges and not its upper ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

impl Bounds {
    pub const EMPTY: Self = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };
    pub const EVERYWHERE: Self = Self { min: DVec2::NEG_INFINITY, max: DVec2::INFINITY };

    /// The smallest bounds that hold these and the circle.
    pub fn with(self, centre: DVec2, radius: f64) -> Self {
        Self { min: self.min.min(centre - radius), max: self.max.max(centre + radius) }
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn contains(&self, point: DVec2) -> bool {
        point.cmpge(self.min).all() & point.cmplt(self.max).all()
    }

    pub fn centre(&self) -> DVec2 {
        (self.min + self.max) * 0.5
    }

    pub fn size(&self) -> DVec2 {
        self.max - self.min
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_agrees_with_libm() {
        for step in -5000..5000 {
            let count = f64::from(step) * 0.0137;
            assert!(turns(count).distance(direction(count * 360.0)) < 1e-8, "{count}");
        }
    }
}
