//! What the compiler cannot check of a translation.

use std::collections::BTreeSet;

use super::{Language, Words, say};
use crate::games::openings::Opening;
use crate::games::{IllegalMove, Kind, Rule, Side, Variant};

/// Called by each file of the catalogue, for each of its entries.
pub fn check_entry(name: &str, arguments: &[&str], words: &Words) {
    let hot_key = |text: &str| Some(text.split_once('&')?.1.chars().next()?.to_ascii_lowercase());
    let english = words[0];
    for text in words {
        let places = text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap());
        let places: BTreeSet<_> = places.collect();
        assert_eq!(places, arguments.iter().copied().collect(), "{name}: {text}");
        assert_eq!(text.matches('{').count(), text.matches('}').count(), "{name}: {text}");
        assert!(!text.is_empty() && text.matches('|').count() <= 1, "{name}: {text}");
        let is_label = hot_key(english).is_some_and(|key| key.is_ascii_alphanumeric());
        assert!(!is_label || hot_key(text) == hot_key(english), "{name}: {text}");
        let has_glyph = |letter| letter == '\n' || unifont::get_glyph(letter).is_some();
        assert!(text.chars().all(has_glyph), "{name}: {text}");
    }
}

fn translations() -> impl Iterator<Item = Language> {
    Language::ALL.into_iter().filter(|&language| language != Language::English)
}

#[test]
fn arguments_are_filled_in_once_and_counts_choose_their_words() {
    assert_eq!([say::discs(1), say::discs(2)], ["1 disc", "2 discs"]);
    assert_eq!(say::players("{white}", "a|b"), "{white} - a|b");
    assert_eq!(Language::Chinese.speak(|| say::discs(1)), "1 子");
}

#[test]
fn a_locale_names_its_language() {
    for (locale, language) in [("zh_CN.UTF-8", "zh"), ("zh-Hans", "zh"), ("de-DE", "en")] {
        assert_eq!(Language::of_window(Some(locale)).code(), language);
    }
}

#[test]
fn every_sentence_in_the_ports_source_is_translated() {
    let source = concat!(
        include_str!("../classic/mod.rs"),
        include_str!("../classic/captions.rs"),
        include_str!("../classic/player.rs"),
    );
    let code: Vec<_> = source.lines().filter(|line| !line.contains("//")).collect();
    let code = code.join("\n").replace("\\\n", "");
    let literals = code.split('"').skip(1).step_by(2);
    let is_sentence = |text: &&str| text.contains(' ') || text.starts_with(char::is_uppercase);
    let sentences: Vec<_> = literals.filter(is_sentence).collect();
    assert!(sentences.len() > 15);
    for (language, sentence) in translations().flat_map(|it| sentences.iter().map(move |s| (it, s)))
    {
        let mut parts = sentence.split(['{', '}']);
        let first = parts.next().unwrap().to_owned();
        let caption = parts.skip(1).step_by(2).fold(first, |text, rest| text + "7" + rest);
        assert_ne!(language.speak(|| say::port_caption(&caption)), caption);
    }
    let chinese = |caption| Language::Chinese.speak(|| say::port_caption(caption));
    assert_eq!(chinese("Black wins 40-24"), "黑方以 40-24 获胜");
    assert_eq!(chinese("Black is a student's own"), "Black is a student's own");
}

#[test]
fn every_opening_and_every_fault_of_the_protocol_is_translated() {
    let source = concat!(
        include_str!("../full_game/play/network/connection.rs"),
        include_str!("../full_game/play/network/guest.rs"),
        include_str!("../full_game/play/network/host.rs"),
    );
    let faults = source.split("Fault(\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let variants = [Variant::Othello, Variant::new(Kind::Gomoku, 15, Rule::Renju)];
    for language in translations() {
        for fault in faults.clone() {
            assert_ne!(language.speak(|| super::phrases::protocol_fault(fault)), fault);
        }
        for opening in variants.into_iter().flat_map(Opening::all) {
            assert_ne!(language.speak(|| say::opening_name(opening)), opening.name());
        }
    }
}

#[test]
fn the_public_errors_have_the_same_english_as_the_catalogue() {
    use IllegalMove::*;
    let pass = NeedlessPass(Side::White);
    for it in [GameOver, OffBoard, Occupied, FlipsNothing, pass, Overline, DoubleFour, DoubleThree]
    {
        assert_eq!(say::illegal(it), it.to_string());
    }
}
