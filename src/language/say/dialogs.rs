//! The dialogs. The letter after `&` is a hot key, and no two in a dialog may be the same.

catalogue! {
    // Buttons, and the dialogs that only ask a question.
    nothing_to_list = "Nothing to list.", "没有可列出的内容。";
    button_ok = "&OK", "确定(&O)";
    button_cancel = "&Cancel", "取消(&C)";
    button_yes = "&Yes", "是(&Y)";
    button_no = "&No", "否(&N)";
    title_resign = "Resign", "认输";
    title_new_game = "New game", "新对局";
    title_settings = "Settings", "设置";
    title_warning = "Warning", "警告";
    work_failed = "The work stopped before it was finished. Please try again.",
        "操作没有完成就停止了，请再试一次。";
    confirm_resign(side) = "Give up the game for {side}?", "{side}要认输吗？";
    confirm_restart = "Start another game? This one goes into the history, unfinished.",
        "要开新局吗？这一局将作为未完的对局存入历史。";
    confirm_rewrite_settings = "Replace the settings file with the present settings?",
        "要用当前的设置覆盖设置文件吗？";
    settings_saved = "The settings are saved.", "设置已保存。";

    // Colours.
    field_board = "&Board", "棋盘(&B)";
    field_pieces = "&Pieces", "棋子(&P)";
    title_colours = "Colours", "颜色";
    colour_felt_and_wood = "Felt and wood", "绿绒和木纹";
    colour_turbo_c_blue = "Turbo C blue", "Turbo C 蓝";
    colour_tournament_green = "Tournament green", "比赛绿";
    colour_black = "Black", "黑色";
    colour_cyan = "Cyan", "青色";
    colour_wood = "Wood", "木纹";
    colour_grey = "Grey", "灰色";
    colour_black_and_white = "Black and white", "黑和白";
    colour_grey_and_white = "Grey and white", "灰和白";
    colour_red_and_white = "Red and white", "红和白";
    colour_blue_and_yellow = "Blue and yellow", "蓝和黄";

    // Openings.
    title_openings = "Openings", "开局";
    opening_search_hint = "a part of a name, or the first moves", "名称的一部分，或开头几手";
    column_opening = "Opening", "开局";
    column_opening_moves = "Moves", "着法";
    opening_turn(side) = "{side} is to move.", "轮到{side}。";
    opening_other_names(names) = "Also called: {names}", "又名：{names}";
    openings_need_a_centre = "The named openings need a board of odd size, which has a centre.",
        "有名称的开局需要天元，所以棋盘必须是奇数路。";

    // The language.
    title_language = "Language", "语言";
    own_language = "English", "简体中文";
    choice_system_language = "The system's", "跟随系统";

    // Files.
    button_save = "&Save", "保存(&S)";
    title_replace = "Replace", "覆盖";
    field_name = "&Name", "名称(&N)";
    confirm_replace(file) = "There is a file {file} already. Replace it?",
        "文件 {file} 已存在。要覆盖它吗？";
    button_all_files = "&All files", "所有文件(&A)";
    button_records = "&Records only", "只看棋谱(&R)";
    encoding_was_guessed(encoding) =
        "The file's encoding was guessed to be {encoding}. If names look wrong, save the file as \
         UTF-8 in a text editor.",
        "文件的编码被推测为 {encoding}。如果名字显示不对，请用文本编辑器把文件另存为 UTF-8。";
    hint_file_name = "type one, or pick it below", "输入名称，或在下面选择";
    cannot_list(folder, error) = "Cannot list {folder}: {error}.", "无法列出 {folder}：{error}。";
    games_in_file_heading = "   No. Black            White            Won by  Event           Year",
        "  序号 黑方             白方             胜方    赛事            年份";
    title_games_in_file(file, found, all) = "{file}: {found} of {all} games",
        "{file}：{found} 局，共 {all} 局";
    field_search = "&Search", "搜索(&S)";
    search_hint = "parts of names, of an event or of a date", "名字、赛事或日期的一部分";
    score_draw = "Draw", "和棋";
    score_black(discs) = "B {discs}", "黑 {discs}";
    score_white(discs) = "W {discs}", "白 {discs}";
    unreadable_game(cause) = "Unreadable: {cause}", "无法读取：{cause}";
    title_save_game = "Save game", "保存棋谱";
    title_open_game = "Open game", "打开棋谱";
    title_cannot_read_the_file = "Cannot read the file", "无法读取文件";
    title_cannot_read_the_game = "Cannot read the game", "无法读取棋谱";
    title_who_moved_first = "Who moved first?", "哪一方先手？";
    title_which_game = "Which game?", "哪种棋？";
    button_open = "&Open", "打开(&O)";
    button_white = "&White", "白方(&W)";
    button_black = "&Black", "黑方(&B)";
    button_gomoku = "&Gomoku", "五子棋(&G)";
    button_othello = "&Othello", "黑白棋(&O)";
    file_saved(file) = "Saved as {file}.", "已保存为 {file}。";
    untitled = "Untitled", "未命名";
    cannot_save(file, error) = "Cannot save {file}: {error}.", "无法保存 {file}：{error}。";
    no_such_file(file) = "There is no file {file}.", "没有 {file} 这个文件。";
    reading_file = "Reading…", "正在读取…";
    error_in_file(file, error) = "File {file}: {error}.", "文件 {file}：{error}。";
    error_sentence(error) = "{error}.", "{error}。";
    ask_who_moved_first =
        "The first move fits two starts: White first on the usual board, as in the Turbo C \
         program, or Black first with Black on d4 and e5. Who moved first?",
        "第一手符合两种开局：一是像 Turbo C 程序那样，在通常的棋盘上白方先手；二是黑子在 d4 和 \
         e5，黑方先手。是哪一方先手？";
    ask_which_game = "The file does not say which game these moves belong to.",
        "文件没有说明这些着法属于哪种棋。";

    // A new game.
    level_beginner = "beginner", "入门";
    level_easy = "easy", "简单";
    level_casual = "casual", "休闲";
    level_keen = "keen", "爱好者";
    level_club = "club", "俱乐部";
    level_strong = "strong", "高手";
    level_expert = "expert", "专家";
    level_full_strength = "full strength", "全力";
    level_with_name(level, name) = "{level}: {name}", "{level}：{name}";
    field_game = "&Game", "棋种(&G)";
    hint_name = "Paste 中文: Ctrl+V", "中文请用Ctrl+V粘贴";
    field_rule = "&Rule", "规则(&R)";
    field_first_move = "&First move", "先手(&F)";
    field_time = "&Time", "时限(&T)";
    field_level = "&Level", "难度(&L)";
    choice_no_limit = "No limit", "不限时";
    choice_human = "Human", "玩家";
    choice_computer = "Computer", "电脑";
    title_players = "Players", "对局者";
    button_start = "&Start", "开始(&S)";
    field_black = "Blac&k", "黑方(&K)";
    field_white = "&White", "白方(&W)";
    field_blacks_name = "  &Name", "  名字(&N)";
    field_whites_name = "  Na&me", "  名字(&M)";
    board_size(size) = "{size} x {size}", "{size} x {size}";
    minutes_each(count) = "{count} min each", "每方 {count} 分钟";

    // Network games.
    ask_for_draw(side, name) = "{side} ({name}) asks for a draw. Do you agree?",
        "{side}（{name}）求和。你同意吗？";
    ask_for_take_back(side, name) = "{side} ({name}) asks for a take-back. Do you agree?",
        "{side}（{name}）请求悔棋。你同意吗？";
    ask_for_rematch(side, name) = "{side} ({name}) asks for a rematch. Do you agree?",
        "{side}（{name}）请求再来一局。你同意吗？";
    field_you_play = "&You play", "你执(&Y)";
    field_port = "&Port", "端口(&P)";
    field_code = "Co&de", "口令(&D)";
    field_host = "&Host", "主机(&H)";
    field_your_name = "Your &name", "你的名字(&N)";
    title_host_a_game = "Host a game", "创建对局";
    title_cannot_host = "Cannot host", "无法创建";
    title_join_a_game = "Join a game", "加入对局";
    title_cannot_join = "Cannot join", "无法加入";
    title_network = "Network", "网络";
    title_request = "A request", "请求";
    button_host = "&Host", "创建(&H)";
    button_join = "&Join", "加入(&J)";
    hint_six_digits = "six digits", "六位数字";
    hint_port = "PORT, or ADDRESS:PORT", "端口，或 地址:端口";
    hint_host = "ADDRESS:PORT", "地址:端口";
    confirm_adjourned_game = "Go on with the network game that is on the board?",
        "要继续棋盘上的这盘网络对局吗？";
    join_help = "The host's screen shows both the address and the code.",
        "地址和口令都显示在主机的屏幕上。";
    left_network = "You are off the network. The game on the board is played here now.",
        "你已断开网络。棋盘上的对局改在本机进行。";
    waiting_for_guest(address, code) =
        "Waiting for the other player to join with\n\
         \n    Host   {address}\
         \n    Code   {code}\n\
         \nThe traffic is not encrypted.",
        "正在等待对方加入：\n\
         \n    主机   {address}\
         \n    口令   {code}\n\n\
         通信没有加密。";
    confirm_quit_network_game =
        "Quit in the middle of the network game? It can go on later, with the same code.",
        "要在网络对局中途退出吗？以后可以用同一个口令继续。";
    confirm_leave = "Leave the network game?", "要离开网络对局吗？";

    // The history and the ranking. A heading lines up with the columns of its table.
    button_filter = "&Filter", "筛选(&F)";
    button_all_games = "&All games", "全部对局(&A)";
    button_my_games = "&My games", "我的对局(&M)";
    title_played_here(title) = "{title} (played here)", "{title}（我的对局）";
    where_imports_are = "The button 'All games' lists imported games too.",
        "按“全部对局”可以列出导入的对局。";
    button_import = "&Import", "导入(&I)";
    button_export = "&Export", "导出(&E)";
    button_close = "&Close", "关闭(&C)";
    history_heading = "Date       Game    Black            White            Result",
        "日期       棋种    黑方             白方             结果";
    title_history_of(count) = "Games in the history: {count}", "历史对局：{count}";
    title_filtered_history(count) = "Games in the history, filtered: {count}",
        "历史对局（已筛选）：{count}";
    ranking_heading = " Rank Player                          Elo    Won  Drawn   Lost  Score",
        " 名次 棋手                         等级分     胜     和     负   得分";
    title_games_through(count) = "Games through this position: {count}",
        "经过此局面的对局：{count}";
    title_filtered_games_through(count) = "Games through this position, filtered: {count}",
        "经过此局面的对局（已筛选）：{count}";
    waiting_for_history = "Waiting for the history…", "正在等待历史记录…";
    importing(number, total) = "Importing game {number} of {total}…",
        "正在导入第 {number} 局，共 {total} 局…";
    import_report(added, duplicates, unreadable) =
        "Added: {added}\n\
         Already there: {duplicates}\n\
         Unreadable: {unreadable}",
        "新增：{added}\n已有：{duplicates}\n无法读取：{unreadable}";
    games_gained_notes(count) = "{count} game gained notes" | "{count} games gained notes",
        "{count} 局增加了注释或变化";
    import_cancelled = "The import was stopped. Unless it had just ended, it has added no games.",
        "导入已停止。除非它恰好已经完成，否则没有加入任何对局。";
    button_take_back = "&Take back", "撤销(&T)";
    button_delete = "&Delete", "删除(&D)";
    button_selected_game = "&Selected game", "选中的对局(&S)";
    button_all_listed = "&All listed", "列出的全部(&A)";
    button_last_import = "&Last import", "上次导入的(&L)";
    title_delete = "Delete", "删除";
    ask_what_to_delete = "Which games do you want to delete from the history?",
        "要从历史中删除哪些对局？";
    confirm_delete_game(black, white, result) =
        "Delete this one game? That cannot be undone.\n\
         \n    Black   {black}\
         \n    White   {white}\
         \n    Result  {result}",
        "要删除这一局吗？删除后无法恢复。\n\
         \n    黑方    {black}\
         \n    白方    {white}\
         \n    结果    {result}";
    confirm_delete_listed(count) = "Delete all {count} games in the list? That cannot be undone.",
        "要删除列表中的全部 {count} 局吗？删除后无法恢复。";
    confirm_take_back(count, file) =
        "Delete the {count} game that came from {file}? \
         Games that were here before, or have gained moves or notes since, stay."
        | "Delete the {count} games that came from {file}? \
         Games that were here before, or have gained moves or notes since, stay.",
        "要删除来自 {file} 的 {count} 局吗？原有的对局，以及此后接着下过或加过注释的对局，都会保留。";
    nothing_left_of_import(file) =
        "The games from {file} have all been deleted, or have gained moves or notes.",
        "来自 {file} 的对局都已删除，或者已经接着下过、加过注释。";
    delete_needs_filter = "say which games to delete, with a filter such as --id or --player",
        "请用 --id 或 --player 等筛选条件说明要删除哪些对局";
    delete_needs_yes(count) =
        "this would delete {count} game; add --yes to do so"
        | "this would delete {count} games; add --yes to do so",
        "这会删除 {count} 局；如果确定，请加上 --yes";
    games_deleted(count) = "{count} game deleted" | "{count} games deleted", "已删除 {count} 局";
    exported(file) = "The games are in {file}.", "对局已写入 {file}。";
    cannot_export(file, error) = "Cannot write {file}: {error}.", "无法写入 {file}：{error}。";
    statistics(rating, unfinished, black, white, total) =
        "Elo rating {rating}; unfinished games: {unfinished}\n\
         \n              Won  Drawn   Lost  Score\n\
         With Black {black}\n\
         With White {white}\n\
         In all     {total}",
        "Elo 等级分 {rating}；未下完的对局：{unfinished}\n\
         \n               胜     和     负   得分\n\
         执黑       {black}\n\
         执白       {white}\n\
         合计       {total}";
    button_statistics = "&Statistics", "统计(&S)";
    button_sgf = "&SGF", "&SGF";
    button_csv = "&CSV", "&CSV";
    button_cancel_export = "C&ancel", "取消(&A)";
    title_ranking(game) = "{game} ranking", "{game}排名";
    title_ranking_filtered(game) = "{game} ranking, filtered", "{game}排名（已筛选）";
    title_filter = "Filter", "筛选";
    title_import_games = "Import games", "导入对局";
    title_import = "Import", "导入";
    title_export = "Export", "导出";
    title_history = "History", "历史";
    choice_both = "Both", "全部";
    choice_any = "Any", "不限";
    choice_black_won = "Black won", "黑胜";
    choice_white_won = "White won", "白胜";
    choice_drawn = "Drawn", "和棋";
    choice_unfinished = "Unfinished", "未下完";
    field_player = "&Player", "棋手(&P)";
    field_from = "&From", "从(&F)";
    field_until = "&Until", "到(&U)";
    field_result = "&Result", "结果(&R)";
    hint_part_of_name = "a name, or part of one", "名字，或名字的一部分";
    hint_date = "YYYY-MM-DD, or YYYY", "YYYY-MM-DD 或 YYYY";
    not_a_date(bad) = "\"{bad}\" is not a date such as 2024-05-31.",
        "“{bad}”不是 2024-05-31 这样的日期。";
    no_games_listed = "There are no games in the list.", "列表中没有对局。";
    ask_export_format =
        "Write the listed games as records (SGF), or as a table for a spreadsheet (CSV)?",
        "要把列出的对局写成棋谱（SGF），还是电子表格（CSV）？";
}
