//! The ladders of formulas, against plain evaluation. `STEPLADDER_TEST_SCALE` multiplies the random ones.

use fastrand::Rng;
use stepladder_ladder::formula::{
    Choice, ChoiceError, Circuit, Formula, FormulaError, FormulaGame, Literal, Quantifier, Reading, Variable,
};
use stepladder_ladder::{Budget, Turn, Verdict};

use crate::support::seeds;

/// Variables are `a` for all and `e` for exists, and literals are numbered as in DIMACS.
fn formula(prefix: &str, clauses: &[Vec<i32>]) -> Formula {
    let quantifier = |letter| if letter == 'a' { Quantifier::ForAll } else { Quantifier::Exists };
    let literal = |&number: &i32| Literal { variable: number.unsigned_abs() as usize - 1, value: number > 0 };
    let variables = prefix.chars().map(|letter| Variable::new("x", quantifier(letter))).collect();
    Formula::new(variables, clauses.iter().map(|clause| clause.iter().map(literal).collect()).collect())
        .unwrap()
}

/// Some clauses come out empty, and some always true.
fn random_formula(random: &mut Rng, most_variables: i32, most_clauses: usize) -> Formula {
    let variables = random.i32(1..=most_variables);
    let prefix: String = (0..variables).map(|_| if random.u8(..3) == 0 { 'a' } else { 'e' }).collect();
    let density = 0.3 + 0.7 * random.f32();
    let clause = |random: &mut Rng| {
        let mut clause = vec![random.i32(1..=variables); usize::from(random.u8(..8) == 0)];
        for variable in 1..=variables {
            clause.extend((random.f32() < density).then(|| if random.bool() { variable } else { -variable }));
        }
        clause
    };
    formula(&prefix, &(0..random.usize(..=most_clauses)).map(|_| clause(random)).collect::<Vec<_>>())
}

/// Whether the attacker wins the argument after these choices.
fn is_true(formula: &Formula, made: &[Choice]) -> bool {
    let holds = |literal: &Literal| made.contains(&Choice::Set(*literal));
    match (made.last(), formula.variables().get(made.len())) {
        (Some(Choice::Cite(literal)), _) => holds(literal),
        (Some(&Choice::Challenge(clause)), _) => formula.clauses()[clause].iter().any(holds),
        (_, None) => formula.clauses().iter().all(|clause| clause.iter().any(holds)),
        (_, Some(next)) => {
            let set = |value| Choice::Set(Literal { variable: made.len(), value });
            let mut results =
                [true, false].into_iter().map(|value| is_true(formula, &[made, &[set(value)]].concat()));
            if next.quantifier == Quantifier::Exists { results.any(|it| it) } else { results.all(|it| it) }
        }
    }
}

fn expected(formula: &Formula, made: &[Choice]) -> Verdict {
    if is_true(formula, made) { Verdict::Captured } else { Verdict::Escapes }
}

fn assert_decides(formula: Formula) {
    let circuit = Circuit::new(formula).unwrap();
    let verdict = circuit.ladder().verdict(&Budget::default());
    assert_eq!(verdict, expected(circuit.formula(), &[]), "{:?}", circuit.formula());
}

#[test]
fn every_formula_of_up_to_two_variables_and_three_clauses_is_decided() {
    for prefix in ["", "a", "e", "aa", "ae", "ea", "ee"] {
        // A clause has each variable, its negation or neither.
        let kinds = 3_u32.pow(prefix.len() as u32);
        let clause = |kind: u32| {
            let signs = (0..prefix.len() as u32).map(|place| (kind / 3_u32.pow(place) % 3) as i32 - 1);
            (1..).zip(signs).map(|(variable, sign)| variable * sign).filter(|&literal| literal != 0).collect()
        };
        for count in 0..=3 {
            for number in 0..kinds.pow(count) {
                let clauses: Vec<_> =
                    (0..count).map(|place| clause(number / kinds.pow(place) % kinds)).collect();
                assert_decides(formula(prefix, &clauses));
            }
        }
    }
}

#[test]
fn random_formulas_are_decided() {
    seeds(150).for_each(|mut random| assert_decides(random_formula(&mut random, 8, 16)));
}

