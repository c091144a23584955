//! `graphics` against pictures drawn by Turbo C's own library, and against absurd arguments.
#![cfg(feature = "full")]

#[path = "common/picture.rs"]
mod picture;

use std::path::Path;

use picture::Picture;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use turbo_othello::graphics::*;

#[test]
fn the_scenes_match_turbo_c() {
    let home = tempfile::tempdir().unwrap();
    let scenes = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/turbo-c/scenes");
    let mut differences = Vec::new();
    for file in scenes.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if file.extension().unwrap() == "bgi" {
            let ours = Picture::after(home.path(), &["draw", file.to_str().unwrap()]);
            let real = Picture::read(&file.with_extension("png"));
            assert_eq!(ours.pixels.len(), real.pixels.len());
            let wrong = ours.pixels.iter().zip(&real.pixels).filter(|(a, b)| a != b).count();
            differences.push((file.file_stem().unwrap().to_str().unwrap().to_owned(), wrong));
        }
    }
    assert_eq!(differences.len(), 21);
    differences.retain(|&(_, wrong)| wrong > 0);
    assert_eq!(differences, [("16-floodfill".to_owned(), 8)]);
}

#[test]
fn a_bad_file_is_refused_with_its_line() {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_turbo-othello"));
    command.args(["draw", "-", "--keys", "Esc"]).write_stdin("circle(1,2,3);\ncircle(1);");
    command
        .assert()
        .code(1)
        .stderr("turbo-othello: standard input: line 2: circle: argument 2 is missing\n");
}

/// Tests build with overflow checks, so any overflow would panic here.
#[test]
fn any_arguments_are_safe_and_stay_inside_the_viewport() {
    let mut random = StdRng::seed_from_u64(2);
    for round in 0..1200 {
        let [a, b, c, d, e, f] = std::array::from_fn(|_| match random.random_range(0..5) {
            0 => [i32::MIN, i32::MIN + 1, -1, 0, 1, 32767, 65535, i32::MAX]
                [random.random_range(0..8)],
            1 => random.random(),
            _ => random.random_range(-100..700),
        });
        let mut screen = Screen::new();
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
                    Font::Default,
                    [Direction::Horiz, Direction::Vert][round % 2],
                    a,
                );
                screen.settextjustify(Horizontal::Center, Vertical::Center);
                screen.outtext("Zoë 张");
            }
        }
        let outside = (-10..630).flat_map(|n| [(n, -1), (n, 460), (-1, n), (620, n)]);
        for (x, y) in outside {
            assert_eq!(
                screen.getpixel(x, y),
                Color::Black,
                "round {round}: {:?}",
                [a, b, c, d, e, f]
            );
        }
    }
}
