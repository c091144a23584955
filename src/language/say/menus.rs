//! The menus and the status line.

catalogue! {
    // The menus. The letter after `&` is the hot key, and no two in a menu may be the same.
    menu_game = "&Game", "游戏(&G)";
    menu_move = "&Move", "着法(&M)";
    menu_options = "&Options", "选项(&O)";
    menu_network = "&Network", "网络(&N)";
    menu_learn = "&Learn", "学习(&L)";
    menu_help = "&Help", "帮助(&H)";
    item_new_game = "&New game…", "新对局(&N)…";
    item_play_again = "Play &again", "再来一局(&A)";
    item_players = "&Players…", "对局者(&P)…";
    item_from_opening = "From an op&ening…", "选择开局(&E)…";
    item_open = "&Open…", "打开(&O)…";
    item_save = "&Save", "保存(&S)";
    item_save_as = "Sa&ve as…", "另存为(&V)…";
    item_history = "&History…", "历史(&H)…";
    item_ranking = "&Ranking…", "排名(&R)…";
    item_quit = "&Quit", "退出(&Q)";
    item_undo = "&Undo", "悔棋(&U)";
    item_redo = "&Redo", "撤销悔棋(&R)";
    item_hint = "&Hint", "提示(&H)";
    item_pause = "&Pause", "暂停(&P)";
    item_offer_a_draw = "Offer a &draw", "求和(&D)";
    item_resign = "Re&sign", "认输(&S)";
    item_edit_position = "&Edit position…", "摆棋(&E)…";
    item_sound = "&Sound", "声音(&S)";
    item_legal_moves = "&Legal moves", "可下的位置(&L)";
    item_values_of_moves = "&Values of moves", "着法的估值(&V)";
    item_move_numbers = "Move &numbers", "手数(&N)";
    item_animation = "&Animation", "动画(&A)";
    item_colours = "&Colours…", "颜色(&C)…";
    item_language = "Lan&guage (语言)…", "语言 Language(&G)…";
    item_rewrite_settings_file = "&Rewrite settings file", "重写设置文件(&R)";
    item_host = "&Host…", "创建对局(&H)…";
    item_join = "&Join…", "加入对局(&J)…";
    item_leave = "&Leave", "离开(&L)";
    item_review = "&Review and study", "复盘和研究(&R)";
    item_search_viewer = "&Search viewer", "搜索演示(&S)";
    item_flip_lesson = "&Flip lesson", "翻子演示(&F)";
    item_practice = "&Practice", "练习(&P)";
    item_rules = "&Rules", "规则(&R)";
    item_keys = "&Keys", "按键(&K)";
    item_strategy = "&Strategy", "策略(&S)";
    item_about = "&About", "关于(&A)";

    // The hint that the status line gives for each item, and why some are disabled.
    about_new_game = "Choose the game, the players and the time limit.", "选择棋种、对局者和时限。";
    about_play_again = "Start another game with the same players.", "由同样的对局者再下一局。";
    about_players = "Change who plays this game, or the computer's level.",
        "更换这一局的对局者，或调整电脑的难度。";
    about_from_opening = "Start a game from a named opening. It is not ranked.",
        "从有名称的开局开始下，不计入排名。";
    about_open = "Open a game from a file.", "从文件打开棋谱。";
    about_save = "Save the game with its notes, in its own file if it has one.",
        "保存这一局和它的注释；已有文件的，存回原文件。";
    about_save_as = "Save the game with its notes under another name, as SGF.",
        "把这一局和它的注释另存为 SGF。";
    about_history = "Find a game that you have played, and open it.", "查找并打开下过的对局。";
    about_ranking = "See each player's rating and results.", "查看每位棋手的等级分和战绩。";
    about_quit = "Leave the program. The game is kept for next time.",
        "退出程序。这一局会保留到下次。";
    about_undo = "Take back your last move.", "收回你的上一手。";
    about_redo = "Play the move that you took back.", "重下你收回的那一手。";
    about_hint = "Have the computer suggest a move.", "请电脑推荐一手。";
    about_pause = "Stop the game and hide the board, or go on.", "暂停对局并遮住棋盘，或者继续。";
    about_offer_a_draw = "Ask your opponent to end the game as a draw.", "向对方提议和棋。";
    about_resign = "Give up this game.", "放弃这一局。";
    about_edit_position = "Set up any position, and play from there.",
        "摆出任意局面，再从那里开始下。";
    about_sound = "Turn the sounds on or off.", "打开或关闭声音。";
    about_legal_moves = "Mark the squares where you can play in Othello.",
        "在黑白棋中标出可以落子的格子。";
    about_values_of_moves = "Show on the board how good each move is.",
        "在棋盘上显示每一手的好坏。";
    about_move_numbers = "Number the pieces in the order in which they were played.",
        "按落子的顺序给棋子标上手数。";
    about_animation = "Show the discs turning over.", "显示棋子翻转的过程。";
    about_colours = "Choose the colours of the board and the pieces.", "选择棋盘和棋子的颜色。";
    about_language = "Choose the language of the window.", "选择窗口的语言。";
    about_rewrite_settings_file = "Replace the damaged settings file with the present settings.",
        "用当前的设置覆盖已损坏的设置文件。";
    about_host = "Start a game that a player on another computer can join.",
        "创建一局，让另一台电脑上的棋手加入。";
    about_join = "Join a game that another player is hosting.", "加入另一位棋手创建的对局。";
    about_leave = "Leave the network game.", "离开网络对局。";
    about_review = "Go through this game, find the mistakes, and try other moves.",
        "回顾这一局，找出失误，试试别的下法。";
    about_search_viewer = "Watch the computer search for a move, step by step.",
        "一步一步地看电脑怎样搜索着法。";
    about_flip_lesson = "See how the program finds the discs that a move flips.",
        "看程序怎样找出一手棋要翻转的棋子。";
    about_practice = "Solve endgames, forced wins and your own turning points.",
        "练习残局、连续进攻取胜，以及你自己的转折点。";
    about_rules = "Read the rules of this game.", "阅读这种棋的规则。";
    about_keys = "See what each key does.", "查看每个按键的作用。";
    about_strategy = "Read how to play this game better.", "了解怎样把这种棋下得更好。";
    about_about = "See the version and the licence.", "查看版本和许可证。";
    flip_lesson_needs_othello = "The flip lesson is about Othello.", "翻子演示只适用于黑白棋。";
    settings_already_saved = "The settings are saved already.", "设置已经保存过了。";

    // The keys that have no name printed on them.
    left_arrow = "Left", "←";
    right_arrow = "Right", "→";
    space_bar = "Space", "空格";

    // What each key does, in the status line.
    key_help = "Help", "帮助";
    key_save = "Save", "保存";
    key_open = "Open", "打开";
    key_hint = "Hint", "提示";
    key_new = "New", "新局";
    key_undo = "Undo", "悔棋";
    key_pause = "Pause", "暂停";
    key_menu = "Menu", "菜单";
    key_quit = "Quit", "退出";
    key_stop_waiting = "Stop waiting", "不再等待";
    key_review = "Review", "复盘";
    key_rematch = "Rematch", "再来一局";
    key_ask_to_take_back = "Ask to take back", "请求悔棋";
    key_close = "Close", "关闭";
    program_name = "Turbo Othello", "Turbo Othello";
    key_change = "Change", "更改";
    key_black = "Black", "黑子";
    key_white = "White", "白子";
    key_remove = "Remove", "拿走";
    key_play = "Play", "下棋";
    key_cancel = "Cancel", "取消";
    key_next = "Next", "下一个";
    key_confirm = "Confirm", "确认";
    key_next_scan = "Next scan", "下一次扫描";
    key_back = "Back", "后退";
    key_all_eight = "All eight", "全部扫描";
    key_other_side = "Other side", "换一方";
    key_step = "Step", "单步";
    key_stop = "Stop", "停止";
    key_run = "Run ", "运行";
    key_cut_off = "Cut-off", "剪枝";
    key_algorithm = "Algorithm", "算法";
    key_depth = "Depth", "深度";
    key_my_game = "My game", "本局";
    key_example = "Example", "例题";
}
