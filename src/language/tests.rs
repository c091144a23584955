//! What the compiler cannot check of a translation.

use std::collections::BTreeSet;

use super::{Language, Words, say};

/// A name, its arguments and its words.
pub type Entry = (&'static str, &'static [&'static str], Words);

/// Called by each file of the catalogue, for each of its entries.
pub fn check_entry((name, arguments, words): &Entry) {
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
