//! Clicks on X11, caught as Xlib reads them from the server.
//!
//! `minifb` only tells whether a button is down now, which misses a quick click and its
//! position. A hook in Xlib sees every one.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_uint};
use std::rc::Rc;
use std::time::Duration;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::keysym::XK_Pause;
use x11_dl::xlib::{self, Display, XEvent, Xlib, xEvent};

use super::input::Button;
use super::keyboard::{Event, Keyboard};

/// Xlib's way to turn an event from the wire into an `XEvent`.
type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

thread_local! {
    /// Xlib's own decoder, and the code of the key that marks a click's place.
    static HOOK: Cell<Option<(Decoder, c_uint)>> = const { Cell::new(None) };
    static CAUGHT: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

pub struct Clicks;

impl Clicks {
    /// Nothing is lost between polls, so they need only keep up with the eye.
    pub const POLL: Duration = Duration::from_millis(16);

    pub fn watch(window: &minifb::Window, _keyboard: &Rc<RefCell<Keyboard>>) -> Clicks {
        let handle = window.display_handle().map(|handle| handle.as_raw());
        if let (Ok(RawDisplayHandle::Xlib(handle)), Ok(library)) = (handle, Xlib::open())
            && let Some(display) = handle.display
        {
            let display: *mut Display = display.as_ptr().cast();
            // SAFETY: `display` is the window's open connection, used by this thread alone,
            // and `catch` has the signature that Xlib calls.
            let (decoder, mark) = unsafe {
                // Xlib decodes both kinds of event with one function.
                (library.XESetWireToEvent)(display, xlib::ButtonRelease, Some(catch));
                (
                    (library.XESetWireToEvent)(display, xlib::ButtonPress, Some(catch)),
                    (library.XKeysymToKeycode)(display, XK_Pause.into()),
                )
            };
            HOOK.set(decoder.map(|decoder| (decoder, mark.into())));
        }
        Clicks
    }

    /// What the mouse has done since the last call.
    pub fn collect(&mut self, _window: &minifb::Window) -> Vec<Event> {
        CAUGHT.take()
    }
}

unsafe extern "C" fn catch(display: *mut Display, event: *mut XEvent, wire: *mut xEvent) -> c_int {
    let Some((decode, mark)) = HOOK.get() else { return xlib::False };
    // SAFETY: Xlib's own decoder gets the pointers that Xlib gave us.
    if unsafe { decode(display, event, wire) } == xlib::False {
        return xlib::False;
    }
    // SAFETY: the hook is only for buttons, so the decoder has filled in this member.
    let press = unsafe { &mut (*event).button };
    let (position, is_down) = ((press.x as f32, press.y as f32), press.type_ == xlib::ButtonPress);
    let caught = match press.button {
        xlib::Button1 => Event::Button { position, button: Button::Left, is_down },
        xlib::Button3 => Event::Button { position, button: Button::Right, is_down },
        xlib::Button4 if is_down => Event::Scroll(-1),
        xlib::Button5 if is_down => Event::Scroll(1),
        _ => return xlib::True,
    };
    CAUGHT.with_borrow_mut(|events| events.push(caught));
    // Key and button events have one layout. As a release of the Pause key, this one goes on
    // through `minifb` to the keyboard's queue, and marks the click's place there.
    press.type_ = xlib::KeyRelease;
    press.button = mark;
    xlib::True
}
