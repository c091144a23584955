//! The practice screen.

catalogue! {
    title_practice = "Practice", "练习";
    title_practice_choices = "Positions", "题目";
    practice_score(solved, tried) = "Solved {solved} of {tried}",
        "已解出 {solved} 题，共 {tried} 题";
    key_kind = "Kind", "类型";
    key_difficulty = "Difficulty", "难度";
    key_solution = "Solution", "答案";
    key_study_position = "Study", "研究";
    key_again = "Again", "重来";

    topic_endgames = "Othello endgames", "黑白棋残局";
    topic_fours = "Gomoku: fours", "五子棋：连续冲四";
    topic_threes = "Gomoku: fours and threes", "五子棋：冲四和活三";
    topic_turning_points = "My turning points", "我的转折点";
    difficulty_easy = "Easy", "简单";
    difficulty_medium = "Medium", "中等";
    difficulty_hard = "Hard", "困难";
    practice_your_side(side) = "You are {side}", "你是{side}";

    // While there is no position.
    practice_making = "The computer is making a position...", "电脑正在出题…";
    practice_not_made = "The computer could not make a position. Press N to try again.",
        "电脑没能出题。按 N 再试一次。";
    practice_no_turning_points =
        "You have no turning points left to solve. Play a game and review it with F6: the \
         positions where you went wrong are then kept here.",
        "你没有待解的转折点了。下一局棋，再按 F6 复盘，你失误的局面就会保存在这里。";

    // The task. The length of a win counts the user's own moves, up to the five.
    task_endgame(side, empties) =
        "{side} to move and win, with {empties} empty squares. Only one move wins.",
        "{side}先下并获胜，还剩 {empties} 个空格。只有一手能赢。";
    task_fours(side, moves) =
        "{side} to move and make five in {moves} moves. Make a four with each move until then.",
        "{side}先下，{moves} 步成五。在此之前每一手都要冲四。";
    task_threes(side, moves) =
        "{side} to move and make five in {moves} moves. Threaten with fours and open threes.",
        "{side}先下，{moves} 步成五。请用冲四和活三连续进攻。";
    task_turning_point(side, mv) =
        "In your game you played {mv} here, and it was a turning point. Find a good move for {side}.",
        "实战中你在这里下了 {mv}，成了转折点。请为{side}找一手好棋。";
    practice_checking(mv) = "The computer is checking {mv}...", "电脑正在检查 {mv}…";

    // After a right answer, `mv`. `replies` are the computer's moves since then.
    right_keep_winning(mv, opponent, replies) =
        "{mv} is right. {opponent} answers {replies}. Keep the win.",
        "{mv} 正确。{opponent}应以 {replies}。请保持胜势。";
    right_opponent_passes(mv, opponent) = "{mv} is right. {opponent} must pass. Keep the win.",
        "{mv} 正确。{opponent}只能停一手。请保持胜势。";
    right_moves_left(moves, mv, opponent, replies) =
        "{mv} is right. {opponent} answers {replies}. Now make five."
        | "{mv} is right. {opponent} answers {replies}. You can make five in {moves} moves.",
        "{mv} 正确。{opponent}应以 {replies}。你可以 {moves} 步成五。";
    solved_endgame(side, own, other) =
        "Solved: {side} wins with {own} discs to {other}. Press N for the next position.",
        "解出：{side}以 {own} 比 {other} 获胜。按 N 做下一题。";
    solved_five(side) = "Solved: {side} has five in a row. Press N for the next position.",
        "解出：{side}连成了五子。按 N 做下一题。";
    solved_with_best(mv) = "Solved: {mv} is the best move. Press N for the next position.",
        "解出：{mv} 是最好的着法。按 N 做下一题。";
    solved_nearly_best(mv, best) =
        "Solved: {mv} is about as good as the engine's choice, {best}. Press N for the next position.",
        "解出：{mv} 和引擎选的 {best} 差不多一样好。按 N 做下一题。";

    // After a wrong answer, `mv`. The board shows the play that follows, with numbers.
    wrong_loses_by(mv, discs) =
        "{mv} loses by {discs} with the best play, as numbered. Press R to try again, or S for the solution.",
        "按图中双方最好的下法，{mv} 输 {discs} 子。按 R 重来，或按 S 看答案。";
    wrong_draws(mv) =
        "{mv} only draws with the best play, as numbered. Press R to try again, or S for the solution.",
        "按图中双方最好的下法，{mv} 只能和棋。按 R 重来，或按 S 看答案。";
    wrong_loses_in(moves, mv, opponent) =
        "{mv} lets {opponent} make five at once. Press R to try again, or S for the solution."
        | "{mv} lets {opponent} make five in {moves} moves, as numbered. Press R to try again, or S for the solution.",
        "如图，{mv} 会让{opponent} {moves} 步成五。按 R 重来，或按 S 看答案。";
    wrong_not_proved(mv) =
        "The engine finds no forced win after {mv}, and no forced loss. It expects the numbered moves. \
         Press R to try again, or S for the solution.",
        "下 {mv} 之后，引擎没有找到必胜，也没有找到必败。它预计的下法如图。按 R 重来，或按 S 看\
         答案。";
    wrong_turning_point(mv, remark) = "{mv} {remark}. Press R to try again, or S for the solution.",
        "{mv} {remark}。按 R 重来，或按 S 看答案。";
    wrong_not_best(mv) =
        "{mv} is no big mistake, but there is a better move. Press R to try again, or S for the solution.",
        "{mv} 不是大错，但还有更好的着法。按 R 重来，或按 S 看答案。";

    // The solution, which starts with `mv`.
    solution_wins_by(mv, discs) = "{mv} wins by {discs} with the best play, as numbered.",
        "按图中双方最好的下法，{mv} 赢 {discs} 子。";
    solution_wins_in(moves, mv) =
        "{mv} makes five." | "{mv} makes five in {moves} moves against the longest defence, as numbered.",
        "如图，即使对方最顽强地防守，{mv} 也能 {moves} 步成五。";
    solution_best(mv, lead) =
        "The best move is {mv} ({lead}). The engine expects the numbered moves.",
        "最好的着法是 {mv}（{lead}）。引擎预计的下法如图。";
    practice_walk_the_line = "Arrows: step by step", "方向键：逐手演示";
}
