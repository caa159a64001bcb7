//! A finding as a problem, in the conventions of goproblems.com: the colours alternate, the opponent always
//! follows the first branch, and a line is solved if it ends in a comment whose last word is `RIGHT`.

use stepladder_ladder::{
    Breakers, Budget, Colour, Edges, Finding, FindingKind, Ladder, Point, Role, Turn, Verdict,
};

use super::{Entry, file_name, place};
use crate::picture::Picture;
use crate::picture::sgf::{move_node, text_property};
use crate::wording::Wording;

/// How often one line may leave the quickest way. Slower wins can multiply, and in a ko they never end.
const MAX_DETOURS: usize = 2;

/// Why a finding makes no problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Unset {
    #[error("its answers are unknown within the budget")]
    Unknown,
    #[error("the ladder never ends")]
    Endless,
    #[error("SGF can't hold its board")]
    Board,
}

/// After a distant move, the task is to find such a move. In a chase, it is to win the ladder.
pub(super) fn of(finding: &Finding, entry: &Entry, budget: &Budget) -> Result<String, Unset> {
    let verdict = finding.solution.verdict;
    // Every move out of a broken ladder is forced, which makes no problem. So the task is to make that ladder work.
    let was_hopeless = finding.kind == FindingKind::Broken && verdict == Verdict::Escapes;
    if (!finding.kind.is_chase() || was_hopeless)
        && let Some(problem) = turning(finding, entry, budget)?
    {
        return Ok(problem);
    }
    let (ladder, moves) = match wins(&finding.before, verdict) {
        true => (&finding.before, entry.move_number - 1),
        false if verdict == Verdict::Endless => return Err(Unset::Endless),
        false => (&finding.after, entry.move_number),
    };
    let target = Wording::of(ladder).target();
    let goal = match ladder.to_move() {
        Role::Attacker => format!("capture {target} in a ladder"),
        Role::Defender => format!("get {target} out of the ladder"),
    };
    let ko = if entry.ko { " Neither side has a ko threat." } else { "" };
    let root = root(ladder, ladder.colour(ladder.to_move()), &format!("{goal}.{ko}"), entry, moves)?;
    Ok(format!("{root}{})\n", winning_tree(ladder, MAX_DETOURS, budget)?))
}

/// The task of turning the ladder round with one stone, if a chase has such a stone. A distant move is one, and
/// comes first among the answers.
fn turning(finding: &Finding, entry: &Entry, budget: &Budget) -> Result<Option<String>, Unset> {
    let (ladder, played) = (&finding.before, finding.played);
    let breakers = Some(ladder.breakers(budget)).filter(Breakers::is_complete).ok_or(Unset::Unknown)?;
    let target = Wording::of(ladder).target();
    let goal = match breakers.role {
        Role::Defender => format!("break the ladder on {target}"),
        Role::Attacker => format!("make the ladder on {target} work"),
    };
    let task = format!("{goal}, with one stone that does not touch the marked chain.");
    let root = root(ladder, played.colour, &task, entry, entry.move_number - 1)?;
    let answer = |point, comment: &str| {
        format!("({}{})\n", move_node(ladder.board(), played.colour, point), text_property("C", comment))
    };
    let first =
        (!finding.kind.is_chase()).then(|| answer(played.point, "This was played in the game. RIGHT"));
    let others =
        breakers.points.iter().filter(|&&point| point != played.point && Some(point) != finding.banned);
    let answers: String = first.into_iter().chain(others.map(|&point| answer(point, "RIGHT"))).collect();
    Ok((!answers.is_empty()).then(|| format!("{root}{answers})\n")))
}

