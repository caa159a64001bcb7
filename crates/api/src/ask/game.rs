//! The game to play over a chain that has been read.

use stepladder_ladder::capture::{Effort, Fate, NetGame, Order};
use stepladder_ladder::game::{Duel, Game};
use stepladder_ladder::life::LifeGame;
use stepladder_ladder::{Budget, Verdict};

use crate::Refusal;

/// A game over the chain of `fate`, and its verdict with best play. It is a ladder, unless there are several targets, or
/// `order` is higher or, with no order, the answer that is shown goes beyond the ladder.
pub fn game(fate: Fate, order: Option<Order>, budget: &Budget) -> Result<(Box<dyn Duel>, Verdict), Refusal> {
    if fate.others.is_empty() && order.map_or(fate.lines().is_none(), |order| order == Order::LADDER) {
        return Ok((Box::new(Game::new(fate.ladder, budget)), fate.solution.verdict));
    }
    let unplayed = fate.verdict();
    let game = fight_game(fate, order, budget)?;
    let verdict = game.suggestion().map_or(unplayed, |suggestion| suggestion.verdict);
    Ok((game, verdict))
}

/// A game in which any move may be made, or any in the region if the answer is life and death.
pub(crate) fn fight_game(
    mut fate: Fate,
    order: Option<Order>,
    budget: &Budget,
) -> Result<Box<dyn Duel>, Refusal> {
    Ok(match fate.life.take() {
        Some(life) => Box::new(LifeGame::new(fate.ladder, life, budget)?),
        None => Box::new(NetGame::from_fate(fate, &Effort::new(order, budget))?),
    })
}
