//! What a pupil has to read: how many choices, and over which points.

use super::readings::solved;
use super::{Answer, Kind, after};
use crate::{Ladder, Point, Role, Turn, Verdict};

/// A move whose outcome is plain in fewer moves than this is dismissed at a glance.
const GLANCE: usize = 3;
/// In a region there are many moves to rule out, and so many of them make a choice.
const TRIES_A_CHOICE: usize = 3;

#[derive(Default)]
pub(super) struct Workload {
    pub(super) choices: u32,
    /// Every point of the lines that have to be read.
    pub(super) points: Vec<Point>,
}

/// `None` if some natural line is unknown or turns on a ko.
pub(super) fn read(kind: Kind, ladder: &Ladder, answer: &Answer, options: &[Point]) -> Option<Workload> {
    let mut workload = Workload::default();
    workload.points.extend(
        [&answer.line, &answer.right, &answer.wrong, &answer.broken_by, &answer.refutation]
            .into_iter()
            .flatten(),
    );
    workload.points.extend(options.iter().chain(answer.tries.iter().flatten()));
    let after = |point: &Point| after(ladder, *point);
    workload.choices = match kind {
        Kind::Works | Kind::Capture | Kind::Connect | Kind::Snapback => workload.follow(ladder)?,
        Kind::Take => 0,
        Kind::Double => 1,
        Kind::Race | Kind::Kill | Kind::Live => tries_as_choices(answer),
        Kind::Break => {
            let stone = |&point: &Point| ladder.with_stone(ladder.colour(Role::Defender), point);
            workload.hardest(options.iter().filter_map(stone))?
        }
        Kind::Save => {
            let mut choices = workload.hardest(answer.right.iter().filter_map(after))?;
            for next in answer.wrong.iter().filter_map(after) {
                // A move that fails only to a net holds the attacker's choice of that net too.
                choices += 1 + u32::from(solved(&next)?.0 == Verdict::Escapes) + workload.follow(&next)?;
            }
            choices
        }
        Kind::Net => {
            workload.hardest(answer.wrong.iter().filter_map(after))?;
            // The net and each atari before it must be found, and each of her other ways out needs an answer.
            let before_net = answer.line.iter().position(|&point| Some(point) == answer.net)? / 2;
            let tries = answer.tries.iter().filter(|line| line.len() > GLANCE + 1).count();
            (before_net + quiet_moves(ladder, &answer.line) + tries) as u32
        }
    };
    Some(workload)
}

impl Workload {
    /// The choices on an optimal line. The winner has one where a move that takes reading would lose, and the loser
    /// where two such moves have to be refuted.
    fn follow(&mut self, start: &Ladder) -> Option<u32> {
        let (verdict, line) = solved(start)?;
        let (mut ladder, mut choices) = (start.clone(), 0);
        for &played in &line {
            let (is_winner, mut onward, mut has_rival) = (ladder.to_move().win() == verdict, None, false);
            for (point, turn) in ladder.moves() {
                let Turn::Continues(next) = turn else { continue };
                if point == played {
                    onward = Some(next);
                    continue;
                }
                let (outcome, rest) = solved(&next)?;
                if !is_winner || outcome != verdict {
                    has_rival |= rest.len() >= GLANCE;
                    self.points.extend(rest.into_iter().chain([point]));
                }
            }
            choices += u32::from(has_rival);
            let Some(next) = onward else { break };
            ladder = next;
        }
        self.points.extend(line);
        Some(choices)
    }

    fn hardest(&mut self, mut ladders: impl Iterator<Item = Ladder>) -> Option<u32> {
        ladders.try_fold(0, |most, ladder| Some(most.max(self.follow(&ladder)?)))
    }
}

/// The wrong first moves and the opponent's other answers to the right one.
pub(super) fn tries_as_choices(answer: &Answer) -> u32 {
    ((answer.wrong.len() + answer.tries.len()) / TRIES_A_CHOICE) as u32
}

/// How many of the attacker's moves in `line` are no atari.
pub(super) fn quiet_moves(start: &Ladder, line: &[Point]) -> usize {
    let positions = line.iter().scan(start.clone(), |ladder, &point| {
        *ladder = after(ladder, point)?;
        Some(ladder.to_move() == Role::Defender && ladder.is_free())
    });
    positions.filter(|&is_quiet| is_quiet).count()
}
