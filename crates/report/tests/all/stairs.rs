//! The explanation of every small position agrees with its answer.

use stepladder_report::stairs::explanation;
use stepladder_stairs::{Analysis, Numbering, Position, Rules};

#[test]
fn the_working_arrives_at_exactly_the_winning_moves() {
    for (passing, misere) in [(true, false), (true, true), (false, false), (false, true)] {
        let rules = Rules::default().with_passing(passing).with_misere(misere);
        for bits in 0..1 << 9 {
            let position = Position::new((0..9).filter(|step| bits >> step & 1 == 1)).unwrap();
            let analysis = Analysis::new(position, rules);
            let text = explanation(&analysis, Numbering::FromZero).unwrap();
            let row_move = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
                [step, "0" | "1", "wins"] | [.., "narrow" | "widen", "it:", step] => Some(step.to_owned()),
                _ => None,
            };
            let mut shown: Vec<String> = text.lines().filter_map(row_move).collect();
            shown.sort();
            let wins: Vec<String> = analysis.winning_moves.iter().map(ToString::to_string).collect();
            assert_eq!(shown, wins, "{text}");
        }
    }
}
