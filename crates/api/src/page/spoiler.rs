//! Where on the board an attempt at a puzzle goes wrong.

use stepladder_ladder::compose::{Fault, Goal, Judgement, Puzzle};
use stepladder_ladder::{Direction, Length, Point, Role, Verdict};

use super::Callout;

/// What to point out, and a sentence if the ruling rests on a rule that surprises people.
/// `tip` is the last move that is drawn.
pub(super) fn point_out(
    puzzle: &Puzzle,
    judgement: &Judgement,
    tip: Option<Point>,
) -> (Vec<Callout>, Option<&'static str>) {
    let at_tip = |text: String| Callout::on(tip.as_slice(), &text);
    let defender = puzzle.ladder().colour(Role::Defender);
    let verdict = judgement.reading.as_ref().map(|(_, solution)| solution.verdict);
    let runs_off =
        judgement.reading.as_ref().is_some_and(|(_, solution)| solution.moves() == Some(Length::Many));
    let callouts = match (&judgement.fault, verdict) {
        (None | Some(Fault::Unknown), _) => Vec::new(),
        (Some(Fault::OutsideArea(points)), _) => Callout::on(points, "Outside the area"),
        (Some(Fault::WrongColour(points)), _) => Callout::on(points, "Not this colour"),
        (Some(Fault::NoLiberty(point)), _) => Callout::on(&[*point], "Caught before play starts"),
        (Some(Fault::StrayExit(stray)), _) => match tie(puzzle, judgement, *stray) {
            Some(callouts) => return (callouts, Some("A tie between equally good moves goes against you.")),
            None => at_tip(format!("Runs off {stray}")),
        },
        (Some(Fault::MissingExit(missing)), _) => at_tip(format!("Never runs off {missing}")),
        (Some(Fault::WrongChooser(_)), _) => at_tip("The other player can insist on this".to_owned()),
        (_, Some(Verdict::Captured)) if runs_off => at_tip("Caught at the unseen edge".to_owned()),
        (_, Some(Verdict::Captured)) => at_tip(format!("{defender} is caught here")),
        (_, Some(Verdict::Endless)) => at_tip("Play repeats from here".to_owned()),
        _ => at_tip(format!("{defender} gets away here")),
    };
    (callouts, None)
}

/// The two moves at which a line that the goal wants parts from the `stray` one.
fn tie(puzzle: &Puzzle, judgement: &Judgement, stray: Direction) -> Option<Vec<Callout>> {
    let Goal::Exits(goal) = puzzle.goal() else { return None };
    let (wanted, (shared, _)) = goal.iter().find_map(|exit| Some((exit, judgement.fork(exit, stray)?)))?;
    let callout = |exit, text: String| {
        let (_, line) = judgement.exit_lines.iter().find(|line| line.0 == exit)?;
        Callout::on(&[*line.get(shared)?], &text).pop()
    };
    Some(vec![
        callout(wanted, format!("Leads {wanted}"))?,
        callout(stray, format!("As good, but leads {stray}"))?,
    ])
}
