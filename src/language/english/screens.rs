//! The main screen and the position editor.

catalogue! {
    // The panel beside the board.
    discs(count) = "{count} disc" | "{count} discs";
    stones(count) = "{count} stone" | "{count} stones";
    lead_at_depth(lead, depth) = "{lead}, depth {depth}";
    side_wins_in(side, moves) = "{side} wins in {moves}";
    exact_lead(lead) = "{lead}, exact";
    gomoku_with_rule(rule) = "Gomoku: {rule}";
    clock_overflow = "99+ hours";
    moves_heading(count) = "Moves: {count}";
    panel_network_game = "Network game";
    panel_from_the_book = "From the book";
    panel_thinking = "Thinking…";

    // The end of a game.
    result_you_win = "You win!";
    result_side_wins(side) = "{side} wins";
    result_is_draw = "A draw";
    result_discs(winner, loser) = "Discs: {winner}-{loser}";
    result_five = "Five in a row";
    result_board_full = "No move is left";
    result_resigned(side) = "{side} resigned";
    result_out_of_time(side) = "{side} ran out of time";
    result_foul = "A forbidden move";
    result_forfeited(side) = "{side} forfeited";
    result_as_recorded = "As the record says";
    result_agreed = "By agreement";
    button_again = "Agai&n";
    button_review = "Review";
    button_next_level(level) = "Try &level {level}";
    wins_of_players(games, game, one, wins, other, other_wins) =
        "Of their last {games} games of {game}, {one} won {wins} and {other} won {other_wins}.";

    // The position editor.
    button_change_turn = "Change &turn";
    button_clear_board = "&Clear board";
    button_usual_start = "&Usual start";
    button_play_from_here = "&Play from here";
    editor_help =
        "A click or Enter turns a square from empty to Black, to White, and to empty again.";
    count_to_move(count) = "{count}, to move";
    title_cannot_play_this = "Cannot play this";
    title_position_editor = "Position editor";
    title_edit = "Edit";
    position_is_over = "In this position the game is over already.";

    // The lines above and below the board.
    side_passed(side) = "{side} had no move, and passed.";
    title_paused = "Paused";
    how_to_go_on = "Press P, or click, to go on.";
    your_move(turn) = "Your move, with {turn}";
    to_move_with_keys(turn, keys) = "{turn} to move: {keys}";
    name_to_move(name, turn) = "{name} ({turn}) to move";
    hint_note(mv, value) = "Hint: {mv} ({value}).";
    after_the_game = "N plays again, F5 sets up another game, F6 reviews this one.";
    blacks_keys = "arrows and Enter";
    whites_keys = "W A S D and Space";
    wrong_keys(side, keys) = "It is {side}'s turn: {keys}.";
}
