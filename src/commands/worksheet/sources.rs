//! What the files hold: games, whose mistakes make problems, and the teacher's own problems.

use anyhow::{Context, Result};
use stepladder_api::ask::{self, SolveQuestion};
use stepladder_api::game_files::each_game;
use stepladder_io::{Game, Notation, Position};
use stepladder_ladder::review::{Mistake, Reviewer};
use stepladder_ladder::worksheet::{AuthorsMoves, Plan, Problem};
use stepladder_ladder::{Budget, Point};
use stepladder_report::findings::{Notice, NoticeKind};
use stepladder_report::games::GameInFile;
use stepladder_report::review::{FileReviewer, GameReview, ReviewReport};
use stepladder_report::wording::counted;

use super::Args;
use crate::commands::review::{ensure_reviewed, inputs};
use crate::commands::scan::files;
use crate::status::say;

const MOST_RIGHT: usize = 4;

#[derive(Default)]
pub(super) struct Sources {
    /// It has a game for each problem too, by which that is credited.
    pub(super) report: ReviewReport,
    /// All the mistakes of each of its games.
    pub(super) mistakes: Vec<Vec<Mistake>>,
    /// The teacher's problems that are to be set, in the order of the files.
    pub(super) own: Vec<Problem>,
    /// Whether any file was a problem, set or not.
    pub(super) has_own: bool,
}

enum Found {
    Game(ReviewReport, Vec<Mistake>),
    /// The problem, or why it is left out.
    Own(GameReview, Result<Box<Problem>, String>),
}

/// Reads the files until there are `most` of the teacher's own problems that `plan` admits.
pub(super) fn read(args: &Args, plan: &Plan, most: usize) -> Result<Sources> {
    // A problem finds and checks its own answer.
    let reviewer = FileReviewer::new(Reviewer::default().with_all(true).with_advice(false))
        .with_player(args.player.clone());
    let find = |game: GameInFile| match game
        .game
        .as_ref()
        .ok()
        .filter(|_| args.player.is_none())
        .and_then(as_problem)
    {
        Some((position, author)) => {
            let mut credit = GameReview::default();
            (credit.file, credit.game) = (game.file, game.number);
            Found::Own(credit, set(&position, &author).map(Box::new))
        }
        None => {
            let (report, mistakes) = reviewer.review(game);
            Found::Game(report, mistakes)
        }
    };
    let (encoding, progress) = (args.text.encoding, files::progress_bar(&args.paths));
    let (mut sources, mut unwanted) = (Sources::default(), 0);
    let tell = |message: String| progress.suspend(|| say(&message));
    each_game(
        inputs::find(&args.paths).into_iter().map(|input| files::games(input.found, encoding, &progress)),
        args.threads.count(),
        find,
        |done| {
            for (_, found) in done {
                match found.unwrap_or_else(|skipped| Found::Game(skipped.into(), Vec::new())) {
                    Found::Game(report, mistakes) => {
                        // A reading that ran out costs at most a problem.
                        let notices =
                            report.notices.iter().filter(|notice| notice.kind != NoticeKind::Unknown);
                        notices.for_each(|notice| tell(notice.to_string()));
                        sources.mistakes.extend((!report.games.is_empty()).then_some(mistakes));
                        sources.report.append(report);
                    }
                    Found::Own(credit, _) if sources.own.len() == most => {
                        return tell(note(&credit, "the sheet is full, so this and the rest are left out"));
                    }
                    Found::Own(credit, problem) => {
                        sources.has_own = true;
                        match problem {
                            Ok(problem) if plan.admits(&problem) => sources.add(credit, *problem),
                            Ok(_) => unwanted += 1,
                            Err(why) => tell(note(&credit, &format!("left out, since {why}"))),
                        }
                    }
                }
            }
        },
    )
    .context("can't start a thread")?;
    if unwanted > 0 {
        tell(format!("note: left out {} of another kind, grade or size", counted(unwanted, "problem")));
    }
    if !sources.has_own {
        ensure_reviewed(&sources.report)?;
    }
    Ok(sources)
}

impl Sources {
    fn add(&mut self, credit: GameReview, mut problem: Problem) {
        problem.own_file = Some(self.report.games.len());
        self.own.push(problem);
        self.report.games.push(credit);
        self.mistakes.push(Vec::new());
    }
}

fn note(credit: &GameReview, message: &str) -> String {
    let mut notice = Notice::skipped(&credit.file, &message).in_game(credit.game);
    notice.kind = NoticeKind::Note;
    notice.to_string()
}

/// The position that `game` sets and its first moves, if it is a problem or has stones and no moves.
fn as_problem(game: &Game) -> Option<(Position, AuthorsMoves)> {
    let line = game.main_line().ok()?;
    let is_bare = line.record().move_count() == 0 && line.record().start().stones().next().is_some();
    let position = line.problem().or_else(|| is_bare.then(|| line.end()))?;
    let tree = game.answer_tree().ok().flatten().map(|tree| tree.problem);
    let Some(tree) = tree else { return Some((position, AuthorsMoves::default())) };
    // The file may begin with the opponent's move that sets the problem.
    let mut position = position;
    if position.board != tree.board {
        (position.board, position.to_move, position.ko) =
            (tree.board.clone(), Some(tree.player), tree.ko.map(|ko| (tree.player, ko)));
        position.marked.clone_from(&tree.marked);
    }
    Some((position, AuthorsMoves::of(&tree)))
}

/// The problem with the answer that `solve` proves, or why it has none to print.
fn set(position: &Position, author: &AuthorsMoves) -> Result<Problem, String> {
    let player = position.player().ok_or("it does not say who is to play")?;
    let answer =
        ask::solve(position, &SolveQuestion::default(), &Budget::default()).map_err(|refusal| refusal.why)?;
    let fate = answer.fate.filter(|fate| fate.ladder.colour(fate.ladder.to_move()) == player);
    let hint = if position.marked.is_empty() { "; mark the stones that it is about" } else { "" };
    let problem = fate.and_then(|fate| Problem::of_fate(&fate, author));
    let problem =
        problem.ok_or(format!("no move is proven to capture or save anything for {player}{hint}"))?;
    let name = |point: &Point| Notation::of(&position.board).name(*point);
    match author.right.first() {
        Some(first) if !author.right.iter().any(|point| problem.answer.right.contains(point)) => {
            Err(format!(
                "its answer is {} and the move that is proven is {}{hint}",
                name(first),
                name(&problem.answer.line[0])
            ))
        }
        // So many ways to do it show that the teacher had another aim in mind.
        _ if position.marked.is_empty()
            && problem.answer.right.len() > author.right.len().max(MOST_RIGHT) =>
        {
            Err(format!("{} moves do what it seems to ask{hint}", problem.answer.right.len()))
        }
        _ => Ok(problem),
    }
}
