//! The Go Text Protocol, as an Othello engine speaks it.
//!
//! Clients differ on passes. Some send them and some leave a forced one out, so a pass is
//! played only when it is named or when the other side's move implies it.

use std::cmp::Ordering;
use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use crate::arena::protocol::next_message;
use crate::games::diagram::{column_letter, diagram};
use crate::games::othello::Position;
use crate::games::othello::obf;
use crate::games::{BySide, Engine, Game, Move, Request, Rules, Side, Variant};

/// The text of a success or of an error.
type Reply = Result<String, String>;
type Handler = fn(&mut Server, &[&str]) -> Reply;

const COMMANDS: [(&str, Handler); 19] = [
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |_, _| Ok("Turbo Othello".into())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", |_, words| Ok(handler(exactly::<1>(words)?[0]).is_some().to_string())),
    ("list_commands", |_, _| Ok(COMMANDS.map(|(name, _)| name).join("\n"))),
    ("list_games", |_, _| Ok("Othello".into())),
    ("set_game", |_, words| set_game(words)),
    ("boardsize", Server::boardsize),
    ("clear_board", Server::clear_board),
    ("komi", |_, words| number::<f64>(exactly::<1>(words)?[0]).map(|_| String::new())),
    ("play", Server::play),
    ("genmove", Server::genmove),
    ("reg_genmove", Server::reg_genmove),
    ("undo", Server::undo),
    ("showboard", Server::showboard),
    ("time_settings", Server::time_settings),
    ("time_left", Server::time_left),
    ("final_score", Server::final_score),
    ("quit", |_, _| Ok(String::new())),
];

/// Answers commands until `quit` or the end of the input.
pub fn serve(request: Request, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut server = Server {
        request,
        memory: Default::default(),
        position: Position::new(),
        earlier: Vec::new(),
        full_clock: None,
        clocks: BySide::default(),
    };
    while let Some(line) = next_message(&mut input)? {
        let line = line.split('#').next().unwrap_or_default().to_ascii_lowercase();
        let mut words = line.split_whitespace().peekable();
        if words.peek().is_none() {
            continue;
        }
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit())).unwrap_or("");
        let name = words.next().unwrap_or("");
        let reply = match handler(name) {
            Some(handle) => handle(&mut server, &words.collect::<Vec<_>>()),
            None => Err("unknown command".into()),
        };
        match reply {
            Ok(text) => write!(output, "={id} {text}\n\n")?,
            Err(text) => write!(output, "?{id} {text}\n\n")?,
        }
        output.flush()?;
        if name == "quit" {
            break;
        }
    }
    Ok(())
}

fn handler(name: &str) -> Option<Handler> {
    COMMANDS.iter().find(|(known, _)| *known == name).map(|&(_, handle)| handle)
}

/// The time that a side has for so many moves; 0 moves stands for the rest of the game.
#[derive(Clone, Copy)]
struct TimeLeft {
    time: Duration,
    moves: u32,
}

struct Server {
    request: Request,
    memory: <Position as Engine>::Memory,
    position: Position,
    /// The position before each `play` and `genmove`, for `undo`.
    earlier: Vec<Position>,
    /// What `time_settings` gives each side at the start of a game.
    full_clock: Option<TimeLeft>,
    clocks: BySide<Option<TimeLeft>>,
}

impl Server {
    fn boardsize(&mut self, words: &[&str]) -> Reply {
        match number::<i64>(exactly::<1>(words)?[0])? {
            8 => self.clear_board(&[]),
            _ => Err("unacceptable size".into()),
        }
    }

    fn clear_board(&mut self, _: &[&str]) -> Reply {
        self.position = Position::new();
        self.earlier.clear();
        self.clocks = BySide::from_fn(|_| self.full_clock);
        Ok(String::new())
    }

    fn play(&mut self, words: &[&str]) -> Reply {
        let [colour, vertex] = exactly(words)?;
        let side = side(colour)?;
        let mv = Variant::Othello
            .parse_move(vertex)
            .ok_or(format!("syntax error: {vertex} is no square"))?;
        self.make(side, mv).map_err(|cause| format!("illegal move: {cause}"))?;
        Ok(String::new())
    }

    fn genmove(&mut self, words: &[&str]) -> Reply {
        let side = side(exactly::<1>(words)?[0])?;
        let start = Instant::now();
        let mv = self.choose(side)?;
        // Not every client sends `time_left`.
        if let Some(TimeLeft { time, moves: 0 }) = &mut self.clocks[side] {
            *time = time.saturating_sub(start.elapsed());
        }
        self.make(side, mv)?;
        Ok(Variant::Othello.move_name(mv))
    }

