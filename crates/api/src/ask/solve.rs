//! What becomes of the chain that a position is about.

use std::cmp::Reverse;
use std::collections::HashSet;

use stepladder_io::{Notation, Position};
use stepladder_ladder::capture::{Effort, Fate, MAX_SIDE, Order, Survey, TryError};
use stepladder_ladder::{Budget, Chain, Colour, Ladder, Point, Role, Verdict};
use stepladder_report::picture::Picture;
use stepladder_report::wording::{Wording, choice as words, no_ladders};

use super::ONLY_IN_GO;
use crate::Refusal;
use crate::target::{Basis, Choice, Chosen, Known, Listed, Mover, marked_chains};

/// With no marks, a list of captures looks at the chains that a net can catch.
const MOST_LISTED_LIBERTIES: usize = 3;

/// How far to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    /// The ladder and nothing more.
    Ladder,
    /// Nets and slower attacks too, for about a second.
    #[default]
    Usual,
    /// Up to this order, with the whole budget.
    Order(Order),
}

impl Depth {
    /// The order that the user named, or else the usual depth.
    pub fn of(order: Option<Order>) -> Self {
        order.map_or(Self::Usual, Self::Order)
    }

    /// What a reading of nets may spend.
    pub fn effort(self, budget: &Budget) -> Effort {
        let order = match self {
            Self::Ladder => Some(Order::LADDER),
            Self::Usual => None,
            Self::Order(order) => Some(order),
        };
        Effort::new(order, budget)
    }
}

/// Which other chains to read, if nothing singles one out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listing {
    /// Only as many as it takes to choose one.
    #[default]
    Needed,
    /// All that might have been chosen.
    Candidates,
    /// Every chain of Go, whatever is named or marked.
    All,
}

/// The question of `solve`.
#[derive(Clone, Debug, Default)]
pub struct SolveQuestion {
    /// What the user has said about the chain and the rules.
    pub choice: Choice,
    /// Stones of further chains, any of which may be captured in place of the one that `choice` names.
    pub or: Vec<String>,
    /// How far to read.
    pub depth: Depth,
    /// A first move to judge.
    pub tried: Option<Point>,
    /// Which other chains to read.
    pub listing: Listing,
}

/// The answer of `solve`. Its sentences, its picture and its JSON all speak of [`SolveAnswer::fate`].
#[derive(Clone, Debug)]
pub struct SolveAnswer {
    /// The chain that is shown; `None` if the position has none to read.
    pub fate: Option<Fate>,
    /// Why it is that chain.
    pub basis: Basis,
    /// The side to play, if the position is a problem of Go.
    pub player: Option<Colour>,
    /// Whether the side that moves first in `fate` is not the side to move in the game.
    pub is_out_of_turn: bool,
    /// If so, the same chain with the side to move moving first.
    pub in_turn: Option<Fate>,
    /// If nothing singled the chain out, the ladders of the candidates.
    pub ladders: Option<Vec<Listed>>,
    /// The candidates that only a higher order captures, if those were looked for.
    pub captures: Option<Survey>,
    /// A stone of each chain of a problem that might have been chosen, had it been settled.
    unsettled: Vec<Point>,
    /// The answer in words.
    pub sentences: Vec<String>,
}

/// Chooses the chain that `position` is about, and reads it.
pub fn solve(position: &Position, question: &SolveQuestion, budget: &Budget) -> Result<SolveAnswer, Refusal> {
    solve_knowing(position, question, Known::default(), budget)
}

