//! Reads a manager's commands on a thread of its own, so that `YXSTOP` reaches a search under way.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver};

use crate::arena::protocol::next_message;
use crate::games::StopFlag;

/// Past the points of the largest board, one of the lines so far is wrong already.
const LONGEST_LIST: usize = 1000;
const MOST_WAITING: usize = 1000;

/// One command.
pub struct Message {
    pub line: String,
    /// The lines between it and its `DONE`, if it takes any.
    pub list: Vec<String>,
    /// Is raised if the manager wants its move at once.
    pub stop: StopFlag,
}

/// Gives the commands up to `END`, or up to the end of the input.
pub fn listen(
    mut input: impl BufRead + Send + 'static,
) -> io::Result<Receiver<io::Result<Message>>> {
    let (sender, messages) = mpsc::sync_channel(MOST_WAITING);
    let mut search = StopFlag::default();
    std::thread::Builder::new().spawn(move || {
        while let Some(message) = next_command(&mut input, &mut search).transpose() {
            if sender.send(message).is_err() {
                break;
            }
        }
    })?;
    Ok(messages)
}

/// `search` is the flag of the last command that asked for a move.
fn next_command(input: &mut impl BufRead, search: &mut StopFlag) -> io::Result<Option<Message>> {
    while let Some(line) = next_message(input)? {
        let command = line.split(' ').next().unwrap_or_default().to_ascii_uppercase();
        let mut list = Vec::new();
        match command.as_str() {
            "END" => break,
            "" => continue,
            "YXSTOP" => {
                search.raise();
                continue;
            }
            "BEGIN" | "TURN" | "BOARD" => *search = StopFlag::default(),
            _ => {}
        }
        if takes_list(&command) && !read_list(input, &mut list)? {
            break;
        }
        return Ok(Some(Message { line, list, stop: search.clone() }));
    }
    Ok(None)
}

/// Beside the boards, these are Yixin-Board's commands about a position or some points.
fn takes_list(command: &str) -> bool {
    const STARTS: [&str; 7] =
        ["QUERYDATABASE", "EDIT", "DELETEDATABASE", "SETBEST", "CLEARBEST", "BLOCK", "SOOSORV"];
    let has_list = |name: &str| {
        let has_none = name.ends_with("RESET") || name == "SOOSORVSTEP1";
        name == "BOARD" || STARTS.iter().any(|start| name.starts_with(start)) && !has_none
    };
    command == "BOARD" || command.strip_prefix("YX").is_some_and(has_list)
}

/// Tells whether the list has ended before the manager left.
fn read_list(input: &mut impl BufRead, list: &mut Vec<String>) -> io::Result<bool> {
    while let Some(line) = next_message(input)? {
        match line.to_ascii_uppercase().as_str() {
            "DONE" => return Ok(true),
            "END" => break,
            "" => {}
            _ if list.len() < LONGEST_LIST => list.push(line),
            _ => {}
        }
    }
    Ok(false)
}
