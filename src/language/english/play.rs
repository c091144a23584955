//! A game in progress: its news, its refusals and its result.

catalogue! {
    game_resumed = "The unfinished game goes on. F5 starts another.";
}
