//! Copies the sky to the window. A software renderer copies pixels several times faster than it
//! shades them, but only one for one, so the part in view is kept stretched to the size that it is shown at.
#![expect(unsafe_code, reason = "miniquad has no call that copies between frame buffers")]

use glam::{IVec2, UVec2, Vec2};
use macroquad::miniquad::{RawId, RenderingBackend, TextureId, gl::*};
use ui::paint::Vertex;

use crate::art::Artwork;

/// The order that windows keep their pixels in, which a plain copy needs at both ends.
const GL_BGRA: u32 = 0x80E1;
const GL_TEXTURE_BINDING_2D: u32 = 0x8069;
/// How many pixels the sky can drift before it is stretched again.
const MARGIN: i32 = 16;

#[derive(Default)]
pub(super) struct Backdrop {
    texture: u32,
    /// Round the picture as baked, and round the stretched one.
    buffers: [u32; 2],
    /// The sky, and the size of the window that it was stretched for.
    holds: Option<(Artwork, IVec2)>,
    /// Where the kept part starts in the whole stretched sky.
    corner: IVec2,
    /// Once the driver has refused, it isn't asked again until the window is resized.
    is_usable: bool,
}

impl Backdrop {
    /// Does what drawing the window-filling quad of `corners` would, or says that it can't. Call it in a pass.
    pub fn copy(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        (artwork, picture): (Artwork, TextureId),
        corners: &[Vertex],
    ) -> bool {
        let [first, _, opposite, _] = corners else { return false };
        if first.colour != [255; 4] || !gpu.info().features.resolve_attachments {
            return false;
        }
        let (window, from) = (Vec2::from(opposite.at).round(), Vec2::from(first.local));
        let size = window / (Vec2::from(opposite.local) - from);
        let (from, size, window) = ((from * size).as_ivec2(), size.round().as_ivec2(), window.as_ivec2());
        // SAFETY: the context is current and has these functions, every pointer is to a live number, and
        // the bindings that miniquad remembers are put back.
        unsafe {
            let screen = bound(GL_DRAW_FRAMEBUFFER_BINDING);
            let before = self.holds.replace((artwork, window));
            let is_resized = before.is_none_or(|(_, before)| before != window);
            if !is_resized && !self.is_usable {
                return false;
            }
            let is_stale = before != self.holds || (from - self.corner - MARGIN).abs().max_element() > MARGIN;
            if is_stale {
                // Errors from before aren't the copy's.
                take_errors();
                if is_resized {
                    self.allocate(window + 2 * MARGIN);
                }
                self.corner = from - MARGIN;
                self.stretch(gpu, picture, size);
                glBindFramebuffer(GL_FRAMEBUFFER, screen);
            }
            if self.is_usable {
                glBindFramebuffer(GL_READ_FRAMEBUFFER, self.buffers[1]);
                let from = from - self.corner;
                // A picture's first row is its top, and a window's is its bottom.
                blit([from, from + window], [IVec2::new(0, window.y), IVec2::new(window.x, 0)]);
                glBindFramebuffer(GL_READ_FRAMEBUFFER, screen);
            }
            // Asking makes some drivers wait, and a copy that has worked once goes on working.
            if is_stale && take_errors() {
                self.is_usable = false;
            }
        }
        self.is_usable
    }

    unsafe fn allocate(&mut self, size: IVec2) {
        unsafe {
            if self.texture == 0 {
                glGenTextures(1, &mut self.texture);
                glGenFramebuffers(2, self.buffers.as_mut_ptr());
            }
            let before = bound(GL_TEXTURE_BINDING_2D);
            glBindTexture(GL_TEXTURE_2D, self.texture);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST as i32);
            let (format, nothing) = (GL_RGBA as i32, std::ptr::null());
            glTexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, GL_BGRA, GL_UNSIGNED_BYTE, nothing);
            glBindTexture(GL_TEXTURE_2D, before);
        }
    }

    unsafe fn stretch(&mut self, gpu: &mut dyn RenderingBackend, picture: TextureId, size: IVec2) {
        let baked = UVec2::from(gpu.texture_size(picture)).as_ivec2();
        unsafe {
            #[allow(irrefutable_let_patterns, reason = "Apple's systems also have Metal")]
            let RawId::OpenGl(picture) = gpu.texture_raw_id(picture) else { return };
            let ends = [(GL_READ_FRAMEBUFFER, picture), (GL_DRAW_FRAMEBUFFER, self.texture)];
            // A window can be larger than any texture.
            self.is_usable = ends.into_iter().zip(self.buffers).all(|((end, texture), buffer)| {
                glBindFramebuffer(end, buffer);
                glFramebufferTexture2D(end, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
                glCheckFramebufferStatus(end) == GL_FRAMEBUFFER_COMPLETE
            });
            // miniquad turns it on again with each pipeline.
            glDisable(GL_SCISSOR_TEST);
            blit([IVec2::ZERO, baked], [-self.corner, size - self.corner]);
        }
    }
}

/// Whether the driver had any. It keeps one of each kind, and a lost context has them without end.
unsafe fn take_errors() -> bool {
    (0..8).take_while(|_| unsafe { glGetError() } != 0).count() > 0
}

unsafe fn bound(what: u32) -> u32 {
    let mut name = 0;
    unsafe { glGetIntegerv(what, &mut name) };
    name as u32
}

unsafe fn blit([a, b]: [IVec2; 2], [c, d]: [IVec2; 2]) {
    unsafe { glBlitFramebuffer(a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y, GL_COLOR_BUFFER_BIT, GL_NEAREST) }
}
