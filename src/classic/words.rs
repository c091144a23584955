//! Everything that the port writes, in English and then in Chinese.
//!
//! Each entry becomes a function: `to_move(t)` gives "White to move". A caption of your own needs
//! no entry, because `captions::say` takes any text.

crate::language::catalogue! {
    white = "White", "白方";
    black = "Black", "黑方";
    othello = "Othello", "黑白棋";
    to_move(player) = "{player} to move", "轮到{player}";
    passes(player) = "{player} has no move, and passes.", "{player}无子可下，停一手。";
    wins(player, own, other) = "{player} wins {own}-{other}", "{player}以 {own}-{other} 获胜";
    draw(one, two) = "A draw, {one}-{two}", "和棋，{one}-{two}";
    above_board = "Press Down to bring the disc onto the board.", "按向下键，把棋子移到棋盘上。";
    taken = "That square is taken.", "那一格已经有棋子。";
    flips_nothing = "A disc there would flip nothing.", "下在那里不能翻转任何棋子。";
    loses_turn(player) = "Too many failed attempts: {player} loses the turn.",
        "失败的尝试太多：{player}失去这一回合。";
    no_attempts_left = "No failed attempts left: the next one loses the turn.",
        "不能再失败了：再错一次就失去这一回合。";
    attempts_left(count) = "Only {count} failed attempt left in this turn."
        | "Only {count} failed attempts left in this turn.",
        "这一回合只能再失败 {count} 次。";
    game_over = "Neither player can move. Enter starts a new game.",
        "双方都无子可下。按 Enter 开始新的一局。";
    keys = "Arrows move   Enter places   F1 rules   Esc quits",
        "方向键 移动   Enter 落子   F1 规则   Esc 退出";
    offer_saved_game = "F10: your saved game is waiting, with a computer opponent and Gomoku",
        "F10：继续保存的对局，还可以和电脑下、下五子棋";
    offer_full_game = "F10: play against the computer, or play Gomoku", "F10：和电脑下，或下五子棋";
    any_key = "Any key goes back to the game.", "按任意键回到对局。";

    rules = "\
Two players take turns. White begins.

Move your disc with the arrow keys, starting with
Down, and place it on an empty square with Enter.

It must enclose a straight row of the other
player's discs between itself and one of yours:
across, up and down, or diagonally. Every row
that it encloses flips to your colour.

If you have no such move, you pass. When neither
player has one, whoever has more discs wins.

Enter on an empty square that flips nothing is a
failed attempt. Make more of them in one turn than
there are empty squares, and you lose the turn.",
    "\
双方轮流落子，白方先下。

用方向键移动你的棋子（先按向下键），
按 Enter 把它下在空格里。

它必须和己方的另一枚棋子，在横、竖或斜线上
夹住对方的一排棋子。被夹住的棋子全部翻转。

无子可下时停一手。双方都无子可下时，
棋子多的一方获胜。

在不能翻子的空格上按 Enter 算一次失败。一个回合里
失败的次数超过空格的数目，就失去这一回合。";
}

#[test]
fn a_verdict_is_translated_with_its_player() {
    let verdict = crate::language::Language::Chinese.speak(|| wins(super::Player::Two, 40, 24));
    assert_eq!(verdict, "黑方以 40-24 获胜");
}
