//! The problems of a worksheet: the teacher's own, those that a student's mistakes make, and made-up ones.

use stepladder_io::{Game, Notation, Position};
use stepladder_ladder::review::{Mistake, Reviewer};
use stepladder_ladder::worksheet::{AuthorsMoves, Plan, Problem};
use stepladder_ladder::{Budget, Point};
use stepladder_report::findings::{Notice, NoticeKind};
use stepladder_report::games::GameInFile;
use stepladder_report::review::{FileReviewer, GameReview, ReviewReport};
use stepladder_report::worksheet::Sheet;

use super::{SolveQuestion, solve};

const MOST_RIGHT: usize = 4;

/// What a sheet should hold.
#[derive(Clone, Debug)]
pub struct WorksheetQuestion {
    /// The kinds, the grades and the size.
    pub plan: Plan,
    /// The seed of `plan`.
    pub seed: u64,
    /// How many problems. By default it is the usual number, or all of the teacher's own.
    pub count: Option<usize>,
    /// Whose mistakes to use. With a player, every file is taken for a game.
    pub player: Option<String>,
    /// Whether to make up more problems if the files hold too few.
    pub fill: bool,
}

/// What one game of a file offers.
pub enum Material {
    /// Its review, and all its mistakes.
    Game(ReviewReport, Vec<Mistake>),
    /// Where a problem is from, and the problem or else why it is left out.
    Own(GameReview, Result<Box<Problem>, String>),
}

impl From<Notice> for Material {
    fn from(skipped: Notice) -> Self {
        Self::Game(skipped.into(), Vec::new())
    }
}

/// What the files hold.
#[derive(Default)]
pub struct Sources {
    /// It has a game for each problem too, by which that is credited.
    pub report: ReviewReport,
    /// Whether any file was a problem, set or not.
    pub has_own: bool,
    /// How many of those are of another kind, grade or size.
    pub unwanted: usize,
    /// All the mistakes of each game of the report.
    mistakes: Vec<Vec<Mistake>>,
    /// The teacher's problems that are to be set, in the order of the files.
    own: Vec<Problem>,
}

/// The answer of `worksheet`.
pub struct WorksheetAnswer {
    /// The problems, credited to their games.
    pub sheet: Sheet,
    /// How many it holds.
    pub count: usize,
    /// How many were sought.
    pub wanted: usize,
    /// How many are from the files.
    pub from_files: usize,
}

impl WorksheetQuestion {
    /// The most problems on a sheet.
    pub const MOST_PROBLEMS: usize = 100;

    /// Reads one game or problem, within `budget` for each reading. Many may be read at once.
    pub fn material(&self, game: GameInFile, budget: &Budget) -> Material {
        let problem = game.game.as_ref().ok().filter(|_| self.player.is_none()).and_then(as_problem);
        if let Some((position, author)) = problem {
            let mut credit = GameReview::default();
            (credit.file, credit.game) = (game.file, game.number);
            return Material::Own(credit, set(&position, &author, budget).map(Box::new));
        }
        let budget = budget.clone().with_nodes(budget.max_nodes().min(Reviewer::DEFAULT_NODES));
        // A problem finds and checks its own answer.
        let reviewer = Reviewer::default().with_all(true).with_advice(false).with_budget(budget);
        let (report, mistakes) = FileReviewer::new(reviewer).with_player(self.player.clone()).review(game);
        Material::Game(report, mistakes)
    }

    /// Takes `material` until the teacher's own problems fill the sheet, and `tell`s of whatever is left out.
    pub fn gather(&self, material: impl Iterator<Item = Material>, mut tell: impl FnMut(Notice)) -> Sources {
        let mut sources = Sources::default();
        for next in material {
            match next {
                Material::Game(report, mistakes) => {
                    // A reading that ran out costs at most a problem.
                    let notices = report.notices.iter().filter(|notice| notice.kind != NoticeKind::Unknown);
                    notices.cloned().for_each(&mut tell);
                    sources.mistakes.extend((!report.games.is_empty()).then_some(mistakes));
                    sources.report.append(report);
                }
                Material::Own(credit, _)
                    if sources.own.len() == self.count.unwrap_or(Self::MOST_PROBLEMS) =>
                {
                    tell(note(&credit, "the sheet is full, so this and the rest are left out"));
                    break;
                }
                Material::Own(credit, problem) => {
                    sources.has_own = true;
                    match problem {
                        Ok(problem) if self.plan.admits(&problem) => sources.add(credit, *problem),
                        Ok(_) => sources.unwanted += 1,
                        Err(why) => tell(note(&credit, &format!("left out, since {why}"))),
                    }
                }
            }
        }
        sources
    }
}

/// Chooses the problems from the `sources`, or with none makes them all up.
pub fn worksheet(question: &WorksheetQuestion, sources: Option<&Sources>) -> WorksheetAnswer {
    let (is_made_up, none) = (question.fill || sources.is_none(), Sources::default());
    let Sources { report, mistakes, own, .. } = sources.unwrap_or(&none);
    let wanted = question.count.unwrap_or(Plan::DEFAULT_COUNT.max(own.len()));
    let mut problems = own.clone();
    problems.extend(question.plan.clone().with_count(wanted - own.len()).of_games(mistakes));
    let from_files = problems.len();
    if is_made_up {
        problems.extend(question.plan.clone().with_count(wanted - from_files).drills());
    }
    // The teacher's own keep their order.
    problems[own.len()..].sort_by_key(Problem::grade);
    let count = problems.len();
    WorksheetAnswer {
        sheet: Sheet::new(problems, question.seed).with_games(&report.games),
        count,
        wanted,
        from_files,
    }
}

impl Sources {
    fn add(&mut self, credit: GameReview, mut problem: Problem) {
        problem.own_file = Some(self.report.games.len());
        self.own.push(problem);
        self.report.games.push(credit);
        self.mistakes.push(Vec::new());
    }
}

fn note(credit: &GameReview, message: &str) -> Notice {
    let mut notice = Notice::skipped(&credit.file, &message).in_game(credit.game);
    notice.kind = NoticeKind::Note;
    notice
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
fn set(position: &Position, author: &AuthorsMoves, budget: &Budget) -> Result<Problem, String> {
    let player = position.player().ok_or("it does not say who is to play")?;
    let answer = solve(position, &SolveQuestion::default(), budget).map_err(|refusal| refusal.why)?;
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
