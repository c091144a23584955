//! string.h and mem.h.
//!
//! A far form such as `_fstrlen` is the plain function, called as if in the large model. So a
//! pointer is given back by [`result`], which asks the call for its model.

use super::{Call, Native, alloc};
use crate::turbo_c::machine::{Model, Pointer};

const ALL: u16 = u16::MAX;

fn charge(call: &mut Call, bytes: usize) {
    call.charge(0.5 + bytes as f64 * 0.04);
}

fn result(call: &Call, pointer: Pointer) -> u32 {
    call.model.pointer_width().wrap(pointer.bits().into()) as u32
}

/// The pointer to what a search has found, or null.
fn found(call: &Call, start: Pointer, position: Option<usize>) -> u32 {
    position.map_or(0, |at| result(call, start.plus(at)))
}

fn length(call: &mut Call, text: Pointer) -> usize {
    let length = call.string_length(text, ALL.into());
    charge(call, length);
    length
}

fn string(call: &mut Call, from: Pointer, most: u16) -> Vec<u8> {
    let text = call.string_within(from, most.into());
    charge(call, text.len());
    text
}

fn bytes(call: &mut Call, from: Pointer, length: u16) -> Vec<u8> {
    charge(call, length.into());
    call.read(from, length.into())
}

fn copy(call: &mut Call, to: Pointer, from: Pointer, length: u16) -> u32 {
    charge(call, usize::from(length) / 2);
    call.copy(to, from, length.into());
    result(call, to)
}

fn fill(call: &mut Call, to: Pointer, byte: u8, length: usize) -> u32 {
    charge(call, length / 2);
    call.write(to, &vec![byte; length]);
    result(call, to)
}

fn append(call: &mut Call, to: Pointer, from: Pointer, most: u16) -> u32 {
    let text = [string(call, to, ALL), string(call, from, most)].concat();
    call.write_string(to, &text);
    result(call, to)
}

fn change(call: &mut Call, at: Pointer, how: fn(&mut [u8])) -> u32 {
    let mut text = string(call, at, ALL);
    how(&mut text);
    call.write(at, &text);
    result(call, at)
}

/// The difference of the first bytes that differ, which is what Borland's comparisons give.
fn difference([mut one, mut other]: [Vec<u8>; 2], ignores_case: bool) -> i16 {
    if ignores_case {
        one.make_ascii_uppercase();
        other.make_ascii_uppercase();
    }
    let same = one.iter().zip(&other).take_while(|(one, other)| one == other).count();
    let byte = |text: &[u8]| text.get(same).map_or(0, |&byte| i16::from(byte));
    byte(&one) - byte(&other)
}

/// How many bytes at the start of `text` are in the set, or are not.
fn span(call: &mut Call, text: Pointer, set: Pointer, are_in: bool) -> usize {
    let mut goes_on = [!are_in; 256];
    string(call, set, ALL).into_iter().for_each(|byte| goes_on[usize::from(byte)] = are_in);
    goes_on[0] = false;
    let length =
        (0..ALL.into()).take_while(|&at| goes_on[usize::from(call.peek(text.plus(at)))]).count();
    string(call, text, length as u16).len()
}

fn next_token(call: &mut Call, text: Pointer, separators: Pointer) -> u32 {
    let text = if text.is_null() { call.library.rest_of_tokens } else { text };
    if text.is_null() {
        return 0;
    }
    let start = text.plus(span(call, text, separators, true));
    let end = start.plus(span(call, start, separators, false));
    call.library.rest_of_tokens = end;
    if call.peek(end) != 0 {
        call.write(end, &[0]);
        call.library.rest_of_tokens = end.plus(1);
    }
    found(call, start, (start != end).then_some(0))
}

