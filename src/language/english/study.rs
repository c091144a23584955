//! The study screen.

catalogue! {
    // Its menus. The letter after `&` is the hot key, and no two in a menu may be the same.
    menu_study = "&Study";
    menu_analysis = "&Analysis";
    item_find_opening = "&Find an opening…";
    item_play_on = "P&lay on from here";
    item_retry = "&Retry the last move";
    item_study_help = "&Help";
    item_close_study = "&Back to the game";
    item_back = "&Back";
    item_next = "&Next";
    item_first = "&Start";
    item_last = "&End";
    item_turning_point = "&Turning point";
    item_try_move = "T&ry a move";
    item_next_variation = "Next &variation";
    item_main_line = "Back to the &main line";
    item_keep_line = "&Keep this line";
    item_promote = "&Promote to main line";
    item_delete_move = "&Delete from this move";
    item_comment = "&Comment…";
    item_undo_edit = "&Undo the last edit";
    item_redo_edit = "Red&o the edit";
    item_engine = "&Engine";
    item_first_line = "Walk line &1";
    item_second_line = "Walk line &2";
    item_third_line = "Walk line &3";
    item_annotate = "&Add the review as notes";
    item_explorer = "E&xplorer";
    item_games_through = "&Games from here…";
    about_find_opening = "Choose an opening by its name, and see what was played next.";
    about_play_on = "Play on from this position against the computer.";
    about_retry = "Play the last move again, against the computer.";
    about_study_help = "Read what the marks on this screen mean.";
    about_close_study = "Go back to the game. The study is kept.";
    about_back = "Go back one move.";
    about_next = "Go forward one move.";
    about_first = "Go to the position before the first move.";
    about_last = "Go to the end of this line.";
    about_turning_point = "Go to the next big mistake of the game.";
    about_try_move = "Choose a square with the arrows. A new move makes a variation.";
    about_next_variation = "Show what else was tried instead of this move or a later one.";
    about_main_line = "Go back to where this variation leaves the game.";
    about_keep_line = "Add the line that you are walking to the variations.";
    about_promote = "Make this line the main line, and the old one a variation.";
    about_delete_move = "Delete the last move, and all that follows it.";
    about_comment = "Read or write the comment on this position.";
    about_undo_edit = "Take back the last change to the variations or comments.";
    about_redo_edit = "Make the change again that was taken back.";
    about_engine = "Show or hide the values of the moves and the best lines.";
    about_walk = "Step through one of the engine's lines on the board.";
    about_annotate = "Write the review into the game, as comments and variations.";
    about_explorer = "See what the games of your history played next.";
    about_games_through = "List the games of your history that reach this position.";

    // What each key does, in the status line.
    key_mistake = "Mistake";
    key_try = "Try";
    key_explorer = "Explore";
    key_main_line = "Main line";
    key_comment = "Comment";
    key_games = "Games";
    key_opening = "Opening";
    key_moves = "Moves";
    key_put_cursor_away = "Put the cursor away";

    // Why a command does nothing now.
    no_move_yet = "There is no move on the board yet.";
    no_turning_point = "The review has found no turning point.";
    no_variation = "There is no variation from here on. Play another move to make one.";
    is_main_line = "This is the main line.";
    line_is_kept = "The game has this line already.";
    no_such_line = "The engine shows no such line.";
    no_edit_to_undo = "There is no edit to undo.";
    no_edit_to_redo = "There is no edit to redo.";
    review_not_done = "The review has not reached the last move yet.";

    title_study = "Study";
    title_comment = "Comment";
    title_move_of(number, total) = "Move {number} of {total}";
    title_move_in_variation(number) = "Variation, move {number}";
    column_move = "Move";
    column_lead = "Lead";
    column_best = "Best";
    column_loss = "Loss";
    column_games = "Games";
    column_draw = "Draw";
    exact = "exact";
    depth(plies) = "depth {plies}";
    players(black, white) = "{black} - {white}";
    how_to_study = "F6 steps through this game, with the engine's opinion of each move.";
    how_to_comment = "C writes a comment here.";
    asking_history = "Looking through the history…";
    no_game_goes_on =
        "No game of your history goes on from here. Game > History imports other people's games.";
    rating_move(number, total) = "Rating move {number} of {total}...";
    turning_points(points) = "Turning points: {points}";
    turning_points_and_losses(points, black, white) =
        "Turning points: {points}   Total loss: Black {black}, White {white}";
    study_start(side) =
        "{side} is to move. Play a move on the board, paste a game with Ctrl+V, or find an opening \
         with O.";
    move_not_rated(side, mv) = "{side}'s {mv} is not rated yet.";
    move_in_variation(side, mv) =
        "{side}'s {mv} is in a variation. V shows the next one, U promotes this one, and Del \
         deletes it from this move.";
    move_is_walked(side, mv) =
        "{side}'s {mv} is in a line that you are only looking at. K keeps it as a variation.";
    review_added = "The review is now in the comments and variations. Ctrl+Z takes it out again.";
    move_deleted = "The move and all that followed it are deleted. Ctrl+Z brings them back.";
    retrying(mover, number) = "You play {mover} from move {number}, against the computer.";
    study_is_unsaved(name) = "Your last study has changes that are not saved: {name}";
    button_discard = "&Discard";
    button_back_to_it = "&Back to it";
    study_help =
        "Your notes belong to the game, but no piece moves in it. Ctrl+Z undoes an edit.\n\n\
         On the board, a dot marks the last move, and a ring a better one. Boxes mark the next \
         moves. Each number is the lead that the move gives to its player.\n\n\
         In the list, ?? marks a turning point, + a move with alternatives, and * a comment. \
         Variations are blue.\n\n\
         Below are the engine's best lines. Press 1, 2 or 3, or click a move, to walk one. The \
         graph shows who leads, in green where that is exact.\n\n\
         F10 shows all the commands, each with its key.";
}
