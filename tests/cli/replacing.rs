//! No file is replaced unasked, files that belong together change together, and a signal leaves nothing behind.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::support::stepladder;

/// Each player makes a mistake in it.
const GAME: &str = "(;SZ[13]PB[Ana]PW[Ben]AB[cj][dk][ek]AW[dj];B[ej];W[aa])";

/// A folder to work in. It is beside the build, since that for temporary files may keep no checksums.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        for name in ["ladder.txt", "club.sgf", "puzzle1.txt"] {
            desk.put(name, fs::read(format!("examples/{name}")).unwrap());
        }
        desk
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = walkdir::WalkDir::new(&self.0).into_iter().map(|entry| entry.unwrap().into_path());
        paths.filter_map(|path| Some((path.clone(), fs::read(path).ok()?))).collect()
    }

    /// Returns what it said on standard error.
    #[track_caller]
    fn run(&self, words: &str) -> String {
        let Output { status, stderr, .. } = stepladder(words).current_dir(&self.0).output().unwrap();
        let err = String::from_utf8(stderr).unwrap();
        assert!(status.success(), "{words}: {err}");
        err
    }

    /// Checks that `command` fails with `cause`, prints no answer and changes no file.
    #[track_caller]
    fn fails(&self, mut command: Command, cause: &str) {
        let (before, output) = (self.files(), command.current_dir(&self.0).output().unwrap());
        let err = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && err.contains(cause), "{command:?}: {err}");
        assert!(output.stdout.is_empty() && self.files() == before, "{command:?}");
    }

    #[track_caller]
    fn refuses(&self, words: &str) {
        self.fails(stepladder(words), "--force");
    }
}

#[test]
fn a_file_of_any_kind_is_replaced_only_by_force() {
    let desk = Desk::new();
    let utf16: Vec<u8> = "\u{feff}┼●\n○┼\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [b"Buy milk\n", &b"\x89PNG\r\n"[..], b"\n", GAME.as_bytes(), &utf16] {
        desk.put("mine", bytes);
        desk.refuses("stairs 1 4 -o mine");
    }
    for (number, words) in [
        "show ladder.txt -o",
        "solve ladder.txt -o",
        "breakers ladder.txt -o",
        "compose ladder.txt --goal escape --area H8 -o",
        "check ladder.txt white H8 --goal escape --area H8 -o",
        "scan club.sgf -o",
        "scan club.sgf --problems",
        "review club.sgf -o",
    ]
    .into_iter()
    .enumerate()
    {
        let name = format!("notes{number}");
        desk.put(&name, "Buy milk\n");
        desk.refuses(&format!("{words} {name}"));
        desk.run(&format!("{words} {name} --force"));
        assert_ne!(desk.read(&name), b"Buy milk\n");
    }
    desk.put("empty", "");
    desk.run("stairs 1 4 -o empty");
    desk.put("a.txt", "1 4\n");
    desk.put("b.txt", "2 5\n");
    desk.refuses("stairs --sum -o a.txt b.txt");
}

#[test]
fn our_own_output_is_replaced_until_someone_changes_it() {
    let desk = Desk::new();
    desk.run("show ladder.txt -o ours.sgf");
    desk.run("solve ladder.txt -o ours.sgf");
    let ours = desk.read("ours.sgf");
    for edited in [[&ours[..], b"A hint"].concat(), ours[..ours.len() - 1].to_vec()] {
        desk.put("ours.sgf", &edited);
        desk.put("saved-anew.sgf", &edited);
        desk.refuses("solve ladder.txt -o ours.sgf");
        desk.refuses("solve ladder.txt -o saved-anew.sgf");
    }
}

#[test]
fn the_same_bytes_are_no_replacement() {
    let desk = Desk::new();
    desk.run("stairs 1 4 -o ours.txt");
    desk.put("copy.txt", desk.read("ours.txt"));
    desk.run("stairs 1 4 -o copy.txt");
    desk.refuses("stairs 1 5 -o copy.txt");
}

#[test]
fn a_search_that_would_not_end_is_refused() {
    let desk = Desk::new();
    desk.put("notes.txt", "Buy milk\n");
    desk.refuses("compose puzzle1.txt --goal ne+nw --chooser white -o notes.txt");
}

#[test]
fn worksheets_replace_only_what_was_named() {
    let desk = Desk::new();
    let sheet = "worksheet --count 1 --kind works --seed";
    desk.put("hw-answers.pdf", "%PDF- of another subject");
    desk.refuses(&format!("{sheet} 1 -o hw.pdf"));
    for words in ["1 -o new.pdf", "2 -o new.pdf", "1", "1"] {
        desk.run(&format!("{sheet} {words}"));
    }
    desk.refuses(&format!("{sheet} 2"));
    desk.run(&format!("{sheet} 2 --force"));
}

