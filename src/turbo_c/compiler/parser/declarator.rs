//! The second half of a declaration: the name, with its stars, brackets and parameters.
//!
//! A declarator is read from the inside out: in `int (*p)[8]`, `p` is a pointer to an array of
//! `int`. So the parser first lists the steps from the name to the base type, and then applies them
//! backwards.

use std::sync::Arc;

use super::cursor::Cursor;
use super::scope::ScopeId;
use super::specifier::{is_modifier, reach_of};
use super::{Parser, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::Operator;
use crate::turbo_c::compiler::types::{ClassId, Kind, Name, Reach, Signature, Type};
use crate::turbo_c::source::Place;

/// The most pointers, arrays and parameters in one type.
const MOST_COMPLEX_TYPE: usize = 500;
/// The name of every constructor, destructor and conversion function.
pub const CONSTRUCTOR: &str = "(constructor)";
pub const DESTRUCTOR: &str = "(destructor)";
pub const CONVERSION: &str = "(conversion)";

#[derive(Clone)]
pub struct Declarator {
    /// Empty where there is none.
    pub name: Name,
    pub place: Place,
    pub ty: Type,
    /// The class before `::`.
    pub qualifier: Option<ScopeId>,
    /// Of a function.
    pub parameters: Vec<Parameter>,
    pub is_interrupt: bool,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: Name,
    pub place: Place,
    pub ty: Type,
    /// Its default value, which is parsed anew for each call.
    pub default: Option<(Cursor, ScopeId)>,
}

/// One step from a name towards its base type.
enum Step {
    Pointer { is_const: bool },
    Reference,
    MemberPointer(ClassId),
    Reach(Reach),
    Array(Option<u32>),
    Function(Signature, Vec<Parameter>),
}

impl Parser {
    /// type = specifiers declarator, without a name
    pub(super) fn ty(&mut self) -> Result<Type> {
        let base = self.specifiers()?.ty;
        let Declarator { name, place, ty, .. } = self.declarator(base)?;
        if name.is_empty() { Ok(ty) } else { fail(place, say::c_expected_before("')'", name)) }
    }

    pub(super) fn declarator(&mut self, base: Type) -> Result<Declarator> {
        let mut it = Declarator {
            name: "".into(),
            place: self.place(),
            ty: base,
            qualifier: None,
            parameters: Vec::new(),
            is_interrupt: false,
        };
        let steps = self.steps(&mut it)?;
        for step in steps.into_iter().rev() {
            it.parameters.clear();
            let inner = std::mem::replace(&mut it.ty, Type::VOID);
            let reach = inner.reach.unwrap_or(self.usual_reach());
            it.ty = match step {
                Step::Pointer { is_const } => inner.pointer(reach).made_const(is_const),
                Step::Reference => {
                    Kind::Reference(Arc::new(inner.referent().cloned().unwrap_or(inner)), reach)
                        .into()
                }
                Step::MemberPointer(class) => Kind::MemberPointer(class, Arc::new(inner)).into(),
                Step::Reach(reach) => Type { reach: Some(reach), ..inner },
                Step::Array(_) if inner.signature().is_some() || inner.is_void() => {
                    return fail(it.place, say::c_array_of(inner));
                }
                Step::Array(length) => inner.array(length),
                Step::Function(signature, parameters) => {
                    it.parameters = parameters;
                    let (reach, result) = (inner.reach, Type { reach: None, ..inner });
                    Type {
                        reach,
                        ..Kind::Function(Arc::new(Signature { result, ..signature })).into()
                    }
                }
            };
            if it.ty.complexity() > MOST_COMPLEX_TYPE {
                return fail(it.place, say::c_nested_too_deeply());
            }
        }
        Ok(it)
    }

    /// declarator = prefix* (name | "(" declarator ")")? suffix*
    fn steps(&mut self, it: &mut Declarator) -> Result<Vec<Step>> {
        self.nested(|parser| {
            let prefixes = parser.prefixes(it)?;
            let mut steps = Vec::new();
            if parser.is("(") && parser.is_inner_declarator()? {
                parser.advance();
                steps = parser.steps(it)?;
                parser.expect(")")?;
            } else {
                parser.declared_name(it)?;
            }
            // After `Stack::push`, the names of the class are known.
            let scope = it.qualifier.map_or(parser.scope, |class| parser.member_scope(class));
            parser.within(scope, |parser| parser.suffixes(it, &mut steps))?;
            steps.extend(prefixes.into_iter().rev());
            Ok(steps)
        })
    }

    /// prefix = "*" "const"? | "&" | class-name "::" "*" | modifier
    fn prefixes(&mut self, it: &mut Declarator) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        loop {
            match (self.text(), steps.last_mut()) {
                ("*", _) => steps.push(Step::Pointer { is_const: false }),
                ("&", _) if self.is_cpp => steps.push(Step::Reference),
                ("const", Some(Step::Pointer { is_const })) => *is_const = true,
                ("const" | "volatile", _) => {}
                (word, _) if is_modifier(word) => {
                    it.is_interrupt |= word.ends_with("interrupt");
                    steps.extend(reach_of(word).map(Step::Reach));
                }
                (name, _) if self.is_ahead(1, "::") && self.is_ahead(2, "*") => {
                    let Some(class) = self.find_tag(name).and_then(|ty| ty.class()) else {
                        return self.unknown(name, self.place());
                    };
                    steps.push(Step::MemberPointer(class));
                    self.cursor.at += 2;
                }
                _ => return Ok(steps),
            }
            self.advance();
        }
    }

    /// Whether the bracket that comes next is not that of a function's parameters.
    fn is_inner_declarator(&mut self) -> Result<bool> {
        self.look_ahead(|parser| {
            parser.advance();
            let is_prefix = matches!(parser.text(), "*" | "&" | "(") || is_modifier(parser.text());
            Ok(is_prefix || (parser.is_name(0) && parser.type_name()?.is_none()))
        })
    }

    /// name = qualifier (word | "~" word | "operator" (sign | type))
    fn declared_name(&mut self, it: &mut Declarator) -> Result<()> {
        it.qualifier = self.qualifier()?;
        it.place = self.place();
        let class = self.scopes[it.qualifier.unwrap_or(self.scope).0].class.filter(|_| self.is_cpp);
        if self.is_cpp_word("operator") {
            let (name, target) = self.operator_name()?;
            (it.name, it.ty) = (name, target.unwrap_or(it.ty.clone()));
        } else if class.is_some() && self.eat("~") {
            self.name()?;
            it.name = DESTRUCTOR.into();
        } else if class.is_some_and(|class| self.is(&self.classes[class.0].name))
            && matches!(&*self.peek(1).text, "(" | "<")
        {
            self.advance();
            self.skip_to(&["("])?;
            it.name = CONSTRUCTOR.into();
        } else if self.is_ahead(1, "::") && self.is_name(0) {
            return self.unknown(self.text(), self.place());
        } else if self.is_name(0) || it.qualifier.is_some() {
            it.name = self.name()?;
        }
        Ok(())
    }

    /// Gives a conversion function's type too.
    pub(super) fn operator_name(&mut self) -> Result<(Name, Option<Type>)> {
        self.advance();
        let sign = match self.text() {
            "(" | "[" => format!("{}{}", self.advance().text, self.advance().text),
            "new" | "delete" => format!(" {}", self.advance().text),
            "=" | "!" | "~" | "++" | "--" | "->" | "->*" | "," | "&&" | "||" => {
                self.advance().text.to_string()
            }
            sign if Operator::of(sign)
                .or(Operator::of(sign.strip_suffix('=').unwrap_or(sign)))
                .is_some() =>
            {
                self.advance().text.to_string()
            }
            _ => {
                let specifiers = self.specifiers()?;
                if !specifiers.has_type {
                    return self.expected(say::c_an_operator());
                }
                return Ok((CONVERSION.into(), Some(self.pointers_to(specifiers.ty)?)));
            }
        };
        Ok((format!("operator{sign}").into(), None))
    }

    /// The stars after the type of `new` or of a conversion function.
    pub(super) fn pointers_to(&mut self, mut ty: Type) -> Result<Type> {
        while ty.complexity() < MOST_COMPLEX_TYPE {
            match self.text() {
                "*" => ty = self.pointer_to(ty),
                "&" if self.is_ahead(1, "(") => {
                    ty = Kind::Reference(Arc::new(ty), self.usual_reach()).into()
                }
                word if is_modifier(word) => ty.reach = reach_of(word),
                _ => return Ok(ty),
            }
            self.advance();
        }
        self.fail(say::c_nested_too_deeply())
    }

    /// suffix = "[" constant? "]" | "(" parameters ")" "const"?
    fn suffixes(&mut self, it: &Declarator, steps: &mut Vec<Step>) -> Result<()> {
        loop {
            if self.eat("[") {
                steps.push(Step::Array(if self.is("]") {
                    None
                } else {
                    Some(self.array_length()?)
                }));
                self.expect("]")?;
            } else if self.is("(") && (&*it.name == CONSTRUCTOR || self.is_at_parameters()?) {
                let scope = self.new_scope(Some(self.scope));
                steps.push(self.within(scope, Parser::parameters)?);
            } else {
                return Ok(());
            }
        }
    }

    pub(super) fn array_length(&mut self) -> Result<u32> {
        let place = self.place();
        let length = self.conditional().and_then(|length| self.value(length))?;
        match length.constant().filter(|_| length.ty.is_integer()) {
            None => fail(place, say::c_length_not_constant()),
            Some(length) => {
                u32::try_from(length).or_else(|_| fail(place, say::c_length_negative(length)))
            }
        }
    }

    /// In C++, `Point p(1, 2)` has arguments in that place.
    fn is_at_parameters(&mut self) -> Result<bool> {
        self.look_ahead(|parser| {
            parser.advance();
            let is_unknown = parser.is_name(0) && parser.find(parser.text()).is_none();
            let is_in_class = parser.scopes[parser.scope.0].class.is_some()
                && !parser.is_name(1)
                && parser.is_name(0)
                && parser.is_ahead(1, "&");
            let is_outside_functions = parser.scopes[parser.scope.0].function.is_none();
            Ok(!parser.is_cpp
                || parser.is(")")
                || parser.is("...")
                || (is_unknown && (is_outside_functions || parser.is_name(1)))
                || is_in_class
                || parser.is_at_type()?)
        })
    }

    /// parameters = "void" | (parameter ("," parameter)* ","?)? "..."? | name ("," name)*
    /// parameter = specifiers declarator ("=" assignment)?
    fn parameters(&mut self) -> Result<Step> {
        self.advance();
        let (mut parameters, mut is_variadic, mut is_prototype) =
            (Vec::<Parameter>::new(), false, self.is_cpp);
        while !self.is(")") {
            is_variadic = self.eat("...");
            if is_variadic {
                break;
            }
            let (start, specifiers) = (self.cursor.at, self.specifiers()?);
            if !specifiers.has_type && self.is_at_unknown_type() {
                return self.unknown(self.text(), self.place());
            }
            is_prototype |= self.cursor.at > start;
            let Declarator { name, place, ty, .. } = self.declarator(specifiers.ty)?;
            if self.cursor.at == start {
                return self.expected(say::c_a_parameter());
            }
            if ty.is_void() && parameters.is_empty() && name.is_empty() {
                break;
            }
            let default = (self.is_cpp && self.eat("=")).then(|| (self.cursor.clone(), self.scope));
            if default.is_some() {
                self.skip_to(&[")", ","])?;
            }
            parameters.push(Parameter { name, place, ty: self.adjusted(ty), default });
            if !self.eat(",") && !self.is("...") {
                break;
            }
        }
        self.expect(")")?;
        let is_const = self.is_cpp && self.eat("const");
        let types = parameters.iter().filter(|_| is_prototype).map(|it| it.ty.plain()).collect();
        let signature = Signature {
            result: Type::VOID,
            parameters: types,
            is_variadic,
            is_prototype,
            is_const,
        };
        Ok(Step::Function(signature, parameters))
    }

    /// A parameter that is declared as an array or a function is a pointer.
    pub(super) fn adjusted(&self, ty: Type) -> Type {
        match &ty.kind {
            Kind::Array(element, _) => {
                self.pointer_to(Type { reach: ty.reach, ..(**element).clone() })
            }
            Kind::Function(_) => self.pointer_to(ty),
            _ => Type { reach: None, ..ty },
        }
    }
}
