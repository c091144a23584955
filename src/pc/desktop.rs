//! The real machine: a `minifb` window that can be resized and keeps the screen's proportions.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use minifb::{MouseMode, ScaleMode, UseGPU, WindowOptions};

use super::clicks::Clicks;
use super::decoration::{self, Size, Sizing};
use super::keyboard::{Event, Keyboard, Listener};
use super::speaker::Speaker;
use super::{Button, Closed, Input, Key, NoWindow, Pc, Picture, Pixel, Sound, screenshot};
use crate::graphics::Screen;
use crate::language::say;

/// `minifb` does not say when the window is uncovered, so it is repainted when it gains the focus,
/// and this often. Repainting is most of what an idle window costs.
const REPAINT: Duration = Duration::from_millis(500);

/// A program that waits for less than this is shown only this often, as on a monitor.
const FRAME: Duration = Duration::from_millis(16);
/// A program that asks for input this often in one frame, and draws nothing, is only waiting.
const MOST_IDLE_POLLS: u32 = 1000;

/// The same key as in DOSBox.
const SCREENSHOT_KEY: Key = Key::CtrlF(5);
/// How long the title tells of a screenshot.
const NEWS_TIME: Duration = Duration::from_secs(3);

pub struct Desktop {
    window: minifb::Window,
    title: String,
    /// Since when some news has stood in the title's place.
    news_since: Option<Instant>,
    keyboard: Rc<RefCell<Keyboard>>,
    clicks: Clicks,
    speaker: Speaker,
    /// What `frame` shows.
    shown: Screen,
    /// On Windows, `minifb` keeps a pointer to it. So it moves only just before it is painted.
    frame: Picture,
    /// What is shown in place of a screen.
    picture: Option<Picture>,
    is_picture_new: bool,
    /// When the window was last painted, and at what size.
    painted: Option<(Instant, (usize, usize))>,
    pointer: Option<Pixel>,
    first_size: Size,
    had_focus: bool,
    next_frame: Instant,
    /// The polls in this frame, if the picture did not change in the one before.
    idle_polls: Option<u32>,
    started: Instant,
}

