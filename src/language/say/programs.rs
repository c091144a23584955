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
    crash_bad_address =
        "the program crashed: it used memory that is not its own (a segmentation \
         fault). Look for an index outside its array, a pointer that was never set, \
         a scanf without &, or a recursion that never ends",
        "程序崩溃了：它访问了不属于自己的内存（段错误）。请检查数组下标是否越界、指针是否没有赋\
         值、scanf 是否漏了 &，或者递归是否没有尽头";
    crash_division = "the program crashed: it divided a whole number by zero",
        "程序崩溃了：它把整数除以了零";
    crash_aborted =
        "the program crashed: it was aborted. Look for a failed assert, a write past the \
         end of an array, or memory that was freed twice",
        "程序崩溃了：它被中止了。请检查 assert 是否失败、是否写到了数组之外，或者内存是否被释放\
         了两次";
    crash_garbled =
        "the program crashed: it wrote over the library's memory. Look for an index \
         outside its array",
        "程序崩溃了：它改写了函数库的内存。请检查数组下标是否越界";
    crash_other(status) = "the program crashed ({status})", "程序崩溃了（{status}）";
    program_crashed = "the program crashed", "程序崩溃了";
    title_ended(title) = "{title} has ended. Press a key.", "{title} 已结束。请按任意键。";
    title_crashed(title) = "{title} has crashed. Press a key.", "{title} 已崩溃。请按任意键。";
}
