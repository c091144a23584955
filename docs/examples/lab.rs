//! A graphics lab: asks for a circle, and draws it by the midpoint algorithm.
//!
//! Run it with `cargo run --example lab`.

use std::error::Error;

use turbo_othello::graphics::Color;
use turbo_othello::textmode;

fn main() -> Result<(), Box<dyn Error>> {
    let mut window = textmode("The midpoint circle")?;
    write!(window, "Enter the centre, as x and y: ")?;
    let (centre_x, centre_y): (i32, i32) = (window.scanf()?, window.scanf()?);
    write!(window, "Enter the radius, up to 255: ")?;
    let radius: u8 = window.scanf()?;

    window.initgraph();
    let (mut x, mut y) = (0, i32::from(radius));
    let mut decision = 1 - y;
    while x <= y {
        // One eighth of the circle gives the other seven.
        for (dx, dy) in [(x, y), (y, x), (-x, y), (-y, x), (x, -y), (y, -x), (-x, -y), (-y, -x)] {
            let (px, py) = (centre_x.saturating_add(dx), centre_y.saturating_add(dy));
            window.putpixel(px, py, Color::Yellow);
        }
        x += 1;
        if decision < 0 {
            decision += 2 * x + 1;
        } else {
            y -= 1;
            decision += 2 * (x - y) + 1;
        }
        window.delay(10)?;
    }
    writeln!(window, "The circle took {x} steps. Press any key.")?;
    window.getch()?;
    Ok(())
}
