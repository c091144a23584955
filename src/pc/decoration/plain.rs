//! Where the desktop cannot be asked: macOS, and the bare build on Linux.

pub fn desktop_size() -> Option<(u16, u16)> {
    None
}

pub fn decorate(_window: &mut minifb::Window, _least: (u16, u16), _side: usize, _icon: &[u32]) {}
