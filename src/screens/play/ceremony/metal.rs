//! Flat faces of polished metal, lit from the top left.

use glam::{Vec2, Vec3, vec3};
use sim::Medal;
use ui::paint::{Canvas, Colour};

/// Towards the light, with y down and z towards the viewer.
const LIGHT: Vec3 = vec3(-0.48, -0.68, 0.55);

/// Its colours from the deepest shadow to the brightest glint.
#[derive(Clone, Copy)]
pub struct Metal([u32; 5]);

impl Metal {
    /// For what has yet to be won.
    pub const UNLIT: Self = Self([0x070918, 0x0E1330, 0x1A2148, 0x2A3468, 0x46528C]);
    pub const EMERALD: Self = Self([0x06382C, 0x129463, 0x45E09A, 0x9CFFCE, 0xF0FFF6]);

    pub fn of(medal: Medal) -> Self {
        Self(match medal {
            Medal::Bronze => [0x48200E, 0x944A22, 0xD8884E, 0xF8BC8C, 0xFFEEDC],
            Medal::Silver => [0x28345C, 0x6C80B4, 0xC4D4F4, 0xF0F6FF, 0xFFFFFF],
            Medal::Gold => [0x663A06, 0xC07E12, 0xF8C440, 0xFFE68C, 0xFFFCE6],
            Medal::Ace => [0x2C106C, 0x6E34D0, 0xB276FF, 0xE2C0FF, 0xFFFFFF],
        })
    }

    /// `light` is from 0 to 1.
    pub fn tone(self, light: f32) -> Colour {
        let along = light.clamp(0.0, 0.999) * 4.0;
        Colour::hex(self.0[along as usize]).mix(Colour::hex(self.0[along as usize + 1]), along.fract())
    }

    pub fn facing(self, normal: Vec3) -> Colour {
        self.tone(0.22 + 0.76 * normal.dot(LIGHT))
    }

    /// Draws something that darkens towards its bottom right, as a shape has only one colour of its own.
    pub fn burnish(self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        let first = canvas.vertices.len();
        draw(canvas);
        let (vertices, shadow) = (&mut canvas.vertices[first..], self.tone(0.2).rgb());
        let depth = |at: [f32; 2]| at[0] * 0.6 + at[1];
        let depths = vertices.iter().map(|vertex| depth(vertex.at));
        let (near, far) = depths.fold((f32::MAX, f32::MIN), |(near, far), at| (near.min(at), far.max(at)));
        for vertex in vertices {
            let share = 0.55 * ((depth(vertex.at) - near) / (far - near).max(1.0)).powi(2);
            let [red, green, blue, alpha] = vertex.colour.map(f32::from);
            let shaded = vec3(red, green, blue).lerp(shadow * alpha, share);
            vertex.colour = shaded.extend(alpha).to_array().map(|channel| channel as u8);
        }
    }
}

/// Fills a convex outline.
pub fn face(canvas: &mut Canvas, corners: &[Vec2], colour: Colour) {
    canvas.polygon(corners.iter().sum::<Vec2>() / corners.len() as f32, corners, colour);
}

/// The part of a convex outline where `height`, which must be linear, isn't negative.
pub fn trimmed(corners: &[Vec2], height: impl Fn(Vec2) -> f32) -> Vec<Vec2> {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let kept = sides.flat_map(|(&from, &to)| {
        let (here, there) = (height(from), height(to));
        [(here >= 0.0).then_some(from), (here * there < 0.0).then(|| from.lerp(to, here / (here - there)))]
    });
    kept.flatten().collect()
}
