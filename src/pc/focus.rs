//! Whether the window is the one that gets the keys.

#[cfg(not(target_os = "macos"))]
pub fn is_in(window: &mut minifb::Window) -> bool {
    window.is_active()
}

/// On macOS the answer of `minifb` never changes, so this asks the system.
#[cfg(target_os = "macos")]
#[allow(unsafe_code)]
pub fn is_in(window: &mut minifb::Window) -> bool {
    use std::ffi::{c_char, c_void};

    #[link(name = "objc")]
    unsafe extern "C" {
        fn sel_registerName(name: *const c_char) -> *const c_void;
        fn objc_msgSend(object: *mut c_void, selector: *const c_void) -> i8;
    }
    // SAFETY: the handle is an open `NSWindow`, and this is the main thread. `objc_msgSend` is
    // declared with the signature of the method: no arguments, and a `BOOL` as its result.
    unsafe {
        objc_msgSend(window.get_window_handle(), sel_registerName(c"isKeyWindow".as_ptr())) != 0
    }
}
