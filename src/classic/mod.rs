//! The Turbo C Othello, function for function, in the order of the report's listing.
//!
//! Parts of the listing are lost. Each function's comment gives its C name, and says whether
//! it follows the listing, repairs it, or is rebuilt from the report's prose. As in the C
//! program, `x` and `y` are the pixel at the centre of a square. What the original did not
//! draw (messages, the cursor's marker, the rules) is in [`captions`], and its text in [`words`].

mod captions;
mod player;
#[cfg(test)]
#[cfg(feature = "full")]
mod tests;
mod words;

use crate::graphics::{Color, Fill};
use crate::pc::{Closed, Key, REFUSAL, Window};
pub use player::Player;

/// `int a[8][8]`, indexed by column and then by row.
type Board = [[Option<Player>; 8]; 8];

/// A move that was made: its player, its column and its row.
pub type Turn = (Player, usize, usize);

/// The C program's global variables.
struct Othello<'a> {
    window: &'a mut Window,
    a: Board,
    score1: u32,
    score2: u32,
    /// The C program has no such list. F10 takes it along to the full game.
    turns: Vec<Turn>,
}

/// Why the game stopped.
#[derive(Debug, PartialEq, Eq)]
pub enum Exit {
    /// Esc was pressed.
    Quit,
    /// F10 was pressed, after these moves and with this player to move.
    FullGame(Vec<Turn>, Player),
}

/// Whether F10 has a full game to go to.
const HAS_FULL_GAME: bool = cfg!(feature = "full");

/// `main`. Follows the listing, but after its `getch` Enter starts again.
/// The caller does `initgraph` and `closegraph`.
pub fn main(window: &mut Window, has_saved_game: bool) -> Result<Exit, Closed> {
    loop {
        let mut game =
            Othello { window, a: Board::default(), score1: 0, score2: 0, turns: Vec::new() };
        game.draw_qp();
        captions::show_keys(game.window, HAS_FULL_GAME, has_saved_game);
        if let Some(exit) = game.play_to_play()? {
            return Ok(exit);
        }
        game.play_win();
        loop {
            match game.window.bioskey()? {
                Key::Enter => break,
                Key::Esc => return Ok(Exit::Quit),
                Key::F(10) if HAS_FULL_GAME => return Ok(Exit::FullGame(game.turns, Player::One)),
                Key::F(1) => captions::show_rules(game.window)?,
                _ => {}
            }
        }
    }
}

