//! What is said of a Turbo C program's files.

catalogue! {
    drive_not_removed(file) = "{file} is not removed, because another file could not be written",
        "因为有别的文件无法写入，所以没有删除 {file}";
    drive_full(most) = "drive C is full: the files that a program writes may hold {most} MiB together",
        "C 盘已满：一个程序写入的文件总共不能超过 {most} MiB";
    drive_too_many_files(most) = "drive C is full: a program may write {most} files and folders",
        "C 盘已满：一个程序最多只能写入 {most} 个文件和文件夹";
    drive_too_many_open(most) = "{most} files are open already, and DOS opens no more; close each file after use",
        "已经打开了 {most} 个文件，DOS 不能再打开更多；文件用完后请关闭";
    drive_too_large(most) = "the file is not opened: the files that a program reads may hold {most} MiB together",
        "文件没有打开：一个程序读取的文件总共不能超过 {most} MiB";
    drive_own_source = "a program may not change or remove its own source files",
        "程序不能修改或删除自己的源文件";
    drive_foreign = "this name leads out of drive C, or to something that is not a file",
        "这个名称指向 C 盘之外，或者指向的不是文件";
    drive_control_character = "the file's name has a control character; in a string, a backslash is written \\\\",
        "文件名中有控制字符；字符串中的反斜杠要写成 \\\\";
    file_is_null(function) = "{function} is given a null FILE pointer; check whether fopen has returned NULL",
        "传给 {function} 的 FILE 指针是空指针；请检查 fopen 是否返回了 NULL";
    file_is_closed(function) = "{function} is given a file that is not open",
        "传给 {function} 的文件没有打开";
    file_not_for_reading(function) = "{function} reads from a file that is open only for writing",
        "{function} 读取的文件是以只写方式打开的";
    file_not_for_writing(function) = "{function} writes to a file that is open only for reading",
        "{function} 写入的文件是以只读方式打开的";
    file_needs_seek(function) = "{function} fails, because fseek or rewind must come between reading and writing a file",
        "{function} 失败了，因为在读文件和写文件之间必须调用 fseek 或 rewind";
}
