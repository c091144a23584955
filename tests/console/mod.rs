//! `turbo-othello console` from outside: alone, killed, twice at once, and over the loopback
//! address.

mod alone;
mod identity;
mod network;
mod refusals;
mod relay;
mod saving;
#[cfg(target_os = "linux")]
mod window;

use serde_json::Value;

use crate::common::*;

const CODE: &str = "123456";
const HUMANS: &str = "--black human --white human";
const SHORTEST_GAME: &str = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

impl Home {
    fn console(&self, options: &str) -> Program {
        self.start(&format!("console {options}"))
    }

    /// All that the console prints for these space-separated lines. It has to end well.
    fn talk(&self, options: &str, lines: &str) -> String {
        let mut program = self.console(options);
        program.type_words(lines);
        program.finish(0)
    }

    /// Hosts on a free port of the loopback address, and gives that address.
    pub fn host(&self, options: &str) -> (Program, String) {
        let mut host = self.console(&format!("{options} --host 127.0.0.1:0 --code {CODE}"));
        host.expect("Waiting for a guest at ");
        let address = host.expect(" with code 123456");
        (host, address)
    }

    fn join(&self, address: &str, options: &str) -> Program {
        self.console(&format!("{options} --join {address} --code {CODE}"))
    }

    fn history(&self) -> Vec<Value> {
        self.json("history list")
    }

    fn ranking(&self) -> Vec<Value> {
        self.json("history ranking")
    }
}
