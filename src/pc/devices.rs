//! The mouse and the speaker, as a program of one's own uses them.

use super::mouse::{Click, Mouse};
use super::window::Window;
use super::{Closed, Sound};

impl Window {
    /// Shows the picture, and tells where the pointer is and which buttons are down.
    ///
    /// # Errors
    /// Fails once the window is closed.
    pub fn mouse(&mut self) -> Result<Mouse, Closed> {
        self.poll()?;
        let mouse = self.mouse.state();
        Ok(Mouse { y: self.row_at(mouse.y), ..mouse })
    }

    /// Shows the picture, and gives the next click. Clicks are kept until they are asked for.
    ///
    /// # Errors
    /// Fails once the window is closed.
    pub fn click(&mut self) -> Result<Option<Click>, Closed> {
        if self.mouse.clicks.is_empty() {
            self.poll()?;
        }
        Ok(self.mouse.clicks.pop_front().map(|click| Click { y: self.row_at(click.y), ..click }))
    }

    /// Starts a tone, which goes on until [`Window::nosound`]. Silent without the feature `full`.
    pub fn sound(&mut self, hertz: u32) {
        self.play(Sound::Hold(hertz));
    }

    /// Stops the tone.
    pub fn nosound(&mut self) {
        self.sound(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pc::Button;

    #[test]
    fn a_click_during_a_delay_is_seen_down_and_then_up() {
        let mut window = Window::replay("Click:3,4 RightClick:5,6 Move:7,8 Wait:500").unwrap();
        window.delay(300).unwrap();
        let states = [(); 5].map(|()| window.mouse().map(|it| (it.x, it.left, it.right)).unwrap());
        let up = |x| (x, false, false);
        assert_eq!(states, [(3, true, false), up(3), (5, false, true), up(5), up(7)]);
        let clicks = [(); 3].map(|()| window.click().unwrap().map(|it| (it.y, it.button)));
        assert_eq!(clicks, [Some((4, Button::Left)), Some((6, Button::Right)), None]);
    }

    #[test]
    fn a_loop_that_only_polls_sees_every_place_of_a_drag_and_ends() {
        let mut window = Window::replay("Press:1,1 Move:2,2 Move:3,3 Release:4,4").unwrap();
        let states = std::iter::from_fn(|| window.mouse().ok());
        let mut path: Vec<_> = states.filter(|it| it.left).map(|it| it.x).collect();
        path.dedup();
        assert_eq!(path, [1, 2, 3]);
    }
}
