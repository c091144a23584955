//! The game in a terminal.

catalogue! {
    // Prompts, and the answers to what is typed.
    prompt_draw(name) = "{name} asks for a draw. Agree? (y/n) ", "{name}求和。同意吗？（是/否）";
    prompt_take_back(name) = "{name} asks for a take-back. Agree? (y/n) ",
        "{name}请求悔棋。同意吗？（是/否）";
    prompt_rematch(name) = "{name} asks for a rematch. Agree? (y/n) ",
        "{name}请求再来一局。同意吗？（是/否）";
    prompt_move(turn, piece) = "{turn} ({piece}) to move: ", "轮到{turn}（{piece}）：";
    prompt_play_again = "Play again? (y/n) ", "再来一局吗？（是/否）";
    prompt_first_or_second = "Choose 1 to move first, or 2 to move second: ",
        "先手请输入 1，后手请输入 2：";
    no_question = "There is no question to answer.", "现在没有要回答的问题。";
    answer_yes_or_no = "Please answer y or n.", "请回答“是”或“否”（y 或 n）。";
    answer_one_or_two = "Please type 1 or 2.", "请输入 1 或 2。";
    console_hint(name, value) = "Hint: {name} ({value})", "提示：{name}（{value}）";
    file_exists(name) = "{name} exists. Give the same command again to replace it.",
        "{name} 已存在。再输入一次同样的命令即可覆盖它。";
    saved_in(name) = "Saved in {name}.", "已保存到 {name}。";
    saved_with_backup(name, copy) = "Saved in {name}. What it held is kept in {copy}.",
        "已保存到 {name}。它原来的内容保存在 {copy}。";
    cannot_save_in(name, error) = "Cannot save in {name}: {error}", "无法保存到 {name}：{error}";
    name_a_file = "Name a file, as in: save game.sgf", "请给出文件名，例如：保存 game.sgf";
    passing_is_automatic = "A player without a move passes automatically.",
        "无子可下的一方会自动停一手。";
    not_a_move(how_to_move) = "That is no move on this board. {how_to_move} Or type help.",
        "这不是棋盘上的位置。{how_to_move}也可以输入“帮助”。";
    how_to_move_small(last, example) =
        "Give the row, then the column, each from 1-{last}, as in {example}.",
        "先输入行，再输入列，都是 1-{last}，例如 {example}。";
    how_to_move_large(last, example) =
        "Give the row, then the column, each from 1-9 and A-{last}, as in {example}.",
        "先输入行，再输入列，都是 1-9 和 A-{last}，例如 {example}。";
    how_to_move_othello = "Give the column, a-h, then the row, 1-8, as in d3.",
        "先输入列 a-h，再输入行 1-8，例如 d3。";

    // The game as it is printed.
    console_help(how_to_move) =
        "{how_to_move}
  undo, redo   take a move back, or play it again; over a network, ask for a take-back
  hint         ask for a good move, but not over a network
  draw         offer a draw
  resign       give up the game
  save FILE    write the game as SGF
  board        show the board again
  help         show this
  quit         stop; `turbo-othello console` goes on where you left off",
        "{how_to_move}\
         \n  悔棋 undo      退回一步；网络对局中是请求悔棋\
         \n  重做 redo      重下退回的一步\
         \n  提示 hint      请电脑推荐一步，网络对局中不能用\
         \n  求和 draw      提议和棋\
         \n  认输 resign    放弃这一局\
         \n  保存 save 文件 把棋谱保存为 SGF\
         \n  棋盘 board     再显示一次棋盘\
         \n  帮助 help      显示这段说明\
         \n  退出 quit      退出；`turbo-othello console` 会接着下这一局";
    count_and_time(side, piece, count, time) = "{side} ({piece}) {count}, {time} left",
        "{side}（{piece}）{count}，剩余 {time}";
    legal_moves(squares) = "Legal moves: {squares}", "可下的位置：{squares}";
    winning_line(squares) = "Five in a row: {squares}", "五连：{squares}";
    game_heading(game, black, white) = "{game}: {black} against {white}",
        "{game}：{black} 对 {white}";
    type_help(how_to_move) = "{how_to_move} Type help for more.",
        "{how_to_move}输入“帮助”可以看到其他命令。";
    wins_so_far(black, white, draws) = "Wins so far: {black}, {white}; draws: {draws}.",
        "目前的胜局：{black}，{white}；和棋：{draws}。";
    other_player_has_left = "The other player has left.", "对方已经离开。";
    waiting_for_move(name) = "Waiting for {name} to move.", "等待{name}落子。";
    side_plays(side, name) = "{side} plays {name}.", "{side}下在 {name}。";
    side_must_pass(side) = "{side} has no move and must pass.", "{side}无子可下，只能停一手。";
    moves_played(count) = "Moves played: {count}.", "已下 {count} 手。";
    console_game_resumed = "The unfinished game goes on. Add --new to start another.",
        "继续未下完的对局。要开新局，请加上 --new。";

    // What can be typed, in any language. Spaces part the words that mean the same.
    command_yes = "yes y accept", "是 同意";
    command_no = "no n decline", "否 不";
    command_undo = "undo", "悔棋";
    command_redo = "redo", "重做";
    command_hint = "hint", "提示";
    command_resign = "resign", "认输";
    command_draw = "draw", "求和";
    command_save = "save", "保存";
    command_pass = "pass", "停";
    command_board = "board", "棋盘";
    command_help = "help ?", "帮助";
    command_quit = "quit exit q", "退出";
}
