//! The choice of a ladder in a position, and the sentences about it.

use stepladder_api::target::{Choice, Listed, Rules};
use stepladder_io::{Position, read_game};
use stepladder_ladder::{Budget, Colour, KoRule, Ladder, Length, Point, Role, Verdict};
use stepladder_report::wording::Wording;

const SOURCE: &str = include_str!("../../../../examples/stepladder.txt");
const LADDER: &str = "(;SZ[9]AB[bg][ch][dh]AW[cg]";
/// Black has just taken a ko at C4.
const KO: &str = "(;SZ[5]AB[ba][ab][bc]AW[bb][ca][db][cc];B[cb])";

fn position(text: &str) -> Position {
    read_game(text.as_bytes()).unwrap().main_line().unwrap().end()
}

/// A choice from settings such as `at=C3 to_move=white`.
fn choice(settings: &str) -> Choice {
    let mut choice = Choice::default();
    for (key, value) in settings.split_whitespace().map(|setting| setting.split_once('=').unwrap()) {
        match key {
            "at" => choice.at = Some(value.to_owned()),
            "rules" => choice.rules = Some(value.parse::<Rules>().unwrap()),
            "to_move" => choice.to_move = Some(value.parse().unwrap()),
            _ => choice.ko_rule = Some(stepladder_api::target::parse_ko_rule(value).unwrap()),
        }
    }
    choice
}

fn single(text: &str, settings: &str) -> Ladder {
    choice(settings).single(&position(text)).unwrap().unwrap()
}

fn listed(text: &str, settings: &str) -> Vec<Listed> {
    choice(settings).choose(&position(text), &Budget::default()).unwrap().listed.unwrap()
}

fn said(text: &str, settings: &str) -> String {
    let ladder = single(text, settings);
    Wording::of(&ladder).solution(&ladder.solve(&Budget::default())).join(" ")
}

#[test]
fn a_source_means_the_stepladder_game_unless_something_else_is_asked() {
    let facts = |text: &str, settings| {
        let ladder = single(text, settings);
        (ladder.source().is_some(), ladder.to_move(), ladder.ko_rule())
    };
    assert_eq!(facts(SOURCE, ""), (true, Role::Defender, KoRule::None));
    assert_eq!(facts(SOURCE, "at=C3"), (true, Role::Defender, KoRule::None));
    assert_eq!(facts(SOURCE, "to_move=black ko=simple"), (true, Role::Attacker, KoRule::Simple));
    assert_eq!(facts(&format!("{SOURCE}To move: Black"), ""), (true, Role::Attacker, KoRule::None));
    assert_eq!(facts(SOURCE, "rules=go"), (false, Role::Defender, KoRule::Simple));
    assert_eq!(facts(SOURCE, "at=H8"), (false, Role::Attacker, KoRule::Simple));
}

#[test]
fn of_several_sources_one_must_be_named_or_marked() {
    let twice: String = SOURCE.lines().map(|row| format!("{} {0}\n", &row[..17])).collect();
    let error = choice("").single(&position(&twice)).unwrap_err().to_string();
    assert!(error.starts_with("there are 2 stepladder sources") && error.ends_with("G8 or Q8"), "{error}");
    assert_eq!(single(&twice, "at=M3").target(), Point::new(15, 5));
    assert_eq!(single(&format!("{twice}Marked: M3"), "").target(), Point::new(15, 5));
}

#[test]
fn marks_narrow_the_choice() {
    let marked = |marks: &str| format!("{LADDER}AW[aa][ia][ee]{marks})");
    assert_eq!(listed(&marked(""), "").len(), 3);
    assert_eq!(single(&marked("TR[aa]"), "").target(), Point::new(0, 0));
    assert_eq!(single(&marked("TR[ee]"), "").target(), Point::new(4, 4));
    assert_eq!(listed(&marked("TR[ee][ia]"), "").len(), 1);
    assert_eq!(single(&marked("TR[aa]"), "at=2,6").target(), Point::new(2, 6));
    assert_eq!(listed(&marked("TR[aa][ia]"), "").len(), 2);
    let every = choice("").every(&position(&marked("TR[aa]")), &Budget::default()).unwrap();
    assert_eq!(every.listed.unwrap().len(), 3);
}

#[test]
fn the_ko_of_the_last_move_binds_only_its_loser() {
    assert_eq!(single(KO, "at=C4 to_move=white").ko_point(), Some(Point::new(1, 1)));
    assert_eq!(single(KO, "at=C4 to_move=black").ko_point(), None);
    assert_eq!(single(KO, "at=C4 to_move=white ko=none").ko_point(), None);
    assert_eq!(
        said(KO, "at=C4 to_move=white"),
        "The black stone at C4 is in no ladder: White may not retake the ko. \
         This depends on a ko, which was read as if nobody had a ko threat."
    );
}

