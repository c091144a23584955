//! The two games: their names, their terms and their rules.

catalogue! {
    black = "Black", "黑方";
    white = "White", "白方";
    othello = "Othello", "黑白棋";
    gomoku = "Gomoku", "五子棋";
    freestyle = "freestyle", "无禁手";
    standard = "standard", "标准";
    renju = "renju", "有禁手";
    gomoku_variant(size, rule) = "Gomoku {size}x{size} {rule}", "五子棋 {size}x{size} {rule}";
    pass = "pass", "停";
    opening_is(name) = "Opening: {name}", "开局：{name}";
    win_in(moves) = "win in {moves}", "{moves} 步胜";
    loss_in(moves) = "loss in {moves}", "{moves} 步负";

    // The console prints the rules as they are, so their lines are broken here.
    othello_rules =
        "Take turns to place a disc. It must enclose a straight row of\n\
         the opponent's discs between itself and one of yours: across,\n\
         up and down, or diagonally. Every row that it encloses flips\n\
         to your colour. If you have no such move, you pass. When\n\
         neither side has one, the side with more discs wins.",
        "双方轮流落子。新下的棋子必须和己方的另一枚棋子，在横、竖或\n\
         斜线上夹住对方的一排棋子。被夹住的棋子全部翻成己方的颜色。\n\
         如果没有这样的位置，就停一手。双方都无子可下时，\n\
         棋子多的一方获胜。";
    gomoku_rules(rules_of_variant) =
        "Take turns to place a stone on a free point. The first to have\n\
         five in a row wins: across, up and down, or diagonally. A full\n\
         board is a draw.\n{rules_of_variant}",
        "双方轮流在空的交叉点上落子。先在横、竖或斜线上连成五子的\n\
         一方获胜。棋盘下满则为和棋。\n\
         {rules_of_variant}";
    freestyle_rules = "Freestyle: six or more in a row win too.",
        "无禁手：连成六子或更多也算获胜。";
    standard_rules = "Standard: six or more in a row do not count.",
        "标准：连成六子或更多（长连）不算获胜。";
    renju_rules =
        "Renju: Black may not make six or more in a row, two fours at\n\
         once or two open threes at once, unless the move makes five.\n\
         An x marks such a point. White has no such limits.",
        "有禁手（连珠）：黑方不能下出长连、四四或三三，除非这一手\n\
         同时成五。禁手点用 x 标出。白方没有禁手。";

    // The names of players who have given none.
    computer_level(level) = "Computer level {level}", "电脑 {level} 级";
    guest = "Guest", "客方";
    host = "Host", "主方";
    only_player = "Player", "玩家";
    numbered_player(number) = "Player {number}", "玩家 {number}";
}
