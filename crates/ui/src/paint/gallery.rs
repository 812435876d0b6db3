//! Which pictures have been asked for, and which have arrived.

use std::collections::HashMap;

const FADE_IN_SECONDS: f32 = 0.18;

/// Names a picture. Only the game knows what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PictureId(pub [u8; 3]);

#[derive(Default)]
pub struct Gallery {
    /// How far each picture has faded in; `None` while it is being baked.
    shown: HashMap<PictureId, Option<f32>>,
    wanted: Vec<PictureId>,
}

impl Gallery {
    /// The opacity to draw a picture with: 0 until it has been baked, which this asks for.
    pub fn opacity(&mut self, picture: impl Into<PictureId>) -> f32 {
        let picture = picture.into();
        let shown = self.shown.entry(picture).or_insert_with(|| {
            self.wanted.push(picture);
            None
        });
        shown.unwrap_or(0.0)
    }

    pub fn take_wanted(&mut self) -> Vec<PictureId> {
        std::mem::take(&mut self.wanted)
    }

    pub fn add(&mut self, picture: PictureId) {
        self.shown.entry(picture).or_default().get_or_insert(0.0);
    }

    /// It will be asked for again when it is next drawn.
    pub fn forget(&mut self, picture: PictureId) {
        self.shown.remove(&picture);
    }

    /// Asks again for every picture, which stays on show meanwhile.
    pub fn want_again(&mut self) {
        self.wanted = self.shown.keys().copied().collect();
    }

    pub fn advance(&mut self, seconds: f32) {
        self.shown
            .values_mut()
            .flatten()
            .for_each(|shown| *shown = (*shown + seconds / FADE_IN_SECONDS).min(1.0));
    }

    pub fn is_complete(&self) -> bool {
        self.shown.values().all(|&shown| shown == Some(1.0))
    }
}
