//! Formulas as solvers store them, and as people type them.

use fastrand::Rng;
use stepladder_io::formula::parse_formula;
use stepladder_ladder::formula::{Formula, Quantifier};

/// Such as `Ax Ey: x y, -x -y`.
fn outline(text: &str) -> String {
    let formula = parse_formula(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let variables = formula.variables();
    let prefix = variables
        .iter()
        .map(|it| format!("{}{}", if it.quantifier == Quantifier::ForAll { 'A' } else { 'E' }, it.name));
    let clauses = formula.clauses().iter().map(|clause| {
        let literals = clause
            .iter()
            .map(|it| format!("{}{}", if it.value { "" } else { "-" }, variables[it.variable].name));
        literals.collect::<Vec<_>>().join(" ")
    });
    format!("{}: {}", prefix.collect::<Vec<_>>().join(" "), clauses.collect::<Vec<_>>().join(", "))
}

#[test]
fn one_formula_is_read_in_many_notations() {
    for text in [
        "forall x exists y (x | y) & (!x | !y)",
        "∀x∃y (x ∨ y) ∧ (¬x ∨ ¬y)",
        "For all x, there exists y such that (x or y) AND (not x or not y).",
        "forall x. exists y: [x || y] && [~x || ~y]",
        r"\forall x \exists y (x \lor y) \land (\neg x \lor \neg y)",
        r"forall x (exists y ((x \/ y) /\ (-x \/ –y)))",
        "# The paper's\r\nforall x\r\nexists y\r\n(x + y) * # so far\r\n(x -> !y)",
        "forall x exists y !(!x & !y) & !(x & y)",
    ] {
        assert_eq!(outline(text), "Ax Ey: x y, -x -y", "{text}");
    }
}

#[test]
fn a_list_of_variables_ends_where_the_expression_begins() {
    for (text, read) in [
        ("forall a b, c exists p c | p", "Aa Ab Ac Ep: c p"),
        ("forall x x", "Ax: x"),
        ("exists x y !x", "Ex Ey: -x"),
        ("forall x (z | x) & order & note", "Ez Eorder Enote Ax: z x, order, note"),
        ("c | !c", "Ec: -c c"),
        ("p and q", "Ep Eq: p, q"),
        ("true", ": "),
    ] {
        assert_eq!(outline(text), read, "{text}");
    }
}

#[test]
fn dimacs_is_read_as_solvers_and_collections_write_it() {
    for (text, read) in [
        ("c a comment\np cnf 2 2\na 1 0\ne 2 0\n1 2 0\n-1 -2 0\n", "Ax1 Ex2: x1 x2, -x1 -x2"),
        ("p cnf 99 2\r 10  -2\r\t3 0 2 2 0\r%\r0\r", "Ex2 Ex3 Ex10: -x2 x3 x10, x2"),
        ("p cnf 3 1\na 3 0\ne 1 0\n1 2 -3", "Ex2 Ax3 Ex1: x2 -x3 x1"),
        ("1 -2 0\n2 0", "Ex1 Ex2: x1 -x2, x2"),
        ("p cnf 1 2\n0\n1 0", "Ex1: , x1"),
        ("p cnf 0 0", ": "),
    ] {
        assert_eq!(outline(text), read, "{text}");
    }
}

#[test]
fn a_malformed_formula_is_refused_with_its_cause() {
    let parity = (0..40).map(|number| format!("x{number}")).collect::<Vec<_>>().join(" xor ");
    for (text, cause) in [
        ("p cnf 2 2\n1 2 0\n", "number of clauses as 2, but there are 1"),
        ("p cnf 2 1\n1 3 0", "line 2: 3 is out of range"),
        ("p cnf 2 1\n1 x 0", "line 2: expected a whole number, and found \"x\""),
        ("p cnf 2\n1 0", "line 1: the header must be"),
        ("p dnf 2 1\n1 0", "only cnf"),
        ("p cnf 1 1\na 1 0\ne 1 0\n1 0", "line 3: \"x1\" is quantified twice"),
        ("p cnf 1 1\na -1 0\n1 0", "-1 is negative"),
        ("p cnf 2 1\na 1 0 2 0\n1 0", "goes on after the 0"),
        ("p cnf 1 1\n1 0\na 1 0", "line 3: the quantifiers must come before"),
        ("p cnf 1 1\n1 0\np cnf 1 1\n1 0", "only one formula"),
        ("(x | y) (x | z)", "column 9: expected an operator such as & or |, and found \"(\""),
        ("x &\n(y | z]", "line 2, column 1: this bracket is never closed"),
        ("x | y)", "never opened"),
        ("forall x", "but the formula ends"),
        ("forall (x)", "expected a variable"),
        ("x & forall y y", "must all come first"),
        ("(forall x x) | x", "must govern the whole formula"),
        ("x ^ y", "write & or xor"),
        ("x | 2y", "\"2y\" is not a name"),
        ("x | \u{1b}", "has no meaning"),
        (&"(".repeat(100_000), "nested more than 200"),
        (&"x = ".repeat(1000), "nested more than 200"),
        (&parity, "more than 816 clauses"),
    ] {
        let error = parse_formula(text).unwrap_err().to_string();
        assert!(error.contains(cause) && !error.contains('\u{1b}'), "{error}");
    }
}

/// An expression in a, b and c, how tightly it binds, and its value for each of the eight settings.
fn random_expression(random: &mut Rng, depth: u32) -> (String, usize, u8) {
    type Table = fn(u8, u8) -> u8;
    let operators: [(&str, Table); 5] = [
        ("<->", |a, b| !(a ^ b)),
        ("->", |a, b| !a | b),
        ("|", |a, b| a | b),
        ("xor", |a, b| a ^ b),
        ("&", |a, b| a & b),
    ];
    let atoms = [("a", 0xaa), ("b", 0xcc), ("c", 0xf0), ("!a", 0x55), ("true", 0xff), ("false", 0)];
    if depth == 0 || random.u8(..5) == 0 {
        let (text, values) = atoms[random.usize(..atoms.len())];
        return (text.to_owned(), operators.len(), values);
    }
    let binding = random.usize(..operators.len());
    let (sign, apply) = operators[binding];
    let [(left, a), (right, b)] = [sign == "->", sign != "->"].map(|needs_tighter| {
        let (text, inner, values) = random_expression(random, depth - 1);
        (if inner < binding + usize::from(needs_tighter) { format!("({text})") } else { text }, values)
    });
    match random.u8(..4) {
        0 => (format!("!({left} {sign} {right})"), operators.len(), !apply(a, b)),
        _ => (format!("{left} {sign} {right}"), binding, apply(a, b)),
    }
}

#[test]
fn an_expression_and_its_clauses_have_the_same_truth_table() {
    let holds = |formula: &Formula, setting: u8| {
        formula
            .clauses()
            .iter()
            .all(|clause| clause.iter().any(|it| (setting >> it.variable & 1 == 1) == it.value))
    };
    for seed in 0..1000 {
        let (text, _, values) = random_expression(&mut Rng::with_seed(seed), 4);
        let formula = parse_formula(&format!("exists a b c: {text}")).unwrap();
        assert!((0..8).all(|setting| holds(&formula, setting) == (values >> setting & 1 == 1)), "{text}");
    }
}
