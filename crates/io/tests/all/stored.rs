//! A stored line comes back whole, from this release and from the first.

use stepladder_io::{Line, read_game};

const GAME: &str = "(;SZ[3:2]AB[aa]TR[aa][cb]PL[W];W[ba];B[];AE[aa]AW[ab])";

fn line(text: &str) -> Line {
    read_game(text.as_bytes()).unwrap().main_line().unwrap()
}

#[test]
fn nothing_is_lost() {
    for text in [GAME, ". _ .\nX O .\n. X _", "$$W\n$$ +------\n$$ | B 1 .\n$$ | . C 2"] {
        assert_eq!(Line::from_stored(&line(text).to_stored()), Ok(line(text)));
    }
}

#[test]
fn version_1_is_read_and_a_later_one_is_refused() {
    let stored = r#"{"version":1,"rows":["X..","..."],"edges":"shown","basis":0,
        "actions":[{"play":[true,[1,0]]},{"pass":false},{"set":[[0,0],null]},{"set":[[0,1],true]}],
        "notes":[{"after":0,"marks":[[0,0],[2,1]],"to_move":true,"ko":null}],"marked":[],"area":[]}"#;
    let restored = Line::from_stored(stored).unwrap();
    assert_eq!(
        (restored.after(0).unwrap(), restored.end()),
        (line(GAME).after(0).unwrap(), line(GAME).end())
    );
    let error = Line::from_stored(&stored.replace(r#""version":1"#, r#""version":2"#)).unwrap_err();
    assert!(error.to_string().ends_with("it has format version 2"));
}
