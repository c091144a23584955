//! A student's own C program: the mistakes that `draw` finds, and how a run has ended.

catalogue! {
    listing_too_large(file, mebibytes) = "{file} is larger than {mebibytes} MiB",
        "{file} 超过了 {mebibytes} MiB";
    listing_empty(file) = "{file} is empty", "{file} 是空的";
    listing_error(line, cause) = "line {line}: {cause}", "第 {line} 行：{cause}";
    listing_only_include = "of the lines that start with #, only #include is allowed",
        "以 # 开头的行只能是 #include";
    listing_full_width(sign, plain) = "'{sign}' is not C: type the plain '{plain}'",
        "'{sign}' 是全角符号，不是 C 语言的符号：请改成半角的 '{plain}'";
    listing_open_comment = "this comment is not closed", "这段注释没有结束";
    listing_open_string = "this string is not closed", "这个字符串没有结束";
    listing_bad_number(word) = "{word} is not a C number that fits in 32 bits",
        "{word} 不是 32 位以内的 C 语言整数";
    listing_overflow(value) = "{value} does not fit in 32 bits", "{value} 超出了 32 位";
    listing_division_by_zero = "division by zero", "除数是零";
    listing_too_deep = "this expression is nested too deeply", "这个表达式嵌套得太深";
    listing_no_call(name) = "'{name}' starts no call; variables and loops need the library",
        "'{name}' 不是函数调用的开头；变量和循环需要完整的程序";
    listing_no_constant(name) =
        "{name} is not a constant of graphics.h; variables and getters need the library",
        "{name} 不是 graphics.h 的常量；变量和取值函数需要完整的程序";
    listing_expected(wanted, found) = "expected {wanted}, found {found}",
        "这里应是 {wanted}，却遇到了 {found}";
    a_call = "a call", "函数调用";
    a_number = "a number", "数";
    a_string = "a string", "字符串";
    the_end_of_the_file = "the end of the file", "文件的结尾";
    title_draw_window = "Turbo Othello - draw (Esc quits)", "Turbo Othello - 绘图（按 Esc 退出）";

    no_such_drawing_function = "there is no such drawing function", "没有这个绘图函数";
    call_needs_program = "getters and images need a whole program: use `run`",
        "取值函数和图像函数需要完整的程序：请用 `run`";
    too_many_arguments(wanted, given) = "it takes {wanted} arguments, not {given}",
        "它需要 {wanted} 个参数，而不是 {given} 个";
    argument_missing(place) = "argument {place} is missing", "缺少第 {place} 个参数";
    argument_not_number(place) = "argument {place} must be a number", "第 {place} 个参数必须是数";
    argument_not_text(place) = "argument {place} must be a string", "第 {place} 个参数必须是字符串";
    argument_not_array(place) = "argument {place} must be an array in braces",
        "第 {place} 个参数必须是用花括号括起来的数组";
    argument_not_colour(place, found) = "argument {place} is {found}, but a colour is from 0 to 15",
        "第 {place} 个参数是 {found}，但颜色的范围是 0 到 15";
    argument_too_small(place, least) = "argument {place} must be {least} or more",
        "第 {place} 个参数不能小于 {least}";
    argument_out_of_range(place, found, least, most) =
        "argument {place} is {found}, but must be from {least} to {most}",
        "第 {place} 个参数是 {found}，但它的范围是 {least} 到 {most}";
    argument_not_eight_bytes(place) = "argument {place} must have 8 numbers, from 0 to 255",
        "第 {place} 个参数必须有 8 个数，范围是 0 到 255";
    too_few_coordinates(count, wanted, found) =
        "{count} points need {wanted} numbers, but the array has {found}",
        "{count} 个点需要 {wanted} 个数，但数组里只有 {found} 个";

    program_not_built = "the program could not be built", "程序没有编译成功";
    cannot_start_program = "cannot start the program", "无法启动程序";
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
