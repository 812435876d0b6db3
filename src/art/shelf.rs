//! Keeps the pictures that were drawn last, within a limit on their memory.

use std::collections::HashMap;

use ui::paint::{Gallery, Picture};

use super::Artwork;

/// `T` is whatever holds a picture.
pub struct Shelf<T> {
    held: HashMap<Artwork, Held<T>>,
    frame: u64,
}

struct Held<T> {
    holder: T,
    bytes: usize,
    last_drawn: u64,
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self { held: HashMap::new(), frame: 0 }
    }
}

impl<T: Copy> Shelf<T> {
    /// Room for every planet of a sector at once, so that no level has to bake one twice.
    pub const BYTES: usize = 48 << 20;

    /// Gives back the holder of an earlier picture of the same thing.
    pub fn put(&mut self, artwork: Artwork, picture: &Picture, holder: T) -> Option<T> {
        // Mipmaps add a third.
        let held = Held { holder, bytes: picture.pixels.len() * 4 / 3, last_drawn: self.frame };
        self.held.insert(artwork, held).map(|held| held.holder)
    }

    pub fn draw(&mut self, artwork: Artwork) -> T {
        let held = self.held.get_mut(&artwork).expect("the gallery shows only what is on the shelf");
        held.last_drawn = self.frame;
        held.holder
    }

    pub fn bytes(&self) -> usize {
        self.held.values().map(|held| held.bytes).sum()
    }

    /// Ends a frame whose pictures are baked with `detail`, and gives back the holders that there is no
    /// room for. The gallery will ask for their pictures again when it needs them.
    pub fn tidy(&mut self, gallery: &mut Gallery, detail: u16) -> Vec<T> {
        let mut dropped = Vec::new();
        while self.bytes() > Self::BYTES * usize::from(detail * detail)
            && let Some((&oldest, held)) = self.held.iter().min_by_key(|(_, held)| held.last_drawn)
            && held.last_drawn < self.frame
        {
            dropped.extend(self.held.remove(&oldest).map(|held| held.holder));
            gallery.forget(oldest.into());
        }
        self.frame += 1;
        dropped
    }
}
