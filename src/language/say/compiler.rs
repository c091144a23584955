//! What the compiler says of a C program. Each follows its place, and "error:" or "warning:".

catalogue! {
    // The grammar.
    c_expected_before(what, found) = "expected {what} before '{found}'", "'{found}' 前面应该有{what}";
    c_expected_after(what, last) = "expected {what} after '{last}'", "'{last}' 后面应该有{what}";
    c_expected_at_end(what) = "expected {what}, but the file ends here", "这里应该有{what}，但文件已经结束";
    c_a_name = "a name", "一个名字";
    c_an_expression = "an expression", "一个表达式";
    c_an_operator = "an operator or a type", "一个运算符或类型";
    c_a_parameter = "a parameter", "一个参数";
    c_comma_or_bracket = "',' or ')'", " ',' 或 ')'";
    c_keyword_as_name(word) = "expected a name here, but '{word}' is a keyword", "这里应该是一个名字，但 '{word}' 是关键字";
    c_never_closed(sign) = "this '{sign}' is never closed", "这个 '{sign}' 没有与之配对的括号";
    c_stray_brace = "this closing brace closes nothing; is there one too many above?", "这个右花括号没有与之配对的括号；上面是不是多写了一个？";
    c_outside_function(word) = "'{word}' stands outside every function; look for a closing brace too many above, or a ';' after the function's heading",
        "'{word}' 不在任何函数里；请检查上面是否多了右花括号，或者函数头后面多了 ';'";
    c_function_in_function(name) = "the function '{name}' begins inside another function; a closing brace is missing above", "函数 '{name}' 写在了另一个函数里面；上面少了右花括号";
    c_else_without_if = "this 'else' has no 'if'; look for a ';' after the 'if', or for missing braces", "这个 'else' 没有对应的 'if'；请检查 'if' 后面是否多了 ';'，或者少了花括号";
    c_outside_switch(word) = "'{word}' stands outside every 'switch'", "'{word}' 不在任何 'switch' 里";
    c_outside_loop(word) = "'{word}' stands outside every loop", "'{word}' 不在任何循环里";
    c_case_twice = "this 'switch' has the same case already", "这个 'switch' 里已经有同样的分支";
    c_no_label(name) = "this function has no label '{name}'", "这个函数里没有标号 '{name}'";
    c_character_too_long = "single quotes hold one character; a string needs double quotes", "单引号里只能放一个字符；字符串要用双引号";
    c_lacks_virtual_pointer = "Turbo Othello has no pointers to virtual member functions",
        "Turbo Othello 不支持指向虚成员函数的指针";
    c_assembler_lacks(name) = "the inline assembler does not have '{name}'", "内嵌汇编不支持 '{name}'";
    c_assembler_operands(name) = "'{name}' cannot have these operands, or needs 'byte ptr' or 'word ptr' to know their size",
        "'{name}' 不能用这样的操作数，或者需要用 'byte ptr' 或 'word ptr' 指明大小";
    c_assembler_frame = "BP leads only to the parameters here, as in [bp+6]; write the variable's name",
        "这里 BP 只能用来访问参数，例如 [bp+6]；请直接写变量名";
    c_assembler_code = "the code of a function cannot be read or changed here; 'offset' and 'seg' give its address",
        "这里不能读写函数的代码；用 'offset' 和 'seg' 可以得到它的地址";
    c_assembler_field(name) = "no struct has a field '{name}', or several have it at different offsets",
        "没有哪个结构体有成员 '{name}'，或者它在几个结构体里的偏移量不同";

    // The files.
    source_unusable(file, cause) = "{file}: {cause}", "{file}：{cause}";
    source_not_found = "there is no such file", "没有这个文件";
    source_not_a_file = "this is not a file; name the program's .c or .cpp files",
        "这不是文件；请给出程序的 .c 或 .cpp 文件";
    source_binary = "this is not a text file; name the program's .c or .cpp file",
        "这不是文本文件；请给出程序的 .c 或 .cpp 文件";

    // Limits.
    c_nested_too_deeply = "this is nested too deeply", "这里嵌套得太深";
    c_expression_too_long = "this expression is too long; divide it into several statements", "这个表达式太长；请把它分成几条语句";
    c_too_large = "the program is too large", "程序太大";
    c_too_much_data = "the global variables and the strings do not fit the memory model", "全局变量和字符串超出了存储模式的容量";
    c_variable_too_large(name) = "'{name}' is too large for DOS's memory", "'{name}' 太大，DOS 的内存放不下";
    c_frame_too_large(name) = "the variables of '{name}' do not fit the stack of 64 KiB; make the large ones global", "'{name}' 的变量超出了 64 KiB 的栈；请把大的变量改成全局变量";

    // Names.
    c_unknown(name) = "'{name}' is not declared", "'{name}' 没有声明";
    c_unknown_but_near(name, near) = "'{name}' is not declared; did you mean '{near}'?", "'{name}' 没有声明；是不是想写 '{near}'？";
    c_needs_header(name, header) = "'{name}' is not declared; it needs #include <{header}>", "'{name}' 没有声明；它需要 #include <{header}>";
    c_needs_struct(name) = "in C this type must be written with its keyword, as in 'struct {name}'", "在 C 语言里，这个类型必须带关键字，例如 'struct {name}'";
    c_modern_cpp(name) = "'{name}' belongs to today's C++, and Turbo Othello runs only programs for Turbo C and Turbo C++", "'{name}' 属于现代 C++，而 Turbo Othello 只运行 Turbo C 和 Turbo C++ 的程序";
    c_not_in_our_library(name) = "'{name}' is a function of Borland's library that Turbo Othello does not have", "'{name}' 是 Borland 的库函数，但 Turbo Othello 没有提供它";
    c_never_defined(name) = "'{name}' is declared, but none of the files defines it", "'{name}' 只有声明，所有文件里都没有它的定义";
    c_no_main = "the program has no function 'main'", "程序里没有 'main' 函数";
    c_no_main_but_near(near) = "the program has no function 'main'; is '{near}' meant to be it?", "程序里没有 'main' 函数；'{near}' 是不是写错了？";
    c_declared_twice(name) = "'{name}' is defined twice", "'{name}' 定义了两次";
    c_other_definition = "the other definition is here", "另一个定义在这里";
    c_declared_here = "it is declared here", "它在这里声明";
    c_used_here = "it is used here", "它在这里被用到";
    c_other_type(name, ty) = "'{name}' was declared as '{ty}' before", "'{name}' 之前声明为 '{ty}'";
    c_declared_otherwise(name) = "'{name}' was declared with other types before", "'{name}' 之前声明的类型与这里不同";
    c_used_before_declared(name) = "'{name}' was called before it was declared, so it was taken to return 'int'; declare it above that call", "'{name}' 在声明之前就被调用，所以被当作返回 'int'；请在那次调用之前声明它";
    c_not_a_parameter(name) = "'{name}' is not a parameter of this function", "'{name}' 不是这个函数的参数";

    // Declarations.
    c_two_types = "this declaration has two types", "这个声明里有两个类型";
    c_void_variable(name) = "'{name}' cannot have the type 'void'", "'{name}' 的类型不能是 'void'";
    c_size_unknown(ty) = "the size of '{ty}' is not known here", "这里还不知道 '{ty}' 的大小";
    c_array_of(ty) = "there can be no array of '{ty}'", "不能定义 '{ty}' 的数组";
    c_length_not_constant = "in Turbo C the length of an array must be a constant; use #define, or malloc", "在 Turbo C 里，数组的长度必须是常量；请用 #define，或者用 malloc";
    c_length_negative(length) = "the length of this array is {length}; an 'int' holds at most 32767", "这个数组的长度是 {length}；'int' 最大只能是 32767";
    c_not_constant = "this must be a constant integer", "这里必须是整型常量";
    c_too_many_values(ty) = "there are more values than '{ty}' holds", "初始值太多，'{ty}' 放不下";
    c_string_too_long(length, room) = "this string has {length} characters, but the array holds {room}", "这个字符串有 {length} 个字符，但数组只能放 {room} 个";
    c_bad_bit_field = "a bit field must be an integer, with no more bits than its type", "位域必须是整数，位数不能超过它的类型";
    c_field_with_value(name) = "the field '{name}' cannot get its value here", "不能在这里给成员 '{name}' 赋初值";
    c_reference_needs_value(name) = "the reference '{name}' must be initialized", "引用 '{name}' 必须初始化";

    // Expressions.
    c_type_as_value(name) = "'{name}' is a type, but a value is needed here", "'{name}' 是类型，但这里需要一个值";
    c_void_value = "this has no value, since its type is 'void'", "它的类型是 'void'，所以没有值";
    c_not_a_number(ty) = "a number or a pointer is needed here, not '{ty}'", "这里需要数或指针，而不是 '{ty}'";
    c_not_an_integer(ty) = "an integer is needed here, not '{ty}'", "这里需要整数，而不是 '{ty}'";
    c_not_an_array(ty) = "this is '{ty}' and not an array, so it takes no index", "它是 '{ty}' 而不是数组，所以不能加下标";
    c_not_a_function(ty) = "this is '{ty}' and not a function; is an operator missing before the bracket?", "它是 '{ty}' 而不是函数；括号前面是不是少了运算符？";
    c_cannot_convert(from, to) = "'{to}' is needed here, but this is '{from}'", "这里需要 '{to}'，但给出的是 '{from}'";
    c_bad_operand(sign, ty) = "'{sign}' cannot be applied to '{ty}'", "'{sign}' 不能用于 '{ty}'";
    c_bad_operands(sign, left, right) = "'{sign}' cannot be applied to '{left}' and '{right}'", "'{sign}' 不能用于 '{left}' 和 '{right}'";
    c_has_no_address = "this has no address", "它没有地址";
    c_not_assignable = "this is not a variable, so it cannot be changed; is '==' meant?", "它不是变量，所以不能修改；是不是想写 '=='？";
    c_assign_to_constant = "this is a constant, so it cannot be changed", "它是常量，所以不能修改";
    c_assign_to_array = "an array cannot be assigned as a whole", "不能给整个数组赋值";
    c_assign_to_string = "an array of characters cannot be assigned; use strcpy", "不能给字符数组赋值；请用 strcpy";
    c_has_no_members(ty) = "'{ty}' has no members", "'{ty}' 没有成员";
    c_dot_on_pointer(ty) = "this is the pointer '{ty}', so its members need '->'", "它是指针 '{ty}'，访问成员要用 '->'";
    c_arrow_on_object(ty) = "this is '{ty}' and not a pointer, so its members need '.'", "它是 '{ty}' 而不是指针，访问成员要用 '.'";
    c_no_member(ty, name) = "'{ty}' has no member '{name}'", "'{ty}' 没有成员 '{name}'";
    c_no_member_but_near(ty, name, near) = "'{ty}' has no member '{name}'; did you mean '{near}'?", "'{ty}' 没有成员 '{name}'；是不是想写 '{near}'？";
    c_the_function = "this function", "这个函数";
    c_argument_count(wanted, name, given) = "{name} takes {wanted} argument, but gets {given}" | "{name} takes {wanted} arguments, but gets {given}", "{name} 需要 {wanted} 个参数，但给了 {given} 个";
    c_function_not_called(name) = "this does nothing; to call the function, write {name}()", "这条语句没有作用；要调用函数，请写 {name}()";

    // C++.
    c_no_overload(name, types) = "no {name} takes ({types})", "没有哪个 {name} 接受参数 ({types})";
    c_constructor_of(class) = "constructor of {class}", "{class} 的构造函数";
    c_more_candidates(count) = "and {count} more", "另外还有 {count} 个";
    c_private(name, class) = "'{name}' is private to '{class}'", "'{name}' 是 '{class}' 的私有成员";
    c_protected(name, class) = "'{name}' is protected in '{class}'", "'{name}' 是 '{class}' 的保护成员";
    c_needs_object(name) = "'{name}' is a member, so it needs an object", "'{name}' 是成员，所以需要一个对象";
    c_member_not_called(name) = "'{name}' must be called here; are the brackets missing?", "这里必须调用 '{name}'；是不是少了括号？";
    c_this_outside_member = "'this' stands outside every member function", "'this' 不在任何成员函数里";
    c_not_declared_in_class(name) = "the class does not declare '{name}'", "类里没有声明 '{name}'";
    c_not_base_or_field(name) = "'{name}' is neither a direct base nor a field of this class", "'{name}' 既不是这个类的直接基类，也不是它的数据成员";
    c_abstract(class) = "there can be no object of '{class}', since it has a pure virtual function", "'{class}' 有纯虚函数，所以不能创建它的对象";
    c_bad_template = "a template must be a class or a function", "模板必须是类或函数";
}
