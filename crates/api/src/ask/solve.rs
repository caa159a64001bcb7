//! What becomes of the chain that a position is about.

use stepladder_io::puzzle::typed_area;
use stepladder_io::{Notation, Position};
use stepladder_ladder::capture::{Effort, Fate, Order, Survey};
use stepladder_ladder::problem::Advice;
use stepladder_ladder::{Budget, Chain, Colour, Point, Role};
use stepladder_report::picture::Picture;
use stepladder_report::wording::{Wording, choice as words, no_ladders};

use super::candidates::Candidates;
use super::chain::Asking;
use crate::Refusal;
use crate::target::{Basis, Choice, Chosen, Known, Listed, Mover, marked_chains};

/// How far to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    /// The ladder and nothing more.
    Ladder,
    /// Nets and slower attacks too, for about a second, and then life and death for a few.
    #[default]
    Usual,
    /// Up to this order, with the whole budget.
    Order(Order),
    /// Life and death, with the whole budget. Nets are read only if the group is not enclosed.
    Life,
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
            Self::Usual | Self::Life => None,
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
    /// The region of a reading of life and death, as points and rectangles. It implies [`Depth::Life`].
    pub area: Option<String>,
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
    /// The same chain with the other side moving first, once the answer has been [put in turn](Self::put_in_turn).
    pub(crate) supposed: Option<Fate>,
    /// If nothing singled the chain out, the ladders of the candidates.
    pub ladders: Option<Vec<Listed>>,
    /// The candidates that only a higher order captures, if those were looked for.
    pub captures: Option<Survey>,
    /// What else is at stake, if the aim of a problem was chosen among several.
    pub advice: Advice,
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
    let &SolveQuestion { tried, listing, .. } = question;
    let area = question.area.as_deref().map(|text| typed_area(text, &position.board)).transpose()?;
    let depth = if area.is_some() { Depth::Life } else { question.depth };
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
    let (sentences, advice) = Default::default();
    let mut answer = SolveAnswer {
        fate: None,
        basis,
        player,
        is_out_of_turn: false,
        in_turn: None,
        supposed: None,
        ladders: listed,
        captures: None,
        advice,
        sentences,
    };

    let marked = if listing == Listing::All { Vec::new() } else { marked_chains(position) };
    let candidates = Candidates { position, choice: &choice, marked: &marked, effort: depth.effort(budget) };
    let found = match (answer.ladders.is_some(), named_player.and(player), &area) {
        (false, ..) => None,
        (true, player, Some(area)) => Some(candidates.group_in(area, player)?),
        (true, player, None) if depth == Depth::Life => candidates.for_life(player, &mut answer)?,
        (true, Some(player), None) => candidates.for_problem(player, depth, &mut answer)?,
        (true, None, None) => candidates.for_game(listing, &mut answer)?,
    };
    // A chain that was chosen among others has had its reading, and one that was asked about is read to the end.
    let is_problem = player.is_some() && basis != Basis::Chosen;
    let asking = Asking { depth, tried, area, reads_life: answer.ladders.is_none(), is_problem, budget };
    let first_marked = || marked.first().map(|chain| choice.in_go(position, chain.stones[0])).transpose();
    answer.fate = match found {
        Some(found) if tried.is_none() => Some(found),
        Some(found) => {
            answer.advice = Advice::default();
            Some(asking.again(found.ladder.clone(), &found)?)
        }
        None if depth == Depth::Life && answer.ladders.is_some() && marked.is_empty() => None,
        None => {
            let is_joint = tried.is_some() && answer.ladders.is_some();
            let together = if is_joint { candidates.marked_together(named_player)? } else { None };
            let alone = || ladder.map_or_else(first_marked, |it| Ok(Some(it)));
            let aim = if together.is_some() { together } else { alone()?.map(|ladder| (ladder, named)) };
            aim.map(|(ladder, others)| asking.of(ladder, &others)).transpose()?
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
        answer.in_turn = asking.again(ladder, shown).ok();
    }
    answer.sentences = answer.in_words(position, &marked, depth, candidates.effort.order());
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

impl SolveAnswer {
    /// Makes the reading for the side to move the answer. One that was out of turn is kept as a remark.
    pub(crate) fn put_in_turn(&mut self) {
        let Some(fate) = self.in_turn.take() else { return };
        self.sentences = Wording::of_fate(&fate).fate(&fate);
        self.supposed = self.fate.replace(fate);
        self.sentences.extend(self.supposed.as_ref().map(words::supposing));
        self.is_out_of_turn = false;
    }

    /// The moves by which the side to play solves the problem, beginning with the one that is shown.
    pub(crate) fn moves_to_play(&self) -> Vec<Point> {
        let is_players = |fate: &&Fate| Some(fate.ladder.colour(fate.ladder.to_move())) == self.player;
        let moves = |fate: &Fate| match &self.advice.moves[..] {
            [] => fate.good_moves(),
            moves => moves.to_vec(),
        };
        self.fate.as_ref().filter(is_players).map_or(Vec::new(), moves)
    }

    /// Whether every ladder that was read is exact.
    pub fn has_exact_ladders(&self) -> bool {
        self.fate.iter().all(|fate| fate.solution.play.is_some())
            && self.ladders.iter().flatten().all(Listed::is_exact)
    }

    /// Whether every reading of nets reached the order that was asked for, and that of life and death its end.
    pub fn is_settled(&self) -> bool {
        self.fate.iter().all(Fate::is_settled)
            && self.captures.iter().all(|survey| survey.unknown.is_empty())
            && self.advice.unknown.is_empty()
    }

    /// Its picture, with variations if it is meant for SGF.
    pub fn picture(&self, position: &Position, has_variations: bool, budget: &Budget) -> Picture {
        let Some(fate) = &self.fate else {
            return Picture::of_position(position).with_caption(&self.sentences);
        };
        let picture = Picture::of_fate(fate, &self.sentences, has_variations, budget);
        let picture = if fate.life.is_some() { picture } else { picture.with_area(&position.area) };
        picture.with_rules(&fate.ladder, position.edge_basis)
    }

    fn in_words(&self, position: &Position, marked: &[Chain], depth: Depth, order: Order) -> Vec<String> {
        let (notation, is_solved) = (Notation::of(&position.board), !self.moves_to_play().is_empty());
        let mut said = Vec::new();
        if let Some(fate @ Fate { ladder, .. }) = &self.fate {
            said.extend(self.is_out_of_turn.then(|| words::out_of_turn(ladder.colour(ladder.to_move()))));
            said.extend(Wording::of_fate(fate).fate(fate));
            said.extend(self.in_turn.as_ref().map(words::in_turn));
            let mut targets = fate.targets();
            let shown = targets.len();
            targets.extend(self.advice.also.iter().chain(&self.advice.close).flat_map(|aim| &aim.targets));
            let others = marked.iter().filter(|chain| !targets.iter().any(|it| chain.stones.contains(it)));
            let others: Vec<Point> = others.map(|chain| chain.stones[0]).collect();
            if self.basis == Basis::Marked && !others.is_empty() {
                said.push(words::other_marks(&others, shown, notation));
            }
        }
        let was_tried = self.fate.iter().any(|fate| fate.tried().is_some());
        let life = self.fate.as_ref().and_then(|fate| fate.life.as_ref());
        match self.player.filter(|_| self.ladders.is_some()) {
            Some(player)
                if [Basis::Largest, Basis::Enclosed].contains(&self.basis)
                    && (is_solved || was_tried)
                    && depth != Depth::Life =>
            {
                said.push(words::gains_most(player));
            }
            _ if self.basis == Basis::Enclosed => {
                said.push(words::enclosed(was_tried || life.is_some_and(|it| it.is_urgent())))
            }
            _ if self.fate.is_none() && depth == Depth::Life => said.push(words::no_group().to_owned()),
            Some(player) if !is_solved && !was_tried && life.is_none() && depth != Depth::Life => {
                let instead =
                    (self.fate.is_some() && marked.is_empty()).then(|| words::shown_instead(player));
                said.splice(
                    ..0,
                    [words::nothing_found(player, order, !marked.is_empty(), depth == Depth::Usual)]
                        .into_iter()
                        .chain(instead),
                );
            }
            _ if self.fate.is_none() => said.push(no_ladders().to_owned()),
            _ => {}
        }
        said.extend(words::besides(&self.advice, notation));
        said
    }
}
