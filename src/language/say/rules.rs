//! Why a position, a list of moves or a file of the engines is refused.

catalogue! {
    setup_not_othello(variant) = "this is a position of {variant}, not of Othello",
        "这是{variant}的局面，不是黑白棋的";
    setup_not_gomoku(variant) = "this is a game of {variant}, not of Gomoku",
        "这是{variant}的对局，不是五子棋的";
    setup_disc_off_board(square) = "{square} is off the board", "{square} 在棋盘之外";
    setup_two_discs(square) = "{square} has two discs", "{square} 上有两枚棋子";
    setup_gomoku_size(size) = "a Gomoku board has from 5 to 22 lines, not {size}",
        "五子棋的棋盘是 5 到 22 路，不能是 {size} 路";
    setup_stone_off_board(column, row) =
        "the stone in column {column}, row {row} from the top is off the board",
        "第 {column} 列、从上数第 {row} 行的棋子在棋盘之外";
    setup_two_stones(column, row) = "column {column}, row {row} from the top has two stones",
        "第 {column} 列、从上数第 {row} 行有两枚棋子";
    setup_two_winners = "both sides have five in a row", "双方都已连成五子";

    obf_length(length) = "a board has 64 squares, and this has {length}",
        "棋盘有 64 格，而这里有 {length} 格";
    obf_square(square, letter) = "{square} is {letter}, not X, O or -",
        "{square} 是 {letter}，而不是 X、O 或 -";
    obf_no_turn = "the side to move, X or O, is missing", "缺少轮到的一方（X 或 O）";
    obf_turn(letter) = "the side to move is {letter}, not X or O",
        "轮到的一方是 {letter}，而不是 X 或 O";
    obf_after_turn(letter) = "{letter} follows the side to move, where a semicolon belongs",
        "轮到的一方后面应是分号，却是 {letter}";

    book_line_no_game = "it names no game", "它没有写明棋种";
    book_line_version(version) = "this is not a lesson of version {version}",
        "这不是第 {version} 版的记录";
    book_line_winner = "the winner is neither black nor white", "胜方既不是 black，也不是 white";
    book_line_not_a_move(name) = "{name} is not a move", "{name} 不是着法";
    book_line_illegal(name, cause) = "{name}: {cause}", "{name}：{cause}";

    checkpoint_other_version = "it is no checkpoint of this version", "它不是这个版本的检查点";
    checkpoint_damaged = "it is damaged", "它已损坏";

    illegal_game_over = "the game is over", "对局已经结束";
    illegal_off_board = "it is off the board", "它在棋盘之外";
    illegal_occupied = "it is taken", "那里已经有棋子";
    illegal_no_flips = "it flips nothing", "那里不能翻转任何棋子";
    illegal_pass(side) = "it is a pass, and {side} can move", "这是停一手，但{side}有子可下";
    illegal_overline = "an overline is forbidden to Black", "长连是黑方的禁手";
    illegal_double_four = "a double four is forbidden to Black", "四四是黑方的禁手";
    illegal_double_three = "a double three is forbidden to Black", "三三是黑方的禁手";
}
