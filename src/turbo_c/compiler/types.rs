//! The types of C and C++, with Borland's sizes: `int` has 16 bits, and nothing is padded.

use std::fmt;
use std::sync::Arc;

use crate::turbo_c::machine::bytecode::Width;

pub type Name = Arc<str>;

#[derive(Clone, Debug)]
pub struct Type {
    pub kind: Kind,
    pub is_const: bool,
    /// The `far` of `char far`. It says what a pointer to this type is.
    pub reach: Option<Reach>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Void,
    Integer(Integer),
    Enum(Name),
    Real(Real),
    Pointer(Arc<Type>, Reach),
    /// A pointer that is followed wherever it is named.
    Reference(Arc<Type>, Reach),
    /// The length may still be unknown.
    Array(Arc<Type>, Option<u32>),
    Function(Arc<Signature>),
    /// A struct, a union or a class, with its name.
    Class(ClassId, Name),
    /// `int Point::*`: a field's offset, or a member function's address.
    MemberPointer(ClassId, Arc<Type>),
    /// The parameter of a template with this index, while arguments are matched against it.
    Parameter(usize),
}

/// In the order of their rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[rustfmt::skip]
pub enum Integer { Char, SignedChar, UnsignedChar, Short, UnsignedShort, Int, Unsigned, Long, UnsignedLong }

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Real {
    Float,
    Double,
    LongDouble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Near,
    Far,
    /// Far, and kept normalized, so that it can pass the end of a segment.
    Huge,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub result: Type,
    pub parameters: Vec<Type>,
    pub is_variadic: bool,
    /// False for C's `int f()`, which says nothing of its parameters.
    pub is_prototype: bool,
    /// Of a member function: it does not change its object.
    pub is_const: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassId(pub usize);

/// How the objects of a class lie in memory.
#[derive(Default)]
pub struct Layout {
    /// `None` until the class is defined.
    pub size: Option<u32>,
    pub is_union: bool,
    pub bases: Vec<Base>,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug)]
pub struct Base {
    pub ty: Type,
    /// Of the base. Of a virtual one: of the word that says how far away it is.
    pub offset: u32,
    pub is_virtual: bool,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: Name,
    pub ty: Type,
    pub offset: u32,
    pub bits: Option<Bits>,
}

/// A bit field's place in the word at its offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    pub shift: u8,
    pub width: u8,
}

/// The layout of every class of a program.
#[derive(Default)]
pub struct Classes(pub Vec<Layout>);

impl std::ops::Index<ClassId> for Classes {
    type Output = Layout;

    fn index(&self, class: ClassId) -> &Layout {
        &self.0[class.0]
    }
}

impl Classes {
    /// `None` for a type whose size is not known, or beyond all memory.
    pub fn size(&self, ty: &Type) -> Option<u32> {
        match &ty.kind {
            Kind::Array(element, length) => self.size(element)?.checked_mul((*length)?),
            Kind::Class(class, _) => self[*class].size,
            _ => ty.width().map(|width| width.size().into()),
        }
    }
}

impl PartialEq for Type {
    fn eq(&self, other: &Type) -> bool {
        self.kind == other.kind && self.is_const == other.is_const
    }
}

impl From<Kind> for Type {
    fn from(kind: Kind) -> Type {
        Type { kind, is_const: false, reach: None }
    }
}

impl Type {
    pub const VOID: Type = Type { kind: Kind::Void, is_const: false, reach: None };
    pub const CHAR: Type = Type::integer(Integer::Char);
    pub const INT: Type = Type::integer(Integer::Int);
    pub const UNSIGNED: Type = Type::integer(Integer::Unsigned);
    pub const LONG: Type = Type::integer(Integer::Long);
    pub const DOUBLE: Type = Type { kind: Kind::Real(Real::Double), is_const: false, reach: None };

    pub const fn integer(integer: Integer) -> Type {
        Type { kind: Kind::Integer(integer), is_const: false, reach: None }
    }

    pub fn pointer(self, reach: Reach) -> Type {
        Kind::Pointer(Arc::new(Type { reach: None, ..self }), reach).into()
    }

    pub fn array(self, length: Option<u32>) -> Type {
        Type { reach: self.reach, ..Kind::Array(Arc::new(self), length).into() }
    }

    /// Without `const` and `far`.
    pub fn plain(&self) -> Type {
        self.kind.clone().into()
    }

    /// With `const` if `is_const`. Of an array, the elements get it.
    pub fn made_const(self, is_const: bool) -> Type {
        match self.kind {
            Kind::Array(element, length) if is_const => {
                (*element).clone().made_const(true).array(length)
            }
            _ => Type { is_const: self.is_const || is_const, ..self },
        }
    }

    /// `None` for what does not fit a register.
    pub const fn width(&self) -> Option<Width> {
        use Integer::*;
        Some(match &self.kind {
            Kind::Integer(Char | SignedChar) => Width::I8,
            Kind::Integer(UnsignedChar) => Width::U8,
            Kind::Integer(Short | Int) | Kind::Enum(_) => Width::I16,
            Kind::Integer(UnsignedShort | Unsigned) | Kind::MemberPointer(..) => Width::U16,
            Kind::Integer(Long) => Width::I32,
            Kind::Integer(UnsignedLong) => Width::U32,
            Kind::Real(Real::Float) => Width::F32,
            Kind::Real(Real::Double) => Width::F64,
            Kind::Real(Real::LongDouble) => Width::F80,
            Kind::Pointer(_, Reach::Near) | Kind::Reference(_, Reach::Near) => Width::U16,
            Kind::Pointer(..) | Kind::Reference(..) => Width::U32,
            _ => return None,
        })
    }

