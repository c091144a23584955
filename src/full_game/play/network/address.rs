//! What a guest has to be told: where the host listens, and the code.

use std::fmt;
use std::io;
use std::net::{IpAddr, Ipv4Addr, TcpListener, UdpSocket};
use std::str::FromStr;

use crate::language::{say, sentences};

sentences! {
    /// What is wrong with an address or a code that was typed.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    pub(crate) enum AddressError {
        BadCode => say::bad_code(),
        BadPort => say::bad_port(),
        NoHostOrPort => say::host_and_port_needed(),
    }
}

/// The six digits that get a guest the seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code(u32);

impl Code {
    /// Never from `--seed`, which would make it guessable.
    pub fn random() -> Code {
        Code(rand::random_range(0..1_000_000))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:06}", self.0)
    }
}

impl FromStr for Code {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Code, Self::Err> {
        let is_six_digits = text.len() == 6 && text.bytes().all(|byte| byte.is_ascii_digit());
        text.parse().ok().filter(|_| is_six_digits).map(Code).ok_or(AddressError::BadCode)
    }
}

/// `[ADDRESS:]PORT`. Without an address it means every interface, and port 0 means any free one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HostAddress {
    address: Option<String>,
    pub(super) port: u16,
}

impl HostAddress {
    /// Checks the `HOST:PORT` that a guest has typed.
    pub fn check_remote(text: &str) -> Result<String, AddressError> {
        match text.parse() {
            Ok(HostAddress { address: Some(_), port: 1.. }) => Ok(text.trim().to_owned()),
            _ => Err(AddressError::NoHostOrPort),
        }
    }

    /// With the port that `listener` really has, which differs from a 0.
    pub(super) fn as_taken_by(&self, listener: &TcpListener) -> HostAddress {
        let port = listener.local_addr().map_or(self.port, |taken| taken.port());
        HostAddress { port, ..self.clone() }
    }

    /// Starts to listen, and says where a guest should call.
    pub(super) fn listen(&self) -> io::Result<(TcpListener, String)> {
        let listener = match &self.address {
            Some(address) => TcpListener::bind((address.as_str(), self.port))?,
            None => TcpListener::bind((Ipv4Addr::UNSPECIFIED, self.port))?,
        };
        listener.set_nonblocking(true)?;
        let mut shown = listener.local_addr()?;
        if self.address.is_none() {
            shown.set_ip(outward_address().unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        Ok((listener, shown.to_string()))
    }
}

impl FromStr for HostAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<HostAddress, Self::Err> {
        let (address, port) = text.trim().rsplit_once(':').unwrap_or(("", text.trim()));
        let port = port.parse().map_err(|_| AddressError::BadPort)?;
        let address = address.trim_start_matches('[').trim_end_matches(']');
        Ok(HostAddress { address: (!address.is_empty()).then(|| address.to_owned()), port })
    }
}

impl fmt::Display for HostAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.address {
            Some(address) if address.contains(':') => write!(f, "[{address}]:{}", self.port),
            Some(address) => write!(f, "{address}:{}", self.port),
            None => write!(f, "{}", self.port),
        }
    }
}

/// What a guest will come back to. It is saved with the game, as the code and the address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hosted {
    pub code: Code,
    pub address: HostAddress,
}

impl fmt::Display for Hosted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.code, self.address)
    }
}

impl FromStr for Hosted {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Hosted, Self::Err> {
        let (code, address) = text.split_once(' ').ok_or(AddressError::NoHostOrPort)?;
        Ok(Hosted { code: code.parse()?, address: address.parse()? })
    }
}

/// This machine's address on its default route. Connecting a UDP socket sends nothing: it only
/// looks up the route, here to an address that is reserved for documentation.
fn outward_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_and_addresses_are_read_strictly() {
        assert_eq!("001234".parse::<Code>().unwrap().to_string(), "001234");
        for code in ["", "12345", "1234567", "+12345", "12345a"] {
            assert!(code.parse::<Code>().is_err(), "{code}");
        }
        assert_eq!("7654".parse(), Ok(HostAddress { address: None, port: 7654 }));
        assert_eq!("[::1]:1".parse(), Ok(HostAddress { address: Some("::1".into()), port: 1 }));
        for hosted in ["001234 7654", "001234 localhost:1", "001234 [::1]:1"] {
            assert_eq!(hosted.parse::<Hosted>().unwrap().to_string(), hosted);
        }
        for address in ["", "7654", "localhost", "localhost:0", "localhost:65536"] {
            assert!(HostAddress::check_remote(address).is_err(), "{address}");
        }
    }
}
