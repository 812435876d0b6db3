//! The mothership's hull from above: rings of armour plate, with lit ports between them.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};
use ui::paint::{Picture, ease};

use super::noise::{Noise, ramp, rgb};

/// Each ring's outer radius, and how many plates go round it.
const RINGS: [(f32, f32); 6] =
    [(0.34, 8.0), (0.47, 12.0), (0.64, 18.0), (0.71, 72.0), (0.9, 24.0), (1.2, 48.0)];
const TRENCH: usize = 3;

/// It turns, so it is lit from straight above.
pub(super) fn bake(side: u16) -> Picture {
    let noise = Noise::new(500);
    Picture::paint(side, side, |_, at| {
        let flat = at * 2.0 - 1.0;
        let radius = flat.length().min(1.0);
        let ring = RINGS.iter().position(|&(outer, _)| radius < outer).unwrap_or(0);
        let (inner, (outer, plates)) = (ring.checked_sub(1).map_or(0.0, |ring| RINGS[ring].0), RINGS[ring]);
        let round = (flat.to_angle() / TAU + 1.0) * plates + 0.5 * ring as f32;
        let (plate, along) = (round.floor() % plates, (round.fract() - 0.5).abs());
        let to_seam = ((0.5 - along) * TAU * radius / plates).min(radius - inner).min(outer - radius);

        let tone = noise.at(vec3(plate * 1.37, ring as f32 * 3.1, 0.5));
        let wear = noise.layers(flat.extend(0.0) * 9.0, 3) * 0.07;
        let shade = 0.72 - 0.42 * radius.powi(3) + tone * 0.22 + wear + 0.14 * ease(0.022, 0.008, to_seam)
            - 0.9 * (radius - inner).min(0.15);
        let metal = ramp(&[0x141830, 0x343A5C, 0x666E98, 0xA8B0D0], shade)
            * (0.25 + 0.75 * ease(0.002, 0.007, to_seam));
        let lamp = |offset: f32, size: f32| ease(size, size * 0.3, (radius - offset).abs());
        let colour = match ring {
            0 => metal * ease(0.16, 0.34, radius),
            TRENCH => {
                rgb(0x0C0E20)
                    + rgb(0xFFC247) * lamp(0.675, 0.014) * ease(0.36, 0.2, along) * f32::from(tone > -0.2)
            }
            4 if plate % 3.0 == 0.0 => metal.lerp(
                rgb(0xFF5470),
                ease(0.3, 0.26, along) * [0.76, 0.8, 0.84].map(|vent| lamp(vent, 0.01)).iter().sum::<f32>(),
            ),
            5 => metal.lerp(Vec3::new(1.0, 0.33, 0.44), lamp(1.0, 0.022)),
            _ => metal,
        };
        colour.extend(1.0)
    })
}
