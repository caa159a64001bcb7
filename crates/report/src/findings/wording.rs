//! What happened and what was right, in words. They speak of the ladder alone, never of the whole board.

use stepladder_io::Notation;
use stepladder_ladder::{Finding, FindingKind, Length, Role, Verdict};

pub(super) fn happened(finding: &Finding) -> String {
    let notation = Notation::of(finding.before.board());
    let (target, point) = (notation.name(finding.target()), notation.name(finding.played.point));
    let (player, length) = (finding.played.colour, finding.length);
    let attacker = finding.before.colour(Role::Attacker);
    let reply = finding
        .sequel
        .map_or(String::new(), |sequel| format!("; {} went there at move {}", sequel.colour, sequel.number));
    match finding.kind {
        FindingKind::Doomed => {
            format!("{player} ran with {target} for {length} moves in a ladder that captures.")
        }
        FindingKind::Broken => format!("{player} chased {target} for {length} moves in a ladder that fails."),
        FindingKind::Breaker => format!("{player} {point} broke the ladder on {target}{reply}."),
        FindingKind::Maker => format!("{player} {point} made the ladder on {target} work{reply}."),
        _ => match (length, finding.before.to_move()) {
            (Length::Moves(1), Role::Defender) => format!("{player} ran once with {target}."),
            (Length::Moves(1 | 2), _) | (Length::Moves(3), Role::Defender) => {
                format!("{attacker} gave one atari on {target}, in a chase of {length} moves.")
            }
            _ => format!("{attacker} gave atari after atari on {target}, for {length} moves."),
        },
    }
}

pub(super) fn right(finding: &Finding) -> String {
    let notation = Notation::of(finding.before.board());
    let (target, played) = (notation.name(finding.target()), notation.name(finding.played.point));
    let ladder = finding.ladder();
    let (attacker, defender) = (ladder.colour(Role::Attacker), ladder.colour(Role::Defender));
    let best = finding.solution.play.iter().flat_map(|play| &play.best);
    let best = best.map(|&point| notation.name(point)).collect::<Vec<_>>().join(" or ");
    let moves = finding.solution.moves().map_or(String::new(), |moves| format!(" in {moves} moves"));
    let ko = if finding.solution.depends_on_ko == Some(true) { ", if nobody plays ko threats" } else { "" };
    match (finding.kind, finding.solution.verdict, ladder.to_move()) {
        (FindingKind::Doomed, Verdict::Escapes, _) => {
            format!("{best} gets out of the ladder, and {played} does not.")
        }
        (FindingKind::Broken, Verdict::Captured, _) => {
            format!("{best} captures{moves}, and {played} does not.")
        }
        (FindingKind::Doomed, ..) => format!("{defender} should not run: {target} is captured{moves}."),
        (FindingKind::Broken, ..) => {
            format!("{attacker} should not chase: no atari captures {target} in a ladder.")
        }
        (_, Verdict::Captured, Role::Attacker) => format!("{attacker} can capture{moves} with {best}{ko}."),
        (_, Verdict::Captured, Role::Defender) => {
            format!("If {defender} runs, {target} is captured{moves}{ko}.")
        }
        (_, Verdict::Escapes, Role::Attacker) => format!("No atari captures {target} in a ladder{ko}."),
        (_, Verdict::Escapes, Role::Defender) => {
            format!("{defender} can get out of the ladder with {best}{ko}.")
        }
        _ => "With best play the ladder never ends.".to_owned(),
    }
}
