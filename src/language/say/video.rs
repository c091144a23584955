//! What the Turbo C machine's video card lacks.

catalogue! {
    video_mode_lacking(mode) = "video mode {mode} is not supported here, so the screen stays as it is",
        "这里不支持显示模式 {mode}，屏幕保持不变";
    video_function_lacking(number) = "function {number} of interrupt 10h is not supported here",
        "这里不支持中断 10h 的功能 {number}";
    video_memory_lacking = "the graphics memory at A000:0000 is not supported here",
        "这里不支持 A000:0000 处的图形显存";
}
