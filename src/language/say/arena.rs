//! What goes wrong with a player of a match.

catalogue! {
    engine_open_quote = "a quote is not closed", "引号没有闭合";
    engine_no_command = "the command is missing", "缺少命令";
    engine_cannot_start(program) = "cannot start {program}", "无法启动 {program}";
    point_unreadable(text) = "expected a point x,y but got '{text}'",
        "应当是一个点 x,y，得到的却是“{text}”";
    point_off_board(point) = "{point} is off the board", "{point} 在棋盘之外";
    evaluation_only_othello(name) =
        "eval:{name} plays only Othello; the reports' Gomoku player is level:2",
        "eval:{name} 只下黑白棋；报告中的五子棋棋手是 level:2";
    no_such_evaluation = "the evaluations are discs, squares, mobility and patterns",
        "估值方法有 discs、squares、mobility 和 patterns";
    player_no_function(file) = "{file} has no function choose_move, or it is static",
        "{file} 里没有函数 choose_move，或者它是 static 的";
    player_parameters(size) =
        "on this board it must be void choose_move(int a[{size}][{size}], int me, int *column, int *row)",
        "在这个棋盘上，它必须是 void choose_move(int a[{size}][{size}], int me, int *column, int *row)";
    player_not_ready(player) = "{player} could not be built", "{player} 没能编译成功";
    player_square(column, row) = "column {column}, row {row}", "第 {column} 列，第 {row} 行";
    player_not_over_network = "a player in C cannot take part in a network game",
        "C 语言棋手不能参加网络对局";
    player_forfeits(name, fault) = "{name} {fault}", "{name} {fault}";
    tournament_too_few = "a match needs at least two players", "比赛至少需要两名棋手";
    tournament_cross_table = "The points of each row's player against each column's:",
        "每行的棋手对每列的棋手所得的分数：";
    tournament_headings = "Rank  Points   Won  Drawn  Lost  Forfeits  Player",
        "名次    积分    胜     和    负      判负  棋手";

    // These follow the player's name.
    engine_did_not_start(cause) = "did not start: {cause}", "没能启动：{cause}";
    engine_not_running = "is not running", "没有在运行";
    engine_hung(time) = "hung: no answer in {time} ms (see --timeout)",
        "卡住了：{time} 毫秒内没有回答（见 --timeout）";
    engine_died(status) = "died ({status})", "退出了（{status}）";
    engine_died_saying(status, message) = "died ({status}) saying '{message}'",
        "退出了（{status}），最后说“{message}”";
    engine_refused(command, answer) = "refused '{command}': {answer}",
        "拒绝了“{command}”：{answer}";
    engine_answered(answer) = "answered '{answer}'", "回答了“{answer}”";
    engine_bad_vertex(answer) = "answered '{answer}', an illegal move",
        "回答了“{answer}”，这一手不合规则";
    engine_bad_point(cause) = "played an illegal move: {cause}", "下了不合规则的一手：{cause}";
    player_not_built(cause) = "did not play, since it does not build: {cause}",
        "没有参赛，因为编译不通过：{cause}";
    player_crashed(cause) = "crashed: {cause}", "崩溃了：{cause}";
    player_out_of_time(time) = "ran out of time: no move in {time} ms of the machine's time",
        "超时了：在机器的 {time} 毫秒内没有给出着法";
    player_exited = "ended the program", "结束了程序";
    player_waited = "waited for input", "在等待输入";
    player_set_no_move = "returned without setting *column and *row",
        "没有给 *column 和 *row 赋值就返回了";
    engine_resigned = "resigned", "认输了";
    engine_found_no_move = "found no move", "没有找到着法";
    engine_illegal_move(mv, cause) = "played an illegal move, {mv}: {cause}",
        "下了不合规则的一手 {mv}：{cause}";
}
