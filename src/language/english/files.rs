//! Why a file cannot be used. Most are clauses, which follow the name of the file or the game.

catalogue! {
    file_too_large(mebibytes) = "the file is larger than the limit of {mebibytes} MiB";
    file_too_many_games(limit) = "the file has more than {limit} games, too many to hold at once";
    file_wrong_encoding(encoding) =
        "the file is not valid {encoding}; name its encoding with --encoding";
    file_empty = "the file is empty";
    file_of_other_kind = "it is a file of another kind, so it stays as it is; choose another name";
    no_picture_name = "a picture's name must end in .png, or for a whole screen in .bmp";
    file_unrecognised =
        "no game found: the file is not SGF, GGF, PGN, WTHOR, psq, a RenLib library, \
         a position or a list of moves; if it is in a rare encoding, name that with --encoding";
    file_other_format(format) = "the file seems to be {format} of a kind that is not read; save it as SGF";
    file_too_many_nodes(limit) = "the library has more than the limit of {limit} nodes";
    go_read_as_gomoku = "it says GM[1] and no size, which is Go on 19 lines, but it was read as Gomoku";
    pgn_notes_dropped = "the comments and variations of PGN are left out";
    text_skipped(line) = "some text was skipped as no part of the moves, first on line {line}";
    transcript_leaves_out_notes = "a transcript leaves out the variations, comments and marks";
    transcript_leaves_out_details = "a transcript leaves out the names, dates and stated results";
    file_history_csv =
        "this table does not hold whole games; export the history as SGF to read it again";
    wthor_without_games = "this WTHOR file holds no games; they are in the .wtb files";
    wthor_puzzles = "this WTHOR file holds puzzles, not games";
    wthor_no_names = "the players have no names, as no WTHOR.JOU lies beside the file";
    file_guessed_encoding(encoding) =
        "its encoding was guessed to be {encoding}; if names look wrong, give --encoding";

    settings_not_read(path, cause) = "Using the default settings. {path}: {cause}";
    settings_not_saved(path, cause) = "Cannot save the settings. {path}: {cause}";
    stored_unusable(path, cause) = "{path}: {cause}";
    stored_not_utf8 = "it is not UTF-8 text; save it again as UTF-8";
    stored_newer_release = "it is from a newer version of Turbo Othello";
    stored_damaged(cause) = "it is damaged: {cause}";
    stored_no_version = "it is damaged: it has no version";
    stored_bad_version = "it is damaged: its version is not a whole number";
    stored_bad_line(number, cause) = "line {number}: {cause}";
    book_no_heading(path) = "{path} is damaged: its heading is missing; remove it to start anew";
    book_newer_release(path) = "{path} is from a newer version of Turbo Othello";

    record_fault(number, fault) = "game {number}: {fault}";
    record_move(number, written, cause) = "move {number} ({written}): {cause}";
    record_either_moved_first(written) =
        "move 1 ({written}): either White moved first, or Black did, with Black on d4 and e5; \
         say which with --first white or --first black";
    record_may_be_gomoku(written) =
        "move 1 ({written}): in Othello it flips nothing; \
         if this is Gomoku, say so with --game gomoku";
    record_may_be_go(size) =
        "on a board of {size} lines it may well be Go; \
         if this is Gomoku, say so with --game gomoku";
    record_impossible_start(cause) = "the start position is impossible: {cause}";
    record_othello_size(size) = "its board is {size}x{size}, and Othello here is 8x8";
    record_gomoku_size(size, least, most) =
        "its board size is {size}, not a square of {least} to {most} lines";
    record_caro_rule = "it is played under the Caro rule";
    record_anti_othello = "it is anti-Othello, in which the fewest discs win";
    record_no_game = "it holds no game";
    record_newer_release = "it was saved by a newer release of this program";
    record_cut_short = "it is cut short: a closing bracket is missing";
    record_list_among_trees = "it is a plain list of moves; give it a file of its own";
    record_moves_after_end = "moves follow the bracket that closes it";
    record_too_deep(limit) = "its variations nest deeper than the limit of {limit}";
    record_too_long(limit) = "it has more than the limit of {limit} nodes and values";
    record_too_many_points(limit) = "it sets up more than {limit} points";
    record_unreadable_text(text) = "cannot read '{text}'";
    record_unreadable_property(name, value) = "cannot read {name}[{value}]";
    record_nameless_value(value) = "the value [{value}] has no property name";
    record_setup_after_move(number) = "pieces are added or removed after move {number}";
    record_other_sgf_game(game) = "GM[{game}] is neither Othello nor Gomoku";
    record_other_ggf_game(game) = "it is {game}, which GGF is not read for";
    record_ggf_board = "BO[] is not 64 squares of *, O or - and the side to move";
    record_bad_fen = "its FEN is not 8 rows of p, P and numbers, and then b or w";
    record_bad_board = "its board is not 64 squares of X, O or - and the side to move";
    record_library_cut_short = "the library is cut short";
    record_moves_after_library = "moves follow the end of the library";
    record_bad_xml(cause) = "its XML is damaged: {cause}";
    record_xml_cut_short = "the file is cut short here";
    record_on_line(fault, line) = "{fault} (line {line})";
    record_unclosed_comment = "a comment or a variation is never closed";
    record_may_be_variation(moves) = "({moves}) may be a variation; remove it, or its brackets";
    record_text_among_moves(text) = "'{text}' stands among the moves";
    record_missing_games(stated) = "the file is cut short here; it should hold {stated} games";
    record_not_a_square(size) = "it is not a square of the {size}x{size} board";
    record_after_freestyle_win = "the game is over; if the rule was not freestyle, give --rule";
    record_out_of_turn(side, turn) = "it is {side}'s move, but {turn}'s turn";
    record_misnumbered(stated) = "it is numbered {stated}, so moves are missing or out of order";
}
