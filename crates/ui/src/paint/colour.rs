//! Colours with their alpha multiplied in, so that one blend mode both covers and glows.

use glam::{Vec3, Vec4};

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(Vec4);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        digits
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self::hex)
            .ok_or(format!("{text:?} is not a colour such as \"#4CE0FF\""))
    }
}

impl Colour {
    pub const CLEAR: Self = Self(Vec4::ZERO);
    pub const WHITE: Self = Self::hex(0xFFFFFF);

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self(Vec4::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0))
    }

    /// The pure colour `turns` of the way round the colour wheel from red.
    pub fn hue(turns: f32) -> Self {
        let channel =
            |offset: f32| (((turns + offset).rem_euclid(1.0) * 6.0 - 3.0).abs() - 1.0).clamp(0.0, 1.0);
        Self(Vec4::new(channel(0.0), channel(2.0 / 3.0), channel(1.0 / 3.0), 1.0))
    }

    pub fn fade(self, opacity: f32) -> Self {
        Self(self.0 * opacity.clamp(0.0, 1.0))
    }

    /// As light: added to what is behind, hiding none of it.
    pub fn light(self, strength: f32) -> Self {
        Self((self.rgb() * strength.max(0.0)).extend(0.0))
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(self.0.lerp(other.0, share.clamp(0.0, 1.0)))
    }

    pub fn rgba(self) -> Vec4 {
        self.0
    }

    pub fn rgb(self) -> Vec3 {
        self.0.truncate()
    }

    /// As `#rrggbb`.
    pub fn css(self) -> String {
        let [r, g, b, _] = self.bytes();
        format!("#{r:02x}{g:02x}{b:02x}")
    }

    pub fn bytes(self) -> [u8; 4] {
        (self.0 * 255.0 + 0.5).to_array().map(|channel| channel as u8)
    }
}
