//! What the Turbo C machine's video card lacks.

catalogue! {
    video_mode_lacking(mode) = "video mode {mode} is not supported here, so the screen stays as it is",
        "这里不支持显示模式 {mode}，屏幕保持不变";
    video_function_lacking(number) = "function {number} of interrupt 10h is not supported here",
        "这里不支持中断 10h 的功能 {number}";
    video_memory_lacking(segment, mode) = "there is no video memory at {segment}:0000 in mode {mode} here",
        "这里的显示模式 {mode} 在 {segment}:0000 处没有显存";
    video_not_for_bgi(mode) = "graphics.h cannot draw in video mode {mode}, which the program has set itself; this drawing is not shown",
        "graphics.h 不能在程序自己设置的显示模式 {mode} 下绘图；这里画的内容不会显示";
}
