//! `graphics` against pictures drawn by Turbo C's own library, and against absurd arguments.

use crate::common::{Home, Picture, files_in, in_project, run};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use turbo_othello::graphics::*;

#[test]
fn the_scenes_match_turbo_c() {
    let mut differences = Vec::new();
    for file in files_in(&in_project("tests/turbo-c/scenes"), "bgi") {
        let ours = Home::new().screen(&format!(r#"draw "{}""#, file.display()), "");
        let real = Picture::read(&file.with_extension("png"));
        assert_eq!(ours.pixels.len(), real.pixels.len());
        let wrong = ours.pixels.iter().zip(&real.pixels).filter(|(a, b)| a != b).count();
        differences.push((file.file_stem().unwrap().to_str().unwrap().to_owned(), wrong));
    }
    assert_eq!(differences.len(), 21);
    differences.retain(|&(_, wrong)| wrong > 0);
    assert_eq!(differences, [("16-floodfill".to_owned(), 8)]);
}

#[test]
fn a_bad_file_is_refused_with_its_line() {
    let message = run("draw - --keys Esc", "circle(1,2,3);\ncircle(1);").ends(1);
    assert_eq!(
        message,
        "turbo-othello: standard input: line 2: circle takes 3 arguments, but gets 1\n"
    );
}

/// Tests build with overflow checks, so any overflow would panic here.
#[test]
fn any_arguments_are_safe_and_stay_inside_the_viewport() {
    let mut random = StdRng::seed_from_u64(2);
    for round in 0..1200 {
        let numbers @ [a, b, c, d, e, f] =
            std::array::from_fn(|_| match random.random_range(0..5) {
                0 => [i32::MIN, i32::MIN + 1, -1, 0, 1, 32767, 65535, i32::MAX]
                    [random.random_range(0..8)],
                1 => random.random(),
                _ => random.random_range(-100..700),
            });
        let mut screen = Screen::new();
        screen.setaspectratio(d, c);
        screen.setviewport(10, 10, 629, 469, true);
        screen.setlinestyle(
            LineStyle::UserBit(random.random()),
            [Thickness::Norm, Thickness::Thick][round / 15 % 2],
        );
        screen.moveto(e, f);
        match round % 15 {
            0 => screen.line(a, b, c, d),
            1 => screen.linerel(a, b),
            2 => screen.rectangle(a, b, c, d),
            3 => screen.bar(a, b, c, d),
            4 => screen.bar3d(a, b, c, d, e, true),
            5 => screen.circle(a, b, c),
            6 => screen.ellipse(a, b, c, d, e, f),
            7 => screen.fillellipse(a, b, c, d),
            8 => screen.sector(a, b, c, d, e, f),
            9 => screen.fillpoly(&[(a, b), (c, d), (e, f), (b, e)][..round % 4]),
            10 => screen.fillpoly(&[(a, b), (c, d), (e, f), (b, e)]),
            11 => screen.floodfill(a, b, Color::Red),
            // It ignores the viewport, so it gets a screen of its own.
            12 => Screen::new().putimage(e, f, &screen.getimage(a, b, c, d), WriteMode::Not),
            13 => screen.putpixel(a, b, Color::Red),
            _ => {
                screen.settextstyle(
                    [Font::Default, Font::Gothic, Font::Bold][round / 15 % 3],
                    [Direction::Horiz, Direction::Vert][round % 2],
                    a,
                );
                screen.setusercharsize(b, c, d, 1);
                screen.settextjustify(Horizontal::Center, Vertical::Center);
                screen.outtext("Zoë 张");
            }
        }
        let outside = (-10..630).flat_map(|n| [(n, -1), (n, 460), (-1, n), (620, n)]);
        for (x, y) in outside {
            assert_eq!(screen.getpixel(x, y), Color::Black, "round {round}: {numbers:?}");
        }
    }
}

const STROKED: [Font; 10] = {
    use Font::*;
    [Triplex, Small, SansSerif, Gothic, Script, Simplex, TriplexScr, Complex, European, Bold]
};

/// The pixels that are set in the top left 160×160, as (x, y).
fn ink(screen: &Screen) -> Vec<(i32, i32)> {
    let square = (0..160).flat_map(|x| (0..160).map(move |y| (x, y)));
    square.filter(|&(x, y)| screen.getpixel(x, y) != Color::Black).collect()
}

#[test]
fn every_stroked_character_has_the_size_of_borlands_and_is_drawn_in_it() {
    let table: Vec<_> = include_str!("turbo-c/font-sizes.tsv").lines().skip(1).collect();
    assert_eq!(table.len(), STROKED.len());
    let mut screen = Screen::new();
    for (font, line) in STROKED.into_iter().zip(table) {
        let numbers: Vec<i32> =
            line.split_whitespace().skip(2).map(|n| n.parse().unwrap()).collect();
        let (height, widths) = (numbers[0], &numbers[1..]);
        screen.settextstyle(font, Direction::Horiz, 4);
        for (index, character) in (' '..='~').enumerate() {
            let (text, width) = (character.to_string(), widths[index]);
            assert_eq!((screen.textwidth(&text), screen.textheight(&text)), (width, height));
            screen.cleardevice();
            screen.outtextxy(20, 20, &text);
            let ink = ink(&screen);
            let fits = |&(x, y): &(i32, i32)| {
                (20..20 + width).contains(&x) && (20..=20 + height * 4 / 3).contains(&y)
            };
            assert!(ink.iter().all(fits) && ink.is_empty() == (text == " "), "{font:?} {text}");
        }
        let (all, total): (String, i32) = ((' '..='~').collect(), widths.iter().sum());
        let sixtieths = [60, 36, 40, 45, 60, 80, 100, 120, 150, 180, 240, 240];
        for (size, scale) in (0..).zip(sixtieths) {
            screen.settextstyle(font, Direction::Horiz, size);
            assert_eq!(screen.textwidth(&all), total * scale / 60);
            assert_eq!(screen.textheight(&all), height * scale / 60);
        }
    }
}

#[test]
fn stroked_text_stands_on_its_baseline_turns_and_takes_the_users_size() {
    let drawn = |direction, vertical, x, y| {
        let mut screen = Screen::new();
        screen.settextstyle(Font::Simplex, direction, 4);
        screen.settextjustify(Horizontal::Left, vertical);
        screen.outtextxy(x, y, "HL五");
        ink(&screen)
    };
    let across = drawn(Direction::Horiz, Vertical::Top, 0, 0);
    assert_eq!(across.iter().map(|&(_, y)| y).max(), Some(35));
    assert_eq!(across, drawn(Direction::Horiz, Vertical::Bottom, 0, 35));
    let mut turned: Vec<_> = across.iter().map(|&(x, y)| (y, 99 - x)).collect();
    turned.sort();
    assert_eq!(turned, drawn(Direction::Vert, Vertical::Bottom, 35, 100));
    assert!(drawn(Direction::Horiz, Vertical::Top, -5, 0).iter().any(|&(x, _)| x == 0));

    let mut screen = Screen::new();
    screen.settextstyle(Font::Simplex, Direction::Horiz, 4);
    screen.setusercharsize(3, 1, 1, 2);
    screen.outtext("HL");
    assert_eq!((screen.getx(), screen.textheight("HL")), (3 * (18 + 13), 17));
}

#[test]
fn each_stroked_character_starts_a_whole_rounded_width_after_the_last() {
    let (mut whole, mut single) = (Screen::new(), Screen::new());
    for screen in [&mut whole, &mut single] {
        screen.settextstyle(Font::Simplex, Direction::Horiz, 2);
    }
    whole.outtextxy(0, 0, "LLLLLL");
    // An L is 13 wide, and two thirds of that are 8.67.
    for index in 0..6 {
        single.outtextxy(8 * index, 0, "L");
    }
    assert_eq!((ink(&whole), whole.textwidth("LLLLLL")), (ink(&single), 52));
}

#[test]
fn chinese_is_sixteen_pixels_square_in_unifonts_shapes() {
    let mut screen = Screen::new();
    for (font, size, width, height) in
        [(Font::Small, 4, 22, 16), (Font::Triplex, 7, 86, 62), (Font::Default, 2, 48, 32)]
    {
        screen.settextstyle(font, Direction::Horiz, size);
        assert_eq!((screen.textwidth("A一"), screen.textheight("A一")), (width, height));
    }
    assert_eq!(screen.textheight("é→"), 16);
    screen.outtextxy(0, 0, "一");
    let stroke = ink(&screen);
    assert_eq!((stroke.len(), stroke[0], stroke[59]), (60, (0, 14), (29, 15)));
}
