//! What constructors, destructors and assignment do beside their own bodies, and those of them
//! that the compiler writes itself.

use std::sync::Arc;

use super::declarator::{CONSTRUCTOR, DESTRUCTOR, Parameter};
use super::function::{Deferred, plain_signature};
use super::object::{IS_WHOLE_OBJECT, RELEASES_MEMORY};
use super::primary::field_of;
use super::{Parser, deref, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::{Expr, FunctionId, Operator, Statement};
use crate::turbo_c::compiler::types::{ClassId, Field, Kind, Name, Type};
use crate::turbo_c::source::Place;

const ASSIGNMENT: &str = "operator=";

/// A base or a field, which a constructor constructs.
#[derive(Clone)]
enum Piece {
    VirtualBase(ClassId),
    Base(ClassId, u32),
    Field(Field),
}

/// `name(arguments)` after a constructor's colon.
struct Initializer {
    name: Name,
    class: Option<ClassId>,
    arguments: Vec<Expr>,
    place: Place,
}

impl Parser {
    /// In the order of their construction.
    fn pieces(&self, class: ClassId) -> Vec<Piece> {
        let layout = &self.tree.classes[class];
        let shared = self.virtual_bases(class).into_iter().map(|it| Piece::VirtualBase(it.class));
        let bases = layout
            .bases
            .iter()
            .filter(|it| !it.is_virtual)
            .filter_map(|it| Some(Piece::Base(it.ty.class()?, it.offset)));
        shared.chain(bases).chain(layout.fields.iter().cloned().map(Piece::Field)).collect()
    }

    fn piece_of(&mut self, object: &Expr, piece: &Piece) -> Expr {
        match piece {
            Piece::VirtualBase(base) => self.base_of(object.clone(), *base),
            Piece::Base(base, offset) => {
                object.clone().part(*offset, self.classes[base.0].ty.clone())
            }
            Piece::Field(field) => {
                field_of(object.clone(), Field { ty: field.ty.plain(), ..field.clone() })
            }
        }
    }

    /// A number is copied as bytes, so that one which was never set is no mistake.
    fn for_copying(&self, piece: Piece) -> Piece {
        match piece {
            Piece::Field(field) if field.bits.is_none() && field.ty.is_scalar() => {
                Piece::Field(Field {
                    ty: Type::CHAR.array(self.tree.classes.size(&field.ty)),
                    ..field
                })
            }
            other => other,
        }
    }

    /// Whether some base or field is of a type that passes `test`.
    fn has_piece(&self, class: ClassId, test: impl Fn(&Type) -> bool) -> bool {
        let layout = &self.tree.classes[class];
        layout.bases.iter().map(|it| &it.ty).chain(layout.fields.iter().map(|it| &it.ty)).any(test)
    }

    pub(super) fn declare_implicit_destructor(&mut self, class: ClassId, place: Place) {
        if self.own_functions(class, DESTRUCTOR).is_empty()
            && self.has_piece(class, |ty| self.destructor_of(ty).is_some())
        {
            self.declare_implicit(class, DESTRUCTOR, Type::VOID, None, place);
        }
    }

    /// Where bytes can simply be copied or left alone, no function is declared for that.
    pub(super) fn declare_implicit_members(&mut self, class: ClassId, place: Place) {
        let (ty, reach) = (self.classes[class.0].ty.clone(), self.usual_reach());
        let reference = |is_const| {
            Type::from(Kind::Reference(Arc::new(ty.clone().made_const(is_const)), reach))
        };
        let takes_own = |name: &str| {
            self.own_functions(class, name).iter().any(|it| {
                let (parameters, defaults) = (
                    &self.tree.functions[it.0].signature.parameters,
                    &self.callables[it.0].defaults,
                );
                parameters.first().is_some_and(|it| it.referent().unwrap_or(it).kind == ty.kind)
                    && defaults.iter().skip(1).all(Option::is_some)
            })
        };
        let (has_copy, has_assignment) = (takes_own(CONSTRUCTOR), takes_own(ASSIGNMENT));
        let has_hidden_words =
            !self.classes[class.0].virtuals.is_empty() || !self.virtual_bases(class).is_empty();
        let needs_default =
            has_hidden_words || self.has_piece(class, |ty| self.has_constructors(ty));
        let needs_copy = has_hidden_words || self.has_piece(class, |ty| self.has_own_copy(ty));
        let needs_assignment =
            has_hidden_words || self.has_piece(class, |ty| self.has_own_assignment(ty));
        if needs_default && !self.classes[class.0].has_own_constructor {
            self.declare_implicit(class, CONSTRUCTOR, Type::VOID, None, place);
        }
        if needs_copy && !has_copy {
            self.declare_implicit(class, CONSTRUCTOR, Type::VOID, Some(reference(true)), place);
        }
        if needs_assignment && !has_assignment {
            self.declare_implicit(
                class,
                ASSIGNMENT,
                reference(false),
                Some(reference(true)),
                place,
            );
        }
        self.classes[class.0].has_own_copy = has_copy || needs_copy;
        self.classes[class.0].has_own_assignment = has_assignment || needs_assignment;
    }

    fn has_own_assignment(&self, ty: &Type) -> bool {
        ty.cell().class().is_some_and(|class| self.classes[class.0].has_own_assignment)
    }

    fn declare_implicit(
        &mut self,
        class: ClassId,
        name: &str,
        result: Type,
        parameter: Option<Type>,
        place: Place,
    ) {
        let (name, scope): (Name, _) = (name.into(), self.classes[class.0].scope);
        let function = self.new_function(
            &name,
            Some(class),
            plain_signature(result, Vec::from_iter(parameter.clone())),
            place,
        );
        self.add_overload(scope, &name, function);
        self.classes[class.0].functions.push(function);
        self.tree.functions[function.0].is_weak = true;
        let parameters = Vec::from_iter(parameter.map(|ty| Parameter {
            name: "".into(),
            place,
            ty,
            default: None,
        }));
        self.callables[function.0].deferred =
            Some(Deferred { text: None, scope, parameters, is_only_on_demand: true });
    }

    /// The statements before the body of a member function. `first` is its first parameter.
    pub(super) fn member_prologue(
        &mut self,
        function: FunctionId,
        flag: Option<Expr>,
        first: Option<&Expr>,
    ) -> Result<Vec<Statement>> {
        let callable = &self.callables[function.0];
        let Some((class, object)) = callable.class.zip(self.context.this.clone().map(deref)) else {
            return Ok(Vec::new());
        };
        let (place, source) = (object.place, first.filter(|_| self.context.is_implicit));
        let steps = match (&*callable.member_name, source) {
            (CONSTRUCTOR, _) => self.construct_pieces(class, &object, flag, source)?,
            (DESTRUCTOR, _) => {
                self.destroy_pieces(class, &object, flag.unwrap_or(Expr::int(0, place)))?
            }
            (ASSIGNMENT, Some(source)) => {
                let steps = Expr::sequence(self.assign_pieces(class, &object, source)?, place);
                let value = Some(Expr::sequence(
                    vec![self.finish_statement(steps), self.this_for(object)],
                    place,
                ));
                return Ok(vec![Statement::Return { value, alive: Vec::new(), place }]);
            }
            _ => Vec::new(),
        };
        Ok(steps.into_iter().map(Statement::Expression).collect())
    }

    /// member-initializers = (name | class-name)? "(" arguments ("," ...)*
    fn initializers(&mut self, class: ClassId) -> Result<Vec<Initializer>> {
        let mut initializers = Vec::new();
        while !self.context.is_implicit && self.eat(if initializers.is_empty() { ":" } else { "," })
        {
            let (place, name) = (self.place(), self.peek(0).text.clone());
            let is_field = self.tree.classes[class].fields.iter().any(|it| it.name == name);
            let base = match () {
                // The C++ of before 1990 did not name its one base.
                () if self.is("(") => {
                    self.tree.classes[class].bases.first().map(|it| it.ty.clone())
                }
                () if is_field => self.name().map(|_| None)?,
                () => self.type_name()?,
            };
            let class = base
                .and_then(|ty| ty.class())
                .filter(|&base| base != class && self.distance(class, base).is_some());
            if class.is_none() && !is_field {
                return fail(place, say::c_not_base_or_field(name));
            }
            self.expect("(")?;
            initializers.push(Initializer { name, class, arguments: self.arguments()?, place });
        }
        Ok(initializers)
    }

    fn construct_pieces(
        &mut self,
        class: ClassId,
        object: &Expr,
        flag: Option<Expr>,
        source: Option<&Expr>,
    ) -> Result<Vec<Expr>> {
        let mut initializers = self.initializers(class)?;
        let (mut shared, mut bases, mut fields) =
            (self.set_virtual_bases(class, object), Vec::new(), Vec::new());
        for piece in self.pieces(class) {
            let piece = if source.is_some() { self.for_copying(piece) } else { piece };
            let is_for_piece = |it: &Initializer| match &piece {
                Piece::VirtualBase(base) | Piece::Base(base, _) => it.class == Some(*base),
                Piece::Field(field) => it.class.is_none() && it.name == field.name,
            };
            let given =
                initializers.iter().position(is_for_piece).map(|index| initializers.remove(index));
            let part = Expr {
                place: given.as_ref().map_or(object.place, |it| it.place),
                ..self.piece_of(object, &piece)
            };
            let copied = source.map(|source| vec![self.piece_of(source, &piece)]);
            let step = self.construct(
                part,
                given.map(|it| it.arguments).or(copied).unwrap_or_default(),
                matches!(piece, Piece::Field(_)),
            )?;
            match piece {
                Piece::VirtualBase(_) => shared.push(step),
                Piece::Base(..) => bases.push(step),
                Piece::Field(_) => fields.push(step),
            }
        }
        if let Some(unused) = initializers.first() {
            return fail(unused.place, say::c_not_base_or_field(&unused.name));
        }
        // Only the constructor of the whole object constructs the virtual bases.
        let shared = flag.map(|flag| flag.then(Expr::sequence(shared, object.place)));
        let steps = shared
            .into_iter()
            .chain(bases)
            .chain(self.set_tables(class, object))
            .chain(fields)
            .collect();
        Ok(vec![self.finish_statement(Expr::sequence(steps, object.place))])
    }

    /// A destructor destroys the pieces, the last first, however its body ends.
    fn destroy_pieces(&mut self, class: ClassId, object: &Expr, flag: Expr) -> Result<Vec<Expr>> {
        let (place, mut steps) = (object.place, Vec::new());
        let [is_whole, releases] = [IS_WHOLE_OBJECT, RELEASES_MEMORY]
            .map(|bit| self.arithmetic(Operator::And, flag.clone(), Expr::int(bit, place), place));
        let is_whole = is_whole?;
        for piece in self.pieces(class).into_iter().rev() {
            let part = self.piece_of(object, &piece);
            let step = self.destroy(part, matches!(piece, Piece::Field(_)))?;
            steps.push(if matches!(piece, Piece::VirtualBase(_)) {
                is_whole.clone().then(step)
            } else {
                step
            });
        }
        let this = self.this_for(object.clone());
        steps.push(releases?.then(self.release(Some(class), this)?));
        let mut prologue = self.set_tables(class, object);
        prologue.push(self.when_block_ends(Expr::sequence(steps, place)));
        Ok(prologue)
    }

    fn assign_pieces(&mut self, class: ClassId, object: &Expr, source: &Expr) -> Result<Vec<Expr>> {
        let place = object.place;
        let assign = |parser: &mut Self, to: Expr, from: Option<Expr>| {
            parser.operator("=", std::iter::once(to).chain(from).collect(), place)
        };
        let mut steps = Vec::new();
        for piece in self.pieces(class) {
            let piece = self.for_copying(piece);
            let (to, from) = (self.piece_of(object, &piece), self.piece_of(source, &piece));
            steps.push(match () {
                () if !self.has_own_assignment(&to.ty) => to.assign(from),
                () if to.ty.element().is_some() => {
                    self.for_each_cell(to, Some(from), false, assign)?
                }
                () => assign(self, to, Some(from))?,
            });
        }
        Ok(steps)
    }
}
