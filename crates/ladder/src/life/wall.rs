//! Flaws of the wall that a region hides.
//!
//! In a region, a chain with a liberty outside can't be taken. On the whole board a ladder or a net may take it. So the
//! attacker's likeliest lines are played out, and the search for nets is asked about the chains that they lean on.

use super::enclosure::Enclosure;
use super::patch::{Cell, Patch, each, only};
use super::region::chains_beside;
use super::search::LifeSearch;
use super::{Fight, Status};
use crate::Role::{Attacker, Defender};
use crate::capture::{Effort, Fate, Order};
use crate::{Board, Chain, Ladder, Point, Verdict};

/// So many lines are looked at, for so many moves.
const MOST_LINES: usize = 12;
const MOST_MOVES: usize = 7;
/// The nodes for each chain that is asked about.
const NET_NODES: u64 = 3_000;

impl Enclosure {
    /// The points on which the defender could capture a chain of the wall beside the targets, in some line of play,
    /// and so do better than `status`.
    pub(super) fn flaw(&mut self, status: Status) -> Option<Vec<Point>> {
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
            let targets = patch.points_of(each(state.targets));
            let position = Fight { board, targets, to_move: Defender, ko_point: None, ..fight.clone() };
            // A stone that he has just played on the border is left out: as a rule it blocks a crawl, where on the
            // whole board he could give way instead.
            let mut chains = weak_chains(&position);
            chains.retain(|chain| chain.stones.iter().any(|&stone| fight.board.get(stone).is_some()));
            for chain in chains {
                let points = self.capture(&position.board, &chain);
                if points.is_some() && !self.holds_without(&position, &chain, status) {
                    return points;
                }
            }
        }
        None
    }

    /// The points on which a ladder or a net captures `chain`, if one does.
    fn capture(&self, board: &Board, chain: &Chain) -> Option<Vec<Point>> {
        let effort = Effort::new(Some(Order::NET), &self.open.meter.budget.clone().with_nodes(NET_NODES));
        let fate = Fate::read(Ladder::go(board.clone(), chain.stones[0], Attacker).ok()?, &effort)
            .preferring_short_net();
        let ladder = fate.solution.play.as_ref().map(|play| (&play.line[..], Vec::new()));
        let (line, tries) = fate.lines().or(ladder).filter(|_| fate.verdict() == Verdict::Captured)?;
        Some([&chain.stones, &chain.liberties, line, &tries.concat()].concat())
    }

    /// Whether he gets `status` though `chain` can't run, as he does if it is only a sacrifice. What the budget leaves
    /// open is taken to hold, since a way for her to live is usually found soon.
    fn holds_without(&mut self, position: &Fight, chain: &Chain, status: Status) -> bool {
        let mut fight = position.clone();
        fight.region.extend(chain.stones.iter().chain(&chain.liberties));
        fight.region.sort_unstable();
        fight.region.dedup();
        let Ok((mut patch, start)) = Patch::of(&fight) else { return false };
        for cell in chain.liberties.iter().filter_map(|&liberty| patch.cell(liberty)).collect::<Vec<_>>() {
            patch.anchored[Attacker as usize] &= !only(cell);
        }
        let mut search = LifeSearch::new(patch, self.open.meter.clone(), self.open.max_bytes, Defender);
        let holds = search.reaches(start, Attacker, status).unwrap_or(true);
        self.open.meter = search.meter;
        holds
    }
}

/// The chains beside the targets that are safe only by a liberty outside the region, and have few enough for a net.
fn weak_chains(Fight { board, targets, defender, region, .. }: &Fight) -> Vec<Chain> {
    let stones = targets.iter().filter_map(|&target| board.chain(target)).flat_map(|chain| chain.stones);
    let mut chains = chains_beside(board, &stones.collect(), defender.opponent());
    chains.retain(|Chain { liberties, .. }| {
        liberties.len() <= usize::from(Order::NET.get()) + 1
            && liberties.iter().any(|it| !region.contains(it))
    });
    chains
}
