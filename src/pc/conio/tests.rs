use crate::graphics::{Color, Mode};
use crate::pc::script::Script;
use crate::pc::{Closed, Key, Window};

fn text_screen(keys: &str) -> Window {
    let mut window = Window::on(keys.parse::<Script>().unwrap());
    window.closegraph();
    window
}

/// The screen's text, with `|` between rows.
fn text(window: &Window) -> String {
    let cells = window.gettext(1, 1, 80, window.console.height);
    let rows =
        cells.chunks(80).map(|row| row.iter().map(|cell| cell.character).collect::<String>());
    let rows: Vec<_> = rows.map(|row| row.trim_end().replace('\0', "")).collect();
    rows.join("|").trim_end_matches('|').to_owned()
}

#[test]
fn arguments_may_ask_the_window() {
    fn diagonal(window: &mut Window) {
        window.line(0, window.getmaxy(), window.getmaxx(), 0);
    }
    let mut window = Window::on(Script::default());
    window.line(0, 0, window.getmaxx(), window.getmaxy());
    diagonal(&mut window);
    assert_eq!([window.getpixel(639, 479), window.getpixel(639, 0)], [Color::White; 2]);
}

#[test]
fn control_characters_move_the_cursor() {
    let mut window = text_screen("");
    write!(window, "abc\rX\n\x08a\tb\x07\nxy\x08z{}", window.wherex()).unwrap();
    assert_eq!(text(&window), "Xbc|a       b|xz1");
    for (x, y) in [(0, 1), (81, 1), (1, 26), (i32::MIN, i32::MAX)] {
        window.gotoxy(x, y);
        window.window(x, y, x, y);
    }
    assert_eq!((window.wherex(), window.wherey()), (4, 3));
}

#[test]
fn text_wraps_and_scrolls_inside_the_text_window() {
    let mut window = text_screen("");
    write!(window, "#####\n#####\n#####\n#####").unwrap();
    window.window(2, 2, 4, 4);
    write!(window, "abcdefghij").unwrap();
    assert_eq!(text(&window), "#####|#def#|#ghi#|#j  #");
    window.gotoxy(2, 1);
    window.insline();
    assert_eq!(text(&window), "#####|#   #|#def#|#ghi#");
    window.delline();
    window.clreol();
    assert_eq!(text(&window), "#####|#d  #|#ghi#|#   #");
    window.textbackground(Color::Yellow);
    window.clrscr();
    window.puttext(7, 1, 8, 1, &window.gettext(1, 2, 2, 2));
    assert_eq!(text(&window), "##### #|#   #|#   #|#   #");
    assert_eq!([(8, 16), (56, 0)].map(|(x, y)| window.monitor().getpixel(x, y)), [Color::Brown; 2]);
}

#[test]
fn a_wide_character_is_never_halved() {
    let mut window = text_screen("");
    window.window(1, 1, 5, 5);
    write!(window, "黑白棋").unwrap();
    assert_eq!((text(&window).as_str(), window.wherex()), ("黑白|棋", 3));
    window.gotoxy(2, 1);
    write!(window, "ab").unwrap();
    assert_eq!(text(&window), " ab|棋");
}

#[test]
fn the_picture_scrolls_with_the_text_whenever_it_is_painted() {
    let [seen, unseen] = [true, false].map(|is_seen| {
        let mut window = Window::on(Script::default());
        window.putpixel(600, 100, Color::Red);
        for line in 0..31 {
            writeln!(window, "{line}").unwrap();
            if is_seen {
                window.moveto(0, 0);
            }
        }
        window
    });
    assert!(text(&unseen).starts_with("2|3|"));
    assert_eq!([100, 68].map(|y| unseen.getpixel(600, y)), [Color::Black, Color::Red]);
    assert!(seen.looks_like(&unseen));
}

