//! Bakes pictures on threads of their own.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use ui::paint::{Gallery, Picture};

use crate::art::Artwork;

pub(super) struct Baker {
    /// Miniatures, close-ups and the rest each have a queue, so that nothing quick waits for something slow.
    queues: [Sender<(Artwork, u16)>; 3],
    baked: Receiver<(Artwork, Picture)>,
    detail: u16,
}

/// How many times wider than usual pictures are baked, for a canvas of this scale.
pub(super) fn detail(scale: f32) -> u16 {
    if scale > 1.6 { 2 } else { 1 }
}

impl Baker {
    pub fn start() -> Self {
        let (deliver, baked) = mpsc::channel();
        let queues = [(); 3].map(|()| {
            let ((requests, queue), deliver) = (mpsc::channel::<(Artwork, u16)>(), deliver.clone());
            thread::spawn(move || {
                queue.iter().try_for_each(|(artwork, detail)| deliver.send((artwork, artwork.bake(detail))))
            });
            requests
        });
        Self { queues, baked, detail: 1 }
    }

    /// Starts on whatever the last frame lacked. `scale` is the canvas's.
    pub fn request(&mut self, gallery: &mut Gallery, scale: f32) {
        if detail(scale) > self.detail {
            self.detail = detail(scale);
            gallery.want_again();
        }
        for artwork in gallery.take_wanted().into_iter().map(Artwork::from) {
            let queue = match artwork {
                Artwork::Miniature { .. } => 0,
                Artwork::CloseUp { .. } => 1,
                _ => 2,
            };
            self.queues[queue].send((artwork, self.detail)).expect("the baker lives as long as its queue");
        }
    }

    /// At most one a frame, as uploading takes time too.
    pub fn collect(&self) -> Option<(Artwork, Picture)> {
        self.baked.try_recv().ok()
    }
}
