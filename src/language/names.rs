//! The older names of the methods in `games/names.rs`.

pub(crate) use crate::full_game::play::shown_name as player;
use crate::games::{Kind, Move, Rule, Side, Value, Variant, openings::Opening, search::Algorithm};
pub fn side(it: Side) -> &'static str {
    it.words()
}
pub fn game(it: Kind) -> &'static str {
    it.words()
}
pub fn rule(it: Rule) -> &'static str {
    it.words()
}
pub fn opening_name(it: Opening) -> &'static str {
    it.words()
}
pub fn variant(it: Variant) -> String {
    it.words()
}
pub fn rules(it: Variant) -> String {
    it.rules_in_words()
}
pub fn value(it: Value) -> String {
    it.words()
}
pub fn algorithm(it: Algorithm) -> String {
    it.words()
}
pub fn move_name(it: Variant, mv: Move) -> String {
    it.move_in_words(mv)
}
