//! Which ladder of a position is meant.
//!
//! ```
//! use stepladder_api::target::Choice;
//! use stepladder_io::read_game;
//! use stepladder_ladder::{Budget, Point};
//!
//! let position = read_game(&b"(;SZ[9]AB[bg][ch][dh]AW[cg])"[..])?.main_line()?.end();
//! let chosen = Choice::default().choose(&position, &Budget::default())?;
//! assert_eq!(chosen.ladder.map(|ladder| ladder.target()), Some(Point::new(2, 6)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::HashSet;

pub use stepladder_io::{ChoiceError, Mover, Rules, parse_ko_rule};
use stepladder_io::{Notation, Position, Terms};
pub use stepladder_ladder::Listed;
use stepladder_ladder::{
    Budget, Chain, Colour, KoRule, Ladder, LadderError, Point, Reader, Reading, Role, Source,
};

/// What the user has said about the ladder to read. Whatever is `None` is taken from the position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// A stone of the target, in either [`Notation`].
    pub at: Option<String>,
    /// By default the Stepladder Game if the target is the ring of a source, and otherwise Go.
    pub rules: Option<Rules>,
    /// In Go, by default the defender if she is in atari and otherwise the attacker.
    /// In the Stepladder Game, by default whoever the file says, or else White.
    pub to_move: Option<Mover>,
    /// By default the simple rule in Go, and none in the Stepladder Game.
    pub ko_rule: Option<KoRule>,
}

/// The outcome of a [`Choice`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chosen {
    /// The ladder that was singled out, or else the first of `listed`. `None` if the board has none.
    pub ladder: Option<Ladder>,
    /// If nothing singled one out, the candidates, longest first.
    pub listed: Option<Vec<Listed>>,
    /// Why it is that ladder.
    pub basis: Basis,
}

/// Why a chain is the one that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Basis {
    /// The user named it.
    Chosen,
    /// It is the ring of a source.
    Source,
    /// The file marks it.
    Marked,
    /// It was being read before the position was edited, and is still in a ladder or is being played out.
    Kept,
    /// It has the longest ladder.
    Longest,
    /// The longest ladder fails, and something else captures this chain.
    Netted,
    /// The side to play gains most by capturing or saving it.
    Largest,
    /// It is of the enclosed group in which a move gains most, or else of the largest that is settled.
    Enclosed,
}

/// What a caller that follows a position through its edits knows already.
#[derive(Clone, Copy, Default)]
pub(crate) struct Known<'a> {
    /// [Every](Choice::every) ladder of the position.
    pub(crate) ladders: Option<&'a [Listed]>,
    /// A stone of the chain to stay with, unless another is named or marked.
    pub(crate) kept: Option<Point>,
}

impl Choice {
    /// The ladder [singled out](Choice::single), or else the longest of the marked chains, or else of the board.
    /// Each ladder that has to be read for that gets `budget`.
    pub fn choose(&self, position: &Position, budget: &Budget) -> Result<Chosen, ChoiceError> {
        self.choose_knowing(position, Known::default(), budget)
    }

    pub(crate) fn choose_knowing(
        &self,
        position: &Position,
        known: Known,
        budget: &Budget,
    ) -> Result<Chosen, ChoiceError> {
        if let Some((ladder, basis)) = self.with_terms(position).singled_out(position)? {
            return Ok(Chosen { ladder: Some(ladder), listed: None, basis });
        }
        let marked: HashSet<Point> =
            marked_chains(position).into_iter().flat_map(|chain| chain.stones).collect();
        let is_wanted = |target, colour, to_move| {
            self.starts(colour, to_move) && (marked.is_empty() || marked.contains(&target))
        };
        let listed = match known.ladders {
            Some(all) => {
                all.iter().filter(|it| is_wanted(it.target, it.colour, it.to_move)).cloned().collect()
            }
            None => self.list(position, budget, |it| is_wanted(it.target, it.colour, it.to_move))?,
        };
        let kept =
            known.kept.and_then(|stone| position.board.chain(stone)).map_or(Vec::new(), |chain| chain.stones);
        let (place, basis) = match listed.iter().position(|ladder| kept.contains(&ladder.target)) {
            _ if !marked.is_empty() => (0, Basis::Marked),
            Some(place @ 1..) => (place, Basis::Kept),
            _ => (0, Basis::Longest),
        };
        self.chosen(position, listed, place, basis)
    }

