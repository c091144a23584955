//! Finds the one definition of each function and global that the files name, and gives the
//! globals their addresses.

use std::collections::HashMap;

use crate::language::say;
use crate::turbo_c::compiler::tree::{Definition, FunctionId, Global, Tree};
use crate::turbo_c::compiler::types::{Name, Reach};
use crate::turbo_c::compiler::{Result, nearest_name};
use crate::turbo_c::library::{self, Native};
use crate::turbo_c::machine::memory::{DATA_SEGMENT, NULL_AREA, VIDEO_SEGMENT};
use crate::turbo_c::machine::program::{Home, Program, Variable};
use crate::turbo_c::machine::{Model, Pointer};
use crate::turbo_c::source::{Diagnostic, Place, Sources};

/// In the small model, so much of the data segment is left for the stack.
const SMALLEST_STACK: u32 = 4096;
/// In the large model, a global goes to a segment of its own once the data segment is this full.
/// The rest is for the tables of virtual functions, which must be near.
const NEARLY_FULL: u32 = 0xe000;
const SEGMENT: u32 = 0x1_0000;

pub struct Linker<'a> {
    pub tree: &'a Tree,
    definitions: HashMap<&'a str, FunctionId>,
    pub main: FunctionId,
    /// The prelude's function that ends the program.
    pub finish: FunctionId,
    /// Of each of the tree's globals.
    pub addresses: Vec<Pointer>,
    /// What `main` gets as `argv`.
    pub arguments: Pointer,
}

/// The library's functions in C that a program calls without their header.
pub fn missing_functions(tree: &Tree) -> Vec<Name> {
    let has_body =
        |name: &Name| tree.functions.iter().any(|it| it.name == *name && it.body.is_some());
    let used = tree.functions.iter().filter(|it| it.first_use.is_some() && it.body.is_none());
    used.map(|it| it.name.clone())
        .filter(|name| library::native(name).is_none() && !has_body(name))
        .collect()
}