natives! { call;
    fn strlen(text: Pointer) -> u16 { length(call, text) as u16 }
    fn strcpy(to: Pointer, from: Pointer) -> u32 {
        let text = string(call, from, ALL);
        call.write_string(to, &text);
        result(call, to)
    }
    fn stpcpy(to: Pointer, from: Pointer) -> u32 {
        let text = string(call, from, ALL);
        call.write_string(to, &text);
        result(call, to.plus(text.len()))
    }
    fn strncpy(to: Pointer, from: Pointer, length: u16) -> u32 {
        let mut text = string(call, from, length);
        text.resize(length.into(), 0);
        charge(call, text.len());
        call.write(to, &text);
        result(call, to)
    }
    fn strcat(to: Pointer, from: Pointer) -> u32 { append(call, to, from, ALL) }
    fn strncat(to: Pointer, from: Pointer, most: u16) -> u32 { append(call, to, from, most) }
    fn strdup(text: Pointer) -> u32 {
        let size = length(call, text) + 1;
        let block = alloc::allocate(call, call.model, size as u32);
        if block.is_null() { 0 } else { copy(call, block, text, size as u16) }
    }

    fn strcmp | strcoll(one: Pointer, other: Pointer) -> i16 {
        difference([one, other].map(|it| string(call, it, ALL)), false)
    }
    fn stricmp | strcmpi(one: Pointer, other: Pointer) -> i16 {
        difference([one, other].map(|it| string(call, it, ALL)), true)
    }
    fn strncmp(one: Pointer, other: Pointer, most: u16) -> i16 {
        difference([one, other].map(|it| string(call, it, most)), false)
    }
    fn strnicmp | strncmpi | __compare_names(one: Pointer, other: Pointer, most: u16) -> i16 {
        difference([one, other].map(|it| string(call, it, most)), true)
    }
    fn strxfrm(to: Pointer, from: Pointer, room: u16) -> u16 {
        let text = string(call, from, ALL);
        if text.len() < room.into() {
            call.write_string(to, &text);
        }
        text.len() as u16
    }

    fn strchr(text: Pointer, byte: u8) -> u32 {
        let position = string(call, text, ALL).into_iter().chain([0]).position(|it| it == byte);
        found(call, text, position)
    }
    fn strrchr(text: Pointer, byte: u8) -> u32 {
        let position = [string(call, text, ALL), vec![0]].concat().iter().rposition(|&it| it == byte);
        found(call, text, position)
    }
    fn strstr(text: Pointer, part: Pointer) -> u32 {
        let [whole, part] = [text, part].map(|it| string(call, it, ALL));
        charge(call, whole.len() * part.len() / 16);
        found(call, text, (0..=whole.len()).find(|&at| whole[at..].starts_with(&part)))
    }
    fn strspn(text: Pointer, set: Pointer) -> u16 { span(call, text, set, true) as u16 }
    fn strcspn(text: Pointer, set: Pointer) -> u16 { span(call, text, set, false) as u16 }
    fn strpbrk(text: Pointer, set: Pointer) -> u32 {
        let first = text.plus(span(call, text, set, false));
        if call.peek(first) == 0 { 0 } else { result(call, first) }
    }
    fn strtok(text: Pointer, separators: Pointer) -> u32 { next_token(call, text, separators) }

    fn strupr(text: Pointer) -> u32 { change(call, text, <[u8]>::make_ascii_uppercase) }
    fn strlwr(text: Pointer) -> u32 { change(call, text, <[u8]>::make_ascii_lowercase) }
    fn strrev(text: Pointer) -> u32 { change(call, text, <[u8]>::reverse) }
    fn strset(text: Pointer, byte: u8) -> u32 {
        let length = length(call, text);
        fill(call, text, byte, length)
    }
    fn strnset(text: Pointer, byte: u8, most: u16) -> u32 {
        let length = string(call, text, most).len();
        fill(call, text, byte, length)
    }

    fn memcpy | memmove | __copy(to: Pointer, from: Pointer, length: u16) -> u32 { copy(call, to, from, length) }
    fn movmem(from: Pointer, to: Pointer, length: u16) { copy(call, to, from, length); }
    fn movedata(from_segment: u16, from: u16, to_segment: u16, to: u16, length: u16) {
        let to = Pointer { segment: to_segment, offset: to };
        copy(call, to, Pointer { segment: from_segment, offset: from }, length);
    }
    fn memccpy(to: Pointer, from: Pointer, last: u8, most: u16) -> u32 {
        let length = (1..=most.into()).find(|length| call.peek(from.plus(length - 1)) == last);
        copy(call, to, from, length.map_or(most, |length| length as u16));
        found(call, to, length)
    }
    fn memset(to: Pointer, byte: u8, length: u16) -> u32 { fill(call, to, byte, length.into()) }
    fn setmem(to: Pointer, length: u16, byte: u8) { fill(call, to, byte, length.into()); }
    fn memchr(start: Pointer, byte: u8, most: u16) -> u32 {
        let position = (0..most.into()).find(|&at| call.peek(start.plus(at)) == byte);
        charge(call, position.unwrap_or(most.into()));
        found(call, start, position)
    }
    fn memcmp(one: Pointer, other: Pointer, length: u16) -> i16 {
        difference([one, other].map(|it| bytes(call, it, length)), false)
    }
    fn memicmp(one: Pointer, other: Pointer, length: u16) -> i16 {
        difference([one, other].map(|it| bytes(call, it, length)), true)
    }
}

/// The plain form of a far function, which is looked up while this crate is compiled.
const fn plain_form(far_name: &str) -> Native {
    let name = far_name.as_bytes().split_at("_f".len()).1;
    let mut entry = 0;
    loop {
        let mut alias = 0;
        while alias < NATIVES[entry].0.len() {
            if NATIVES[entry].0[alias].as_bytes().eq_ignore_ascii_case(name) {
                return NATIVES[entry].1;
            }
            alias += 1;
        }
        entry += 1;
    }
}

macro_rules! far_forms {
    ($($name:ident)*) => {
        &[$((&[stringify!($name)], |call| {
            call.model = Model::Large;
            (const { plain_form(stringify!($name)) })(call)
        })),*]
    };
}

pub const FAR_NATIVES: &[(&[&str], Native)] = far_forms![
    _fmemccpy _fmemchr _fmemcmp _fmemcpy _fmemicmp _fmemmove _fmemset _fmovmem _fsetmem _fstrcat
    _fstrchr _fstrcmp _fstrcpy _fstrcspn _fstrdup _fstricmp _fstrlen _fstrlwr _fstrncat _fstrncmp
    _fstrncpy _fstrnicmp _fstrnset _fstrpbrk _fstrrchr _fstrrev _fstrset _fstrspn _fstrstr _fstrtok
    _fstrupr
];
