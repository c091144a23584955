//! What the commands print, beyond the errors that they share with the window.

catalogue! {
    // Their options and their input.
    standard_input = "standard input";
    cannot_read(file) = "cannot read {file}";
    cannot_write(file) = "cannot write {file}";
    copy_is_kept(file, copy) = "what {file} held is kept in {copy}";
    no_window_advice(error) =
        "{error} Without one, try `turbo-othello console`, or --screenshot FILE.png";
    read_as_othello(file) = "{file}: read as Othello, which takes no --size or --rule";
    choose_one_game(file, count) = "{file}: it holds {count} games; choose one with --number";
    number_past_last_game(count) = "--number is past its last game, which is number {count}";
    games_left_out(file, error, count) = "{file}: {error} (in all, {count} games were left out)";
    source_encoding_guessed(file, encoding) =
        "{file}: its encoding was guessed to be {encoding}; UTF-8 needs no guess";
    is_other_game(file, game) = "{file}: it is a game of {game}";

    // `show`.
    show_heading(number, game) = "Game {number}: {game}";
    show_forbidden(points) = "Forbidden to Black: {points}";
    show_recorded_result(state, result) = "{state} The file says: {result}";
    show_resigned(winner, loser) = "{winner} wins: {loser} resigned.";
    show_out_of_time(winner) = "{winner} wins on time.";
    show_foul(point) = "White wins by Black's foul at {point}.";
    show_forfeit(winner) = "{winner} wins by forfeit.";
    show_win(winner) = "{winner} wins.";
    show_draw_agreed = "Drawn by agreement.";
    show_draw = "A draw.";
    show_unfinished(turn) = "Unfinished: {turn} to move.";

    // `history`. A heading lines up with the columns of its table.
    history_has_no_games = "the history has no such games";
    history_has_no_continuation =
        "the history has no such games that are finished and go on from this position";
    history_has_no_ranked_games =
        "the history has no such games that are finished and between named players";
    list_heading = "     Id  Date        Game     Winner      Score  Moves  Black - White";
    winner_black = "black";
    winner_white = "white";
    winner_nobody = "draw";
    winner_not_yet = "unfinished";
    explore_heading = "Move   Games  Share  Black won  White won   Drawn";
    statistics_heading =
        "Games  Won-drawn-lost        As Black        As White  Score  Unfinished  Player";
    ranking_table_heading = " Rank  Rating    Won  Drawn   Lost  Player";
    imported(file, added, duplicates) = "{file}: {added} added, {duplicates} already in the history";
}
