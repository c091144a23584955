//! What `minifb` does not tell an X11 window manager, or ask of the display.
#![allow(unsafe_code)]

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, XClassHint, XSizeHints, Xlib};

pub fn desktop_size() -> Option<(u16, u16)> {
    let library = Xlib::open().ok()?;
    // SAFETY: the connection is checked, used by this thread alone, and then closed.
    let (width, height) = unsafe {
        let display = (library.XOpenDisplay)(std::ptr::null());
        if display.is_null() {
            return None;
        }
        let screen = (library.XDefaultScreen)(display);
        let size =
            ((library.XDisplayWidth)(display, screen), (library.XDisplayHeight)(display, screen));
        (library.XCloseDisplay)(display);
        size
    };
    width.try_into().ok().zip(height.try_into().ok())
}

pub fn decorate(window: &mut minifb::Window, least: (u16, u16), side: usize, icon: &[u32]) {
    let icon: Vec<u64> =
        [side as u64; 2].into_iter().chain(icon.iter().map(|&it| it.into())).collect();
    if let Ok(icon) = minifb::Icon::try_from(icon.as_slice()) {
        window.set_icon(icon);
    }
    let handle = window.display_handle().map(|handle| handle.as_raw());
    let (Ok(RawDisplayHandle::Xlib(handle)), Ok(library)) = (handle, Xlib::open()) else { return };
    let Some(display) = handle.display.map(|display| display.as_ptr().cast()) else { return };
    let id = window.get_window_handle() as xlib::Window;
    let name = c"turbo-othello".as_ptr().cast_mut();
    // SAFETY: `display` is the open connection of the window `id`. `XSizeHints` is plain numbers,
    // and Xlib only reads the hints and the name.
    unsafe {
        let (min_width, min_height) = (least.0.into(), least.1.into());
        let mut hints =
            XSizeHints { flags: xlib::PMinSize, min_width, min_height, ..std::mem::zeroed() };
        (library.XSetWMNormalHints)(display, id, &mut hints);
        (library.XSetClassHint)(display, id, &mut XClassHint { res_name: name, res_class: name });
    }
}
