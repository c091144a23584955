//! Why a file cannot be used. Most are clauses, which follow the name of the file or the game.

catalogue! {
    file_too_large(mebibytes) = "the file is larger than the limit of {mebibytes} MiB",
        "文件超过了 {mebibytes} MiB 的上限";
    file_too_many_games(limit) = "the file has more than {limit} games, too many to hold at once",
        "文件中的对局超过 {limit} 局，无法一次读入";
    file_wrong_encoding(encoding) =
        "the file is not valid {encoding}; name its encoding with --encoding",
        "文件不是有效的 {encoding}；请用 --encoding 指定编码";
    file_empty = "the file is empty", "文件是空的";
    file_unrecognised =
        "no game found: the file is not SGF, GGF, PGN, WTHOR, psq, a RenLib library, \
         a position or a list of moves; if it is in a rare encoding, name that with --encoding",
        "没有找到棋谱：文件不是 SGF、GGF、PGN、WTHOR、psq、RenLib 棋库、局面或着法列表；如果它\
         用了少见的编码，请用 --encoding 指定";
    file_other_format(format) =
        "the file seems to be {format} of a kind that is not read; save it as SGF",
        "文件似乎是 {format}，但这一种无法读取；请把它另存为 SGF";
    file_too_many_nodes(limit) = "the library has more than the limit of {limit} nodes",
        "棋库超过了 {limit} 个结点的上限";
    file_diagram =
        "it has diagrams, which are not read, and its moves do not lead to them; \
         set the position up with F9 in the game, or save it as SGF",
        "文件中有棋盘图，而其中的着法与图不符，所以无法读取；请在游戏中按 F9 摆出局面，或把它\
         存为 SGF";
    damaged_comments(encoding, first, count) =
        "the comment or label on {first} is not valid {encoding}, and has lost some letters \
         (damaged texts in all: {count})",
        "{first} 的注释或标记不是有效的 {encoding}，有些字已丢失（损坏的文字共 {count} 处）";
    variations_missing = "the library is cut short: it announces variations that it does not have",
        "棋库不完整：它标明的一些变化并不存在";
    rule_not_stated(rule) = "it states no rule, so it is read as {rule}",
        "棋谱没有写明规则，已按{rule}读取";
    rule_unknown(words, rule) = "its rule '{words}' is unknown, so it is read as {rule}",
        "不认识棋谱中的规则“{words}”，已按{rule}读取";
    name_the_rule(file, assumption) = "{file}: {assumption}; --rule names another",
        "{file}：{assumption}；可以用 --rule 指定别的规则";
    go_read_as_gomoku =
        "it says GM[1] and no size, which is Go on 19 lines, but it was read as Gomoku",
        "文件写着 GM[1] 而没有棋盘大小，这表示 19 路围棋，但已按五子棋读取";
    pgn_notes_dropped = "the comments and variations of PGN are left out",
        "PGN 的注释和变化已被略去";
    text_skipped(line) = "some text was skipped as no part of the moves, first on line {line}",
        "有些文字不属于着法，已被跳过，第一处在第 {line} 行";
    transcript_leaves_out_notes = "a transcript leaves out the variations, comments and marks",
        "着法列表不包含变化、注释和标记";
    transcript_leaves_out_details = "a transcript leaves out the names, dates and stated results",
        "着法列表不包含名字、日期和记录的结果";
    file_history_csv =
        "this table does not hold whole games; export the history as SGF to read it again",
        "这张表格不含完整的棋谱；要再次读入，请把历史导出为 SGF";
    wthor_without_games = "this WTHOR file holds no games; they are in the .wtb files",
        "这个 WTHOR 文件不含对局；对局在 .wtb 文件里";
    wthor_puzzles = "this WTHOR file holds puzzles, not games",
        "这个 WTHOR 文件里是残局题，不是对局";
    wthor_no_names = "the players have no names, as no WTHOR.JOU lies beside the file",
        "文件旁边没有 WTHOR.JOU，所以棋手没有名字";
    file_guessed_encoding(encoding) =
        "its encoding was guessed to be {encoding}; if names look wrong, give --encoding",
        "它的编码被推测为 {encoding}；如果名字显示不对，请用 --encoding 指定";

    settings_not_read(path, cause) = "Using the default settings. {path}: {cause}",
        "正在使用默认设置。{path}：{cause}";
    settings_not_saved(path, cause) = "Cannot save the settings. {path}: {cause}",
        "无法保存设置。{path}：{cause}";
    stored_unusable(path, cause) = "{path}: {cause}", "{path}：{cause}";
    stored_not_utf8 = "it is not UTF-8 text; save it again as UTF-8",
        "它不是 UTF-8 文本；请另存为 UTF-8";
    stored_newer_release = "it is from a newer version of Turbo Othello",
        "它来自更新版本的 Turbo Othello";
    stored_damaged(cause) = "it is damaged: {cause}", "它已损坏：{cause}";
    stored_no_version = "it is damaged: it has no version", "它已损坏：没有版本号";
    stored_bad_version = "it is damaged: its version is not a whole number",
        "它已损坏：版本号不是整数";
    stored_bad_line(number, cause) = "line {number}: {cause}", "第 {number} 行：{cause}";
    book_no_heading(path) = "{path} is damaged: its heading is missing; remove it to start anew",
        "{path} 已损坏：缺少标题行；删除它即可重新开始";
    book_newer_release(path) = "{path} is from a newer version of Turbo Othello",
        "{path} 来自更新版本的 Turbo Othello";

    record_fault(number, fault) = "game {number}: {fault}", "第 {number} 局：{fault}";
    record_move(number, written, cause) = "move {number} ({written}): {cause}",
        "第 {number} 手（{written}）：{cause}";
    record_either_moved_first(written) =
        "move 1 ({written}): either White moved first, or Black did, with Black on d4 and e5; \
         say which with --first white or --first black",
        "第 1 手（{written}）：可能是白方先手，也可能是黑子在 d4 和 e5 而黑方先手；请用 --first \
         white 或 --first black 说明";
    record_may_be_gomoku(written) =
        "move 1 ({written}): in Othello it flips nothing; \
         if this is Gomoku, say so with --game gomoku",
        "第 1 手（{written}）：在黑白棋中它不能翻子；如果这是五子棋，请加上 --game gomoku";
    record_may_be_go(size) =
        "on a board of {size} lines it may well be Go; \
         if this is Gomoku, say so with --game gomoku",
        "在 {size} 路棋盘上，它很可能是围棋；如果这是五子棋，请加上 --game gomoku";
    record_impossible_start(cause) = "the start position is impossible: {cause}",
        "初始局面不可能出现：{cause}";
    record_othello_size(size) = "its board is {size}x{size}, and Othello here is 8x8",
        "它的棋盘是 {size}x{size}，而这里的黑白棋是 8x8";
    record_gomoku_size(size, least, most) =
        "its board size is {size}, not a square of {least} to {most} lines",
        "它的棋盘大小是 {size}，不是 {least} 到 {most} 路的正方形";
    record_caro_rule = "it is played under the Caro rule", "它用的是 Caro 规则";
    record_anti_othello = "it is anti-Othello, in which the fewest discs win",
        "它是子少者胜的反黑白棋";
    record_no_game = "it holds no game", "其中没有棋谱";
    record_newer_release = "it was saved by a newer release of this program",
        "它是由本程序更新的版本保存的";
    record_cut_short = "it is cut short: a closing bracket is missing", "它不完整：缺少右括号";
    record_list_among_trees = "it is a plain list of moves; give it a file of its own",
        "它只是一串着法；请把它单独存为一个文件";
    record_moves_after_end = "moves follow the bracket that closes it", "结束的括号后面还有着法";
    record_too_deep(limit) = "its variations nest deeper than the limit of {limit}",
        "变化的嵌套超过了 {limit} 层的上限";
    record_too_long(limit) = "it has more than the limit of {limit} nodes and values",
        "结点和属性值超过了 {limit} 个的上限";
    record_too_many_points(limit) = "it sets up more than {limit} points",
        "它摆放的点超过了 {limit} 个";
    record_unreadable_text(text) = "cannot read '{text}'", "无法读取“{text}”";
    record_unreadable_property(name, value) = "cannot read {name}[{value}]",
        "无法读取 {name}[{value}]";
    record_nameless_value(value) = "the value [{value}] has no property name",
        "属性值 [{value}] 没有属性名";
    record_setup_after_move(number) = "pieces are added or removed after move {number}",
        "第 {number} 手之后有棋子被添加或拿走";
    record_other_sgf_game(game) = "GM[{game}] is neither Othello nor Gomoku",
        "GM[{game}] 既不是黑白棋，也不是五子棋";
    record_other_ggf_game(game) = "it is {game}, which GGF is not read for",
        "它是 {game}，无法从 GGF 读取";
    record_ggf_board = "BO[] is not 64 squares of *, O or - and the side to move",
        "BO[] 应是 64 个 *、O 或 -，再加上轮到的一方";
    record_bad_fen = "its FEN is not 8 rows of p, P and numbers, and then b or w",
        "FEN 应是 8 行 p、P 和数字，再加上 b 或 w";
    record_bad_board = "its board is not 64 squares of X, O or - and the side to move",
        "棋盘应是 64 个 X、O 或 -，再加上轮到的一方";
    record_library_cut_short = "the library is cut short", "棋库不完整";
    record_moves_after_library = "moves follow the end of the library", "棋库结束之后还有着法";
    record_bad_xml(cause) = "its XML is damaged: {cause}", "它的 XML 已损坏：{cause}";
    record_xml_cut_short = "the file is cut short here", "文件在这里中断了";
    record_on_line(fault, line) = "{fault} (line {line})", "{fault}（第 {line} 行）";
    record_unclosed_comment = "a comment or a variation is never closed",
        "有一段注释或变化没有结束";
    record_may_be_variation(moves) = "({moves}) may be a variation; remove it, or its brackets",
        "({moves}) 可能是变化；请删去它，或删去括号";
    record_text_among_moves(text) = "'{text}' stands among the moves", "着法中间夹着“{text}”";
    record_missing_games(stated) = "the file is cut short here; it should hold {stated} games",
        "文件在这里中断了；它应该有 {stated} 局";
    record_not_a_square(size) = "it is not a square of the {size}x{size} board",
        "它不是 {size}x{size} 棋盘上的位置";
    record_after_freestyle_win = "the game is over; if the rule was not freestyle, give --rule",
        "对局已经结束；如果规则不是无禁手，请用 --rule 指定";
    record_out_of_turn(side, turn) = "it is {side}'s move, but {turn}'s turn",
        "这是{side}的着法，但轮到{turn}";
    record_misnumbered(stated) = "it is numbered {stated}, so moves are missing or out of order",
        "它的编号是 {stated}，所以有着法缺失或顺序不对";

    transcript_set_up = "a transcript cannot hold a set-up position", "着法列表无法保存摆出的局面";
    transcript_white_first = "a transcript cannot say that White moves first",
        "着法列表无法说明白方先手";
    transcript_no_moves = "a transcript cannot hold a game without moves",
        "着法列表无法保存没有着法的对局";
    transcript_other_variant(variant) =
        "a transcript of {variant} cannot hold another kind of game",
        "{variant}的着法列表无法保存别的棋种";
    transcript_needs_options(variant, options) =
        "a transcript cannot say that it is {variant} with Black first; \
         give --game {options} now and whenever it is read",
        "着法列表无法说明这是黑方先手的{variant}；现在和每次读取时都请加上 --game {options}";
}
