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

#[test]
fn a_number_gives_the_colour_of_its_low_four_bits() {
    assert_eq!([4, 17, -1].map(Color::from), [Color::Red, Color::Blue, Color::White]);
}

#[test]
fn putimage_ignores_the_viewport_and_skips_what_crosses_a_side() {
    let mut source = Screen::new();
    source.bar(0, 0, 3, 3);
    let image = source.getimage(0, 0, 3, 3);
    for (x, y, pixels) in
        [(0, 0, 16), (636, 0, 16), (637, 0, 0), (-1, 0, 0), (0, 479, 4), (0, -2, 8)]
    {
        let mut screen = Screen::new();
        screen.setviewport(0, 0, 1, 1, true);
        screen.putimage(x, y, &image, WriteMode::Xor);
        assert_eq!(screen.rgb().filter(|&rgb| rgb != 0).count(), pixels, "at {x}, {y}");
    }
    source.putimage(0, 0, &source.getimage(-2, -1, 1, 0), WriteMode::Copy);
    assert_eq!(picture(&source, 4, 2), ["....", "..ff"]);
}

#[test]
fn a_mode_with_fewer_rows_clips_there_and_is_stretched_so_that_circles_stay_round() {
    for (mode, last_row, radius) in [(Mode::VgaLo, 199, 41), (Mode::VgaMed, 349, 72)] {
        let mut screen = Screen::new();
        screen.setgraphmode(mode);
        screen.graphdefaults();
        screen.setviewport(0, 0, 639, 479, false);
        assert_eq!((screen.getmaxy(), screen.getviewsettings().bottom), (last_row, last_row));
        assert_eq!((screen.getgraphmode(), screen.row_at(479)), (mode, last_row));
        screen.circle(200, 100, 100);
        assert_eq!(screen.getpixel(200, 100 - radius), Color::White);
        screen.bar(639, 0, 639, 479);
        assert_eq!(screen.rgb().skip(639).step_by(640).collect::<Vec<_>>(), [0xffffff; 480]);
    }
}

#[test]
fn only_the_visual_page_is_shown_and_the_frame_follows_it() {
    let (mut screen, mut shown, mut frame) = (Screen::new(), Screen::new(), vec![0; 640 * 480]);
    let mut changes = |change: fn(&mut Screen)| {
        change(&mut screen);
        let changed = screen.update_frame(&mut shown, &mut frame);
        assert!(screen.rgb().eq(frame.iter().copied()));
        changed
    };
    assert!(!changes(|screen| screen.setactivepage(1)));
    assert!(changes(|screen| screen.circle(300, 400, 50)));
    assert!(changes(|screen| screen.setgraphmode(Mode::VgaMed)));
    assert!(!changes(|screen| screen.setactivepage(1)));
    assert!(!changes(|screen| screen.bar(5, 5, 50, 50)));
    assert!(changes(|screen| screen.setvisualpage(1)));
    assert!(changes(|screen| screen.setbkcolor(Color::Blue)));
    assert!(!changes(|screen| screen.setactivepage(0)));
    assert!(!changes(Screen::cleardevice));
}

#[test]
fn a_bmp_holds_what_the_monitor_shows_from_the_bottom_up() {
    let mut screen = Screen::new();
    screen.putpixel(1, 479, Color::Brown);
    let file = tempfile::NamedTempFile::new().unwrap();
    screen.save_bmp(file.path()).unwrap();
    let bytes = std::fs::read(file.path()).unwrap();
    let number = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize;
    assert_eq!([number(2), number(18), number(22)], [bytes.len(), 640, 480]);
    assert_eq!(number(54 + 4 * usize::from(bytes[number(10) + 1])), 0xaa5500);
}

#[test]
fn a_cell_is_painted_whole_whatever_the_viewport() {
    for (column, character, pixels) in
        [(2, 'a', 128), (2, '五', 256), (79, '五', 128), (80, 'a', 0)]
    {
        let mut screen = Screen::new();
        screen.setviewport(300, 300, 301, 301, true);
        screen.put_cell(column, 1, character, Color::White, Color::Blue);
        assert_eq!(screen.rgb().filter(|&rgb| rgb != 0).count(), pixels);
    }
}

#[test]
fn the_signs_of_dos_have_glyphs_one_cell_wide() {
    for sign in "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼⌂░▒▓│╣╬█▄▌₧ƒ⌐αΩ∞∩≡≥≤⌠⌡≈∙√ⁿ■".chars()
    {
        let cell = glyph::Glyph::of_cell(sign);
        assert!(cell.width == 8 && cell.rows != glyph::Glyph::missing(8).rows, "{sign}");
    }
}
