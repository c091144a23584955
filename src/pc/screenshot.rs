//! Writes what the monitor shows to a picture file.

use std::io;
use std::path::Path;

use crate::graphics::Screen;

/// Writes a BMP if the name ends so, and else a PNG.
pub(crate) fn save(screen: &Screen, path: &Path) -> io::Result<()> {
    let is_bmp = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("bmp"));
    if is_bmp { screen.save_bmp(path) } else { save_png(screen, path) }
}

#[cfg(feature = "full")]
fn save_png(screen: &Screen, path: &Path) -> io::Result<()> {
    let rgb: Vec<u8> =
        screen.rgb().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect();
    let mut file: Vec<u8> = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, Screen::WIDTH as u32, Screen::HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&rgb)?;
    std::fs::write(path, file)
}

#[cfg(not(feature = "full"))]
fn save_png(_screen: &Screen, _path: &Path) -> io::Result<()> {
    Err(io::Error::other("without the feature `full`, the name must end in .bmp"))
}
