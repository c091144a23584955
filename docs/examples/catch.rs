//! A small game, with sound and a stroked title: catch the falling balls with Left and Right.
//!
//! Run it with `cargo run --example catch`.

use std::error::Error;

use turbo_othello::graphics::{Color, Direction, Fill, Font, Horizontal, Vertical};
use turbo_othello::{Closed, Key, Window, initgraph, random, randomize};

const FLOOR: i32 = 450;

fn main() -> Result<(), Box<dyn Error>> {
    let mut window = initgraph("Catch")?;
    randomize();
    show_title(&mut window, "Catch!", "Left and Right move the basket. Press any key.")?;
    let score = play(&mut window)?;
    show_title(&mut window, "Game over", &format!("You caught {score}. Press any key."))?;
    Ok(())
}

fn show_title(window: &mut Window, title: &str, text: &str) -> Result<Key, Closed> {
    window.cleardevice();
    window.settextjustify(Horizontal::Center, Vertical::Center);
    window.setcolor(Color::Yellow);
    window.settextstyle(Font::Gothic, Direction::Horiz, 8);
    window.outtextxy(320, 180, title);
    window.setcolor(Color::White);
    window.settextstyle(Font::Default, Direction::Horiz, 1);
    window.outtextxy(320, 300, text);
    window.bioskey()
}

/// Plays until a ball is missed or Esc is pressed, and returns the score.
fn play(window: &mut Window) -> Result<i32, Closed> {
    let (mut basket, mut x, mut y, mut score) = (320, 320, 0, 0);
    loop {
        while window.kbhit()? {
            match window.bioskey()? {
                Key::Left => basket = (basket - 25).max(40),
                Key::Right => basket = (basket + 25).min(600),
                Key::Esc => return Ok(score),
                _ => {}
            }
        }
        y += 3 + score / 3;
        if y >= FLOOR && i32::abs(x - basket) > 50 {
            beep(window, 110, 500)?;
            return Ok(score);
        } else if y >= FLOOR {
            beep(window, 880, 60)?;
            (x, y, score) = (20 + random(600), 0, score + 1);
        }
        window.cleardevice();
        window.outtextxy(320, 12, &format!("Score: {score}"));
        window.setfillstyle(Fill::Solid, Color::LightRed);
        window.fillellipse(x, y, 10, 10);
        window.setfillstyle(Fill::Hatch, Color::Brown);
        window.bar(basket - 40, FLOOR, basket + 40, FLOOR + 20);
        window.delay(16)?;
    }
}

fn beep(window: &mut Window, hertz: u32, milliseconds: u32) -> Result<(), Closed> {
    window.sound(hertz);
    window.delay(milliseconds)?;
    window.nosound();
    Ok(())
}