/// The list comes from the incremental reader; its twin names each chain and reads it afresh.
#[test]
fn the_list_is_every_ladder_read_one_by_one_longest_first() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut kos = 0;
    for _ in 0..1000 {
        let mut point = || format!("{}{}", rng.char('a'..='e'), rng.char('a'..='e'));
        let moves: String = (0..30).map(|index| format!(";{}[{}]", ["B", "W"][index % 2], point())).collect();
        let text = format!("(;SZ[5]{moves})");
        let line = read_game(text.as_bytes()).unwrap().main_line().unwrap();
        let positions = (10..=30).map(|moves| line.after(moves).unwrap());
        for position in positions.filter(|position| position.ko.is_some() || position.move_number == 20) {
            kos += usize::from(position.ko.is_some());
            let mut expected = Vec::new();
            for (stone, _) in position.board.stones() {
                let chain = position.board.chain(stone).unwrap();
                if chain.stones.iter().min_by_key(|point| (point.row, point.col)) == Some(&stone) {
                    let solution = choice("").on(&position, stone).unwrap().solve(&Budget::default());
                    expected.push((stone, solution.verdict, solution.moves()));
                }
            }
            expected.retain(|found| found.2 != Some(Length::Moves(0)));
            expected.sort_by_key(|found| std::cmp::Reverse(found.2));
            let found = choice("").choose(&position, &Budget::default()).unwrap().listed.unwrap();
            let found: Vec<_> =
                found.iter().map(|ladder| (ladder.target, ladder.verdict, ladder.moves)).collect();
            assert_eq!(found, expected, "{text} after {}", position.move_number);
        }
    }
    assert!(kos > 20, "only {kos} positions had a ko");
}

#[test]
fn a_side_to_move_keeps_the_ladders_that_it_starts() {
    let text = format!("{LADDER}AB[aa])");
    let colours = |settings| listed(&text, settings).iter().map(|ladder| ladder.colour).collect::<Vec<_>>();
    assert_eq!(colours(""), [Colour::White, Colour::Black]);
    assert_eq!(colours("to_move=white"), [Colour::Black]);
    assert_eq!(colours("to_move=defender"), []);
}

#[test]
fn errors_name_points_as_the_user_does() {
    for (text, settings, message) in [
        (&*format!("{LADDER})"), "at=E5", "there is no stone at E5"),
        (&*format!("{LADDER})"), "at=T19", "T19 is off the board, which runs from A1 to J9"),
        (&*format!("{LADDER})"), "rules=stepladder", "there is no stepladder source on the board"),
        (SOURCE, "rules=stepladder at=B2", "the stone at B2 is not joined to the white ring of a source"),
        ("OX.\nX..\n...", "", "the chain at A3 has no liberty, so this is not a position of Go"),
    ] {
        assert_eq!(
            choice(settings).choose(&position(text), &Budget::default()).unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn each_kind_of_result_has_its_sentence() {
    let with = |more: &str| format!("{LADDER}{more})");
    for (text, settings, sentence) in [
        (
            &*with(""),
            "at=C3",
            "The ladder works: Black captures the white stone at C3 in 23 moves, starting at C4.",
        ),
        (
            &*with("AB[cf]"),
            "at=C3",
            "The ladder works: Black captures the white stone at C3 in 22 moves, even though White moves first.",
        ),
        (
            &*with("AB[cf]"),
            "at=C3 to_move=black",
            "Black captures the white stone at C3 at once, playing D3.",
        ),
        (
            &*with("AB[cf]AW[eg]"),
            "at=C3",
            "The ladder fails: the white stone at C3 escapes at once, by D3. Only ladders were read: a net may still work.",
        ),
        (
            &*with(""),
            "at=C2",
            "The 2 black stones at C2 are in no ladder: they have 5 liberties, and a ladder needs one or two.",
        ),
        (
            &*with(""),
            "at=C3 to_move=white",
            "The white stone at C3 is in no ladder: it has two liberties, and it is White's move.",
        ),
        (". O . O\nO O O O", "at=B1", "The 6 white stones at B1 are in no ladder: Black has no legal atari."),
        (
            "O . X .\nX X X .",
            "at=A2",
            "White can't save the white stone at A2: there is no way to extend, and nothing to capture.",
        ),
        (SOURCE, "", "Black wins after many moves: the stepladder runs off to the north-east."),
        (SOURCE, "to_move=black", "Black wins in 1 move: he catches the white ring."),
    ] {
        assert_eq!(said(text, settings), sentence);
    }
}

#[test]
fn a_small_budget_never_gives_a_false_sentence() {
    let ladder = single(&format!("{LADDER})"), "at=C3");
    let mut kinds = std::collections::BTreeSet::new();
    for nodes in 0..=ladder.solve(&Budget::default()).nodes + 10 {
        let solution = ladder.solve(&Budget::nodes(nodes));
        let text = Wording::of(&ladder).solution(&solution).join(" ");
        assert_eq!(text.starts_with("Unknown: the budget ran out"), solution.verdict == Verdict::Unknown);
        assert_eq!(text.contains("23 moves"), solution.play.is_some(), "{text}");
        assert_eq!(text.contains("budget"), solution.play.is_none(), "{text}");
        kinds.insert(solution.play.is_some());
    }
    assert_eq!(kinds.len(), 2);
}