    /// Every ladder of the board under the rules of Go, whatever is named or marked.
    pub fn every(&self, position: &Position, budget: &Budget) -> Result<Chosen, ChoiceError> {
        let listed = self.list(position, budget, |reading| self.starts(reading.colour, reading.to_move))?;
        self.chosen(position, listed, 0, Basis::Longest)
    }

    /// The ladder on the stone named by `at`, or else on the source, or else on the one marked chain.
    /// `None` if there is no such thing. Nothing is read.
    pub fn single(&self, position: &Position) -> Result<Option<Ladder>, ChoiceError> {
        Ok(self.with_terms(position).singled_out(position)?.map(|(ladder, _)| ladder))
    }

    /// This choice with the side to play moving first, if the position is a problem and the user named no other.
    pub(crate) fn for_player(&self, position: &Position) -> Self {
        Self { to_move: self.to_move.or(position.player().map(Mover::Colour)), ..self.clone() }
    }

    /// Whether the liberties, and not the user, have given the first move of a ladder of Go to the side whose turn it is not.
    pub fn is_out_of_turn(&self, position: &Position, ladder: &Ladder) -> bool {
        let waiting = ladder.colour(ladder.to_move().opponent());
        self.to_move.is_none() && ladder.source().is_none() && position.to_move == Some(waiting)
    }

    /// Whether `role` may move first against a chain of `colour`.
    pub(crate) fn starts(&self, colour: Colour, role: Role) -> bool {
        self.to_move.is_none_or(|mover| mover.role(colour) == role)
    }

    fn chosen(
        &self,
        position: &Position,
        listed: Vec<Listed>,
        place: usize,
        basis: Basis,
    ) -> Result<Chosen, ChoiceError> {
        let ladder = listed.get(place).map(|ladder| self.in_go(position, ladder.target)).transpose()?;
        Ok(Chosen { ladder, listed: Some(listed), basis })
    }

    /// This choice, completed by the terms on which the file's marked ladder was read, unless it asks for another.
    fn with_terms(&self, position: &Position) -> Self {
        let is_marked = |at: &String| {
            let stone = Notation::of(&position.board).parse(at);
            stone.is_ok_and(|stone| marked_chains(position).iter().any(|chain| chain.stones.contains(&stone)))
        };
        let terms = Terms::stated(position).filter(|terms| {
            self.rules.is_none_or(|rules| rules == terms.rules) && self.at.as_ref().is_none_or(is_marked)
        });
        Self {
            at: self.at.clone(),
            rules: self.rules.or(terms.map(|terms| terms.rules)),
            to_move: self.to_move.or(terms.map(|terms| Mover::Colour(terms.first))),
            ko_rule: self.ko_rule.or(terms.map(|terms| terms.ko_rule)),
        }
    }

    fn singled_out(&self, position: &Position) -> Result<Option<(Ladder, Basis)>, ChoiceError> {
        if let Some(at) = &self.at {
            return Ok(Some((self.on(position, Notation::of(&position.board).parse(at)?)?, Basis::Chosen)));
        }
        let (sources, marked) = (Source::find_all(&position.board), marked_chains(position));
        if self.rules == Some(Rules::Stepladder) || self.rules.is_none() && !sources.is_empty() {
            let all: HashSet<Point> = sources.iter().map(|source| source.ring()).collect();
            let stones = marked.iter().flat_map(|chain| &chain.stones);
            let rings: Vec<Point> = stones.copied().filter(|stone| all.contains(stone)).collect();
            let ring = rings.first().copied().filter(|_| rings.len() == 1);
            let ladder = self.stepladder(position, ring).map_err(|cause| ChoiceError::of(cause, position))?;
            return Ok(Some((ladder, Basis::Source)));
        }
        Ok(match (&marked[..], &sources[..]) {
            ([chain], _) => Some((self.on(position, chain.stones[0])?, Basis::Marked)),
            ([], [source]) => Some((self.on(position, source.ring())?, Basis::Source)),
            _ => None,
        })
    }

