//! The four games that the tests cover.

use stepladder_stairs::Rules;

pub(crate) fn all_rules() -> [Rules; 4] {
    [(true, false), (true, true), (false, false), (false, true)]
        .map(|(passing, misere)| Rules::default().with_passing(passing).with_misere(misere))
}
