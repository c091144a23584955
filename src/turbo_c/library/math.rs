//! math.h. A function that has no result says so in Borland's words, and the program goes on.

use super::Call;
use crate::turbo_c::machine::Pointer;
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::memory::{bits, real};

const EDOM: i16 = 33;
pub(super) const ERANGE: i16 = 34;
const NAN: f64 = f64::from_bits(0x7ff8 << 48);

fn fail(call: &mut Call, function: &str, fault: &str, result: f64) -> f64 {
    call.set_global("errno", if fault == "DOMAIN" { EDOM } else { ERANGE });
    call.charge(100.0);
    call.print(format!("{function}: {fault} error\n").as_bytes());
    result
}

fn checked(call: &mut Call, function: &str, result: f64) -> f64 {
    call.charge(1.0);
    match result {
        _ if result.is_nan() => fail(call, function, "DOMAIN", NAN),
        _ if result.is_infinite() => fail(call, function, "OVERFLOW", f64::MAX.copysign(result)),
        _ => result,
    }
}

fn logarithm(call: &mut Call, function: &str, x: f64, result: f64) -> f64 {
    match x {
        0.0 => fail(call, function, "SING", f64::MIN),
        ..0.0 => fail(call, function, "DOMAIN", -NAN),
        _ => checked(call, function, result),
    }
}

/// `x` times two to the power of `exponent`, in steps since that power alone may be too large.
fn scaled(x: f64, exponent: i32) -> f64 {
    let exponent = exponent.clamp(-3000, 3000);
    let power = |exponent: i32| f64::from_bits(((1023 + exponent) as u64) << 52);
    x * power(exponent / 3) * power(exponent / 3) * power(exponent - exponent / 3 * 2)
}

natives! { call;
    fn sin(x: f64) -> f64 { checked(call, "sin", x.sin()) }
    fn cos(x: f64) -> f64 { checked(call, "cos", x.cos()) }
    fn tan(x: f64) -> f64 { checked(call, "tan", x.tan()) }
    fn asin(x: f64) -> f64 { checked(call, "asin", x.asin()) }
    fn acos(x: f64) -> f64 { checked(call, "acos", x.acos()) }
    fn atan(x: f64) -> f64 { checked(call, "atan", x.atan()) }
    fn atan2(y: f64, x: f64) -> f64 {
        checked(call, "atan2", if x == 0.0 && y == 0.0 { NAN } else { y.atan2(x) })
    }
    fn sinh(x: f64) -> f64 { checked(call, "sinh", x.sinh()) }
    fn cosh(x: f64) -> f64 { checked(call, "cosh", x.cosh()) }
    fn tanh(x: f64) -> f64 { checked(call, "tanh", x.tanh()) }
    fn exp(x: f64) -> f64 { checked(call, "exp", x.exp()) }
    fn log(x: f64) -> f64 { logarithm(call, "log", x, x.ln()) }
    fn log10(x: f64) -> f64 { logarithm(call, "log10", x, x.log10()) }
    fn sqrt(x: f64) -> f64 { checked(call, "sqrt", x.sqrt()) }
    fn hypot(x: f64, y: f64) -> f64 { checked(call, "hypot", x.hypot(y)) }
    fn pow(x: f64, y: f64) -> f64 {
        match x.powf(y) {
            power if x == 0.0 && y <= 0.0 => fail(call, "pow", "DOMAIN", power.abs().min(f64::MAX)),
            power if power.is_nan() => fail(call, "pow", "DOMAIN", -NAN),
            power => checked(call, "pow", power),
        }
    }
    fn pow10 | pow10l(exponent: i16) -> f64 { checked(call, "pow10", 10f64.powf(exponent.into())) }

    fn fabs(x: f64) -> f64 { x.abs() }
    fn ceil(x: f64) -> f64 { x.ceil() }
    fn floor(x: f64) -> f64 { x.floor() }
    fn fmod(x: f64, y: f64) -> f64 { checked(call, "fmod", if y == 0.0 { 0.0 } else { x % y }) }
    fn modf(x: f64, whole: Pointer) -> f64 {
        call.store(whole, Width::F64, bits(x.trunc()));
        x.fract()
    }
    fn ldexp(x: f64, exponent: i16) -> f64 { checked(call, "ldexp", scaled(x, exponent.into())) }
    fn frexp(x: f64, to: Pointer) -> f64 {
        let exponent = if x.is_normal() { (bits(x) >> 52 & 0x7ff) - 1022 } else { 0 };
        call.store(to, Width::I16, exponent);
        scaled(x, -exponent as i32)
    }
    fn poly(x: f64, degree: i16, coefficients: Pointer) -> f64 {
        call.charge(f64::from(degree.max(0)) * 0.5);
        let sum = (0..=degree).rev().fold(0.0, |sum, power| {
            sum * x + real(call.load(coefficients.plus(8 * power as usize), Width::F64))
        });
        checked(call, "poly", sum)
    }
}
