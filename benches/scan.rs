//! Scans ten and a hundred times the games with the real command, and compares the time and the peak memory.
//!
//! Run with `cargo bench --bench scan`, or `cargo bench --bench scan -- FOLDER` for your own SGF games.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const SCALES: [usize; 3] = [1, 10, 100];

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised, and would take many minutes.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let games = match std::env::args().skip(1).find(|arg| !arg.starts_with('-')) {
        Some(folder) => read_games(Path::new(&folder)),
        None => made_up_games(),
    };
    assert!(!games.is_empty(), "the folder holds no .sgf files");
    let scratch = tempfile::tempdir().unwrap();
    println!(
        "{:<10} {:>7} {:>8} {:>9} {:>7} {:>9} {:>7}",
        "input", "threads", "games", "seconds", "ratio", "peak MiB", "ratio"
    );
    for shape in ["collection", "folders"] {
        let paths = SCALES.map(|copies| scratch.path().join(format!("{shape}-{copies}")));
        for (path, copies) in paths.iter().zip(SCALES) {
            if shape == "collection" {
                write_collection(path, &games, copies)
            } else {
                write_folders(path, &games, copies)
            }
        }
        for threads in [1, std::thread::available_parallelism().unwrap().get()] {
            let mut smaller = None;
            for (path, copies) in paths.iter().zip(SCALES) {
                let mut runs = [(); 3].map(|()| scan(path, threads));
                runs.sort();
                let (time, memory) = runs[1];
                let (time, memory) = (time.as_secs_f64(), memory.map_or(f64::NAN, |kib| kib as f64 / 1024.0));
                let (old_time, old_memory) = smaller.replace((time, memory)).unwrap_or((time, memory));
                let (games, slower, larger) = (games.len() * copies, time / old_time, memory / old_memory);
                println!(
                    "{shape:<10} {threads:>7} {games:>8} {time:>9.3} {slower:>7.2} {memory:>9.1} {larger:>7.2}"
                );
            }
        }
    }
}

fn read_games(folder: &Path) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(folder).expect("a folder of games").map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|end| end == "sgf"))
        .map(|path| fs::read(path).unwrap())
        .collect()
}

/// Games of 150 stones scattered over the board.
fn made_up_games() -> Vec<Vec<u8>> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut points: Vec<String> =
        ('a'..='s').flat_map(|col| ('a'..='s').map(move |row| format!("{col}{row}"))).collect();
    let game = |_| {
        rng.shuffle(&mut points);
        let moves = points[..150]
            .iter()
            .zip(['B', 'W'].iter().cycle())
            .map(|(point, colour)| format!(";{colour}[{point}]"));
        format!("(;SZ[19]{})\n", moves.collect::<String>()).into_bytes()
    };
    (0..300).map(game).collect()
}

fn write_collection(path: &Path, games: &[Vec<u8>], copies: usize) {
    let (mut file, all) = (File::create(path).unwrap(), games.concat());
    (0..copies).for_each(|_| file.write_all(&all).unwrap());
}

fn write_folders(path: &Path, games: &[Vec<u8>], copies: usize) {
    for folder in (0..copies).map(|copy| path.join(copy.to_string())) {
        fs::create_dir_all(&folder).unwrap();
        games
            .iter()
            .zip(0..)
            .for_each(|(game, index)| fs::write(folder.join(format!("{index}.sgf")), game).unwrap());
    }
}

/// The time, and on Linux the peak memory in KiB as it stood a moment before the end.
fn scan(path: &Path, threads: usize) -> (Duration, Option<u64>) {
    let started = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_stepladder"));
    command.arg("scan").arg(path).args(["--json", "--threads", &threads.to_string()]);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kib = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
        peak = kib.or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    assert!(child.wait().unwrap().success(), "the scan of {} was not clean", path.display());
    (started.elapsed(), peak)
}
