//! The limbs, trunk and face that every suit has. The figure faces +x, with its boots at y = -50.

use glam::{Vec2, vec2};
use progress::wardrobe::Suit;
use ui::paint::Colour;

use super::{Act, Figure, NOZZLE, Outfit, cuts, pose::Limb, upgrades};
use crate::widgets::{
    sketch::{INK, Sketch},
    theme::ACCENT,
};

/// The length of each half of a limb.
const ARM: f32 = 15.0;
const LEG: f32 = 13.0;
/// The near one, and then the far one.
const SHOULDERS: [Vec2; 2] = [vec2(-8.0, 5.0), vec2(10.0, 5.0)];
const HIPS: [Vec2; 2] = [vec2(-6.0, -17.0), vec2(7.0, -17.0)];
const NECK: Vec2 = vec2(1.0, 16.0);
pub(super) const METAL: Colour = Colour::hex(0x5A648C);

pub(super) struct Body<'a> {
    pub figure: &'a Figure,
    pub outfit: Outfit,
    /// Whether it is large enough for lines between its parts.
    pub is_close: bool,
}

/// The middle joint, and the end.
fn joints(root: Vec2, [upper, lower]: Limb, length: f32) -> [Vec2; 2] {
    let along = |angle: f32| vec2(angle.sin(), -angle.cos()) * length;
    [root + along(upper), root + along(upper) + along(upper + lower)]
}

impl Body<'_> {
    /// A bent leg is shorter, so the body sinks this far to keep the boots on the ground.
    pub fn sag(&self) -> f32 {
        let [near, far] = self.figure.pose.legs.map(|leg| joints(Vec2::ZERO, leg, LEG)[1].y);
        2.0 * LEG + near.min(far)
    }

    pub fn draw(&self, s: &mut Sketch) {
        let Suit { cloth, shade, .. } = self.outfit.suit;
        let wind = cuts::Wind { clock: self.figure.clock, rush: self.figure.rush };
        cuts::behind(s, self.outfit.suit, wind);
        upgrades::on_the_pack(s, self.outfit);
        s.moved(NOZZLE, 0.0, |s| s.shape(METAL, &[-5, 10, 5, 10, 8, 0, -8, 0]));
        self.part(s, |s| cuts::pack(s, self.outfit.suit));
        self.arm(s, 1, cloth.mix(shade, 0.6));
        self.leg(s, 1, cloth.mix(shade, 0.75));
        self.part(s, |s| self.leg(s, 0, cloth.mix(shade, 0.25)));
        self.part(s, |s| self.trunk(s));
        s.moved(NECK, self.figure.pose.nod, |s| s.at(2, 20, 100, |s| self.head(s, wind)));
        self.part(s, |s| self.arm(s, 0, if self.is_close { cloth } else { cloth.mix(shade, 0.4) }));
    }

    fn part(&self, s: &mut Sketch, draw: impl Fn(&mut Sketch)) {
        if self.is_close { s.edged(|s| draw(s)) } else { draw(s) }
    }

    fn arm(&self, s: &mut Sketch, side: usize, colour: Colour) {
        let [elbow, hand] =
            joints(SHOULDERS[side], self.figure.pose.arms[side], ARM * self.figure.pose.stretch);
        s.rod(colour, 12, SHOULDERS[side], elbow);
        s.rod(colour, 11, elbow, hand);
        s.rod(self.outfit.suit.trim, 15, hand, hand);
    }

    fn leg(&self, s: &mut Sketch, side: usize, colour: Colour) {
        let limb = self.figure.pose.legs[side];
        let [knee, ankle] = joints(HIPS[side], limb, LEG);
        s.rod(colour, 14, HIPS[side], knee);
        s.rod(colour, 13, knee, ankle);
        s.moved(ankle, 0.6 * (limb[0] + limb[1]), |s| s.slab(self.outfit.suit.trim, 2, 0, [19, 14], 6));
    }

    fn trunk(&self, s: &mut Sketch) {
        let Suit { cloth, shade, trim, visor, .. } = self.outfit.suit;
        s.slab(cloth, 0, -4, [33, 38], 13);
        if !self.outfit.is_ghost {
            s.detail(|s| {
                s.slab(cloth.mix(shade, 0.45), 0, -16, [30, 14], 7);
                s.slab(trim, 0, -12, [33, 6], 2);
                if self.is_close {
                    s.slab(visor, 7, 0, [11, 8], 2);
                    s.disc(ACCENT, 9, 0, 2);
                }
            });
        }
    }

    /// About the middle of the helmet.
    fn head(&self, s: &mut Sketch, wind: cuts::Wind) {
        let suit @ Suit { cloth, shade, trim, visor, .. } = self.outfit.suit;
        upgrades::on_the_helmet(s, self.outfit, wind.clock);
        cuts::behind_the_helmet(s, suit, wind);
        let corner = cuts::helmet_corner(suit.cut);
        if self.outfit.is_ghost {
            s.slab(cloth, 0, 0, [50, 48], corner);
            s.slab(visor, 7, -2, [31, 25], 12);
            return s.at(10, -2, 100, |s| self.face(s));
        }
        s.edged(|s| s.slab(cloth.mix(shade, 0.55), 0, 0, [50, 48], corner));
        s.detail(|s| {
            s.slab(cloth, 1, 2, [47, 43], corner);
            s.disc(shade, -16, -2, 6);
            s.disc(trim, -16, -2, 4);
            if self.is_close {
                s.slab(INK, 7, -2, [35, 29], corner.min(14));
            }
            s.slab(visor, 7, -2, [31, 25], corner.min(14) - 2);
            s.line(Colour::WHITE.fade(0.55), 2, &[-4, 2, -2, 6, 2, 8]);
            s.at(10, -2, 100, |s| self.face(s));
        });
        s.edged(|s| cuts::hat(s, suit, wind));
    }

    /// Two lights in the visor.
    fn face(&self, s: &mut Sketch) {
        let is_pale = self.outfit.suit.visor.rgb().element_sum() > 1.5;
        let light = if is_pale { INK } else { ACCENT.mix(Colour::WHITE, 0.55) };
        let is_blinking = self.figure.clock % 3.7 > 3.58;
        s.paired(|s| match self.figure.act {
            Act::Cheering => s.at(6, 1, 100, |s| s.arc(light, 3, [3, 4], [0, 180])),
            Act::Tumbling => [[3, 3, 9, -3], [3, -3, 9, 3]].iter().for_each(|bar| s.line(light, 2, bar)),
            Act::Boosting => s.shape(light, &[2, 0, 9, 5, 9, -3, 3, -3]),
            _ if is_blinking => s.line(light, 2, &[3, 0, 8, 0]),
            _ => s.line(light, 5, &[6, 3, 6, -2]),
        });
        if self.figure.act == Act::Cheering {
            s.turned(180, |s| s.dome(light, 0, 4, [4, 5]));
        }
    }
}
