//! Which pictures have been asked for, and which have arrived.

use std::collections::HashMap;

use super::Artwork;

const FADE_IN_SECONDS: f32 = 0.18;

#[derive(Default)]
pub struct Gallery {
    /// How far each picture has faded in; `None` while it is being baked.
    shown: HashMap<Artwork, Option<f32>>,
    wanted: Vec<Artwork>,
}

impl Gallery {
    /// The opacity to draw a picture with: 0 until it has been baked, which this asks for.
    pub fn opacity(&mut self, artwork: Artwork) -> f32 {
        let shown = self.shown.entry(artwork).or_insert_with(|| {
            self.wanted.push(artwork);
            None
        });
        shown.unwrap_or(0.0)
    }

    pub fn take_wanted(&mut self) -> Vec<Artwork> {
        std::mem::take(&mut self.wanted)
    }

    pub fn hang(&mut self, artwork: Artwork) {
        self.shown.entry(artwork).or_default().get_or_insert(0.0);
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
