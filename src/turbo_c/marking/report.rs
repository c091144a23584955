//! The table for a spreadsheet, and the page for a browser. What students wrote stays text in both.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use quick_xml::escape::escape;

use super::Mark;
use crate::language::{Language, say};
use crate::text::as_cell;
use crate::turbo_c::code_page::visible;

/// Without the byte-order mark, Excel would not take the table for UTF-8.
const MARK_OF_UTF_8: &str = "\u{feff}";
const COLUMNS: [&str; 7] =
    ["submission", "result", "picture", "output", "warnings", "message", "same_as"];
/// How our page starts. It may load nothing, and run nothing.
pub const HEAD: &str = "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n\
    <meta name=\"generator\" content=\"Turbo Othello\">\n\
    <meta http-equiv=\"Content-Security-Policy\" \
    content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n";

impl Mark {
    fn cells(&self) -> [String; COLUMNS.len()] {
        let [picture, output] =
            self.likeness.map(|it| it.map(|it| it.to_string())).unwrap_or_default();
        let message = self.messages.first().and_then(|it| it.lines().next()).unwrap_or_default();
        [
            self.name.clone(),
            self.verdict.word().into(),
            picture,
            output,
            self.warnings.to_string(),
            message.into(),
            self.same_as.join("; "),
        ]
    }
}

pub fn table(marks: &[Mark]) -> csv::Result<Vec<u8>> {
    let mut file = MARK_OF_UTF_8.as_bytes().to_vec();
    let mut table =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut file);
    table.write_record(COLUMNS)?;
    for mark in marks {
        let [name, result, picture, output, warnings, message, same_as] = mark.cells();
        let [name, message, same_as] = [name, message, same_as].map(|it| as_name(&it));
        table.write_record([name, result, picture, output, warnings, message, same_as])?;
    }
    table.flush()?;
    drop(table);
    Ok(file)
}

/// A spreadsheet would also make 7 of `007`, a date of `3-12`, and round a very long number.
fn as_name(name: &str) -> String {
    let has_only = |signs: &str| name.chars().all(|it| it.is_ascii_digit() || signs.contains(it));
    let is_kept = has_only("") && !name.starts_with('0') && name.len() <= 15;
    let is_changed = name.starts_with(|it: char| it.is_ascii_digit()) && has_only("-.,%eE");
    if is_changed && !is_kept { format!("'{name}") } else { as_cell(name) }
}

/// `passed_over` names what lay in the class's folder and was not marked.
pub fn page(
    title: &str,
    marks: &[Mark],
    solution: Option<&Mark>,
    passed_over: &[String],
) -> String {
    let (title, style) = (html(title), include_str!("page.css"));
    let mut page = format!("{HEAD}<html lang=\"{}\">\n", Language::current().code());
    page += &format!("<title>{title}</title>\n<style>\n{style}</style>\n<h1>{title}</h1>\n");
    if !passed_over.is_empty() {
        page += &element("p", &say::mark_passed_over(passed_over.join(", ")));
    }
    page += "<table>\n<tr>";
    page.extend(say::mark_headings().split(',').map(|it| element("th", it)));
    for (number, mark) in marks.iter().enumerate() {
        let [name, cells @ ..] = mark.cells();
        let (class, name) = (mark.verdict.word(), html(&name));
        page += &format!("<tr class=\"{class}\"><td><a href=\"#{number}\">{name}</a></td>\n");
        page.extend(cells.iter().map(|it| element("td", it)));
    }
    page += "</table>\n";
    page.extend(solution.map(|it| section("solution", it)));
    page.extend(marks.iter().enumerate().map(|(number, it)| section(&number.to_string(), it)));
    page
}

fn section(id: &str, mark: &Mark) -> String {
    let (word, name) = (mark.verdict.word(), html(&mark.name));
    let mut text =
        format!("<section id=\"{id}\" class=\"{word}\">\n<h2>{name} <b>{word}</b></h2>\n");
    if let Some([picture, output]) = mark.likeness {
        text += &element("p", &say::mark_likeness(picture, output));
    }
    if !mark.same_as.is_empty() {
        text += &element("mark", &say::mark_same_as(mark.same_as.join(", ")));
    }
    text += "<div>\n";
    for (png, caption) in
        [(&mark.picture, say::mark_picture()), (&mark.difference, say::mark_difference())]
    {
        text.extend(png.as_ref().map(|png| {
            let source = format!("data:image/png;base64,{}", STANDARD.encode(png));
            figure(&format!("<img alt=\"{}\" src=\"{source}\">", html(caption)), caption)
        }));
    }
    if !mark.output.trim().is_empty() {
        text += &figure(&element("pre", &mark.output), say::mark_output());
    }
    text += "</div>\n";
    text.extend(mark.messages.iter().map(|it| element("pre", it)));
    text + "</section>\n"
}

fn figure(contents: &str, caption: &str) -> String {
    format!("<figure>{}{contents}</figure>\n", element("figcaption", caption))
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>\n", html(text))
}

fn html(text: &str) -> String {
    let shown = |letter: char| if letter == '\n' { letter } else { visible(letter) };
    escape(text.chars().map(shown).collect::<String>()).into_owned()
}
