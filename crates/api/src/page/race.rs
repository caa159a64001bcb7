//! The other chain of a capturing race.

use std::cmp::Reverse;

use stepladder_io::Notation;
use stepladder_ladder::capture::{Effort, Fate};
use stepladder_ladder::life::{Fight, LifeReader, Need, Status};
use stepladder_ladder::review::FEWEST_IN_RACE;
use stepladder_ladder::{Budget, Chain, Ladder, Point, Role, Verdict};

/// So many chains are tried, largest first, each with so many nodes.
const MOST_TRIED: usize = 3;
const NODES: u64 = 200_000;

/// A chain of the attacker's that touches the target, and that the defender is proven to capture if she moves first.
pub(super) struct Rival {
    pub(super) stones: Vec<Point>,
    pub(super) sentence: String,
}

/// The rival of the chain that `fate` is about. Its stones are `target`.
pub(super) fn rival(fate: &Fate, target: &[Point], budget: &Budget) -> Option<Rival> {
    let (ladder, board) = (&fate.ladder, fate.ladder.board());
    if target.len() < FEWEST_IN_RACE || fate.verdict() == Verdict::Unknown {
        return None;
    }
    let touches = |point: &Point| point.neighbours().iter().any(|next| target.contains(next));
    let liberties = board.points().filter(|point| board.get(*point).is_none() && touches(point)).count();
    let is_short = |chain: &Chain| match &fate.life {
        Some(life) => chain.liberties.iter().all(|liberty| life.fight.region().contains(liberty)),
        None => chain.liberties.len() <= liberties + 1,
    };
    // Stones with no liberty of their own lie inside the group, and are no more than its eye shape.
    let may_race = |chain: &Chain| {
        chain.colour == ladder.colour(Role::Attacker)
            && chain.stones.len() >= FEWEST_IN_RACE
            && chain.stones.iter().any(touches)
            && is_short(chain)
            && !chain.liberties.iter().all(touches)
    };
    let mut chains: Vec<Chain> = board.chains().filter(may_race).collect();
    chains.sort_by_key(|chain| Reverse(chain.stones.len()));
    let budget = budget.clone().with_nodes(budget.max_nodes().min(NODES));
    let rival = chains.into_iter().take(MOST_TRIED).find(|chain| can_be_captured(chain, fate, &budget))?;
    let sentence = format!(
        "It is a race with the {} stones at {}, which {} can capture by moving first{}.",
        rival.colour.name(),
        Notation::of(board).name(rival.stones[0]),
        rival.colour.opponent(),
        if fate.life.is_some() { ", within that region" } else { "" }
    );
    Some(Rival { stones: rival.stones, sentence })
}

/// It is read as the target was: in the same region, or else by ladders and nets.
fn can_be_captured(chain: &Chain, fate: &Fate, budget: &Budget) -> bool {
    let (board, stone) = (fate.ladder.board().clone(), chain.stones[0]);
    let Some(life) = &fate.life else {
        let read = |ladder| Fate::read(ladder, &Effort::new(None, budget)).verdict();
        return Ladder::go(board, stone, Role::Attacker).map(read) == Ok(Verdict::Captured);
    };
    let fight = Fight::new(board, &[stone], Need::Any, life.fight.region(), Role::Attacker);
    let status = fight.and_then(|fight| Ok(LifeReader::new(&fight, budget)?.read().status));
    status == Ok(Some(Status::Captured))
}
