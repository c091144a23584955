//! The flip lesson and the search viewer.

catalogue! {
    // The flip lesson.
    direction_right = "Right", "向右";
    direction_left = "Left", "向左";
    direction_down = "Down", "向下";
    direction_up = "Up", "向上";
    direction_up_right = "Up-right", "右上";
    direction_down_left = "Down-left", "左下";
    direction_up_left = "Up-left", "左上";
    direction_down_right = "Down-right", "右下";
    scan_starts_at_edge(direction) =
        "{direction}: the board ends at once, so there is nothing to flip.",
        "{direction}：一出发就到了棋盘边界，没有可翻的棋子。";
    scan_starts_empty(direction, square) =
        "{direction}: {square} is empty, so there is nothing to flip.",
        "{direction}：{square} 是空的，没有可翻的棋子。";
    scan_starts_own(direction, square, mover, other) =
        "{direction}: {square} is {mover}'s already, with no disc of {other}'s between.",
        "{direction}：{square} 已经是{mover}的棋子，中间没有{other}的棋子。";
    scan_ends_at_edge(direction, other, discs) =
        "{direction}: after {other}'s {discs} the board ends. The row is not closed, and stays.",
        "{direction}：{other}的 {discs} 之后就是棋盘边界。这一排没有被夹住，不翻转。";
    scan_ends_empty(direction, other, discs, square) =
        "{direction}: after {other}'s {discs}, {square} is empty. The row is not closed, and \
         stays.",
        "{direction}：{other}的 {discs} 之后，{square} 是空的。这一排没有被夹住，不翻转。";
    scan_flips(direction, mover, square, discs) =
        "{direction}: {mover}'s {square} closes the row, so it flips {discs}.",
        "{direction}：{mover}的 {square} 夹住了这一排，所以翻转 {discs}。";
    move_flips(count, mover, square) =
        "{count} disc turns over: QpChange says yes, and {mover} can play {square}."
        | "{count} discs turn over: QpChange says yes, and {mover} can play {square}.",
        "共翻转 {count} 枚棋子：QpChange 返回真，{mover}可以下在 {square}。";
    list_separator = ", ", "、";
    summary_own_disc = "own disc first", "紧邻己方棋子";
    summary_empty(square) = "{square} is empty", "{square} 是空的";
    summary_edge = "meets the edge", "到达边界";
    summary_flips(discs) = "flips {discs}", "翻转 {discs}";
    list_and_last(others, last) = "{others} and {last}", "{others} 和 {last}";
    square_is_taken(square) = "{square} is taken, so nothing is scanned. Choose an empty square.",
        "{square} 已有棋子，所以不扫描。请选择一个空格。";
    flip_question(mover, square) =
        "Can {mover} play {square}? Enter, or a click on it, makes the first scan. The arrows \
         or a click choose another square.",
        "{mover}能下在 {square} 吗？按 Enter 或点击它，开始第一次扫描。用方向键或鼠标可以选择别\
         的格子。";
    move_flips_nothing(mover, square) =
        "No scan flips anything: QpChange says no, and {mover} cannot play {square}.",
        "八个方向都不能翻子：QpChange 返回假，{mover}不能下在 {square}。";
    flip_lesson_subject = "How QpChange finds the discs to flip", "QpChange 怎样找出要翻转的棋子";
    mover_on_square(mover, square) = "{mover} on {square}", "{mover}下在 {square}";
    flip_rule = "A scan flips a row of the opponent's discs if one of the mover's closes it.",
        "如果一排对方棋子的尽头有己方棋子，扫描就会翻转这一排。";
    title_flip_lesson = "Flip lesson", "翻子演示";
    title_eight_scans = "Eight scans", "八次扫描";

    // The search viewer.
    minimax = "Minimax", "极大极小";
    alpha_beta = "Alpha-beta", "α-β 剪枝";
    node_more = "more", "更多";
    node_cut = "cut", "剪枝";
    node_root = "root", "根";
    node_win = "win", "胜";
    node_loss = "loss", "负";
    position_step(algorithm, depth, step, steps) =
        "{algorithm} on this position, depth {depth}: step {step} of {steps}",
        "{algorithm}，当前局面，深度 {depth}：第 {step} 步，共 {steps} 步";
    example_step(algorithm, depth, step, steps) =
        "{algorithm} on the worked tree, depth {depth}: step {step} of {steps}",
        "{algorithm}，例题，深度 {depth}：第 {step} 步，共 {steps} 步";
    max_player = "Max", "Max";
    min_player = "Min", "Min";
    title_search_viewer = "Search viewer", "搜索演示";
    nothing_to_search =
        "The game is over, so there is nothing to search. Here is the report's worked example \
         instead.",
        "对局已经结束，没有可搜索的局面。下面改用课程报告中的例题。";
    unit_of_othello = "and count discs", "单位是子";
    unit_of_gomoku = "and 1 is a clear lead", "1 表示明显优势";
    values_are_for(max) = "Values are for {max}", "估值以{max}为准";
    picks_highest(max) = "{max} picks the highest", "{max}取最大值";
    picks_lowest(min) = "{min} picks the lowest", "{min}取最小值";
    example_has_no_board = "The course report works this tree out by hand. It has no board.",
        "这是课程报告中手工推演的博弈树，没有棋盘。";
    title_searches = "Searches", "搜索算法";
    tab_code = "&Pseudo-code", "伪代码(&P)";
    tab_variables = "&Variables", "变量(&V)";
    switch_move_ordering = "Move &ordering", "着法排序(&O)";
    column_nodes = "Nodes", "结点";
    column_leaves = "Leaves", "叶子";
    column_so_far = "So far", "目前";
    node_live = "live", "活";
    node_solved = "solved", "已解";
    no_window = "Minimax has no window, and so prunes nothing: it looks at every node of the tree.",
        "极大极小搜索没有窗口，所以不剪枝：它会访问树中的每一个结点。";
    window_is_shut = "α has reached β: the window is shut, and nothing more here can matter.",
        "α 已经达到 β：窗口关闭，这里其余的着法都无关紧要了。";
    window_is_null = "No value fits between α and β: the search only asks on which side it lies.",
        "α 和 β 之间容不下任何值：搜索只问估值落在哪一边。";
    window_is_open(max, min) =
        "{max} can get α, and {min} can hold it to β. Only values between them matter.",
        "{max}至少能得到 α，{min}能把它限制在 β 以内。只有两者之间的值才有意义。";
    open_list_heading(count) = "Open list: {count} node" | "Open list: {count} nodes",
        "OPEN 表：{count} 个结点";

    // The viewer marks a line of pseudo-code by its number, so each line must keep its place.
    // A line has room for 27 cells.
    code_of_minimax =
        "search(node):\
       \n if leaf: evaluate it\
       \n for each child:\
       \n  v = search(child)\
       \n  Max: best = max(best, v)\
       \n  Min: best = min(best, v)\
       \n return best",
        "search(结点):\
         \n 若是叶子: 返回估值\
         \n 对每个子结点:\
         \n  v = search(子结点)\
         \n  Max: best = max(best, v)\
         \n  Min: best = min(best, v)\
         \n 返回 best";
    code_of_alpha_beta(alpha, beta) =
        "search(α={alpha}, β={beta}):\
       \n if leaf: evaluate it\
       \n for each child:\
       \n  v = search(α, β) on it\
       \n  Max: α = max(α, v)\
       \n  Min: β = min(β, v)\
       \n  if α ≥ β: skip the rest\
       \n return the best v",
        "search(α={alpha}, β={beta}):\
         \n 若是叶子: 返回估值\
         \n 对每个子结点:\
         \n  v = search(α, β)\
         \n  Max: α = max(α, v)\
         \n  Min: β = min(β, v)\
         \n  若 α ≥ β: 剪去其余\
         \n 返回最好的 v";
    code_of_negascout(alpha, beta) =
        "search(α={alpha}, β={beta}):\
       \n if leaf: evaluate it\
       \n for each child:\
       \n  first: search; else test\
       \n  if better: search again\
       \n  keep the best in α or β\
       \n  if α ≥ β: skip the rest\
       \n return the best value",
        "search(α={alpha}, β={beta}):\
         \n 若是叶子: 返回估值\
         \n 对每个子结点:\
         \n  第一个搜索, 其余试探\
         \n  若更好: 重新搜索\
         \n  把最好的值记入 α 或 β\
         \n  若 α ≥ β: 剪去其余\
         \n 返回最好的值";
    code_of_sss =
        "take the list's best node:\
       \n live leaf: evaluate it\
       \n live Max: add all children\
       \n live Min: add first child\
       \n solved, under Min: add the\
       \n  next child, or solve Min\
       \n solved, under Max: solve\
       \n  Max, drop all below it",
        "取出表中最好的结点:\
         \n 活的叶子: 计算估值\
         \n 活的 Max: 加入全部子结点\
         \n 活的 Min: 加入首个子结点\
         \n 已解, 父为 Min: 加入下一\
         \n  子结点, 或解出 Min\
         \n 已解, 父为 Max: 解出 Max,\
         \n  删去它下面的全部结点";

    // What move ordering does for NegaScout, with the nodes that it and alpha-beta visit.
    scout_needs_ordering(scout, alpha_beta) =
        "NegaScout expects the first move to be the best, and searches each better one twice. \
         Without move ordering that takes {scout} nodes, and alpha-beta {alpha_beta}.",
        "NegaScout 假定第一手最好，遇到更好的就要搜索两次。没有着法排序时，它访问 {scout} 个结\
         点，而 α-β 剪枝访问 {alpha_beta} 个。";
    scout_is_misled(scout, alpha_beta) =
        "The move that looks best comes first, but is not always the best. NegaScout still \
         searches some twice: it takes {scout} nodes, and alpha-beta {alpha_beta}.",
        "看起来最好的着法排在最前，但它未必真的最好。NegaScout 仍要重搜一些：它访问 {scout} 个\
         结点，而 α-β 剪枝访问 {alpha_beta} 个。";
    scout_pays(scout, alpha_beta) =
        "NegaScout only tests the moves after the first, which pays when good moves come early. \
         Here it takes {scout} nodes, and alpha-beta {alpha_beta}.",
        "NegaScout 对第一手之后的着法只作试探，好棋靠前时就很划算。这里它访问 {scout} 个结点，\
         而 α-β 剪枝访问 {alpha_beta} 个。";

    // The viewer's sentence for each step. `mover` is to move at `node`, and `other` has played it.
    // In a cut-off, each node is named by the whole line that leads to it, such as f5-d6.
    step_cutoff(skipped, reply, node, worth, other, rival) =
        "{reply} shows that {node} is worth {worth}, which is no better for {other} than {rival}. \
         The last reply is skipped."
        | "{reply} shows that {node} is worth {worth}, which is no better for {other} than \
         {rival}. The other {skipped} replies are skipped.",
        "{reply} 表明 {node} 的值为{worth}，对{other}来说不比 {rival} 好。其余 {skipped} 种应着\
         被剪枝。";
    step_cutoff_by_window(skipped, reply, node, worth) =
        "{reply} shows that {node} is worth {worth}, which is outside the window. The last reply \
         is skipped."
        | "{reply} shows that {node} is worth {worth}, which is outside the window. The other \
         {skipped} replies are skipped.",
        "{reply} 表明 {node} 的值为{worth}，落在窗口之外。其余 {skipped} 种应着被剪枝。";
    step_take(node, merit, next_sentence) =
        "At the head of the open list is {node}, promising {merit}. {next_sentence}",
        "OPEN 表的表头是 {node}，它的上界是 {merit}。{next_sentence}";
    step_game_over = "The game is over: there is nothing to search.",
        "对局已经结束，没有可搜索的着法。";
    step_leaf(other, node, worth) =
        "{other} tries {node}. It is a leaf, which the evaluation values at {worth}.",
        "{other}试下 {node}。它是叶子，估值函数给出 {worth}。";
    step_solved(merit, node) =
        "Nothing in the open list promises more than {merit}, so the other moves from {node} \
         are dropped from it.",
        "OPEN 表中没有超过 {merit} 的结点，所以从表中删去 {node} 的其他着法。";
    step_search_again(node, mover) =
        "The test shows that {node} is better for {mover} than the best so far, but not by how \
         much: it is searched again.",
        "试探表明，对{mover}来说 {node} 比目前最好的还好，但不知道好多少，所以重新搜索。";
    step_root(max, min) =
        "The search starts at the root. {max} picks the highest value, and {min} the lowest.",
        "搜索从根结点开始。{max}取最大值，{min}取最小值。";
    step_enter(other, node, mover) = "{other} tries {node}, and {mover} is to reply.",
        "{other}试下 {node}，轮到{mover}应对。";
    step_full_window(other, node) =
        "{other} tries {node}. Nothing is known yet, so any value can matter.",
        "{other}试下 {node}。现在还一无所知，所以任何值都有意义。";
    step_above_alpha(other, node, max, low) =
        "{other} tries {node}. {max} is sure of {low}, so only more can matter.",
        "{other}试下 {node}。{max}已能确保 {low}，所以只有更大的值才有意义。";
    step_below_beta(other, node, min, high) =
        "{other} tries {node}. {min} is sure of {high}, so only less can matter.",
        "{other}试下 {node}。{min}已能确保 {high}，所以只有更小的值才有意义。";
    step_null_window(other, node, low) =
        "{other} tries {node}, but only as a test: is it worth more than {low}, yes or no?",
        "{other}试下 {node}，但只作试探：它的值是否大于 {low}？";
    step_window(other, node, low, high) =
        "{other} tries {node}. Only a value between {low} and {high} can matter.",
        "{other}试下 {node}。只有 {low} 和 {high} 之间的值才有意义。";
    step_best(best, mover, node, worth) =
        "{best} is {mover}'s best so far, so {node} is worth {worth}.",
        "{best} 是{mover}目前最好的着法，所以 {node} 的值为{worth}。";
    step_best_outside_window(best, mover, worth) =
        "{best} is {mover}'s best so far, but at {worth} it falls short of the window.",
        "{best} 是{mover}目前最好的着法，但它的值为{worth}，够不到窗口。";
    step_return(node, worth, parent) =
        "{node} is done. It is worth {worth}, which goes back to {parent}.",
        "{node} 搜索完毕。它的值为{worth}，返回给 {parent}。";
    step_end(line, worth, max, visits, nodes) =
        "The search is over: the best line is {line}, worth {worth} to {max}. It made {visits} \
         visits in a tree of {nodes} nodes.",
        "搜索结束：最佳路线是 {line}，对{max}的值为{worth}。树中有 {nodes} 个结点，共访问 \
         {visits} 次。";
    take_leaf = "It is a leaf, so it is valued.", "它是叶子，所以计算估值。";
    take_max_node(mover) = "All of {mover}'s moves go into the list.",
        "{mover}的全部着法都加入表中。";
    take_min_node(mover) = "{mover}'s first reply goes into the list.",
        "{mover}的第一种应着加入表中。";
    take_solved_max_node(other) = "It is solved, so {other}'s next reply, if any, takes its place.",
        "它已解出，所以换上{other}的下一种应着（如果还有）。";
    take_solved_min_node = "It is solved, so no move beside it can do better.",
        "它已解出，所以同层的其他着法不可能更好。";
    the_root = "the root", "根结点";
    at_least(value) = "at least {value}", "至少 {value}";
    at_most(value) = "at most {value}", "至多 {value}";
    unknown_value = "an unknown amount", "未知数";
}
