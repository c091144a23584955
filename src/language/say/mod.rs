//! Every entry of the catalogue, with a file for each subject.

macro_rules! subjects {
    ($($subject:ident)+) => {$(mod $subject; pub(crate) use $subject::*;)+};
}

subjects! { machine }
#[cfg(feature = "full")]
subjects! {
    arena clipboard commands compile console dialogs files games help lessons menus play practice
    programs results review rules screens study
}
#[cfg(feature = "full")]
pub(crate) use super::names::*;
