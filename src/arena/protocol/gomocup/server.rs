//! The Gomocup protocol, as an engine speaks it.
//!
//! The protocol knows no colours, only the engine's stones and the opponent's, and the rule may
//! arrive after the board has been started. So the server keeps a list of stones, and makes a
//! position of it whenever it has to move. A command that fails changes nothing.
//!
//! It also takes the few variations that Yixin-Board needs.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Write};
use std::num::NonZeroUsize;
use std::time::Duration;

use super::inbox::{self, Message};
use super::time_limits::TimeLimits;
use super::{PASS, parse_point, point_name};
use crate::arena::protocol::error::PointError;
use crate::games::gomoku::{Memory, Position};
use crate::games::{Engine, Game, Move, Request, Rule, Rules, Side, Square, Variant};

/// A line to send, or the text of an `ERROR`.
type Reply = Result<String, String>;

impl From<PointError> for String {
    fn from(error: PointError) -> String {
        error.to_string()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Engine,
    Opponent,
}

type Stones = Vec<(Square, Owner)>;

fn swapped(stones: &Stones) -> Stones {
    let other = |owner| if owner == Owner::Engine { Owner::Opponent } else { Owner::Engine };
    stones.iter().map(|&(point, owner)| (point, other(owner))).collect()
}

/// Answers commands until `END` or the end of the input.
pub fn serve(
    request: Request,
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    let mut server = Server {
        request,
        memory: Memory::default(),
        size: None,
        rule: Rule::Freestyle,
        bad_settings: BTreeMap::new(),
        stones: Vec::new(),
        limits: TimeLimits::default(),
        most_plies: None,
    };
    for message in inbox::listen(input)? {
        let Message { line, list, stop } = message?;
        server.request.stop = stop;
        let (command, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let rest = rest.trim();
        let reply = match command.to_ascii_uppercase().as_str() {
            "YXSHOWINFO" | "YXHASHCLEAR" => continue,
            "INFO" => {
                server.info(rest);
                continue;
            }
            "ABOUT" => {
                Ok(format!(r#"name="Turbo Othello", version="{}""#, env!("CARGO_PKG_VERSION")))
            }
            "START" | "RECTSTART" => server.start(rest),
            "RESTART" => server.size().and_then(|size| server.start(&size.to_string())),
            "BEGIN" => server.begin(),
            "TURN" => server.turn(rest),
            "TAKEBACK" => server.take_back(rest),
            "BOARD" => server.stones_of(&list).and_then(|stones| server.answer(stones)),
            "YXBOARD" => match server.stones_of(&list) {
                // Its 1 is the side to move, whose move would come next as `TURN`.
                Ok(stones) => {
                    server.stones = swapped(&stones);
                    continue;
                }
                Err(cause) => Err(cause),
            },
            // It asks after every move, and an empty database has nothing to say.
            query if query.starts_with("YXQUERYDATABASE") => continue,
            "YXSHOWFORBID" => server.forbidden_points(),
            _ => Ok(format!("UNKNOWN command {command}")),
        };
        writeln!(output, "{}", reply.unwrap_or_else(|cause| format!("ERROR {cause}")))?;
        output.flush()?;
    }
    Ok(())
}

struct Server {
    request: Request,
    memory: Memory,
    size: Option<u8>,
    rule: Rule,
    /// What is wrong with the last value of each key. `INFO` has no reply, so a move's has it.
    bad_settings: BTreeMap<String, String>,
    stones: Stones,
    limits: TimeLimits,
    most_plies: Option<u64>,
}

impl Server {
    fn size(&self) -> Result<u8, String> {
        self.size.ok_or("there is no board before START".into())
    }

    fn start(&mut self, sizes: &str) -> Reply {
        let (width, height) = sizes.split_once([',', ' ']).unwrap_or((sizes, sizes));
        if width.trim() != height.trim_start_matches([',', ' ']) {
            return Err("the board must be square".into());
        }
        let size = width.trim().parse().ok().filter(|size| Variant::GOMOKU_SIZES.contains(size));
        self.size = Some(size.ok_or("a board has from 5 to 22 lines")?);
        self.stones.clear();
        self.limits.left = self.limits.for_game;
        Ok("OK".into())
    }

    fn info(&mut self, text: &str) {
        let (key, value) = text.split_once(' ').unwrap_or((text, ""));
        let key = key.to_ascii_lowercase();
        match self.set(&key, value) {
            Ok(()) => self.bad_settings.remove(&key),
            Err(cause) => self.bad_settings.insert(key, cause),
        };
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let number = || value.trim().parse::<i64>().map_err(|_| format!("{key} needs a number"));
        let amount = || number().map(|number| number.max(0).unsigned_abs());
        let time = || amount().map(|time| Duration::from_millis(time.min(u32::MAX.into())));
        match key {
            "timeout_turn" => self.limits.for_turn = Some(time()?),
            "timeout_match" => {
                self.limits.for_game = Some(time()?).filter(|time| !time.is_zero());
                self.limits.left = self.limits.for_game;
            }
            "time_left" => self.limits.left = Some(time()?),
            // Yixin-Board's levels. The engine searches about a node a microsecond.
            "max_node" => {
                self.limits.for_nodes =
                    Some(amount()?).filter(|&it| it > 0).map(Duration::from_micros)
            }
            "max_depth" => self.most_plies = Some(amount()?).filter(|&plies| plies > 0),
            "max_memory" => self.memory.limit_to(Some(amount()?).filter(|&bytes| bytes > 0)),
            "thread_num" => {
                let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
                let wanted = usize::try_from(amount()?).ok().and_then(NonZeroUsize::new);
                self.request.threads = wanted.map_or(cores, |wanted| wanted.min(cores));
            }
            "rule" => {
                self.rule = match number()? {
                    0 => Rule::Freestyle,
                    1 => Rule::Standard,
                    2 | 4 | 5 => Rule::Renju,
                    other => return Err(format!("rule {other} is not supported: use 0, 1 or 4")),
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn begin(&mut self) -> Reply {
        if !self.stones.is_empty() {
            return Err("the game has begun already".into());
        }
        self.answer(Vec::new())
    }

    fn turn(&mut self, text: &str) -> Reply {
        let point = parse_point(text, self.size()?)?;
        let stones = [&self.stones[..], &[(point, Owner::Opponent)]].concat();
        let side = self.own_side(&stones);
        let before = self.position(&self.stones, side, side.opponent())?;
        before.play(Move::Place(point)).map_err(|illegal| format!("{text}: {illegal}"))?;
        self.answer(stones)
    }

    fn stones_of(&self, lines: &[String]) -> Result<Stones, String> {
        let size = self.size()?;
        let mut stones = Stones::new();
        for line in lines {
            let (point, owner) = match line.rsplit_once(',').map(|(xy, f)| (xy, f.trim())) {
                Some((point, "1")) => (parse_point(point, size)?, Owner::Engine),
                Some((point, "2")) => (parse_point(point, size)?, Owner::Opponent),
                _ => return Err(format!("expected x,y,1 or x,y,2 but got '{line}'")),
            };
            if stones.iter().any(|&(taken, _)| taken == point) {
                return Err(format!("{} is given twice", point_name(point)));
            }
            stones.push((point, owner));
        }
        Ok(stones)
    }

    /// Those of the opponent, who is to move, with two digits for each coordinate.
    fn forbidden_points(&self) -> Reply {
        let stones = swapped(&self.stones);
        let turn = self.own_side(&stones);
        let points = self.position(&stones, turn, turn)?.forbidden().into_iter();
        let points = points.filter(|_| turn == Side::Black);
        let names = points.map(|(it, _)| format!("{:02}{:02}", it.column(), it.row()));
        Ok(format!("FORBID {}.", names.collect::<String>()))
    }

    fn take_back(&mut self, text: &str) -> Reply {
        let point = parse_point(text, self.size()?)?;
        let index = self.stones.iter().position(|&(taken, _)| taken == point);
        self.stones.remove(index.ok_or(format!("there is no stone on {text}"))?);
        Ok("OK".into())
    }

    /// Moves among these stones, and keeps them.
    fn answer(&mut self, stones: Stones) -> Reply {
        if let Some(cause) = self.bad_settings.values().next() {
            return Err(cause.clone());
        }
        let start = std::time::Instant::now();
        let side = self.own_side(&stones);
        let position = self.position(&stones, side, side)?;
        self.request.seed = self.request.seed.wrapping_add(1);
        let move_time = self
            .request
            .move_time
            .into_iter()
            .chain(self.limits.allowance())
            .chain(self.limits.for_nodes)
            .min();
        let request = Request { move_time, ..self.request.clone() };
        let thought = position.think(&request, &(), &mut self.memory, &mut |thought| {
            if self.most_plies.is_some_and(|most| u64::from(thought.depth) >= most) {
                request.stop.raise();
            }
        });
        let point = thought.ok_or("the game is over")?.best.square();
        self.stones = stones;
        self.stones.extend(point.map(|point| (point, Owner::Engine)));
        // Not every manager sends `time_left`.
        self.limits.left = self.limits.left.map(|left| left.saturating_sub(start.elapsed()));
        Ok(point.map_or(PASS.into(), point_name))
    }

    /// The engine's colour, given that it is to move among these stones. Black has moved first.
    fn own_side(&self, stones: &[(Square, Owner)]) -> Side {
        // Late in a game of Renju a pass can upset the counts; its stones come in order, though.
        let opening = stones.get(..10).filter(|_| self.rule == Rule::Renju);
        let is_black = match opening {
            Some(opening) if opening.windows(2).all(|pair| pair[0].1 != pair[1].1) => {
                opening[0].1 == Owner::Engine
            }
            _ => 2 * stones.iter().filter(|stone| stone.1 == Owner::Engine).count() >= stones.len(),
        };
        if is_black { Side::Black } else { Side::White }
    }

    fn position(&self, stones: &Stones, own: Side, turn: Side) -> Result<Position, String> {
        let colour = |owner| if owner == Owner::Engine { own } else { own.opponent() };
        let stones = stones.iter().map(|&(point, owner)| (point, colour(owner)));
        Position::with_stones(self.size()?, self.rule, stones, turn).map_err(|e| e.to_string())
    }
}
