//! How a game has ended.

catalogue! {
    player_of_side(name, side) = "{name} ({side})", "{name}（{side}）";
    verdict_win(winner) = "{winner} wins.", "{winner}获胜。";
    verdict_win_by_score(winner, own, other) = "{winner} wins {own}-{other}.",
        "{winner}以 {own}-{other} 获胜。";
    verdict_win_by_resignation(winner) = "{winner} wins by resignation.",
        "{winner}因对手认输而获胜。";
    verdict_win_by_foul(winner) = "{winner} wins by Black's foul.", "黑方禁手，{winner}获胜。";
    verdict_win_by_forfeit(winner) = "{winner} wins by forfeit.", "{winner}因对手判负而获胜。";
    verdict_win_on_time(winner) = "{winner} wins on time.", "{winner}因对手超时而获胜。";
    verdict_draw = "The game is drawn.", "和棋。";
    verdict_draw_by_score(black, white) = "The game is drawn {black}-{white}.",
        "双方以 {black}-{white} 战和。";
    verdict_draw_by_agreement = "The game is drawn by agreement.", "双方同意和棋。";
    show_recorded_result(state, result) = "{state} The file says: {result}",
        "{state}棋谱记载：{result}";
    show_foul(point) = "White wins by Black's foul at {point}.",
        "黑方在 {point} 下出禁手，白方获胜。";
    show_unfinished(turn) = "Unfinished: {turn} to move.", "未下完：轮到{turn}。";

    // The card that covers the board.
    result_you_win = "You win!", "你赢了！";
    result_side_wins(side) = "{side} wins", "{side}获胜";
    result_is_draw = "A draw", "和棋";
    result_discs(winner, loser) = "Discs: {winner}-{loser}", "子数：{winner}-{loser}";
    result_five = "Five in a row", "五子连线";
    result_board_full = "No move is left", "已无子可下";
    result_resigned(side) = "{side} resigned", "{side}认输";
    result_out_of_time(side) = "{side} ran out of time", "{side}超时";
    result_foul = "A forbidden move", "禁手";
    result_forfeited(side) = "{side} forfeited", "{side}被判负";
    result_as_recorded = "As the record says", "依棋谱记载";
    result_agreed = "By agreement", "双方同意";

    // The cells of the history's lists.
    result_win(side) = "{side} won", "{side}胜";
    result_win_by_score(side, own, other) = "{side} won {own}-{other}", "{side}胜 {own}-{other}";
    result_draw_by_score(black, white) = "Drawn {black}-{white}", "和棋 {black}-{white}";
    winner_black = "black", "黑方";
    winner_white = "white", "白方";
    winner_nobody = "draw", "和棋";
    winner_not_yet = "unfinished", "未完";
}
