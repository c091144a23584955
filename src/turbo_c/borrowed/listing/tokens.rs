//! Splits C source into names, numbers, strings and signs, and drops the comments.

use std::iter::Peekable;
use std::str::Chars;

use super::error::{LineNumber, SourceCause, SourceError, Token};

pub fn split(source: &str) -> Result<Vec<(LineNumber, Token)>, SourceError> {
    // DOS editors end a file with Ctrl+Z.
    let source = source.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n");
    let mut scanner = Scanner { rest: source.chars().peekable(), line: 1 };
    let mut tokens = Vec::new();
    while let Some(first) = scanner.next() {
        let line = scanner.line;
        let token = scanner.token(first).map_err(|cause| SourceError { line, cause })?;
        tokens.extend(token.map(|token| (line, token)));
    }
    Ok(tokens)
}

struct Scanner<'a> {
    rest: Peekable<Chars<'a>>,
    line: LineNumber,
}

impl Scanner<'_> {
    fn next(&mut self) -> Option<char> {
        self.rest.next().inspect(|&character| self.line += u32::from(character == '\n'))
    }

    /// The characters that follow, for as long as they are wanted, within the line.
    fn take_while(&mut self, mut is_wanted: impl FnMut(char) -> bool) -> String {
        std::iter::from_fn(|| self.rest.next_if(|&next| next != '\n' && is_wanted(next))).collect()
    }

    /// The token that starts with `first`; none for white space and comments.
    fn token(&mut self, first: char) -> Result<Option<Token>, SourceCause> {
        let is_in_word = |character: char| character.is_ascii_alphanumeric() || character == '_';
        match first {
            _ if first.is_whitespace() || first == '\u{feff}' => {}
            '/' if self.rest.next_if_eq(&'/').is_some() => drop(self.take_while(|_| true)),
            '/' if self.rest.next_if_eq(&'*').is_some() => self.skip_comment()?,
            '#' if self.take_while(|_| true).trim_start().starts_with("include") => {}
            '#' => return Err(SourceCause::Directive),
            '"' => return Ok(Some(Token::Text(self.string()?))),
            _ if is_in_word(first) => {
                let word = format!("{first}{}", self.take_while(is_in_word));
                return Ok(Some(if first.is_ascii_digit() {
                    number(&word)?
                } else {
                    Token::Name(word)
                }));
            }
            '！'..='～' => return Err(SourceCause::FullWidthSign(first)),
            _ => return Ok(Some(Token::Sign(first))),
        }
        Ok(None)
    }

    fn skip_comment(&mut self) -> Result<(), SourceCause> {
        loop {
            let character = self.next().ok_or(SourceCause::OpenComment)?;
            if character == '*' && self.rest.next_if_eq(&'/').is_some() {
                return Ok(());
            }
        }
    }

    fn string(&mut self) -> Result<String, SourceCause> {
        let mut text = String::new();
        loop {
            match self.next() {
                None | Some('\n') => return Err(SourceCause::OpenString),
                Some('"') => return Ok(text),
                Some('\\') => text.extend(self.escape()),
                Some(character) => text.push(character),
            }
        }
    }

    /// The character that a backslash introduces.
    fn escape(&mut self) -> Option<char> {
        let (radix, most_digits) =
            if self.rest.next_if_eq(&'x').is_some() { (16, 2) } else { (8, 3) };
        let digits = std::iter::from_fn(|| self.rest.next_if(|next| next.is_digit(radix)));
        if let Ok(code) = u32::from_str_radix(&digits.take(most_digits).collect::<String>(), radix)
        {
            return char::from_u32(code);
        }
        self.next().map(|character| match character {
            'n' => '\n',
            't' => '\t',
            other => other,
        })
    }
}

fn number(word: &str) -> Result<Token, SourceCause> {
    let digits = word.trim_end_matches(['u', 'U', 'l', 'L']);
    let (digits, radix) = match digits.strip_prefix("0x").or(digits.strip_prefix("0X")) {
        Some(hexadecimal) => (hexadecimal, 16),
        None if digits.starts_with('0') => (digits, 8),
        None => (digits, 10),
    };
    let number = u32::from_str_radix(digits, radix);
    let number = number.map_err(|_| SourceCause::BadNumber(word.to_owned()))?;
    Ok(Token::Number(number.into()))
}
