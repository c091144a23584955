//! time.h and sys/timeb.h. All of it reads the machine's clock.
//!
//! The PC's clock shows local time. Borland's library takes that to be New York's, so `time` is
//! five hours ahead of it, or four in summer, and `localtime` takes them off again.

use std::sync::LazyLock;

use jiff::civil::{DateTime, date};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp, ZonedDateTime};

use super::Call;
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::{Machine, Pointer};

static ZONE: LazyLock<TimeZone> = LazyLock::new(|| {
    TimeZone::posix("EST5EDT,M4.1.0,M10.5.0").expect("the rule has the form that POSIX gives")
});

const DAYS: [&str; 7] =
    ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
];

/// The fields of a `struct tm`, in their order.
type Fields = [i64; 9];

impl Machine {
    /// What the PC's clock shows, for `gettime` and `getdate` too.
    pub fn date_and_time(&self) -> DateTime {
        self.start_time.saturating_add(self.now)
    }
}

fn now(call: &mut Call) -> ZonedDateTime {
    call.nap_if_idle();
    call.charge(30.0);
    ZONE.to_zoned_datetime(call.date_and_time()).unwrap_or_default()
}

fn is_summer(time: &ZonedDateTime) -> bool {
    time.offset().seconds() == -4 * 3600
}

fn load_fields(call: &mut Call, from: Pointer) -> Fields {
    call.charge(30.0);
    std::array::from_fn(|at| call.load(from.plus(2 * at), Width::I16))
}

fn store_fields(call: &mut Call, to: Pointer, time: &ZonedDateTime) {
    let fields: [i16; 9] = [
        time.second().into(),
        time.minute().into(),
        time.hour().into(),
        time.day().into(),
        (time.month() - 1).into(),
        time.year() - 1900,
        time.weekday().to_sunday_zero_offset().into(),
        time.day_of_year() - 1,
        is_summer(time).into(),
    ];
    call.charge(30.0);
    call.write(to, fields.map(i16::to_le_bytes).as_flattened());
}

/// The moment that the fields name. One that is too large carries over into the next.
fn moment_of([second, minute, hour, day, month, year, ..]: Fields) -> Option<ZonedDateTime> {
    let months = Span::new().try_months(year * 12 + month).ok()?;
    let seconds = (((day - 1) * 24 + hour) * 60 + minute) * 60 + second;
    let first = date(1900, 1, 1).at(0, 0, 0, 0).checked_add(months).ok()?;
    let time = ZONE
        .to_zoned_datetime(first.checked_add(Span::new().try_seconds(seconds).ok()?).ok()?)
        .ok()?;
    (0..=i32::MAX.into()).contains(&time.timestamp().as_second()).then_some(time)
}

/// Does what `strftime` does. It takes the fields as they are, even if they name no real day.
fn format(pattern: &[u8], fields: Fields) -> Vec<u8> {
    let [second, minute, hour, day, month, year, weekday, day_of_year, summer] = fields;
    let (day_name, month_name) =
        (DAYS[weekday.rem_euclid(7) as usize], MONTHS[month.rem_euclid(12) as usize]);
    let two = |number: i64| format!("{number:02}").into_bytes();
    let (mut text, mut pattern) = (Vec::new(), pattern.iter().copied());
    while let Some(byte) = pattern.next() {
        if byte != b'%' {
            text.push(byte);
            continue;
        }
        text.extend(match pattern.next().unwrap_or(b'%') {
            b'a' => day_name[..3].into(),
            b'A' => day_name.into(),
            b'b' => month_name[..3].into(),
            b'B' => month_name.into(),
            b'c' => format(b"%a %b %d %X %Y", fields),
            b'd' => two(day),
            b'H' => two(hour),
            b'I' => two((hour + 11) % 12 + 1),
            b'j' => format!("{:03}", day_of_year + 1).into(),
            b'm' => two(month + 1),
            b'M' => two(minute),
            b'p' => (if hour < 12 { "AM" } else { "PM" }).into(),
            b'S' => two(second),
            b'U' => two((day_of_year + 7 - weekday) / 7),
            b'w' => weekday.to_string().into(),
            b'W' => two((day_of_year + 7 - (weekday + 6) % 7) / 7),
            b'x' => format(format!("%a %b {day}, %Y").as_bytes(), fields),
            b'X' => format(b"%H:%M:%S", fields),
            b'y' => two(year % 100),
            b'Y' => (year + 1900).to_string().into(),
            b'Z' => (if summer == 0 { "EST" } else { "EDT" }).into(),
            other => vec![other],
        });
    }
    text
}

fn write_now(call: &mut Call, to: Pointer, pattern: &str) -> Pointer {
    let text = now(call).strftime(pattern).to_string();
    call.write_string(to, text.as_bytes());
    to
}

natives! { call;
    fn clock() -> i32 {
        call.nap_if_idle();
        call.charge(5.0);
        (call.now.as_nanos() / 54_925_493) as i32
    }
    fn time(to: Pointer) -> i32 {
        let seconds = now(call).timestamp().as_second();
        if !to.is_null() {
            call.store(to, Width::I32, seconds);
        }
        seconds as i32
    }
    fn ftime(to: Pointer) {
        let time = now(call);
        let rest = [time.millisecond() / 10 * 10, 5 * 60, is_summer(&time).into()];
        call.store(to, Width::I32, time.timestamp().as_second());
        call.write(to.plus(4), rest.map(i16::to_le_bytes).as_flattened());
    }
    fn difftime(end: i32, start: i32) -> f64 { f64::from(end) - f64::from(start) }
    fn __split_time(from: Pointer, is_local: bool, to: Pointer) -> Pointer {
        let time = Timestamp::from_second(call.load(from, Width::I32)).unwrap_or_default();
        store_fields(call, to, &time.to_zoned_datetime(if is_local { ZONE.clone() } else { TimeZone::UTC }));
        to
    }
    fn mktime(fields: Pointer) -> i32 {
        moment_of(load_fields(call, fields)).map_or(-1, |time| {
            store_fields(call, fields, &time);
            time.timestamp().as_second() as i32
        })
    }
    fn strftime | __strftime(to: Pointer, room: u16, pattern: Pointer, fields: Pointer) -> u16 {
        let text = format(&call.string(pattern), load_fields(call, fields));
        call.charge(text.len() as f64);
        let fits = text.len() < room.into();
        if fits {
            call.write_string(to, &text);
        }
        if fits { text.len() as u16 } else { 0 }
    }
    fn _strdate(to: Pointer) -> Pointer { write_now(call, to, "%m/%d/%y") }
    fn _strtime(to: Pointer) -> Pointer { write_now(call, to, "%H:%M:%S") }
}
