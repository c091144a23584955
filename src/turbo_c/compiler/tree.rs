//! The typed syntax tree: what the parser makes of a program, and the generator reads.
//!
//! It is plain C. The parser has already turned references into pointers, member functions into
//! functions with a `this`, and constructors, destructors and operators into calls.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::types::{ClassId, Classes, Field, Name, Signature, Type};
use crate::turbo_c::source::{Diagnostic, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GlobalId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LabelId(pub usize);

/// A place in [`Body::cleanups`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CleanupId(pub usize);

/// All the source files of a program, parsed but not yet linked.
#[derive(Default)]
pub struct Tree {
    pub classes: Classes,
    pub functions: Vec<Function>,
    pub globals: Vec<Global>,
    /// What gives globals values such as addresses, which need no code under DOS.
    pub constants: Vec<Expr>,
    /// For each file, the function that constructs its objects before `main`.
    pub starters: Vec<FunctionId>,
    pub warnings: Vec<Diagnostic>,
}

/// A function as one file knows it.
pub struct Function {
    pub name: Name,
    /// The same for every file that means this function.
    pub key: Name,
    pub signature: Arc<Signature>,
    pub place: Place,
    pub is_interrupt: bool,
    /// Borland would put its body in the place of each call, which shows in the order of the arguments.
    pub is_inline: bool,
    /// Another definition may go before it: it is inline, or the library's.
    pub is_weak: bool,
    pub first_use: Option<Place>,
    pub body: Option<Body>,
}

/// A global or a string as one file knows it.
pub struct Global {
    /// Empty for a string.
    pub name: Name,
    pub key: Option<Name>,
    pub ty: Type,
    pub place: Place,
    pub definition: Definition,
    pub first_use: Option<Place>,
    /// What it starts as. The rest is zero.
    pub bytes: Vec<u8>,
    /// Of a static variable in a function: the lines on which it is known.
    pub scope: Option<Range<u32>>,
}

/// Of several globals with one key, the one with the greatest of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Definition {
    Extern,
    Library,
    Tentative,
    Initialized,
}

#[derive(Default)]
pub struct Body {
    /// The parameters come first, and among them the hidden ones.
    pub locals: Vec<Local>,
    pub parameters: usize,
    pub statements: Vec<Statement>,
    /// For each label: the objects that are alive there.
    pub labels: Vec<Vec<CleanupId>>,
    /// Each destroys an object, if its guard says that it was constructed.
    pub cleanups: Vec<Expr>,
    pub guards: Vec<LocalId>,
    pub has_assembler: bool,
    /// The closing brace.
    pub end: Place,
}

pub struct Local {
    /// Empty for a temporary.
    pub name: Name,
    pub ty: Type,
    pub place: Place,
    pub last_line: u32,
    /// Its address is taken, so it cannot live in a register.
    pub is_addressed: bool,
}

pub enum Statement {
    Expression(Expr),
    Block(Vec<Statement>),
    If {
        test: Expr,
        then: Box<Statement>,
        otherwise: Option<Box<Statement>>,
    },
    Loop(Box<Loop>),
    Switch {
        value: Expr,
        cases: Vec<(i64, LabelId)>,
        default: LabelId,
        body: Box<Statement>,
        exit: LabelId,
    },
    Case(LabelId),
    Label(LabelId),
    /// `break`, `continue` or `goto`, with the objects that are alive before it.
    Jump {
        label: LabelId,
        alive: Vec<CleanupId>,
        place: Place,
    },
    Return {
        value: Option<Expr>,
        alive: Vec<CleanupId>,
        place: Place,
    },
}

pub struct Loop {
    pub test: Expr,
    pub tests_first: bool,
    pub body: Statement,
    pub step: Option<Expr>,
    /// Where `continue` and `break` lead.
    pub next: LabelId,
    pub exit: LabelId,
}

#[derive(Clone)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
    pub place: Place,
    /// Of the tree below it. The parser limits it, so that recursion is safe.
    pub depth: u16,
    /// It assigns or calls.
    pub has_effect: bool,
}

