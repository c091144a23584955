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
}
