//! Steps and moves as people type them.

use stepladder_stairs::{Fault, Heaps, IllegalMove, Move, Notation, Numbering, Position, Rules};

fn steps(text: &str) -> Vec<u64> {
    text.parse::<Position>().unwrap_or_else(|error| panic!("{text:?}: {error}")).steps().to_vec()
}

#[test]
fn every_usual_spelling_reads_alike() {
    for text in [
        "2 6 18",
        "18,2,6",
        "{2, 6, 18}",
        "A{2,6,18}",
        "B = [2; 6; 18]",
        "(2 | 6 | 18)",
        "2, 6 and 18.",
        "Steps: +2 06 18",
        "\u{feff}step\r\n2.0\r\n6.0\r\n\r\n18.0\r\n\u{1a}",
        "\"2\",\"6\",\"18\",,",
        "['2', '6', '18']",
        "# 3 people\r2\t6 # not 7\r18",
        "２，６、１８",
        "2\u{a0}6\u{3000}18",
    ] {
        assert_eq!(steps(text), [2, 6, 18], "{text:?}");
    }
    assert_eq!(steps("{}"), []);
    assert_eq!(steps("18446744073709551615"), [u64::MAX]);
}

#[test]
fn titles_labels_and_other_columns_are_not_steps() {
    for text in [
        "1. 4\n2. 6\n3. 109",
        "1) 4\r\n2) 6\r\n3) 109\r\n",
        "(1) 4\n(2) 6\n(3) 109",
        "1: 4\n2: 6\n3: 109",
        "[4. 6. 109.]",
        "(4 6) (109)",
        "1,4\n2,6\n3,109",
        "0\t4\n1\t6\n\n2\t109",
        "index,step\n1,4\n2,6\n3,109\n,\n",
        "```csv\nid,step\n1,4\n2,6\n3,109\nTotal,119\n```",
        "\"\",\"x\"\n\"1\",4\n\"2\",6\n\"3\",109",
        "The stairs today\nName;Step;Age\nAnn;4;30\nBo;6;31\nCy;109;32",
        "| # | Height |\n|---|---|\n| 1 | 4 |\n| 2 | 6 |\n| 3 | 109 |",
        "person step\n1 4\n2 6\n3 109",
        "My steps\n4 6\n109",
        "[1]   4   6 109",
        "[0] 4\n[1] 6\n[2] 109",
        "Out[7]: [4, 6, 109]",
        "(4) (6, 109)",
        "My people\n---------\n1. 4\n2. 6\n3. 109",
        "person 1 = 4\nperson 2 = 6\nperson 3 = 109",
        "\u{feff}name,step\r\n\"Kim,\r\nJo\",4\r\n\"Al \"\"B\"\"\",6\r\nZed,\"109\"\r\n",
        "Class 7, week 2\nStairs;;\nname;step;\nKim;4;\n;;\nAl;6;\n# away\nZed;109;\nGrand Total;119;",
        "step\tremark\n4\tlate\n6\t\n109\t",
        "| # | Step |\n|:-:|---|\n| 1 | 4 |\n| 2 | 6 |\n| 3 | 109 |",
    ] {
        assert_eq!(steps(text), [4, 6, 109], "{text:?}");
    }
    assert_eq!(steps("1. 4"), [4]);
    for text in ["(1) 9", "(1), 9", "(1) 9\n", "[1. 9.]", "[1., 9.]"] {
        assert_eq!(steps(text), [1, 9], "{text:?}");
    }
    assert_eq!([steps("(3) 5 7 8 9"), steps("[3. 5. 7.\n 8. 9.]")], [[3, 5, 7, 8, 9]; 2]);
    assert_eq!(steps("(1) 4\n(2) 9"), [4, 9]);
    assert_eq!([steps("[1] [4]"), steps("(1) (4)"), steps("[1] 1 4")], [[1, 4]; 3]);
    assert_eq!(steps("1\n2\n3"), [1, 2, 3]);
    for (text, line, fault) in [
        ("1 4\n2 6", 1, Fault::Columns),
        ("4,1\n6,2\n9,3", 1, Fault::Columns),
        ("1,4,30\n2,6,31\n3,9,32", 1, Fault::Columns),
        ("1,4\n2,\n3,9", 1, Fault::Columns),
        ("11,4\n12,6\n13,9", 1, Fault::Columns),
        ("id step\n31 4\n17 6", 2, Fault::Columns),
        ("age,height\n30,4\n31,6", 2, Fault::Columns),
        ("1: 4\n3: 6", 1, Fault::Columns),
        ("step person\n1 4\n2 6\n3 9", 2, Fault::Columns),
        ("step,position\n1,4", 1, Fault::Columns),
        ("1. 4, 2. 6", 1, Fault::Label),
        ("(1) 4 (2) 9", 1, Fault::Label),
        ("1) 4 6\n2) 9", 1, Fault::Label),
        ("[1] 4 6\n[3] 9", 1, Fault::Label),
        ("steps,,\n2,6,9", 2, Fault::Row),
        ("step,name\n4,\"Kim\n6,Al", 2, Fault::Row),
        ("id,step\n1,4\n2,\n", 3, Fault::Row),
        ("id,step\n1,4\n2,1,024\n", 3, Fault::Row),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert_eq!((error.line, error.fault), (line, fault), "{text:?}");
    }
}

