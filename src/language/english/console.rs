//! The game in a terminal.

catalogue! {
    // Prompts, and the answers to what is typed.
    prompt_draw(name) = "{name} asks for a draw. Agree? (y/n) ";
    prompt_take_back(name) = "{name} asks for a take-back. Agree? (y/n) ";
    prompt_rematch(name) = "{name} asks for a rematch. Agree? (y/n) ";
    prompt_move(turn, piece) = "{turn} ({piece}) to move: ";
    prompt_play_again = "Play again? (y/n) ";
    prompt_first_or_second = "Choose 1 to move first, or 2 to move second: ";
    no_question = "There is no question to answer.";
    answer_yes_or_no = "Please answer y or n.";
    answer_one_or_two = "Please type 1 or 2.";
    console_hint(name, value) = "Hint: {name} ({value})";
    file_exists(name) = "{name} exists. Give the same command again to replace it.";
    saved_in(name) = "Saved in {name}.";
    saved_with_backup(name, copy) = "Saved in {name}. What it held is kept in {copy}.";
    cannot_save_in(name, error) = "Cannot save in {name}: {error}";
    name_a_file = "Name a file, as in: save game.sgf";
    passing_is_automatic = "A player without a move passes automatically.";
    not_a_move(how_to_move) = "That is no move on this board. {how_to_move} Or type help.";
    how_to_move_small(last, example) =
        "Give the row, then the column, each from 1-{last}, as in {example}.";
    how_to_move_large(last, example) =
        "Give the row, then the column, each from 1-9 and A-{last}, as in {example}.";
    how_to_move_othello = "Give the column, a-h, then the row, 1-8, as in d3.";

    // The game as it is printed.
    console_help(how_to_move) = "{how_to_move}
  undo, redo   take a move back, or play it again; over a network, ask for a take-back
  hint         ask for a good move, but not over a network
  draw         offer a draw
  resign       give up the game
  save FILE    write the game as SGF
  board        show the board again
  help         show this
  quit         stop; `turbo-othello console` goes on where you left off";
    count_and_time(side, piece, count, time) = "{side} ({piece}) {count}, {time} left";
    legal_moves(squares) = "Legal moves: {squares}";
    winning_line(squares) = "Five in a row: {squares}";
    game_heading(game, black, white) = "{game}: {black} against {white}";
    type_help(how_to_move) = "{how_to_move} Type help for more.";
    wins_so_far(black, white, draws) = "Wins so far: {black}, {white}; draws: {draws}.";
    other_player_has_left = "The other player has left.";
    waiting_for_move(name) = "Waiting for {name} to move.";
    side_plays(side, name) = "{side} plays {name}.";
    side_must_pass(side) = "{side} has no move and must pass.";
    moves_played(count) = "Moves played: {count}.";
    console_game_resumed = "The unfinished game goes on. Add --new to start another.";
}
