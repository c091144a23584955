//! The mistakes of a C program that compiles.

catalogue! {
    lint_format(conversion, ty) = "{conversion} does not fit this argument, whose type is {ty}", "{conversion} 和这个参数不匹配，它的类型是 {ty}";
    lint_no_argument(conversion) = "there is no argument for the {conversion} of this format", "格式里的 {conversion} 没有对应的参数";
    lint_no_ampersand(function) = "{function} needs the address of this variable; is an & missing?", "{function} 需要这个变量的地址；是不是漏了 &？";
    lint_number_as_pointer(number, pointer) = "this is a number of type {number}, but a pointer of type {pointer} belongs here", "这是 {number} 类型的数，但这里需要 {pointer} 类型的指针";
    lint_assignment = "this condition assigns; to compare, write ==", "这个条件是赋值；要比较请写 ==";
    lint_stray_semicolon(word) = "this ; ends the {word}, so what follows is not a part of it", "这个 ; 结束了 {word} 语句，后面的代码不属于它";
    lint_local_returned(name) = "this returns the address of {name}, which ends with this call; make it static", "这里返回了 {name} 的地址，但它会随着这次调用结束；请把它声明为 static";

    check_past_array(length, array, index) = "{array}[{index}] is past the end of {array}, which has {length} element" | "{array}[{index}] is past the end of {array}, which has {length} elements",
        "{array}[{index}] 超出了 {array} 的末尾，它只有 {length} 个元素";
    check_before_array(array, index) = "{array}[{index}] is before the start of {array}", "{array}[{index}] 在 {array} 的开头之前";
    check_outside(what, object, size) = "{what} is outside {object}, which has {size} bytes", "{what} 不在 {object} 的范围内，它只有 {size} 个字节";
    check_writes_past(function, length, object, room) = "{function} writes {length} bytes into {object}, which has room for {room}", "{function} 向 {object} 写入 {length} 个字节，但它只能放 {room} 个";
    check_reads_past(function, length, object, room) = "{function} reads {length} bytes from {object}, which has only {room}", "{function} 从 {object} 读取 {length} 个字节，但它只有 {room} 个";
    check_null_read(what) = "{what} reads through a pointer that is null, or was never set", "{what} 通过空指针或没有赋值的指针读取";
    check_null_write(what) = "{what} writes through a pointer that is null, or was never set", "{what} 通过空指针或没有赋值的指针写入";
    check_freed(what) = "{what} uses a block that has been freed", "{what} 使用了已经释放的内存块";
    check_unset(what) = "{what} is used, but was never given a value", "{what} 还没有赋值就被使用";
    check_overflow(value, wrapped) = "{value} does not fit an int, and becomes {wrapped}; use long", "{value} 超出了 int 的范围，变成了 {wrapped}；请改用 long";
    check_real_division_by_zero = "this divides a real number by zero", "这里把实数除以零";
    check_a_block = "the allocated block", "分配的内存块";
    check_a_string = "a string", "字符串";

    crash_quotient_too_large = "the quotient of this division does not fit its register", "这个除法的商太大，寄存器放不下";
    crash_nothing_pushed = "this pops a word that was never pushed", "这里弹出的字从未压入栈";
    crash_division_by_zero = "this divides by zero", "这里除以零";
    crash_stack_full = "the stack is full; does a function call itself without end?", "栈已满；是不是有函数在无限地调用自己？";
    crash_no_function = "this calls through a pointer that points to no function", "这里通过一个不指向函数的指针进行调用";
}