/// An SGF game up to the end of its root node.
fn root(ladder: &Ladder, solver: Colour, task: &str, entry: &Entry, moves: usize) -> Result<String, Unset> {
    let source = format!("{}, after move {moves}", place(file_name(&entry.file), entry.game));
    let caption = [format!("{solver} to play: {task}"), format!("From {source}.")];
    let sgf = Picture::of_ladder(ladder).with_line(solver, &[]).with_caption(caption).sgf();
    let sgf = sgf.ok().filter(|_| ladder.board().edges() == Edges::SHOWN).ok_or(Unset::Board)?;
    let facts = [("GN", Some(&source)), ("PB", entry.black.as_ref()), ("PW", entry.white.as_ref())];
    let facts: String = facts.iter().filter_map(|&(name, fact)| Some(text_property(name, fact?))).collect();
    Ok(format!("{}\n{facts}\n", sgf.trim_end().strip_suffix(')').unwrap_or(&sgf)))
}

/// The quickest win for the side to move, against the longest resistance. At each of the solver's turns every
/// other atari, extension or capture is a variation: another win, or a mistake with its refutation.
fn winning_tree(ladder: &Ladder, detours: usize, budget: &Budget) -> Result<String, Unset> {
    let (mut text, mut variations) = (String::new(), Vec::new());
    let mut now = ladder.clone();
    for main in optimal_line(ladder, budget)?.1 {
        let mut fork = String::new();
        for (other, _) in now.moves().filter(|_| now.to_move() == ladder.to_move()) {
            if other != main {
                fork += &variation(&now, other, detours, budget)?;
            }
        }
        if !fork.is_empty() {
            text += "\n(";
            variations.push(fork);
        }
        text += &node(&now, main);
        let Ok(Turn::Continues(next)) = now.play(main) else { break };
        now = next;
    }
    text += &solved(ladder);
    text.extend(variations.iter().rev().map(|fork| format!("){fork}")));
    Ok(text)
}

/// What follows if the solver plays `point`, in parentheses; nothing if that is illegal.
fn variation(ladder: &Ladder, point: Point, detours: usize, budget: &Budget) -> Result<String, Unset> {
    let Ok(Turn::Continues(next)) = ladder.play(point) else { return Ok(String::new()) };
    let (verdict, line) = optimal_line(&next, budget)?;
    let is_win = wins(ladder, verdict);
    let rest = match line.first().map(|&reply| (reply, next.play(reply))) {
        Some((reply, Ok(Turn::Continues(then)))) if is_win && detours > 1 => {
            node(&next, reply) + &winning_tree(&then, detours - 1, budget)?
        }
        _ => {
            let colours =
                [next.to_move(), ladder.to_move()].map(|role| ladder.colour(role)).into_iter().cycle();
            let moves =
                line.iter().zip(colours).map(|(&point, colour)| move_node(ladder.board(), colour, point));
            moves.collect::<String>() + &if is_win { solved(ladder) } else { refuted(ladder, verdict) }
        }
    };
    Ok(format!("\n({}{}{rest})", node(ladder, point), if is_win { "" } else { "BM[1]" }))
}

fn optimal_line(ladder: &Ladder, budget: &Budget) -> Result<(Verdict, Vec<Point>), Unset> {
    let solution = ladder.solve(budget);
    Ok((solution.verdict, solution.play.ok_or(Unset::Unknown)?.line))
}

fn wins(ladder: &Ladder, verdict: Verdict) -> bool {
    matches!(
        (ladder.to_move(), verdict),
        (Role::Attacker, Verdict::Captured) | (Role::Defender, Verdict::Escapes)
    )
}

fn node(ladder: &Ladder, point: Point) -> String {
    move_node(ladder.board(), ladder.colour(ladder.to_move()), point)
}

fn solved(ladder: &Ladder) -> String {
    let verdict = if ladder.to_move() == Role::Attacker { Verdict::Captured } else { Verdict::Escapes };
    text_property("C", &format!("{} RIGHT", outcome(ladder, verdict)))
}

fn refuted(ladder: &Ladder, verdict: Verdict) -> String {
    text_property("C", &outcome(ladder, verdict))
}

fn outcome(ladder: &Ladder, verdict: Verdict) -> String {
    match verdict {
        Verdict::Captured => format!("{} captures.", ladder.colour(Role::Attacker)),
        Verdict::Escapes => format!("{} gets out of the ladder.", ladder.colour(Role::Defender)),
        _ => "Play repeats for ever.".to_owned(),
    }
}
