//! The main screen and the position editor.

catalogue! {
    // The panel beside the board.
    discs(count) = "{count} disc" | "{count} discs", "{count} 子";
    stones(count) = "{count} stone" | "{count} stones", "{count} 子";
    lead_at_depth(lead, depth) = "{lead}, depth {depth}", "{lead}，深度 {depth}";
    side_wins_in(side, moves) = "{side} wins in {moves}", "{side} {moves} 步胜";
    exact_lead(lead) = "{lead}, exact", "{lead}，精确";
    gomoku_with_rule(rule) = "Gomoku: {rule}", "五子棋：{rule}";
    clock_overflow = "99+ hours", "99+ 小时";
    moves_heading(count) = "Moves: {count}", "手数：{count}";
    panel_network_game = "Network game", "网络对局";
    panel_from_the_book = "From the book", "来自开局库";
    panel_thinking = "Thinking…", "思考中…";

    // The end of a game.
    button_again = "Agai&n", "再来(&N)";
    button_review = "Review", "复盘";
    button_next_level(level) = "Try &level {level}", "挑战 {level} 级(&L)";
    wins_of_players(games, game, one, wins, other, other_wins) =
        "Of their last {games} games of {game}, {one} won {wins} and {other} won {other_wins}.",
        "最近 {games} 局{game}中，{one}胜 {wins} 局，{other}胜 {other_wins} 局。";

    // The position editor.
    button_change_turn = "Change &turn", "换先(&T)";
    button_clear_board = "&Clear board", "清空棋盘(&C)";
    button_usual_start = "&Usual start", "初始局面(&U)";
    button_play_from_here = "&Play from here", "从这里开始(&P)";
    editor_help =
        "A click or Enter turns a square from empty to Black, to White, and to empty again.",
        "点击或按 Enter，可以让一格在空、黑、白之间轮流切换。";
    count_to_move(count) = "{count}, to move", "{count}，先下";
    title_cannot_play_this = "Cannot play this", "无法开始";
    title_position_editor = "Position editor", "摆棋";
    title_edit = "Edit", "编辑";
    position_is_over = "In this position the game is over already.", "在这个局面中，对局已经结束。";

    // The lines above and below the board.
    side_passed(side) = "{side} had no move, and passed.", "{side}无子可下，停了一手。";
    title_paused = "Paused", "已暂停";
    how_to_go_on = "Press P, or click, to go on.", "按 P 或点击鼠标继续。";
    your_move(turn) = "Your move, with {turn}", "轮到你（{turn}）";
    to_move_with_keys(turn, keys) = "{turn} to move: {keys}", "轮到{turn}：{keys}";
    name_to_move(name, turn) = "{name} ({turn}) to move", "轮到{name}（{turn}）";
    hint_note(mv, value) = "Hint: {mv} ({value}).", "提示：{mv}（{value}）。";
    after_the_game = "N plays again, F5 sets up another game, F6 reviews this one.",
        "按 N 再来一局，按 F5 设置新对局，按 F6 复盘。";
    blacks_keys = "arrows and Enter", "方向键和 Enter";
    whites_keys = "W A S D and Space", "W A S D 和空格键";
    wrong_keys(side, keys) = "It is {side}'s turn: {keys}.", "现在轮到{side}：请用{keys}。";
}
