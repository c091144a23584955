//! Simplified Chinese. A language model made the translation, with the terms of the course reports.
//!
//! The entries are those of `english/`, which says what each is for. A hot key stays the same
//! letter, and follows its label in brackets.

use super::phrases::Pairs;

translation! {
    // english/clipboard.rs
    item_copy_moves = "复制着法(&C)";
    item_copy_position = "复制局面(&Y)";
    item_paste = "粘贴(&A)";
    item_save_picture = "保存图片(&I)…";
    about_copy_moves = "复制这一局的着法，以便粘贴到别处。";
    about_copy_position = "复制这个局面，以便粘贴到别处。";
    about_paste = "打开你复制的棋谱或局面。";
    about_save_picture = "把棋盘保存为 PNG 图片。";
    title_clipboard = "剪贴板";
    clipboard_has_no_text = "剪贴板里没有文字。";
    clipboard_unavailable = "无法使用剪贴板：{cause}";
    error_in_clipboard = "无法读取剪贴板里的文字：{error}。";
    no_game_in_clipboard = "剪贴板里的文字不是棋谱。可以粘贴 f5d6c3 这样的着法、局面、SGF 或 PGN。";
    too_long_to_paste = "剪贴板里的文字太长，这一栏放不下。";
    moves_copied = "着法已复制。";
    moves_copied_as_sgf = "只有着法不足以说明这一局，所以已复制为 SGF。";
    position_copied = "局面已复制。";
    game_pasted = "已打开粘贴的棋谱：{variant}。";
    key_new_line = "换行";
    title_save_picture = "保存图片";

    // english/commands.rs
    standard_input = "标准输入";
    cannot_read = "无法读取 {file}";
    cannot_write = "无法写入 {file}";
    copy_is_kept = "{file} 原来的内容保存在 {copy}";
    no_window_advice =
        "{error} 如果没有图形界面，可以试试 `turbo-othello console` 或 --screenshot FILE.png";
    read_as_othello = "{file}：已按黑白棋读取，黑白棋不用 --size 和 --rule";
    choose_one_game = "{file}：其中有 {count} 局；请用 --number 选择一局";
    number_past_last_game = "--number 超出了范围，最后一局是第 {count} 局";
    games_left_out = "{file}：{error}（共略去 {count} 局）";
    source_encoding_guessed = "{file}：它的编码被推测为 {encoding}；用 UTF-8 就不必推测";
    is_other_game = "{file}：这是一局{game}";
    show_heading = "第 {number} 局：{game}";
    show_forbidden = "黑方的禁手点：{points}";
    show_recorded_result = "{state}棋谱记载：{result}";
    show_resigned = "{loser}认输，{winner}获胜。";
    show_out_of_time = "{winner}因对手超时而获胜。";
    show_foul = "黑方在 {point} 下出禁手，白方获胜。";
    show_forfeit = "{winner}因对手判负而获胜。";
    show_win = "{winner}获胜。";
    show_draw_agreed = "双方同意和棋。";
    show_draw = "和棋。";
    show_unfinished = "未下完：轮到{turn}。";
    history_has_no_games = "历史中没有这样的对局";
    history_has_no_continuation = "历史中没有从这个局面接着下、并且已经下完的对局";
    history_has_no_ranked_games = "历史中没有双方都有名字、并且已经下完的对局";
    list_heading = "   编号  日期        棋种        胜方           比分   手数  黑方 - 白方";
    winner_black = "黑方";
    winner_white = "白方";
    winner_nobody = "和棋";
    winner_not_yet = "未完";
    explore_heading = "着法    局数   比例       黑胜       白胜    和棋";
    statistics_heading =
        " 局数        胜-和-负            执黑            执白   得分      未下完  棋手";
    ranking_table_heading = " 名次  等级分     胜     和     负  棋手";
    imported = "{file}：新增 {added} 局，历史中已有 {duplicates} 局";

    // english/compile.rs
    source_unusable = "{file}：{cause}";
    source_not_found = "没有这个文件";
    source_not_a_file = "这不是文件；请给出程序的 .c 或 .cpp 文件";
    source_binary = "这不是文本文件；请给出程序的 .c 或 .cpp 文件";
    source_only_headers = "只给了头文件。请给出程序的 .c 或 .cpp 文件。";
    no_c_compiler =
        "没有找到 C 编译器。请安装一个，或用环境变量 CC 指定。\
         \n  Debian、Ubuntu：sudo apt install gcc\
         \n  Fedora：        sudo dnf install gcc\
         \n  macOS：         xcode-select --install\
         \n  Windows：       安装 MinGW-w64，并把它的 bin 文件夹加入 PATH";
    no_cpp_compiler =
        "没有找到 C++ 编译器。请安装一个，或用环境变量 CXX 指定。\
         \n  Debian、Ubuntu：sudo apt install g++\
         \n  Fedora：        sudo dnf install gcc-c++\
         \n  macOS：         xcode-select --install\
         \n  Windows：       安装 MinGW-w64，并把它的 bin 文件夹加入 PATH";
    compiler_unusable =
        "环境变量 {variable} 指定的编译器是“{command}”，但它不能当作 GCC 或 Clang 运行。请改正 \
         {variable}，或安装 GCC 或 Clang（Windows 上用 MinGW-w64）。";
    compiler_cannot_work = "无法在临时文件夹中编译：{cause}";
    compiler_failed = "编译失败，编译器的输出是：\n{messages}";
    mistake_at = "{file}:{line}: {cause}\n    {text}";
    mistake_assembler = "错误：程序不是在 DOS 上运行，所以不能使用内嵌汇编（asm）";
    mistake_video_memory = "警告：这是显存地址，在这里不起作用；请改用 graphics.h 或 conio.h 的函数";
    mistake_fixed_address = "警告：程序不是在 DOS 上运行，所以 DOS 内存的固定地址不起作用";
    mistake_foreign_character =
        "错误：字符串和注释之外有非 ASCII 字符；请检查有没有全角符号或中文引号";
    mistake_missing_header =
        "错误：Turbo C 的头文件中没有 {name}；如果它是程序自己的文件，请把它放在同一个文件夹里";
    mistake_include_cycle = "错误：这些文件无限地互相包含";
    mistake_no_main = "错误：程序没有 main 函数；如果它在另一个文件里，请把那个文件也写上";
    mistake_undefined = "错误：用到了 '{name}'，但它没有定义；请检查拼写，或把定义它的文件也写上";
    mistake_needs_dos = "错误：'{name}' 需要 DOS 或 PC 的硬件，在这里不能使用";
    mistake_defined_twice = "错误：'{name}' 在多个文件中重复定义";

    // english/console.rs
    prompt_draw = "{name}求和。同意吗？（是/否）";
    prompt_take_back = "{name}请求悔棋。同意吗？（是/否）";
    prompt_rematch = "{name}请求再来一局。同意吗？（是/否）";
    prompt_move = "轮到{turn}（{piece}）：";
    prompt_play_again = "再来一局吗？（是/否）";
    prompt_first_or_second = "先手请输入 1，后手请输入 2：";
    no_question = "现在没有要回答的问题。";
    answer_yes_or_no = "请回答“是”或“否”（y 或 n）。";
    answer_one_or_two = "请输入 1 或 2。";
    console_hint = "提示：{name}（{value}）";
    file_exists = "{name} 已存在。再输入一次同样的命令即可覆盖它。";
    saved_in = "已保存到 {name}。";
    saved_with_backup = "已保存到 {name}。它原来的内容保存在 {copy}。";
    cannot_save_in = "无法保存到 {name}：{error}";
    name_a_file = "请给出文件名，例如：保存 game.sgf";
    passing_is_automatic = "无子可下的一方会自动停一手。";
    not_a_move = "这不是棋盘上的位置。{how_to_move}也可以输入“帮助”。";
    how_to_move_small = "先输入行，再输入列，都是 1-{last}，例如 {example}。";
    how_to_move_large = "先输入行，再输入列，都是 1-9 和 A-{last}，例如 {example}。";
    how_to_move_othello = "先输入列 a-h，再输入行 1-8，例如 d3。";
    console_help =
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
    count_and_time = "{side}（{piece}）{count}，剩余 {time}";
    legal_moves = "可下的位置：{squares}";
    winning_line = "五连：{squares}";
    game_heading = "{game}：{black} 对 {white}";
    type_help = "{how_to_move}输入“帮助”可以看到其他命令。";
    wins_so_far = "目前的胜局：{black}，{white}；和棋：{draws}。";
    other_player_has_left = "对方已经离开。";
    waiting_for_move = "等待{name}落子。";
    side_plays = "{side}下在 {name}。";
    side_must_pass = "{side}无子可下，只能停一手。";
    moves_played = "已下 {count} 手。";
    console_game_resumed = "继续未下完的对局。要开新局，请加上 --new。";

    // english/dialogs.rs
    nothing_to_list = "没有可列出的内容。";
    button_ok = "确定(&O)";
    button_cancel = "取消(&C)";
    button_yes = "是(&Y)";
    button_no = "否(&N)";
    title_resign = "认输";
    title_new_game = "新对局";
    title_settings = "设置";
    title_warning = "警告";
    work_failed = "操作没有完成就停止了，请再试一次。";
    confirm_resign = "{side}要认输吗？";
    confirm_restart = "要开新局吗？这一局将作为未完的对局存入历史。";
    confirm_rewrite_settings = "要用当前的设置覆盖设置文件吗？";
    settings_saved = "设置已保存。";
    field_board = "棋盘(&B)";
    field_pieces = "棋子(&P)";
    title_colours = "颜色";
    colour_felt_and_wood = "绿绒和木纹";
    colour_turbo_c_blue = "Turbo C 蓝";
    colour_tournament_green = "比赛绿";
    colour_black = "黑色";
    colour_cyan = "青色";
    colour_wood = "木纹";
    colour_grey = "灰色";
    colour_black_and_white = "黑和白";
    colour_grey_and_white = "灰和白";
    colour_red_and_white = "红和白";
    colour_blue_and_yellow = "蓝和黄";
    title_openings = "开局";
    opening_search_hint = "名称的一部分，或开头几手";
    column_opening = "开局";
    column_opening_moves = "着法";
    opening_turn = "轮到{side}。";
    opening_other_names = "又名：{names}";
    openings_need_a_centre = "有名称的开局需要天元，所以棋盘必须是奇数路。";
    title_language = "语言";
    own_language = "简体中文";
    choice_system_language = "跟随系统";
    button_save = "保存(&S)";
    title_replace = "覆盖";
    field_name = "名称(&N)";
    confirm_replace = "文件 {file} 已存在。要覆盖它吗？";
    button_all_files = "所有文件(&A)";
    button_records = "只看棋谱(&R)";
    encoding_was_guessed =
        "文件的编码被推测为 {encoding}。如果名字显示不对，请用文本编辑器把文件另存为 UTF-8。";
    hint_file_name = "输入名称，或在下面选择";
    cannot_list = "无法列出 {folder}：{error}。";
    games_in_file_heading = "  序号 黑方             白方             胜方    赛事            年份";
    title_games_in_file = "{file}：{found} 局，共 {all} 局";
    field_search = "搜索(&S)";
    search_hint = "名字、赛事或日期的一部分";
    score_draw = "和棋";
    score_black = "黑 {discs}";
    score_white = "白 {discs}";
    unreadable_game = "无法读取：{cause}";
    title_save_game = "保存棋谱";
    title_open_game = "打开棋谱";
    title_cannot_read_the_file = "无法读取文件";
    title_cannot_read_the_game = "无法读取棋谱";
    title_who_moved_first = "哪一方先手？";
    title_which_game = "哪种棋？";
    button_open = "打开(&O)";
    button_white = "白方(&W)";
    button_black = "黑方(&B)";
    button_gomoku = "五子棋(&G)";
    button_othello = "黑白棋(&O)";
    file_saved = "已保存为 {file}。";
    untitled = "未命名";
    cannot_save = "无法保存 {file}：{error}。";
    no_such_file = "没有 {file} 这个文件。";
    reading_file = "正在读取…";
    error_in_file = "文件 {file}：{error}。";
    error_sentence = "{error}。";
    ask_who_moved_first =
        "第一手符合两种开局：一是像 Turbo C 程序那样，在通常的棋盘上白方先手；二是黑子在 d4 和 \
         e5，黑方先手。是哪一方先手？";
    ask_which_game = "文件没有说明这些着法属于哪种棋。";
    level_beginner = "入门";
    level_easy = "简单";
    level_casual = "休闲";
    level_keen = "爱好者";
    level_club = "俱乐部";
    level_strong = "高手";
    level_expert = "专家";
    level_full_strength = "全力";
    level_with_name = "{level}：{name}";
    field_game = "棋种(&G)";
    field_rule = "规则(&R)";
    field_first_move = "先手(&F)";
    field_time = "时限(&T)";
    field_level = "难度(&L)";
    choice_no_limit = "不限时";
    choice_human = "人";
    choice_computer = "电脑";
    title_players = "对局者";
    button_start = "开始(&S)";
    field_black = "黑方(&K)";
    field_white = "白方(&W)";
    field_blacks_name = "  名字(&N)";
    field_whites_name = "  名字(&M)";
    board_size = "{size} x {size}";
    minutes_each = "每方 {count} 分钟";
    hint_optional = "可以不填";
    ask_for_draw = "{side}（{name}）求和。你同意吗？";
    ask_for_take_back = "{side}（{name}）请求悔棋。你同意吗？";
    ask_for_rematch = "{side}（{name}）请求再来一局。你同意吗？";
    field_you_play = "你执(&Y)";
    field_port = "端口(&P)";
    field_code = "口令(&D)";
    field_host = "主机(&H)";
    field_your_name = "你的名字(&N)";
    title_host_a_game = "创建对局";
    title_cannot_host = "无法创建";
    title_join_a_game = "加入对局";
    title_cannot_join = "无法加入";
    title_network = "网络";
    title_request = "请求";
    button_host = "创建(&H)";
    button_join = "加入(&J)";
    hint_six_digits = "六位数字";
    hint_port = "端口，或 地址:端口";
    hint_host = "地址:端口";
    confirm_adjourned_game = "要继续棋盘上的这盘网络对局吗？";
    join_help = "地址和口令都显示在主机的屏幕上。";
    left_network = "你已断开网络。棋盘上的对局改在本机进行。";
    waiting_for_guest =
        "正在等待对方加入：\n\
         \n    主机   {address}\
         \n    口令   {code}\n\n\
         通信没有加密。";
    confirm_quit_network_game = "要在网络对局中途退出吗？以后可以用同一个口令继续。";
    confirm_leave = "要离开网络对局吗？";
    button_filter = "筛选(&F)";
    button_ranking = "排名(&R)";
    button_import = "导入(&I)";
    button_export = "导出(&E)";
    button_close = "关闭(&C)";
    history_heading = "日期       棋种    黑方             白方             结果";
    title_history_of = "历史中的对局：{count}";
    title_filtered_history = "历史中的对局（已筛选）：{count}";
    ranking_heading = " 名次 棋手                         等级分     胜     和     负   得分";
    title_games_through = "经过此局面的对局：{count}";
    title_filtered_games_through = "经过此局面的对局（已筛选）：{count}";
    waiting_for_history = "正在等待历史记录…";
    importing = "正在导入第 {number} 局，共 {total} 局…";
    import_report = "新增：{added}\n已有：{duplicates}\n无法读取：{unreadable}";
    games_gained_notes = "{count} 局增加了注释或变化";
    import_cancelled = "导入已停止。除非它恰好已经完成，否则没有加入任何对局。";
    button_take_back = "撤销(&T)";
    button_delete = "删除(&D)";
    button_selected_game = "选中的对局(&S)";
    button_all_listed = "列出的全部(&A)";
    button_last_import = "上次导入的(&L)";
    title_delete = "删除";
    ask_what_to_delete = "要从历史中删除哪些对局？";
    confirm_delete_game =
        "要删除这一局吗？删除后无法恢复。\n\
         \n    黑方    {black}\
         \n    白方    {white}\
         \n    结果    {result}";
    confirm_delete_listed = "要删除列表中的全部 {count} 局吗？删除后无法恢复。";
    confirm_take_back = "要删除来自 {file} 的 {count} 局吗？原有的对局，以及此后接着下过或加过注释的对局，都会保留。";
    nothing_left_of_import = "来自 {file} 的对局都已删除，或者已经接着下过、加过注释。";
    delete_needs_filter = "请用 --id 或 --player 等筛选条件说明要删除哪些对局";
    delete_needs_yes = "这会删除 {count} 局；如果确定，请加上 --yes";
    games_deleted = "已删除 {count} 局";
    exported = "对局已写入 {file}。";
    cannot_export = "无法写入 {file}：{error}。";
    statistics =
        "Elo 等级分 {rating}；未下完的对局：{unfinished}\n\
         \n               胜     和     负   得分\n\
         执黑       {black}\n\
         执白       {white}\n\
         合计       {total}";
    button_statistics = "统计(&S)";
    button_sgf = "&SGF";
    button_csv = "&CSV";
    button_cancel_export = "取消(&A)";
    title_ranking = "{game}排名";
    title_ranking_filtered = "{game}排名（已筛选）";
    title_filter = "筛选";
    title_import_games = "导入对局";
    title_import = "导入";
    title_export = "导出";
    title_history = "历史";
    choice_both = "两种都要";
    choice_any = "不限";
    choice_black_won = "黑胜";
    choice_white_won = "白胜";
    choice_drawn = "和棋";
    choice_unfinished = "未下完";
    field_player = "棋手(&P)";
    field_from = "从(&F)";
    field_until = "到(&U)";
    field_result = "结果(&R)";
    hint_part_of_name = "名字，或名字的一部分";
    hint_date = "YYYY-MM-DD 或 YYYY";
    not_a_date = "“{bad}”不是 2024-05-31 这样的日期。";
    no_games_listed = "列表中没有对局。";
    ask_export_format = "要把列出的对局写成棋谱（SGF），还是电子表格（CSV）？";
    result_win = "{side}胜";
    result_win_by_score = "{side}胜 {own}-{other}";
    result_draw_by_score = "和棋 {black}-{white}";

    // english/files.rs
    file_too_large = "文件超过了 {mebibytes} MiB 的上限";
    file_too_many_games = "文件中的对局超过 {limit} 局，无法一次读入";
    file_wrong_encoding = "文件不是有效的 {encoding}；请用 --encoding 指定编码";
    file_empty = "文件是空的";
    file_of_other_kind = "它是另一种文件，所以保持原样；请换一个名称";
    no_picture_name = "图片的名称必须以 .png 结尾，整个屏幕也可以用 .bmp";
    file_unrecognised =
        "没有找到棋谱：文件不是 SGF、GGF、PGN、WTHOR、psq、RenLib 棋库、局面或着法列表；如果它\
         用了少见的编码，请用 --encoding 指定";
    file_other_format = "文件似乎是 {format}，但这一种无法读取；请把它另存为 SGF";
    file_too_many_nodes = "棋库超过了 {limit} 个结点的上限";
    go_read_as_gomoku = "文件写着 GM[1] 而没有棋盘大小，这表示 19 路围棋，但已按五子棋读取";
    pgn_notes_dropped = "PGN 的注释和变化已被略去";
    text_skipped = "有些文字不属于着法，已被跳过，第一处在第 {line} 行";
    transcript_leaves_out_notes = "着法列表不包含变化、注释和标记";
    transcript_leaves_out_details = "着法列表不包含名字、日期和记录的结果";
    file_history_csv = "这张表格不含完整的棋谱；要再次读入，请把历史导出为 SGF";
    wthor_without_games = "这个 WTHOR 文件不含对局；对局在 .wtb 文件里";
    wthor_puzzles = "这个 WTHOR 文件里是残局题，不是对局";
    wthor_no_names = "文件旁边没有 WTHOR.JOU，所以棋手没有名字";
    file_guessed_encoding = "它的编码被推测为 {encoding}；如果名字显示不对，请用 --encoding 指定";
    settings_not_read = "正在使用默认设置。{path}：{cause}";
    settings_not_saved = "无法保存设置。{path}：{cause}";
    stored_unusable = "{path}：{cause}";
    stored_not_utf8 = "它不是 UTF-8 文本；请另存为 UTF-8";
    stored_newer_release = "它来自更新版本的 Turbo Othello";
    stored_damaged = "它已损坏：{cause}";
    stored_no_version = "它已损坏：没有版本号";
    stored_bad_version = "它已损坏：版本号不是整数";
    stored_bad_line = "第 {number} 行：{cause}";
    book_no_heading = "{path} 已损坏：缺少标题行；删除它即可重新开始";
    book_newer_release = "{path} 来自更新版本的 Turbo Othello";
    record_fault = "第 {number} 局：{fault}";
    record_move = "第 {number} 手（{written}）：{cause}";
    record_either_moved_first =
        "第 1 手（{written}）：可能是白方先手，也可能是黑子在 d4 和 e5 而黑方先手；请用 --first \
         white 或 --first black 说明";
    record_may_be_gomoku =
        "第 1 手（{written}）：在黑白棋中它不能翻子；如果这是五子棋，请加上 --game gomoku";
    record_may_be_go = "在 {size} 路棋盘上，它很可能是围棋；如果这是五子棋，请加上 --game gomoku";
    record_impossible_start = "初始局面不可能出现：{cause}";
    record_othello_size = "它的棋盘是 {size}x{size}，而这里的黑白棋是 8x8";
    record_gomoku_size = "它的棋盘大小是 {size}，不是 {least} 到 {most} 路的正方形";
    record_caro_rule = "它用的是 Caro 规则";
    record_anti_othello = "它是子少者胜的反黑白棋";
    record_no_game = "其中没有棋谱";
    record_newer_release = "它是由本程序更新的版本保存的";
    record_cut_short = "它不完整：缺少右括号";
    record_list_among_trees = "它只是一串着法；请把它单独存为一个文件";
    record_moves_after_end = "结束的括号后面还有着法";
    record_too_deep = "变化的嵌套超过了 {limit} 层的上限";
    record_too_long = "结点和属性值超过了 {limit} 个的上限";
    record_too_many_points = "它摆放的点超过了 {limit} 个";
    record_unreadable_text = "无法读取“{text}”";
    record_unreadable_property = "无法读取 {name}[{value}]";
    record_nameless_value = "属性值 [{value}] 没有属性名";
    record_setup_after_move = "第 {number} 手之后有棋子被添加或拿走";
    record_other_sgf_game = "GM[{game}] 既不是黑白棋，也不是五子棋";
    record_other_ggf_game = "它是 {game}，无法从 GGF 读取";
    record_ggf_board = "BO[] 应是 64 个 *、O 或 -，再加上轮到的一方";
    record_bad_fen = "FEN 应是 8 行 p、P 和数字，再加上 b 或 w";
    record_bad_board = "棋盘应是 64 个 X、O 或 -，再加上轮到的一方";
    record_library_cut_short = "棋库不完整";
    record_moves_after_library = "棋库结束之后还有着法";
    record_bad_xml = "它的 XML 已损坏：{cause}";
    record_xml_cut_short = "文件在这里中断了";
    record_on_line = "{fault}（第 {line} 行）";
    record_unclosed_comment = "有一段注释或变化没有结束";
    record_may_be_variation = "({moves}) 可能是变化；请删去它，或删去括号";
    record_text_among_moves = "着法中间夹着“{text}”";
    record_missing_games = "文件在这里中断了；它应该有 {stated} 局";
    record_not_a_square = "它不是 {size}x{size} 棋盘上的位置";
    record_after_freestyle_win = "对局已经结束；如果规则不是无禁手，请用 --rule 指定";
    record_out_of_turn = "这是{side}的着法，但轮到{turn}";
    record_misnumbered = "它的编号是 {stated}，所以有着法缺失或顺序不对";

    // english/games.rs
    black = "黑方";
    white = "白方";
    othello = "黑白棋";
    gomoku = "五子棋";
    freestyle = "无禁手";
    standard = "标准";
    renju = "连珠";
    gomoku_variant = "五子棋 {size}x{size} {rule}";
    pass = "停";
    opening_is = "开局：{name}";
    win_in = "{moves} 步胜";
    loss_in = "{moves} 步负";
    othello_rules =
        "双方轮流落子。新下的棋子必须和己方的另一枚棋子，在横、竖或\n\
         斜线上夹住对方的一排棋子。被夹住的棋子全部翻成己方的颜色。\n\
         如果没有这样的位置，就停一手。双方都无子可下时，\n\
         棋子多的一方获胜。";
    gomoku_rules =
        "双方轮流在空的交叉点上落子。先在横、竖或斜线上连成五子的\n\
         一方获胜。棋盘下满则为和棋。\n\
         {rules_of_variant}";
    freestyle_rules = "无禁手：连成六子或更多也算获胜。";
    standard_rules = "标准：连成六子或更多（长连）不算获胜。";
    renju_rules =
        "连珠：黑方有禁手，不能下出长连、四四或三三，除非这一手\n\
         同时成五。禁手点用 x 标出。白方没有禁手。";
    computer_level = "电脑 {level} 级";
    guest = "客方";
    host = "主方";
    only_player = "玩家";
    numbered_player = "玩家 {number}";

    // english/help.rs
    button_rules = "规则(&R)";
    button_keys = "按键(&K)";
    button_strategy = "策略(&S)";
    title_rules = "{game}的规则";
    title_strategy = "{game}的取胜之道";
    title_keys = "按键";
    title_about = "关于";
    example_black_flips = "黑方翻子";
    example_black_wins = "黑方获胜";
    othello_strategy =
        "抢占角。角上的棋子是稳定子，永远不会被翻转，还能保护相邻边上的己方棋子。\n\n\
         开局少翻子，留在中央。只有终局的子数才算数，前期的大优势很容易丢掉。\n\n\
         压缩对方的行动力。没有好棋可下的一方只能下坏棋，甚至把角让给你。\n\n\
         接近终局时，争取在每一片空格里下最后一手。";
    othello_strategy_picture =
        "圆圈标出的是角。角还空着时，不要下在打叉的格子里：下在那里，往往会让对方占角。";
    gomoku_strategy =
        "从中央下起，让棋子彼此靠近，使每枚棋子都在好几条线上起作用。\n\n\
         每次落子前先看对方的棋形。冲四必须马上挡。两端都空着的活三也要挡，否则它会变成挡不住的\
         活四。\n\n\
         用一手棋同时形成两个威胁就能获胜，因为对方只能挡住一个。在连珠规则下，黑方只能靠四三取\
         胜。";
    gomoku_strategy_picture =
        "黑子下在圆圈处，横向形成冲四，竖向形成活三。白方必须挡冲四，随后活三变成活四，黑方获胜。";
    key_earlier_moves = "前面的着法";
    key_later_moves = "后面的着法";
    keys_help =
        "点击要落子的位置，或用方向键移过去，再按 Enter 或空格键。两人下五子棋时，黑方用方向键\
         和 Enter，白方用 W A S D 和空格键。\n\n\
         {shortcuts}\n\n\
         Alt 加红色字母可以打开菜单，或跳到对话框中的某一项。Esc 关闭当前打开的内容。每下一手都\
         会自动保存。";
    about =
        "Turbo Othello {version}\n\n\
         和电脑、身边的朋友或网络上的朋友下黑白棋和五子棋。它看起来像学生用 Turbo C 写的 DOS 程\
         序，因为它本来就是从这样一个程序开始的。\n\n\
         你可以按 MIT 许可证复制和修改它。字体来自 font8x8（公有领域）、GNU Unifont（SIL Open \
         Font License）和 Hershey Fonts。中文译文由语言模型生成。";

    // english/lessons.rs
    direction_right = "向右";
    direction_left = "向左";
    direction_down = "向下";
    direction_up = "向上";
    direction_up_right = "右上";
    direction_down_left = "左下";
    direction_up_left = "左上";
    direction_down_right = "右下";
    scan_starts_at_edge = "{direction}：一出发就到了棋盘边界，没有可翻的棋子。";
    scan_starts_empty = "{direction}：{square} 是空的，没有可翻的棋子。";
    scan_starts_own = "{direction}：{square} 已经是{mover}的棋子，中间没有{other}的棋子。";
    scan_ends_at_edge =
        "{direction}：{other}的 {discs} 之后就是棋盘边界。这一排没有被夹住，不翻转。";
    scan_ends_empty =
        "{direction}：{other}的 {discs} 之后，{square} 是空的。这一排没有被夹住，不翻转。";
    scan_flips = "{direction}：{mover}的 {square} 夹住了这一排，所以翻转 {discs}。";
    move_flips = "共翻转 {count} 枚棋子：QpChange 返回真，{mover}可以下在 {square}。";
    list_separator = "、";
    summary_own_disc = "紧邻己方棋子";
    summary_empty = "{square} 是空的";
    summary_edge = "到达边界";
    summary_flips = "翻转 {discs}";
    list_and_last = "{others} 和 {last}";
    square_is_taken = "{square} 已有棋子，所以不扫描。请选择一个空格。";
    flip_question =
        "{mover}能下在 {square} 吗？按 Enter 或点击它，开始第一次扫描。用方向键或鼠标可以选择别\
         的格子。";
    move_flips_nothing = "八个方向都不能翻子：QpChange 返回假，{mover}不能下在 {square}。";
    flip_lesson_subject = "QpChange 怎样找出要翻转的棋子";
    mover_on_square = "{mover}下在 {square}";
    flip_rule = "如果一排对方棋子的尽头有己方棋子，扫描就会翻转这一排。";
    title_flip_lesson = "翻子演示";
    title_eight_scans = "八次扫描";
    minimax = "极大极小";
    alpha_beta = "α-β 剪枝";
    node_more = "更多";
    node_cut = "剪枝";
    node_root = "根";
    node_win = "胜";
    node_loss = "负";
    position_step = "{algorithm}，当前局面，深度 {depth}：第 {step} 步，共 {steps} 步";
    example_step = "{algorithm}，例题，深度 {depth}：第 {step} 步，共 {steps} 步";
    max_player = "Max";
    min_player = "Min";
    title_search_viewer = "搜索演示";
    nothing_to_search = "对局已经结束，没有可搜索的局面。下面改用课程报告中的例题。";
    unit_of_othello = "单位是子";
    unit_of_gomoku = "1 表示明显优势";
    values_are_for = "估值以{max}为准";
    picks_highest = "{max}取最大值";
    picks_lowest = "{min}取最小值";
    example_has_no_board = "这是课程报告中手工推演的博弈树，没有棋盘。";
    title_searches = "搜索算法";
    tab_code = "伪代码(&P)";
    tab_variables = "变量(&V)";
    switch_move_ordering = "着法排序(&O)";
    column_nodes = "结点";
    column_leaves = "叶子";
    column_so_far = "目前";
    node_live = "活";
    node_solved = "已解";
    no_window = "极大极小搜索没有窗口，所以不剪枝：它会访问树中的每一个结点。";
    window_is_shut = "α 已经达到 β：窗口关闭，这里其余的着法都无关紧要了。";
    window_is_null = "α 和 β 之间容不下任何值：搜索只问估值落在哪一边。";
    window_is_open = "{max}至少能得到 α，{min}能把它限制在 β 以内。只有两者之间的值才有意义。";
    open_list_heading = "OPEN 表：{count} 个结点";
    code_of_minimax =
        "search(结点):\
         \n 若是叶子: 返回估值\
         \n 对每个子结点:\
         \n  v = search(子结点)\
         \n  Max: best = max(best, v)\
         \n  Min: best = min(best, v)\
         \n 返回 best";
    code_of_alpha_beta =
        "search(α={alpha}, β={beta}):\
         \n 若是叶子: 返回估值\
         \n 对每个子结点:\
         \n  v = search(α, β)\
         \n  Max: α = max(α, v)\
         \n  Min: β = min(β, v)\
         \n  若 α ≥ β: 剪去其余\
         \n 返回最好的 v";
    code_of_negascout =
        "search(α={alpha}, β={beta}):\
         \n 若是叶子: 返回估值\
         \n 对每个子结点:\
         \n  第一个搜索, 其余试探\
         \n  若更好: 重新搜索\
         \n  把最好的值记入 α 或 β\
         \n  若 α ≥ β: 剪去其余\
         \n 返回最好的值";
    code_of_sss =
        "取出表中最好的结点:\
         \n 活的叶子: 计算估值\
         \n 活的 Max: 加入全部子结点\
         \n 活的 Min: 加入首个子结点\
         \n 已解, 父为 Min: 加入下一\
         \n  子结点, 或解出 Min\
         \n 已解, 父为 Max: 解出 Max,\
         \n  删去它下面的全部结点";
    scout_needs_ordering =
        "NegaScout 假定第一手最好，遇到更好的就要搜索两次。没有着法排序时，它访问 {scout} 个结\
         点，而 α-β 剪枝访问 {alpha_beta} 个。";
    scout_is_misled =
        "看起来最好的着法排在最前，但它未必真的最好。NegaScout 仍要重搜一些：它访问 {scout} 个\
         结点，而 α-β 剪枝访问 {alpha_beta} 个。";
    scout_pays =
        "NegaScout 对第一手之后的着法只作试探，好棋靠前时就很划算。这里它访问 {scout} 个结点，\
         而 α-β 剪枝访问 {alpha_beta} 个。";
    step_cutoff =
        "{reply} 表明 {node} 的值为{worth}，对{other}来说不比 {rival} 好。其余 {skipped} 种应着\
         被剪枝。";
    step_cutoff_by_window =
        "{reply} 表明 {node} 的值为{worth}，落在窗口之外。其余 {skipped} 种应着被剪枝。";
    step_take = "OPEN 表的表头是 {node}，它的上界是 {merit}。{next_sentence}";
    step_game_over = "对局已经结束，没有可搜索的着法。";
    step_leaf = "{other}试下 {node}。它是叶子，估值函数给出 {worth}。";
    step_solved = "OPEN 表中没有超过 {merit} 的结点，所以从表中删去 {node} 的其他着法。";
    step_search_again =
        "试探表明，对{mover}来说 {node} 比目前最好的还好，但不知道好多少，所以重新搜索。";
    step_root = "搜索从根结点开始。{max}取最大值，{min}取最小值。";
    step_enter = "{other}试下 {node}，轮到{mover}应对。";
    step_full_window = "{other}试下 {node}。现在还一无所知，所以任何值都有意义。";
    step_above_alpha = "{other}试下 {node}。{max}已能确保 {low}，所以只有更大的值才有意义。";
    step_below_beta = "{other}试下 {node}。{min}已能确保 {high}，所以只有更小的值才有意义。";
    step_null_window = "{other}试下 {node}，但只作试探：它的值是否大于 {low}？";
    step_window = "{other}试下 {node}。只有 {low} 和 {high} 之间的值才有意义。";
    step_best = "{best} 是{mover}目前最好的着法，所以 {node} 的值为{worth}。";
    step_best_outside_window = "{best} 是{mover}目前最好的着法，但它的值为{worth}，够不到窗口。";
    step_return = "{node} 搜索完毕。它的值为{worth}，返回给 {parent}。";
    step_end =
        "搜索结束：最佳路线是 {line}，对{max}的值为{worth}。树中有 {nodes} 个结点，共访问 \
         {visits} 次。";
    take_leaf = "它是叶子，所以计算估值。";
    take_max_node = "{mover}的全部着法都加入表中。";
    take_min_node = "{mover}的第一种应着加入表中。";
    take_solved_max_node = "它已解出，所以换上{other}的下一种应着（如果还有）。";
    take_solved_min_node = "它已解出，所以同层的其他着法不可能更好。";
    the_root = "根结点";
    at_least = "至少 {value}";
    at_most = "至多 {value}";
    unknown_value = "未知数";

    // english/menus.rs
    menu_game = "游戏(&G)";
    menu_move = "着法(&M)";
    menu_options = "选项(&O)";
    menu_network = "网络(&N)";
    menu_learn = "学习(&L)";
    menu_help = "帮助(&H)";
    item_new_game = "新对局(&N)…";
    item_play_again = "再来一局(&A)";
    item_othello = "黑白棋(&T)";
    item_gomoku = "五子棋(&G)";
    item_players = "对局者(&P)…";
    item_from_opening = "从开局开始(&E)…";
    item_open = "打开(&O)…";
    item_save = "保存(&S)";
    item_save_as = "另存为(&V)…";
    item_history = "历史(&H)…";
    item_ranking = "排名(&R)…";
    item_quit = "退出(&Q)";
    item_undo = "悔棋(&U)";
    item_redo = "重做(&R)";
    item_hint = "提示(&H)";
    item_pause = "暂停(&P)";
    item_offer_a_draw = "求和(&D)";
    item_resign = "认输(&S)";
    item_edit_position = "摆棋(&E)…";
    item_sound = "声音(&S)";
    item_legal_moves = "可下的位置(&L)";
    item_values_of_moves = "着法的估值(&V)";
    item_move_numbers = "手数(&N)";
    item_animation = "动画(&A)";
    item_colours = "颜色(&C)…";
    item_language = "语言 Language(&G)…";
    item_rewrite_settings_file = "重写设置文件(&R)";
    item_host = "创建对局(&H)…";
    item_join = "加入对局(&J)…";
    item_leave = "离开(&L)";
    item_review = "复盘和研究(&R)";
    item_search_viewer = "搜索演示(&S)";
    item_flip_lesson = "翻子演示(&F)";
    item_practice = "练习(&P)";
    item_rules = "规则(&R)";
    item_keys = "按键(&K)";
    item_strategy = "策略(&S)";
    item_about = "关于(&A)";
    about_new_game = "选择棋种、对局者和时限。";
    about_play_again = "由同样的对局者再下一局。";
    about_othello = "开始一局黑白棋。";
    about_gomoku = "开始一局五子棋：五子连线即获胜。";
    about_players = "更换这一局的对局者，或调整电脑的难度。";
    about_from_opening = "从有名称的开局开始下，不计入排名。";
    about_open = "从文件打开棋谱。";
    about_save = "保存这一局和它的注释；已有文件的，存回原文件。";
    about_save_as = "把这一局和它的注释另存为 SGF。";
    about_history = "查找并打开下过的对局。";
    about_ranking = "查看每位棋手的等级分和战绩。";
    about_quit = "退出程序。这一局会保留到下次。";
    about_undo = "收回你的上一手。";
    about_redo = "重下你收回的那一手。";
    about_hint = "请电脑推荐一手。";
    about_pause = "暂停对局并遮住棋盘，或者继续。";
    about_offer_a_draw = "向对方提议和棋。";
    about_resign = "放弃这一局。";
    about_edit_position = "摆出任意局面，再从那里开始下。";
    about_sound = "打开或关闭声音。";
    about_legal_moves = "在黑白棋中标出可以落子的格子。";
    about_values_of_moves = "在棋盘上显示每一手的好坏。";
    about_move_numbers = "按落子的顺序给棋子标上手数。";
    about_animation = "显示棋子翻转的过程。";
    about_colours = "选择棋盘和棋子的颜色。";
    about_language = "选择窗口的语言。";
    about_rewrite_settings_file = "用当前的设置覆盖已损坏的设置文件。";
    about_host = "创建一局，让另一台电脑上的棋手加入。";
    about_join = "加入另一位棋手创建的对局。";
    about_leave = "离开网络对局。";
    about_review = "回顾这一局，找出失误，试试别的下法。";
    about_search_viewer = "一步一步地看电脑怎样搜索着法。";
    about_flip_lesson = "看程序怎样找出一手棋要翻转的棋子。";
    about_practice = "练习残局、连续进攻取胜，以及你自己的转折点。";
    about_rules = "阅读这种棋的规则。";
    about_keys = "查看每个按键的作用。";
    about_strategy = "了解怎样把这种棋下得更好。";
    about_about = "查看版本和许可证。";
    flip_lesson_needs_othello = "翻子演示只适用于黑白棋。";
    settings_already_saved = "设置已经保存过了。";
    left_arrow = "←";
    right_arrow = "→";
    space_bar = "空格";
    key_help = "帮助";
    key_save = "保存";
    key_open = "打开";
    key_hint = "提示";
    key_new = "新局";
    key_undo = "悔棋";
    key_pause = "暂停";
    key_menu = "菜单";
    key_quit = "退出";
    key_stop_waiting = "不再等待";
    key_review = "复盘";
    key_rematch = "再来一局";
    key_ask_to_take_back = "请求悔棋";
    key_close = "关闭";
    program_name = "Turbo Othello";
    key_change = "更改";
    key_black = "黑子";
    key_white = "白子";
    key_remove = "拿走";
    key_play = "下棋";
    key_cancel = "取消";
    key_next = "下一个";
    key_confirm = "确认";
    key_next_scan = "下一次扫描";
    key_back = "后退";
    key_all_eight = "全部八个";
    key_other_side = "换一方";
    key_step = "单步";
    key_stop = "停止";
    key_run = "运行";
    key_cut_off = "剪枝";
    key_algorithm = "算法";
    key_depth = "深度";
    key_my_game = "本局";
    key_example = "例题";

    // english/play.rs
    game_resumed = "继续未下完的对局。按 F5 开新局。";
    other_game_logged = "另一盘未下完的对局已保留，见“游戏”菜单中的“历史”。";
    you_ask_for_draw = "你向{name}求和。";
    you_ask_for_take_back = "你向{name}请求悔棋。";
    you_ask_for_rematch = "你请{name}再来一局。";
    declines_draw = "{name}不同意和棋。";
    declines_take_back = "{name}不同意悔棋。";
    declines_rematch = "{name}不同意再来一局。";
    takes_move_back = "{name}悔了一步棋。";
    verdict_win = "{name}（{side}）获胜。";
    verdict_win_by_score = "{name}（{side}）以 {own}-{other} 获胜。";
    verdict_win_by_resignation = "{name}（{side}）因对手认输而获胜。";
    verdict_win_by_foul = "黑方禁手，{name}（{side}）获胜。";
    verdict_win_by_forfeit = "{name}（{side}）因对手判负而获胜。";
    verdict_win_on_time = "{name}（{side}）因对手超时而获胜。";
    verdict_draw = "和棋。";
    verdict_draw_by_score = "双方以 {black}-{white} 战和。";
    verdict_draw_by_agreement = "双方同意和棋。";
    cannot_play_there = "这一手不能下：{reason}。";
    not_your_turn = "还没轮到你。";
    game_is_over = "对局已经结束。";
    game_is_not_over = "对局还没有结束。";
    game_is_paused = "对局已暂停。";
    nothing_to_undo = "没有可以悔的棋。";
    nothing_to_redo = "没有可以重做的棋。";
    only_for_humans = "只有人类棋手才能这样做。";
    off_in_network_game = "网络对局中不能提示、重做、暂停、学习或打开别的对局。";
    not_connected = "对方没有连接。";
    awaiting_answer = "对方还没有回答。";
    illegal_move_in_record = "第 {number} 手不合规则：{reason}";
    cannot_resume = "无法继续保存在 {file} 的对局：{cause}";
    cannot_read_draft = "无法读取未保存的研究，它保留为 {file}：{cause}";
    cannot_autosave = "无法自动保存到 {folder}：{cause}。对局可以继续，但请把它保存到别处。";
    cannot_record = "无法把对局记录到 {file}：{cause}";
    cannot_log = "无法把对局存入历史：{cause}";
    cannot_read_book = "无法读取学到的开局库：{cause}";
    cannot_add_to_book = "无法写入学到的开局库：{cause}";
    search_failed = "电脑的搜索失败了，所以它下了第一个合法的着法。";
    history_damaged = "历史文件 {file} 已损坏（{detail}），程序没有改动它；把它移走即可重新开始记录";
    history_newer = "历史文件 {file} 来自更新的版本（格式 {format}），程序没有改动它";
    history_foreign = "历史文件 {file} 是其他程序的数据库，程序没有改动它";
    history_busy = "无法使用历史文件 {file}：它被另一个程序锁定了";
    history_unusable = "无法使用历史文件 {file}：{cause}";
    history_game_unreadable = "无法读取历史文件 {file} 中的第 {number} 局";
    history_game_illegal = "历史文件 {file} 不能存入不合规则的对局";
    link_hosting = "正在 {address} 等待对方加入，口令是 {code}";
    link_joining = "正在连接 {address}";
    link_connected = "已连接";
    link_guest_lost = "正在等待对方回到 {address}，口令是 {code}";
    link_host_lost = "正在重新连接 {address}";
    guest_joined = "{name}已加入，担任{side}。";
    guest_returned = "{name}回来了，担任{side}。";
    connected_to = "已连接到{name}。你是{side}。";
    connection_lost = "已断开：连接中断了。";
    other_player_left = "已断开：对方已经离开。";
    other_side_sent = "已断开：对方发来了{fault}。";
    other_side_blames = "已断开：对方因为收到{fault}而关闭了连接。";
    game_adjourned = "这盘网络对局已封盘。重新创建或加入即可继续。";
    hosts_game_differs = "主机上的对局和你的不同，你的那一局已存入历史。";
    wrong_code = "{address} 上的对局不是这个口令。";
    other_protocol_version = "{address} 上的主机使用第 {theirs} 版协议，而本程序使用第 {ours} 版。";
    seat_taken = "{address} 上的对局已经有两位棋手了。";
    connection_refused = "连接被拒绝：{address} 上没有人创建对局。";
    no_answer_from = "{address} 没有应答。";
    cannot_reach = "无法连接 {address}：{cause}。";
    no_game_at = "{address} 上没有 Turbo Othello 对局：它发来了{fault}。";
    host_at_fault = "主机发来了{fault}，所以连接已关闭。";
    needs_one_remote_seat = "网络对局需要一方在本机，另一方留给对方。";
    port_in_use = "端口 {port} 已被占用，请换一个。";
    no_such_address = "本机没有这个地址。";
    cannot_listen = "无法监听端口 {port}：{cause}。";
    bad_code = "口令是六位数字";
    bad_port = "端口是不大于 65535 的数";
    host_and_port_needed = "请给出主机和端口，例如 192.168.1.20:7654";

    // english/practice.rs
    title_practice = "练习";
    title_practice_choices = "题目";
    practice_score = "已解出 {solved} 题，共 {tried} 题";
    key_kind = "类型";
    key_difficulty = "难度";
    key_solution = "答案";
    key_study_position = "研究";
    key_again = "重来";
    topic_endgames = "黑白棋残局";
    topic_fours = "五子棋：连续冲四";
    topic_threes = "五子棋：冲四和活三";
    topic_turning_points = "我的转折点";
    difficulty_easy = "简单";
    difficulty_medium = "中等";
    difficulty_hard = "困难";
    practice_your_side = "你是{side}";
    practice_making = "电脑正在出题…";
    practice_not_made = "电脑没能出题。按 N 再试一次。";
    practice_no_turning_points =
        "你没有待解的转折点了。下一局棋，再按 F6 复盘，你失误的局面就会保存在这里。";
    task_endgame = "{side}先下并获胜，还剩 {empties} 个空格。只有一手能赢。";
    task_fours = "{side}先下，{moves} 步成五。在此之前每一手都要冲四。";
    task_threes = "{side}先下，{moves} 步成五。请用冲四和活三连续进攻。";
    task_turning_point = "实战中你在这里下了 {mv}，成了转折点。请为{side}找一手好棋。";
    practice_checking = "电脑正在检查 {mv}…";
    right_keep_winning = "{mv} 正确。{opponent}应以 {replies}。请保持胜势。";
    right_opponent_passes = "{mv} 正确。{opponent}只能停一手。请保持胜势。";
    right_moves_left = "{mv} 正确。{opponent}应以 {replies}。你可以 {moves} 步成五。";
    solved_endgame = "解出：{side}以 {own} 比 {other} 获胜。按 N 做下一题。";
    solved_five = "解出：{side}连成了五子。按 N 做下一题。";
    solved_with_best = "解出：{mv} 是最好的着法。按 N 做下一题。";
    solved_nearly_best = "解出：{mv} 和引擎选的 {best} 差不多一样好。按 N 做下一题。";
    wrong_loses_by = "按图中双方最好的下法，{mv} 输 {discs} 子。按 R 重来，或按 S 看答案。";
    wrong_draws = "按图中双方最好的下法，{mv} 只能和棋。按 R 重来，或按 S 看答案。";
    wrong_loses_in = "如图，{mv} 会让{opponent} {moves} 步成五。按 R 重来，或按 S 看答案。";
    wrong_not_proved =
        "下 {mv} 之后，引擎没有找到必胜，也没有找到必败。它预计的下法如图。按 R 重来，或按 S 看\
         答案。";
    wrong_turning_point = "{mv} {remark}。按 R 重来，或按 S 看答案。";
    wrong_not_best = "{mv} 不是大错，但还有更好的着法。按 R 重来，或按 S 看答案。";
    solution_wins_by = "按图中双方最好的下法，{mv} 赢 {discs} 子。";
    solution_wins_in = "如图，即使对方最顽强地防守，{mv} 也能 {moves} 步成五。";
    solution_best = "最好的着法是 {mv}（{lead}）。引擎预计的下法如图。";
    practice_walk_the_line = "方向键：逐手演示";

    // english/programs.rs
    listing_too_large = "{file} 超过了 {mebibytes} MiB";
    listing_empty = "{file} 是空的";
    listing_error = "第 {line} 行：{cause}";
    listing_only_include = "以 # 开头的行只能是 #include";
    listing_full_width = "'{sign}' 是全角符号，不是 C 语言的符号：请改成半角的 '{plain}'";
    listing_open_comment = "这段注释没有结束";
    listing_open_string = "这个字符串没有结束";
    listing_bad_number = "{word} 不是 32 位以内的 C 语言整数";
    listing_overflow = "{value} 超出了 32 位";
    listing_division_by_zero = "除数是零";
    listing_too_deep = "这个表达式嵌套得太深";
    listing_no_call = "'{name}' 不是函数调用的开头；变量和循环需要完整的程序";
    listing_no_constant = "{name} 不是 graphics.h 的常量；变量和取值函数需要完整的程序";
    listing_expected = "这里应是 {wanted}，却遇到了 {found}";
    a_call = "函数调用";
    a_number = "数";
    a_string = "字符串";
    the_end_of_the_file = "文件的结尾";
    title_draw_window = "Turbo Othello - 绘图（按 Esc 退出）";
    no_such_drawing_function = "没有这个绘图函数";
    call_needs_program = "取值函数和图像函数需要完整的程序：请用 `run`";
    too_many_arguments = "它需要 {wanted} 个参数，而不是 {given} 个";
    argument_missing = "缺少第 {place} 个参数";
    argument_not_number = "第 {place} 个参数必须是数";
    argument_not_text = "第 {place} 个参数必须是字符串";
    argument_not_array = "第 {place} 个参数必须是用花括号括起来的数组";
    argument_not_colour = "第 {place} 个参数是 {found}，但颜色的范围是 0 到 15";
    argument_too_small = "第 {place} 个参数不能小于 {least}";
    argument_out_of_range = "第 {place} 个参数是 {found}，但它的范围是 {least} 到 {most}";
    argument_not_eight_bytes = "第 {place} 个参数必须有 8 个数，范围是 0 到 255";
    too_few_coordinates = "{count} 个点需要 {wanted} 个数，但数组里只有 {found} 个";
    program_not_built = "程序没有编译成功";
    cannot_start_program = "无法启动程序";
    cannot_work_here = "{thing} 在这里不起作用；程序会跳过它继续运行";
    program_timed_out = "程序在 {seconds} 秒后仍在运行，已被停止";
    crash_bad_address =
        "程序崩溃了：它访问了不属于自己的内存（段错误）。请检查数组下标是否越界、指针是否没有赋\
         值、scanf 是否漏了 &，或者递归是否没有尽头";
    crash_division = "程序崩溃了：它把整数除以了零";
    crash_aborted =
        "程序崩溃了：它被中止了。请检查 assert 是否失败、是否写到了数组之外，或者内存是否被释放\
         了两次";
    crash_garbled = "程序崩溃了：它改写了函数库的内存。请检查数组下标是否越界";
    crash_other = "程序崩溃了（{status}）";
    program_crashed = "程序崩溃了";
    title_ended = "{title} 已结束。请按任意键。";
    title_crashed = "{title} 已崩溃。请按任意键。";

    // english/review.rs
    flaw_and_effect = "{flaw}，{effect}";
    gives_corner = "让出了角 {corner}";
    misses_corner = "错过了角 {corner}";
    misses_forced_pass = "错过了让{opponent}无子可下的机会";
    next_to_corner = "紧挨着空角 {corner}";
    gives_mobility = "让{opponent}的行动力从 {fewest} 步变成 {moves} 步";
    misses_five = "错过了在 {point} 成五";
    allows_five = "没有挡住{opponent}在 {point} 成五";
    misses_win = "错过了从 {point} 开始的 {moves} 步胜";
    allows_win = "没有挡住{opponent}的 {moves} 步胜";
    gives_advantage = "让{opponent}占了上风";
    loses_advantage = "丢掉了优势";
    shrinks_lead = "丢掉了一部分优势";
    falls_behind = "使局面更加落后";
    win_to_loss = "把胜局下成了败局";
    win_to_draw = "把胜局下成了和局";
    draw_to_loss = "把和局下成了败局";
    loses_lead = "失去了领先";
    even = "均势";
    leads_by = "{leader} {lead}";
    leader_wins_in = "{leader}{moves}步胜";
    review_illegal_move = "第 {number} 手：{cause}";
    move_ends_game = "{side}的 {mv} 以 {black}-{white} 结束对局：{lead}。";
    move_ends_game_early = "{side}的 {mv} 以 {black}-{white} 结束对局；空格归胜方，所以是{lead}。";
    exact_loss = "正好 {discs} 子";
    estimated_loss = "大约 {discs} 子";
    move_is_forced = "{side}的 {mv}（{lead}）是唯一的着法。";
    move_is_best = "{side}的 {mv}（{lead}）不比任何着法差。";
    move_is_turning_point =
        "{side}的 {mv}（{lead}）{remark}。{best}（{best_lead}）更好，相差{loss}。";
    move_is_worse = "{side}的 {mv}（{lead}）不如 {best}（{best_lead}），相差{loss}。";
    review_heading = "手数  一方     着法             形势  最佳    损失";
    review_stopped = "引擎在第 {number} 手停止了";
    total_discs_lost = "黑方共损失 {black} 子，白方共损失 {white} 子。";
    total_lost = "黑方共损失 {black}，白方共损失 {white}。";

    // english/rules.rs
    setup_not_othello = "这是{variant}的局面，不是黑白棋的";
    setup_not_gomoku = "这是{variant}的对局，不是五子棋的";
    setup_disc_off_board = "{square} 在棋盘之外";
    setup_two_discs = "{square} 上有两枚棋子";
    setup_gomoku_size = "五子棋的棋盘是 5 到 22 路，不能是 {size} 路";
    setup_stone_off_board = "第 {column} 列、从上数第 {row} 行的棋子在棋盘之外";
    setup_two_stones = "第 {column} 列、从上数第 {row} 行有两枚棋子";
    setup_two_winners = "双方都已连成五子";
    obf_length = "棋盘有 64 格，而这里有 {length} 格";
    obf_square = "{square} 是 {letter}，而不是 X、O 或 -";
    obf_no_turn = "缺少轮到的一方（X 或 O）";
    obf_turn = "轮到的一方是 {letter}，而不是 X 或 O";
    obf_after_turn = "轮到的一方后面应是分号，却是 {letter}";
    move_list_not_a_square = "第 {number} 手 {name} 不是棋盘上的位置";
    move_list_illegal = "第 {number} 手 {name}：{cause}";
    book_line_no_game = "它没有写明棋种";
    book_line_version = "这不是第 {version} 版的记录";
    book_line_winner = "胜方既不是 black，也不是 white";
    book_line_not_a_move = "{name} 不是着法";
    book_line_illegal = "{name}：{cause}";
    checkpoint_other_version = "它不是这个版本的检查点";
    checkpoint_damaged = "它已损坏";
    illegal_game_over = "对局已经结束";
    illegal_off_board = "它在棋盘之外";
    illegal_occupied = "那里已经有棋子";
    illegal_no_flips = "那里不能翻转任何棋子";
    illegal_pass = "这是停一手，但{side}有子可下";
    illegal_overline = "长连是黑方的禁手";
    illegal_double_four = "四四是黑方的禁手";
    illegal_double_three = "三三是黑方的禁手";

    // english/screens.rs
    discs = "{count} 子";
    stones = "{count} 子";
    lead_at_depth = "{lead}，深度 {depth}";
    side_wins_in = "{side} {moves} 步胜";
    exact_lead = "{lead}，精确";
    gomoku_with_rule = "五子棋：{rule}";
    clock_overflow = "99+ 小时";
    moves_heading = "手数：{count}";
    panel_network_game = "网络对局";
    panel_from_the_book = "来自开局库";
    panel_thinking = "思考中…";
    result_you_win = "你赢了！";
    result_side_wins = "{side}获胜";
    result_is_draw = "和棋";
    result_discs = "子数：{winner}-{loser}";
    result_five = "五子连线";
    result_board_full = "已无子可下";
    result_resigned = "{side}认输";
    result_out_of_time = "{side}超时";
    result_foul = "禁手";
    result_forfeited = "{side}被判负";
    result_as_recorded = "依棋谱记载";
    result_agreed = "双方同意";
    button_again = "再来(&N)";
    button_review = "复盘";
    button_next_level = "挑战 {level} 级(&L)";
    wins_of_players = "最近 {games} 局{game}中，{one}胜 {wins} 局，{other}胜 {other_wins} 局。";
    button_change_turn = "换先(&T)";
    button_clear_board = "清空棋盘(&C)";
    button_usual_start = "初始局面(&U)";
    button_play_from_here = "从这里开始(&P)";
    editor_help = "点击或按 Enter，可以让一格在空、黑、白之间轮流切换。";
    count_to_move = "{count}，先下";
    title_cannot_play_this = "无法开始";
    title_position_editor = "摆棋";
    title_edit = "编辑";
    position_is_over = "在这个局面中，对局已经结束。";
    side_passed = "{side}无子可下，停了一手。";
    title_paused = "已暂停";
    how_to_go_on = "按 P 或点击鼠标继续。";
    your_move = "轮到你（{turn}）";
    to_move_with_keys = "轮到{turn}：{keys}";
    name_to_move = "轮到{name}（{turn}）";
    hint_note = "提示：{mv}（{value}）。";
    after_the_game = "按 N 再来一局，按 F5 设置新对局，按 F6 复盘。";
    blacks_keys = "方向键和 Enter";
    whites_keys = "W A S D 和空格键";
    wrong_keys = "现在轮到{side}：请用{keys}。";

    // english/study.rs
    menu_study = "研究(&S)";
    menu_analysis = "分析(&A)";
    item_find_opening = "查找开局(&F)…";
    item_play_on = "从这里接着下(&L)";
    item_retry = "重下上一手(&R)";
    item_study_help = "帮助(&H)";
    item_close_study = "回到对局(&B)";
    item_back = "上一手(&B)";
    item_next = "下一手(&N)";
    item_first = "开头(&S)";
    item_last = "结尾(&E)";
    item_turning_point = "转折点(&T)";
    item_try_move = "试下(&R)";
    item_next_variation = "下一个变化(&V)";
    item_main_line = "回到主线(&M)";
    item_keep_line = "保留这一路(&K)";
    item_promote = "升为主线(&P)";
    item_delete_move = "从这一手起删除(&D)";
    item_comment = "注释(&C)…";
    item_undo_edit = "撤销修改(&U)";
    item_redo_edit = "恢复修改(&O)";
    item_engine = "引擎(&E)";
    item_first_line = "演示第一路(&1)";
    item_second_line = "演示第二路(&2)";
    item_third_line = "演示第三路(&3)";
    item_annotate = "把复盘写入棋谱(&A)";
    item_explorer = "棋谱统计(&X)";
    item_games_through = "经过此处的对局(&G)…";
    about_find_opening = "按名称选择开局，看看接下来大家怎么下。";
    about_play_on = "从这个局面接着和电脑下。";
    about_retry = "和电脑重下上一手。";
    about_study_help = "了解这个界面上各种标记的含义。";
    about_close_study = "回到对局。研究的内容会保留。";
    about_back = "后退一手。";
    about_next = "前进一手。";
    about_first = "跳到第一手之前的局面。";
    about_last = "跳到这一路的结尾。";
    about_turning_point = "跳到这一局的下一个重大失误。";
    about_try_move = "用方向键选择位置。新的着法会成为变化。";
    about_next_variation = "显示这一手或后面某一手的其他下法。";
    about_main_line = "回到这个变化离开主线的地方。";
    about_keep_line = "把正在演示的这一路加入变化。";
    about_promote = "把这一路作为主线，原来的主线成为变化。";
    about_delete_move = "删除上一手，以及它后面的全部着法。";
    about_comment = "阅读或编写这个局面的注释。";
    about_undo_edit = "撤销上一次对变化或注释的修改。";
    about_redo_edit = "恢复刚才撤销的修改。";
    about_engine = "显示或隐藏着法的估值和最佳路线。";
    about_walk = "在棋盘上逐手演示引擎给出的一路。";
    about_annotate = "把复盘作为注释和变化写入棋谱。";
    about_explorer = "查看历史中的对局接下来是怎么下的。";
    about_games_through = "列出历史中经过这个局面的对局。";
    key_mistake = "转折点";
    key_try = "试下";
    key_explorer = "统计";
    key_main_line = "主线";
    key_comment = "注释";
    key_games = "对局";
    key_opening = "开局";
    key_moves = "着法";
    key_put_cursor_away = "收起光标";
    no_move_yet = "棋盘上还没有着法。";
    no_turning_point = "复盘没有发现转折点。";
    no_variation = "从这里起没有变化。下一手别的棋就能建立变化。";
    is_main_line = "这就是主线。";
    line_is_kept = "棋谱里已经有这一路了。";
    no_such_line = "引擎没有显示这一路。";
    no_edit_to_undo = "没有可以撤销的修改。";
    no_edit_to_redo = "没有可以恢复的修改。";
    review_not_done = "复盘还没有进行到最后一手。";
    title_study = "研究";
    title_comment = "注释";
    title_move_of = "第 {number} 手，共 {total} 手";
    title_move_in_variation = "变化，第 {number} 手";
    column_move = "着法";
    column_lead = "形势";
    column_best = "最佳";
    column_loss = "损失";
    column_games = "局数";
    column_draw = "和棋";
    exact = "精确";
    depth = "深度 {plies}";
    players = "{black} 对 {white}";
    how_to_study = "按 F6 可以逐手查看这一局，以及引擎对每一手的评价。";
    how_to_comment = "按 C 在这里写注释。";
    asking_history = "正在查找历史…";
    no_game_goes_on = "历史中没有从这里接着下的对局。可以在“游戏 > 历史”中导入别人的棋谱。";
    rating_move = "正在评估第 {number} 手，共 {total} 手…";
    turning_points = "转折点：{points}";
    turning_points_and_losses = "转折点：{points}  总损失：黑 {black}，白 {white}";
    study_start = "轮到{side}。可以在棋盘上试下，按 Ctrl+V 粘贴棋谱，或按 O 查找开局。";
    move_not_rated = "{side}的 {mv} 还没有评估。";
    move_in_variation =
        "{side}的 {mv} 在变化中。按 V 看下一个变化，按 U 升为主线，按 Del 从这一手起删除。";
    move_is_walked = "{side}的 {mv} 在只作演示的一路中。按 K 把它保留为变化。";
    review_added = "复盘结果已写入注释和变化。按 Ctrl+Z 可以撤销。";
    move_deleted = "这一手及其后的着法已删除。按 Ctrl+Z 可以恢复。";
    retrying = "从第 {number} 手起，你作为{mover}和电脑对弈。";
    study_is_unsaved = "上次的研究有尚未保存的修改：{name}";
    button_discard = "放弃(&D)";
    button_back_to_it = "回去看看(&B)";
    study_help =
        "注释属于这一局，但对局中的棋子不会移动。Ctrl+Z 撤销修改。\n\n\
         在棋盘上，小点标出上一手，圆圈标出更好的一手，方框标出后续的着法。数字表示下在那里的一\
         方能领先多少。\n\n\
         在列表中，?? 表示转折点，+ 表示这一手另有变化，* 表示有注释。变化是蓝色的。\n\n\
         下方是引擎的最佳路线。按 1、2、3 或点击其中的一手即可演示。图表显示哪一方领先，绿色表\
         示结果是精确的。\n\n\
         按 F10 可以看到全部命令和它们的按键。";
}

