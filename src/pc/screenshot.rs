//! Writes what the monitor shows to a picture file.

use std::ops::Range;
use std::path::{Path, PathBuf};

#[cfg(feature = "full")]
use super::Picture;
use crate::graphics::Screen;
use crate::user_file::{Backup, UserFile, WriteError};

/// Stands near the start of our PNG and GIF files.
#[cfg(feature = "full")]
pub(crate) const SOFTWARE: &str = "Turbo Othello";

/// Somebody else's picture is not destroyed.
#[cfg(feature = "full")]
pub(crate) fn is_ours(file: &[u8]) -> bool {
    file.windows(SOFTWARE.len()).take(64).any(|it| it == SOFTWARE.as_bytes())
}

/// The first of `screenshot-1.png`, `screenshot-2.png` and so on that the current folder lacks.
pub(super) fn free_name() -> PathBuf {
    let extension = if cfg!(feature = "full") { "png" } else { "bmp" };
    let mut names = (1..u32::MAX).map(|it| PathBuf::from(format!("screenshot-{it}.{extension}")));
    names.find(|it| it.symlink_metadata().is_err()).unwrap_or_default()
}

/// Writes a BMP or a PNG, as the name says.
pub(crate) fn save(screen: &Screen, path: &Path) -> Result<Option<Backup>, WriteError> {
    if has_extension(path, "bmp") {
        return write_bmp(&screen.bmp(), path);
    }
    save_png(screen, 0..Screen::WIDTH as i32, 0..Screen::HEIGHT as i32, path)
}

/// The same for a picture of any size.
#[cfg(feature = "full")]
pub(crate) fn save_picture(picture: &Picture, path: &Path) -> Result<Option<Backup>, WriteError> {
    if has_extension(path, "bmp") {
        write_bmp(&picture.bmp(), path)
    } else {
        write_png(picture, path)
    }
}

fn write_bmp(bmp: &[u8], path: &Path) -> Result<Option<Backup>, WriteError> {
    // Our own pictures of one size all have the same headers.
    open(path)?.replace(bmp, |old| old.starts_with(&bmp[..54]))
}

/// Refuses a name that is not a picture's, and a file that is no such picture.
pub(crate) fn open(path: &Path) -> Result<UserFile, WriteError> {
    let is_device = path.exists() && !path.is_file() && !path.is_dir();
    if has_extension(path, "bmp") {
        UserFile::open(path, |old| old.starts_with(b"BM"))
    } else if cfg!(feature = "full") && (has_extension(path, "png") || is_device) {
        UserFile::open(path, |old| old.starts_with(b"\x89PNG"))
    } else {
        Err(WriteError::NoPictureName)
    }
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// Writes the part of the screen that lies in these columns and rows of pixels.
#[cfg(feature = "full")]
pub(crate) fn save_png(
    screen: &Screen,
    columns: Range<i32>,
    rows: Range<i32>,
    path: &Path,
) -> Result<Option<Backup>, WriteError> {
    let width = Screen::WIDTH as i32;
    let is_inside =
        |place: i32| columns.contains(&(place % width)) && rows.contains(&(place / width));
    let pixels = (0..).zip(screen.rgb()).filter(|&(place, _)| is_inside(place));
    let pixels: Vec<u32> = pixels.map(|(_, pixel)| pixel).collect();
    write_png(&Picture { width: columns.len(), pixels: pixels.into() }, path)
}

#[cfg(feature = "full")]
fn write_png(picture: &Picture, path: &Path) -> Result<Option<Backup>, WriteError> {
    open(path)?.replace(&png(picture)?, is_ours)
}

#[cfg(feature = "full")]
pub(crate) fn png(picture: &Picture) -> std::io::Result<Vec<u8>> {
    let rgb: Vec<u8> =
        picture.pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect();
    let mut file: Vec<u8> = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk("Software".into(), SOFTWARE.into())?;
    encoder.write_header()?.write_image_data(&rgb)?;
    Ok(file)
}

#[cfg(not(feature = "full"))]
fn save_png(
    _: &Screen,
    _: Range<i32>,
    _: Range<i32>,
    _: &Path,
) -> Result<Option<Backup>, WriteError> {
    Err(WriteError::NoPictureName)
}