#[derive(Clone)]
pub enum ExprKind {
    Integer(i64),
    Real(f64),
    Local(LocalId),
    Global(GlobalId),
    Function(FunctionId),
    Deref(Box<Expr>),
    /// Of an array, or of a pointer.
    Index(Box<Expr>, Box<Expr>),
    /// A base class and a part of an initializer are fields without a name.
    Member(Box<Expr>, Box<Field>),
    AddressOf(Box<Expr>),
    Cast(Box<Expr>),
    /// The operands have one type, but for the count of a shift.
    Binary(Operator, Box<Expr>, Box<Expr>),
    /// A pointer, moved by an index times so many bytes.
    Offset(Box<Expr>, Box<Expr>, i32),
    /// The place of a huge pointer among all of memory's bytes.
    Linear(Box<Expr>),
    And(Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
    Conditional(Box<Expr>, Box<Expr>, Box<Expr>),
    Assign(Box<Expr>, Box<Expr>),
    /// `+=`, `++` and their kin. In `new`, [`ExprKind::Old`] stands for what the target held.
    Modify {
        target: Box<Expr>,
        new: Box<Expr>,
        is_postfix: bool,
    },
    Old,
    Call(Box<Call>),
    /// One after another, with the value of the last.
    Sequence(Vec<Expr>),
    /// The second, for as long as the first is true.
    While(Box<Expr>, Box<Expr>),
    /// Fills an object with zeros.
    Clear(Box<Expr>),
    /// An object that a call makes, at the address in its first argument.
    Temporary {
        local: LocalId,
        make: Box<Expr>,
        guard: Option<LocalId>,
    },
    /// The name of some functions. The parser leaves none of these in the tree.
    Overloads(Box<Overloads>),
    /// An object with a pointer to one of its member functions. Nor is this left in the tree.
    Bound(Box<Expr>, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Operator {
    Add, Subtract, Multiply, Divide, Remainder, ShiftLeft, ShiftRight, And, Or, Xor,
    Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual,
}

impl Operator {
    #[rustfmt::skip]
    pub const SIGNS: [(&str, Operator); 16] = {
        use Operator::*;
        [
            ("+", Add), ("-", Subtract), ("*", Multiply), ("/", Divide), ("%", Remainder),
            ("<<", ShiftLeft), (">>", ShiftRight), ("&", And), ("|", Or), ("^", Xor),
            ("<", Less), ("<=", LessOrEqual), (">", Greater), (">=", GreaterOrEqual),
            ("==", Equal), ("!=", NotEqual),
        ]
    };

    pub fn of(sign: &str) -> Option<Operator> {
        Operator::SIGNS.iter().find(|it| it.0 == sign).map(|it| it.1)
    }

    pub const fn is_comparison(self) -> bool {
        self as u8 >= Operator::Less as u8
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Operator::SIGNS[*self as usize].0)
    }
}

#[derive(Clone)]
pub struct Call {
    pub callee: Callee,
    /// With the hidden ones first: where the result goes, the object, and a constructor's flag.
    pub arguments: Vec<Expr>,
}

#[derive(Clone)]
pub enum Callee {
    Direct(FunctionId),
    Pointer(Expr),
    /// By this slot in the table of the argument with the index `object`.
    Virtual {
        slot: u16,
        object: usize,
    },
}

#[derive(Clone)]
pub struct Overloads {
    pub name: Name,
    pub functions: Vec<FunctionId>,
    /// Places in the parser's list of templates.
    pub templates: Vec<usize>,
    pub object: Option<Expr>,
    /// The class before `::`. A virtual function is then called directly.
    pub qualifier: Option<ClassId>,
}

impl Expr {
    pub fn new(mut kind: ExprKind, ty: Type, place: Place) -> Expr {
        use ExprKind::*;
        let (mut depth, mut has_effect) =
            (0, matches!(kind, Assign(..) | Modify { .. } | Call(_) | Clear(_)));
        kind.for_each_operand(&mut |operand| {
            depth = depth.max(operand.depth.saturating_add(1));
            has_effect |= operand.has_effect;
        });
        Expr { kind, ty, place, depth, has_effect }
    }

    pub fn integer(value: i64, ty: Type, place: Place) -> Expr {
        Expr::new(ExprKind::Integer(ty.width().map_or(value, |width| width.wrap(value))), ty, place)
    }

    pub fn int(value: i64, place: Place) -> Expr {
        Expr::integer(value, Type::INT, place)
    }

    /// Of no operands, it does nothing.
    pub fn sequence(steps: Vec<Expr>, place: Place) -> Expr {
        let ty = steps.last().map_or(Type::VOID, |last| last.ty.clone());
        Expr::new(ExprKind::Sequence(steps), ty, place)
    }

    pub fn assign(self, value: Expr) -> Expr {
        let (ty, place) = (self.ty.clone(), self.place);
        Expr::new(ExprKind::Assign(self.into(), value.into()), ty, place)
    }

    /// Does `then` if this is true.
    pub fn then(self, then: Expr) -> Expr {
        let (place, nothing) = (self.place, Expr::sequence(Vec::new(), self.place));
        Expr::new(
            ExprKind::Conditional(self.into(), then.into(), nothing.into()),
            Type::VOID,
            place,
        )
    }

    /// The part of this object that lies at `offset`.
    pub fn part(self, offset: u32, ty: Type) -> Expr {
        let (place, field) =
            (self.place, Field { name: "".into(), ty: ty.clone(), offset, bits: None });
        Expr::new(ExprKind::Member(self.into(), field.into()), ty, place)
    }

    pub const fn constant(&self) -> Option<i64> {
        if let ExprKind::Integer(value) = self.kind { Some(value) } else { None }
    }

    /// Whether it is an object that lies somewhere, and so can be assigned to or pointed at.
    pub fn is_object(&self) -> bool {
        use ExprKind::*;
        match &self.kind {
            Local(_) | Global(_) | Deref(_) | Index(..) | Member(..) | Temporary { .. } => true,
            Sequence(steps) => steps.last().is_some_and(Expr::is_object),
            Conditional(_, one, other) => one.is_object() && other.is_object(),
            _ => self.ty.class().is_some(),
        }
    }
}

impl ExprKind {
    pub fn for_each_operand(&mut self, visit: &mut dyn FnMut(&mut Expr)) {
        use ExprKind::*;
        match self {
            Integer(_) | Real(_) | Local(_) | Global(_) | Function(_) | Old => {}
            Deref(it)
            | Member(it, _)
            | AddressOf(it)
            | Cast(it)
            | Linear(it)
            | Clear(it)
            | Temporary { make: it, .. } => visit(it),
            Index(one, other)
            | Binary(_, one, other)
            | Offset(one, other, _)
            | And(one, other)
            | Or(one, other)
            | Assign(one, other)
            | While(one, other)
            | Bound(one, other)
            | Modify { target: one, new: other, .. } => {
                visit(one);
                visit(other);
            }
            Conditional(test, one, other) => {
                [test, one, other].into_iter().for_each(|it| visit(it))
            }
            Call(call) => {
                if let Callee::Pointer(pointer) = &mut call.callee {
                    visit(pointer);
                }
                call.arguments.iter_mut().for_each(visit);
            }
            Sequence(steps) => steps.iter_mut().for_each(visit),
            Overloads(overloads) => overloads.object.iter_mut().for_each(visit),
        }
    }
}
