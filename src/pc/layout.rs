//! Letters as commands, on a keyboard that types no Latin ones.

const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
/// What the same keys type in Russian.
const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить";

/// The letter that a typed character stands for in a command or a menu: a Latin one in lower case.
/// A Cyrillic letter gives the one that is printed on the same key.
pub fn hot_key(typed: char) -> char {
    let letter = match typed.to_lowercase().next().unwrap_or(typed) {
        'і' => 'ы', // Ukrainian
        'ў' => 'щ', // Belarusian
        other => other,
    };
    RUSSIAN.chars().zip(LATIN.chars()).find(|key| key.0 == letter).map_or(letter, |key| key.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_stands_for_the_latin_one_on_its_key() {
        assert_eq!("цФывзТьіW7é张".chars().map(hot_key).collect::<String>(), "wasdpnmsw7é张");
    }
}