#[test]
fn each_switch_of_mode_shows_an_empty_screen() {
    let mut window = text_screen("");
    let is_black = |window: &Window| window.monitor().rgb().all(|pixel| pixel == 0);
    window.circle(50, 50, 20);
    assert!(is_black(&window));
    write!(window, "text").unwrap();
    assert!(!is_black(&window));
    window.setgraphmode(Mode::VgaMed);
    assert!(is_black(&window));
    window.bar(0, 0, 639, 349);
    write!(window, "{}", "\n".repeat(40)).unwrap();
    window.clrscr();
    assert!(is_black(&window));
    window.bar(0, 0, 9, 9);
    window.restorecrtmode();
    assert!(is_black(&window));
    assert_eq!(window.getgraphmode(), Mode::VgaMed);
}

#[test]
fn the_last_picture_is_the_drawing_until_a_question_follows_it() {
    let mut window = Window::on(Script::default());
    window.putpixel(300, 300, Color::Red);
    window.closegraph();
    assert_eq!(window.photograph().getpixel(300, 300), Color::Red);
    write!(window, "Again?").unwrap();
    assert_eq!(window.photograph().getpixel(300, 300), Color::Red);
    assert!(window.getch().is_err());
    assert_eq!(window.photograph().getpixel(300, 300), Color::Black);
}

#[test]
fn backspace_crosses_a_wrapped_line_and_spares_the_prompt() {
    let mut window = text_screen("Backspace a b 棋 Up Backspace Backspace c Enter");
    window.window(1, 1, 5, 5);
    write!(window, "? ").unwrap();
    assert_eq!(window.gets().unwrap(), "ac");
    assert_eq!((text(&window).as_str(), window.wherey()), ("? ac", 2));
}

#[test]
fn scanf_reads_words_and_asks_again() {
    let mut window = text_screen("3 Space 4 Space Enter Enter x Space 9 Enter 5 Space a Enter");
    assert_eq!([(); 3].map(|()| window.scanf::<i32>().unwrap()), [3, 4, 5]);
    assert_eq!(window.gets().unwrap(), "a");
    let refusal = "\"x\" is not a value of type i32. Type again from there:";
    assert_eq!(text(&window), format!("3 4||x 9|{refusal} 5 a"));
    assert_eq!(window.scanf::<i32>(), Err(Closed));
}

#[test]
fn keys_have_the_codes_of_dos() {
    let mut window = text_screen("Enter Esc Backspace Ctrl+c F1 Alt+x é Up");
    let codes = [(); 10].map(|()| window.getch().unwrap());
    assert_eq!(codes, [13, 27, 8, 3, 0, 59, 0, 45, 0xe9, 0]);
    assert_eq!((window.kbhit(), window.getch()), (Ok(true), Ok(72)));
    let keys = [Key::Char('1'), Key::Char('W'), Key::Char('/'), Key::Ctrl('z'), Key::F(12)];
    assert_eq!(keys.map(Key::code), [0x0231, 0x1157, 0x352f, 0x2c1a, 0x8600]);
}

#[test]
fn getche_prints_no_scan_code() {
    let mut window = text_screen("Left y");
    assert_eq!([(); 3].map(|()| window.getche().unwrap()), [0, 75, 121]);
    assert_eq!(text(&window), "y");
}

#[test]
fn the_window_has_every_function_that_changes_the_screen() {
    let sources = |folder: &str| -> String {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths
            .filter(|path| path.is_file())
            .map(|path| std::fs::read_to_string(path).unwrap())
            .collect()
    };
    let window = sources("src/pc") + &sources("src/pc/conio");
    let mut count = 0;
    for function in sources("src/graphics").split("pub fn ").skip(1) {
        let (name, arguments) = function.split_once('(').unwrap();
        if arguments.trim_start().starts_with("&mut self") {
            let ways = [format!("\n    {name}("), format!("pub fn {name}(")];
            assert!(ways.iter().any(|way| window.contains(way)), "add {name} to pc/drawing.rs");
            count += 1;
        }
    }
    assert!(count > 30);
}
