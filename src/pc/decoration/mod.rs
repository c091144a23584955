//! How the window stands on the desktop: its first size, its least size, its class and its icon.

#[cfg_attr(all(feature = "full", target_os = "linux"), path = "x11.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(all(feature = "full", target_os = "linux"), windows)), path = "plain.rs")]
mod system;

use crate::graphics::{Color, Fill, Screen};

/// A width and a height, in the desktop's pixels.
pub type Size = (u16, u16);

/// Below this, rows and columns of the picture would be dropped.
const LEAST: Size = (Screen::WIDTH as u16, Screen::HEIGHT as u16);
const ICON_SIDE: usize = 32;

#[derive(Clone, Copy, Debug)]
pub enum Sizing {
    /// So many times 640×480.
    Scale(u8),
    /// This size if the desktop has room for it, or else a whole multiple that suits the desktop.
    Suited(Option<Size>),
}

impl Sizing {
    pub fn size(self) -> Size {
        self.on(system::desktop_size)
    }

    fn on(self, desktop: impl FnOnce() -> Option<Size>) -> Size {
        let scale = match self {
            Sizing::Scale(scale) => scale.into(),
            Sizing::Suited(wanted) => {
                let desktop = desktop();
                let fits = |size: &Size| desktop.is_none_or(|it| size.0 <= it.0 && size.1 <= it.1);
                if let Some((width, height)) = wanted.filter(fits) {
                    return (width.max(LEAST.0), height.max(LEAST.1));
                }
                // A tenth is left for the title and the desktop's own bars.
                let (width, height) = desktop.unwrap_or(LEAST);
                (width / 10 * 9 / LEAST.0).min(height / 10 * 9 / LEAST.1).clamp(1, 4)
            }
        };
        (LEAST.0 * scale, LEAST.1 * scale)
    }
}

pub fn decorate(window: &mut minifb::Window) {
    system::decorate(window, LEAST, ICON_SIDE, &icon());
}

/// Othello's first four discs, row by row as `0xAARRGGBB`.
fn icon() -> Vec<u32> {
    let mut screen = Screen::new();
    screen.setfillstyle(Fill::Solid, Color::Green);
    screen.bar(0, 0, 31, 31);
    screen.setcolor(Color::Black);
    for (x, y) in [(8, 8), (23, 8), (8, 23), (23, 23)] {
        screen.setfillstyle(Fill::Solid, if x == y { Color::White } else { Color::Black });
        screen.fillellipse(x, y, 6, 6);
    }
    let pixels = screen.rgb().take(ICON_SIDE * Screen::WIDTH).enumerate();
    pixels
        .filter(|(at, _)| at % Screen::WIDTH < ICON_SIDE)
        .map(|(_, rgb)| 0xff00_0000 | rgb)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_suits_the_desktop_unless_a_size_is_given() {
        let suited = |wanted, desktop| Sizing::Suited(wanted).on(|| Some(desktop));
        let desktops = [(1366, 768), (1920, 1080), (2560, 1440), (3840, 2160)];
        assert_eq!(desktops.map(|it| suited(None, it).1), [480, 960, 960, 1920]);
        assert_eq!(suited(Some((900, 10)), (1920, 1080)), (900, 480));
        assert_eq!(suited(Some((1920, 1440)), (1366, 768)), (640, 480));
        assert_eq!(Sizing::Scale(1).on(|| Some((3840, 2160))), (640, 480));
    }
}