pub(crate) fn solve_knowing(
    position: &Position,
    question: &SolveQuestion,
    known: Known,
    budget: &Budget,
) -> Result<SolveAnswer, Refusal> {
    let &SolveQuestion { depth, tried, listing, .. } = question;
    let choice =
        if listing == Listing::All { question.choice.clone() } else { question.choice.for_player(position) };
    let (choice, named) = with_others(choice, &question.or, position)?;
    let Chosen { ladder, listed, basis } = match listing {
        Listing::All => choice.every(position, budget)?,
        _ => choice.choose_knowing(position, known, budget)?,
    };
    let named_player = if let Some(Mover::Colour(player)) = choice.to_move { Some(player) } else { None };
    let is_go = ladder.as_ref().is_none_or(|ladder| ladder.source().is_none());
    let player = named_player.or(position.player()).filter(|_| is_go && listing != Listing::All);
    let (sentences, unsettled) = Default::default();
    let mut answer = SolveAnswer {
        fate: None,
        basis,
        player,
        is_out_of_turn: false,
        in_turn: None,
        ladders: listed,
        captures: None,
        unsettled,
        sentences,
    };

    let marked = if listing == Listing::All { Vec::new() } else { marked_chains(position) };
    let candidates = Candidates { position, choice: &choice, marked: &marked, effort: depth.effort(budget) };
    let found = match (answer.ladders.is_some(), named_player.and(player)) {
        (false, _) => None,
        (true, Some(player)) => candidates.for_problem(player, depth, &mut answer)?,
        (true, None) => candidates.for_game(listing, &mut answer)?,
    };
    let first_marked = || marked.first().map(|chain| choice.in_go(position, chain.stones[0])).transpose();
    answer.fate = match (found, tried) {
        (Some(found), None) => Some(found),
        (found, _) => {
            let aim = match found {
                Some(found) => Some((found.ladder, found.others)),
                None if tried.is_some() && answer.ladders.is_some() => {
                    candidates.marked_together(named_player)?
                }
                None => None,
            };
            let alone = || ladder.map_or_else(first_marked, |it| Ok(Some(it)));
            let aim = if aim.is_some() { aim } else { alone()?.map(|ladder| (ladder, named)) };
            aim.map(|(ladder, others)| either(ladder, &others, depth, tried, budget)).transpose()?
        }
    };
    if tried.is_some() && answer.fate.is_none() {
        return Err(Refusal::bad(
            "a move can be tried only on a chain, and none is short of liberties; name one",
        ));
    }
    if player.is_some() {
        answer.fate = answer.fate.map(Fate::preferring_short_net);
    } else if let Some(shown) =
        answer.fate.as_ref().filter(|shown| question.choice.is_out_of_turn(position, &shown.ladder))
    {
        let choice = Choice { to_move: position.to_move.map(Mover::Colour), ..choice.clone() };
        answer.is_out_of_turn = true;
        // A move that is tried may be illegal for this side.
        let ladder = choice.in_go(position, shown.ladder.target())?;
        answer.in_turn = either(ladder, &shown.others, depth, tried, budget).ok();
    }
    answer.sentences = answer.in_words(position, &marked, candidates.effort.order());
    Ok(answer)
}

