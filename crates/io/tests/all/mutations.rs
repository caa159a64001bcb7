//! Damaged files are read or refused, and never cause a panic.

use stepladder_io::{Games, read_game};

const SAMPLES: [&str; 7] = [
    "\\HS\n\\[GAMEBLACKNAME=é (1D)\\]\n\\[GAMETAG=W0,Z5\\]\n\\GS\nINI 0 1 3 &4\nSTO 0 2 2 15 3\nSKI 0 3\n\\GE",
    "é\n9\nw 1D\nb 2D\ns\n3\n0\n6\n20250101\n5\nDraw\n2\nPMABWDDDD\nPMACBAAAA",
    "[Header]\nSize=5\nCoordinateType=IGS\nWinner=B,1.5\n[Data]\nAA,B1,0,0\nBB,W1,1,0\nYA,B1,2,0",
    "(;GM[1]SZ[5:4]CA[GBK]PB[é[3d]]AB[aa:bb]TR[aa]PL[W];W[C2]C[a\\]b](;B[tt];AE[aa])(;B[dd]))(;SZ[2];B[ab])",
    "Text\n  A B C\n +-----+\n3|. X _|3\n2|O ● .|2\n\n1|. . .|1\n +-----+\nKo: White at A1\nMarked: B3\nEdges: n",
    "[go]$$Wc9m5 7 at 5\n$$ +-----\n$$ | 1 2 a\n$$ | B 4 S\n$$ [a|b][/go]\n\n$$ . X\n$$ O .",
    "┌─●─┐\n├─○─┤\n└─┴─┘\n\n0 1 2\n...\nXO.\n\nx.o\n…\n---",
];

#[test]
fn no_mutation_panics_and_whatever_is_read_can_be_written_back() {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut positions = 0;
    for _ in 0..4_000 {
        let mut bytes = rng.choice(SAMPLES).unwrap().as_bytes().to_vec();
        for _ in 0..rng.usize(1..6) {
            let start = rng.usize(..=bytes.len());
            let removed = start..(start + rng.usize(..4)).min(bytes.len());
            let donor = rng.choice(SAMPLES).unwrap().bytes().skip(rng.usize(..90)).take(rng.usize(..9));
            let noise = (rng.u8(..4) == 0).then(|| rng.u8(..));
            bytes.splice(removed, donor.chain(noise));
        }
        for game in Games::new(&bytes[..]).into_iter().flatten().flatten() {
            for line in (1..=game.variation_count()).flat_map(|number| game.variation(number)) {
                let position = line.after(rng.usize(..=line.record().move_count())).unwrap();
                let text = position.to_string();
                let read = read_game(text.as_bytes()).unwrap_or_else(|error| panic!("{error}:\n{text}"));
                assert_eq!(read.main_line().unwrap().end().board, position.board, "{text}");
                positions += 1;
            }
        }
    }
    assert!(positions > 400, "only {positions} mutants were readable");
}