/// Makes every choice in turn. A gadget that failed would show here, even where the formula's truth does not rest on it.
fn explore(game: &mut FormulaGame) {
    let (formula, made) = (game.circuit().formula().clone(), game.choices());
    assert_eq!(game.verdict(), expected(&formula, &made), "{formula:?} after {made:?}");
    let Some(decision) = game.decision() else {
        let is_argued_out = match made.last() {
            Some(Choice::Cite(_)) => true,
            Some(&Choice::Challenge(clause)) => {
                formula.is_always_true(clause) || formula.clauses()[clause].is_empty()
            }
            _ => formula.clauses().is_empty() && made.len() == formula.variables().len(),
        };
        assert!(is_argued_out, "{formula:?} after {made:?}");
        let landmarks = game.circuit().landmarks();
        assert!(
            landmarks.iter().all(|(point, _)| !game.moves().contains(point)),
            "{formula:?} after {made:?}"
        );
        return;
    };
    for &choice in &decision.options {
        game.choose(choice).unwrap();
        assert_eq!(game.choices(), [&made[..], &[choice]].concat());
        explore(game);
        game.undo();
    }
}

#[test]
fn after_any_choices_the_ladder_works_just_if_the_rest_is_true() {
    for mut random in seeds(25) {
        let circuit = Circuit::new(random_formula(&mut random, 3, 4)).unwrap();
        let board = circuit.ladder().board();
        assert!(
            circuit.landmarks().iter().all(|&(point, _)| board.contains(point) && board.get(point).is_none())
        );
        assert!(circuit.lanes().as_flattened().iter().all(|&point| board.contains(point)));
        explore(&mut FormulaGame::new(circuit, &Budget::default()).unwrap());
    }
}

#[test]
fn an_empty_clause_blocks_no_rail() {
    let circuit = Circuit::new(formula("a", &[vec![], vec![1], vec![], vec![-1]])).unwrap();
    explore(&mut FormulaGame::new(circuit, &Budget::default()).unwrap());
}

/// Each has 2 to the 40th settings, so it is read only if one proof serves for many. They need tiles, too.
#[test]
fn easy_formulas_of_many_variables_take_few_nodes() {
    let (exists, units): (_, Vec<_>) = ("e".repeat(40), (1..=40).map(|variable| vec![variable]).collect());
    for (prefix, clauses, verdict) in [
        (&exists, vec![vec![1], vec![-1]], Verdict::Escapes),
        (&exists, units, Verdict::Captured),
        (&"ae".repeat(20), vec![vec![1, 40]], Verdict::Captured),
    ] {
        let solution =
            Circuit::new(formula(prefix, &clauses)).unwrap().ladder().solve(&Budget::nodes(400_000));
        assert_eq!((solution.verdict, solution.play.is_some()), (verdict, true));
    }
}

/// With too few nodes for the optimal line, the variables are set by verdicts.
#[test]
fn a_line_that_is_not_optimal_is_legal_and_its_winner_makes_no_mistake() {
    let mut lines = 0;
    for mut random in seeds(60) {
        let circuit = Circuit::new(random_formula(&mut random, 6, 12)).unwrap();
        let needed = circuit.ladder().solve(&Budget::default()).nodes;
        let Reading { solution, line, .. } = circuit.read(&Budget::nodes(needed / 2));
        if solution.play.is_some() || line.is_empty() {
            continue;
        }
        lines += 1;
        let choices = circuit.choices(&line);
        assert!(choices.len() >= circuit.formula().variables().len());
        assert!(
            (0..=choices.len()).all(|made| expected(circuit.formula(), &choices[..made]) == solution.verdict)
        );
        let end = line.iter().fold(Turn::Continues(circuit.ladder().clone()), |turn, &point| {
            let Turn::Continues(ladder) = turn else { panic!("the line goes on after the capture") };
            ladder.moves().find(|step| step.0 == point).expect("it is a move of the ladder").1
        });
        assert_eq!(matches!(end, Turn::Won(_)), solution.verdict == Verdict::Captured);
    }
    assert!(lines >= 10, "{lines}");
}

#[test]
fn what_cannot_be_built_or_played_is_refused() {
    let stray = vec![vec![Literal { variable: 0, value: true }]];
    assert_eq!(Formula::new(Vec::new(), stray), Err(FormulaError::NoSuchVariable(0)));
    let error = Circuit::new(formula("e", &vec![vec![1]; Formula::MAX_CLAUSES])).unwrap_err();
    assert!(matches!(error, FormulaError::TooLarge { side: 4100, .. }), "{error}");

    let circuit = Circuit::new(formula("e", &[vec![1]])).unwrap();
    assert_eq!(FormulaGame::new(circuit.clone(), &Budget::nodes(5)).unwrap_err(), ChoiceError::Unread);
    let mut game = FormulaGame::new(circuit, &Budget::default()).unwrap();
    assert_eq!(game.choose(Choice::Challenge(0)), Err(ChoiceError::NotOffered));
}
