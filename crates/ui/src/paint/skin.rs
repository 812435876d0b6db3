//! The atlas of nine-patches that panels and buttons are cut from. It is baked for the window's
//! scale, so its lines are sharp at any size.

use glam::{Vec2, Vec4};

use super::{
    Colour, Picture, Rect, ease,
    theme::{ACCENT, EDGE, PANEL, QUIET, RAISED, SPACE},
};

/// Room round a patch for its shadow or glow, in layout units.
pub const MARGIN: f32 = 8.0;
const RADIUS: f32 = 12.0;
/// The part of a patch that isn't stretched.
const CORNER: f32 = MARGIN + 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Idle,
    Hover,
    Focus,
    Pressed,
    Disabled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patch {
    Panel,
    /// A well within a panel, for a map or a text box.
    Inset,
    Button(State),
    /// A screen's main action.
    Primary(State),
}

const PATCHES: [Patch; 12] = {
    use Patch::*;
    use State::*;
    [
        Panel,
        Inset,
        Button(Idle),
        Button(Hover),
        Button(Focus),
        Button(Pressed),
        Button(Disabled),
        Primary(Idle),
        Primary(Hover),
        Primary(Focus),
        Primary(Pressed),
        Primary(Disabled),
    ]
};

struct Surface {
    fill: Colour,
    border: Colour,
    border_width: f32,
    /// Cast outwards.
    aura: Colour,
    /// Light along the inside of the top edge; negative for shade.
    sheen: f32,
}

impl Patch {
    fn surface(self) -> Surface {
        let shadow = Colour::hex(0x000000).fade(0.4);
        let plain = |fill: Colour, border: Colour| Surface {
            fill,
            border,
            border_width: 1.0,
            aura: shadow,
            sheen: 0.05,
        };
        let lit = |fill: Colour, border: Colour| Surface {
            border_width: 2.0,
            aura: ACCENT.light(0.45),
            ..plain(fill, border)
        };
        match self {
            Self::Panel => plain(PANEL.fade(0.96), EDGE),
            Self::Inset => Surface { aura: Colour::CLEAR, sheen: 0.0, ..plain(SPACE, SPACE.mix(EDGE, 0.5)) },
            Self::Button(State::Idle) => plain(PANEL.mix(RAISED, 0.45), EDGE),
            Self::Button(State::Hover) => plain(RAISED, QUIET),
            Self::Button(State::Focus) => lit(RAISED, ACCENT),
            Self::Button(State::Pressed) => Surface { sheen: -0.06, ..lit(PANEL, ACCENT) },
            Self::Button(State::Disabled) | Self::Primary(State::Disabled) => {
                Surface { sheen: 0.0, ..plain(PANEL.mix(SPACE, 0.4), PANEL.mix(EDGE, 0.5)) }
            }
            Self::Primary(State::Idle) => Surface { sheen: 0.16, ..plain(ACCENT.mix(PANEL, 0.14), ACCENT) },
            Self::Primary(State::Hover) => {
                Surface { sheen: 0.2, ..plain(ACCENT.mix(Colour::WHITE, 0.2), Colour::WHITE) }
            }
            Self::Primary(State::Focus) => Surface { sheen: 0.2, ..lit(ACCENT, Colour::WHITE) },
            Self::Primary(State::Pressed) => {
                Surface { sheen: -0.15, ..lit(ACCENT.mix(PANEL, 0.28), Colour::WHITE) }
            }
        }
    }
}

pub fn corner_pixels(scale: f32) -> f32 {
    (CORNER * scale).round().max(1.0)
}

pub fn cell_pixels(scale: f32) -> f32 {
    2.0 * corner_pixels(scale) + 2.0
}

/// Where a patch is in the atlas, which spans 0 to 1.
pub fn cell(patch: Patch) -> Rect {
    let width = 1.0 / PATCHES.len() as f32;
    Rect::new(PATCHES.iter().position(|&other| other == patch).unwrap_or(0) as f32 * width, 0.0, width, 1.0)
}

pub fn bake(scale: f32) -> Picture {
    let side = cell_pixels(scale);
    let (surfaces, half) = (PATCHES.map(Patch::surface), side * 0.5 - (MARGIN * scale).round());
    Picture::paint(side as u16 * PATCHES.len() as u16, side as u16, |[x, y], _| {
        let Surface { fill, border, border_width, aura, sheen } = surfaces[x / side as usize];
        let at = Vec2::new((x % side as usize) as f32, y as f32) + 0.5 - side * 0.5;
        let outside = (at.abs() - half + RADIUS * scale).max(Vec2::ZERO).length() - RADIUS * scale;
        let cover = |inset: f32| (0.5 - outside - inset).clamp(0.0, 1.0);
        let face = fill.rgba() + (Vec4::ONE - Vec4::W) * sheen * ease(-0.2 * half, -half, at.y);
        let body = border.rgba().lerp(face, cover((border_width * scale).round().max(1.0)));
        (aura.rgba() * ease(MARGIN * scale, -MARGIN * scale * 0.5, outside)).lerp(body, cover(0.0))
    })
}
