//! What goes wrong with the window, or with a file that is written. The bare port needs only these.

catalogue! {
    file_of_other_kind = "it is a file of another kind, so it stays as it is; choose another name",
        "它是另一种文件，所以保持原样；请换一个名称";
    no_picture_name = "a picture's name must end in .png, or for a whole screen in .bmp",
        "图片的名称必须以 .png 结尾，整个屏幕也可以用 .bmp";
    cannot_write(file) = "cannot write {file}", "无法写入 {file}";
    copy_is_kept(file, copy) = "what {file} held is kept in {copy}",
        "{file} 原来的内容保存在 {copy}";
    no_picture_name_bare = "a picture's name must end in .bmp", "图片的文件名必须以 .bmp 结尾";
    cannot_open_window(cause) = "cannot open a window ({cause}): is there a display?",
        "无法打开窗口（{cause}）：有图形界面吗？";
    screenshot_saved(file) = "The screenshot is in {file}", "截图已保存为 {file}";
    variable_must_be(variable, value) = "{variable} must be {value}", "{variable} 必须是 {value}";
}
