//! The GTP engine, with no files but those that the tests hand it.

use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use stepladder_api::gtp::Engine;
use stepladder_ladder::Budget;

const MAX_LINE_BYTES: usize = 64 << 10;

const SHAPE: &str = "boardsize 9\nplay w D4\nplay b C4\nplay b D3\nplay b E3\n";

/// An engine for which every file but `missing` holds `content`.
fn with_file(content: &str) -> Engine {
    let content = content.to_owned();
    Engine::default().with_files(move |name| match name {
        "missing" => Err(io::Error::other("no such\n\nfile")),
        _ => Ok(Box::new(io::Cursor::new(content.clone()))),
    })
}

fn replies(engine: &mut Engine, script: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    engine.serve(script.as_ref(), &mut output).unwrap();
    String::from_utf8(output)
        .unwrap()
        .split_terminator("\n\n")
        .map(|reply| reply.trim_end().to_owned())
        .collect()
}

#[track_caller]
fn check(engine: &mut Engine, exchanges: &[(&str, &str)]) {
    for (script, reply) in exchanges {
        assert_eq!(replies(engine, script).last().unwrap(), reply, "{script}");
    }
}

#[test]
fn lines_are_cleaned_as_the_protocol_says() {
    let script =
        b"\xef\xbb\xbf1 name\r\n\n  # note\n\t22\tpro\x01tocol_version # why\n3\n\xff\n4 quit\nname\n";
    assert_eq!(
        replies(&mut Engine::default(), script),
        ["=1 stepladder", "=22 2", "?3 unknown command", "? unknown command", "=4"]
    );
}

#[test]
fn a_line_past_the_limit_is_refused_and_the_next_is_answered() {
    let line = |length: usize| format!("7 name{}\r\n", " ".repeat(length - 6));
    let comment = format!("name #{}\n", "x".repeat(3 * MAX_LINE_BYTES));
    let script =
        [line(MAX_LINE_BYTES), line(MAX_LINE_BYTES + 1), line(MAX_LINE_BYTES + 2), line(1 << 20), comment];
    let refusal = "?7 the line is past the limit of 65536 bytes";
    assert_eq!(
        replies(&mut Engine::default(), script.concat()),
        ["=7 stepladder", refusal, refusal, refusal, "= stepladder"]
    );
}

#[test]
fn the_required_commands_and_those_of_the_menu_are_known() {
    let engine = &mut Engine::default();
    let required = "protocol_version name version known_command list_commands quit boardsize clear_board komi play genmove";
    let [listed, menu] = &replies(engine, "list_commands\ngogui-analyze_commands")[..] else { panic!() };
    let in_menu = menu.lines().map(|line| line.rsplit('/').next().unwrap().trim_end_matches(" %p"));
    for name in required.split(' ').chain(in_menu) {
        assert!(listed[2..].lines().any(|line| line == name), "{name}");
        check(engine, &[(&format!("known_command {name}"), "= true")]);
    }
    check(
        engine,
        &[("known_command nothing", "= false"), ("komi 6.5", "="), ("komi x", "? komi not a float")],
    );
}

#[test]
fn moves_are_legal_and_can_be_undone() {
    check(
        &mut Engine::default(),
        &[
            ("boardsize 26", "? unacceptable size"),
            ("boardsize 25\nplay BLACK z25\nlist_stones b", "= Z25"),
            ("boardsize 5\nundo", "? cannot undo"),
            ("play b F1", "? invalid color or coordinate"),
            ("play b 1,1", "? invalid color or coordinate"),
            ("play b A2\nplay b B1\nplay w A1", "? illegal move"),
            ("play w B1", "? illegal move"),
            ("play w B2\nplay w C1\nplay w A1\ncolor B1", "= empty"),
            ("play b B1", "? illegal move"),
            ("play b pass\nundo\nplay b B1", "? illegal move"),
            ("undo\nlist_stones b", "= A2 B1"),
            ("findlib B1", "= A1"),
            ("clear_board\nlist_stones w", "="),
        ],
    );
}

#[test]
fn tried_moves_are_taken_back_only_by_popgo() {
    check(
        &mut Engine::default(),
        &[
            ("boardsize 5\nblack A2\nblack B1\nwhite B2\nwhite C1\npopgo", "? Stack empty."),
            ("trymove w A1\nis_legal b B1", "= 0"),
            ("is_legal w B1", "= 1"),
            ("is_legal b pass", "= 1"),
            ("is_legal b F1", "? invalid color or coordinate"),
            ("trymove b B1", "? illegal move"),
            ("undo", "? cannot undo"),
            ("tryko b B1\nlist_stones b", "= A2 B1"),
            ("play b E5\npopgo\nlist_stones b", "= A2"),
            ("is_legal b B1", "= 0"),
            ("popgo\nundo\nlist_stones w", "= B2"),
            ("trymove b E5\nclear_board\npopgo", "? Stack empty."),
        ],
    );
}