#[test]
fn a_row_that_may_sum_up_the_others_is_refused_in_any_language() {
    for (text, line) in [
        ("name,step\nKim,2\nAl,7\nGesamt,9", 4),
        ("step;name\n2;Kim\n8;Al\n5;Moyenne", 4),
        ("name,step\nKim,2\nAl,7\n,30", 4),
        ("step,name\n2,Kim\n7,Al\n9,", 4),
        ("id,step\n1,2\nZwischensumme,30\n2,7", 3),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert_eq!((error.line, error.fault), (line, Fault::Summary), "{text:?}");
    }
    for text in ["step\n2\n7\n9", "id,step\n1,2\n2,7\n3,9", "name,step\nA,2\nB,7\nC,9"] {
        assert_eq!(steps(text), [2, 7, 9], "{text:?}");
    }
}

#[test]
fn what_is_left_out_is_said() {
    let notes = |text: &str| {
        let mut notes = Vec::new();
        Notation::default().position_noting(text, &mut notes).unwrap();
        notes
    };
    assert_eq!(
        notes("Week 2\nname,step\n\"Kim\u{1b}\",2\nAl,7\nSum,9"),
        [
            r#"left out the heading "Week 2""#,
            r#"left out the columns "name""#,
            r#"left out the totals "Sum,9""#,
            r#"read the rows "Kim\u{1b}", "Al""#,
        ]
    );
    assert_eq!(notes("1) 4\n2) 9"), [r#"read the numbers after the labels "1", "2""#]);
    assert_eq!(notes("[1] 4 9"), [r#"left out the index "[1]""#]);
    assert_eq!(notes("2 6 8\n9 16 21"), ["read the numbers of all the lines as one list"]);
    assert!(notes("step\n4\n9").is_empty());
    let long: String = (1..=99).map(|row| format!("{row}: {row}\n")).collect();
    assert!(notes(&long)[0].ends_with(r#""20", and so on to "99""#));

    let mut notes = Vec::new();
    Notation::default().sum_noting("Our games\n1. 4 6\nG2 {1,5}", &mut notes).unwrap();
    assert_eq!(notes, [r#"left out the heading "Our games""#, r#"left out the labels "1.", "G2""#]);
}

#[test]
fn commas_part_steps_unless_they_may_part_thousands() {
    assert_eq!(steps("A{98,100,122}"), [98, 100, 122]);
    assert_eq!(steps("1,3, 50, 98,100"), [1, 3, 50, 98, 100]);
    assert_eq!(steps("001,002"), [1, 2]);
    for (text, word) in [("1,024", "1,024"), ("1,500\n2,750", "1,500"), ("7, 1,500", "1,500")] {
        assert_eq!(text.parse::<Position>().unwrap_err().fault, Fault::Ambiguous(word.into()));
    }
}

#[test]
fn faults_are_named_and_placed() {
    for (text, line, column, fault) in [
        (" \n# nothing", 1, 1, Fault::Empty),
        ("2 six", 1, 3, Fault::NotANumber("six".into())),
        ("l\n2", 1, 1, Fault::NotANumber("l".into())),
        ("1\r\n2\r\n３ 2.5", 3, 3, Fault::NotANumber("2.5".into())),
        ("2\n#REF!\n6", 2, 1, Fault::NotANumber("#REF!".into())),
        ("2 #5", 1, 3, Fault::NotANumber("#5".into())),
        ("1.000", 1, 1, Fault::NotANumber("1.000".into())),
        ("3-5", 1, 1, Fault::NotANumber("3-5".into())),
        ("4,-3", 1, 3, Fault::Negative("-3".into())),
        ("−3", 1, 1, Fault::Negative("−3".into())),
        ("18446744073709551616", 1, 1, Fault::TooHigh("18446744073709551616".into())),
        (&"9".repeat(500), 1, 1, Fault::TooHigh("9".repeat(40) + "...")),
        ("5 7 9\n1 05", 2, 3, Fault::Shared(5)),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert_eq!((error.line, error.column, error.fault), (line, column, fault), "{text:?}");
    }
}

#[test]
fn numbering_and_the_top_stair() {
    let from_one = Notation::new(Numbering::FromOne).with_stairs(Some(15));
    let fault = |notation: Notation, text| notation.position(text).unwrap_err().fault;
    assert_eq!(from_one.position("1 15").unwrap().steps(), [0, 14]);
    assert_eq!(fault(from_one, "0"), Fault::Zero);
    assert_eq!(fault(from_one, "3 3"), Fault::Shared(3));
    assert!(matches!(fault(from_one, "16"), Fault::OffTheStairs { step: 16, stairs: 15, lowest: 1, .. }));
    let from_zero = Notation::default().with_stairs(Some(15));
    assert!(matches!(fault(from_zero, "15"), Fault::OffTheStairs { step: 15, stairs: 15, lowest: 0, .. }));
}

#[test]
fn the_games_of_a_sum_are_told_apart() {
    let games = |text: &str| -> Result<Vec<Vec<u64>>, Fault> {
        let sum = Notation::default().sum(text).map_err(|error| error.fault)?;
        Ok(sum.games().iter().map(|game| game.steps().to_vec()).collect())
    };
    for text in [
        "{1,4,6} {1,5}",
        "{1,4,6}+{1,5}",
        "[[1, 4, 6], [5, 1]]",
        "[\n  [\n    1,\n    4,\n    6\n  ],\n  [1, 5]\n]",
        "G1 = {1,4,6} and G2 = {1,5}.",
        "Our games\nGame 1: (1 4 6)\nGame 2: (1 5) # not {7}",
        "1) {1,4,6}\n2) {1,5}",
        "games\r\n1,4,6\r\n\r\n1,5,\r\n",
        "1. 1 4 6\n2. 1 5",
        "1,4,6 + 1,5",
        "My games,,\n1,4,6\n1,5,",
        "{1,4,6}\n+\n1 5",
    ] {
        assert_eq!(games(text), Ok(vec![vec![1, 4, 6], vec![1, 5]]), "{text:?}");
    }
    assert_eq!(games("{}\n5\n[1]"), Ok(vec![vec![], vec![5], vec![1]]));
    for (text, fault) in [
        ("", Fault::Empty),
        ("{1,4} 5", Fault::Games),
        ("[[1]]\n[1] 4 6\n[[2]]\n[1] 5", Fault::Games),
        ("1,\"{1,4}\"\n2,\"{2,5}\"", Fault::Games),
        ("A,B\n1,2\n4,5", Fault::Games),
        ("{1,4} {2,2}", Fault::Shared(2)),
        ("{1,4}\nl", Fault::NotANumber("l".into())),
        ("{1,024} {2}", Fault::Ambiguous("1,024".into())),
        (&"{}".repeat(Notation::MAX_GAMES + 1), Fault::TooManyGames),
    ] {
        assert_eq!(games(text), Err(fault), "{text:.40}");
    }
    let several = ["{1,4} {2,5}", "[[1,4],[2]]", "(1) (4)", "[[1]]\n[[2]]"];
    let single = ["{1,4}", "[[1,4]]", "(1) 4\n(2) 6", "Out[7]: [4, 6]", "Steps (mine)\n{1,4} # {2,5}"];
    assert_eq!(
        (several.map(Notation::has_several_lists), single.map(Notation::has_several_lists)),
        ([true; 4], [false; 5])
    );
}

#[test]
fn heaps_keep_their_order_and_their_stairs() {
    let read = |numbering, above_ground, text| -> Result<Vec<u64>, Fault> {
        Ok(Notation::new(numbering).heaps(text, above_ground).map_err(|error| error.fault)?.sizes().to_vec())
    };
    let from_one = "stair;balls\n1;5\n2;0\n3;5";
    for text in [
        "5 0 5",
        "[5, 0, 5]",
        "coins\n5\n0\n5.0",
        "[1] 5 0 5",
        "5\n\n0\n\n5\n\n",
        "5\n# none\n0\n5",
        "step,mine\n0,5\n1,0\n2,5",
        "id,coins\n1,5\n2,0\n3,5",
    ] {
        assert_eq!(read(Numbering::FromZero, false, text), Ok(vec![5, 0, 5]), "{text:?}");
    }
    for text in [
        "1: 7\n4: 2",
        "4:2\n1:7",
        "1 = 7\n4 = 2",
        "Stair 4 -> 2\nStair 1 -> 7",
        "1) 7\n4) 2",
        "1. 7\n4. 2",
        "stair coins\n4 2\n3 0\n2 0\n1 7\n0 0",
        "coins\tstair\n2\t4\n7\t1\n9\tTotal",
    ] {
        assert_eq!(read(Numbering::FromZero, false, text), Ok(vec![0, 7, 0, 0, 2]), "{text:?}");
    }
    assert_eq!(read(Numbering::FromZero, true, "0: 5\n1: 2"), Err(Fault::StairMissing(1)));
    assert_eq!(read(Numbering::FromOne, false, from_one), Ok(vec![5, 0, 5]));
    assert_eq!(read(Numbering::FromZero, true, from_one), Ok(vec![0, 5, 0, 5]));
    for (text, fault) in [
        (from_one, Fault::StairMissing(0)),
        ("1. 5\n2. 0\n3. 5", Fault::StairMissing(0)),
        ("stair,coins\n2,5\n2,1", Fault::StairTwice(2)),
        ("stair,coins\n0,5\n1,1\nGesamt,6", Fault::NotAStair("Gesamt".into())),
        ("stair\n0\n1\n2", Fault::HeapColumns),
        ("99999999999: 1", Fault::TooManyHeaps),
        ("2 6\n1 4\n0 9", Fault::HeapColumns),
        ("level,coins\n2,6\n1,4\n0,9", Fault::HeapColumns),
        ("age,height\n30,4\n31,6", Fault::HeapColumns),
        ("5 -1", Fault::NotAHeap("-1".into())),
        ("18446744073709551616", Fault::NotAHeap("18446744073709551616".into())),
        ("coins", Fault::NoHeaps),
        ("5,,5", Fault::Blank),
        (",5,5", Fault::Blank),
        ("5\n0\n\n5", Fault::Blank),
    ] {
        assert_eq!(read(Numbering::FromZero, false, text), Err(fault), "{text:?}");
    }
}

#[test]
fn a_contests_counts_are_checked() {
    let cases = |text| {
        Notation::contest_heaps(text, false, &mut Vec::new()).map_err(|error| (error.line, error.fault))
    };
    let expected = vec![Heaps::new([0, 2, 1]), Heaps::new([7])];
    for text in ["2\n3\n0 2 1\n1\n7\n", "Sample input:\r\n2\r\n\r\n3 0 2 1\r\n1 7", "3\n0 2 1\n1\n7"] {
        assert_eq!(cases(text).as_ref(), Ok(&expected), "{text:?}");
        assert!(Notation::is_contest(text), "{text:?}");
    }
    for (text, line) in [("2\n3\n0 2\n1\n7", 3), ("2\n3\n0 2 1\n1", 4), ("3\n3\n0 2 1\n1\n7", 2), ("", 1)] {
        assert_eq!(cases(text), Err((line, Fault::Contest)), "{text:?}");
    }
    assert_eq!(["2 4 6", "1\n4", "3\n4 6"].map(Notation::is_contest), [false; 3]);
}

#[test]
fn moves() {
    for text in ["8 1", "8-1", "8->1", " 8 -> 1\n", "8 to 1", "8,1", "8→1"] {
        assert_eq!(Notation::default().one_move(text), Ok(Move { from: 8, to: 1 }), "{text:?}");
    }
    for text in ["", "8", "8 1 2", "-8 1"] {
        assert_eq!(Notation::default().one_move(text), Err(Fault::NotAMove), "{text:?}");
    }
    assert_eq!(Notation::new(Numbering::FromOne).one_move("8 1"), Ok(Move { from: 7, to: 0 }));
}

#[test]
fn illegal_moves_say_why() {
    let mut position: Position = "2 6".parse().unwrap();
    let mut refusal =
        |from, to| position.play(Rules::default().with_passing(false), Move { from, to }).unwrap_err();
    assert_eq!(refusal(5, 1), IllegalMove::NobodyThere(5));
    assert_eq!(refusal(2, 3), IllegalMove::NotLower(3));
    assert_eq!(refusal(6, 2), IllegalMove::Occupied(2));
    assert_eq!(refusal(6, 1).describe(Numbering::FromOne), "the person on step 3 can't be passed");
}

#[test]
fn any_text_is_an_error_or_survives_a_round_trip() {
    let alphabet: Vec<char> = "0011223456789  ,,,\n\r#{}[]-−+.:='A９é".chars().collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut accepted = 0;
    for _ in 0..50_000 {
        let text: String = (0..rng.usize(..12)).map(|_| alphabet[rng.usize(..alphabet.len())]).collect();
        let notation = Notation::default();
        if let Ok(sum) = notation.sum(&text) {
            let written: String = sum.games().iter().map(Position::to_string).collect();
            assert_eq!(notation.sum(&written), Ok(sum), "{text:?}");
        }
        // A label such as `7654321:` makes millions of heaps, which would only slow the test.
        if let Some(heaps) = notation.heaps(&text, false).ok().filter(|heaps| heaps.sizes().len() < 1000) {
            assert_eq!(notation.heaps(&format!("{:?}", heaps.sizes()), false), Ok(heaps), "{text:?}");
        }
        if let Ok(position) = text.parse::<Position>() {
            assert_eq!(position.to_string().parse(), Ok(position), "{text:?}");
            accepted += 1;
        }
    }
    assert!(accepted > 1000);
}