impl Desktop {
    pub fn open(title: &str, sizing: Sizing) -> Result<Desktop, NoWindow> {
        #[cfg(all(unix, not(target_os = "macos")))]
        super::input_method::check()?;
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::AspectRatioStretch,
            // Loading a graphics driver would cost more than all that it could save.
            use_gpu: UseGPU::Disabled,
            ..WindowOptions::default()
        };
        let first_size = sizing.size();
        let (width, height) = (first_size.0.into(), first_size.1.into());
        let mut window =
            minifb::Window::new(title, width, height, options).map_err(|error| match error {
                minifb::Error::WindowCreate(cause) => NoWindow::because(cause),
                other => NoWindow::because(other),
            })?;
        decoration::decorate(&mut window);
        window.set_target_fps(0); // `wait` does its own sleeping.
        let keyboard = Rc::new(RefCell::new(Keyboard::new()));
        window.set_input_callback(Box::new(Listener(Rc::clone(&keyboard))));
        let clicks = Clicks::watch(&window, &keyboard);
        window.update(); // On macOS, input before the first update can crash.
        Ok(Desktop {
            window,
            title: title.into(),
            news_since: None,
            keyboard,
            clicks,
            speaker: Speaker::default(),
            shown: Screen::new(),
            frame: Picture {
                width: Screen::WIDTH,
                pixels: vec![0; Screen::WIDTH * Screen::HEIGHT].into(),
            },
            picture: None,
            is_picture_new: false,
            painted: None,
            pointer: None,
            first_size,
            had_focus: false,
            next_frame: Instant::now(),
            idle_polls: None,
            started: Instant::now(),
        })
    }

    fn show(&mut self, screen: &Screen) {
        let has_changed = match &self.picture {
            Some(_) if !std::mem::take(&mut self.is_picture_new) => false,
            Some(picture) => {
                self.frame = picture.on_monitor();
                true
            }
            None => {
                screen.update_frame(&mut self.shown, &mut Arc::make_mut(&mut self.frame.pixels)[..])
            }
        };
        if has_changed {
            self.painted = None;
        }
    }

    /// Repaints the window if it needs it, and collects what the user has done.
    fn update(&mut self) -> Result<(), Closed> {
        if self.news_since.take_if(|since| since.elapsed() > NEWS_TIME).is_some() {
            self.window.set_title(&self.title);
        }
        let size = self.window.get_size();
        if self.painted.is_some_and(|(time, old_size)| time.elapsed() < REPAINT && old_size == size)
        {
            self.window.update();
        } else {
            self.window
                .update_with_buffer(&self.frame.pixels, self.frame.width, self.frame.height())
                .map_err(|_| Closed)?;
            self.painted = Some((Instant::now(), size));
        }

        let mut keyboard = self.keyboard.borrow_mut();
        let has_focus = super::focus::is_in(&mut self.window);
        match (std::mem::replace(&mut self.had_focus, has_focus), has_focus) {
            // A key released in another window would seem to be held for ever.
            (true, false) => keyboard.release_all(),
            (false, true) => self.painted = None,
            _ => {}
        }
        keyboard.merge_clicks(self.clicks.collect(&self.window));
        Ok(())
    }

    fn next_input(&mut self) -> Result<Option<Input>, Closed> {
        loop {
            let event = self.keyboard.borrow_mut().events.pop_front();
            match event {
                Some(Event::Key(SCREENSHOT_KEY)) => self.take_screenshot(),
                Some(Event::Key(key)) => return Ok(Some(Input::Key(key))),
                Some(Event::Scan(code)) => {
                    let stroke = self.keyboard.borrow_mut().stroke(code);
                    if stroke.key != Some(SCREENSHOT_KEY) {
                        return Ok(Some(Input::Stroke(stroke)));
                    }
                    self.take_screenshot();
                }
                Some(Event::Scroll(notches)) => return Ok(Some(Input::Scroll(notches))),
                Some(Event::Button { position, button, is_down }) => {
                    let pixel = to_screen(position, self.window.get_size(), self.shape());
                    match (button, is_down) {
                        (_, true) if !is_on_screen(pixel, self.shape()) => {}
                        (Button::Left, true) => return Ok(Some(Input::Click(pixel))),
                        _ => return Ok(Some(Input::Button { pixel, button, is_down })),
                    }
                }
                Some(Event::Close) => return Err(Closed),
                Some(Event::ClickMark) => {}
                None if self.window.is_open() => return Ok(self.pointer_motion()),
                None => return Err(Closed),
            }
        }
    }

    fn take_screenshot(&mut self) {
        let path = screenshot::free_name();
        let saved = match &self.picture {
            #[cfg(feature = "full")]
            Some(picture) => screenshot::save_picture(picture, &path),
            _ => screenshot::save(&self.shown, &path),
        };
        let news = match saved {
            Ok(_) => say::screenshot_saved(path.display()),
            Err(cause) => format!("{}: {cause}", say::cannot_write(path.display())),
        };
        let _ = writeln!(io::stderr(), "{news}");
        self.window.set_title(&news);
        self.news_since = Some(Instant::now());
    }

    fn shape(&self) -> (usize, usize) {
        let shown = self.picture.as_ref().unwrap_or(&self.frame);
        (shown.width, shown.height())
    }

    fn pointer_motion(&mut self) -> Option<Input> {
        let position = self.window.get_unscaled_mouse_pos(MouseMode::Pass)?;
        let pixel = to_screen(position, self.window.get_size(), self.shape());
        // Where the pointer happens to lie when the window opens is no motion.
        let before = self.pointer.replace(pixel)?;
        (pixel != before
            && (is_on_screen(pixel, self.shape()) || is_on_screen(before, self.shape())))
        .then_some(Input::Move(pixel))
    }
}

