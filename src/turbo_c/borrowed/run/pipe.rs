//! The messages between a program and us. `runtime/` writes the requests and reads the replies.
//!
//! ```text
//! request  = u32 length of the rest, u8 wants a reply, u8 length of the name, name, arguments
//! argument = 'i' i32  |  's' u32 length, bytes  |  'a' u32 count, i32...
//! reply    = u32 length, bytes
//! ```
//!
//! Numbers are little-endian.

use crate::turbo_c::borrowed::call::{Argument, Call};

/// An image of the whole screen fits.
const LONGEST_REQUEST: usize = 1 << 20;

pub struct Request<'a> {
    pub call: Call<'a>,
    pub wants_reply: bool,
}

/// The bytes are no request: the program has written over the runtime's memory.
#[derive(Debug, PartialEq, Eq)]
pub struct Garbled;

/// Takes the first request off `bytes`, if it has arrived whole.
pub fn next_request<'a>(bytes: &mut &'a [u8]) -> Result<Option<Request<'a>>, Garbled> {
    let mut rest = *bytes;
    let Some(length) = length(&mut rest) else { return Ok(None) };
    if length > LONGEST_REQUEST {
        return Err(Garbled);
    }
    let Some(body) = rest.split_off(..length) else { return Ok(None) };
    *bytes = rest;
    parse(body).map(Some).ok_or(Garbled)
}

fn parse(mut body: &[u8]) -> Option<Request<'_>> {
    let &[wants_reply, name_length] = body.split_off(..2)? else { return None };
    let name = str::from_utf8(body.split_off(..name_length.into())?).ok()?;
    let mut arguments: Vec<Argument> = Vec::new();
    while let Some(tag) = body.split_off_first() {
        let word = length(&mut body)?;
        arguments.push(match tag {
            b'i' => Argument::Number(word as i32),
            b's' => Argument::Bytes(body.split_off(..word)?),
            b'a' => {
                let (numbers, _) = body.split_off(..word.checked_mul(4)?)?.as_chunks();
                Argument::Array(numbers.iter().copied().map(i32::from_le_bytes).collect())
            }
            _ => return None,
        });
    }
    Some(Request { call: Call { name, arguments }, wants_reply: wants_reply != 0 })
}

fn length(bytes: &mut &[u8]) -> Option<usize> {
    Some(u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?) as usize)
}

pub fn numbers(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub fn reply(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_le_bytes(), bytes].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_waits_until_it_is_whole_and_garbage_is_refused() {
        let request = reply(b"\x01\x05delayi\xff\xff\xff\xff");
        for end in 0..request.len() {
            assert!(matches!(next_request(&mut &request[..end]), Ok(None)));
        }
        let Request { call, wants_reply } = next_request(&mut &request[..]).unwrap().unwrap();
        assert!(wants_reply && call.name == "delay");
        assert!(matches!(call.arguments[..], [Argument::Number(-1)]));
        for garbage in [reply(b"\x00\x01as\x09\0\0\0"), reply(b"\x00\x09a"), vec![0xff; 4]] {
            assert_eq!(next_request(&mut &garbage[..]).err(), Some(Garbled));
        }
    }
}
