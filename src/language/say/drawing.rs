//! What goes wrong in the calls of `graphics.h`.

catalogue! {
    drawing_before_initgraph = "this comes before initgraph, so nothing is drawn", "这个调用在 initgraph 之前，所以什么也画不出来";
    drawing_after_closegraph = "this comes after closegraph, so nothing is drawn", "这个调用在 closegraph 之后，所以什么也画不出来";
    drawing_off_screen = "the picture is empty: this draws outside the screen or the viewport", "画面是空的：这里画到了屏幕或视口之外";
    drawing_in_background = "the picture is empty: this draws in the background's colour", "画面是空的：这里用背景色作画";
    drawing_leaked = "the picture is all one colour: this fill has leaked, since no closed border has the colour that it names", "画面只有一种颜色：没有封闭的边界是它指定的颜色，所以这次填充漏了出去";
    drawing_out_of_range(function) = "{function} fails, since a value is out of its range", "有一个值超出了范围，所以 {function} 调用失败";
    drawing_other_size(columns, rows, given) = "a screen of {columns}x{rows} pixels cannot work here; the program gets 640x{given}",
        "这里没有 {columns}x{rows} 像素的屏幕；程序将使用 640x{given}";
    drawing_file_not_loaded(name) = "the driver or font {name} cannot be loaded; the program gets a built-in one",
        "无法加载驱动程序或字体 {name}；程序将使用内置的";
    drawing_image_too_large = "getimage cannot copy an image that is larger than 64 KB or than the screen", "getimage 不能复制超过 64 KB 或比屏幕大的图像";
}