impl Pc for Desktop {
    fn wait(&mut self, screen: &Screen, timeout: Duration) -> Result<Option<Input>, Closed> {
        // Input that is already queued goes first, so that a burst of keys costs one repaint.
        if let Some(input) = self.next_input()? {
            return Ok(Some(input));
        }
        let start = Instant::now();
        let until_frame = self.next_frame.saturating_duration_since(start);
        if timeout < until_frame {
            self.idle_polls = self.idle_polls.map(|polls| polls + 1);
            let is_idle = self.idle_polls > Some(MOST_IDLE_POLLS);
            std::thread::sleep(if is_idle { until_frame } else { timeout });
            return Ok(None);
        }
        self.show(screen);
        self.idle_polls = self.painted.map(|_| 0);
        loop {
            self.update()?;
            self.next_frame = Instant::now() + FRAME;
            let input = self.next_input()?;
            let left = timeout.saturating_sub(start.elapsed());
            if input.is_some() || left.is_zero() {
                return Ok(input);
            }
            std::thread::sleep(left.min(Clicks::POLL));
            if left < Clicks::POLL {
                return Ok(None);
            }
        }
    }

    #[cfg(feature = "full")]
    fn show_picture(&mut self, picture: Picture) {
        self.is_picture_new |= self.picture.as_ref() != Some(&picture);
        self.picture = Some(picture);
    }

    #[cfg(feature = "full")]
    fn report_strokes(&mut self) {
        self.keyboard.borrow_mut().reports_strokes = true;
    }

    #[cfg(feature = "full")]
    fn show_pointer(&mut self, is_shown: bool) {
        self.window.set_cursor_visibility(is_shown);
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn play(&mut self, sound: Sound) {
        self.speaker.play(sound);
    }

    fn chosen_size(&self) -> Option<Size> {
        let (width, height) = self.window.get_size();
        let size = width.try_into().ok().zip(height.try_into().ok());
        size.filter(|&size| size != self.first_size && size.1 > 0)
    }

    fn set_title(&mut self, title: &str) {
        self.window.set_title(title);
        self.title = title.into();
    }

    fn is_scripted(&self) -> bool {
        false
    }
}

/// The screen's pixel at a position in a window of this size. The picture fills a centred
/// area of 4 by 3, with bars at the sides or above and below.
fn to_screen((x, y): (f32, f32), (width, height): (usize, usize), shape: (usize, usize)) -> Pixel {
    let (width, height) = (width as f32, height as f32);
    let (screen_width, screen_height) = (shape.0 as f32, shape.1 as f32);
    let scale = (width / 4.0).min(height / 3.0);
    Pixel {
        x: ((x - width / 2.0) * screen_width / (4.0 * scale) + screen_width / 2.0).floor() as i32,
        y: ((y - height / 2.0) * screen_height / (3.0 * scale) + screen_height / 2.0).floor()
            as i32,
    }
}

fn is_on_screen(pixel: Pixel, (width, height): (usize, usize)) -> bool {
    (0..width as i32).contains(&pixel.x) && (0..height as i32).contains(&pixel.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pointer_is_scaled_and_the_bars_are_off_the_screen() {
        assert_eq!(to_screen((639.0, 479.0), (640, 480), (320, 200)), Pixel { x: 319, y: 199 });
        let to_screen = |position, size| to_screen(position, size, (640, 480));
        let is_on_screen = |pixel| is_on_screen(pixel, (640, 480));
        assert_eq!(to_screen((241.0, 959.0), (1280, 960)), Pixel { x: 120, y: 479 });
        assert_eq!(to_screen((320.0, 0.0), (1280, 480)), Pixel { x: 0, y: 0 });
        assert!(!is_on_screen(to_screen((319.0, 0.0), (1280, 480))));
        assert!(!is_on_screen(to_screen((100.0, 720.0), (640, 960))));
    }
}
