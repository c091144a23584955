//! What the other end of a connection can send against the protocol.
//!
//! The English is a part of the protocol: it follows `bye`, and so it stays as it is.

use std::fmt;

use crate::language::{Words, pick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Breach(&'static Words);

macro_rules! breaches {
    ($($name:ident = $($words:literal),+;)+) => {
        $(pub const $name: Breach = Breach(&[$($words),+]);)+
        const ALL: &[Breach] = &[$(Breach::$name),+];
    };
}

impl Breach {
    breaches! {
        NOT_FOR_GUESTS = "a line that a guest may not send", "客方不能发送的消息";
        AHEAD = "a line ahead of the game", "超前于对局的消息";
        OUT_OF_TURN = "a move out of turn", "还没轮到就下的着法";
        ILLEGAL_MOVE = "an illegal move", "不合规则的着法";
        OTHER_POSITION = "a position that differs", "不一致的局面";
        UNFIT_REQUEST = "a request that does not fit the game", "与对局不符的请求";
        REQUEST_OUT_OF_ORDER = "a request or an answer out of order", "顺序不对的请求或回答";
        NONSENSE = "a line that makes no sense", "无法理解的消息";
        LONG_LINE = "a line that is too long", "过长的消息";
        FLOOD = "a flood", "过多的消息";
        UNAGREED_GAME = "a new game that was not agreed", "未经同意的新对局";
        LINE_OUT_OF_ORDER = "a line out of order", "顺序不对的消息";
        NOT_FOR_HOSTS = "a decision that is not the host's to make", "主方无权作出的决定";
        ILLEGAL_GAME = "an illegal game", "不合规则的对局";
    }

    /// What is sent after `bye`.
    pub fn reason(self) -> &'static str {
        self.0[0]
    }

    /// The words for a reason that has arrived. One that this release does not know stays as it is.
    pub fn translate(reason: &str) -> &str {
        Breach::ALL.iter().find(|it| it.reason() == reason).map_or(reason, |it| pick(it.0))
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(pick(self.0))
    }
}

#[test]
fn a_known_reason_is_translated_and_any_other_is_kept() {
    let chinese = |reason| crate::language::Language::Chinese.speak(|| Breach::translate(reason));
    assert!(Breach::ALL.iter().all(|it| chinese(it.reason()) != it.reason()));
    assert_eq!([chinese("a flood"), chinese("a new fault")], ["过多的消息", "a new fault"]);
}
