//! Copying and pasting, and the picture of a position.

catalogue! {
    // In the Move menu.
    item_copy_moves = "&Copy moves";
    item_copy_position = "Cop&y position";
    item_paste = "P&aste";
    item_save_picture = "Save p&icture…";
    about_copy_moves = "Copy the moves of this game, to paste them elsewhere.";
    about_copy_position = "Copy this position, to paste it elsewhere.";
    about_paste = "Open the game or the position that you have copied.";
    about_save_picture = "Save the board as a PNG picture.";

    title_clipboard = "Clipboard";
    clipboard_has_no_text = "There is no text on the clipboard.";
    clipboard_unavailable(cause) = "The clipboard cannot be used: {cause}";
    error_in_clipboard(error) = "The text on the clipboard cannot be read: {error}.";
    no_game_in_clipboard =
        "The text on the clipboard is no game. You can paste moves such as f5d6c3, a position, \
         SGF or PGN.";
    too_long_to_paste = "The text on the clipboard is too long for this field.";
    moves_copied = "The moves are copied.";
    moves_copied_as_sgf = "The game is copied as SGF, since its moves alone would not describe it.";
    position_copied = "The position is copied.";
    game_pasted(variant) = "The pasted game is open: {variant}.";
    key_new_line = "New line";

    title_save_picture = "Save picture";
}
