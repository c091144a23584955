//! Screenshots, for the tests that look at them.

use std::path::Path;

use font8x8::{BASIC_FONTS, UnicodeFonts};

pub const BLUE: u32 = 0x0000aa;
pub const YELLOW: u32 = 0xffff55;
pub const WHITE: u32 = 0xffffff;
pub const DARK_GRAY: u32 = 0x555555;

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<u32>,
}

impl Picture {
    pub fn read(path: &Path) -> Picture {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes
            .chunks(info.color_type.samples())
            .map(|p| u32::from_be_bytes([0, p[0], p[1], p[2]]));
        Picture { width: info.width as usize, pixels: pixels.collect() }
    }

    /// The last screen of `turbo-othello ARGS`, with its data in `home`.
    pub fn after(home: &Path, args: &[&str]) -> Picture {
        let file = home.join("screenshot.png");
        output(home, &[args, &["--screenshot", file.to_str().unwrap()]].concat());
        Picture::read(&file)
    }

    pub fn at(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.width + x]
    }

    /// The pixels of a rectangle, edges included.
    pub fn part(&self, left: usize, top: usize, right: usize, bottom: usize) -> Vec<u32> {
        (top..=bottom).flat_map(|y| (left..=right).map(move |x| self.at(x, y))).collect()
    }

    /// Whether this line of ASCII text is on the screen, in any colours on a plain background.
    pub fn says(&self, text: &str) -> bool {
        // The port has the 8×8 font at two sizes, and the full game has Unifont in bold.
        let small: Vec<_> = text.chars().map(|letter| BASIC_FONTS.get(letter).unwrap()).collect();
        let tall: Vec<_> = text.chars().map(bold_letter).collect();
        let in_port = |size: usize| {
            let is_ink =
                |x: usize, y: usize| small[x / size / 8][y / size] >> (x / size % 8) & 1 == 1;
            self.has_shape(8 * size * small.len(), 8 * size, is_ink)
        };
        // The top rows are empty, and may hold the tails of the line above.
        self.has_shape(8 * tall.len(), 13, |x, y| tall[x / 8][y + 3] >> (x % 8) & 1 == 1)
            || in_port(1)
            || in_port(2)
    }

    /// Whether some rectangle has one colour wherever `is_ink` is false, and nowhere else.
    fn has_shape(
        &self,
        width: usize,
        height: usize,
        is_ink: impl Fn(usize, usize) -> bool,
    ) -> bool {
        let points = || (0..width).flat_map(|x| (0..height).map(move |y| (x, y)));
        let (paper_x, paper_y) = points().find(|&(x, y)| !is_ink(x, y)).unwrap();
        let tops = 0..=self.pixels.len() / self.width - height;
        let lefts = || 0..(self.width + 1).saturating_sub(width);
        tops.flat_map(|top| lefts().map(move |left| (left, top))).any(|(left, top)| {
            let paper = self.at(left + paper_x, top + paper_y);
            points().all(|(x, y)| (self.at(left + x, top + y) != paper) == is_ink(x, y))
        })
    }

    /// How many of the Othello board's squares have this colour near their centre.
    pub fn discs(&self, color: u32) -> usize {
        (0..64).filter(|n| self.at(120 + n % 8 * 40, 128 + n / 8 * 40) == color).count()
    }
}

fn bold_letter(letter: char) -> [u8; 16] {
    let rows = match unifont::get_glyph(letter) {
        _ if letter == 'l' => [0, 0, 0, 0x0c, 8, 8, 8, 8, 8, 8, 8, 8, 8, 0x30, 0, 0],
        Some(unifont::Glyph::Halfwidth(rows)) => rows.map(u8::reverse_bits),
        _ => panic!("{letter} is not a narrow letter"),
    };
    rows.map(|row| row | row >> 1 & !(row << 1))
}

/// What `turbo-othello ARGS` prints, run in `home` and with its data there. It must not complain.
pub fn output(home: &Path, args: &[&str]) -> String {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_turbo-othello"));
    command.env("TURBO_OTHELLO_HOME", home).current_dir(home).args(args);
    // A window would otherwise follow the system of whoever runs the tests.
    if !args.contains(&"--lang") {
        command.args(["--lang", "en"]);
    }
    String::from_utf8(command.assert().success().stderr("").get_output().stdout.clone()).unwrap()
}

/// The full game's clicks for an Othello transcript.
pub fn clicks(transcript: &str) -> String {
    let centre = |index: u8| 120 + 40 * u32::from(index);
    let click =
        |square: &[u8]| format!("Click:{},{} ", centre(square[0] - b'a'), centre(square[1] - b'1'));
    transcript.as_bytes().chunks(2).map(click).collect()
}

/// The objects that `turbo-othello COMMAND --json` prints.
pub fn json_lines(home: &Path, command: &str) -> Vec<serde_json::Value> {
    let args: Vec<_> = command.split(' ').chain(["--json"]).collect();
    output(home, &args).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The port's keys for a standard transcript. White begins there, so the board is mirrored.
pub fn port_keys(transcript: &str) -> String {
    let keys = |square: &[u8]| {
        let (column, row) = (usize::from(b'h' - square[0]), usize::from(square[1] - b'1'));
        format!("{}{}Enter ", "Down ".repeat(row + 1), "Right ".repeat(column))
    };
    transcript.as_bytes().chunks(2).map(keys).collect()
}

/// Has two passes, and ends 57-6 with a square empty.
pub const LONG_GAME: &str = "e6f6d3c5d6c3b5e3d2c2e2f2b1d7g1b4c7c1d8a5d1c6c4b6b7f5a6e1b2g3g5a2f7f4h2b8a1h6h5h4a3c8a8a4f1e7a7g4f8g7g8g2h8h7b3h3g6f3e8";