#[test]
fn a_folder_keeps_the_files_of_another_run() {
    let desk = Desk::new();
    desk.put("games/r1.sgf", GAME);
    desk.run("review games --player ana --sgf-dir o");
    desk.put("games/r0.sgf", GAME);
    desk.refuses("review games --player ben --sgf-dir o -o report.html");
    desk.run("review games --player ana --sgf-dir o -o list.txt");
    let list = String::from_utf8(desk.read("list.txt")).unwrap();
    assert!(list.find("r0.sgf").unwrap() < list.find("r1.sgf").unwrap());

    desk.run("scan club.sgf --problems p --split");
    desk.run("scan club.sgf --problems p --split");
    desk.put("p/problem-0001.sgf", GAME);
    desk.refuses("scan club.sgf --problems p --split");
}

#[test]
fn only_the_review_of_another_input_is_passed_over_and_that_is_said() {
    let desk = Desk::new();
    desk.put("games/r1.sgf", GAME);
    desk.put("games/final-reviewed.sgf", GAME);
    assert!(desk.run("review games --sgf-dir games").contains("in 2 games"));
    let said = desk.run("review games --sgf-dir games");
    assert!(said.contains("in 2 games") && said.contains("passed over as the review of another"), "{said}");
}

#[test]
fn no_output_is_written_over_another() {
    let desk = Desk::new();
    let search = "compose puzzle1.txt --goal nw";
    for words in [
        &format!("{search} --checkpoint ck -o ./ck --force"),
        "scan club.sgf -o both --problems both",
        "worksheet -o a.pdf --answers a.pdf",
        "review club.sgf -o club-reviewed.sgf --sgf-dir .",
    ] {
        desk.fails(stepladder(words), "two outputs name the same file");
    }
    desk.run(&format!("{search} --checkpoint ck"));
    desk.refuses("stairs 1 4 -o ck");
}

#[test]
fn a_scan_that_finds_nothing_writes_no_problems() {
    let desk = Desk::new();
    desk.put("quiet.sgf", "(;B[dd];W[pp])");
    let before = desk.files();
    assert!(desk.run("scan quiet.sgf --problems none.sgf").contains("no SGF file was written"));
    assert_eq!(desk.files(), before);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_no_new_problems_beside_old_answers() {
    let desk = Desk::new();
    let sheet = "worksheet --count 1 --kind works -o hw.pdf --seed";
    desk.run(&format!("{sheet} 1"));
    std::os::unix::fs::symlink("/dev/full", desk.0.path().join("full.pdf")).unwrap();
    let problems = desk.read("hw.pdf");
    let output = stepladder(&format!("{sheet} 2 --answers full.pdf")).current_dir(&desk.0).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("can't write full.pdf: No space left"));
    assert_eq!(desk.read("hw.pdf"), problems);
}

#[cfg(unix)]
mod signals {
    use std::fs;
    use std::os::unix::process::{CommandExt, ExitStatusExt};

    use libc::{SIG_DFL, SIG_IGN, SIGHUP, SIGINT, SIGTERM, c_int, sighandler_t};

    use crate::support::stepladder;

    /// Sends the signals while a file is being written. Returns the one that ended the command, and the files left.
    fn interrupt_writing(on_hangup: sighandler_t, signals: &[c_int]) -> (Option<c_int>, usize) {
        let folder = tempfile::tempdir().unwrap();
        let count_files = || fs::read_dir(&folder).unwrap().count();
        // It goes through ten million positions with the file begun.
        let mut command = stepladder("stairs --people 13 --stairs 26 --list -o a.txt");
        // A child ignores what its parent does, and the tests may themselves be run under `nohup`.
        // SAFETY: `signal` may be called between fork and exec.
        unsafe {
            command.pre_exec(move || {
                libc::signal(SIGTERM, SIG_DFL);
                libc::signal(SIGHUP, on_hangup);
                Ok(())
            });
        }
        let mut child = command.current_dir(&folder).spawn().unwrap();
        while count_files() == 0 {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        for &signal in signals {
            // SAFETY: the call takes no pointer, and the process is our child.
            unsafe { libc::kill(child.id() as i32, signal) };
        }
        (child.wait().unwrap().signal(), count_files())
    }

    #[test]
    fn a_signal_leaves_no_part_of_a_file() {
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            assert_eq!(interrupt_writing(SIG_DFL, &[signal]), (Some(signal), 0));
        }
    }

    #[test]
    fn a_command_under_nohup_outlasts_a_hangup() {
        assert_eq!(interrupt_writing(SIG_IGN, &[SIGHUP, SIGTERM]), (Some(SIGTERM), 0));
    }
}