/// The captions of the port. See [`super::say::port_caption`].
pub const PORT: Pairs = &[
    ("White", "白方"),
    ("Black", "黑方"),
    ("Othello", "黑白棋"),
    ("{} to move", "轮到{0}"),
    ("{} has no move, and passes.", "{0}无子可下，停一手。"),
    ("{} wins {}-{}", "{0}以 {1}-{2} 获胜"),
    ("A draw, {}-{}", "和棋，{0}-{1}"),
    ("Press Down to bring the disc onto the board.", "按向下键，把棋子移到棋盘上。"),
    ("That square is taken.", "那一格已经有棋子。"),
    ("A disc there would flip nothing.", "下在那里不能翻转任何棋子。"),
    ("Too many failed attempts: {} loses the turn.", "失败的尝试太多：{0}失去这一回合。"),
    (
        "No failed attempts left: the next one loses the turn.",
        "不能再失败了：再错一次就失去这一回合。",
    ),
    ("Only {} failed attempt left in this turn.", "这一回合只能再失败 {0} 次。"),
    ("Only {} failed attempts left in this turn.", "这一回合只能再失败 {0} 次。"),
    (
        "Neither player can move. Enter starts a new game.",
        "双方都无子可下。按 Enter 开始新的一局。",
    ),
    (
        "Arrows move   Enter places   F1 rules   Esc quits",
        "方向键 移动   Enter 落子   F1 规则   Esc 退出",
    ),
    (
        "F10: your saved game is waiting, with a computer opponent and Gomoku",
        "F10：继续保存的对局，还可以和电脑下、下五子棋",
    ),
    ("F10: play against the computer, or play Gomoku", "F10：和电脑下，或下五子棋"),
    ("Any key goes back to the game.", "按任意键回到对局。"),
    (
        "\
Two players take turns. White begins.

Move your disc with the arrow keys, starting with
Down, and place it on an empty square with Enter.

It must enclose a straight row of the other
player's discs between itself and one of yours:
across, up and down, or diagonally. Every row
that it encloses flips to your colour.

If you have no such move, you pass. When neither
player has one, whoever has more discs wins.

Enter on an empty square that flips nothing is a
failed attempt. Make more of them in one turn than
there are empty squares, and you lose the turn.",
        "\
双方轮流落子，白方先下。

用方向键移动你的棋子（先按向下键），
按 Enter 把它下在空格里。

它必须和己方的另一枚棋子，在横、竖或斜线上
夹住对方的一排棋子。被夹住的棋子全部翻转。

无子可下时停一手。双方都无子可下时，
棋子多的一方获胜。

在不能翻子的空格上按 Enter 算一次失败。一个回合里
失败的次数超过空格的数目，就失去这一回合。",
    ),
];

