//! The `attack` tests in GNU Go's regression files, at order 3.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;
use std::time::Instant;

use stepladder_io::{Notation, read_game};
use stepladder_ladder::capture::{NetReader, Order};
use stepladder_ladder::{Board, Colour, Role, Verdict};

pub(crate) fn run<'a>(files: impl Iterator<Item = &'a Path>) {
    let (started, mut tally) = (Instant::now(), BTreeMap::<_, Vec<String>>::new());
    // The seconds of each reading for which GNU Go expects a capture.
    let mut captures = Vec::new();
    for file in files {
        let text = fs::read_to_string(file).expect("a file of tests");
        // The position, after those that `popgo` goes back to.
        let mut boards: Vec<Board> = Vec::new();
        for (line, next) in text.lines().zip(text.lines().skip(1)) {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["loadsgf", name, ref until @ ..] => {
                    boards = vec![load(&file.with_file_name(name), until.first())]
                }
                ["trymove" | "tryko" | "play", colour, vertex] => {
                    let mut board = boards.last().expect("a loaded game").clone();
                    let colour = if colour.starts_with(['b', 'B']) { Colour::Black } else { Colour::White };
                    let point = Notation::of(&board).parse(vertex).expect("a vertex");
                    board.play(colour, point).expect("a point of the board");
                    boards.push(board);
                }
                ["popgo"] => _ = boards.pop(),
                [number, "attack", vertex] => {
                    let expected = match next.trim_start_matches("#? [").chars().next() {
                        Some('1') => "captured",
                        Some('0') => "not captured",
                        _ => "other",
                    };
                    let name = format!("{}:{number}", file.file_stem().unwrap_or_default().display());
                    let (found, seconds) = read(boards.last().expect("a loaded game"), vertex);
                    captures.extend((expected == "captured").then(|| (seconds, name.clone())));
                    tally.entry((expected, found)).or_default().push(name);
                }
                _ => {}
            }
        }
    }
    println!("GNU Go's attack tests, in {:.1} s:", started.elapsed().as_secs_f64());
    for ((expected, found), tests) in tally {
        let named = if tests.len() > 8 { String::new() } else { format!(" ({})", tests.join(" ")) };
        println!("  expected {expected}, found {found}: {}{named}", tests.len());
    }
    captures.sort_by(|a, b| a.0.total_cmp(&b.0));
    if let Some((longest, name)) = captures.last() {
        let (total, median) = (captures.iter().map(|it| it.0).sum::<f64>(), captures[captures.len() / 2].0);
        println!(
            "  the {} expected captures: {total:.2} s, with {:.2} ms at the median and {longest:.2} s for {name}",
            captures.len(),
            median * 1e3
        );
    }
}

/// The position before the move that has this number, or this vertex.
fn load(path: &Path, until: Option<&&str>) -> Board {
    let line =
        read_game(File::open(path).expect("a game")).and_then(|game| game.main_line()).expect("a sound game");
    let (record, end) = (line.record(), line.end().board);
    match until
        .map(|word| word.parse::<usize>().map_err(|_| Notation::of(&end).parse(word).expect("a vertex")))
    {
        Some(Ok(number)) => record.after(number.saturating_sub(1)).board,
        Some(Err(point)) => {
            let boards = (0..=record.move_count()).map(|moves| record.after(moves).board);
            boards.take_while(|board| board.get(point).is_none()).last().unwrap_or(end)
        }
        None => end,
    }
}

/// What is found, and the seconds that the verdict took.
fn read(board: &Board, vertex: &str) -> (String, f64) {
    let started = Instant::now();
    let target = Notation::of(board).parse(vertex).expect("a vertex");
    let mut reader = NetReader::new(board).expect("a whole board");
    let mut verdict = |order| {
        reader.read(target, Role::Attacker, Order::new(order).expect("an order")).expect("a stone").verdict
    };
    let (found, seconds) = (verdict(3), started.elapsed().as_secs_f64());
    let found = match found {
        Verdict::Captured => format!(
            "captured at order {}",
            (1..3).find(|&order| verdict(order) == Verdict::Captured).unwrap_or(3)
        ),
        other => other.to_string(),
    };
    (found, seconds)
}