impl Othello<'_> {
    /// `DrawQp`, "draw the board". Repairs the listing, which has lost the first four discs.
    fn draw_qp(&mut self) {
        self.window.cleardevice();
        self.window.setbkcolor(Color::Blue);
        self.window.setcolor(Color::White);
        for i in (100..=420).step_by(40) {
            self.window.line(100, i, 420, i);
            self.window.line(i, 100, i, 420);
        }
        // Colour 0 is the background now, so the discs get no visible outline.
        self.window.setcolor(Color::Black);
        self.window.setfillstyle(Fill::Solid, Color::White);
        self.window.fillellipse(500, 200, 15, 15);
        self.window.setfillstyle(Fill::Solid, Color::DarkGray);
        self.window.fillellipse(500, 300, 15, 15);

        self.put_disc(3, 3, Player::One);
        self.put_disc(4, 4, Player::One);
        self.put_disc(3, 4, Player::Two);
        self.put_disc(4, 3, Player::Two);
        self.do_score();
    }

    /// `playtoplay`, "player against player". Repairs the listing, which has lost its count of
    /// failed attempts and its end, and adds the automatic pass. `None` when the game is over.
    fn play_to_play(&mut self) -> Result<Option<Exit>, Closed> {
        let mut t = Player::One;
        while self.can_move(t) || self.can_move(t.other()) {
            if !self.can_move(t) {
                captions::say(self.window, &words::passes(t));
                t = t.other();
            }
            captions::headline(self.window, &words::to_move(t));
            let (mut x, mut y) = (120, 80);
            // Failed attempts: more of them than there are empty squares lose the turn.
            let mut cc = 0;
            let empties = 64 - self.score1 - self.score2;
            loop {
                self.set_play_color(t);
                self.window.fillellipse(x, y, 15, 15);
                captions::mark_cursor(self.window, x, y, Color::Yellow);

                let key = self.window.bioskey()?;
                let (old_x, old_y) = (x, y);
                match key {
                    Key::Esc => return Ok(Some(Exit::Quit)),
                    Key::F(10) if HAS_FULL_GAME => {
                        return Ok(Some(Exit::FullGame(self.turns.clone(), t)));
                    }
                    Key::F(1) => captions::show_rules(self.window)?,
                    Key::Left | Key::Right if y == 80 => {
                        captions::say(self.window, words::above_board())
                    }
                    Key::Left if x > 120 => x -= 40,
                    Key::Right if x < 400 => x += 40,
                    Key::Up if y > 120 => y -= 40,
                    Key::Down if y < 400 => y += 40,
                    _ => {}
                }
                if old_y == 80 && y > 80 {
                    captions::say(self.window, "");
                }
                self.move_color(old_x, old_y);
                self.window.fillellipse(old_x, old_y, 15, 15);
                captions::mark_cursor(self.window, old_x, old_y, Color::Black);
                if key != Key::Enter {
                    continue;
                }

                let why = if y == 80 {
                    words::above_board()
                } else if self.a[index(x)][index(y)].is_some() {
                    words::taken()
                } else if self.qp_change(x, y, t) {
                    self.turns.push((t, index(x), index(y)));
                    self.do_score();
                    captions::say(self.window, "");
                    break;
                } else {
                    cc += 1;
                    words::flips_nothing()
                };
                self.window.beep(REFUSAL);
                if cc > empties {
                    captions::say(self.window, &words::loses_turn(t));
                    break;
                }
                captions::refuse(self.window, why, empties - cc);
            }
            t = t.other();
        }
        Ok(None)
    }

    /// `SetPlayColor`. Follows the listing: fills in the colour of player `t`.
    fn set_play_color(&mut self, t: Player) {
        match t {
            Player::One => self.window.setfillstyle(Fill::Solid, Color::White),
            Player::Two => self.window.setfillstyle(Fill::Solid, Color::DarkGray),
        }
    }

    /// `MoveColor`. Follows the listing: fills in the colour of what lies under the cursor.
    fn move_color(&mut self, x: i32, y: i32) {
        let under = if y < 100 { None } else { self.a[index(x)][index(y)] };
        match under {
            Some(owner) => self.set_play_color(owner),
            None => self.window.setfillstyle(Fill::Solid, Color::Blue),
        }
    }

    /// `QpChange`, "the board changes". Rebuilt from the prose: scans the eight directions from
    /// an empty square, and flips what player `t` encloses. Says whether that was anything.
    fn qp_change(&mut self, x: i32, y: i32, t: Player) -> bool {
        let mut changed = false;
        for direction in DIRECTIONS {
            for (column, row) in self.enclosed(index(x), index(y), direction, t) {
                self.put_disc(column, row, t);
                changed = true;
            }
        }
        if changed {
            self.put_disc(index(x), index(y), t);
        }
        changed
    }

    /// `DoScore`. Rebuilt from the prose: counts each player's discs.
    fn do_score(&mut self) {
        (self.score1, self.score2) = (0, 0);
        for square in self.a.as_flattened() {
            match square {
                Some(Player::One) => self.score1 += 1,
                Some(Player::Two) => self.score2 += 1,
                None => {}
            }
        }
        self.print_score(Player::One);
        self.print_score(Player::Two);
    }

    /// `PrintScore`. Rebuilt from the prose: writes a player's score beside that player's disc.
    fn print_score(&mut self, player: Player) {
        match player {
            Player::One => captions::score(self.window, 200, player, self.score1),
            Player::Two => captions::score(self.window, 300, player, self.score2),
        }
    }

    /// `playWin`. Rebuilt from the prose: writes the verdict above the board.
    fn play_win(&mut self) {
        let (one, two) = (self.score1, self.score2);
        let verdict = match one.cmp(&two) {
            std::cmp::Ordering::Greater => words::wins(Player::One, one, two),
            std::cmp::Ordering::Less => words::wins(Player::Two, two, one),
            std::cmp::Ordering::Equal => words::draw(one, two),
        };
        captions::headline(self.window, &verdict);
        captions::say(self.window, words::game_over());
    }

    // The C program has nothing like the next three: it spells them out where it needs them.

    /// One scan of `QpChange`: the opponent's discs in an unbroken row from this square, if one
    /// of player `t`'s own closes the row.
    fn enclosed(
        &self,
        column: usize,
        row: usize,
        (right, down): Direction,
        t: Player,
    ) -> Vec<(usize, usize)> {
        let mut discs = Vec::new();
        let (mut column, mut row) = (column, row);
        // A step off the left or the top wraps round to a huge index, which ends the scan too.
        loop {
            (column, row) = (column.wrapping_add_signed(right), row.wrapping_add_signed(down));
            match self.a.get(column).and_then(|squares| *squares.get(row)?) {
                Some(owner) if owner == t => return discs,
                Some(_) => discs.push((column, row)),
                None => return Vec::new(),
            }
        }
    }

    fn can_move(&self, t: Player) -> bool {
        let flips = |column, row| {
            DIRECTIONS.iter().any(|&way| !self.enclosed(column, row, way, t).is_empty())
        };
        (0..8).any(|column| (0..8).any(|row| self.a[column][row].is_none() && flips(column, row)))
    }

    /// Sets a square of the array, and draws it.
    fn put_disc(&mut self, column: usize, row: usize, t: Player) {
        self.a[column][row] = Some(t);
        self.set_play_color(t);
        self.window.fillellipse(centre(column), centre(row), 15, 15);
    }
}

/// A step of so many columns to the right and rows down.
type Direction = (isize, isize);

const DIRECTIONS: [Direction; 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1), (-1, -1), (1, 1)];

/// `(x - 120) / 40`: the column or row whose centre is at this pixel.
const fn index(pixel: i32) -> usize {
    (pixel as usize - 120) / 40
}

/// The pixel at the centre of this column or row.
const fn centre(index: usize) -> i32 {
    120 + 40 * index as i32
}
