//! The debugger.

catalogue! {
    debug_menu_run = "&Run", "运行(&R)";
    debug_menu_debug = "&Debug", "调试(&D)";
    debug_run = "&Run", "运行(&R)";
    debug_run_hint = "Run on to a breakpoint or a warning. F12 pauses.", "运行到断点或警告处。按 F12 暂停。";
    debug_to_cursor = "&Go to cursor", "运行到光标(&G)";
    debug_to_cursor_hint = "Run until the program comes to the cursor's line.", "运行到光标所在的行。";
    debug_into = "&Trace into", "单步进入(&T)";
    debug_into_hint = "Carry out one line, and go into a function that it calls.", "执行一行，并进入它调用的函数。";
    debug_over = "&Step over", "单步跳过(&S)";
    debug_over_hint = "Carry out one line, with all its calls.", "执行一行，包括它的所有调用。";
    debug_out = "Step &out", "单步跳出(&O)";
    debug_out_hint = "Run until this function has returned.", "运行到这个函数返回。";
    debug_back = "Step &back", "后退一步(&B)";
    debug_back_hint = "Undo one line.", "撤销一行的执行。";
    debug_run_back = "Run bac&kwards", "反向运行(&K)";
    debug_run_back_hint = "Go back to the last time that a breakpoint was passed.", "回到上一次经过断点的时刻。";
    debug_restart = "Start &again", "重新开始(&A)";
    debug_restart_hint = "Read the sources again, and keep the breakpoints.", "重新读取源文件，并保留断点。";
    debug_quit = "E&xit", "退出(&X)";
    debug_quit_hint = "End the program and the debugger.", "结束程序和调试器。";
    debug_breakpoint = "&Breakpoint", "断点(&B)";
    debug_breakpoint_hint = "Set or clear one at the cursor. Or click a line's number.", "在光标处设置或清除断点。也可以点击行号。";
    debug_watch = "Add &watch…", "添加监视(&W)…";
    debug_watch_hint = "Show the value of an expression at every stop.", "每次停下时显示一个表达式的值。";
    debug_clear = "&Remove all watches", "清除所有监视(&R)";
    debug_clear_hint = "Show only the variables.", "只显示变量。";
    debug_calls = "&Call stack", "调用栈(&C)";
    debug_calls_hint = "Show the calls that led here. Enter looks into one.", "显示通向这里的各层调用。按 Enter 查看其中一层。";
    debug_zoom = "&Zoom the picture", "放大画面(&Z)";
    debug_zoom_hint = "Fill the window with the program's picture, until a key.", "让程序的画面充满窗口，按任意键返回。";
    debug_find = "F&ind…", "查找(&I)…";
    debug_find_hint = "Move the cursor to a line's number, or to some text.", "把光标移到某个行号，或某段文字。";
    debug_next_file = "Next &file", "下一个文件(&F)";
    debug_next_file_hint = "Show another of the program's sources.", "显示程序的另一个源文件。";
    debug_turn = "&Turn the grids", "转置表格(&T)";
    debug_turn_hint = "Show a[row][column] or a[column][row].", "按 a[行][列] 或 a[列][行] 显示。";

    debug_key_into = "Trace", "进入";
    debug_key_over = "Step", "单步";
    debug_key_back = "Back", "后退";
    debug_key_cursor = "To cursor", "到光标";
    debug_key_run = "Run", "运行";

    debug_standing = "Ctrl+F8 sets a breakpoint. Click a pixel to go to the line that drew it.", "Ctrl+F8 设置断点。点击一个像素，可以回到画它的那一行。";
    debug_running = "The program is running, and gets the keys. F12 pauses it.", "程序正在运行，按键会交给它。按 F12 暂停。";
    debug_ended = "The program has ended. Shift+F8 steps back, and Ctrl+F2 starts it again.", "程序已经结束。Shift+F8 后退，Ctrl+F2 重新开始。";
    debug_nothing_earlier = "There is no earlier place to stop at.", "前面没有可以停下的地方。";
    debug_no_statement = "The program carries out nothing from this line on.", "从这一行往下，程序不会执行任何语句。";
    debug_drew(x, y) = "This line draws the pixel ({x}, {y}). F8 carries it out.", "像素 ({x}, {y}) 是这一行画的。按 F8 执行它。";
    debug_never_drawn(x, y) = "No line has changed the pixel ({x}, {y}).", "没有哪一行改变过像素 ({x}, {y})。";
    debug_not_built = "The program does not build", "程序无法编译";
    debug_call(function, line) = "{function}, line {line}", "{function}，第 {line} 行";
    debug_freed = "(freed)", "(已释放)";
    debug_inside(variable, bytes) = "(byte {bytes} of {variable})", "({variable} 的第 {bytes} 字节)";
    debug_find_title = "Find", "查找";
    debug_find_label = "&Text or line", "文字或行号(&T)";
    debug_not_found(text) = "This file has no {text}.", "这个文件里没有 {text}。";
    debug_watch_title = "Add a watch", "添加监视";
    debug_expression = "&Expression", "表达式(&E)";

    watch_unknown(name) = "no {name} here", "这里没有 {name}";
    watch_no_variable = "no such variable here", "这里没有这个变量";
    watch_outside(index, last) = "{index} is not in 0..{last}", "{index} 不在 0..{last} 之内";
    watch_unexpected(sign) = "cannot use {sign} here", "这里不能用 {sign}";
    watch_unfinished = "its end is missing", "表达式不完整";
    watch_no_value = "it has no value", "它没有值";
}
