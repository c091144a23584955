//! Copying and pasting, and the picture of a position.

catalogue! {
    // In the Move menu.
    item_copy_moves = "&Copy moves", "复制着法(&C)";
    item_copy_position = "Cop&y position", "复制局面(&Y)";
    item_paste = "P&aste", "粘贴(&A)";
    item_save_picture = "Save p&icture…", "保存图片(&I)…";
    about_copy_moves = "Copy the moves of this game, to paste them elsewhere.",
        "复制这一局的着法，以便粘贴到别处。";
    about_copy_position = "Copy this position, to paste it elsewhere.",
        "复制这个局面，以便粘贴到别处。";
    about_paste = "Open the game or the position that you have copied.", "打开你复制的棋谱或局面。";
    about_save_picture = "Save the board as a PNG picture.", "把棋盘保存为 PNG 图片。";

    title_clipboard = "Clipboard", "剪贴板";
    clipboard_has_no_text = "There is no text on the clipboard.", "剪贴板里没有文字。";
    clipboard_unavailable(cause) = "The clipboard cannot be used: {cause}",
        "无法使用剪贴板：{cause}";
    error_in_clipboard(error) = "The text on the clipboard cannot be read: {error}.",
        "无法读取剪贴板里的文字：{error}。";
    no_game_in_clipboard =
        "The text on the clipboard is no game. You can paste moves such as f5d6c3, a position, \
         SGF or PGN.",
        "剪贴板里的文字不是棋谱。可以粘贴 f5d6c3 这样的着法、局面、SGF 或 PGN。";
    too_long_to_paste = "The text on the clipboard is too long for this field.",
        "剪贴板里的文字太长，这一栏放不下。";
    moves_copied = "The moves are copied.", "着法已复制。";
    moves_copied_as_sgf = "The game is copied as SGF, since its moves alone would not describe it.",
        "只有着法不足以说明这一局，所以已复制为 SGF。";
    position_copied = "The position is copied.", "局面已复制。";
    game_pasted(variant) = "The pasted game is open: {variant}.", "已打开粘贴的棋谱：{variant}。";
    key_new_line = "New line", "换行";

    title_save_picture = "Save picture", "保存图片";
}
