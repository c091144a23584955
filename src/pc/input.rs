//! What the user can do: press a key, or use the mouse.

/// A key press, as `bioskey` reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// ↑
    Up,
    /// ↓
    Down,
    /// ←
    Left,
    /// →
    Right,
    /// Enter, on the keypad too.
    Enter,
    /// Esc
    Esc,
    /// The space bar.
    Space,
    /// Tab
    Tab,
    /// Shift+Tab
    BackTab,
    /// Backspace
    Backspace,
    /// Delete
    Delete,
    /// Home
    Home,
    /// End
    End,
    /// Page Up
    PageUp,
    /// Page Down
    PageDown,
    /// A function key, from `F(1)` to `F(12)`.
    F(u8),
    /// A typed character other than a space.
    Char(char),
    /// Ctrl with a letter, given in lower case.
    Ctrl(char),
    /// Alt with a letter, given in lower case.
    Alt(char),
    /// Shift with a function key.
    ShiftF(u8),
    /// Ctrl with a function key.
    CtrlF(u8),
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// The left button.
    Left,
    /// The right button.
    Right,
}

/// A place on the 640×480 screen, whatever the window's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pixel {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    /// The left button went down.
    Click(Pixel),
    /// Any other change of a button. The full game has no use for these.
    Button {
        pixel: Pixel,
        button: Button,
        is_down: bool,
    },
    /// The pointer has moved here, which may be off the screen.
    Move(Pixel),
    /// The wheel turned a notch: 1 towards the user, −1 away.
    Scroll(i8),
    /// Comes in place of `Key` once a window has been asked to report strokes.
    Stroke(Stroke),
}

impl Input {
    /// The end of a click.
    pub const fn release(pixel: Pixel) -> Input {
        Input::Button { pixel, button: Button::Left, is_down: false }
    }
}

/// A key went down or up, as the keyboard's chip tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    /// The key's scan code, plus [`Stroke::RELEASED`] if it went up.
    pub code: u8,
    /// What it has typed.
    pub key: Option<Key>,
}

impl Stroke {
    pub const RELEASED: u8 = 0x80;
}