/// The words that the console takes.
pub const CONSOLE: Pairs = &[
    ("yes", "是"),
    ("yes", "同意"),
    ("no", "否"),
    ("no", "不"),
    ("undo", "悔棋"),
    ("redo", "重做"),
    ("hint", "提示"),
    ("resign", "认输"),
    ("draw", "求和"),
    ("save", "保存"),
    ("pass", "停"),
    ("board", "棋盘"),
    ("help", "帮助"),
    ("quit", "退出"),
];

/// What the other end of a connection has sent.
pub const PROTOCOL_FAULTS: Pairs = &[
    ("a line that a guest may not send", "客方不能发送的消息"),
    ("a line ahead of the game", "超前于对局的消息"),
    ("a move out of turn", "还没轮到就下的着法"),
    ("an illegal move", "不合规则的着法"),
    ("a position that differs", "不一致的局面"),
    ("a request that does not fit the game", "与对局不符的请求"),
    ("a request or an answer out of order", "顺序不对的请求或回答"),
    ("a line that makes no sense", "无法理解的消息"),
    ("a line that is too long", "过长的消息"),
    ("a flood", "过多的消息"),
    ("a new game that was not agreed", "未经同意的新对局"),
    ("a line out of order", "顺序不对的消息"),
    ("a decision that is not the host's to make", "主方无权作出的决定"),
    ("an illegal game", "不合规则的对局"),
];

