//! What a review reports.

use std::fmt;

use super::Tactic;
use crate::{GameMove, Ladder, Length, Point, Role};

/// The sorts of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MistakeKind {
    /// The defender ran in a ladder that captures.
    Doomed,
    /// One atari captures in a ladder, and the attacker gave the other.
    WrongAtari,
    /// The chain could get out of the ladder, and the defender chose a way that does not.
    WrongEscape,
    /// The attacker chased in a ladder that fails.
    Broken,
    /// A ladder would have captured, and after the move the chain can escape.
    MissedLadder,
    /// A net would have captured, and after the move the chain can escape.
    MissedNet,
    /// A ladder would have captured, and the move itself ruined it.
    SpoiledLadder,
    /// A net would have captured, and the move itself ruined it.
    SpoiledNet,
    /// The chain could have got out of every ladder and net, and after the move a ladder captures it.
    LeftToLadder,
    /// The chain could have got out of every ladder and net, and after the move a net captures it.
    LeftToNet,
    /// The chain was left in atari, though the ladder on it fails.
    MissedEscape,
    /// The chain was left in atari, and one move would have got it out.
    LeftInAtari,
    /// The move put the player's own chain in atari.
    SelfAtari,
    /// The chain was in atari, and after the move it can escape.
    MissedCapture,
    /// After the move, a double atari captures one of two chains that could both have been kept.
    AllowedDoubleAtari,
    /// A double atari would have captured one of two chains, and after the move both can escape.
    MissedDoubleAtari,
    /// The group could have been killed, and after the move it can live.
    MissedKill,
    /// The group could have lived, and after the move it can be killed.
    MissedLife,
}

impl MistakeKind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Doomed,
        Self::WrongAtari,
        Self::WrongEscape,
        Self::Broken,
        Self::MissedLadder,
        Self::MissedNet,
        Self::SpoiledLadder,
        Self::SpoiledNet,
        Self::LeftToLadder,
        Self::LeftToNet,
        Self::MissedEscape,
        Self::LeftInAtari,
        Self::SelfAtari,
        Self::MissedCapture,
        Self::AllowedDoubleAtari,
        Self::MissedDoubleAtari,
        Self::MissedKill,
        Self::MissedLife,
    ];

    /// Its name in JSON, such as `wrong_atari`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Doomed => "doomed",
            Self::WrongAtari => "wrong_atari",
            Self::WrongEscape => "wrong_escape",
            Self::Broken => "broken",
            Self::MissedLadder => "missed_ladder",
            Self::MissedNet => "missed_net",
            Self::SpoiledLadder => "spoiled_ladder",
            Self::SpoiledNet => "spoiled_net",
            Self::LeftToLadder => "left_to_ladder",
            Self::LeftToNet => "left_to_net",
            Self::MissedEscape => "missed_escape",
            Self::LeftInAtari => "left_in_atari",
            Self::SelfAtari => "self_atari",
            Self::MissedCapture => "missed_capture",
            Self::AllowedDoubleAtari => "allowed_double_atari",
            Self::MissedDoubleAtari => "missed_double_atari",
            Self::MissedKill => "missed_kill",
            Self::MissedLife => "missed_life",
        }
    }

    /// The side of the chain that the player was on.
    pub const fn role(self) -> Role {
        match self {
            Self::Doomed
            | Self::WrongEscape
            | Self::LeftToLadder
            | Self::LeftToNet
            | Self::MissedEscape
            | Self::LeftInAtari
            | Self::SelfAtari
            | Self::AllowedDoubleAtari
            | Self::MissedLife => Role::Defender,
            _ => Role::Attacker,
        }
    }

    /// Whether the capture in question is a net, or another of order 2, and no ladder.
    pub const fn is_net(self) -> bool {
        matches!(self, Self::MissedNet | Self::SpoiledNet | Self::LeftToNet)
    }

    /// Whether it is about the life and death of a group.
    pub const fn is_of_group(self) -> bool {
        matches!(self, Self::MissedKill | Self::MissedLife)
    }

    /// Whether it is about two chains, of which the attacker needs either.
    pub const fn is_double_atari(self) -> bool {
        matches!(self, Self::AllowedDoubleAtari | Self::MissedDoubleAtari)
    }

    /// Whether it is a matter of one atari, which takes no reading.
    pub(super) const fn is_plain(self) -> bool {
        self.is_double_atari() || matches!(self, Self::LeftInAtari | Self::SelfAtari | Self::MissedCapture)
    }

    /// Whether the ladder was lost before the move, so that the mistake was to play in it at all.
    pub const fn is_in_vain(self) -> bool {
        matches!(self, Self::Doomed | Self::Broken)
    }

    /// Whether it is judged as an atari, extension or capture of a ladder.
    pub const fn is_in_chase(self) -> bool {
        matches!(self, Self::Doomed | Self::WrongAtari | Self::WrongEscape | Self::Broken)
    }
}

