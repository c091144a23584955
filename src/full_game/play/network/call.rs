//! A guest's call to its host: connecting, greeting, and trying again.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::TryRecvError;
use std::time::Duration;

use super::connection::Connection;
use super::protocol::Message;
use crate::full_game::job::Job;

const TIME_TO_CONNECT: Duration = Duration::from_secs(5);
const PAUSE_BEFORE_RETRY: Duration = Duration::from_millis(300);

/// One attempt to reach the host. It has a thread, because looking up a name and connecting block.
pub struct Call(Job<io::Result<Connection>>);

impl Call {
    pub fn new(address: &str, hello: &Message, is_retry: bool) -> Call {
        let (address, hello) = (address.to_owned(), hello.clone());
        Call(Job::spawn(move |stop, news| {
            if is_retry {
                std::thread::sleep(PAUSE_BEFORE_RETRY);
            }
            if !stop.is_raised() {
                let mut connection = connect(&address).and_then(Connection::new);
                // A call that was cancelled meanwhile must not claim the seat.
                if let (Ok(connection), false) = (&mut connection, stop.is_raised()) {
                    connection.send(&hello);
                }
                let _ = news.send(connection);
            }
        }))
    }

    /// The connection, with the greeting sent, or why there is none; `None` until that is known.
    pub fn poll(&self) -> Option<io::Result<Connection>> {
        match self.0.receive(false) {
            Err(TryRecvError::Empty) => None,
            result => Some(result.unwrap_or_else(|error| Err(io::Error::other(error)))),
        }
    }
}

fn connect(address: &str) -> io::Result<TcpStream> {
    let mut result = Err(ErrorKind::NotFound.into());
    for address in address.to_socket_addrs()? {
        result = result.or_else(|_| TcpStream::connect_timeout(&address, TIME_TO_CONNECT));
    }
    result
}
