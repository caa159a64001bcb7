//! The commands that answer with a move: GNU Go's `ladder_attack`, and the choice behind `genmove`.

use std::cmp::Reverse;

use stepladder_ladder::capture::{Effort, Order, Recapture};
use stepladder_ladder::{Budget, Colour, KoRule, Ladder, Point, Role, Turn, Verdict};

use super::state::GameState;
use super::{Reply, recapture};

/// GNU Go has no code for an unknown result, and any code would be taken for a verdict.
pub(super) const UNKNOWN: &str = "unknown: the budget ran out";

/// Replies `0`, or a code and the first atari: 1 for a capture, 2 for one that the defender can resist by winning
/// a ko, and 3 for one that needs the attacker to win a ko.
pub(super) fn ladder_attack(game: &GameState, args: &[&str], budget: &Budget) -> Reply {
    let chain = game.chain_at(args)?;
    if chain.liberties.len() != 2 {
        return Err("string must have exactly 2 liberties".to_owned());
    }
    // With no ko rule each side may always retake, so what is decided then owes nothing to ko threats.
    let simple = game.ladder(&chain)?;
    let free = simple.clone().with_ko_rule(KoRule::None);
    let (code, atari) = match (known(&simple, budget)?, known(&free, budget)?) {
        (Verdict::Captured, Verdict::Captured) => (1, Some(quickest_atari(&free, budget)?)),
        (Verdict::Captured, _) => {
            let holds = |next: &Ladder| {
                Ok(known(next, budget)? == Verdict::Captured
                    && !next.wins_as_komaster(Role::Defender, budget).ok_or(UNKNOWN)?)
            };
            match first_atari(&simple, holds)? {
                None => (2, Some(quickest_atari(&simple, budget)?)),
                atari => (1, atari),
            }
        }
        (_, Verdict::Escapes) => (0, None),
        _ => (3, first_atari(&free, |next| next.wins_as_komaster(Role::Attacker, budget).ok_or(UNKNOWN))?),
    };
    Ok(atari.map_or("0".to_owned(), |atari| format!("{code} {}", game.name(atari))))
}

fn known(ladder: &Ladder, budget: &Budget) -> Result<Verdict, &'static str> {
    Some(ladder.verdict(budget)).filter(|&verdict| verdict != Verdict::Unknown).ok_or(UNKNOWN)
}

/// A verdict can be within the budget when the quickest way to it is not. Then any atari that captures will do.
fn quickest_atari(ladder: &Ladder, budget: &Budget) -> Result<Point, &'static str> {
    match ladder.best_move(budget) {
        Some(atari) => Ok(atari),
        None => first_atari(ladder, |next| Ok(next.verdict(budget) == Verdict::Captured))?.ok_or(UNKNOWN),
    }
}

fn first_atari(
    ladder: &Ladder,
    works: impl Fn(&Ladder) -> Result<bool, &'static str>,
) -> Result<Option<Point>, &'static str> {
    for (atari, turn) in ladder.moves() {
        if let Turn::Continues(next) = turn
            && works(&next)?
        {
            return Ok(Some(atari));
        }
    }
    Ok(None)
}

/// The move that takes, chases down or frees the largest chain that `colour` is proven to win, with no snapback.
pub(super) fn ladder_move(game: &GameState, colour: Colour, budget: &Budget) -> Option<Point> {
    let mut chains = game.weak_chains();
    chains.sort_by_key(|chain| (Reverse(chain.stones.len()), chain.liberties.len()));
    chains.iter().find_map(|chain| {
        let role = if chain.colour == colour { Role::Defender } else { Role::Attacker };
        let ladder = game.ladder_with(chain, role).ok()?;
        let best = (ladder.verdict(budget) == role.win()).then(|| ladder.best_move(budget))??;
        if role == Role::Defender {
            return Some(best);
        }
        let effort = Effort::new(Some(Order::LADDER), budget);
        // A ladder that needs the ko rule is endless for the search for nets.
        let point = recapture::reread(&ladder, &[], Recapture::Snapback, Some(best), &effort, &mut 0)
            .filter(|found| found.verdict != Verdict::Endless)
            .map_or(Some(best), |found| found.first_move);
        point.filter(|&point| !recapture::is_retaken_with_gain(game.board(), colour, point))
    })
}
