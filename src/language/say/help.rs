//! The pages of the Help menu. The rules themselves are in `games`.

catalogue! {
    button_rules = "&Rules", "规则(&R)";
    button_keys = "&Keys", "按键(&K)";
    button_strategy = "&Strategy", "策略(&S)";
    title_rules(game) = "The rules of {game}", "{game}的规则";
    title_strategy(game) = "How to win at {game}", "{game}的取胜之道";
    title_keys = "Keys", "按键";
    title_about = "About", "关于";
    example_black_flips = "Black flips", "黑方翻子";
    example_black_wins = "Black wins", "黑方获胜";

    othello_strategy =
        "Take corners. A disc in a corner can never be flipped, and it protects your discs \
         along the edges next to it.\n\n\
         Flip few discs at first, and stay in the middle. Only the last count matters, and a \
         big early lead is easily lost.\n\n\
         Leave your opponent few moves. A player who has no good move left must make a bad \
         one, and may give you a corner.\n\n\
         Near the end, try to play last in each group of empty squares.",
        "抢占角。角上的棋子是稳定子，永远不会被翻转，还能保护相邻边上的己方棋子。\n\n\
         开局少翻子，留在中央。只有终局的子数才算数，前期的大优势很容易丢掉。\n\n\
         压缩对方的行动力。没有好棋可下的一方只能下坏棋，甚至把角让给你。\n\n\
         接近终局时，争取在每一片空格里下最后一手。";
    othello_strategy_picture =
        "The rings mark the corners. While a corner is empty, keep off the squares with a \
         cross: a disc there often lets your opponent take the corner.",
        "圆圈标出的是角。角还空着时，不要下在打叉的格子里：下在那里，往往会让对方占角。";
    gomoku_strategy =
        "Start near the middle, and keep your stones close together, so that each one belongs \
         to several rows.\n\n\
         Look at your opponent's rows before every move. Block a four at once. Block a three \
         with two open ends too, or it becomes a four that you cannot stop.\n\n\
         Win by making two threats with one stone. Your opponent can block only one of them. \
         In renju, Black must do this with a four and a three.",
        "从中央下起，让棋子彼此靠近，使每枚棋子都在好几条线上起作用。\n\n\
         每次落子前先看对方的棋形。冲四必须马上挡。两端都空着的活三也要挡，否则它会变成挡不住的\
         活四。\n\n\
         用一手棋同时形成两个威胁就能获胜，因为对方只能挡住一个。在有禁手规则下，黑方只能靠四三取\
         胜。";
    gomoku_strategy_picture =
        "A black stone on the ring makes a four across and an open three downwards. White must \
         block the four. Then the three becomes a four with two open ends, and Black wins.",
        "黑子下在圆圈处，横向形成冲四，竖向形成活三。白方必须挡冲四，随后活三变成活四，黑方获胜。";

    key_earlier_moves = "Earlier moves", "前面的着法";
    key_later_moves = "Later moves", "后面的着法";
    keys_help(shortcuts) =
        "Click where you want to play, or go there with the arrows and press Enter or Space. \
         When two people play Gomoku, Black has the arrows and Enter, and White has W A S D and \
         Space.\n\n\
         {shortcuts}\n\n\
         Alt and a red letter opens a menu, or goes to a field of a dialog. Esc closes what is \
         open. Your game is saved after every move.",
        "点击要落子的位置，或用方向键移过去，再按 Enter 或空格键。两人下五子棋时，黑方用方向键\
         和 Enter，白方用 W A S D 和空格键。\n\n\
         {shortcuts}\n\n\
         Alt 加红色字母可以打开菜单，或跳到对话框中的某一项。Esc 关闭当前打开的内容。每下一手都\
         会自动保存。";
    about(version) =
        "Turbo Othello {version}\n\n\
         Play Othello and Gomoku against the computer, a friend beside you, or a friend on the \
         network. It looks like the DOS programs that students wrote in Turbo C, because it \
         began as one.\n\n\
         You may copy and change it under the MIT licence. Its letters come from font8x8 \
         (public domain), GNU Unifont (SIL Open Font License) and the Hershey Fonts.",
        "Turbo Othello {version}\n\n\
         和电脑、身边的朋友或网络上的朋友下黑白棋和五子棋。它看起来像学生用 Turbo C 写的 DOS 程\
         序，因为它本来就是从这样一个程序开始的。\n\n\
         你可以按 MIT 许可证复制和修改它。字体来自 font8x8（公有领域）、GNU Unifont（SIL Open \
         Font License）和 Hershey Fonts。中文译文由语言模型生成。";
}