/// Renju's names are the usual ones. Othello's are translated from the English.
#[rustfmt::skip]
pub const OPENINGS: Pairs = &[
    ("Perpendicular", "垂直开局"), ("Tiger", "虎"), ("Aubrey", "奥布里"),
    ("Aubrey, Feldborg line", "奥布里·费尔德堡变例"), ("Rose-Bill", "罗斯-比尔"),
    ("Central Rose-Bill", "中央罗斯-比尔"), ("Tamenori", "为则"), ("Ishii", "石井"),
    ("Mainline Tiger", "虎·主变"), ("Brightwell", "布莱特韦尔"), ("Leader's Tiger", "利德虎"),
    ("Stephenson", "斯蒂芬森"), ("Kung", "孔氏"), ("Comp'Oth", "康普奥斯"),
    ("Lightning Bolt", "闪电"), ("F.A.T. Draw", "F.A.T. 和棋"), ("No-Kung", "非孔氏"),
    ("No-Kung, continued", "非孔氏·续"), ("Ganglion", "神经节"), ("Cat", "猫"),
    ("Berner", "伯纳"), ("Sakaguchi", "坂口"), ("Italian", "意大利"), ("No-Cat", "非猫"),
    ("Swallow", "燕"), ("No-Cat, continued", "非猫·续"), ("Horse", "马"), ("Rabbit", "兔"),
    ("Ralle", "拉尔"), ("Rose", "罗斯"), ("Greenberg", "格林伯格"), ("Rose-Birth", "罗斯-伯斯"),
    ("Rose-Birdie", "罗斯-伯迪"), ("Rose-Tamenori-Kling", "罗斯-为则-克林"),
    ("Brightstein", "布莱特斯坦"), ("Flat", "平型"), ("Rotating Flat", "旋转平型"),
    ("Rotating Flat, Kling line", "旋转平型·克林变例"), ("Murakami", "村上"),
    ("Bhagat", "巴加特"), ("Inoue", "井上"), ("Iago", "伊阿古"), ("Shaman", "沙曼"),
    ("Mimura", "三村"), ("Diagonal", "对角开局"), ("Semi-Wing", "半翼"), ("Wing", "翼"),
    ("Buffalo", "野牛"), ("Hokuriku Buffalo", "北陆野牛"), ("Tanida Buffalo", "谷田野牛"),
    ("Maruoka Buffalo", "丸冈野牛"), ("Cow", "牛"), ("Rose-v-Toth", "罗斯对托特"),
    ("Landau", "兰道"), ("Maruoka", "丸冈"), ("Tanida", "谷田"), ("Sailboat", "帆船"),
    ("Aircraft", "飞机"), ("Bat", "蝙蝠"), ("Bat, Kling alternative", "蝙蝠·克林别法"),
    ("Bat, Kling line", "蝙蝠·克林变例"), ("Melnikov", "梅尔尼科夫"),
    ("Bat, Piau line", "蝙蝠·皮奥变例"), ("Chimney", "烟囱"), ("Rocket", "火箭"),
    ("Lollipop", "棒棒糖"), ("Hamilton", "汉密尔顿"), ("Raccoon Dog", "狸"), ("Heath", "希思"),
    ("Heath-Chimney", "希思-烟囱"), ("Iwasaki", "岩崎"), ("Heath-Bat", "希思-蝙蝠"),
    ("Mimura II", "三村二型"), ("Snake", "蛇"), ("Lysons", "莱森斯"), ("Pyramid", "金字塔"),
    ("X-Square", "X 位开局"), ("Parallel", "平行开局"), ("Mouse", "鼠"), ("Kansei", "寒星"),
    ("Keigetsu", "溪月"), ("Sosei", "疏星"), ("Kagetsu", "花月"), ("Zangetsu", "残月"),
    ("Ugetsu", "雨月"), ("Kinsei", "金星"), ("Shogetsu", "松月"), ("Kyugetsu", "丘月"),
    ("Shingetsu", "新月"), ("Zuisei", "瑞星"), ("Sangetsu", "山月"), ("Yusei", "游星"),
    ("Chosei", "长星"), ("Kyogetsu", "峡月"), ("Kosei", "恒星"), ("Suigetsu", "水月"),
    ("Ryusei", "流星"), ("Ungetsu", "云月"), ("Hogetsu", "浦月"), ("Rangetsu", "岚月"),
    ("Gingetsu", "银月"), ("Myojo", "明星"), ("Shagetsu", "斜月"), ("Meigetsu", "名月"),
    ("Suisei", "彗星"),
];
