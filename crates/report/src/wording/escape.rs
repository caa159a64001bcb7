//! The sentences about a chain that is not captured. They say which attacks were ruled out, and never that it lives.

use stepladder_ladder::Verdict;
use stepladder_ladder::capture::{Order, Study};

use super::Amount::{Any, Every};
use super::{Wording, capitalised};

/// The attacks up to `order`, in a player's words.
pub(crate) fn attacks(order: Order) -> &'static str {
    match order.get() {
        1 => "ladder",
        2 => "ladder or net",
        3 => "ladder, net or series of threats to net",
        _ => "ladder, net or series of threats that lead up to a net",
    }
}

impl Wording<'_> {
    /// How the defender, who is to move, gets away.
    pub(super) fn way_out(&self, study: &Study) -> Vec<String> {
        let (defender, target, found) = (self.defender(), self.targets(Every), &study.found);
        let Some(first) = found.first_move() else {
            return match found.capture.verdict {
                Verdict::Unknown => vec![format!(
                    "Unknown: no way out for {target} was confirmed before the reading was cut short."
                )],
                _ => self.ruled_out(study, "Even with no move here,"),
            };
        };
        let first = self.name(first);
        let way = match (&found.capture.winning, self.other_moves(study)) {
            (None, _) => format!("{defender} gets {target} away by playing {first}; other ways are unknown."),
            (_, None) => format!("Only {first} gets {target} away."),
            (_, Some(others)) => {
                format!("{defender} gets {target} away by playing {first}, or else {others}.")
            }
        };
        [way].into_iter().chain(self.ruled_out(study, "After that")).collect()
    }

    /// What is proven not to capture, and what is left unknown. `lead` says from when that holds.
    pub(super) fn ruled_out(&self, study: &Study, lead: &str) -> Vec<String> {
        // No sentence about a ladder has named several targets before this one.
        let is_first = !self.others.is_empty() && study.tried.is_none() && study.found.first_move().is_none();
        let (found, it) = (&study.found, if is_first { self.targets(Any) } else { self.it(Any) });
        let most = usize::from(study.asked.get()) + 1;
        let unread = self.life_note.is_none().then(|| "Life and death is not read.".to_owned());
        if self.liberties > most && study.tried.is_none() {
            return [format!("Attacks on more than {most} liberties were not read.")]
                .into_iter()
                .chain(unread)
                .collect();
        }
        if found.capture.is_captured != Some(false) {
            return vec![format!("Whether a net captures {it} is unknown: the reading was cut short.")];
        }
        let outright = if found.capture.verdict == Verdict::Escapes { "" } else { " without a ko" };
        let known = format!("{lead} no {} captures {it}{outright}.", attacks(found.order));
        let open = match found.order {
            _ if study.is_settled() => {
                return [capitalised(known.trim_start())].into_iter().chain(unread).collect();
            }
            order if order == study.asked => "a ko",
            Order::LADDER => "a net",
            _ => "a slower attack",
        };
        vec![
            capitalised(known.trim_start()),
            format!("Whether {open} does is unknown: the reading was cut short."),
        ]
    }
}
