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
    engine_resigned = "resigned", "认输了";
    engine_found_no_move = "found no move", "没有找到着法";
    engine_illegal_move(mv, cause) = "played an illegal move, {mv}: {cause}",
        "下了不合规则的一手 {mv}：{cause}";
}
