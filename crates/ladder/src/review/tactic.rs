//! The shapes of capture that a beginner learns by name.

use crate::Role::{Attacker, Defender};
use crate::{Board, Chain, Colour, Ladder, Point};

/// A ladder that takes more moves than this is remembered as a ladder, however it ends.
const LONGEST: usize = 8;
/// With fewer stones on either side, a fight is over a cut and is no race.
pub const FEWEST_IN_RACE: usize = 3;

/// What a teacher would call the fight in which a mistake was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tactic {
    /// The defender captures a stone, and loses the whole chain on the same point.
    Snapback,
    /// The defender connects to other stones, and they are captured together.
    ConnectAndDie,
    /// The move decided which of two chains that touch captures the other.
    Race,
}

impl Tactic {
    /// Every tactic.
    pub const ALL: &[Self] = &[Self::Snapback, Self::ConnectAndDie, Self::Race];

    /// Its name in JSON, such as `connect_and_die`.
    pub const fn name(self) -> &'static str {
        ["snapback", "connect_and_die", "race"][self as usize]
    }

    /// The name of a short `line` that ends by capturing the target of `ladder`, and a stone of each chain that she
    /// connects to in it.
    pub(crate) fn of_line(ladder: &Ladder, line: &[Point]) -> Option<(Self, Vec<Point>)> {
        let (mut board, target) = (ladder.board().clone(), ladder.target());
        let (mut mover, mut joined, mut bait) = (ladder.to_move(), Vec::new(), None);
        for &point in line.iter().take(LONGEST) {
            let chain = board.chain(target)?;
            let friends = point.neighbours().into_iter().filter(|next| {
                ladder.board().get(*next) == Some(chain.colour) && !chain.stones.contains(next)
            });
            let friends: Vec<Point> = friends.collect();
            let played = board.try_play(ladder.colour(mover), point, None).ok()?;
            if mover == Attacker && played.captured.contains(&target) {
                return match bait {
                    // One stone for one is a ko.
                    Some(bait) if bait == point && played.captured.len() > 1 => {
                        Some((Self::Snapback, Vec::new()))
                    }
                    _ => (!joined.is_empty()).then_some((Self::ConnectAndDie, joined)),
                };
            }
            if mover == Defender {
                bait = played.captured.first().copied().filter(|_| played.captured.len() == 1);
                // Stones that she merely runs into are no connection, so only her first move counts.
                if chain.liberties == [point]
                    && ladder.board().chain(target)?.stones.len() == chain.stones.len()
                {
                    joined = friends;
                }
            }
            mover = mover.opponent();
        }
        None
    }
}

/// A point that is one of the two liberties of each of two chains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fork {
    pub(crate) point: Point,
    /// The first stone of each chain. The smaller comes first, since that is the one that she would give up.
    pub(crate) targets: [Point; 2],
}

/// Where one move would put two chains of `defender` in atari. Whether it then captures has yet to be read.
pub(crate) fn forks(board: &Board, defender: Colour) -> Vec<Fork> {
    let mut chains: Vec<Chain> =
        board.chains().filter(|chain| chain.colour == defender && chain.liberties.len() == 2).collect();
    chains.sort_by_key(|chain| chain.stones.len());
    let mut forks = Vec::new();
    for (index, small) in chains.iter().enumerate() {
        for large in &chains[index + 1..] {
            let targets = [small.stones[0], large.stones[0]];
            let shared = small.liberties.iter().filter(|point| large.liberties.contains(point));
            forks.extend(shared.map(|&point| Fork { point, targets }));
        }
    }
    forks
}