impl<'a> Linker<'a> {
    pub fn new(tree: &'a Tree) -> Result<Linker<'a>> {
        let mut definitions: HashMap<&str, FunctionId> = HashMap::new();
        for (id, function) in tree.functions.iter().enumerate().filter(|it| it.1.body.is_some()) {
            let known = definitions.entry(&function.key).or_insert(FunctionId(id));
            match &tree.functions[known.0] {
                _ if known.0 == id || function.is_weak => {}
                other if other.is_weak => *known = FunctionId(id),
                other => {
                    return Err(Diagnostic::error(
                        function.place,
                        say::c_declared_twice(&function.name),
                    )
                    .with_note(other.place, say::c_other_definition())
                    .into());
                }
            }
        }
        let named = |name: &str| {
            tree.functions
                .iter()
                .position(|it| &*it.name == name && it.body.is_some())
                .map(FunctionId)
        };
        let (Some(main), Some(finish)) = (named("main"), named("__finish")) else {
            let defined = tree.functions.iter().filter(|it| it.body.is_some());
            let near = nearest_name("main", defined.clone().map(|it| &it.name))
                .and_then(|name| defined.clone().find(|it| it.name == *name));
            return Err(near
                .map_or(Diagnostic::error(None, say::c_no_main()), |it| {
                    Diagnostic::error(it.place, say::c_no_main_but_near(&it.name))
                })
                .into());
        };
        Ok(Linker {
            tree,
            definitions,
            main,
            finish,
            addresses: Vec::new(),
            arguments: Pointer::NULL,
        })
    }

    /// The function with the body, or else this one if the library has it in Rust.
    pub fn definition(
        &self,
        id: FunctionId,
        place: Place,
        sources: &Sources,
    ) -> Result<FunctionId> {
        let function = &self.tree.functions[id.0];
        // A file in C and one in C++ may share a function without `extern "C"`.
        let by_name = || {
            self.tree.functions.iter().position(|it| {
                it.body.is_some()
                    && it.name == function.name
                    && (function.key == function.name || it.key == it.name)
                    && !it.key.starts_with('#')
            })
        };
        let found =
            self.definitions.get(&*function.key).copied().or_else(|| by_name().map(FunctionId));
        if let Some(found) = found.or_else(|| self.native(id).map(|_| id)) {
            return Ok(found);
        }
        let (name, place) = (
            &function.name,
            function.first_use.filter(|_| sources.is_library(place)).unwrap_or(place),
        );
        let known = self
            .tree
            .functions
            .iter()
            .filter(|it| it.body.is_some() || sources.is_library(it.place));
        let is_implicit = function.first_use == Some(function.place);
        let error = match nearest_name(name, known.map(|it| &it.name)).filter(|_| is_implicit) {
            _ if library::is_lacking(name) || sources.is_library(function.place) => {
                Diagnostic::error(place, say::c_not_in_our_library(name))
            }
            Some(near) => Diagnostic::error(place, say::c_unknown_but_near(name, near)),
            None if is_implicit => Diagnostic::error(place, say::c_unknown(name)),
            None => Diagnostic::error(place, say::c_never_defined(name))
                .with_note(function.place, say::c_declared_here()),
        };
        Err(error.into())
    }

    pub fn native(&self, function: FunctionId) -> Option<Native> {
        library::native(&self.tree.functions[function.0].name)
    }

    /// Gives the globals their addresses and their first bytes. False if they do not fit the model.
    pub fn place_globals(&mut self, program: &mut Program) -> Result<bool> {
        let (tree, owners) = (self.tree, self.owners(&program.sources)?);
        let (mut near, mut far) = (u32::from(NULL_AREA), u32::from(DATA_SEGMENT) * 16 + SEGMENT);
        self.arguments = Pointer::near(near as u16);
        near += self.place_arguments(program);
        self.addresses = vec![Pointer::NULL; tree.globals.len()];
        // As under DOS, what has a value lies before what has none.
        let mut order: Vec<usize> =
            (0..tree.globals.len()).filter(|&it| owners[it] == it).collect();
        order.sort_by_key(|&it| tree.globals[it].definition != Definition::Initialized);
        for id in order {
            let global = &tree.globals[id];
            let size = tree
                .classes
                .size(&global.ty)
                .or_else(|| tree.classes.size(global.ty.cell()))
                .unwrap_or(0);
            let is_table = global.name.is_empty() && !global.ty.cell().is_character();
            let overflows = program.model == Model::Large
                && near.saturating_add(size) > NEARLY_FULL
                && !is_table;
            let is_far = global.ty.reach > Some(Reach::Near) || size >= SEGMENT || overflows;
            let address =
                if is_far { Pointer::from_linear(far) } else { Pointer::near(near as u16) };
            *if is_far { &mut far } else { &mut near } += size.min(SEGMENT << 4);
            if far > u32::from(VIDEO_SEGMENT) * 16 - SEGMENT || near + SMALLEST_STACK > SEGMENT {
                return Ok(false);
            }
            far = far.next_multiple_of(16);
            self.addresses[id] = address;
            program.data.push((
                address.linear(),
                global.bytes.iter().copied().take(size as usize).collect(),
            ));
            let Global { name, ty, place, scope, .. } = global;
            program.globals.push(Variable {
                name: name.clone(),
                place: *place,
                ty: ty.clone(),
                size,
                home: Home::Global(address),
                scope: scope.clone(),
            });
        }
        self.addresses = owners.iter().map(|&owner| self.addresses[owner]).collect();
        program.end_of_near_data = near.next_multiple_of(2) as u16;
        program.first_free_segment = (far >> 4) as u16;
        if program.model == Model::Large {
            program.stack_segment = program.first_free_segment;
            program.first_free_segment += (SEGMENT >> 4) as u16;
        }
        Ok(true)
    }

    /// `argv` has the program's name and a null pointer. Gives how many bytes that takes.
    fn place_arguments(&self, program: &mut Program) -> u32 {
        let width = usize::from(program.model.pointer_width().size());
        let name = &self.arguments.plus(2 * width).bits().to_le_bytes()[..width];
        let bytes = [name, &vec![0; width], b"C:\\PROGRAM.EXE\0\0"].concat();
        let size = bytes.len() as u32;
        program.data.push((self.arguments.linear(), bytes));
        size
    }

    /// For each global, the one with its key that counts.
    fn owners(&self, sources: &Sources) -> Result<Vec<usize>> {
        let globals = &self.tree.globals;
        let weight = |id: usize| (globals[id].definition, self.tree.classes.size(&globals[id].ty));
        let mut best: HashMap<&str, usize> = HashMap::new();
        for (id, key) in
            globals.iter().enumerate().filter_map(|(id, it)| Some((id, it.key.as_deref()?)))
        {
            let known = best.entry(key).or_insert(id);
            // A header may give the same value in every file.
            let is_twice =
                [*known, id].iter().all(|&it| globals[it].definition == Definition::Initialized);
            if is_twice
                && globals[*known].place.line != globals[id].place.line
                && globals[*known].bytes != globals[id].bytes
            {
                return Err(Diagnostic::error(globals[id].place, say::c_declared_twice(key))
                    .with_note(globals[*known].place, say::c_other_definition())
                    .into());
            }
            *known = if weight(id) > weight(*known) { id } else { *known };
        }
        let owner = |(id, global): (usize, &Global)| {
            let owner = global.key.as_deref().map_or(id, |key| best[key]);
            // A variable that only the library's header declares starts as zero.
            let is_missing = globals[owner].definition == Definition::Extern
                && library::header_of(&global.name).is_none()
                && !sources.is_library(global.place);
            match global.first_use.filter(|_| is_missing) {
                Some(place) => Err(Diagnostic::error(place, say::c_never_defined(&global.name))
                    .with_note(global.place, say::c_declared_here())
                    .into()),
                None => Ok(owner),
            }
        };
        globals.iter().enumerate().map(owner).collect()
    }
}
