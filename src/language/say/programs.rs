//! A student's own C program: the mistakes that `draw` finds, and how a run has ended.

catalogue! {
    listing_too_large(file, mebibytes) = "{file} is larger than {mebibytes} MiB",
        "{file} 超过了 {mebibytes} MiB";
    listing_empty(file) = "{file} is empty", "{file} 是空的";
    listing_error(line, cause) = "line {line}: {cause}", "第 {line} 行：{cause}";
    listing_does_not_end = "this loop does not end", "这个循环不会结束";
    title_draw_window = "Turbo Othello - draw (Esc quits)", "Turbo Othello - 绘图（按 Esc 退出）";

    program_not_built = "the program could not be built", "程序没有编译成功";
    cannot_work_here(thing) = "{thing} cannot work here; the program goes on without it",
        "{thing} 在这里不起作用；程序会跳过它继续运行";
    program_timed_out(seconds) = "the program was still running after {seconds} s, and was stopped",
        "程序在 {seconds} 秒后仍在运行，已被停止";
    program_crashed = "the program crashed", "程序崩溃了";
    title_ended(title) = "{title} has ended. Press a key.", "{title} 已结束。请按任意键。";
    title_crashed(title) = "{title} has crashed. Press a key.", "{title} 已崩溃。请按任意键。";
}