    fn reg_genmove(&mut self, words: &[&str]) -> Reply {
        let mv = self.choose(side(exactly::<1>(words)?[0])?)?;
        Ok(Variant::Othello.move_name(mv))
    }

    fn undo(&mut self, _: &[&str]) -> Reply {
        self.position = self.earlier.pop().ok_or("cannot undo")?;
        Ok(String::new())
    }

    fn showboard(&mut self, _: &[&str]) -> Reply {
        let sign = |square| obf::sign(self.position.at(square));
        let text = diagram(8, column_letter, |row| (row + 1).to_string(), sign, None);
        Ok(match self.position.outcome() {
            Some(_) => format!("\n{text}\nThe game is over"),
            None => format!("\n{text}\n{} to move", self.position.turn()),
        })
    }

    fn time_settings(&mut self, words: &[&str]) -> Reply {
        let [main, period, moves] = exactly(words)?;
        let (main, period, moves) = (seconds(main)?, seconds(period)?, number(moves)?);
        self.full_clock = match (period.is_zero(), moves) {
            (true, _) => (!main.is_zero()).then_some(TimeLeft { time: main, moves: 0 }),
            // This is how GTP says that there is no limit.
            (false, 0) => None,
            (false, _) => Some(TimeLeft { time: period, moves }),
        };
        self.clocks = BySide::from_fn(|_| self.full_clock);
        Ok(String::new())
    }

    fn time_left(&mut self, words: &[&str]) -> Reply {
        let [colour, time, moves] = exactly(words)?;
        self.clocks[side(colour)?] = Some(TimeLeft { time: seconds(time)?, moves: number(moves)? });
        Ok(String::new())
    }

    fn final_score(&mut self, _: &[&str]) -> Reply {
        self.position.outcome().ok_or("cannot score: the game is not over")?;
        let sign = if self.position.turn() == Side::Black { 1 } else { -1 };
        let lead = sign * self.position.final_score();
        Ok(match lead.cmp(&0) {
            Ordering::Greater => format!("B+{lead}"),
            Ordering::Less => format!("W+{}", -lead),
            Ordering::Equal => "0".into(),
        })
    }

    /// The position in which `side` is to move, after the other side's forced pass if need be.
    fn position_for(&self, side: Side) -> Result<Position, String> {
        if self.position.turn() == side || self.position.outcome().is_some() {
            return Ok(self.position.clone());
        }
        self.position.play(Move::Pass).map_err(|_| format!("it is {}'s turn", side.opponent()))
    }

    fn make(&mut self, side: Side, mv: Move) -> Result<(), String> {
        let position = self.position_for(side)?;
        // Clients that also play Go end a game with two passes.
        let next = if mv == Move::Pass && position.outcome().is_some() {
            position
        } else {
            position.play(mv).map_err(|illegal| illegal.to_string())?
        };
        self.earlier.push(std::mem::replace(&mut self.position, next));
        Ok(())
    }

    fn choose(&mut self, side: Side) -> Result<Move, String> {
        let position = self.position_for(side)?;
        self.request.seed = self.request.seed.wrapping_add(1);
        let mut request = self.request.clone();
        if let Some(TimeLeft { time, moves }) = self.clocks[side] {
            let empties = 64 - position.count(Side::Black) - position.count(Side::White);
            let moves = if moves == 0 { empties as u32 / 2 + 2 } else { moves };
            let share = (time / moves).mul_f64(0.9);
            let cap = request.move_time.unwrap_or(Request::FULL_STRENGTH_TIME);
            request.move_time = Some(share.min(cap));
        }
        let thought = position.think(&request, &Default::default(), &mut self.memory, &mut |_| {});
        Ok(thought.map_or(Move::Pass, |thought| thought.best))
    }
}

fn set_game(words: &[&str]) -> Reply {
    match words {
        ["othello" | "reversi"] => Ok(String::new()),
        _ => Err("unsupported game".into()),
    }
}

fn exactly<'a, const COUNT: usize>(words: &[&'a str]) -> Result<[&'a str; COUNT], String> {
    let noun = if COUNT == 1 { "argument" } else { "arguments" };
    words.try_into().map_err(|_| format!("syntax error: the command takes {COUNT} {noun}"))
}

fn side(word: &str) -> Result<Side, String> {
    match word {
        "b" | "black" => Ok(Side::Black),
        "w" | "white" => Ok(Side::White),
        _ => Err(format!("syntax error: {word} is no colour")),
    }
}

fn number<T: std::str::FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("syntax error: {word} is not a number that fits here"))
}

/// A clock that has run out may be reported as negative.
fn seconds(word: &str) -> Result<Duration, String> {
    Ok(Duration::from_secs(number::<i32>(word)?.try_into().unwrap_or(0)))
}
