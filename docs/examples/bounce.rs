//! An animation: a ball bounces, and takes a new colour at each wall, until a key is pressed.
//!
//! Run it with `cargo run --example bounce`.

use std::error::Error;

use turbo_othello::graphics::{Color, Fill};
use turbo_othello::{initgraph, random, randomize};

const RADIUS: i32 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let mut window = initgraph("A bouncing ball")?;
    randomize();
    let (mut x, mut y, mut dx, mut dy) = (100, 100, 3, 2);
    window.setfillstyle(Fill::Solid, Color::LightRed);
    while !window.kbhit()? {
        (x, y) = (x + dx, y + dy);
        let hits_side = x <= RADIUS || x >= window.getmaxx() - RADIUS;
        let hits_end = y <= RADIUS || y >= window.getmaxy() - RADIUS;
        dx = if hits_side { -dx } else { dx };
        dy = if hits_end { -dy } else { dy };
        if hits_side || hits_end {
            window.setfillstyle(Fill::Solid, Color::from(1 + random(15)));
        }
        // The picture is shown only in `delay` and `kbhit`, so clearing it does not flicker.
        window.cleardevice();
        window.rectangle(0, 0, window.getmaxx(), window.getmaxy());
        window.outtextxy(10, 10, "Press any key to stop.");
        window.fillellipse(x, y, RADIUS, RADIUS);
        window.delay(8)?;
    }
    Ok(())
}
