//! What is said of a move during a stair game against optimal play.

use stepladder_stairs::{Length, Position, Rules};

use crate::text::cost::{OPTIMAL, THREW_AWAY_WIN, slower, sooner};
use crate::text::counted;

/// A remark to follow the move from `before` to `after`: `optimal`, `still wins, but 2 moves slower`.
pub fn move_cost(before: &Position, after: &Position, rules: Rules) -> String {
    let is_winning = before.mover_wins(rules);
    if is_winning && after.mover_wins(rules) {
        return THREW_AWAY_WIN.to_owned();
    }
    let length = |position: &Position| position.best_play(rules).length.map(Length::moves);
    match (length(before).and_then(|best| Some(best.abs_diff(length(after)? + 1))), is_winning) {
        (Some(0), _) => OPTIMAL.to_owned(),
        (Some(gap), true) => slower(&counted(gap, "move")),
        (Some(gap), false) => sooner(&counted(gap, "move")),
        (None, _) => move_result(before, after, rules).to_owned(),
    }
}

/// As [`move_cost`], by who wins alone, which needs no table of lengths.
pub fn move_result(before: &Position, after: &Position, rules: Rules) -> &'static str {
    match (before.mover_wins(rules), after.mover_wins(rules)) {
        (true, true) => THREW_AWAY_WIN,
        (true, false) => "keeps the win",
        (false, _) => "loses, as every move does",
    }
}
