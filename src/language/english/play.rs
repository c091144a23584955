//! A game in progress: its news, its refusals and its result.

catalogue! {
    game_resumed = "The unfinished game goes on. F5 starts another.";
    other_game_logged = "Your other unfinished game is kept: see Game, History.";
    you_ask_for_draw(name) = "You ask {name} for a draw.";
    you_ask_for_take_back(name) = "You ask {name} for a take-back.";
    you_ask_for_rematch(name) = "You ask {name} for a rematch.";
    declines_draw(name) = "{name} declines a draw.";
    declines_take_back(name) = "{name} declines a take-back.";
    declines_rematch(name) = "{name} declines a rematch.";
    takes_move_back(name) = "{name} takes a move back.";

    verdict_win(name, side) = "{name} ({side}) wins.";
    verdict_win_by_score(name, side, own, other) = "{name} ({side}) wins {own}-{other}.";
    verdict_win_by_resignation(name, side) = "{name} ({side}) wins by resignation.";
    verdict_win_by_foul(name, side) = "{name} ({side}) wins by Black's foul.";
    verdict_win_by_forfeit(name, side) = "{name} ({side}) wins by forfeit.";
    verdict_win_on_time(name, side) = "{name} ({side}) wins on time.";
    verdict_draw = "The game is drawn.";
    verdict_draw_by_score(black, white) = "The game is drawn {black}-{white}.";
    verdict_draw_by_agreement = "The game is drawn by agreement.";

    cannot_play_there(reason) = "You cannot play there: {reason}.";
    not_your_turn = "It is not your turn.";
    game_is_over = "The game is over.";
    game_is_not_over = "The game is not over yet.";
    game_is_paused = "The game is paused.";
    nothing_to_undo = "There is no move to take back.";
    nothing_to_redo = "There is no move to redo.";
    only_for_humans = "Only a human player can do that.";
    off_in_network_game = "A network game has no hints, redo, pause, lessons or other games.";
    not_connected = "The other player is not connected.";
    awaiting_answer = "The other player has not answered yet.";
    illegal_move_in_record(number, reason) = "move {number} is illegal: {reason}";

    cannot_resume(file, cause) = "Cannot resume the game kept in {file}: {cause}";
    cannot_read_draft(file, cause) = "Cannot read the unsaved study, which is kept as {file}: {cause}";
    cannot_autosave(folder, cause) =
        "Cannot autosave in {folder}: {cause}. The game goes on; save it elsewhere.";
    cannot_record(file, cause) = "Cannot record the game in {file}: {cause}";
    cannot_log(cause) = "Cannot log the game: {cause}";
    cannot_read_book(cause) = "Cannot read the learned book: {cause}";
    cannot_add_to_book(cause) = "Cannot add to the learned book: {cause}";
    search_failed = "The computer's search failed, so it played its first legal move.";

    history_damaged(file, detail) = "the history {file} is damaged ({detail}) and was left \
                                     untouched; move it away to start a new one";
    history_newer(file, format) =
        "the history {file} is from a newer release (format {format}) and was left untouched";
    history_foreign(file) = "the history {file} is another program's database and was left untouched";
    history_busy(file) = "the history {file} cannot be used: another program has locked it";
    history_unusable(file, cause) = "the history {file} cannot be used: {cause}";
    history_game_unreadable(number, file) = "game {number} of the history {file} cannot be read";
    history_game_illegal(file) = "the history {file} cannot take a game that breaks the rules";

    link_hosting(address, code) = "Waiting for a guest at {address} with code {code}";
    link_joining(address) = "Connecting to {address}";
    link_connected = "Connected";
    link_guest_lost(address, code) = "Waiting for the guest to return to {address} with code {code}";
    link_host_lost(address) = "Reconnecting to {address}";
    guest_joined(name, side) = "{name} has joined and plays {side}.";
    guest_returned(name, side) = "{name} is back and plays {side}.";
    connected_to(name, side) = "Connected to {name}. You play {side}.";
    connection_lost = "Disconnected: the connection was lost.";
    other_player_left = "Disconnected: the other player has left.";
    other_side_sent(fault) = "Disconnected: the other side sent {fault}.";
    other_side_blames(fault) = "Disconnected: the other side closed the connection over {fault}.";
    game_adjourned = "This network game is adjourned. Host or join it again to go on.";
    hosts_game_differs = "The host's game differs from yours, which has been put in the history.";
    wrong_code(address) = "The code is wrong for the game at {address}.";
    other_protocol_version(address, theirs, ours) =
        "The host at {address} speaks protocol version {theirs}, and this program version {ours}.";
    seat_taken(address) = "The game at {address} has two players already.";
    connection_refused(address) = "The connection was refused: nobody is hosting at {address}.";
    no_answer_from(address) = "There is no answer from {address}.";
    cannot_reach(address, cause) = "Cannot reach {address}: {cause}.";
    no_game_at(address, fault) = "There is no Turbo Othello game at {address}: it sent {fault}.";
    host_at_fault(fault) = "The connection is closed, because the host sent {fault}.";
    needs_one_remote_seat = "A network game needs one seat here and one for the guest.";
    port_in_use(port) = "Port {port} is in use. Choose another.";
    no_such_address = "This machine has no such address.";
    cannot_listen(port, cause) = "Cannot listen on port {port}: {cause}.";
    bad_code = "a code has six digits";
    bad_port = "a port is a number up to 65535";
    host_and_port_needed = "give the host and its port, such as 192.168.1.20:7654";
}
