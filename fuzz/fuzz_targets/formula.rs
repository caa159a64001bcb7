//! Formulas, typed or in QDIMACS.

#![no_main]

use stepladder_fuzz::printing;
use stepladder_io::decode;
use stepladder_io::formula::parse_formula;
use stepladder_ladder::formula::{Choice, Circuit, Formula, Quantifier};
use stepladder_ladder::{Budget, Verdict};
use stepladder_report::formula::statement;
use stepladder_report::picture::Picture;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(text) = printing(decode(bytes)) else { return };
    let Some(formula) = printing(parse_formula(&text)) else { return };
    assert_eq!(parse_formula(&statement(&formula)).as_ref(), Ok(&formula));
    if formula.variables().len() + formula.clauses().len() > 12 {
        return;
    }
    let truth = is_true(&formula, &[]);
    let circuit = Circuit::new(formula).expect("it is small");
    let solution = circuit.ladder().solve(&Budget::default());
    assert_eq!(solution.verdict, if truth { Verdict::Captured } else { Verdict::Escapes });
    let line = solution.play.expect("it is small").line;
    let choices = circuit.choices(&line);
    if let Some(&Choice::Cite(literal)) = choices.last() {
        assert_eq!(choices.contains(&Choice::Set(literal)), solution.verdict == Verdict::Captured);
    }
    assert!(!Picture::of_circuit(&circuit, &line).text().is_empty());
});

/// Tries every value of the variables that follow those in `values`.
fn is_true(formula: &Formula, values: &[bool]) -> bool {
    let with = |value| is_true(formula, &[values, &[value]].concat());
    match formula.variables().get(values.len()).map(|variable| variable.quantifier) {
        Some(Quantifier::Exists) => with(false) || with(true),
        Some(_) => with(false) && with(true),
        None => {
            formula.clauses().iter().all(|clause| clause.iter().any(|it| values[it.variable] == it.value))
        }
    }
}
