//! Flaws of the wall that a region hides.
//!
//! In a region, a chain with a liberty outside can't be taken. On the whole board a ladder or a net may take it. So the
//! attacker's likeliest lines are played out, and the search for nets is asked about the chains that they lean on.

use rustc_hash::FxHashSet;

use super::enclosure::Enclosure;
use super::patch::{Patch, State, each, only};
use super::region::{chains_beside, is_on_edge};
use super::search::LifeSearch;
use super::{Fight, Status};
use crate::Role::{Attacker, Defender};
use crate::capture::{Effort, Fate, Order};
use crate::{Board, Chain, Ladder, Point, Verdict};

/// So many lines are looked at, for so many moves.
const MOST_LINES: usize = 24;
const MOST_MOVES: usize = 12;
/// The nodes for each chain that is asked about.
const NET_NODES: u64 = 3_000;
/// The nodes for finding that she lives by capturing one.
const LIFE_NODES: u64 = 10_000;

impl Enclosure {
    /// The points on which the defender could capture a chain of the wall beside the targets, in some line of play,
    /// and so do better than `status`.
    pub(super) fn flaw(&mut self, status: Status) -> Option<Vec<Point>> {
        let (start, mut lines) = (self.asked, vec![Vec::new()]);
        self.open.play_out(start, &mut lines[0]);
        _ = self.open.branch_out(start, &mut lines, 0, MOST_LINES);
        let (mut states, mut seen) = (Vec::new(), FxHashSet::default());
        for line in &lines {
            states.extend(self.open.states(start, line).into_iter().enumerate().take(MOST_MOVES + 1));
        }
        states.sort_by_key(|&(ply, _)| ply);
        states.retain(|(_, state)| state.mover == Defender && state.targets != 0 && seen.insert(*state));
        for (_, state) in states {
            let position = self.position(&state);
            for chain in weak_chains(&position) {
                if !self.blocks_crawl(&position.board, &chain)
                    && let Some(points) = self.capture(&position.board, &chain)
                    && !self.within(LIFE_NODES, |it| it.holds_without(&position, &chain, status))
                {
                    return Some(points);
                }
            }
        }
        None
    }

    /// The fight as it stands at `state`, on the whole board.
    fn position(&self, state: &State) -> Fight {
        let (patch, fight) = (&self.open.patch, &self.fight);
        let mut board = fight.board.extended_to(fight.region.iter().copied());
        board.fill(&fight.region, None);
        for role in [Attacker, Defender] {
            let stones = patch.points_of(each(state.stones[role as usize] & patch.playable));
            board.fill(&stones, Some(fight.colour(role)));
        }
        let targets = patch.points_of(each(state.targets));
        Fight { board, targets, to_move: state.mover, ko_point: None, ..fight.clone() }
    }

    /// Whether `chain` is a new stone that stops her crawl along the edge. It may well be captured, but on the whole
    /// board he could give way instead.
    fn blocks_crawl(&self, board: &Board, chain: &Chain) -> bool {
        let is_new_on_edge = |point: Point| self.fight.board.get(point).is_none() && is_on_edge(board, point);
        let is_crawling = |point| board.get(point) == Some(self.fight.defender) && is_new_on_edge(point);
        matches!(chain.stones[..], [stone] if is_new_on_edge(stone) && stone.neighbours().into_iter().any(is_crawling))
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
