//! Why a C program cannot be built.

catalogue! {
    source_unusable(file, cause) = "{file}: {cause}", "{file}：{cause}";
    source_not_found = "there is no such file", "没有这个文件";
    source_not_a_file = "this is not a file; name the program's .c or .cpp files",
        "这不是文件；请给出程序的 .c 或 .cpp 文件";
    source_binary = "this is not a text file; name the program's .c or .cpp file",
        "这不是文本文件；请给出程序的 .c 或 .cpp 文件";
    source_only_headers = "Only headers were given. Name the program's .c or .cpp file.",
        "只给了头文件。请给出程序的 .c 或 .cpp 文件。";

    no_c_compiler =
        "No C compiler was found. Install one, or name yours in the variable CC.\n  \
         Debian, Ubuntu: sudo apt install gcc\n  \
         Fedora:         sudo dnf install gcc\n  \
         macOS:          xcode-select --install\n  \
         Windows:        install MinGW-w64, and add its bin folder to the PATH",
        "没有找到 C 编译器。请安装一个，或用环境变量 CC 指定。\
         \n  Debian、Ubuntu：sudo apt install gcc\
         \n  Fedora：        sudo dnf install gcc\
         \n  macOS：         xcode-select --install\
         \n  Windows：       安装 MinGW-w64，并把它的 bin 文件夹加入 PATH";
    no_cpp_compiler =
        "No C++ compiler was found. Install one, or name yours in the variable CXX.\n  \
         Debian, Ubuntu: sudo apt install g++\n  \
         Fedora:         sudo dnf install gcc-c++\n  \
         macOS:          xcode-select --install\n  \
         Windows:        install MinGW-w64, and add its bin folder to the PATH",
        "没有找到 C++ 编译器。请安装一个，或用环境变量 CXX 指定。\
         \n  Debian、Ubuntu：sudo apt install g++\
         \n  Fedora：        sudo dnf install gcc-c++\
         \n  macOS：         xcode-select --install\
         \n  Windows：       安装 MinGW-w64，并把它的 bin 文件夹加入 PATH";
    compiler_unusable(variable, command) =
        "The variable {variable} names the compiler \"{command}\", which does not run as GCC or \
         Clang. Correct {variable}, or install GCC or Clang (MinGW-w64 on Windows).",
        "环境变量 {variable} 指定的编译器是“{command}”，但它不能当作 GCC 或 Clang 运行。请改正 \
         {variable}，或安装 GCC 或 Clang（Windows 上用 MinGW-w64）。";
    compiler_cannot_work(cause) = "Cannot compile in a temporary folder: {cause}",
        "无法在临时文件夹中编译：{cause}";
    compiler_failed(messages) = "The compiler failed, and said:\n{messages}",
        "编译失败，编译器的输出是：\n{messages}";

    mistake_at(file, line, cause, text) = "{file}:{line}: {cause}\n    {text}",
        "{file}:{line}: {cause}\n    {text}";
    mistake_assembler =
        "error: inline assembler (asm) cannot work here, since the program does not run on DOS",
        "错误：程序不是在 DOS 上运行，所以不能使用内嵌汇编（asm）";
    mistake_video_memory =
        "warning: this is an address in video memory, which cannot work here; \
         use the functions of graphics.h or conio.h",
        "警告：这是显存地址，在这里不起作用；请改用 graphics.h 或 conio.h 的函数";
    mistake_fixed_address =
        "warning: a fixed address in DOS's memory cannot work here, \
         since the program does not run on DOS",
        "警告：程序不是在 DOS 上运行，所以 DOS 内存的固定地址不起作用";
    mistake_foreign_character =
        "error: a character that is not ASCII stands outside strings and comments; \
         look for a full-width sign or a curly quote",
        "错误：字符串和注释之外有非 ASCII 字符；请检查有没有全角符号或中文引号";
    mistake_missing_header(name) =
        "error: cannot find {name} among Turbo C's headers; \
         if it is the program's own file, put it beside this one",
        "错误：Turbo C 的头文件中没有 {name}；如果它是程序自己的文件，请把它放在同一个文件夹里";
    mistake_include_cycle = "error: the files include each other without end",
        "错误：这些文件无限地互相包含";
    mistake_no_main =
        "error: the program has no function main; if another file has it, name that too",
        "错误：程序没有 main 函数；如果它在另一个文件里，请把那个文件也写上";
    mistake_undefined(name) =
        "error: '{name}' is used but not defined; check its spelling, \
         or name the file that defines it too",
        "错误：用到了 '{name}'，但它没有定义；请检查拼写，或把定义它的文件也写上";
    mistake_needs_dos(name) =
        "error: '{name}' cannot work here, since it needs DOS or the hardware of a PC",
        "错误：'{name}' 需要 DOS 或 PC 的硬件，在这里不能使用";
    mistake_defined_twice(name) = "error: '{name}' is defined in more than one file",
        "错误：'{name}' 在多个文件中重复定义";
}
