//! Finds the system's compiler, and knows the options that make it behave most like Turbo C.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, io};

use super::error::{BuildError, Language};

#[derive(Hash)]
pub(super) struct Compiler {
    program: std::path::PathBuf,
    arguments: Vec<String>,
    /// The macros that it predefines, which tell its kind, its version and its target.
    macros: String,
}

impl Compiler {
    pub fn find(language: Language) -> Result<Compiler, BuildError> {
        let (variable, usual) = match language {
            Language::C => ("CC", ["cc", "gcc", "clang"]),
            Language::Cpp => ("CXX", ["c++", "g++", "clang++"]),
        };
        let Some(command) = env::var(variable).ok().filter(|it| !it.trim().is_empty()) else {
            let found = usual.iter().find_map(|name| Compiler::ask(&[name]));
            return found.ok_or(BuildError::NoCompiler(language));
        };
        // The command may be a path with spaces, or a name with arguments.
        let words: Vec<&str> = command.split_whitespace().collect();
        let found = (1..=words.len()).find_map(|count| {
            let program = words[..count].join(" ");
            Compiler::ask(&[&[program.trim_matches('"')], &words[count..]].concat())
        });
        found.ok_or(BuildError::UnusableCompiler { variable, command })
    }

    fn ask(words: &[&str]) -> Option<Compiler> {
        // It will be run in another folder.
        let is_path = words[0].contains(std::path::is_separator);
        let program = if is_path { std::path::absolute(words[0]).ok()? } else { words[0].into() };
        let arguments: Vec<String> = words[1..].iter().map(|&word| word.into()).collect();
        let mut command = Command::new(&program);
        command.args(&arguments).args(["-dM", "-E", "-x", "c", "-"]).stdin(Stdio::null());
        let macros = String::from_utf8_lossy(&command.output().ok()?.stdout).into_owned();
        macros.contains("__GNUC__").then_some(Compiler { program, arguments, macros })
    }

    fn number(&self, name: &str) -> Option<u32> {
        let value = self.macros.split_once(&format!("#define {name} "))?.1;
        value.lines().next()?.trim().parse().ok()
    }

    fn is_for_windows(&self) -> bool {
        self.number("_WIN32").is_some()
    }

    /// Its messages are in English, so that they can be read back, and its paths are short.
    fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).current_dir(folder).env("LC_ALL", "C").stdin(Stdio::null());
        if !self.is_for_windows() {
            command.arg("-pthread");
        }
        command
    }

    pub fn compile_runtime(&self, folder: &Path, object: &str) -> Command {
        let mut command = self.command(folder);
        command.args(Self::RUNTIME_OPTIONS).args(["-c", "runtime/all.c", "-o", object]);
        command
    }

    pub const RUNTIME_OPTIONS: [&str; 5] = ["-x", "c", "-std=gnu99", "-O0", "-w"];

    /// From a rewritten `source` to assembly language.
    pub fn compile(&self, folder: &Path, language: Language, source: &str, to: &str) -> Command {
        let mut command = self.command(folder);
        command.args(match language {
            Language::C => ["-x", "c", "-std=gnu99", "-fgnu89-inline", "-fcommon"],
            Language::Cpp => ["-x", "c++", "-std=gnu++98", "-fpermissive", "-nostdinc++"],
        });
        // Turbo C hardly optimized. Its programs wait in empty loops, let numbers overflow and
        // write a little past their arrays. And `unix` and `linux` were free names.
        command.args(["-O0", "-fwrapv", "-fsigned-char", "-fno-stack-protector", "-w"]);
        command.args(["-U_FORTIFY_SOURCE", "-Uunix", "-Ulinux", "-fdiagnostics-color=never"]);
        if self.is_for_windows() {
            // There, a common variable would lose its name to a function of the runtime.
            command.arg("-fno-common");
        }
        command.args(self.own_options(language));
        command.args(["-I", "include", "-include", "include/turboc.h", "-S", source, "-o", to]);
        command
    }

    /// The options that GCC and Clang, or their versions, do not share.
    fn own_options(&self, language: Language) -> Vec<&'static str> {
        const ZERO_VARIABLES: &str = "-ftrivial-auto-var-init=zero";
        let mut options = Vec::new();
        if let Some(version) = self.number("__clang_major__") {
            options.extend(["-Wno-everything", "-ferror-limit=10", "-fno-caret-diagnostics"]);
            options.extend(["-fwritable-strings", "-fno-strict-return", "-fms-extensions"]);
            match version {
                16.. => options.push(ZERO_VARIABLES),
                8.. if self.number("__apple_build_version__").is_none() => options.extend([
                    ZERO_VARIABLES,
                    "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang",
                ]),
                _ => {}
            }
            return options;
        }
        let version = self.number("__GNUC__").unwrap_or(0);
        options.extend(["-fmax-errors=10", "-fno-diagnostics-show-caret"]);
        options.push("-ftrack-macro-expansion=0");
        options.extend((version >= 12).then_some(ZERO_VARIABLES));
        // Without this, a C++ function that ends with no `return` stops the program.
        options.extend((version >= 13).then_some("-fno-unreachable-traps"));
        options.extend((version >= 14 && language == Language::C).then_some("-fpermissive"));
        options
    }

    /// On Windows the program's own `parts` are joined first. That finds a name defined twice,
    /// which [`Self::link`] lets pass there, and makes `int bar;` a definition that it keeps.
    pub fn join(&self, folder: &Path, parts: &[String], object: &str) -> Option<Command> {
        self.number("_WIN32")?;
        let mut command = self.command(folder);
        command.args(parts).args(["-r", "-nostdlib", "-Wl,-d", "-o", object]);
        Some(command)
    }

    pub fn link(&self, folder: &Path, parts: &[String], executable: &str) -> Command {
        let mut command = self.command(folder);
        command.args(parts).args(["-w", "-lm", "-o", executable]);
        if self.number("__linux__").is_some() {
            // Low addresses survive in an `int`, where old programs sometimes keep them.
            command.arg("-no-pie");
        } else if self.is_for_windows() {
            // MinGW's own libraries are often not on the PATH.
            command.arg("-static");
            // The program's own function or variable takes the place of the library's.
            command.arg("-Wl,--allow-multiple-definition");
        }
        command
    }
}

/// Turbo C let a program change its string literals. GCC has no option for that, so they are
/// moved from the read-only section in its assembly language.
pub(super) fn make_strings_writable(assembly: &Path) -> io::Result<()> {
    let text = fs::read(assembly)?;
    let lines = text.split(|&byte| byte == b'\n').map(|line| match line.trim_ascii() {
        b".section\t.rodata" | b".section .rdata,\"dr\"" => b"\t.data",
        _ => line,
    });
    fs::write(assembly, lines.collect::<Vec<_>>().join(&b'\n'))
}
