//! The ladders of formulas: the time to build each board, to read its verdict, and to find a line.

mod support;

use fastrand::Rng;
use stepladder_io::formula::parse_formula;
use stepladder_ladder::Budget;
use stepladder_ladder::formula::Circuit;
use support::median_time;

fn main() {
    let units: Vec<String> = (1..=83).map(|variable| format!("x{variable}")).collect();
    let unused: Vec<String> = (1..140).map(|variable| format!("y{variable}")).collect();
    measure("The paper's", ["forall x exists y (x | y) & (!x | !y)".to_owned()]);
    measure("8 variables, 16 clauses", (0..100).map(|seed| random(seed, 8, 16, true)));
    measure("83 variables that must all be true", [units.join(" & ")]);
    measure("140 variables, x & !x", [format!("exists x {} (x) & !x", unused.join(" "))]);
    measure("100 variables, 60 clauses", (0..10).map(|seed| random(seed, 100, 60, false)));
    measure("10 variables, 184 clauses", (0..10).map(|seed| random(seed, 10, 184, false)));
    measure("20 variables, 85 clauses", (0..10).map(|seed| random(seed, 20, 85, false)));
}

/// QDIMACS with three variables to a clause. If it is quantified, a quarter of the variables are universal.
fn random(seed: u64, variables: i32, clauses: usize, is_quantified: bool) -> String {
    let (mut random, mut text) = (Rng::with_seed(seed), format!("p cnf {variables} {clauses}\n"));
    for variable in 1..=variables {
        text += &format!("{} {variable} 0\n", if is_quantified && random.u8(..4) == 0 { 'a' } else { 'e' });
    }
    for _ in 0..clauses {
        for variable in random.choose_multiple(1..=variables, 3) {
            text += &format!("{} ", if random.bool() { variable } else { -variable });
        }
        text += "0\n";
    }
    text
}

/// Prints the median and the worst of each time.
fn measure(name: &str, texts: impl IntoIterator<Item = String>) {
    let (budget, mut times, mut side, mut most_nodes) = (Budget::default(), [const { Vec::new() }; 3], 0, 0);
    let mut optimal = 0;
    for text in texts {
        let (building, circuit) = median_time(|| Circuit::new(parse_formula(&text).unwrap()).unwrap());
        let (deciding, _) = median_time(|| circuit.ladder().verdict(&budget));
        let (solving, reading) = median_time(|| circuit.read(&budget));
        assert!(!reading.line.is_empty(), "the default budget is enough");
        optimal += usize::from(reading.solution.play.is_some());
        times.iter_mut().zip([building, deciding, solving]).for_each(|(times, time)| times.push(time));
        (side, most_nodes) = (circuit.ladder().board().width(), most_nodes.max(reading.solution.nodes));
    }
    let [building, deciding, solving] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        format!("{:.2} ({:.2}) ms", times[times.len() / 2] * 1e3, times[times.len() - 1] * 1e3)
    });
    println!(
        "{name}, {side}x{side}: built in {building}, verdict {deciding}, line {solving}, {optimal} optimal, up to {most_nodes} nodes"
    );
}
