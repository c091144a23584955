//! The dialogs. The letter after `&` is a hot key, and no two in a dialog may be the same.

catalogue! {
    // Buttons, and the dialogs that only ask a question.
    nothing_to_list = "Nothing to list.";
    button_ok = "&OK";
    button_cancel = "&Cancel";
    button_yes = "&Yes";
    button_no = "&No";
    title_resign = "Resign";
    title_new_game = "New game";
    title_settings = "Settings";
    title_warning = "Warning";
    work_failed = "The work stopped before it was finished. Please try again.";
    confirm_resign(side) = "Give up the game for {side}?";
    confirm_restart = "Start another game? This one goes into the history, unfinished.";
    confirm_rewrite_settings = "Replace the settings file with the present settings?";
    settings_saved = "The settings are saved.";

    // Colours.
    field_board = "&Board";
    field_pieces = "&Pieces";
    title_colours = "Colours";
    colour_felt_and_wood = "Felt and wood";
    colour_turbo_c_blue = "Turbo C blue";
    colour_tournament_green = "Tournament green";
    colour_black = "Black";
    colour_cyan = "Cyan";
    colour_wood = "Wood";
    colour_grey = "Grey";
    colour_black_and_white = "Black and white";
    colour_grey_and_white = "Grey and white";
    colour_red_and_white = "Red and white";
    colour_blue_and_yellow = "Blue and yellow";

    // Openings.
    title_openings = "Openings";
    opening_search_hint = "a part of a name, or the first moves";
    column_opening = "Opening";
    column_opening_moves = "Moves";
    opening_turn(side) = "{side} is to move.";
    opening_other_names(names) = "Also called: {names}";
    openings_need_a_centre = "The named openings need a board of odd size, which has a centre.";

    // The language.
    title_language = "Language";
    own_language = "English";
    choice_system_language = "The system's";

    // Files.
    button_save = "&Save";
    title_replace = "Replace";
    field_name = "&Name";
    confirm_replace(file) = "There is a file {file} already. Replace it?";
    button_all_files = "&All files";
    button_records = "&Records only";
    encoding_was_guessed(encoding) =
        "The file's encoding was guessed to be {encoding}. If names look wrong, save the file as \
         UTF-8 in a text editor.";
    hint_file_name = "type one, or pick it below";
    cannot_list(folder, error) = "Cannot list {folder}: {error}.";
    games_in_file_heading = "   No. Black            White            Won by  Event           Year";
    title_games_in_file(file, found, all) = "{file}: {found} of {all} games";
    field_search = "&Search";
    search_hint = "parts of names, of an event or of a date";
    score_draw = "Draw";
    score_black(discs) = "B {discs}";
    score_white(discs) = "W {discs}";
    unreadable_game(cause) = "Unreadable: {cause}";
    title_save_game = "Save game";
    title_open_game = "Open game";
    title_cannot_read_the_file = "Cannot read the file";
    title_cannot_read_the_game = "Cannot read the game";
    title_who_moved_first = "Who moved first?";
    title_which_game = "Which game?";
    button_open = "&Open";
    button_white = "&White";
    button_black = "&Black";
    button_gomoku = "&Gomoku";
    button_othello = "&Othello";
    file_saved(file) = "Saved as {file}.";
    untitled = "Untitled";
    cannot_save(file, error) = "Cannot save {file}: {error}.";
    no_such_file(file) = "There is no file {file}.";
    reading_file = "Reading…";
    error_in_file(file, error) = "File {file}: {error}.";
    error_sentence(error) = "{error}.";
    ask_who_moved_first =
        "The first move fits two starts: White first on the usual board, as in the Turbo C \
         program, or Black first with Black on d4 and e5. Who moved first?";
    ask_which_game = "The file does not say which game these moves belong to.";

    // A new game.
    level_beginner = "beginner";
    level_easy = "easy";
    level_casual = "casual";
    level_keen = "keen";
    level_club = "club";
    level_strong = "strong";
    level_expert = "expert";
    level_full_strength = "full strength";
    level_with_name(level, name) = "{level}: {name}";
    field_game = "&Game";
    field_rule = "&Rule";
    field_first_move = "&First move";
    field_time = "&Time";
    field_level = "&Level";
    choice_no_limit = "No limit";
    choice_human = "Human";
    choice_computer = "Computer";
    title_players = "Players";
    button_start = "&Start";
    field_black = "Blac&k";
    field_white = "&White";
    field_blacks_name = "  &Name";
    field_whites_name = "  Na&me";
    board_size(size) = "{size} x {size}";
    minutes_each(count) = "{count} min each";
    hint_optional = "optional";

    // Network games.
    ask_for_draw(side, name) = "{side} ({name}) asks for a draw. Do you agree?";
    ask_for_take_back(side, name) = "{side} ({name}) asks for a take-back. Do you agree?";
    ask_for_rematch(side, name) = "{side} ({name}) asks for a rematch. Do you agree?";
    field_you_play = "&You play";
    field_port = "&Port";
    field_code = "Co&de";
    field_host = "&Host";
    field_your_name = "Your &name";
    title_host_a_game = "Host a game";
    title_cannot_host = "Cannot host";
    title_join_a_game = "Join a game";
    title_cannot_join = "Cannot join";
    title_network = "Network";
    title_request = "A request";
    button_host = "&Host";
    button_join = "&Join";
    hint_six_digits = "six digits";
    hint_port = "PORT, or ADDRESS:PORT";
    hint_host = "ADDRESS:PORT";
    confirm_adjourned_game = "Go on with the network game that is on the board?";
    join_help = "The host's screen shows both the address and the code.";
    left_network = "You are off the network. The game on the board is played here now.";
    waiting_for_guest(address, code) =
        "Waiting for the other player to join with\n\
         \n    Host   {address}\
         \n    Code   {code}\n\
         \nThe traffic is not encrypted.";
    confirm_quit_network_game =
        "Quit in the middle of the network game? It can go on later, with the same code.";
    confirm_leave = "Leave the network game?";

    // The history and the ranking. A heading lines up with the columns of its table.
    button_filter = "&Filter";
    button_ranking = "&Ranking";
    button_import = "&Import";
    button_export = "&Export";
    button_close = "&Close";
    history_heading = "Date       Game    Black            White            Result";
    title_history_of(count) = "Games in the history: {count}";
    title_filtered_history(count) = "Games in the history, filtered: {count}";
    ranking_heading = " Rank Player                          Elo    Won  Drawn   Lost  Score";
    title_games_through(count) = "Games through this position: {count}";
    title_filtered_games_through(count) = "Games through this position, filtered: {count}";
    waiting_for_history = "Waiting for the history…";
    importing(number, total) = "Importing game {number} of {total}…";
    import_report(added, duplicates, unreadable) =
        "Added: {added}\n\
         Already there: {duplicates}\n\
         Unreadable: {unreadable}";
    games_gained_notes(count) = "{count} game gained notes" | "{count} games gained notes";
    import_cancelled = "The import was stopped. Unless it had just ended, it has added no games.";
    button_take_back = "&Take back";
    button_delete = "&Delete";
    button_selected_game = "&Selected game";
    button_all_listed = "&All listed";
    button_last_import = "&Last import";
    title_delete = "Delete";
    ask_what_to_delete = "Which games do you want to delete from the history?";
    confirm_delete_game(black, white, result) =
        "Delete this one game? That cannot be undone.\n\
         \n    Black   {black}\
         \n    White   {white}\
         \n    Result  {result}";
    confirm_delete_listed(count) = "Delete all {count} games in the list? That cannot be undone.";
    confirm_take_back(count, file) =
        "Delete the {count} game that came from {file}? \
         Games that were here before, or have gained moves or notes since, stay."
        | "Delete the {count} games that came from {file}? \
           Games that were here before, or have gained moves or notes since, stay.";
    nothing_left_of_import(file) =
        "The games from {file} have all been deleted, or have gained moves or notes.";
    delete_needs_filter = "say which games to delete, with a filter such as --id or --player";
    delete_needs_yes(count) =
        "this would delete {count} game; add --yes to do so"
        | "this would delete {count} games; add --yes to do so";
    games_deleted(count) = "{count} game deleted" | "{count} games deleted";
    exported(file) = "The games are in {file}.";
    cannot_export(file, error) = "Cannot write {file}: {error}.";
    statistics(rating, unfinished, black, white, total) =
        "Elo rating {rating}; unfinished games: {unfinished}\n\
         \n              Won  Drawn   Lost  Score\n\
         With Black {black}\n\
         With White {white}\n\
         In all     {total}";
    button_statistics = "&Statistics";
    button_sgf = "&SGF";
    button_csv = "&CSV";
    button_cancel_export = "C&ancel";
    title_ranking(game) = "{game} ranking";
    title_ranking_filtered(game) = "{game} ranking, filtered";
    title_filter = "Filter";
    title_import_games = "Import games";
    title_import = "Import";
    title_export = "Export";
    title_history = "History";
    choice_both = "Both";
    choice_any = "Any";
    choice_black_won = "Black won";
    choice_white_won = "White won";
    choice_drawn = "Drawn";
    choice_unfinished = "Unfinished";
    field_player = "&Player";
    field_from = "&From";
    field_until = "&Until";
    field_result = "&Result";
    hint_part_of_name = "a name, or part of one";
    hint_date = "YYYY-MM-DD, or YYYY";
    not_a_date(bad) = "\"{bad}\" is not a date such as 2024-05-31.";
    no_games_listed = "There are no games in the list.";
    ask_export_format =
        "Write the listed games as records (SGF), or as a table for a spreadsheet (CSV)?";
    result_win(side) = "{side} won";
    result_win_by_score(side, own, other) = "{side} won {own}-{other}";
    result_draw_by_score(black, white) = "Drawn {black}-{white}";
}
