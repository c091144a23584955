//! What the lexer and the preprocessor say of a C program, and how a message starts.

catalogue! {
    source_error(sentence) = "error: {sentence}", "错误：{sentence}";
    source_warning(sentence) = "warning: {sentence}", "警告：{sentence}";
    source_note(sentence) = "note: {sentence}", "提示：{sentence}";

    // Tokens.
    c_open_comment = "this comment is never closed with */", "这个注释没有用 */ 结束";
    c_open_string = "this string has no closing \" on its line", "这个字符串在本行没有结尾的 \"";
    c_open_character = "this character has no closing ' on its line", "这个字符在本行没有结尾的 '";
    c_wide_sign(found, meant) = "{found} is not a sign of C; type the ASCII sign {meant} in its place", "{found} 不是 C 语言的符号；请改用英文半角的 {meant}";
    c_stray(found) = "the character {found} can stand only in a string or a comment", "字符 {found} 只能出现在字符串或注释里";
    c_bad_number(text) = "'{text}' is not a number, and a name cannot start with a digit", "'{text}' 不是合法的数字，名字也不能以数字开头";
    c_bad_octal(text) = "'{text}' starts with 0, so it is octal and cannot have the digits 8 and 9", "'{text}' 以 0 开头，是八进制数，不能含有 8 和 9";

    // Directives.
    c_unknown_directive(name) = "there is no directive #{name}", "没有 #{name} 这条预处理指令";
    c_directive_but_near(name, near) = "there is no directive #{name}; did you mean #{near}?", "没有 #{name} 这条预处理指令；是不是想写 #{near}？";
    c_no_endif = "this condition has no #endif", "这个条件没有对应的 #endif";
    c_no_if(word) = "this #{word} has no #if", "这个 #{word} 没有对应的 #if";
    c_after_else(word) = "this #{word} comes after the #else of its #if", "这个 #{word} 出现在同一个 #if 的 #else 之后";
    c_bad_condition = "the condition of an #if must be a whole expression of constant integers", "#if 的条件必须是完整的整型常量表达式";
    c_condition_divides_by_zero = "this condition divides by zero", "这个条件里除数为零";
    c_bad_line = "#line needs the number of a line", "#line 后面应该有行号";
    c_no_pragma(kind) = "#pragma {kind} is not supported; call the function from 'main'", "不支持 #pragma {kind}；请在 'main' 里调用这个函数";

    // Macros.
    c_no_macro_name = "expected the name of a macro here", "这里应该有宏的名字";
    c_bad_macro_parameters = "a macro's parameters must be different names, with commas between them and ')' after them", "宏的参数必须是互不相同的名字，用逗号分隔，以 ')' 结束";
    c_open_macro_call(name) = "the arguments of the macro '{name}' are never closed with ')'", "宏 '{name}' 的参数没有用 ')' 结束";
    c_macro_arguments(count, name, given) = "the macro '{name}' takes {count} argument, not {given}" | "the macro '{name}' takes {count} arguments, not {given}", "宏 '{name}' 需要 {count} 个参数，而不是 {given} 个";
    c_bad_define(option) = "'{option}' defines no macro; write NAME or NAME=VALUE", "'{option}' 不是宏定义；请写成 NAME 或 NAME=VALUE";

    // Headers.
    c_bad_include = "#include needs the name of a file, as in <stdio.h> or \"game.h\"", "#include 后面应该有文件名，例如 <stdio.h> 或 \"game.h\"";
    c_no_header(name) = "cannot find '{name}' among Turbo C's headers; if it is the program's own file, put it beside this one", "Turbo C 的头文件中没有 '{name}'；如果它是程序自己的文件，请把它放在同一个文件夹里";
    c_no_header_but_near(name, near) = "cannot find '{name}' beside this file or among Turbo C's headers; did you mean <{near}.h>?", "这个文件夹和 Turbo C 的头文件中都没有 '{name}'；是不是想写 <{near}.h>？";
    c_lacking_header(name) = "<{name}> is a header of Borland's that Turbo Othello does not have", "<{name}> 是 Borland 的头文件，但 Turbo Othello 没有提供它";
    c_foreign_header(name, system) = "<{name}> shows that this is a program for {system}, and Turbo Othello runs only programs for Turbo C and DOS", "<{name}> 说明这是为 {system} 写的程序，而 Turbo Othello 只能运行 DOS 下的 Turbo C 程序";
    c_modern_header(name) = "<{name}> shows that this is today's C++, and Turbo Othello runs only Turbo C++, whose headers are such as <iostream.h>", "<{name}> 说明这是现代 C++，而 Turbo Othello 只能运行 Turbo C++，它的头文件形如 <iostream.h>";
    c_easyx_call = "an 'initgraph' with a window's size shows that this is a program for EasyX or EGE, and Turbo Othello runs only programs for Turbo C and DOS", "'initgraph' 的参数是窗口大小，说明这是为 EasyX 或 EGE 写的程序，而 Turbo Othello 只能运行 DOS 下的 Turbo C 程序";

    // Limits.
    c_file_too_large(most) = "a source file may have at most {most} MiB", "源文件最大只能有 {most} MiB";
    c_too_many_files(files, size) = "a program may have at most {files} files, with {size} MiB of text in all", "一个程序最多只能有 {files} 个文件，总共 {size} MiB 的文本";
    c_includes_too_deep(most) = "the files include each other more than {most} deep; does one include itself?", "文件互相包含超过了 {most} 层；是不是有文件包含了自己？";
    c_macros_too_deep(most) = "macros stand in each other's arguments more than {most} deep", "宏在参数里嵌套超过了 {most} 层";
    c_too_many_tokens(most) = "with its headers and macros, the program grows beyond the limit of {most} words and signs", "展开头文件和宏之后，程序超过了 {most} 个单词和符号的上限";
}
