//! The pages of the Help menu. The rules themselves are in `games`.

catalogue! {
    button_rules = "&Rules";
    button_keys = "&Keys";
    button_strategy = "&Strategy";
    title_rules(game) = "The rules of {game}";
    title_strategy(game) = "How to win at {game}";
    title_keys = "Keys";
    title_about = "About";
    example_black_flips = "Black flips";
    example_black_wins = "Black wins";

    othello_strategy =
        "Take corners. A disc in a corner can never be flipped, and it protects your discs \
         along the edges next to it.\n\n\
         Flip few discs at first, and stay in the middle. Only the last count matters, and a \
         big early lead is easily lost.\n\n\
         Leave your opponent few moves. A player who has no good move left must make a bad \
         one, and may give you a corner.\n\n\
         Near the end, try to play last in each group of empty squares.";
    othello_strategy_picture =
        "The rings mark the corners. While a corner is empty, keep off the squares with a \
         cross: a disc there often lets your opponent take the corner.";
    gomoku_strategy =
        "Start near the middle, and keep your stones close together, so that each one belongs \
         to several rows.\n\n\
         Look at your opponent's rows before every move. Block a four at once. Block a three \
         with two open ends too, or it becomes a four that you cannot stop.\n\n\
         Win by making two threats with one stone. Your opponent can block only one of them. \
         In renju, Black must do this with a four and a three.";
    gomoku_strategy_picture =
        "A black stone on the ring makes a four across and an open three downwards. White must \
         block the four. Then the three becomes a four with two open ends, and Black wins.";

    key_earlier_moves = "Earlier moves";
    key_later_moves = "Later moves";
    keys_help(shortcuts) =
        "Click where you want to play, or go there with the arrows and press Enter or Space. \
         When two people play Gomoku, Black has the arrows and Enter, and White has W A S D and \
         Space.\n\n\
         {shortcuts}\n\n\
         Alt and a red letter opens a menu, or goes to a field of a dialog. Esc closes what is \
         open. Your game is saved after every move.";
    about(version) =
        "Turbo Othello {version}\n\n\
         Play Othello and Gomoku against the computer, a friend beside you, or a friend on the \
         network. It looks like the DOS programs that students wrote in Turbo C, because it \
         began as one.\n\n\
         You may copy and change it under the MIT licence. Its letters come from font8x8 \
         (public domain), GNU Unifont (SIL Open Font License) and the Hershey Fonts.";
}
