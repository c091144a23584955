//! What a file defines and what it needs, as far as its tokens show without a parser.

use std::collections::BTreeSet;

use crate::turbo_c::compiler::token::{Token, TokenKind};
use crate::turbo_c::compiler::types::Name;
use crate::turbo_c::compiler::{Dialect, lexer};
use crate::turbo_c::source::FileId;

#[derive(Default)]
pub struct Outline {
    /// A member's name is `Class::member`.
    pub functions: BTreeSet<Name>,
    pub variables: BTreeSet<Name>,
    /// The classes whose members it defines.
    pub implemented: BTreeSet<Name>,
    pub classes: BTreeSet<Name>,
    /// What may be defined elsewhere, since it is called, has a prototype or is `extern`.
    pub declared: BTreeSet<Name>,
    /// The words in its bodies, initializers and macros.
    pub used: BTreeSet<Name>,
    pub includes: Vec<String>,
    pub strings: BTreeSet<Name>,
}

impl Outline {
    pub fn of(text: &str) -> Outline {
        let mut outline = Outline::default();
        let tokens = lexer::tokenize(text, FileId(0), Dialect::Cpp).unwrap_or_default();
        let mut code: Vec<&Token> = Vec::new();
        for line in tokens.chunk_by(|_, next| !next.starts_line) {
            match line {
                [hash, word, name, ..] if hash.is("#") && word.is("include") => {
                    outline.includes.push(name.text.trim_matches(['"', '<', '>']).into());
                    continue;
                }
                [hash, ..] if hash.is("#") => {
                    outline.used.extend(line.iter().map(|it| it.text.clone()));
                }
                _ => code.extend(line),
            }
            let strings = line.iter().filter(|it| it.kind == TokenKind::String);
            outline.strings.extend(strings.map(|it| it.text.clone()));
        }
        outline.read_declarations(&code);
        outline
    }

    fn read_declarations(&mut self, code: &[&Token]) {
        let text = |at: usize| code.get(at).map_or("", |it| &*it.text);
        let (mut braces, mut parentheses) = (0_usize, 0_usize);
        let (mut storage, mut is_value, mut function) = ("", false, None);
        let mut own = Vec::new();
        for (at, token) in code.iter().enumerate() {
            let (before, name, after) = (text(at.wrapping_sub(1)), &token.text, text(at + 1));
            let is_outermost = braces + parentheses == 0 && !is_value;
            match &**name {
                "extern" | "static" | "typedef" => storage = name,
                "(" | "[" => parentheses += 1,
                ")" | "]" => parentheses = parentheses.saturating_sub(1),
                "=" => is_value = true,
                ":" if before == ")" => is_value = true,
                "," if parentheses == 0 && function.is_none() => is_value = false,
                ";" => (storage, is_value, parentheses) = ("", false, 0),
                "{" if before == "\"C\"" => storage = "",
                "{" => {
                    // In the old style, the parameters' declarations stand before the body.
                    match function.take() {
                        _ if braces > 0 || ![")", ";", "const"].contains(&before) => {}
                        Some((name, "static")) => own.push(name),
                        Some((name, _)) => _ = self.functions.insert(name),
                        None => {}
                    }
                    braces += 1;
                }
                "}" => (braces, is_value) = (braces.saturating_sub(1), false),
                _ if token.kind != TokenKind::Word => {}
                _ if ["class", "struct"].contains(&before) && ["{", ":"].contains(&after) => {
                    self.classes.insert(name.clone());
                }
                _ if is_outermost && after == "::" => {
                    self.implemented.insert(name.clone());
                    let member = [text(at + 2), text(at + 3)].concat();
                    function = Some((format!("{name}::{member}").into(), storage));
                }
                _ if is_outermost && ["::", "~", "operator"].contains(&before) => {}
                _ => {
                    if after == "(" || storage == "extern" {
                        self.declared.insert(name.clone());
                    }
                    match after {
                        _ if !is_outermost => _ = self.used.insert(name.clone()),
                        "(" => function = Some((name.clone(), storage)),
                        ";" | "," | "[" if !storage.is_empty() => {}
                        ";" | "," | "[" | "=" => _ = self.variables.insert(name.clone()),
                        _ => {}
                    }
                }
            }
        }
        own.iter().for_each(|name| _ = self.used.remove(name));
    }

    /// What another file may need it for.
    pub fn offers(&self) -> impl Iterator<Item = &Name> {
        self.functions.iter().chain(&self.variables).chain(&self.implemented)
    }
}
