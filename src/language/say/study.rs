//! The study screen.

catalogue! {
    // Its menus. The letter after `&` is the hot key, and no two in a menu may be the same.
    menu_study = "&Study", "研究(&S)";
    menu_analysis = "&Analysis", "分析(&A)";
    item_find_opening = "&Find an opening…", "查找开局(&F)…";
    item_play_on = "P&lay on from here", "从这里接着下(&L)";
    item_retry = "&Retry the last move", "重下上一手(&R)";
    item_rule = "R&ule…", "规则(&U)…";
    item_turn = "&Turn the board", "旋转棋盘(&T)";
    item_mirror = "&Mirror the board", "翻转棋盘(&M)";
    item_study_help = "&Help", "帮助(&H)";
    item_close_study = "&Back to the game", "回到对局(&B)";
    item_back = "&Back", "上一手(&B)";
    item_next = "&Next", "下一手(&N)";
    item_first = "&Start", "开头(&S)";
    item_last = "&End", "结尾(&E)";
    item_turning_point = "&Turning point", "转折点(&T)";
    item_try_move = "T&ry a move", "试下(&R)";
    item_next_variation = "Next &variation", "下一个变化(&V)";
    item_main_line = "Back to the &main line", "回到主线(&M)";
    item_keep_line = "&Keep this line", "保留此变化(&K)";
    item_promote = "&Promote to main line", "升为主线(&P)";
    item_delete_move = "&Delete from this move", "从这一手起删除(&D)";
    item_comment = "&Comment…", "注释(&C)…";
    item_undo_edit = "&Undo the last edit", "撤销修改(&U)";
    item_redo_edit = "Red&o the edit", "恢复修改(&O)";
    item_engine = "&Engine", "引擎(&E)";
    item_first_line = "Walk line &1", "变化一(&1)";
    item_second_line = "Walk line &2", "变化二(&2)";
    item_third_line = "Walk line &3", "变化三(&3)";
    item_annotate = "&Add the review as notes", "把复盘写入棋谱(&A)";
    item_explorer = "E&xplorer", "棋谱统计(&X)";
    item_games_through = "&Games from here…", "经过此处的对局(&G)…";
    about_find_opening = "Choose an opening by its name, and see what was played next.",
        "按名称选择开局，看看接下来大家怎么下。";
    about_play_on = "Play on from this position against the computer.", "从这个局面接着和电脑下。";
    about_retry = "Play the last move again, against the computer.", "和电脑重下上一手。";
    about_rule = "Study these moves under another rule.", "换一种规则来研究这些着法。";
    about_turn = "Turn the board on the screen by a quarter.", "把屏幕上的棋盘顺时针转 90 度。";
    about_mirror = "Let left and right change places on the screen.", "把屏幕上的棋盘左右翻转。";
    about_study_help = "Read what the marks on this screen mean.", "了解这个界面上各种标记的含义。";
    about_close_study = "Go back to the game. The study is kept.", "回到对局。研究的内容会保留。";
    about_back = "Go back one move.", "后退一手。";
    about_next = "Go forward one move.", "前进一手。";
    about_first = "Go to the position before the first move.", "跳到第一手之前的局面。";
    about_last = "Go to the end of this line.", "跳到此变化的结尾。";
    about_turning_point = "Go to the next big mistake of the game.", "跳到这一局的下一个重大失误。";
    about_try_move = "Choose a square with the arrows. A new move makes a variation.",
        "用方向键选择位置。新的着法会成为变化。";
    about_next_variation = "Show what else was tried instead of this move or a later one.",
        "显示这一手或后面某一手的其他下法。";
    about_main_line = "Go back to where this variation leaves the game.",
        "回到这个变化离开主线的地方。";
    about_keep_line = "Add the line that you are walking to the variations.",
        "把正在演示的变化加入棋谱。";
    about_promote = "Make this line the main line, and the old one a variation.",
        "把此变化作为主线，原来的主线成为变化。";
    about_delete_move = "Delete the last move, and all that follows it.",
        "删除上一手，以及它后面的全部着法。";
    about_comment = "Read or write the comment on this position.", "阅读或编写这个局面的注释。";
    about_undo_edit = "Take back the last change to the variations or comments.",
        "撤销上一次对变化或注释的修改。";
    about_redo_edit = "Make the change again that was taken back.", "恢复刚才撤销的修改。";
    about_engine = "Show or hide the values of the moves and the best lines.",
        "显示或隐藏着法的估值和最佳变化。";
    about_walk = "Step through one of the engine's lines on the board.",
        "在棋盘上逐手演示引擎给出的变化。";
    about_annotate = "Write the review into the game, as comments and variations.",
        "把复盘作为注释和变化写入棋谱。";
    about_explorer = "See what the games of your history played next.",
        "查看历史对局接下来是怎么下的。";
    about_games_through = "List the games of your history that reach this position.",
        "列出历史中经过这个局面的对局。";

    // What each key does, in the status line.
    key_next_move = "Next", "下一手";
    key_mistake = "Mistake", "转折点";
    key_try = "Try", "试下";
    key_explorer = "Explore", "统计";
    key_main_line = "Main line", "主线";
    key_comment = "Comment", "注释";
    key_games = "Games", "对局";
    key_opening = "Opening", "开局";
    key_moves = "Moves", "着法";
    key_put_cursor_away = "Put the cursor away", "收起光标";

    // Why a command does nothing now.
    no_move_yet = "There is no move on the board yet.", "棋盘上还没有着法。";
    no_turning_point = "The review has found no turning point.", "复盘没有发现转折点。";
    no_variation = "There is no variation from here on. Play another move to make one.",
        "从这里起没有变化。下一手别的棋就能建立变化。";
    is_main_line = "This is the main line.", "这就是主线。";
    line_is_kept = "The game has this line already.", "棋谱里已经有此变化了。";
    othello_has_one_rule = "Othello has only one rule.", "黑白棋只有一种规则。";
    rule_refuses(rule, fault) = "The main line is not legal under the {rule} rule: {fault}",
        "主线不符合{rule}规则：{fault}";
    no_such_line = "The engine shows no such line.", "引擎没有显示此变化。";
    no_edit_to_undo = "There is no edit to undo.", "没有可以撤销的修改。";
    no_edit_to_redo = "There is no edit to redo.", "没有可以恢复的修改。";
    review_not_done = "The review has not reached the last move yet.", "复盘还没有进行到最后一手。";

    title_study = "Study", "研究";
    title_comment = "Comment", "注释";
    title_move_of(number, total) = "Move {number} of {total}", "第 {number} 手，共 {total} 手";
    title_move_in_variation(number) = "Variation, move {number}", "变化，第 {number} 手";
    column_move = "Move", "着法";
    column_lead = "Lead", "形势";
    column_best = "Best", "最佳";
    column_loss = "Loss", "损失";
    column_games = "Games", "局数";
    column_draw = "Draw", "和棋";
    exact = "exact", "精确";
    proved = "proved", "已证明";
    rule_is(rule) = "Rule: {rule}", "规则：{rule}";
    rule_assumed(assumption) = "About the record: {assumption}.", "{assumption}。";
    rule_assumed_in_study(assumption) = "About the record: {assumption}. L changes the rule.",
        "{assumption}。按 L 可以更改规则。";
    depth(plies) = "depth {plies}", "深度 {plies}";
    players(black, white) = "{black} - {white}", "{black} 对 {white}";
    how_to_study = "F6 steps through this game, with the engine's opinion of each move.",
        "按 F6 可以逐手查看这一局，以及引擎对每一手的评价。";
    computer_has_joined = "The computer has taken a side. Game > Players changes who plays.",
        "电脑已执一方。可以在“游戏 > 对局者”中更改。";
    how_to_comment = "C writes a comment here.", "按 C 在这里写注释。";
    asking_history = "Looking through the history…", "正在查找历史…";
    no_game_goes_on =
        "No game of your history goes on from here. Game > History imports other people's games.",
        "历史中没有从这里接着下的对局。可以在“游戏 > 历史”中导入别人的棋谱。";
    rating_move(number, total) = "Rating move {number} of {total}...",
        "正在评估第 {number} 手，共 {total} 手…";
    turning_points(points) = "Turning points: {points}", "转折点：{points}";
    turning_points_and_losses(points, black, white) =
        "Turning points: {points}   Total loss: Black {black}, White {white}",
        "转折点：{points}  总损失：黑 {black}，白 {white}";
    study_start(side) =
        "{side} is to move. Play a move on the board, paste a game with Ctrl+V, or find an opening \
         with O.",
        "轮到{side}。可以在棋盘上试下，按 Ctrl+V 粘贴棋谱，或按 O 查找开局。";
    move_not_rated(side, mv) = "{side}'s {mv} is not rated yet.", "{side}的 {mv} 还没有评估。";
    move_in_variation(side, mv) =
        "{side}'s {mv} is in a variation. V shows the next one, U promotes this one, and Del \
         deletes it from this move.",
        "{side}的 {mv} 在变化中。按 V 看下一个变化，按 U 升为主线，按 Del 从这一手起删除。";
    move_is_walked(side, mv) =
        "{side}'s {mv} is in a line that you are only looking at. K keeps it as a variation.",
        "{side}的 {mv} 在只作演示的变化中。按 K 保留此变化。";
    review_added = "The review is now in the comments and variations. Ctrl+Z takes it out again.",
        "复盘结果已写入注释和变化。按 Ctrl+Z 可以撤销。";
    move_deleted = "The move and all that followed it are deleted. Ctrl+Z brings them back.",
        "这一手及其后的着法已删除。按 Ctrl+Z 可以恢复。";
    retrying(mover, number) = "You play {mover} from move {number}, against the computer.",
        "从第 {number} 手起，你作为{mover}和电脑对弈。";
    study_is_unsaved(name) = "Your last study has changes that are not saved: {name}",
        "上次的研究有尚未保存的修改：{name}";
    button_discard = "&Discard", "放弃(&D)";
    button_back_to_it = "&Back to it", "回去看看(&B)";
    study_help =
        "Your notes belong to the game, but no piece moves in it. Ctrl+Z undoes an edit.\n\n\
         On the board, a ring marks a better move than the last, and boxes the next moves. A \
         number on a free square is the lead that the move gives to its player. Red letters and \
         corners are the file's own labels and marks.\n\n\
         In the list, ?? marks a turning point, + a move with alternatives, and * a comment. \
         Variations are blue.\n\n\
         Below are the engine's best lines. Press 1, 2 or 3, or click a move, to walk one. The \
         graph shows who leads, in green where that is exact.\n\n\
         F10 shows all the commands, each with its key.",
        "注释属于这一局，但对局中的棋子不会移动。Ctrl+Z 撤销修改。\n\n\
         在棋盘上，圆圈标出比上一手更好的着法，方框标出后续的着法。空位上的数字表示下在那里的\
         一方能领先多少。红色的文字和小角是棋谱自带的标记。\n\n\
         在列表中，?? 表示转折点，+ 表示这一手另有变化，* 表示有注释。变化是蓝色的。\n\n\
         下方是引擎的最佳变化。按 1、2、3 或点击其中的一手即可演示。图表显示哪一方领先，绿色表\
         示结果是精确的。\n\n\
         按 F10 可以看到全部命令和它们的按键。";
}