impl fmt::Display for MistakeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why a teacher would pass over a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Excuse {
    /// A ko was being fought, or the result depends on one.
    Ko,
    /// The player gave up stones, and soon captured more.
    Sacrifice,
    /// The moves were forcing ones, or built a wall.
    Forcing,
    /// A net catches the chain whichever move is played.
    Netted,
    /// The move dealt with as many stones elsewhere.
    Urgent,
    /// The opponent did not take the chance, or the stones met the same fate in the end.
    Unpunished,
    /// The stones are proven to die even if they get away.
    Dead,
    /// Little was at stake.
    Small,
    /// A notable mistake in the same fight says it already.
    Repeated,
    /// The player made several greater mistakes.
    Lesser,
    /// The stones might well have died even if they got away.
    Doubtful,
    /// The move is a double atari, which is proven to capture one chain or the other.
    Double,
}

impl Excuse {
    /// Its name in JSON, such as `sacrifice`.
    pub const fn name(self) -> &'static str {
        [
            "ko",
            "sacrifice",
            "forcing",
            "netted",
            "urgent",
            "unpunished",
            "dead",
            "small",
            "repeated",
            "lesser",
            "doubtful",
            "double",
        ][self as usize]
    }
}

/// One move that the exact readings of one chain, two chains or a group show to be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// What went wrong.
    pub kind: MistakeKind,
    /// What the fight is called, if it has a name that says more than the kind.
    pub tactic: Option<Tactic>,
    /// The move.
    pub played: GameMove,
    /// The numbers of the player's later moves that went on with the same mistake.
    pub repeats: Vec<usize>,
    /// The position before the move, with the chain as the target and the player to move.
    pub before: Ladder,
    /// A stone of the other chain of a double atari, or of each further chain of a group.
    pub others: Vec<Point>,
    /// The stones of all those chains.
    pub stones: Vec<Point>,
    /// In a race, the stones of the other side's chain.
    pub rival: Vec<Point>,
    /// For a group, the points in which it was read, before the move or after it.
    pub region: Vec<Point>,
    /// Whether they cut two of the opponent's chains apart.
    pub is_cutting: bool,
    /// How many moves the ladder took before the move, with best play; 0 if the chain was in none.
    pub length: Length,
    /// Whether the result of that ladder may depend on a ko.
    pub depends_on_ko: bool,
    /// Roughly how many points it cost. This is an estimate, from random playouts, and serves to rank mistakes.
    pub stake: u32,
    /// Why it is not [notable](Mistake::is_notable).
    pub excuse: Option<Excuse>,
    /// Moves that would have captured the chain or got it out, in ascending order. It is empty if the ladder was
    /// [lost already](MistakeKind::is_in_vain), if nothing threatened the chain until the move, or if the mistake is not
    /// notable and no way out was soon proven against slower attacks.
    pub better: Vec<Point>,
    /// Best play from `before`, beginning with one of `better`; empty if that is.
    pub right: Vec<Point>,
    /// The move that was played, and then the play that shows it to be wrong.
    pub refutation: Vec<Point>,
}

impl Mistake {
    /// A stone of the chain.
    pub fn target(&self) -> Point {
        self.before.target()
    }

    /// How many stones the defender takes back at once after the capture that its lines show, if that is more than
    /// she lost.
    pub fn snapback(&self) -> Option<usize> {
        let capture = if self.kind.role() == Role::Attacker { &self.right } else { &self.refutation };
        self.before.snapback(capture).filter(|_| !capture.is_empty() && !self.kind.is_of_group())
    }

    /// Whether it is one of the few that a teacher would mention.
    pub fn is_notable(&self) -> bool {
        self.excuse.is_none()
    }
}
