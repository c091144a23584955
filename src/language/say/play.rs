//! A game in progress: its news, its refusals and its result.

catalogue! {
    game_resumed = "The unfinished game goes on. F5 starts another.",
        "继续未下完的对局。按 F5 开新局。";
    other_game_logged = "Your other unfinished game is kept: see Game, History.",
        "另一盘未下完的对局已保留，见“游戏”菜单中的“历史”。";
    you_ask_for_draw(name) = "You ask {name} for a draw.", "你向{name}求和。";
    you_ask_for_take_back(name) = "You ask {name} for a take-back.", "你向{name}请求悔棋。";
    you_ask_for_rematch(name) = "You ask {name} for a rematch.", "你请{name}再来一局。";
    declines_draw(name) = "{name} declines a draw.", "{name}不同意和棋。";
    declines_take_back(name) = "{name} declines a take-back.", "{name}不同意悔棋。";
    declines_rematch(name) = "{name} declines a rematch.", "{name}不同意再来一局。";
    takes_move_back(name) = "{name} takes a move back.", "{name}悔了一步棋。";

    cannot_play_there(reason) = "You cannot play there: {reason}.", "这一手不能下：{reason}。";
    not_your_turn = "It is not your turn.", "还没轮到你。";
    game_is_over = "The game is over.", "对局已经结束。";
    game_is_not_over = "The game is not over yet.", "对局还没有结束。";
    game_is_paused = "The game is paused.", "对局已暂停。";
    nothing_to_undo = "There is no move to take back.", "没有可以悔的棋。";
    nothing_to_redo = "There is no move to redo.", "没有可以撤销的悔棋。";
    only_for_humans = "Only a human player can do that.", "只有人类棋手才能这样做。";
    off_in_network_game = "A network game has no hints, redo, pause, lessons or other games.",
        "网络对局中不能提示、撤销悔棋、暂停、学习或打开别的对局。";
    not_connected = "The other player is not connected.", "对方没有连接。";
    awaiting_answer = "The other player has not answered yet.", "对方还没有回答。";
    illegal_move_in_record(number, reason) = "move {number} is illegal: {reason}",
        "第 {number} 手不合规则：{reason}";

    cannot_resume(file, cause) = "Cannot resume the game kept in {file}: {cause}",
        "无法继续保存在 {file} 的对局：{cause}";
    cannot_read_draft(file, cause) =
        "Cannot read the unsaved study, which is kept as {file}: {cause}",
        "无法读取未保存的研究，它保留为 {file}：{cause}";
    cannot_autosave(folder, cause) =
        "Cannot autosave in {folder}: {cause}. The game goes on; save it elsewhere.",
        "无法自动保存到 {folder}：{cause}。对局可以继续，但请把它保存到别处。";
    cannot_record(file, cause) = "Cannot record the game in {file}: {cause}",
        "无法把对局记录到 {file}：{cause}";
    cannot_log(cause) = "Cannot log the game: {cause}", "无法把对局存入历史：{cause}";
    cannot_read_book(cause) = "Cannot read the learned book: {cause}",
        "无法读取学到的开局库：{cause}";
    cannot_add_to_book(cause) = "Cannot add to the learned book: {cause}",
        "无法写入学到的开局库：{cause}";
    search_failed = "The computer's search failed, so it played its first legal move.",
        "电脑的搜索失败了，所以它下了第一个合法的着法。";

    history_damaged(file, detail) =
        "the history {file} is damaged ({detail}) and was left \
         untouched; move it away to start a new one",
        "历史文件 {file} 已损坏（{detail}），程序没有改动它；把它移走即可重新开始记录";
    history_newer(file, format) =
        "the history {file} is from a newer release (format {format}) and was left untouched",
        "历史文件 {file} 来自更新的版本（格式 {format}），程序没有改动它";
    history_foreign(file) =
        "the history {file} is another program's database and was left untouched",
        "历史文件 {file} 是其他程序的数据库，程序没有改动它";
    history_busy(file) = "the history {file} cannot be used: another program has locked it",
        "无法使用历史文件 {file}：它被另一个程序锁定了";
    history_unusable(file, cause) = "the history {file} cannot be used: {cause}",
        "无法使用历史文件 {file}：{cause}";
    history_game_unreadable(number, file) = "game {number} of the history {file} cannot be read",
        "无法读取历史文件 {file} 中的第 {number} 局";
    history_game_illegal(file) = "the history {file} cannot take a game that breaks the rules",
        "历史文件 {file} 不能存入不合规则的对局";

    link_hosting(address, code) = "Waiting for a guest at {address} with code {code}",
        "正在 {address} 等待对方加入，口令是 {code}";
    link_joining(address) = "Connecting to {address}", "正在连接 {address}";
    link_connected = "Connected", "已连接";
    link_guest_lost(address, code) =
        "Waiting for the guest to return to {address} with code {code}",
        "正在等待对方回到 {address}，口令是 {code}";
    link_host_lost(address) = "Reconnecting to {address}", "正在重新连接 {address}";
    guest_joined(name, side) = "{name} has joined and plays {side}.", "{name}已加入，担任{side}。";
    guest_returned(name, side) = "{name} is back and plays {side}.", "{name}回来了，担任{side}。";
    connected_to(name, side) = "Connected to {name}. You play {side}.",
        "已连接到{name}。你是{side}。";
    connection_lost = "Disconnected: the connection was lost.", "已断开：连接中断了。";
    other_player_left = "Disconnected: the other player has left.", "已断开：对方已经离开。";
    other_side_sent(fault) = "Disconnected: the other side sent {fault}.",
        "已断开：对方发来了{fault}。";
    other_side_blames(fault) = "Disconnected: the other side closed the connection over {fault}.",
        "已断开：对方因为收到{fault}而关闭了连接。";
    game_adjourned = "This network game is adjourned. Host or join it again to go on.",
        "这盘网络对局已封盘。重新创建或加入即可继续。";
    hosts_game_differs = "The host's game differs from yours, which has been put in the history.",
        "主机上的对局和你的不同，你的那一局已存入历史。";
    wrong_code(address) = "The code is wrong for the game at {address}.",
        "{address} 上的对局不是这个口令。";
    other_protocol_version(address, theirs, ours) =
        "The host at {address} speaks protocol version {theirs}, and this program version {ours}.",
        "{address} 上的主机使用第 {theirs} 版协议，而本程序使用第 {ours} 版。";
    seat_taken(address) = "The game at {address} has two players already.",
        "{address} 上的对局已经有两位棋手了。";
    connection_refused(address) = "The connection was refused: nobody is hosting at {address}.",
        "连接被拒绝：{address} 上没有人创建对局。";
    no_answer_from(address) = "There is no answer from {address}.", "{address} 没有应答。";
    cannot_reach(address, cause) = "Cannot reach {address}: {cause}.",
        "无法连接 {address}：{cause}。";
    no_game_at(address, fault) = "There is no Turbo Othello game at {address}: it sent {fault}.",
        "{address} 上没有 Turbo Othello 对局：它发来了{fault}。";
    host_at_fault(fault) = "The connection is closed, because the host sent {fault}.",
        "主机发来了{fault}，所以连接已关闭。";
    needs_one_remote_seat = "A network game needs one seat here and one for the guest.",
        "网络对局需要一方在本机，另一方留给对方。";
    port_in_use(port) = "Port {port} is in use. Choose another.",
        "端口 {port} 已被占用，请换一个。";
    no_such_address = "This machine has no such address.", "本机没有这个地址。";
    cannot_listen(port, cause) = "Cannot listen on port {port}: {cause}.",
        "无法监听端口 {port}：{cause}。";
    bad_code = "a code has six digits", "口令是六位数字";
    bad_port = "a port is a number up to 65535", "端口是不大于 65535 的数";
    host_and_port_needed = "give the host and its port, such as 192.168.1.20:7654",
        "请给出主机和端口，例如 192.168.1.20:7654";
}
