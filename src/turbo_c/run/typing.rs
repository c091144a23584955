//! The input of a run without a window: the text of `--input`, and then the words of `--keys`.

use std::path::Path;

use anyhow::ensure;

use crate::language::say;
use crate::pc::script::Script;
use crate::text::Encoding;
use crate::turbo_c::code_page::CodePage;
use crate::turbo_c::machine::keyboard::LONGEST_LINE;
use crate::turbo_c::source::{SourceFile, Sources};

#[derive(Default)]
pub struct Typing {
    pub script: Script,
    /// That of the text, unless it is plain ASCII.
    code_page: Option<CodePage>,
}

impl Typing {
    pub const MOST_BYTES: usize = 1 << 20;

    pub fn new(text: &[u8], encoding: Option<Encoding>, keys: Script) -> anyhow::Result<Typing> {
        ensure!(text.len() <= Typing::MOST_BYTES, say::c_file_too_large(Typing::MOST_BYTES >> 20));
        let SourceFile { text, code_page, .. } =
            SourceFile::from_bytes(Path::new(""), text, encoding);
        let too_long = text.lines().position(|line| line.len() > LONGEST_LINE);
        ensure!(
            too_long.is_none(),
            say::run_line_too_long(too_long.unwrap_or(0) + 1, LONGEST_LINE)
        );
        Ok(Typing { script: keys.after_typing(&text), code_page })
    }

    /// A program in plain ASCII reads and prints in the code page of its input.
    pub fn prepare(&self, sources: &mut Sources) {
        sources.code_page_of_input = self.code_page;
    }
}
