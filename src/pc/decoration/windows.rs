//! What `minifb` does not tell Windows, or ask of it.
#![allow(unsafe_code)]

use std::ffi::c_void;

type Handle = *mut c_void;
type Procedure = unsafe extern "system" fn(Handle, u32, usize, isize, usize, usize) -> isize;

const SCREEN_WIDTH: i32 = 0;
const SCREEN_HEIGHT: i32 = 1;
const WM_GETMINMAXINFO: u32 = 0x24;
const WM_SETICON: u32 = 0x80;
const WS_OVERLAPPEDWINDOW: u32 = 0x00cf_0000;

#[link(name = "user32")]
unsafe extern "system" {
    safe fn GetSystemMetrics(index: i32) -> i32;
    fn AdjustWindowRect(rectangle: &mut [i32; 4], style: u32, has_menu: i32) -> i32;
    fn SendMessageW(window: Handle, message: u32, word: usize, long: isize) -> isize;
    fn CreateIcon(
        owner: Handle,
        width: i32,
        height: i32,
        planes: u8,
        bits: u8,
        mask: *const u8,
        pixels: *const u32,
    ) -> Handle;
}

#[link(name = "comctl32")]
unsafe extern "system" {
    fn SetWindowSubclass(window: Handle, procedure: Procedure, width: usize, height: usize) -> i32;
    fn DefSubclassProc(window: Handle, message: u32, word: usize, long: isize) -> isize;
}

pub fn desktop_size() -> Option<(u16, u16)> {
    let [width, height] =
        [SCREEN_WIDTH, SCREEN_HEIGHT].map(|it| GetSystemMetrics(it).try_into().ok());
    width.zip(height)
}

pub fn decorate(window: &mut minifb::Window, least: (u16, u16), side: usize, icon: &[u32]) {
    let window = window.get_window_handle();
    let mask = vec![0_u8; icon.len() / 8];
    let mut frame = [0, 0, least.0.into(), least.1.into()];
    // SAFETY: the window is open, and the mask and the pixels cover the icon's square. The two
    // numbers that a subclass may carry are the least size of the window with its frame.
    unsafe {
        let side = side as i32;
        let icon =
            CreateIcon(std::ptr::null_mut(), side, side, 1, 32, mask.as_ptr(), icon.as_ptr());
        for small_or_big in [0, 1] {
            SendMessageW(window, WM_SETICON, small_or_big, icon as isize);
        }
        AdjustWindowRect(&mut frame, WS_OVERLAPPEDWINDOW, 0);
        let [left, top, right, bottom] = frame;
        SetWindowSubclass(
            window,
            keep_least_size,
            (right - left) as usize,
            (bottom - top) as usize,
        );
    }
}

unsafe extern "system" fn keep_least_size(
    window: Handle,
    message: u32,
    word: usize,
    long: isize,
    width: usize,
    height: usize,
) -> isize {
    // SAFETY: with this message `long` points to five pairs of numbers, of which the fourth is
    // the least size. Every message goes on to `minifb` as it came.
    unsafe {
        if message == WM_GETMINMAXINFO {
            (long as *mut [i32; 2]).add(3).write([width as i32, height as i32]);
        }
        DefSubclassProc(window, message, word, long)
    }
}
