//! What the heap and C's standard library say about a running program.

catalogue! {
    heap_freed_twice = "this block has been freed already", "这个内存块已经释放过了";
    heap_no_block = "this frees or resizes something that is not the start of an allocated block", "这里释放或调整的不是已分配内存块的起始地址";
    system_no_command(command) = "system(\"{command}\") does nothing here; the only commands are cls and pause", "system(\"{command}\") 在这里不起作用；只支持 cls 和 pause 命令";
    crash_abort = "the program called abort", "程序调用了 abort";
    crash_assertion(condition) = "the assertion {condition} is false", "断言 {condition} 不成立";
    crash_longjmp = "longjmp has nowhere to go; setjmp was not called, or its function has returned", "longjmp 无处可跳；没有调用过 setjmp，或者调用它的函数已经返回";
}
