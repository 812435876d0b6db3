//! Remakes `assets/icon.png`, which the release archives use.

use macroquad::texture::Image;

fn main() {
    let picture = race_in_space::art::icon::bake(256);
    // A PNG's colours don't have the alpha multiplied in, and macroquad writes the last row first.
    let straight = |pixel: &[u8]| {
        [0, 1, 2]
            .map(|channel| (255 * u32::from(pixel[channel]) / u32::from(pixel[3].max(1))).min(255) as u8)
            .into_iter()
            .chain([pixel[3]])
    };
    let bytes =
        picture.pixels.chunks(4 * 256).rev().flat_map(|row| row.chunks(4).flat_map(straight)).collect();
    Image { bytes, width: 256, height: 256 }
        .export_png(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/icon.png"));
}
