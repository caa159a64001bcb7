//! Reading the chain that has been chosen: its ladder, then nets, and then life and death.

use stepladder_io::Notation;
use stepladder_ladder::capture::{Fate, Order, TryError};
use stepladder_ladder::life::{GroupQuestion, Need};
use stepladder_ladder::{Budget, Ladder, Point};

use super::{Depth, ONLY_IN_GO, life};
use crate::Refusal;

/// How the chain that is shown is read.
pub(crate) struct Asking<'a> {
    pub(super) depth: Depth,
    pub(super) tried: Option<Point>,
    pub(super) area: Option<Vec<Point>>,
    pub(super) reads_life: bool,
    /// Whether it is the chain of a problem, whose wall may be [taken as the book means it](GroupQuestion::may_suppose).
    pub(super) is_problem: bool,
    pub(super) budget: &'a Budget,
}

impl<'a> Asking<'a> {
    /// As `solve` reads a chain that is named.
    pub(crate) fn named(depth: Depth, budget: &'a Budget) -> Self {
        Self { depth, tried: None, area: None, reads_life: true, is_problem: false, budget }
    }

    /// The target of `ladder`, or any of `others` in its place.
    pub(crate) fn of(&self, ladder: Ladder, others: &[Point]) -> Result<Fate, Refusal> {
        if self.depth != Depth::Life {
            let fate = either(ladder, others, self.depth, self.tried, self.budget)?;
            return if self.reads_life { self.with_life(fate) } else { Ok(fate) };
        }
        if ladder.source().is_some() {
            return Err(Refusal::bad(
                "life and death is read only under the rules of Go, and not in the Stepladder Game",
            ));
        }
        let mut fate = Fate::of_ladder(ladder, self.budget);
        fate.others = others.to_vec();
        let fate = self.with_life(fate)?;
        if fate.life.is_some() {
            return Ok(fate);
        }
        let mut nets = either(fate.ladder, others, Depth::Usual, self.tried, self.budget)?;
        nets.life_note = fate.life_note;
        Ok(nets)
    }

    /// The question of `before`, asked of `ladder`.
    pub(super) fn again(&self, ladder: Ladder, before: &Fate) -> Result<Fate, Refusal> {
        match before.life.as_ref().filter(|life| life.fight.need() == Need::All) {
            Some(life) => {
                let region = if self.tried.is_some() { life.fight.region() } else { &[] };
                self.group(ladder, life.fight.targets(), region)
            }
            None => self.of(ladder, &before.others),
        }
    }

    /// The life and death of `stones` as one group. If they are not enclosed, it is the target of `ladder` alone.
    pub(super) fn group(
        &self,
        ladder: Ladder,
        stones: &[Point],
        earlier_region: &[Point],
    ) -> Result<Fate, Refusal> {
        let question =
            GroupQuestion { earlier_region: earlier_region.to_vec(), ..self.question(stones, Need::All) };
        let budget = self.depth.life_budget(self.budget).unwrap_or_else(|| self.budget.clone());
        let fate = life::read_on(Fate::of_ladder(ladder, self.budget), &question, Depth::Life, &budget)?;
        if fate.life.is_some() { Ok(fate) } else { self.of(fate.ladder, &[]) }
    }

    fn with_life(&self, fate: Fate) -> Result<Fate, Refusal> {
        let question = self.question(&fate.others, Need::Any);
        life::read_on(fate, &question, self.depth, self.budget)
    }

    fn question(&self, others: &[Point], need: Need) -> GroupQuestion {
        GroupQuestion {
            others: others.to_vec(),
            need,
            area: self.area.clone(),
            tried: self.tried,
            is_modest: self.depth != Depth::Life,
            may_suppose: self.is_problem,
            ..GroupQuestion::default()
        }
    }
}

/// Reads one chain, perhaps after a move of the user's. Where nets can't be read, to ask for that or for an order
/// above 1 is refused.
pub fn fate(ladder: Ladder, depth: Depth, tried: Option<Point>, budget: &Budget) -> Result<Fate, Refusal> {
    either(ladder, &[], depth, tried, budget)
}

/// As [`fate`], where to capture the chain at any of `others` would do as well.
pub fn either(
    ladder: Ladder,
    others: &[Point],
    depth: Depth,
    tried: Option<Point>,
    budget: &Budget,
) -> Result<Fate, Refusal> {
    let is_plain = tried.is_none() && others.is_empty();
    let needs_nets = !is_plain || matches!(depth, Depth::Order(order) if order > Order::LADDER);
    if needs_nets && ladder.source().is_some() {
        return Err(Refusal::bad(ONLY_IN_GO));
    }
    let (notation, effort) = (Notation::of(ladder.board()), depth.effort(budget));
    let refused = |why: TryError| match tried {
        Some(point) => Refusal::bad(format!("{} can't be tried: {why}", notation.name(point))),
        None => Refusal::bad(why),
    };
    let fate = match depth {
        _ if !is_plain => Fate::of_either(ladder, others, tried, &effort).map_err(refused)?,
        Depth::Ladder => Fate::of_ladder(ladder, budget),
        _ => Fate::read(ladder, &effort),
    };
    match &fate.obstacle {
        Some(cause) if needs_nets => Err(Refusal::bad(cause)),
        _ => Ok(fate),
    }
}
