//! The commands that answer with a move: GNU Go's `ladder_attack`, and the choice behind `genmove`.

use std::cmp::Reverse;

use stepladder_ladder::{Budget, Chain, Colour, KoRule, Ladder, Point, Role, Turn, Verdict};

use super::Reply;
use super::game::Game;

/// GNU Go has no code for an unknown result, and any code would be taken for a verdict.
pub(super) const UNKNOWN: &str = "unknown: the budget ran out";

/// Replies `0`, or a code and the first atari: 1 for a capture, 2 for one that the defender can resist by winning
/// a ko, and 3 for one that needs the attacker to win a ko.
pub(super) fn ladder_attack(game: &Game, args: &[&str], budget: &Budget) -> Reply {
    let chain = game.chain_at(args)?;
    if chain.liberties.len() != 2 {
        return Err("string must have exactly 2 liberties".to_owned());
    }
    // With no ko rule each side may always retake, so what is decided then owes nothing to ko threats.
    let simple = game.ladder(&chain)?;
    let free = simple.clone().with_ko_rule(KoRule::None);
    let (code, ladder, verdict) = match (simple.verdict(budget), free.verdict(budget)) {
        (Verdict::Unknown, _) | (_, Verdict::Unknown) => return Err(UNKNOWN.to_owned()),
        (Verdict::Captured, Verdict::Captured) => (1, &free, Verdict::Captured),
        (Verdict::Captured, _) => (2, &simple, Verdict::Captured),
        (_, Verdict::Escapes) => return Ok("0".to_owned()),
        (_, verdict) => (3, &free, verdict),
    };
    let atari = ladder.best_move(budget).or_else(|| atari_that_keeps(verdict, ladder, &chain, budget));
    Ok(format!("{code} {}", game.name(atari.ok_or(UNKNOWN)?)))
}

/// A verdict can be within the budget when the quickest way to it is not.
fn atari_that_keeps(verdict: Verdict, ladder: &Ladder, chain: &Chain, budget: &Budget) -> Option<Point> {
    let keeps = |&point: &Point| matches!(ladder.play(point), Ok(Turn::Continues(next)) if next.verdict(budget) == verdict);
    chain.liberties.iter().copied().find(keeps)
}

/// The move that takes, chases down or frees the largest chain that `colour` is proven to win.
pub(super) fn ladder_move(game: &Game, colour: Colour, budget: &Budget) -> Option<Point> {
    let mut chains = game.weak_chains();
    chains.sort_by_key(|chain| (Reverse(chain.stones.len()), chain.liberties.len()));
    chains.iter().find_map(|chain| {
        let (role, win) = if chain.colour == colour {
            (Role::Defender, Verdict::Escapes)
        } else {
            (Role::Attacker, Verdict::Captured)
        };
        let ladder = game.ladder_with(chain, role).ok()?;
        (ladder.verdict(budget) == win).then(|| ladder.best_move(budget))?
    })
}
