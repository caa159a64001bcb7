//! What to call each sort of mistake, and what to practise against it.

use stepladder_ladder::review::MistakeKind::{self, *};
use stepladder_ladder::review::Tactic;

/// A mistake goes by its tactic if it has one, and otherwise by its kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Lesson {
    /// The name of the tactic or of the kind.
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) advice: &'static str,
}

impl Lesson {
    pub(super) fn of(kind: MistakeKind, tactic: Option<Tactic>) -> Self {
        let (title, advice) = tactic.map_or_else(|| of_kind(kind), of_tactic);
        Self { name: tactic.map_or(kind.name(), Tactic::name), title, advice }
    }
}

fn of_tactic(tactic: Tactic) -> (&'static str, &'static str) {
    match tactic {
        Tactic::Snapback => ("A snapback", "Count the liberties that are left after a stone is captured."),
        Tactic::ConnectAndDie => {
            ("Connect and die", "Before a connection, count the liberties that the joined stones will have.")
        }
        _ => (
            "A lost race",
            "When two chains surround each other, count both sides' liberties before every move.",
        ),
    }
}

fn of_kind(kind: MistakeKind) -> (&'static str, &'static str) {
    match kind {
        Doomed => {
            ("Running in a working ladder", "Read to the far side before you extend. Each step loses more.")
        }
        WrongAtari => {
            ("Atari from the wrong side", "There are always two ataris. Read both before you play one.")
        }
        WrongEscape => {
            ("The wrong way out", "In atari, weigh each capture of a surrounding stone against extending.")
        }
        Broken => (
            "Chasing in a broken ladder",
            "Look along the path for a breaker first. A failed chase leaves cuts.",
        ),
        MissedLadder => ("A missed ladder", "When a chain of theirs has two liberties, read the ladder."),
        MissedNet => ("A missed net", "When the ladder fails, look for a move that shuts the chain in."),
        SpoiledLadder => {
            ("A spoiled ladder", "Before a move near a ladder, check that the ladder outlives it.")
        }
        SpoiledNet => {
            ("A spoiled net", "An atari can push stones out. Look for the net before you touch them.")
        }
        LeftToLadder => {
            ("Stones left to a ladder", "When a chain of yours has two liberties, read both ataris on it.")
        }
        LeftToNet => ("Stones left to a net", "A broken ladder is not safety. Check for the net too."),
        LeftInAtari => (
            "Stones left in atari",
            "After each of their moves, count the liberties of your stones beside it.",
        ),
        SelfAtari => (
            "Self-atari",
            "Before you play next to your own stones, count the liberties that they will have.",
        ),
        MissedCapture => {
            ("A missed capture", "Before each move, look for stones of theirs that have one liberty.")
        }
        AllowedDoubleAtari => (
            "A double atari allowed",
            "When two chains of yours have two liberties each, guard the one that they share.",
        ),
        MissedDoubleAtari => (
            "A missed double atari",
            "When two chains of theirs have two liberties each, look for one that they share.",
        ),
        MissedKill => (
            "A group that could have been killed",
            "When their group is shut in, look for the point that would give it two eyes.",
        ),
        MissedLife => (
            "A group that could have lived",
            "When your group is shut in, make sure of two eyes before you play elsewhere.",
        ),
        _ => ("Not running from a broken ladder", "Read the ladder before you give stones up. It may fail."),
    }
}