#[test]
fn handicaps_are_placed_as_the_protocol_says() {
    check(
        &mut Engine::default(),
        &[
            ("fixed_handicap 10", "? invalid handicap"),
            ("fixed_handicap 3", "= D16 Q16 D4"),
            ("undo", "? cannot undo"),
            ("fixed_handicap 2", "? board not empty"),
            ("boardsize 9\nfixed_handicap 7", "= C7 G7 C5 E5 G5 C3 G3"),
            ("boardsize 8\nplace_free_handicap 6", "= C6 F6 C3 F3"),
            ("clear_board\nset_free_handicap A1 a1", "? repeated vertex"),
            ("set_free_handicap A1 B2\nlist_stones black", "= B2 A1"),
        ],
    );
}

#[test]
fn after_a_handicap_it_is_whites_turn() {
    for file in ["(;HA[2]AB[dp][pd])", "(;HA[2];AB[dp][pd])", "(;HA[2]PL[W])", "\\GS\nINI 0 1 2 &4\n\\GE"] {
        assert_eq!(
            replies(&mut with_file(file), "loadsgf f\nlist_stones b"),
            ["= white", "= Q16 D4"],
            "{file}"
        );
    }
    assert_eq!(replies(&mut with_file("(;HA[2]AB[dp][pd]PL[B])"), "loadsgf f"), ["= black"]);
}

#[test]
fn loadsgf_stops_before_a_move_and_a_failure_changes_nothing() {
    check(
        &mut with_file("(;SZ[5]AB[aa];W[bb];AE[aa]AB[ee];B[cc];W[dd])"),
        &[
            ("loadsgf f", "= black"),
            ("loadsgf f 1", "= white"),
            ("list_stones w", "="),
            ("loadsgf f C3\nlist_stones b", "= E1"),
            ("loadsgf f 99\nundo\nundo\nundo\nlist_stones b", "= A5"),
            ("loadsgf f soon", "? invalid move number"),
            ("loadsgf missing", "? cannot load file: no such  file"),
            ("list_stones b", "= A5"),
        ],
    );
    assert!(replies(&mut with_file("(;SZ[26])"), "loadsgf f")[0].contains("at most 25x25"));
    check(&mut Engine::default(), &[("loadsgf f", "? cannot load file: this engine has no access to files")]);
}

#[test]
fn ladder_attack_has_the_replies_and_errors_of_gnu_go() {
    check(
        &mut Engine::default(),
        &[
            (&format!("{SHAPE}ladder_attack d4"), "= 1 D5"),
            ("play w G7\nladder_attack D4", "= 0"),
            ("ladder_attack", "? invalid coordinate"),
            ("ladder_attack I4", "? invalid coordinate"),
            ("ladder_attack pass", "? invalid coordinate"),
            ("ladder_attack A1", "? vertex must not be empty"),
            ("ladder_attack G7", "? string must have exactly 2 liberties"),
        ],
    );
    let hurried = &mut Engine::default().with_budget(Budget::nodes(1));
    check(hurried, &[(&format!("{SHAPE}play w G7\nladder_attack D4"), "? unknown: the budget ran out")]);
}

/// The codes are those that GNU Go 3.8 gives.
#[test]
fn kos_and_double_kos_get_their_codes() {
    for (rows, target, reply) in [
        ("O.OOO. XX.XO. ...... O....X X..... ....XO", "E1", "= 2 E2"),
        ("..XO.X ...... .X.... .O..XO XO...O .XO...", "C1", "= 3 C2"),
        // These two are endless with no ko rule, and yet no ko threat changes them.
        ("..XX.O OX..X. ..O... X..O.X ...... XO....", "B1", "= 1 B2"),
        ("....O. XOX.O. O..OO. .X.XXO OO.X.. .OXX..", "B5", "= 0"),
    ] {
        let engine = &mut with_file(&rows.replace(' ', "\n"));
        check(engine, &[(&format!("loadsgf f\nladder_attack {target}"), reply)]);
    }
}

#[test]
fn genmove_plays_a_ladder_that_it_wins_and_otherwise_passes() {
    check(
        &mut Engine::default(),
        &[
            (&format!("{SHAPE}genmove b"), "= D5"),
            ("genmove w", "= pass"),
            ("play w G7\ngenmove w", "= E4"),
            ("genmove b", "= pass"),
            ("genmove red", "? invalid color"),
        ],
    );
}

/// Black can take B1 at A1, and White then takes five stones at B1.
const SNAPBACK: &str = "(;SZ[9]AB[ah][bh][ch][ci]AW[ag][bg][cg][dh][di][bi])";

/// The codes are those that GNU Go 3.8 gives.
#[test]
fn a_snapback_is_no_capture() {
    check(
        &mut with_file(SNAPBACK),
        &[
            ("loadsgf f\nattack B1", "= 0"),
            ("attack B1 1", "= 0"),
            ("owl_attack B1", "= 0"),
            ("attack_either B1 D1", "= 0"),
            ("genmove b", "= pass"),
        ],
    );
}

