//! Sends a canvas to the GPU.

use std::path::Path;

use anyhow::{Context, Result};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, FilterMode, MipmapFilterMode, PassAction, Pipeline, PipelineParams, RenderingBackend,
    ShaderMeta, ShaderSource, TextureFormat, TextureId, TextureParams, UniformBlockLayout, UniformDesc,
    UniformType, UniformsSource, VertexAttribute, VertexFormat, gl, window,
};
use ui::paint::{Canvas, Material, Picture, Rect, skin};

use super::{backdrop::Backdrop, baker};
use crate::art::{Artwork, Shelf};

pub(super) struct Painter {
    gpu: Box<dyn RenderingBackend>,
    shape: Pipeline,
    glyph: Pipeline,
    globe: Pipeline,
    patch: Pipeline,
    backdrop: Pipeline,
    sky: Backdrop,
    vertices: BufferId,
    indices: BufferId,
    atlas: TextureId,
    /// The nine-patches, and the scale that they were baked for.
    skin: (TextureId, f32),
    pictures: Shelf<TextureId>,
    detail: u16,
}

impl Painter {
    pub fn new() -> Result<Self> {
        let mut backend = window::new_rendering_backend();
        let gpu = &mut *backend;
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        Ok(Self {
            shape: pipeline(gpu, include_str!("../../assets/shaders/shape.frag"), Some(over))?,
            glyph: pipeline(gpu, include_str!("../../assets/shaders/glyph.frag"), Some(over))?,
            globe: pipeline(gpu, include_str!("../../assets/shaders/globe.frag"), Some(over))?,
            patch: pipeline(gpu, include_str!("../../assets/shaders/patch.frag"), Some(over))?,
            skin: (atlas(gpu, 1), 0.0),
            backdrop: pipeline(gpu, include_str!("../../assets/shaders/backdrop.frag"), None)?,
            sky: Backdrop::default(),
            vertices: gpu.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Stream,
                BufferSource::empty::<u32>(1),
            ),
            indices: gpu.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Stream,
                BufferSource::empty::<u32>(1),
            ),
            atlas: atlas(gpu, 1),
            pictures: Shelf::default(),
            detail: 1,
            gpu: backend,
        })
    }

    pub fn upload(&mut self, artwork: Artwork, picture: &Picture) {
        let gpu = &mut *self.gpu;
        let texture = gpu.new_texture_from_rgba8(picture.width, picture.height, &picture.pixels);
        if let Artwork::Sky { .. } = artwork {
            gpu.texture_set_filter(texture, FilterMode::Nearest, MipmapFilterMode::None);
        } else {
            gpu.texture_generate_mipmaps(texture);
            gpu.texture_set_min_filter(texture, FilterMode::Linear, MipmapFilterMode::Nearest);
        }
        if let Some(replaced) = self.pictures.put(artwork, picture, texture) {
            gpu.delete_texture(replaced);
        }
    }

    pub fn paint(&mut self, canvas: &mut Canvas) {
        let gpu = &mut *self.gpu;
        let side = canvas.glyphs.atlas_side() as u32;
        if gpu.texture_size(self.atlas).0 != side {
            gpu.delete_texture(self.atlas);
            self.atlas = atlas(gpu, side);
        }
        if self.skin.1 != canvas.scale() {
            let picture = skin::bake(canvas.scale());
            gpu.delete_texture(self.skin.0);
            self.skin =
                (gpu.new_texture_from_rgba8(picture.width, picture.height, &picture.pixels), canvas.scale());
            gpu.texture_set_filter(self.skin.0, FilterMode::Nearest, MipmapFilterMode::None);
        }
        for patch in canvas.glyphs.patches.drain(..) {
            gpu.texture_update_part(
                self.atlas,
                patch.at[0],
                patch.at[1],
                patch.size[0],
                patch.size[1],
                &patch.coverage,
            );
        }
        stream(gpu, &mut self.vertices, BufferType::VertexBuffer, &canvas.vertices);
        stream(gpu, &mut self.indices, BufferType::IndexBuffer, &canvas.indices);

        gpu.begin_default_pass(PassAction::Clear {
            color: Some((0.0, 0.0, 0.0, 1.0)),
            depth: None,
            stencil: None,
        });
        let window = Rect { max: canvas.pixels(), ..Rect::default() };
        let mut clip = window;
        for batch in &canvas.batches {
            let (pipeline, texture) = match batch.material {
                Material::Shape => (self.shape, self.atlas),
                Material::Glyph => (self.glyph, self.atlas),
                Material::Skin => (self.patch, self.skin.0),
                Material::Globe(artwork) => (self.globe, self.pictures.draw(artwork.into())),
                Material::Backdrop(artwork) => (self.backdrop, self.pictures.draw(artwork.into())),
            };
            if std::mem::replace(&mut clip, batch.clip) != batch.clip {
                let (corner, size) = (clip.min.as_ivec2(), clip.size().as_ivec2());
                // OpenGL counts rows from the bottom.
                gpu.apply_scissor_rect(corner.x, window.max.y as i32 - corner.y - size.y, size.x, size.y);
            }
            if let Material::Backdrop(artwork) = batch.material
                && clip == window
            {
                let corners = &canvas.vertices[canvas.indices[batch.indices.start] as usize..][..4];
                if self.sky.copy(gpu, (artwork.into(), texture), corners) {
                    continue;
                }
            }
            gpu.apply_pipeline(&pipeline);
            gpu.apply_bindings_from_slice(&[self.vertices], self.indices, &[texture]);
            gpu.apply_uniforms(UniformsSource::table(&canvas.pixels().to_array()));
            gpu.draw(batch.indices.start as i32, batch.indices.len() as i32, 1);
        }
        gpu.end_render_pass();
        gpu.commit_frame();
        // The largest that the window has been says how large the pictures are.
        self.detail = self.detail.max(baker::detail(canvas.scale()));
        for texture in self.pictures.tidy(&mut canvas.gallery, self.detail) {
            gpu.delete_texture(texture);
        }
    }

    /// Saves what was just painted as a PNG.
    #[expect(unsafe_code, reason = "miniquad has no call that reads the window")]
    pub fn screenshot(&self, canvas: &Canvas, path: &Path) {
        let [width, height] = canvas.pixels().to_array().map(|side| side as u16);
        let mut bytes = vec![0u8; 4 * usize::from(width) * usize::from(height)];
        // SAFETY: the context is current, and there are four bytes for each pixel that is asked for.
        unsafe {
            let pixels = bytes.as_mut_ptr().cast();
            gl::glReadPixels(0, 0, width.into(), height.into(), gl::GL_RGBA, gl::GL_UNSIGNED_BYTE, pixels);
        }
        // What blending left in the alpha channel isn't transparency.
        bytes.chunks_mut(4).for_each(|pixel| pixel[3] = 255);
        macroquad::texture::Image { bytes, width, height }.export_png(&path.to_string_lossy());
    }
}

