//! The review of a game.

catalogue! {
    // A remark follows the name of a move, as in "b2 gives away a1".
    flaw_and_effect(flaw, effect) = "{flaw} and {effect}", "{flaw}，{effect}";
    gives_corner(corner) = "gives away {corner}", "让出了角 {corner}";
    misses_corner(corner) = "misses the corner {corner}", "错过了角 {corner}";
    misses_forced_pass(opponent) = "misses the chance to leave {opponent} without a move",
        "错过了让{opponent}无子可下的机会";
    next_to_corner(corner) = "plays next to the empty corner {corner}", "紧挨着空角 {corner}";
    gives_mobility(opponent, moves, fewest) = "leaves {opponent} {moves} moves instead of {fewest}",
        "让{opponent}的行动力从 {fewest} 步变成 {moves} 步";
    misses_five(point) = "misses five in a row at {point}", "错过了在 {point} 成五";
    allows_five(opponent, point) = "fails to block {opponent}'s five at {point}",
        "没有挡住{opponent}在 {point} 成五";
    misses_win(moves, point) = "misses a win in {moves} that starts at {point}",
        "错过了从 {point} 开始的 {moves} 步胜";
    allows_win(opponent, moves) = "fails to block {opponent}'s win in {moves}",
        "没有挡住{opponent}的 {moves} 步胜";
    gives_advantage(opponent) = "gives {opponent} the upper hand", "让{opponent}占了上风";
    loses_advantage = "lets the advantage slip", "丢掉了优势";
    shrinks_lead = "lets part of the lead slip", "丢掉了一部分优势";
    falls_behind = "falls further behind", "使局面更加落后";
    win_to_loss = "turns a win into a loss", "把胜局下成了败局";
    win_to_draw = "turns a win into a draw", "把胜局下成了和局";
    draw_to_loss = "turns a draw into a loss", "把和局下成了败局";
    loses_lead = "loses the lead", "失去了领先";

    // Who leads after a move, and by how much.
    even = "even", "均势";
    leads_by(leader, lead) = "{leader} {lead}", "{leader} {lead}";
    leader_wins_in(leader, moves) = "{leader} in {moves}", "{leader}{moves}步胜";

    // The verdict on a move. `mv` is the move played, and `lead` says who leads after it.
    review_illegal_move(number, cause) = "move {number}: {cause}", "第 {number} 手：{cause}";
    move_ends_game(side, mv, black, white, lead) =
        "{side}'s {mv} ends the game at {black}-{white}: {lead}.",
        "{side}的 {mv} 以 {black}-{white} 结束对局：{lead}。";
    move_ends_game_early(side, mv, black, white, lead) =
        "{side}'s {mv} ends the game at {black}-{white}: {lead}, as empty squares go to the \
         winner.",
        "{side}的 {mv} 以 {black}-{white} 结束对局；空格归胜方，所以是{lead}。";
    exact_loss(discs) = "exactly {discs} discs", "正好 {discs} 子";
    estimated_loss(discs) = "about {discs} discs", "大约 {discs} 子";
    move_is_forced(side, mv, lead) = "{side}'s {mv} ({lead}) is the only move.",
        "{side}的 {mv}（{lead}）是唯一的着法。";
    move_is_best(side, mv, lead) = "{side}'s {mv} ({lead}) is as good as any move.",
        "{side}的 {mv}（{lead}）不比任何着法差。";
    move_is_turning_point(side, mv, lead, remark, best, best_lead, loss) =
        "{side}'s {mv} ({lead}) {remark}. {best} ({best_lead}) is {loss} better.",
        "{side}的 {mv}（{lead}）{remark}。{best}（{best_lead}）更好，相差{loss}。";
    move_is_worse(side, mv, lead, loss, best, best_lead) =
        "{side}'s {mv} ({lead}) is {loss} worse than {best} ({best_lead}).",
        "{side}的 {mv}（{lead}）不如 {best}（{best_lead}），相差{loss}。";

    // The `review` command.
    review_heading = "Move  Side   Played         Lead  Best    Loss",
        "手数  一方     着法             形势  最佳    损失";
    review_stopped(number) = "the engine stopped at move {number}", "引擎在第 {number} 手停止了";
    total_discs_lost(black, white) = "In all, Black lost {black} discs and White {white}.",
        "黑方共损失 {black} 子，白方共损失 {white} 子。";
    total_lost(black, white) = "In all, Black lost {black} and White {white}.",
        "黑方共损失 {black}，白方共损失 {white}。";
}
