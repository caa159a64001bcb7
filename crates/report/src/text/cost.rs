//! The words for what a move has cost, which are the same in every game against optimal play.

pub(crate) const OPTIMAL: &str = "optimal";
pub(crate) const THREW_AWAY_WIN: &str = "throws away the win";

pub(crate) fn slower(gap: &str) -> String {
    format!("still wins, but {gap} slower")
}

pub(crate) fn sooner(gap: &str) -> String {
    format!("loses {gap} sooner than it must")
}