fn pipeline(
    gpu: &mut dyn RenderingBackend,
    fragment: &str,
    color_blend: Option<BlendState>,
) -> Result<Pipeline> {
    let source = ShaderSource::Glsl { vertex: include_str!("../../assets/shaders/canvas.vert"), fragment };
    let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("window", UniformType::Float2)] };
    let shader = gpu.new_shader(source, ShaderMeta { uniforms, images: vec!["picture".into()] });
    let attributes = [
        VertexAttribute::new("at", VertexFormat::Float2),
        VertexAttribute::new("local", VertexFormat::Float2),
        VertexAttribute::new("shape", VertexFormat::Float4),
        VertexAttribute::new("edge", VertexFormat::Float2),
        VertexAttribute::new("colour", VertexFormat::Byte4),
    ];
    let shader = shader.context("the graphics driver refused a shader")?;
    Ok(gpu.new_pipeline(
        &[BufferLayout::default()],
        &attributes,
        shader,
        PipelineParams { color_blend, ..Default::default() },
    ))
}

/// Glyphs are drawn pixel for pixel, so there is nothing to filter.
fn atlas(gpu: &mut dyn RenderingBackend, side: u32) -> TextureId {
    let params = TextureParams {
        format: TextureFormat::Alpha,
        min_filter: FilterMode::Nearest,
        mag_filter: FilterMode::Nearest,
        width: side,
        height: side,
        ..Default::default()
    };
    gpu.new_texture_from_data_and_format(&vec![0; (side * side) as usize], params)
}

/// Fills a buffer, replacing it first if it is too small.
fn stream<T>(gpu: &mut dyn RenderingBackend, buffer: &mut BufferId, kind: BufferType, items: &[T]) {
    if gpu.buffer_size(*buffer) < size_of_val(items) {
        gpu.delete_buffer(*buffer);
        *buffer = gpu.new_buffer(kind, BufferUsage::Stream, BufferSource::empty::<T>(2 * items.len()));
    }
    gpu.buffer_update(*buffer, BufferSource::slice(items));
}
