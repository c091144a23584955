//! Every entry of the catalogue, with a file for each subject.

mod machine;
pub(crate) use machine::*;

#[cfg(feature = "full")]
macro_rules! subjects {
    ($($subject:ident)+) => {
        $(mod $subject; pub(crate) use $subject::*;)+

        #[cfg(test)]
        pub(crate) const SUBJECTS: &[(&str, &[super::tests::Entry])] =
            &[$((stringify!($subject), $subject::ENTRIES)),+];
    };
}

#[cfg(feature = "full")]
subjects! {
    arena
    checks
    clipboard
    commands
    compiler
    console
    debugger
    dialogs
    drawing
    drive
    files
    games
    help
    lessons
    marking
    menus
    play
    practice
    preprocessor
    programs
    results
    review
    rules
    run
    screens
    standard_library
    study
    video
}
