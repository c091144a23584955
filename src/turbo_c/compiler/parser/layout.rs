//! Where the parts of an object lie, and how a virtual function is found.
//!
//! An object has Borland's size. In this order come: the near pointer to its table of virtual
//! functions, unless a base has one to share; its bases; for each virtual base a word that says how
//! far away that is; its fields, without padding; and last the virtual bases themselves.

use super::class::Declared;
use super::conversion::cast;
use super::declarator::DESTRUCTOR;
use super::scope::{Entity, Visibility};
use super::{Parser, deref, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::{Expr, ExprKind, FunctionId};
use crate::turbo_c::compiler::types::{Base, Bits, ClassId, Field, Type};
use crate::turbo_c::source::Place;

const WORD: u32 = 2;
/// An entry of a table has a function's offset, and the distance to that function's object.
const ENTRY: u32 = 2 * WORD;
/// A class may have no more bases than this, counted along every path.
const MOST_PARTS: usize = 100;

/// A class, or one of its bases, within a whole object.
#[derive(Clone, Copy)]
pub struct Part {
    pub class: ClassId,
    pub offset: u32,
    /// The virtual base that it is or lies in, with that one's offset.
    pub anchor: Option<(ClassId, u32)>,
}

impl Parser {
    pub(super) fn parts_of(&self, class: ClassId) -> &[Part] {
        &self.classes[class.0].parts
    }

    /// How many steps lead from a class up to `base`, if it is one.
    pub(super) fn distance(&self, class: ClassId, base: ClassId) -> Option<u32> {
        let bases = self.tree.classes[class].bases.iter().filter_map(|it| it.ty.class());
        if class == base {
            Some(0)
        } else {
            bases.filter_map(|it| self.distance(it, base)).min().map(|steps| steps + 1)
        }
    }

    /// Where a base lies that is not virtual.
    pub(super) fn fixed_offset(&self, class: ClassId, base: ClassId) -> Option<u32> {
        self.parts_of(class)
            .iter()
            .find(|it| it.class == base && it.anchor.is_none())
            .map(|it| it.offset)
    }

    pub(super) fn virtual_bases(&self, class: ClassId) -> Vec<Part> {
        self.parts_of(class)
            .iter()
            .copied()
            .filter(|it| it.anchor == Some((it.class, it.offset)))
            .collect()
    }

    /// The part of an object that is of the class `goal`.
    pub(super) fn base_of(&mut self, object: Expr, goal: ClassId) -> Expr {
        let bases = object
            .ty
            .class()
            .filter(|&it| it != goal)
            .into_iter()
            .flat_map(|it| &self.tree.classes[it].bases);
        let leads_there =
            |base: &&Base| base.ty.class().is_some_and(|it| self.distance(it, goal).is_some());
        let Some(Base { ty, offset, is_virtual }) = bases.into_iter().find(leads_there).cloned()
        else {
            return object;
        };
        let (ty, place) = (ty.made_const(object.ty.is_const), object.place);
        if !is_virtual {
            return self.base_of(object.part(offset, ty), goal);
        }
        let address = self.address_of(object);
        let (held, reach) = (
            self.temporary(address.ty.clone(), place),
            address.ty.pointer_reach().unwrap_or(self.usual_reach()),
        );
        let moved = ExprKind::Offset(
            held.clone().into(),
            deref(held.clone()).part(offset, Type::INT).into(),
            1,
        );
        let pointer = Expr::sequence(
            vec![held.assign(address), Expr::new(moved, ty.pointer(reach), place)],
            place,
        );
        self.base_of(deref(pointer), goal)
    }

    /// Gives a class its layout, its table and the members that the compiler writes.
    pub(super) fn complete(
        &mut self,
        class: ClassId,
        fields: Vec<Declared>,
        place: Place,
    ) -> Result<()> {
        let mut bases = self.tree.classes[class].bases.clone();
        let id = |base: &Base| base.ty.class().unwrap_or(class);
        let primary = bases
            .iter()
            .position(|it| !it.is_virtual && !self.classes[id(it).0].virtuals.is_empty());
        self.tree.classes.0[class.0].fields = fields.iter().map(|it| it.field.clone()).collect();
        self.declare_implicit_destructor(class, place);
        self.assign_slots(class, primary.map(|it| id(&bases[it])));

        let mut size =
            if primary.is_none() && !self.classes[class.0].virtuals.is_empty() { WORD } else { 0 };
        let mut order: Vec<usize> = (0..bases.len()).collect();
        order.sort_by_key(|&it| (Some(it) != primary, bases[it].is_virtual));
        for index in order {
            bases[index].offset = size;
            size += if bases[index].is_virtual {
                WORD
            } else {
                self.classes[id(&bases[index]).0].size_as_base
            };
        }
        let size = self.place_fields(class, fields, size, place)?.max(u32::from(self.is_cpp));
        self.classes[class.0].size_as_base = size;
        self.tree.classes.0[class.0].bases = bases;
        let size = self.place_parts(class, size);
        if size > 0xffff || self.parts_of(class).len() > MOST_PARTS {
            return fail(place, say::c_variable_too_large(&self.classes[class.0].ty));
        }
        self.tree.classes.0[class.0].size = Some(size);
        self.declare_implicit_members(class, place);
        Ok(())
    }

    /// Gives the end of the last field. Bit fields fill bytes, but none lies in more than two.
    fn place_fields(
        &mut self,
        class: ClassId,
        declared: Vec<Declared>,
        start: u32,
        place: Place,
    ) -> Result<u32> {
        let (is_union, mut fields) = (self.tree.classes[class].is_union, Vec::<Field>::new());
        let (mut next, mut end) = (u64::from(start) * 8, u64::from(start) * 8);
        for Declared { mut field, bits, visibility } in declared {
            let width = bits
                .map_or(8 * u64::from(self.tree.classes.size(&field.ty).unwrap_or(0)), u64::from);
            next = if is_union { u64::from(start) * 8 } else { next };
            if bits.is_none_or(|bits| bits == 0 || next % 8 + width > 16) {
                next = next.next_multiple_of(8);
            }
            field.offset = (next / 8).min(1 << 20) as u32;
            field.bits = bits.map(|width| Bits { shift: (next % 8) as u8, width });
            next += width;
            end = end.max(next);
            let members = match field.ty.class().filter(|_| field.name.is_empty()) {
                Some(inner) => self.tree.classes[inner]
                    .fields
                    .iter()
                    .map(|it| Field { offset: field.offset + it.offset, ..it.clone() })
                    .collect(),
                None => vec![field.clone()],
            };
            for member in members.into_iter().filter(|it| !it.name.is_empty()) {
                let scope = &mut self.scopes[self.scope.0];
                if visibility != Visibility::Public {
                    scope.hidden.insert(member.name.clone(), visibility);
                }
                if scope.names.insert(member.name.clone(), Entity::Field(member.clone())).is_some()
                {
                    return fail(place, say::c_declared_twice(member.name));
                }
            }
            fields.extend((bits.is_none() || !field.name.is_empty()).then_some(field));
        }
        self.tree.classes.0[class.0].fields = fields;
        Ok(end.div_ceil(8).min(1 << 20) as u32)
    }

    /// Lists the parts of a whole object, puts its virtual bases at `end`, and gives its size.
    fn place_parts(&mut self, class: ClassId, mut end: u32) -> u32 {
        let mut parts = vec![Part { class, offset: 0, anchor: None }];
        let mut shared: Vec<ClassId> = Vec::new();
        let fixed_parts =
            |class: ClassId| self.parts_of(class).iter().copied().filter(|it| it.anchor.is_none());
        for (base, id) in
            self.tree.classes[class].bases.iter().filter_map(|it| Some((it, it.ty.class()?)))
        {
            if !base.is_virtual {
                parts.extend(
                    fixed_parts(id).map(|it| Part { offset: base.offset + it.offset, ..it }),
                );
            }
            for virtual_base in self
                .virtual_bases(id)
                .iter()
                .map(|it| it.class)
                .chain(base.is_virtual.then_some(id))
            {
                shared.extend(Some(virtual_base).filter(|it| !shared.contains(it)));
            }
        }
        for id in shared {
            parts.extend(fixed_parts(id).map(|it| Part {
                offset: end + it.offset,
                anchor: Some((id, end)),
                ..it
            }));
            end += self.classes[id.0].size_as_base;
        }
        self.classes[class.0].parts = parts;
        end
    }

    fn overrides(&self, function: FunctionId, other: FunctionId) -> bool {
        let [one, two] = [function, other].map(|it| &self.tree.functions[it.0].signature);
        let [first, second] = [function, other].map(|it| &self.callables[it.0]);
        first.member_name == second.member_name
            && first.has_this
            && one.parameters == two.parameters
            && one.is_const == two.is_const
    }

    /// A function that is virtual in some base is so here too. The slots of the `primary` base stay.
    fn assign_slots(&mut self, class: ClassId, primary: Option<ClassId>) {
        let mut virtuals =
            primary.map(|it| self.classes[it.0].virtuals.clone()).unwrap_or_default();
        let bases = self.tree.classes[class].bases.iter().filter_map(|it| it.ty.class());
        let inherited: Vec<FunctionId> = bases
            .flat_map(|it| self.parts_of(it))
            .flat_map(|it| self.classes[it.class.0].virtuals.clone())
            .collect();
        for function in self.classes[class.0].functions.clone() {
            if self.callables[function.0].is_virtual
                || inherited.iter().any(|&it| self.overrides(function, it))
            {
                let slot = virtuals
                    .iter()
                    .position(|&it| self.overrides(function, it))
                    .unwrap_or(virtuals.len());
                virtuals.resize(virtuals.len().max(slot + 1), function);
                virtuals[slot] = function;
                self.callables[function.0].slot = Some(slot as u16);
            }
        }
        self.classes[class.0].virtuals = virtuals;
    }

    /// The function that a call of `function` on `part` reaches in a whole object, with its part.
    fn final_overrider(
        &self,
        class: ClassId,
        part: Part,
        function: FunctionId,
    ) -> (FunctionId, Part) {
        let contains = |outer: &Part, inner: &Part| {
            let is_within = |it: &Part| {
                it.class == inner.class
                    && (it.anchor.is_some() && inner.anchor.is_some()
                        || outer.offset + it.offset == inner.offset)
            };
            self.parts_of(outer.class).iter().any(is_within)
        };
        let own = |outer: &Part| {
            self.classes[outer.class.0]
                .functions
                .iter()
                .copied()
                .find(|&it| self.overrides(it, function))
        };
        let overriders = self
            .parts_of(class)
            .iter()
            .filter(|it| contains(it, &part))
            .filter_map(|it| Some((own(it)?, *it)));
        overriders
            .reduce(|best, other| if contains(&other.1, &best.1) { other } else { best })
            .unwrap_or((function, part))
    }

    /// A pure virtual function that the class does not define, if there is one.
    pub(super) fn pure_function(&self, class: ClassId) -> Option<FunctionId> {
        let slots = self.parts_of(class).iter().flat_map(|&part| {
            self.classes[part.class.0].virtuals.iter().map(move |&it| (part, it))
        });
        let mut reached =
            slots.map(|(part, function)| self.final_overrider(class, part, function).0);
        reached.find(|it| {
            self.callables[it.0].is_pure && &*self.callables[it.0].member_name != DESTRUCTOR
        })
    }

    /// The steps by which a constructor or a destructor makes `object` one of its own class.
    pub(super) fn set_tables(&mut self, class: ClassId, object: &Expr) -> Vec<Expr> {
        let tables = self.classes[class.0]
            .tables
            .clone()
            .unwrap_or_else(|| self.make_tables(class, object.place));
        self.classes[class.0].tables = Some(tables.clone());
        let set = |(index, table): (usize, Expr)| {
            let Part { offset, anchor, .. } = self.parts_of(class)[index];
            let (anchor, start) = anchor.unwrap_or((class, 0));
            self.base_of(object.clone(), anchor)
                .part(offset - start, Type::UNSIGNED)
                .assign(cast(self.address_of(table), &Type::UNSIGNED))
        };
        tables.into_iter().map(set).collect()
    }

    fn make_tables(&mut self, class: ClassId, place: Place) -> Vec<(usize, Expr)> {
        let mut tables: Vec<(usize, Expr)> = Vec::new();
        for (index, part) in self.parts_of(class).to_vec().into_iter().enumerate() {
            let virtuals = self.classes[part.class.0].virtuals.clone();
            // A primary base shares the table of the class that is derived from it.
            if virtuals.is_empty()
                || tables.iter().any(|it| self.parts_of(class)[it.0].offset == part.offset)
            {
                continue;
            }
            let table = self.unnamed_global(
                Type::UNSIGNED.array(Some(2 * virtuals.len() as u32)),
                Vec::new(),
                place,
            );
            for (slot, function) in (0..).zip(virtuals) {
                let (function, owner) = self.final_overrider(class, part, function);
                if !self.callables[function.0].is_pure {
                    let function = self.function_value(function, place);
                    let words = [
                        self.address_of(function),
                        Expr::int(i64::from(owner.offset) - i64::from(part.offset), place),
                    ];
                    let set = |(word, at): (Expr, u32)| {
                        table
                            .clone()
                            .part(slot * ENTRY + at, Type::UNSIGNED)
                            .assign(cast(word, &Type::UNSIGNED))
                    };
                    self.tree.constants.extend(words.into_iter().zip([0, WORD]).map(set));
                }
            }
            tables.push((index, table));
        }
        tables
    }

    /// The steps by which the constructor of a whole object says where its virtual bases are.
    pub(super) fn set_virtual_bases(&self, class: ClassId, object: &Expr) -> Vec<Expr> {
        let mut steps = Vec::new();
        for part in self.parts_of(class) {
            for base in self.tree.classes[part.class].bases.iter().filter(|it| it.is_virtual) {
                let shared = self
                    .virtual_bases(class)
                    .into_iter()
                    .find(|it| Some(it.class) == base.ty.class());
                let distance = shared.map_or(0, |it| i64::from(it.offset) - i64::from(part.offset));
                steps.push(
                    object
                        .clone()
                        .part(part.offset + base.offset, Type::INT)
                        .assign(Expr::int(distance, object.place)),
                );
            }
        }
        steps
    }
}
