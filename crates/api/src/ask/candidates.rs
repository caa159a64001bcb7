//! Which chain or group a position is about, when nothing singles one out.

use std::cmp::Reverse;
use std::collections::HashSet;

use stepladder_io::Position;
use stepladder_ladder::capture::{Effort, Fate, MAX_SIDE, Order, Survey};
use stepladder_ladder::life::{GroupQuestion, LifeStudy, Need};
use stepladder_ladder::problem::Problem;
use stepladder_ladder::{Chain, Colour, Ladder, Point, Role, Verdict};

use super::{Depth, Listing, SolveAnswer, fate};
use crate::Refusal;
use crate::target::{Basis, Choice, Listed, Mover};

/// With no marks, a list of captures looks at the chains that a net can catch.
const MOST_LISTED_LIBERTIES: usize = 3;

/// The chains to choose among, when nothing singles one out.
pub(super) struct Candidates<'a> {
    pub(super) position: &'a Position,
    pub(super) choice: &'a Choice,
    pub(super) marked: &'a [Chain],
    pub(super) effort: Effort,
}

impl Candidates<'_> {
    /// The marked chains, or else all that a net might catch. There are none where nets can't be read.
    fn chains(&self) -> Vec<Chain> {
        let board = &self.position.board;
        match self.marked {
            _ if board.width().max(board.height()) > MAX_SIDE => Vec::new(),
            [] => board.chains().filter(|chain| chain.liberties.len() <= MOST_LISTED_LIBERTIES).collect(),
            marked => marked.to_vec(),
        }
    }

    fn ladders(&self, chains: &[Chain]) -> Result<Vec<Ladder>, Refusal> {
        chains.iter().map(|chain| Ok(self.choice.in_go(self.position, chain.stones[0])?)).collect()
    }

    /// The marked chains of the opponent's, or else those of `player`, if there are several to read together.
    pub(super) fn marked_together(
        &self,
        player: Option<Colour>,
    ) -> Result<Option<(Ladder, Vec<Point>)>, Refusal> {
        let Some(player) = player else { return Ok(None) };
        let (own, theirs): (Vec<&Chain>, Vec<&Chain>) =
            self.marked.iter().partition(|chain| chain.colour == player);
        let [first, others @ ..] = &(if theirs.is_empty() { own } else { theirs })[..] else {
            return Ok(None);
        };
        let ladder = self.choice.in_go(self.position, first.stones[0])?;
        Ok((!others.is_empty()).then(|| (ladder, others.iter().map(|chain| chain.stones[0]).collect())))
    }

    /// The marked chains as one group, or else the largest enclosed group in which the first move matters, or else the
    /// largest that is settled.
    pub(super) fn for_life(
        &self,
        player: Option<Colour>,
        answer: &mut SolveAnswer,
    ) -> Result<Option<Fate>, Refusal> {
        if self.marked.is_empty() {
            return self.advise(None, Depth::Life, player.is_some(), answer);
        }
        let (others, whole) = (self.marked_group(player), self.effort.whole_budget());
        let ladder = self.attacked(others[0])?;
        let question =
            GroupQuestion { others, need: Need::All, may_suppose: player.is_some(), ..Default::default() };
        Ok(LifeStudy::of(&ladder, &question, whole).ok().map(|study| Fate::of_life(ladder, study, whole)))
    }

    /// The marked chains as one group, or else the stones of the side that has more of them shut into `area`.
    pub(super) fn group_in(&self, area: &[Point], player: Option<Colour>) -> Result<Fate, Refusal> {
        let shut_in = |colour| {
            let chains = self.position.board.chains().filter(|chain| chain.colour == colour);
            let mut inside: Vec<Chain> =
                chains.filter(|chain| chain.liberties.iter().all(|it| area.contains(it))).collect();
            inside.sort_by_key(|chain| Reverse(chain.stones.len()));
            inside.into_iter().flat_map(|chain| chain.stones).collect::<Vec<Point>>()
        };
        let others = match self.marked {
            [] => std::cmp::max_by_key(shut_in(Colour::Black), shut_in(Colour::White), Vec::len),
            _ => self.marked_group(player),
        };
        let first =
            others.first().ok_or_else(|| Refusal::bad("no chain has all its liberties in the area"))?;
        let (ladder, whole) = (self.attacked(*first)?, self.effort.whole_budget());
        let study = LifeStudy::of(
            &ladder,
            &GroupQuestion { others, need: Need::All, area: Some(area.to_vec()), ..Default::default() },
            whole,
        )?;
        Ok(Fate::of_life(ladder, study, whole))
    }

    /// A stone of each marked chain of the opponent's or, if there is none, of the colour that is marked first.
    fn marked_group(&self, player: Option<Colour>) -> Vec<Point> {
        let first = self.marked.iter().find(|chain| Some(chain.colour) != player).or(self.marked.first());
        let chains =
            self.marked.iter().filter(|chain| first.is_some_and(|first| first.colour == chain.colour));
        chains.map(|chain| chain.stones[0]).collect()
    }

    /// The ladder at `stone`, in which the attacker moves first unless a side is to play.
    fn attacked(&self, stone: Point) -> Result<Ladder, Refusal> {
        let to_move = self.choice.to_move.or(Some(Mover::Role(Role::Attacker)));
        Ok(Choice { to_move, ..self.choice.clone() }.in_go(self.position, stone)?)
    }

    /// The aim of the move that gains most for `player`. Failing that, a group that is settled.
    pub(super) fn for_problem(
        &self,
        player: Colour,
        depth: Depth,
        answer: &mut SolveAnswer,
    ) -> Result<Option<Fate>, Refusal> {
        let board = &self.position.board;
        if depth != Depth::Ladder && board.width().max(board.height()) <= MAX_SIDE {
            return self.advise(Some(self.effort.clone()), depth, true, answer);
        }
        // The list holds only ladders that this side starts. Of marked chains, the opponent's come first.
        let size = |target| board.chain(target).map_or(0, |chain| chain.stones.len());
        let won = answer.ladders.iter().flatten().filter(|it| it.verdict == it.to_move.win());
        let largest = won.min_by_key(|it| {
            (it.colour == player && !self.marked.is_empty(), Reverse(size(it.target)), it.colour == player)
        });
        let Some(largest) = largest else { return self.advise(None, depth, true, answer) };
        let ladder = self.choice.in_go(self.position, largest.target)?;
        if self.marked.is_empty() {
            answer.basis = Basis::Largest;
        }
        Ok(Some(fate(ladder, depth, None, self.effort.whole_budget())?))
    }

    fn advise(
        &self,
        nets: Option<Effort>,
        depth: Depth,
        may_suppose: bool,
        answer: &mut SolveAnswer,
    ) -> Result<Option<Fate>, Refusal> {
        let (is_marked, whole) = (!self.marked.is_empty(), self.effort.whole_budget());
        let problem = Problem {
            chains: if is_marked { self.marked.to_vec() } else { self.position.board.chains().collect() },
            is_marked,
            ladder_at: &|stone| self.attacked(stone).ok(),
            nets,
            life: depth.life_budget(whole),
            is_modest: depth != Depth::Life,
            may_suppose,
            whole,
        };
        let (fate, advice) = problem.solve().map_err(Refusal::bad)?;
        if let Some(fate) = fate.as_ref().filter(|_| !is_marked) {
            answer.basis = if fate.life.is_some() { Basis::Enclosed } else { Basis::Largest };
        }
        answer.advice = advice;
        Ok(fate)
    }

    /// A capture to show in place of the longest ladder, if that fails.
    pub(super) fn for_game(
        &self,
        listing: Listing,
        answer: &mut SolveAnswer,
    ) -> Result<Option<Fate>, Refusal> {
        let listed = answer.ladders.as_deref().unwrap_or_default();
        let stays =
            answer.basis == Basis::Kept || listed.first().is_some_and(|it| it.verdict == Verdict::Captured);
        if self.effort.order() == Order::LADDER || stays && listing == Listing::Needed {
            return Ok(None);
        }
        let is_open = |ladder: &&Listed| [Verdict::Escapes, Verdict::Endless].contains(&ladder.verdict);
        let settled: HashSet<Point> = listed.iter().filter(|it| !is_open(it)).map(|it| it.target).collect();
        let mut chains = self.chains();
        chains.retain(|chain| {
            self.choice.starts(chain.colour, Role::first_with(chain.liberties.len()))
                && !chain.stones.iter().any(|stone| settled.contains(stone))
        });
        let mut survey = Survey::of_captures(&self.ladders(&chains)?, &self.effort).unwrap_or_default();
        // Those that the side to move can make come first.
        survey.found.sort_by_key(|fate| self.position.to_move == Some(fate.ladder.colour(Role::Defender)));
        let net = survey.found.first().filter(|_| !stays).cloned();
        if net.is_some() && self.marked.is_empty() {
            answer.basis = Basis::Netted;
        }
        answer.captures = Some(survey);
        Ok(net)
    }
}
