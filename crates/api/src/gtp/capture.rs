//! GNU Go's `attack` and `defend`.

use stepladder_ladder::capture::Order;
use stepladder_ladder::{Budget, KoRule, Ladder, Point, Role, Verdict};

use super::Reply;
use super::reading::{UNKNOWN, ladder_attack};
use super::state::GameState;
use crate::ask::{self, Depth};

/// Replies `0` if `role` fails though moving first, or else a code and the move: 1 for a win whatever the ko threats,
/// 2 for a ko that `role` takes first, and 3 for any other. A second argument is the order.
pub(super) fn fight(game: &GameState, args: &[&str], role: Role, budget: &Budget) -> Reply {
    let chain = game.chain_at(args)?;
    let order = args.get(1).map(|word| word.parse::<Order>()).transpose().map_err(|why| why.to_string())?;
    let fate =
        ask::fate(game.ladder_with(&chain, role)?, Depth::of(order), None, budget).map_err(|it| it.why)?;
    let (ladder, study) = (&fate.ladder, fate.study.as_ref().ok_or(UNKNOWN)?);
    let found = &study.found;
    if !study.is_settled() && (order.is_some() || found.order < Order::NET) {
        return Err(UNKNOWN.to_owned());
    }
    let first = fate.good_moves().first().or(found.line.first()).copied().or(found.retake);
    let coded = |code| Ok(format!("{code} {}", first.map_or("PASS".to_owned(), |point| game.name(point))));
    match found.capture.verdict {
        Verdict::Unknown => Err(UNKNOWN.to_owned()),
        verdict if verdict == role.opponent().win() => Ok("0".to_owned()),
        _ if found.retake.is_some() => coded(3),
        verdict if verdict == role.win() => coded(1),
        // The ko of a ladder is read out exactly.
        _ if role == Role::Attacker && chain.liberties.len() == 2 && is_ladder_ko(ladder, budget) => {
            ladder_attack(game, args, budget)
        }
        _ => coded(if first.is_some_and(|point| takes_ko(ladder, point)) { 2 } else { 3 }),
    }
}

fn is_ladder_ko(ladder: &Ladder, budget: &Budget) -> bool {
    ladder.clone().with_ko_rule(KoRule::None).verdict(budget) == Verdict::Endless
}

fn takes_ko(ladder: &Ladder, point: Point) -> bool {
    let played = ladder.board().clone().try_play(ladder.colour(ladder.to_move()), point, None);
    played.is_ok_and(|played| played.ko.is_some())
}
