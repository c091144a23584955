//! A paint program: the left button draws or picks a colour, the right one fills, and Esc quits.
//!
//! Run it with `cargo run --example paint`.

use std::error::Error;

use turbo_othello::graphics::{Color, Fill};
use turbo_othello::{Button, Key, initgraph};

/// The width and the height of each colour's box, along the top of the screen.
const BOX: i32 = 40;

fn main() -> Result<(), Box<dyn Error>> {
    let mut window = initgraph("Paint")?;
    for number in 0..16 {
        window.setfillstyle(Fill::Solid, Color::from(number));
        window.bar3d(number * BOX, 0, number * BOX + BOX - 1, BOX - 1, 0, false);
    }
    window.outtextxy(8, 468, "Left button: draw.  Right button: fill the outline.  Esc: quit.");
    // From here on, nothing can be drawn over the boxes or the help.
    window.setviewport(0, BOX, 639, 463, true);

    let mut was_down = false;
    while !(window.kbhit()? && window.bioskey()? == Key::Esc) {
        let mouse = window.mouse()?;
        if mouse.left && was_down {
            window.lineto(mouse.x, mouse.y - BOX);
        }
        window.moveto(mouse.x, mouse.y - BOX);
        was_down = mouse.left;

        while let Some(click) = window.click()? {
            if click.y < BOX {
                window.setcolor(Color::from(click.x / BOX));
            } else if click.button == Button::Right {
                window.setfillstyle(Fill::Solid, window.getcolor());
                window.floodfill(click.x, click.y - BOX, window.getcolor());
            }
        }
    }
    Ok(())
}
