//! What a lesson says is true, and a student can follow it.

use serde_json::{Value, json};
use stepladder_report::stairs::{Attempt, Lesson, Marking, explanation};
use stepladder_stairs::{Analysis, Move, Numbering, Position, Rules};

const EXAMPLE: &str = "1 4 6 9 11 14";

fn variants() -> [Rules; 4] {
    [(true, false), (true, true), (false, false), (false, true)]
        .map(|(passing, misere)| Rules::default().with_passing(passing).with_misere(misere))
}

fn positions(stairs: u64) -> impl Iterator<Item = Position> {
    (0..1 << stairs).map(move |bits| Position::new((0..stairs).filter(|step| bits >> step & 1 == 1)).unwrap())
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn numbers(list: &Value) -> Vec<u64> {
    items(list).iter().map(|number| number.as_u64().unwrap()).collect()
}

fn section<'a>(lesson: &'a Value, topic: &str) -> &'a Value {
    items(&lesson["sections"]).iter().find(|section| section["topic"] == topic).unwrap()
}

fn xors(section: &Value) -> impl Iterator<Item = &Value> {
    items(&section["blocks"]).iter().filter(|block| block["kind"] == "xor")
}

fn prose(steps: &str, rules: Rules) -> String {
    let text = explanation(&Analysis::new(steps.parse().unwrap(), rules), Numbering::FromZero).unwrap();
    let lines: Vec<&str> = text.lines().collect();
    let is_heading = |index: usize| lines[index..].iter().take(2).any(|line| line.starts_with("--"));
    let body = (0..lines.len()).filter(|&index| !is_heading(index));
    body.flat_map(|index| lines[index].split_whitespace()).collect::<Vec<_>>().join(" ")
}

/// Checks each "a xor b = c" in `text`, and says how many there were.
fn check_equations(text: &str) -> usize {
    let words: Vec<&str> = text.split(|c: char| c.is_whitespace() || ",.\"".contains(c)).collect();
    let number = |index: usize| words.get(index)?.parse::<u128>().ok();
    let equations =
        (1..words.len()).filter(|&at| words[at] == "=" && words.get(at.wrapping_sub(2)) == Some(&"xor"));
    let checked = equations.inspect(|&at| {
        let (mut sum, mut index) = (number(at - 1).unwrap(), at - 2);
        while words[index] == "xor" {
            sum ^= number(index - 1).unwrap();
            index -= 2;
        }
        assert_eq!(Some(sum), number(at + 1), "{text}");
    });
    checked.count()
}

#[test]
fn every_sum_and_arrow_of_every_small_lesson_is_right() {
    for (rules, position) in
        variants().into_iter().flat_map(|rules| positions(9).map(move |each| (rules, each)))
    {
        let lesson = json!(Lesson::new(&position, rules).unwrap());
        if position.is_over() {
            assert_eq!(items(&lesson["sections"]).len(), 1);
            continue;
        }
        assert!(check_equations(&lesson.to_string()) > 0);
        for xor in items(&lesson["sections"]).iter().flat_map(xors) {
            let (mut left, mut crossed) = (Vec::new(), 0);
            for term in items(&xor["terms"]) {
                let (ones, cancelled) = (numbers(&term["ones"]), numbers(&term["cancelled"]));
                assert_eq!(term["number"], ones.iter().sum::<u64>());
                assert!(ones.iter().all(|one| numbers(&xor["columns"]).contains(one)));
                crossed ^= cancelled.iter().sum::<u64>();
                left.extend(ones.into_iter().filter(|one| !cancelled.contains(one)));
            }
            left.sort_by(|a, b| b.cmp(a));
            assert_eq!((crossed, left), (0, numbers(&xor["total"]["ones"])), "{xor}");
        }
        let value = xors(section(&lesson, "value")).next().unwrap();
        assert_eq!(value["total"]["number"], position.value(rules).get());
        let wins = position.winning_moves(rules);
        if !wins.is_empty() {
            let arrows = wins.iter().map(|win| json!({"from": win.from, "to": win.to, "wins": true}));
            assert_eq!(section(&lesson, "wins")["figure"]["arrows"], json!(arrows.collect::<Vec<_>>()));
        }
    }
}

#[test]
fn the_aim_comes_first_and_each_term_is_explained_where_it_is_first_used() {
    let explanations = [
        ("nim", "Books call it the nim value"),
        ("xor", "xor (say \"ex-or\"), a way of adding"),
        ("column", "Give each part a column"),
        ("binary", "That is the number in binary"),
        ("mate", "The two of a pair are called mates"),
        ("worth", "has a worth: the xor"),
        ("gap", "The gap of a pair is"),
        ("misère", "the last move loses is called misère"),
        ("mirror", "the mirrored positions. Double"),
        ("small", "Call a gap small if"),
        ("twin", "Old twins: how many"),
    ];
    for rules in variants() {
        let text = prose(EXAMPLE, rules);
        assert!(text.starts_with("Whoever must move at the value 0 loses, so you win by moving to 0"));
        assert!(text.contains(&Lesson::rules(rules)) && text.contains("so 6 xor 11 = 13"));
        for (term, explained) in explanations {
            let expected = text.find(explained).map(|at| at + explained.find(term).unwrap());
            assert_eq!(text.find(term), expected, "{term} in {text}");
        }
    }
}

