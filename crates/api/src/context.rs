//! What a request may spend, and why one is refused.

use std::fmt::Display;

use serde::Serialize;
use stepladder_io::printable;
use stepladder_ladder::{Budget, MAX_SIDE};

/// What the host allows a request.
#[derive(Clone, Debug)]
pub struct Context {
    /// For each reading. Its [`Cancel`](stepladder_ladder::Cancel) stops the whole request.
    pub budget: Budget,
    /// The most columns or rows of a board on the page.
    pub max_side: usize,
    /// For the composer. Without the feature `threads`, the caller's thread does all the work.
    pub threads: usize,
    /// The clause that follows the results of a search that was cancelled.
    pub why_stopped: String,
}

impl Default for Context {
    fn default() -> Self {
        let (budget, why_stopped) = (Budget::default(), "the search was stopped".to_owned());
        Self { budget, max_side: MAX_SIDE, threads: 1, why_stopped }
    }
}

impl Context {
    /// A reading minds the budget by itself. A long loop between readings must ask.
    pub(crate) fn check_cancelled(&self) -> Result<(), Refusal> {
        if self.budget.is_cancelled() { Err(Refusal::bad("the request was abandoned")) } else { Ok(()) }
    }

    pub(crate) fn limit_board(&self, width: usize, height: usize) -> Result<(), Refusal> {
        let side = self.max_side;
        if width.max(height) <= side {
            return Ok(());
        }
        Err(Refusal::too_large(format!("the board is {width}x{height}, and the limit is {side}x{side}")))
    }
}

/// Why a request is not answered. As JSON it is an object with `error`.
#[derive(Clone, Debug, Serialize)]
pub struct Refusal {
    /// For a host that has codes of its own.
    #[serde(skip)]
    pub kind: RefusalKind,
    /// The cause, as a clause. It may quote the request, but is one line with no control characters.
    #[serde(rename = "error")]
    pub why: String,
}

/// The kinds of [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// The request is not understood, or describes nothing that can be answered.
    Bad,
    /// It is past a stated limit.
    TooLarge,
    /// There is no such route.
    NoRoute,
}

impl Refusal {
    /// The refusal of a [bad](RefusalKind::Bad) request.
    pub fn bad(why: impl Display) -> Self {
        Self { kind: RefusalKind::Bad, why: printable(&why.to_string()) }
    }

    pub(crate) fn too_large(why: impl Display) -> Self {
        Self { kind: RefusalKind::TooLarge, why: printable(&why.to_string()) }
    }
}

/// The libraries' errors all say what is wrong with their input.
impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::bad(error)
    }
}
