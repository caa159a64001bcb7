//! Which chain or group a position is about, when nothing singles one out.

use std::cmp::Reverse;
use std::collections::HashSet;

use stepladder_io::Position;
use stepladder_ladder::capture::{Effort, Fate, MAX_SIDE, Order, Survey};
use stepladder_ladder::life::{GroupQuestion, GroupSurvey, LifeStudy, Need, Survival};
use stepladder_ladder::{Chain, Colour, Ladder, Point, Role, Verdict};

use super::{Depth, Listing, SolveAnswer, fate, life};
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

/// A group that may be the answer.
enum Group {
    Read(Ladder, Box<LifeStudy>),
    /// No move matters in it, so its lines are sought only if nothing else is found.
    Settled(Ladder, GroupQuestion),
}

impl Candidates<'_> {
    /// The marked chains, or else all that have up to so many liberties. There are none where nets can't be read.
    fn chains(&self, most_liberties: usize) -> Vec<Chain> {
        let board = &self.position.board;
        match self.marked {
            _ if board.width().max(board.height()) > MAX_SIDE => Vec::new(),
            [] => board.chains().filter(|chain| chain.liberties.len() <= most_liberties).collect(),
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
        let group = self.group(player, Depth::Life, answer)?;
        if group.is_some() && self.marked.is_empty() {
            answer.basis = Basis::Enclosed;
        }
        Ok(group.and_then(|group| self.read(group, Depth::Life)))
    }

    fn group(
        &self,
        player: Option<Colour>,
        depth: Depth,
        answer: &mut SolveAnswer,
    ) -> Result<Option<Group>, Refusal> {
        let Some(budget) = depth.life_budget(self.effort.whole_budget()) else { return Ok(None) };
        let is_modest = depth != Depth::Life;
        if !self.marked.is_empty() {
            let others = self.marked_group(player);
            let ladder = self.attacked(others[0])?;
            let study = LifeStudy::of(
                &ladder,
                &GroupQuestion { others, need: Need::All, is_modest, ..Default::default() },
                &budget,
            );
            let study = study.ok().filter(|study| study.status.is_some() || depth == Depth::Life);
            return Ok(study.map(|study| Group::Read(ladder, Box::new(study))));
        }
        let survey =
            GroupSurvey::of(&self.position.board, |stone| self.attacked(stone).ok(), is_modest, &budget);
        answer.unsettled.extend(survey.unknown);
        let urgent = survey.urgent.map(|(ladder, study)| Group::Read(ladder, Box::new(study)));
        Ok(urgent.or(survey.settled.map(|(ladder, question)| Group::Settled(ladder, question))))
    }

    fn read(&self, group: Group, depth: Depth) -> Option<Fate> {
        let whole = self.effort.whole_budget();
        let (study, ladder) = match group {
            Group::Read(ladder, study) => (*study, ladder),
            Group::Settled(ladder, question) => {
                (LifeStudy::of(&ladder, &question, &depth.life_budget(whole)?).ok()?, ladder)
            }
        };
        // A wall that is safe by its connections is no answer to a problem.
        let is_scenery = depth != Depth::Life
            && self.marked.is_empty()
            && !study.is_urgent()
            && study.survival == Some(Survival::EyesOrConnection);
        (!is_scenery).then(|| life::fate_of(ladder, study, whole))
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
        Ok(life::fate_of(ladder, study, whole))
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

    /// The largest group or chain that `player` can capture or must save. Failing that, a group that is settled.
    pub(super) fn for_problem(
        &self,
        player: Colour,
        depth: Depth,
        answer: &mut SolveAnswer,
    ) -> Result<Option<Fate>, Refusal> {
        let group = self.group(Some(player), depth, answer)?;
        let at_stake = match &group {
            Some(Group::Read(_, study)) if study.is_urgent() => study.fight.targets().len(),
            _ => 0,
        };
        let chain = match self.for_chains(player, at_stake, depth, answer)? {
            Some(chain)
                if at_stake > 0 && (chain.verdict() == Verdict::Endless || !chain.others.is_empty()) =>
            {
                None
            }
            chain => chain,
        };
        let found = chain.or_else(|| self.read(group?, depth));
        answer.basis = match found.as_ref().filter(|_| self.marked.is_empty()) {
            Some(found) if found.life.is_some() => Basis::Enclosed,
            Some(found) if found.others.is_empty() => Basis::Largest,
            Some(_) => Basis::Paired,
            None => answer.basis,
        };
        Ok(found)
    }

    /// The largest chain that `player` can capture or must save, or several together. Of marked chains, the opponent's
    /// come first. A chain is passed over unless it outweighs the stones that are `at_stake` in a group. To capture over
    /// half as many does, since a net holds on the whole board and often decides the group too.
    fn for_chains(
        &self,
        player: Colour,
        at_stake: usize,
        depth: Depth,
        answer: &mut SolveAnswer,
    ) -> Result<Option<Fate>, Refusal> {
        let rank =
            |colour, size| (colour == player && !self.marked.is_empty(), Reverse(size), colour == player);
        let mut chains = self.chains(usize::from(self.effort.order().get()) + 1);
        chains.retain(|chain| chain.stones.len() * if chain.colour == player { 1 } else { 2 } > at_stake);
        if at_stake > 0 && chains.is_empty() {
            return Ok(None);
        }
        chains.sort_by_key(|chain| rank(chain.colour, chain.stones.len()));
        let chains = self.ladders(&chains)?;
        let survey = if self.marked.is_empty() { Survey::of_problem } else { Survey::of_marked };
        let found = match (depth != Depth::Ladder && !chains.is_empty())
            .then(|| survey(&chains, &self.effort))
        {
            Some(Ok(survey)) => {
                answer.unsettled.extend(survey.unknown);
                survey.found.into_iter().next()
            }
            // The list holds only ladders that this side starts.
            _ => {
                let size = |target| self.position.board.chain(target).map_or(0, |chain| chain.stones.len());
                let won = answer.ladders.iter().flatten().filter(|it| it.verdict == it.to_move.win());
                let largest = won.min_by_key(|ladder| rank(ladder.colour, size(ladder.target)));
                let ladder = largest.map(|it| self.choice.in_go(self.position, it.target)).transpose()?;
                ladder.map(|ladder| fate(ladder, depth, None, self.effort.whole_budget())).transpose()?
            }
        };
        Ok(found)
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
        let mut chains = self.chains(MOST_LISTED_LIBERTIES);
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
