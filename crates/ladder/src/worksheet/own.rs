//! A teacher's own problem, set from what has been proven of it.

use super::choices::{quiet_moves, tries_as_choices};
use super::groups::is_race;
use super::{Answer, Kind, Problem, window};
use crate::capture::{Effort, Fate, Technique};
use crate::review::Tactic;
use crate::{Budget, Point, Role, Turn, Verdict, proofread};

/// The nodes for each first move that is tried besides the answer.
const NODES: u64 = 400_000;

/// The first moves that a problem's author gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AuthorsMoves {
    /// Those that begin a right line.
    pub right: Vec<Point>,
    /// The others, in the author's order.
    pub wrong: Vec<Point>,
}

impl AuthorsMoves {
    /// Those of an answer tree.
    pub fn of(tree: &proofread::Problem) -> Self {
        let mut is_right: Vec<bool> = tree.moves.iter().map(|played| played.remarks.is_right).collect();
        for (index, played) in tree.moves.iter().enumerate().rev() {
            if let Some(parent) = played.parent.filter(|&parent| parent < index) {
                is_right[parent] |= is_right[index];
            }
        }
        let first = |wanted: bool| {
            let moves = tree
                .moves
                .iter()
                .zip(&is_right)
                .filter(|(played, is)| played.parent.is_none() && **is == wanted);
            moves.filter_map(|(played, _)| played.point).collect()
        };
        Self { right: first(true), wrong: first(false) }
    }
}

impl Problem {
    /// The problem that `fate` answers, as from the [first file](Problem::own_file). It is `None` unless the side to
    /// move is proven to gain by a move.
    pub fn of_fate(fate: &Fate, author: &AuthorsMoves) -> Option<Self> {
        let (ladder, mut moves) = (&fate.ladder, fate.good_moves());
        if moves.is_empty() || !fate.is_settled() {
            return None;
        }
        let chain = ladder.board().chain(ladder.target())?;
        let mut others = fate.targets();
        others.retain(|stone| !chain.stones.contains(stone));
        let (kind, mut answer, quiet) = match &fate.life {
            Some(study) => {
                let kind = if ladder.to_move() == Role::Attacker { Kind::Kill } else { Kind::Live };
                (kind, Answer::of_study(study, &author.wrong), 0)
            }
            None => {
                let answer = answer_by_nets(fate, &others, author, &mut moves)?;
                let quiet = quiet_moves(ladder, &answer.line) as u32;
                (kind_by_nets(fate, &answer), answer, quiet)
            }
        };
        let choices = tries_as_choices(&answer) + quiet;
        let is_raced = matches!(kind, Kind::Kill | Kind::Net | Kind::Capture)
            && others.is_empty()
            && is_race(ladder, moves[0]);
        // The teacher has said that it is right, so to print its failure would only confuse.
        if answer.refutation.first().is_some_and(|point| author.right.contains(point)) {
            answer.refutation.clear();
        }
        moves.sort_unstable();
        answer.right = moves;
        Some(Self {
            kind: if is_raced { Kind::Race } else { kind },
            window: window::round_stones(
                ladder.board(),
                &[&answer.right[..], &answer.line, &answer.refutation].concat(),
            ),
            ladder: ladder.clone(),
            others,
            options: Vec::new(),
            answer,
            choices,
            origin: None,
            own_file: Some(0),
        })
    }
}

/// Tries the author's moves and the targets' liberties. Those of the author's right moves that do as well are added to
/// `right`, and the first of the rest that is answered is the one whose failure is shown.
fn answer_by_nets(
    fate: &Fate,
    others: &[Point],
    author: &AuthorsMoves,
    right: &mut Vec<Point>,
) -> Option<Answer> {
    let (ladder, verdict) = (&fate.ladder, if fate.is_ko() { Verdict::Endless } else { fate.verdict() });
    let (line, tries) = match fate.lines() {
        Some((line, tries)) => (line.to_vec(), tries),
        None => (fate.solution.play.as_ref()?.line.clone(), Vec::new()),
    };
    let line = if line.is_empty() { right[..1].to_vec() } else { line };
    let mut answer = Answer { line, tries, is_ko: verdict == Verdict::Endless, ..Answer::default() };
    let liberties = fate
        .targets()
        .into_iter()
        .filter_map(|stone| ladder.board().chain(stone))
        .flat_map(|chain| chain.liberties);
    let effort = Effort::new(None, &Budget::nodes(NODES));
    for point in [&author.right[..], &author.wrong].concat().into_iter().chain(liberties) {
        if right.contains(&point) || answer.wrong.contains(&point) {
            continue;
        }
        let Some(tried) =
            Fate::of_either(ladder.clone(), others, Some(point), &effort).ok().filter(Fate::is_settled)
        else {
            continue;
        };
        if tried.verdict() == verdict {
            right.push(point);
        } else if tried.verdict() != ladder.to_move().win() {
            answer.wrong.push(point);
            if let Some((line, _)) =
                tried.lines().filter(|(line, _)| line.len() > 1 && answer.refutation.is_empty())
            {
                (answer.refutation, answer.is_refutation_ko) =
                    (line.to_vec(), tried.verdict() == Verdict::Endless);
            }
        }
    }
    answer.wrong.sort_unstable();
    Some(answer)
}

fn kind_by_nets(fate: &Fate, answer: &Answer) -> Kind {
    let technique = fate.leading().and_then(|study| study.found.technique);
    let is_taken_at_once = fate.ladder.play(answer.line[0]).is_ok_and(|turn| matches!(turn, Turn::Won(_)));
    match (Tactic::of_line(&fate.ladder, &answer.line), technique) {
        _ if fate.ladder.to_move() == Role::Defender => Kind::Save,
        (_, Some(Technique::DoubleAtari)) => Kind::Double,
        _ if is_taken_at_once => Kind::Take,
        (Some((Tactic::Snapback, _)), _) | (_, Some(Technique::Snapback)) => Kind::Snapback,
        (Some(_), _) => Kind::Connect,
        (_, Some(Technique::Net | Technique::LooseLadder)) => Kind::Net,
        _ => Kind::Capture,
    }
}