/// The stones that `or` names, and `choice` with the first move that their liberties call for, if it names none.
fn with_others(
    mut choice: Choice,
    or: &[String],
    position: &Position,
) -> Result<(Choice, Vec<Point>), Refusal> {
    if or.is_empty() {
        return Ok((choice, Vec::new()));
    }
    let at =
        choice.at.as_ref().ok_or_else(|| Refusal::bad("`or` needs `at`, which names the first chain"))?;
    let (board, mut stones, mut fewest) = (&position.board, Vec::new(), usize::MAX);
    for name in [at].into_iter().chain(or) {
        let stone = Notation::of(board).parse(name)?;
        let chain = board.chain(stone).ok_or_else(|| Refusal::bad(format!("there is no stone at {name}")))?;
        if stones.first().is_some_and(|&first| board.get(first) != Some(chain.colour)) {
            return Err(Refusal::bad(format!("the stones at {at} and {name} must be of one colour")));
        }
        stones.push(stone);
        fewest = fewest.min(chain.liberties.len());
    }
    choice.to_move.get_or_insert(Mover::Role(Role::first_with(fewest)));
    Ok((choice, stones.split_off(1)))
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

/// The chains to choose among, when nothing singles one out.
struct Candidates<'a> {
    position: &'a Position,
    choice: &'a Choice,
    marked: &'a [Chain],
    effort: Effort,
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
    fn marked_together(&self, player: Option<Colour>) -> Result<Option<(Ladder, Vec<Point>)>, Refusal> {
        let Some(player) = player else { return Ok(None) };
        let (own, theirs): (Vec<&Chain>, Vec<&Chain>) =
            self.marked.iter().partition(|chain| chain.colour == player);
        let [first, others @ ..] = &(if theirs.is_empty() { own } else { theirs })[..] else {
            return Ok(None);
        };
        let ladder = self.choice.in_go(self.position, first.stones[0])?;
        Ok((!others.is_empty()).then(|| (ladder, others.iter().map(|chain| chain.stones[0]).collect())))
    }

    /// The largest chain that `player` can capture or must save, or several together. Of marked chains, the
    /// opponent's come first.
    fn for_problem(
        &self,
        player: Colour,
        depth: Depth,
        answer: &mut SolveAnswer,
    ) -> Result<Option<Fate>, Refusal> {
        let rank =
            |colour, size| (colour == player && !self.marked.is_empty(), Reverse(size), colour == player);
        let mut chains = self.chains(usize::from(self.effort.order().get()) + 1);
        chains.sort_by_key(|chain| rank(chain.colour, chain.stones.len()));
        let chains = self.ladders(&chains)?;
        let survey = if self.marked.is_empty() { Survey::of_problem } else { Survey::of_marked };
        let found = match (depth != Depth::Ladder && !chains.is_empty())
            .then(|| survey(&chains, &self.effort))
        {
            Some(Ok(survey)) => {
                answer.unsettled = survey.unknown;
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
        if let Some(found) = found.as_ref().filter(|_| self.marked.is_empty()) {
            answer.basis = if found.others.is_empty() { Basis::Largest } else { Basis::Paired };
        }
        Ok(found)
    }

    /// A capture to show in place of the longest ladder, if that fails.
    fn for_game(&self, listing: Listing, answer: &mut SolveAnswer) -> Result<Option<Fate>, Refusal> {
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

impl SolveAnswer {
    /// The moves by which the side to play solves the problem, beginning with the one that is shown.
    pub(crate) fn moves_to_play(&self) -> Vec<Point> {
        let is_players = |fate: &&Fate| Some(fate.ladder.colour(fate.ladder.to_move())) == self.player;
        self.fate.as_ref().filter(is_players).map_or(Vec::new(), Fate::good_moves)
    }

    /// Whether every ladder that was read is exact.
    pub fn has_exact_ladders(&self) -> bool {
        self.fate.iter().all(|fate| fate.solution.play.is_some())
            && self.ladders.iter().flatten().all(Listed::is_exact)
    }

    /// Whether every reading of nets reached the order that was asked for.
    pub fn has_settled_nets(&self) -> bool {
        self.fate.iter().flat_map(|fate| &fate.study).all(|study| study.is_settled())
            && self.captures.iter().all(|survey| survey.unknown.is_empty())
            && self.unsettled.is_empty()
    }

    /// Its picture, with variations if it is meant for SGF.
    pub fn picture(&self, position: &Position, has_variations: bool, budget: &Budget) -> Picture {
        let Some(fate) = &self.fate else {
            return Picture::of_position(position).with_caption(&self.sentences);
        };
        let picture = Picture::of_fate(fate, &self.sentences, has_variations, budget);
        picture.with_area(&position.area).with_rules(&fate.ladder, position.edge_basis)
    }

    fn in_words(&self, position: &Position, marked: &[Chain], order: Order) -> Vec<String> {
        let (notation, is_solved) = (Notation::of(&position.board), !self.moves_to_play().is_empty());
        let mut said = Vec::new();
        if let Some(fate @ Fate { ladder, .. }) = &self.fate {
            said.extend(self.is_out_of_turn.then(|| words::out_of_turn(ladder.colour(ladder.to_move()))));
            said.extend(Wording::of_fate(fate).fate(fate));
            said.extend(self.in_turn.as_ref().map(words::in_turn));
            let targets = fate.targets();
            let others = marked.iter().filter(|chain| !targets.iter().any(|it| chain.stones.contains(it)));
            let others: Vec<Point> = others.map(|chain| chain.stones[0]).collect();
            if self.basis == Basis::Marked && !others.is_empty() {
                said.push(words::other_marks(&others, targets.len(), notation));
            }
        }
        let was_tried = self.fate.iter().flat_map(|fate| &fate.study).any(|study| study.tried.is_some());
        match self.player.filter(|_| self.ladders.is_some()) {
            Some(player) if self.basis == Basis::Largest => said.push(words::largest(player)),
            Some(player) if self.basis == Basis::Paired => said.push(words::paired(player)),
            Some(player) if !is_solved && !was_tried => {
                let instead =
                    (self.fate.is_some() && marked.is_empty()).then(|| words::shown_instead(player));
                said.splice(
                    ..0,
                    [words::nothing_found(player, order, !marked.is_empty())].into_iter().chain(instead),
                );
            }
            _ if self.fate.is_none() => said.push(no_ladders().to_owned()),
            _ => {}
        }
        said.extend((!self.unsettled.is_empty()).then(|| words::unsettled(&self.unsettled, notation)));
        said
    }
}
