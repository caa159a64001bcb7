//! The facts about a position that every section draws on.

use stepladder_stairs::working::{self, Mating};
use stepladder_stairs::{IllegalMove, Move, Position, Rules};

use super::section::{Addition, Figure, Link, in_parts};
use super::{MAX_PEOPLE, TooManyToExplain, listed};

/// Two people who count together, or one who is left alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Partners {
    pub(super) lower: Option<u64>,
    pub(super) upper: u64,
    /// What they add to the value: the worth of mates, or the size of a gap.
    pub(super) worth: u64,
}

impl Partners {
    pub(super) fn name(&self) -> String {
        match self.lower {
            Some(lower) => format!("{lower} and {}", self.upper),
            None => format!("{} alone", self.upper),
        }
    }
}

pub(super) struct Workings {
    pub(super) position: Position,
    pub(super) rules: Rules,
    pub(super) value: u64,
    /// In the order in which they are found by hand.
    pub(super) pairs: Vec<Partners>,
    pub(super) wins: Vec<Move>,
}

impl Workings {
    pub(super) fn checked(position: &Position, rules: Rules) -> Result<Self, TooManyToExplain> {
        (position.people() <= MAX_PEOPLE).then(|| Self::new(position.clone(), rules)).ok_or(TooManyToExplain)
    }

    pub(super) fn new(position: Position, rules: Rules) -> Self {
        let pairs = if rules.passing() {
            let Mating { pairs, single, .. } = Mating::new(&position);
            let mates = pairs.iter().map(|mates| Partners {
                lower: Some(mates.lower),
                upper: mates.upper,
                worth: mates.worth(),
            });
            mates.chain(single.map(|step| Partners { lower: None, upper: step, worth: step })).collect()
        } else {
            let heaps = working::heaps(&position, false).into_iter();
            heaps
                .map(|(heap, _)| Partners { lower: heap.lower, upper: heap.upper, worth: heap.size })
                .collect()
        };
        Self {
            value: position.value(rules).get(),
            wins: position.winning_moves(rules),
            pairs,
            position,
            rules,
        }
    }

    pub(super) fn try_move(&self, step: Move) -> Result<Self, IllegalMove> {
        let mut position = self.position.clone();
        position.play(self.rules, step)?;
        Ok(Self::new(position, self.rules))
    }

    pub(super) fn after(&self, step: Move) -> Self {
        self.try_move(step).expect("the theory gives only legal moves")
    }

    /// Whether misère play loses here at the value 1 rather than 0.
    pub(super) fn is_exception(&self) -> bool {
        self.rules.misere() && self.position.is_misere_exception(self.rules)
    }

    /// The value, and whatever else decides who wins: "the value 0 in a mirrored position".
    pub(super) fn standing(&self) -> String {
        let kind = match (self.rules.passing(), self.is_exception()) {
            _ if !self.rules.misere() || self.value > 1 => "",
            (true, true) => " in a mirrored position",
            (true, false) => " in a position that is not mirrored",
            (false, true) => " with every gap small",
            (false, false) => " with a large gap",
        };
        format!("the value {}{kind}", self.value)
    }

    /// What a pair adds to the value is called.
    pub(super) fn noun(&self) -> &'static str {
        if self.rules.passing() { "worth" } else { "gap" }
    }

    /// How the worth or the gap of `pair` is found.
    pub(super) fn derivation(&self, pair: &Partners) -> String {
        let Partners { lower, upper, worth } = *pair;
        match (lower, self.rules.passing()) {
            (Some(lower), true) => format!(
                "The mates {lower} and {upper} are worth {worth}, because {lower} xor {upper} = {}, and 1 less is \
                 {worth}.",
                lower ^ upper
            ),
            (None, true) => format!("The person on {upper} is left alone, and is worth their step, {upper}."),
            (Some(lower), false) => {
                format!(
                    "The gap of {lower} and {upper} is {worth}: {} between them.",
                    empty(lower + 1, worth)
                )
            }
            (None, false) => {
                format!(
                    "The person on {upper} is left alone, and has the gap {worth}: {} below.",
                    empty(0, worth)
                )
            }
        }
    }

    pub(super) fn addition(&self) -> Addition {
        let headings = if self.rules.passing() { ["Mates", "Worth"] } else { ["Pair", "Gap"] };
        Addition::new(headings, self.pairs.iter().map(|pair| (pair.name(), pair.worth)).collect(), "Value")
    }

    /// Reads the value off its [`addition`](Self::addition).
    pub(super) fn reading(&self) -> String {
        match self.value.count_ones() {
            0 => "No 1 is left in any column, so the value is 0.".to_owned(),
            1 => format!("Only column {0} has a 1 left, so the value is {0}.", self.value),
            _ => format!(
                "The columns with a 1 left make {}, so the value is {}.",
                in_parts(self.value),
                self.value
            ),
        }
    }

    /// The pairs, drawn on the position `before` the move that led here, or on this one.
    pub(super) fn figure(&self, before: Option<(&Self, Move)>) -> Figure {
        let link = |&Partners { lower, upper, worth }: &Partners| Link {
            lower,
            upper,
            label: format!("{} {worth}", self.noun()),
            shaded: !self.rules.passing(),
        };
        let drawn = if self.rules.passing() { "mates are joined" } else { "gaps are shaded" };
        let pairs = self.pairs.iter().map(Partners::name).collect::<Vec<_>>().join("; ");
        let figure = match before {
            Some((before, step)) => {
                Figure::new(&before.position, format!("After {step} the {drawn}: {pairs}."))
                    .with_arrows(&[step], before.wins.contains(&step))
            }
            None => Figure::new(&self.position, format!("The {drawn}: {pairs}.")),
        };
        figure.with_links(self.pairs.iter().map(link).collect())
    }

    /// "The winning moves are 6->0 and 11->5."
    pub(super) fn winning_moves(&self) -> String {
        match self.wins[..] {
            [] => "No move wins.".to_owned(),
            [only] => format!("The only winning move is {only}."),
            _ => format!("The winning moves are {}.", listed(&self.wins)),
        }
    }

    /// What the opponent does when handed this position, which they win.
    pub(super) fn punishment(&self) -> String {
        match self.wins.first() {
            Some(&reply) => {
                format!("The opponent replies {reply}, which leaves {}.", self.after(reply).standing())
            }
            None => "That was the last move, so it loses.".to_owned(),
        }
    }

    /// A losing move, and the reply to it.
    pub(super) fn refutation(&self, step: Move) -> Figure {
        let after = self.after(step);
        let reply = &after.wins[..after.wins.len().min(1)];
        let caption =
            reply.first().map_or(format!("{step} loses."), |reply| format!("{step} loses to {reply}."));
        Figure::new(&self.position, caption).with_arrows(&[step], false).with_arrows(reply, true)
    }
}

/// Names `count` empty steps from `first` up.
fn empty(first: u64, count: u64) -> String {
    match count {
        0 => "there is no empty step".to_owned(),
        1 => format!("step {first} is empty"),
        2 => format!("steps {first} and {} are empty", first + 1),
        _ => format!("steps {first} to {} are empty", first + (count - 1)),
    }
}