    /// The ladder on the stone at `target`, whatever `at` says.
    pub fn on(&self, position: &Position, target: Point) -> Result<Ladder, ChoiceError> {
        let ladder = match self.rules {
            Some(Rules::Go) => self.go(position, target),
            Some(Rules::Stepladder) => self.stepladder(position, Some(target)),
            _ => self.stepladder(position, Some(target)).or_else(|_| self.go(position, target)),
        };
        ladder.map_err(|cause| ChoiceError::of(cause, position))
    }

    /// The same under the rules of Go, whatever `rules` says.
    pub(crate) fn in_go(&self, position: &Position, target: Point) -> Result<Ladder, ChoiceError> {
        self.go(position, target).map_err(|cause| ChoiceError::of(cause, position))
    }

    fn go(&self, position: &Position, target: Point) -> Result<Ladder, LadderError> {
        let chain = position.board.chain(target).ok_or(LadderError::NoStone(target))?;
        let to_move = self.to_move.map_or(Role::first_with(chain.liberties.len()), |m| m.role(chain.colour));
        self.with_ko(Ladder::go(position.board.clone(), target, to_move)?, position)
    }

    fn stepladder(&self, position: &Position, ring: Option<Point>) -> Result<Ladder, LadderError> {
        let mover = self.to_move.unwrap_or(Mover::Colour(position.to_move.unwrap_or(Colour::White)));
        self.with_ko(Ladder::stepladder(position.board.clone(), ring, mover.role(Colour::White))?, position)
    }

    fn with_ko(&self, ladder: Ladder, position: &Position) -> Result<Ladder, LadderError> {
        let ban = position.ko.filter(|&(banned, _)| banned == ladder.colour(ladder.to_move()));
        let ko_rule = self.ko_rule.unwrap_or(ladder.ko_rule());
        ban.into_iter()
            .try_fold(ladder.with_ko_rule(ko_rule), |ladder, (_, point)| ladder.with_ko_point(point))
    }

    fn list(
        &self,
        position: &Position,
        budget: &Budget,
        is_wanted: impl Fn(&Reading) -> bool,
    ) -> Result<Vec<Listed>, ChoiceError> {
        if let Some(&dead) = position.board.stones_without_liberty().first() {
            return Err(ChoiceError::of(LadderError::NoLiberty(dead), position));
        }
        let reader = Reader::new(&position.board, self.ko_rule.unwrap_or_default()).with_budget(budget);
        let mut reader =
            position.ko.into_iter().fold(reader, |reader, (banned, at)| reader.with_ko(banned, at));
        let wanted = reader.ladders().iter().copied().filter(is_wanted);
        let readings: Vec<Reading> = wanted.take(ChoiceError::MAX_LISTED + 1).collect();
        if readings.len() > ChoiceError::MAX_LISTED {
            return Err(ChoiceError::TooMany);
        }
        reader.list(&readings).map_err(|cause| ChoiceError::of(cause, position))
    }
}

/// Each chain that has a mark, beginning with its first marked stone.
pub(crate) fn marked_chains(position: &Position) -> Vec<Chain> {
    let mut unseen: HashSet<Point> = position.marked.iter().copied().collect();
    let unseen_chain = |&stone: &Point| {
        let chain = unseen.contains(&stone).then(|| position.board.chain(stone))??;
        chain.stones.iter().for_each(|stone| _ = unseen.remove(stone));
        Some(chain)
    };
    position.marked.iter().filter_map(unseen_chain).collect()
}
