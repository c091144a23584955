//! Small drawings beside their pictures. `tests/graphics.rs` compares whole scenes with Turbo C's.

use super::*;

/// The top left corner of the screen: `.` for the background, else the colour's number in hex.
fn picture(screen: &Screen, width: i32, height: i32) -> Vec<String> {
    let symbol = |x, y| b".123456789abcdef"[screen.getpixel(x, y) as usize] as char;
    (0..height).map(|y| (0..width).map(|x| symbol(x, y)).collect()).collect()
}

#[test]
#[rustfmt::skip]
fn a_line_is_the_same_from_either_end() {
    let (mut down, mut up) = (Screen::new(), Screen::new());
    down.line(0, 0, 4, 2);
    up.line(4, 2, 0, 0);
    assert_eq!(picture(&down, 5, 3), [
        "f....",
        ".ff..",
        "...ff",
    ]);
    assert!(down.looks_like(&up));
}

#[test]
#[rustfmt::skip]
fn fillellipse_outlines_in_the_line_colour() {
    let mut screen = Screen::new();
    screen.setfillstyle(Fill::Solid, Color::Blue);
    screen.fillellipse(3, 3, 3, 3);
    assert_eq!(picture(&screen, 7, 7), [
        "..fff..",
        ".f111f.",
        "f11111f",
        "f11111f",
        "f11111f",
        ".f111f.",
        "..fff..",
    ]);
}

#[test]
#[rustfmt::skip]
fn an_empty_fill_paints_the_background() {
    let mut screen = Screen::new();
    screen.bar(0, 0, 3, 2);
    screen.setfillstyle(Fill::Empty, Color::Red);
    screen.bar(2, 1, 1, 1);
    assert_eq!(picture(&screen, 4, 3), [
        "ffff",
        "f..f",
        "ffff",
    ]);
}

#[test]
fn putimage_combines_in_all_five_modes() {
    let mut screen = Screen::new();
    screen.putpixel(9, 9, Color::Cyan);
    let image = screen.getimage(9, 9, 9, 9);
    let modes = [WriteMode::Copy, WriteMode::Xor, WriteMode::Or, WriteMode::And, WriteMode::Not];
    for (x, mode) in (0..).zip(modes) {
        screen.putpixel(x, 0, Color::Magenta);
        screen.putimage(x, 0, &image, mode);
    }
    assert_eq!(picture(&screen, 5, 1), ["3671c"]);
}

#[test]
fn floodfill_follows_a_maze_over_the_whole_screen() {
    let mut screen = Screen::new();
    for x in (1..639).step_by(2) {
        let gap_at_top = x % 4 == 1;
        screen.line(x, i32::from(gap_at_top), x, 478 + i32::from(gap_at_top));
    }
    screen.setfillstyle(Fill::Solid, Color::Red);
    screen.floodfill(0, 0, Color::White);
    assert!(!screen.pixels.contains(&0));
    assert_eq!(screen.getpixel(1, 240), Color::White);
}

#[test]
fn getters_return_what_was_set_until_graphdefaults() {
    let mut screen = Screen::new();
    screen.setviewport(10, 20, 110, 120, true);
    screen.setviewport(0, 0, 640, 480, true);
    screen.settextstyle(Font::Default, Direction::Horiz, 2);
    screen.setbkcolor(Color::Blue);
    screen.outtext("ab");
    screen.arc(50, 50, 0, 90, 30);
    assert_eq!((screen.getviewsettings().left, screen.getx()), (10, 32));
    assert_eq!((screen.getarccoords().start, screen.getarccoords().end), ((80, 50), (50, 20)));
    assert_eq!(screen.getpalette()[Color::Black], Ega::of(Color::Blue));

    screen.graphdefaults();
    assert_eq!((screen.getbkcolor(), screen.textwidth("ab")), (Color::Black, 16));
    assert_eq!(screen.getpixel(90, 70), Color::White);
}
