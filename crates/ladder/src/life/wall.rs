//! Flaws of the wall that a region hides.
//!
//! In a region, a chain with a liberty outside can't be taken. On the whole board a ladder or a net may take it. So the
//! attacker's likeliest lines are played out, and the search for nets is asked about the chains that they lean on.

use super::enclosure::Enclosure;
use super::patch::{Cell, each};
use crate::Role::{Attacker, Defender};
use crate::capture::{Effort, Fate, Order};
use crate::{Board, Ladder, Point, Verdict};

/// So many lines are looked at, for so many moves.
const MOST_LINES: usize = 12;
const MOST_MOVES: usize = 7;
/// The nodes for each chain that is asked about.
const NET_NODES: u64 = 3_000;

impl Enclosure {
    /// The points on which the defender could capture a chain of the wall beside the targets, in some line of play.
    pub(super) fn flaw(&mut self) -> Option<Vec<Point>> {
        let (start, mut lines) = (self.asked, vec![Vec::new()]);
        self.open.play_out(start, &mut lines[0]);
        _ = self.open.branch_out(start, &mut lines, 0, MOST_LINES);
        let line_states = |line: &Vec<Cell>| self.open.states(start, &line[..line.len().min(MOST_MOVES)]);
        let mut seen = Vec::new();
        for state in lines.iter().flat_map(line_states).collect::<Vec<_>>() {
            if state.mover == Attacker || state.targets == 0 || seen.contains(&state) {
                continue;
            }
            seen.push(state);
            let (fight, patch) = (&self.fight, &self.open.patch);
            let mut board = fight.board.extended_to(fight.region.iter().copied());
            board.fill(&fight.region, None);
            for role in [Attacker, Defender] {
                board.fill(
                    &patch.points_of(each(state.stones[role as usize] & patch.playable)),
                    Some(fight.colour(role)),
                );
            }
            if let Some(points) = self.capture_in_wall(&board, &patch.points_of(each(state.targets))) {
                return Some(points);
            }
        }
        None
    }

    fn capture_in_wall(&self, board: &Board, targets: &[Point]) -> Option<Vec<Point>> {
        let effort = Effort::new(Some(Order::NET), &self.open.meter.budget.clone().with_nodes(NET_NODES));
        let stones = targets.iter().filter_map(|&target| board.chain(target)).flat_map(|chain| chain.stones);
        let mut asked = Vec::new();
        for stone in stones
            .flat_map(Point::neighbours)
            .filter(|&point| board.get(point) == Some(self.fight.colour(Attacker)))
        {
            let Some(chain) = board.chain(stone).filter(|_| !asked.contains(&stone)) else { continue };
            asked.extend(&chain.stones);
            let is_anchored = chain.liberties.iter().any(|liberty| !self.fight.region.contains(liberty));
            if !is_anchored || chain.liberties.len() > usize::from(Order::NET.get()) + 1 {
                continue;
            }
            let fate =
                Fate::read(Ladder::go(board.clone(), stone, Attacker).ok()?, &effort).preferring_short_net();
            if fate.verdict() == Verdict::Captured {
                let ladder = fate.solution.play.as_ref().map(|play| (&play.line[..], Vec::new()));
                let (line, tries) = fate.lines().or(ladder)?;
                return Some([&chain.stones, &chain.liberties, line, &tries.concat()].concat());
            }
        }
        None
    }
}
