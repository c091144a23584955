//! How the run of a C program has ended, and what its PC lacks.

catalogue! {
    run_called_from(times, function) =
        "called from here, in {function}" | "called from here, in {function}, {times} times",
        "由 {function} 在这里调用（{times} 次）";
    run_status(status) = "the program ended with status {status}",
        "程序结束时的状态（status）是 {status}";
    run_input_ended = "the input ran out while the program was reading a number or a line",
        "程序还在读一个数或一行文字时，输入就用完了";
    run_transcript_cut(mebibytes) =
        "the program printed more than {mebibytes} MiB, and the rest is left out",
        "程序的输出超过了 {mebibytes} MiB，其余部分已略去";
    run_line_too_long(number, most) = "line {number} is longer than {most} bytes",
        "第 {number} 行超过了 {most} 字节";
    run_film_cut(mebibytes) = "the GIF ends early, since it has reached {mebibytes} MiB",
        "GIF 已达到 {mebibytes} MiB，所以提前结束";
    run_no_gif_name = "the name must end in .gif", "名称必须以 .gif 结尾";
    run_stopped = "the program was stopped", "程序已被停止";
    run_files_dropped(files) =
        "the program's changes to {files} were not kept; --keep-files keeps them",
        "程序对 {files} 的改动没有保存；加上 --keep-files 就会保存";
    run_files_not_written = "not all of the program's files could be written",
        "程序的文件没有全部写入";
    run_no_drive(folder) = "--drive needs a folder, and {folder} is none",
        "--drive 需要一个文件夹，而 {folder} 不是";

    project_several(folder, count) = "{folder} holds {count} programs; name one of them",
        "{folder} 里有 {count} 个程序，请指定其中一个";
    project_no_source(folder) = "no .c or .cpp file was found for {folder}",
        "没有找到 {folder} 的 .c 或 .cpp 文件";
    project_too_large(folder, files, mebibytes) =
        "{folder} holds more than {files} files or {mebibytes} MiB of sources; name the project's own folder",
        "{folder} 里的文件超过 {files} 个，或源程序超过 {mebibytes} MiB；请指定项目自己的文件夹";
    project_not_alone(path) = "{path} is a whole project, so name no other file with it",
        "{path} 是一个完整的项目，不能同时指定其他文件";

    pc_port(port) = "port {port}h", "端口 {port}h";
    pc_function(function, interrupt) = "function {function}h of interrupt {interrupt}h",
        "中断 {interrupt}h 的功能 {function}h";
    pc_handler(interrupt) = "a handler of interrupt {interrupt}h", "中断 {interrupt}h 的处理程序";
}
