//! A call of a library function: its arguments on DOS's stack, and its result.

use std::ops::{Deref, DerefMut};

use crate::language::say;
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::memory::{bits, real};
use crate::turbo_c::machine::{Frame, Machine, Model, Pointer, Stop};

/// A library function in Rust. It gives its result as a register holds it.
pub type Native = fn(&mut Call) -> Result<i64, Stop>;

/// Makes the table `NATIVES` of a header's functions. Their parameters are [`Argument`]s, and
/// their results [`Returned`]. A function stops the machine with `?`.
///
/// ```text
/// natives! { call;
///     fn strlen(text: Pointer) -> u16 { call.string(text).len() as u16 }
///     fn getch | _getch() -> i16 { call.next_key()? }      // a function with two names
/// }
/// ```
macro_rules! natives {
    ($call:ident; $(fn $($name:ident)|+ ($($parameter:ident: $type:ty),*) $(-> $result:ty)? $body:block)*) => {
        pub const NATIVES: &[(&[&str], $crate::turbo_c::library::Native)] = &[$((
            &[$(stringify!($name)),+],
            |$call| {
                $(let $parameter: $type = $call.next();)*
                #[allow(unused_parens, clippy::let_unit_value, clippy::diverging_sub_expression)]
                let result: ($($result)?) = $body;
                #[allow(unreachable_code)]
                Ok($crate::turbo_c::library::call::Returned::into_register(result, $call))
            },
        )),*];
    };
}

/// The machine, as a library function sees it.
pub struct Call<'a> {
    machine: &'a mut Machine,
    /// Where the next argument lies. A `va_list` is such a pointer too.
    pub arguments: Pointer,
    /// Where the call returns to.
    pub caller: Frame,
    /// The program's model, unless the function is a far form such as `_fstrlen`.
    pub model: Model,
}

/// A pointer that is far in every model. A [`Pointer`] as an argument is of the model's own kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Far(pub Pointer);

impl<'a> Call<'a> {
    pub fn new(machine: &'a mut Machine, caller: Frame) -> Call<'a> {
        let (arguments, model) = (machine.stack(machine.cpu.top), machine.program.model);
        Call { machine, arguments, caller, model }
    }

    /// Takes the next argument. One that was not given is whatever lies there, as under DOS.
    pub fn next<T: Argument>(&mut self) -> T {
        T::take(self)
    }

    /// The next argument as a register would hold it.
    pub fn next_of(&mut self, width: Width) -> i64 {
        let address = self.arguments.linear();
        self.arguments = self.arguments.plus(width.size().next_multiple_of(2).into());
        self.memory.load(address, width)
    }

    /// Writes `text` and a NUL. An array within a struct or another array must hold them too.
    pub fn write_string(&mut self, to: Pointer, text: &[u8]) {
        let (program, here) = (self.program.clone(), self.cpu.next);
        for extent in program.extents.get(&here).into_iter().flatten() {
            let argument = self.stack(self.cpu.top.wrapping_add(extent.argument)).linear();
            if self.memory.load(argument, Width::U16) == i64::from(to.offset)
                && text.len() >= extent.size.into()
            {
                let function = self.callee(here);
                self.warn(|| {
                    say::check_writes_past(function, text.len() + 1, &extent.text, extent.size)
                });
            }
        }
        self.write(to, &[text, &[0]].concat());
    }

    /// Sets a variable of the library, such as `errno`, if the program has it.
    pub fn set_global(&mut self, name: &str, value: i16) {
        if let Some(address) = self.program.global(name) {
            self.store(address, Width::I16, value.into());
        }
    }
}

impl Deref for Call<'_> {
    type Target = Machine;

    fn deref(&self) -> &Machine {
        self.machine
    }
}

impl DerefMut for Call<'_> {
    fn deref_mut(&mut self) -> &mut Machine {
        self.machine
    }
}

pub trait Argument {
    fn take(call: &mut Call) -> Self;
}

pub trait Returned {
    fn into_register(self, machine: &Machine) -> i64;
}

macro_rules! values {
    ($($type:ty: |$call:ident| $take:expr, |$value:ident, $machine:pat_param| $give:expr;)*) => {$(
        impl Argument for $type {
            fn take($call: &mut Call) -> $type {
                $take
            }
        }

        impl Returned for $type {
            fn into_register(self, $machine: &Machine) -> i64 {
                let $value = self;
                $give
            }
        }
    )*};
}

values! {
    u8: |call| call.next_of(Width::U8) as u8, |value, _| value.into();
    i16: |call| call.next_of(Width::I16) as i16, |value, _| value.into();
    u16: |call| call.next_of(Width::U16) as u16, |value, _| value.into();
    i32: |call| call.next_of(Width::I32) as i32, |value, _| value.into();
    u32: |call| call.next_of(Width::U32) as u32, |value, _| value.into();
    bool: |call| call.next_of(Width::I16) != 0, |value, _| value.into();
    f64: |call| real(call.next_of(Width::F64)), |value, _| bits(value);
    Far: |call| Far(Pointer::from_bits(call.next())), |value, _| value.0.bits().into();
    Pointer: |call| match call.model {
        Model::Small => Pointer::near(call.next()),
        Model::Large => Pointer::from_bits(call.next()),
    }, |value, machine| machine.value_of(value);
}

impl Returned for () {
    fn into_register(self, _: &Machine) -> i64 {
        0
    }
}
