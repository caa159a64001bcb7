//! Where one stone changes a ladder, or several at once.

use stepladder_io::{Notation, Position};
use stepladder_ladder::{Breakers, Budget, Ladder, Solution, Verdict};
use stepladder_report::picture::Picture;
use stepladder_report::wording::choice::out_of_turn;

use crate::Refusal;
use crate::target::Choice;

/// A ladder with its solution and its breakers.
#[derive(Clone, Debug)]
pub struct LadderMap {
    /// The question.
    pub ladder: Ladder,
    /// How it ends with no stone added.
    pub solution: Solution,
    /// Where one stone changes that.
    pub breakers: Breakers,
}

/// The answer of `breakers`.
#[derive(Clone, Debug)]
pub struct BreakersAnswer {
    /// One for each ladder that was asked about.
    pub maps: Vec<LadderMap>,
    /// The points that change them all.
    pub common: Breakers,
    /// What to say first, if the side that starts the ladder is not the side to move.
    pub opening: Option<String>,
}

/// Maps the breakers of one ladder or more. A stone of one colour must be able to change them all.
pub fn breakers(
    position: &Position,
    choice: &Choice,
    ladders: Vec<Ladder>,
    budget: &Budget,
) -> Result<BreakersAnswer, Refusal> {
    let first = ladders.first().filter(|ladder| choice.is_out_of_turn(position, ladder));
    let opening = first.map(|ladder| out_of_turn(ladder.colour(ladder.to_move())));
    let map = |ladder: Ladder| LadderMap {
        solution: ladder.solve(budget),
        breakers: ladder.breakers(budget),
        ladder,
    };
    let maps: Vec<LadderMap> = ladders.into_iter().map(map).collect();
    let known = maps.iter().filter(|map| map.breakers.verdict != Verdict::Unknown);
    let stones: Vec<_> = known
        .map(|LadderMap { ladder, breakers, .. }| {
            (Notation::of(ladder.board()).name(ladder.target()), ladder.colour(breakers.role).name())
        })
        .collect();
    if let Some([(one, needs), (next, other)]) = stones.windows(2).find(|pair| pair[0].1 != pair[1].1) {
        return Err(Refusal::bad(format!(
            "no one stone changes both: the ladder on {one} takes a {needs} one, and that on {next} a {other}"
        )));
    }
    let all: Vec<Breakers> = maps.iter().map(|map| map.breakers.clone()).collect();
    let common = Breakers::common(&all).ok_or_else(|| Refusal::bad("there is no ladder to map"))?;
    Ok(BreakersAnswer { maps, common, opening })
}

impl BreakersAnswer {
    /// Each ladder with its solution.
    pub(crate) fn solved(&self) -> Vec<(Ladder, Solution)> {
        self.maps.iter().map(|map| (map.ladder.clone(), map.solution.clone())).collect()
    }

    /// Its picture.
    pub fn picture(&self, position: &Position) -> Picture {
        let picture = match &self.maps[..] {
            [map] => Picture::of_breakers(&map.ladder, &map.solution, &map.breakers),
            _ => {
                Picture::of_common_breakers(&self.solved(), &self.common).expect("there are several ladders")
            }
        };
        let caption: Vec<String> = self.opening.iter().chain(picture.caption()).cloned().collect();
        picture.with_caption(caption).with_rules(&self.maps[0].ladder, position.edge_basis)
    }
}
