//! Clicks on Windows, and the Alt keys, caught before `minifb` gets the window's messages.
//!
//! `minifb` only tells whether a button is down now, which misses a quick click. It never
//! reports Alt, without which AltGr looks like Ctrl.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::rc::Rc;
use std::time::Duration;

use minifb::Key as Raw;

use super::input::Button;
use super::keyboard::{Event, Keyboard};

const WM_NCDESTROY: u32 = 0x82;
const WM_KEYDOWN: u32 = 0x100;
const WM_KEYUP: u32 = 0x101;
const WM_SYSKEYDOWN: u32 = 0x104;
const WM_SYSKEYUP: u32 = 0x105;
const WM_LBUTTONDOWN: u32 = 0x201;
const WM_LBUTTONUP: u32 = 0x202;
const WM_RBUTTONDOWN: u32 = 0x204;
const WM_RBUTTONUP: u32 = 0x205;
const WM_MOUSEWHEEL: u32 = 0x20a;
const MK_LBUTTON: usize = 1;
const MK_RBUTTON: usize = 2;
const VK_LMENU: i32 = 0xa4;
const VK_RMENU: i32 = 0xa5;
const WHEEL_DELTA: i32 = 120;

type Handle = *mut c_void;
type Procedure = unsafe extern "system" fn(Handle, u32, usize, isize, usize, usize) -> isize;

#[link(name = "comctl32")]
unsafe extern "system" {
    fn SetWindowSubclass(window: Handle, procedure: Procedure, id: usize, data: usize) -> i32;
    fn DefSubclassProc(window: Handle, message: u32, wparam: usize, lparam: isize) -> isize;
}

#[link(name = "user32")]
unsafe extern "system" {
    safe fn GetKeyState(key: i32) -> i16;
    safe fn SetCapture(window: Handle) -> Handle;
    safe fn ReleaseCapture() -> i32;
}

pub struct Clicks;

impl Clicks {
    /// Nothing is lost between polls, so they need only keep up with the eye.
    pub const POLL: Duration = Duration::from_millis(16);

    pub fn watch(window: &minifb::Window, keyboard: &Rc<RefCell<Keyboard>>) -> Clicks {
        let hook = Box::new(Hook { keyboard: Rc::clone(keyboard), wheel: Cell::new(0) });
        // SAFETY: the window is open and belongs to this thread. `catch` takes over the box.
        unsafe {
            SetWindowSubclass(window.get_window_handle(), catch, 0, Box::into_raw(hook) as usize)
        };
        Clicks
    }

    /// Nothing: the clicks are in the keyboard's queue already, each in its place.
    pub fn collect(&mut self, _window: &minifb::Window) -> Vec<Event> {
        Vec::new()
    }
}

struct Hook {
    keyboard: Rc<RefCell<Keyboard>>,
    /// A touchpad turns the wheel by parts of a notch, which add up here.
    wheel: Cell<i32>,
}

impl Hook {
    fn note(&self, window: Handle, message: u32, wparam: usize, lparam: isize) {
        let queue = |event: Event| self.keyboard.borrow_mut().events.push_back(event);
        match message {
            WM_KEYDOWN | WM_KEYUP | WM_SYSKEYDOWN | WM_SYSKEYUP => {
                let mut keyboard = self.keyboard.borrow_mut();
                for (key, raw) in [(VK_LMENU, Raw::LeftAlt), (VK_RMENU, Raw::RightAlt)] {
                    if GetKeyState(key) < 0 { keyboard.press(raw) } else { keyboard.release(raw) }
                }
            }
            WM_LBUTTONDOWN | WM_LBUTTONUP | WM_RBUTTONDOWN | WM_RBUTTONUP => {
                // Without the capture, a release outside the window would not be reported.
                if wparam & (MK_LBUTTON | MK_RBUTTON) == 0 {
                    ReleaseCapture();
                } else {
                    SetCapture(window);
                }
                queue(Event::Button {
                    position: (f32::from(lparam as i16), f32::from((lparam >> 16) as i16)),
                    button: if message <= WM_LBUTTONUP { Button::Left } else { Button::Right },
                    is_down: matches!(message, WM_LBUTTONDOWN | WM_RBUTTONDOWN),
                });
            }
            WM_MOUSEWHEEL => {
                let away = self.wheel.get() + i32::from((wparam >> 16) as i16);
                self.wheel.set(away % WHEEL_DELTA);
                for _ in 0..away.abs() / WHEEL_DELTA {
                    queue(Event::Scroll(if away > 0 { -1 } else { 1 }));
                }
            }
            _ => {}
        }
    }
}

unsafe extern "system" fn catch(
    window: Handle,
    message: u32,
    wparam: usize,
    lparam: isize,
    _id: usize,
    data: usize,
) -> isize {
    let hook = data as *mut Hook;
    // SAFETY: `hook` is the box from `watch`, and `WM_NCDESTROY` is a window's last message.
    // `minifb` gets each message as it came.
    unsafe {
        if message == WM_NCDESTROY {
            drop(Box::from_raw(hook));
        } else {
            (*hook).note(window, message, wparam, lparam);
        }
        DefSubclassProc(window, message, wparam, lparam)
    }
}
