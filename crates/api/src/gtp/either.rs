//! GNU Go's `attack_either`.

use stepladder_ladder::capture::Order;
use stepladder_ladder::{Budget, Role, Verdict};

use super::Reply;
use super::reading::UNKNOWN;
use super::state::GameState;
use crate::ask::{self, Depth};

/// Replies with a code and, like GNU Go, no move: 0 if neither chain can be captured, 1 if one of them is whatever the
/// ko threats, 2 for a ko that the attacker takes first, and 3 for any other. A third argument is the order.
pub(super) fn attack(game: &GameState, args: &[&str], budget: &Budget) -> Reply {
    let (first, second) = (game.chain_at(args)?, game.chain_at(&args[1..])?);
    if first.colour != second.colour {
        return Err("strings must have the same color".to_owned());
    }
    let order = args.get(2).map(|word| word.parse::<Order>()).transpose().map_err(|why| why.to_string())?;
    let ladder = game.ladder_with(&first, Role::Attacker)?;
    let fate =
        ask::either(ladder, &second.stones[..1], Depth::of(order), None, budget).map_err(|it| it.why)?;
    let study = fate.study.as_ref().ok_or(UNKNOWN)?;
    let is_enough = study.is_settled() || order.is_none() && study.found.order >= Order::NET;
    let takes_ko = |&point| {
        let played = game.board().clone().try_play(first.colour.opponent(), point, None);
        played.is_ok_and(|played| played.ko.is_some())
    };
    let code = match study.found.capture.verdict {
        Verdict::Escapes if is_enough => 0,
        Verdict::Captured => 1,
        Verdict::Endless if is_enough && study.found.line.first().is_some_and(takes_ko) => 2,
        Verdict::Endless if is_enough => 3,
        _ => return Err(UNKNOWN.to_owned()),
    };
    Ok(code.to_string())
}