#[test]
fn the_example_shows_what_the_quick_way_misses_and_where_misere_differs() {
    let [normal, misere, ..] = variants().map(|rules| prose(EXAMPLE, rules));
    assert!(
        normal.contains("The quick way misses 6->0 and 14->8") && normal.contains("The new step ends as 5")
    );
    assert!(
        misere.contains("14->8 would win if the last move won")
            && misere.contains("14->3 wins only in misère")
    );
}

#[test]
fn the_highest_steps_and_the_largest_crowd_are_explained() {
    let crowd: Vec<String> = (0..200u64).map(|person| person.pow(3).to_string()).collect();
    for steps in [
        format!("0 {}", u64::MAX),
        format!("1 6 {} {} {}", 1u64 << 63, u64::MAX - 1, u64::MAX),
        crowd.join(" "),
    ] {
        for rules in variants() {
            let lesson = json!(Lesson::new(&steps.parse().unwrap(), rules).unwrap());
            assert!(check_equations(&lesson.to_string()) > 0 && prose(&steps, rules).contains("Binary"));
        }
    }
}

#[test]
fn the_method_of_couples_is_walked_down_and_back() {
    let couples = |position: &Position, rules| json!(Lesson::of_couples(position, rules).unwrap());
    let lesson = couples(&EXAMPLE.parse().unwrap(), Rules::default());
    let topics: Vec<&Value> = items(&lesson["sections"]).iter().map(|section| &section["topic"]).collect();
    assert_eq!(topics, ["couples", "to-B", "to-C", "in-C", "in-B", "in-A", "verdict"]);
    assert_eq!(section(&lesson, "to-B")["figure"]["people"], json!([0, 2, 3, 4, 5, 7]));
    assert!(section(&lesson, "verdict").to_string().contains("plays 14->3, which loses"));
    assert!(couples(&EXAMPLE.parse().unwrap(), variants()[1]).to_string().contains("can't be tried here"));
    for position in positions(9) {
        let is_wrong = couples(&position, Rules::default()).to_string().contains("first goes wrong");
        assert!(!is_wrong || position.people() > 4, "{position}");
    }
}

fn marked(position: &Position, rules: Rules, attempt: Attempt) -> Value {
    json!(Marking::new(position, rules, attempt).unwrap())
}

#[test]
fn every_answer_is_marked_by_the_truth() {
    for (rules, position) in
        variants().into_iter().flat_map(|rules| positions(6).map(move |each| (rules, each)))
    {
        let (value, wins) = (position.value(rules).get(), position.winning_moves(rules));
        for answer in [0, 1, 2, 5, 9, u64::MAX] {
            assert_eq!(marked(&position, rules, Attempt::Value(answer, &[]))["right"], answer == value);
        }
        assert_eq!(marked(&position, rules, Attempt::Move(None))["right"], wins.is_empty());
        for step in (0..36).map(|both| Move { from: both / 6, to: both % 6 }) {
            let (marking, mut after) =
                (marked(&position, rules, Attempt::Move(Some(step))), position.clone());
            assert_eq!(marking["right"], json!(after.play(rules, step).ok().map(|()| wins.contains(&step))));
            if let (Some(false), Some(reply)) =
                (marking["right"].as_bool(), after.winning_moves(rules).first())
            {
                assert!(marking["sentences"][1].as_str().unwrap().contains(&format!("replies {reply}")));
            }
        }
    }
}

#[test]
fn a_wrong_answer_is_diagnosed() {
    let [passing, misere, gaps, _] = variants();
    let step = |from, to| Attempt::Move(Some(Move { from, to }));
    let cases = [
        (passing, Attempt::Value(28, &[]), "add the worths in the ordinary way"),
        (passing, Attempt::Value(15, &[]), "forget to take 1"),
        (passing, Attempt::Value(9, &[]), "leave out the worth of 1 and 9"),
        (passing, Attempt::Value(10, &[]), "wrong in column 4"),
        (passing, Attempt::Value(10, &[]), "Column 4 has a 1 from 3 pairs"),
        (
            passing,
            Attempt::Value(6, &[7, 6, 7]),
            "6 should not be there.\",\"The mates 4 and 11 are worth 14",
        ),
        (
            passing,
            Attempt::Value(12, &[14, 7, 7]),
            "Your worths are right.\",\"The xor of your worths is 14, not 12",
        ),
        (gaps, Attempt::Value(3, &[]), "take the distance"),
        (gaps, Attempt::Value(14, &[]), "the rule for the game with passing"),
        (passing, step(14, 12), "14->12 leaves the value 12. A 1 is left in columns 8 and 4"),
        (passing, step(14, 12), "but the mates change"),
        (passing, step(11, 10), "must go to 5 instead"),
        (passing, step(9, 8), "The person on 9 has no winning move"),
        (misere, step(14, 8), "leaves the value 0 in a mirrored position"),
        (gaps, step(14, 8), "the person on step 11 can't be passed"),
    ];
    for (rules, attempt, words) in cases {
        let marking = marked(&EXAMPLE.parse().unwrap(), rules, attempt).to_string();
        assert!(marking.contains(words), "{words}: {marking}");
    }
}
