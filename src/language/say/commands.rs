//! What the commands print, beyond the errors that they share with the window.

catalogue! {
    // Their options and their input.
    standard_input = "standard input", "标准输入";
    cannot_read(file) = "cannot read {file}", "无法读取 {file}";
    no_window_advice(error) =
        "{error} Without one, try `turbo-othello console`, or --screenshot FILE.png",
        "{error} 如果没有图形界面，可以试试 `turbo-othello console` 或 --screenshot FILE.png";
    read_as_othello(file) = "{file}: read as Othello, which takes no --size or --rule",
        "{file}：已按黑白棋读取，黑白棋不用 --size 和 --rule";
    choose_one_game(file, count) = "{file}: it holds {count} games; choose one with --number",
        "{file}：其中有 {count} 局；请用 --number 选择一局";
    number_past_last_game(count) = "--number is past its last game, which is number {count}",
        "--number 超出了范围，最后一局是第 {count} 局";
    games_left_out(file, error, count) = "{file}: {error} (in all, {count} games were left out)",
        "{file}：{error}（共略去 {count} 局）";
    source_encoding_guessed(file, encoding) =
        "{file}: its encoding was guessed to be {encoding}; UTF-8 needs no guess",
        "{file}：它的编码被推测为 {encoding}；用 UTF-8 就不必推测";
    is_other_game(file, game) = "{file}: it is a game of {game}", "{file}：这是一局{game}";

    // `show`.
    show_heading(number, game) = "Game {number}: {game}", "第 {number} 局：{game}";
    show_forbidden(points) = "Forbidden to Black: {points}", "黑方的禁手点：{points}";

    // `history`. A heading lines up with the columns of its table.
    history_has_no_games = "the history has no such games", "历史中没有这样的对局";
    history_has_no_continuation =
        "the history has no such games that are finished and go on from this position",
        "历史中没有从这个局面接着下、并且已经下完的对局";
    history_has_no_ranked_games =
        "the history has no such games that are finished and between named players",
        "历史中没有双方都有名字、并且已经下完的对局";
    list_heading = "     Id  Date        Game     Winner      Score  Moves  Black - White",
        "   编号  日期        棋种        胜方           比分   手数  黑方 - 白方";
    explore_heading = "Move   Games  Share  Black won  White won   Drawn",
        "着法    局数   比例       黑胜       白胜    和棋";
    statistics_heading =
        "Games  Won-drawn-lost        As Black        As White  Score  Unfinished  Player",
        " 局数        胜-和-负            执黑            执白   得分      未下完  棋手";
    ranking_table_heading = " Rank  Rating    Won  Drawn   Lost  Player",
        " 名次  等级分     胜     和     负  棋手";
    imported(file, added, duplicates) =
        "{file}: {added} added, {duplicates} already in the history",
        "{file}：新增 {added} 局，历史中已有 {duplicates} 局";

    size_is_for_gomoku = "--size and --rule are for Gomoku", "--size 和 --rule 只用于五子棋";
    two_games_named = "two different games are named", "指定了两个不同的棋种";
    number_needs_open = "--number and --encoding go with --open",
        "--number 和 --encoding 要和 --open 一起用";
    record_needs_file = "--record needs a file that it can rewrite",
        "--record 需要一个可以重写的文件";
    record_would_replace = "--record would replace all the games of the opened file",
        "--record 会覆盖所打开文件中的全部对局";
    one_seat_here = "a network game has one seat here: give --black or --white",
        "网络对局在本机只有一方：请给出 --black 或 --white";
    opening_needs_centre = "--opening needs a board of odd size, which has a centre",
        "--opening 需要有天元的奇数路棋盘";
    options_after_command = "--scale, --keys and --screenshot go after the command",
        "--scale、--keys 和 --screenshot 要写在命令之后";
    othello_takes_no_size = "Othello takes no --size or --rule", "黑白棋不用 --size 和 --rule";
    moves_break_rules = "--moves: they break the rules", "--moves：这些着法不合规则";
    give_list_of_moves = "give a list of moves, such as f5d6c3", "请给出着法列表，例如 f5d6c3";
    give_one_game = "give the moves of one game", "请只给出一局的着法";
    game_breaks_rules = "it breaks the rules", "它不合规则";
    no_data_folder = "cannot find a data folder; name one in TURBO_OTHELLO_HOME",
        "找不到数据文件夹；请用 TURBO_OTHELLO_HOME 指定";
    no_such_opening(name, names) = "no opening is called {name}; choose from: {names}",
        "没有叫 {name} 的开局；可以选择：{names}";
    no_such_opening_of(game, name, names) =
        "no opening of {game} is called {name}; choose from: {names}",
        "{game}没有叫 {name} 的开局；可以选择：{names}";
}