#[test]
fn a_snapback_can_be_set_up_and_can_end_a_longer_line() {
    // Black's stones have a second liberty at D2, until White fills it.
    check(
        &mut with_file(&SNAPBACK.replace("[dh]", "")),
        &[("loadsgf f\nattack B1", "= 1 A1"), ("defend B1 1", "= 1 D2"), ("genmove b", "= A1")],
    );
    // B1 has two liberties, and White answers the atari at C1 by filling Black's last outside one.
    check(
        &mut with_file("(;SZ[9]AB[ah][bh][ch][dh][di]AW[ag][bg][cg][dg][eh][bi])"),
        &[
            ("loadsgf f\nladder_attack B1", "= 1 C1"),
            ("attack B1 1", "= 0"),
            ("trymove b C1\ndefend B1 1", "= 1 E1"),
            ("popgo\ngenmove b", "= pass"),
        ],
    );
}

/// The codes are those that GNU Go 3.8 gives.
#[test]
fn to_take_a_stone_as_a_ko_is_only_a_ko() {
    check(
        &mut with_file("(;SZ[9]AB[bi][bh][ch][cg]AW[ci][dh][dg][eh][ei])"),
        &[("loadsgf f\nattack C1", "= 2 D1"), ("defend C1", "= 1 D1")],
    );
}

#[test]
fn genmove_takes_no_stones_if_more_are_then_taken_back() {
    // Black can take two stones at C1, and White then takes five at B1.
    let engine = &mut with_file("(;SZ[4]AB[da][db][dc][dd][ac][bc]AW[aa][ba][ca][cb][cc][ad][bd])");
    check(engine, &[("loadsgf f\nattack A1", "= 1 C1"), ("genmove b", "= pass")]);
}

#[test]
fn a_group_has_a_status_and_the_work_is_counted() {
    let straight_three = "(;SZ[7]AW[af][bf][cf][df][dg]AB[ae][be][ce][de][ee][ef][eg])";
    check(
        &mut with_file(straight_three),
        &[
            ("loadsgf f\ndragon_status A2", "= critical B1 B1"),
            ("trymove w B1\ndragon_status A2", "= alive"),
            ("popgo\ntrymove b B1\ndragon_status A2", "= dead"),
            ("boardsize 19\nplay b K10\nplay b K11\ndragon_status K10", "= unknown"),
            ("get_reading_node_counter", "= 0"),
            ("reset_owl_node_counter\nget_owl_node_counter", "= 0"),
            ("cputime", "? this engine has no clock"),
        ],
    );

    // Each look at this clock finds it a second later, so each command takes one.
    let looks = AtomicU64::new(0);
    let engine =
        &mut with_file(straight_three).with_clock(move || Duration::from_secs(looks.fetch_add(1, Relaxed)));
    let script =
        "loadsgf f\nattack A2\nowl_attack A2\ncputime\nget_reading_node_counter\nget_owl_node_counter";
    let replies = replies(engine, script);
    assert_eq!(replies[3], "= 3.000");
    assert!(replies[4..].iter().all(|count| count[2..].parse::<u64>().unwrap() > 0), "{replies:?}");
}

#[test]
fn the_analyze_commands_draw_the_line_and_the_breakers() {
    let engine = &mut Engine::default();
    let drawn =
        replies(engine, format!("{SHAPE}stepladder-line D4\nstepladder-breakers D4\nstepladder-ladders"));
    assert!(drawn[5].starts_with("= TRIANGLE D4\nVAR B D5 W E4 B F4 W E5 "), "{}", drawn[5]);
    assert!(drawn[5].contains("\nTEXT The ladder works"));
    assert!(drawn[7].starts_with("= TRIANGLE D4\nTEXT "));
    let circled = drawn[6].lines().find_map(|line| line.strip_prefix("CIRCLE ")).unwrap();
    assert!(circled.contains("G7"));
    for breaker in circled.split(' ') {
        check(engine, &[(&format!("play w {breaker}\nladder_attack D4"), "= 0"), ("undo", "=")]);
    }
    check(engine, &[("stepladder-line D3", "? string must have 1 or 2 liberties")]);
}

#[test]
fn any_command_gets_exactly_one_response() {
    let engine = &mut with_file("(;SZ[4]AB[aa]AW[ab][ba];B[cc];W[cc])");
    let listed = replies(engine, "list_commands").remove(0);
    let names: Vec<&str> = listed[2..].lines().filter(|&name| name != "quit").collect();
    let words = [
        "b",
        "w",
        "a1",
        "B2",
        "c3",
        "d4",
        "4",
        "2",
        "0",
        "-1",
        "pass",
        "é",
        "missing",
        "99999999999999999999",
    ];
    let mut rng = fastrand::Rng::with_seed(3);
    for id in 0..10_000 {
        let line = match rng.u8(..4) {
            0 => [*rng.choice(&names).unwrap(), rng.choice(words).unwrap(), rng.choice(words).unwrap()]
                .join(" "),
            1 => format!("ladder_attack {}{}", rng.char('a'..='d'), rng.u8(1..=4)),
            _ => format!("play {} {}{}", words[rng.usize(..2)], rng.char('a'..='d'), rng.u8(1..=4)),
        };
        let replies = replies(engine, format!("{id} {line}"));
        assert!(replies.len() == 1 && replies[0][1..].starts_with(&id.to_string()), "{line}: {replies:?}");
    }
}