    pub const fn is_void(&self) -> bool {
        matches!(self.kind, Kind::Void)
    }

    pub const fn is_integer(&self) -> bool {
        matches!(self.kind, Kind::Integer(_) | Kind::Enum(_))
    }

    pub const fn is_character(&self) -> bool {
        matches!(self.width(), Some(Width::I8 | Width::U8))
    }

    pub const fn is_real(&self) -> bool {
        matches!(self.kind, Kind::Real(_))
    }

    pub const fn is_arithmetic(&self) -> bool {
        self.is_integer() || self.is_real()
    }

    pub const fn is_scalar(&self) -> bool {
        self.width().is_some()
    }

    pub fn pointee(&self) -> Option<&Type> {
        if let Kind::Pointer(pointee, _) = &self.kind { Some(pointee) } else { None }
    }

    /// Of a pointer or a reference.
    pub const fn pointer_reach(&self) -> Option<Reach> {
        if let Kind::Pointer(_, reach) | Kind::Reference(_, reach) = self.kind {
            Some(reach)
        } else {
            None
        }
    }

    pub fn referent(&self) -> Option<&Type> {
        if let Kind::Reference(referent, _) = &self.kind { Some(referent) } else { None }
    }

    pub fn element(&self) -> Option<&Type> {
        if let Kind::Array(element, _) = &self.kind { Some(element) } else { None }
    }

    /// Of an array of any dimension, the type of its cells. Of anything else, the type itself.
    pub fn cell(&self) -> &Type {
        self.element().map_or(self, Type::cell)
    }

    pub fn signature(&self) -> Option<&Arc<Signature>> {
        if let Kind::Function(signature) = &self.kind { Some(signature) } else { None }
    }

    pub const fn class(&self) -> Option<ClassId> {
        if let Kind::Class(class, _) = self.kind { Some(class) } else { None }
    }

    /// What a value of this type becomes in arithmetic.
    pub fn promoted(&self) -> Type {
        match self.kind {
            Kind::Integer(Integer::UnsignedShort) => Type::UNSIGNED,
            Kind::Integer(integer) => Type::integer(integer.max(Integer::Int)),
            Kind::Enum(_) => Type::INT,
            _ => self.plain(),
        }
    }

    /// The type in which an operator works on two numbers.
    pub fn common_with(&self, other: &Type) -> Type {
        match (self.promoted().kind, other.promoted().kind) {
            (Kind::Integer(one), Kind::Integer(other)) => Type::integer(one.max(other)),
            (Kind::Real(one), Kind::Real(other)) => Kind::Real(one.max(other)).into(),
            (real @ Kind::Real(_), _) | (_, real) => real.into(),
        }
    }

    /// How many pointers, arrays and functions deep it is, counted along all parameters too.
    pub fn complexity(&self) -> usize {
        1 + match &self.kind {
            Kind::Pointer(inner, _)
            | Kind::Reference(inner, _)
            | Kind::Array(inner, _)
            | Kind::MemberPointer(_, inner) => inner.complexity(),
            Kind::Function(it) => {
                it.parameters.iter().chain([&it.result]).map(Type::complexity).sum()
            }
            _ => 0,
        }
    }

    /// The declaration of `name` with this type, as in `int (*name)[8]`.
    pub fn declare(&self, name: &str) -> String {
        let is_const = if self.is_const { "const " } else { "" };
        let bracketed =
            || if name.starts_with(['*', '&']) { format!("({name})") } else { name.to_owned() };
        let word = match &self.kind {
            Kind::Pointer(inner, _) => return inner.declare(&format!("*{is_const}{name}")),
            Kind::Reference(inner, _) => return inner.declare(&format!("&{name}")),
            Kind::MemberPointer(_, inner) => return inner.declare(&format!("::*{name}")),
            Kind::Array(element, length) => {
                let length = length.map(|it| it.to_string()).unwrap_or_default();
                return element.declare(&format!("{}[{length}]", bracketed()));
            }
            Kind::Function(signature) => {
                return signature.result.declare(&format!("{}{signature}", bracketed()));
            }
            Kind::Void => "void",
            Kind::Integer(integer) => INTEGER_NAMES[*integer as usize],
            Kind::Real(real) => ["float", "double", "long double"][*real as usize],
            Kind::Enum(name) | Kind::Class(_, name) => name,
            Kind::Parameter(_) => "T",
        };
        format!("{is_const}{word} {name}").trim_end().to_owned()
    }
}

#[rustfmt::skip]
const INTEGER_NAMES: [&str; 9] = [
    "char", "signed char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long", "unsigned long",
];

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.declare(""))
    }
}

/// The list of parameters, in its brackets.
impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters = self.parameters.iter().map(Type::to_string);
        let parameters: Vec<String> =
            parameters.chain(self.is_variadic.then(|| "...".into())).collect();
        write!(f, "({}){}", parameters.join(", "), if self.is_const { " const" } else { "" })
    }
}
