//! Formats, colour, and files that are written whole or not at all.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::support::stepladder;

const LADDER: &str = include_str!("../../examples/ladder.txt");

/// A folder that holds `in.txt`. It is beside the build, since that for temporary files may keep no checksums.
fn folder() -> TempDir {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::write(folder.path().join("in.txt"), LADDER).unwrap();
    folder
}

fn command(folder: &TempDir, line: &str) -> Command {
    let mut command = stepladder(line);
    command.current_dir(folder);
    command
}

fn assert_refused(output: Output, message: &str) {
    let err = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && err.contains(message), "{err}");
}

fn names(folder: &Path) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<String> = fs::read_dir(folder).unwrap().map(name).collect();
    names.sort();
    names
}

#[test]
fn the_extension_chooses_the_format_unless_a_flag_does() {
    let folder = folder();
    let starts: [(&str, &[u8]); 7] = [
        ("a.svg", b"<svg "),
        ("a.PNG", b"\x89PNG"),
        ("a.sgf", b"(;GM[1]"),
        ("a.sensei", b"$$"),
        ("a.json", b"{"),
        ("b.txt --format sensei", b"$$"),
        ("b.out --json", b"{"),
    ];
    for name in ["show", "solve", "breakers"] {
        for (flags, start) in starts {
            assert!(
                command(&folder, &format!("{name} in.txt -o {flags}")).output().unwrap().status.success()
            );
            let written = fs::read(folder.path().join(flags.split(' ').next().unwrap())).unwrap();
            assert!(written.starts_with(start), "{name} -o {flags}");
        }
    }
    assert_eq!(names(folder.path()).len(), starts.len() + 1);
    assert_refused(command(&folder, "solve in.txt -o a.jpg").output().unwrap(), ".jpg is not a format");
}

#[test]
fn colour_is_for_terminals_and_never_for_files() {
    let folder = folder();
    for name in ["show", "solve", "breakers"] {
        let forced =
            |flags| command(&folder, &format!("{name} in.txt{flags}")).env("CLICOLOR_FORCE", "1").output();
        let piped = command(&folder, &format!("{name} in.txt")).output().unwrap().stdout;
        assert!(!piped.contains(&0x1b) && forced("").unwrap().stdout.contains(&0x1b));
        forced(" -o out.txt").unwrap();
        assert_eq!(fs::read(folder.path().join("out.txt")).unwrap(), piped);
    }
}

#[test]
fn the_input_is_never_written_over_by_any_name() {
    let folder = folder();
    let input = folder.path().join("in.txt");
    fs::hard_link(&input, folder.path().join("hard.txt")).unwrap();
    let mut aliases = vec!["in.txt", "./in.txt", "hard.txt"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("in.txt", folder.path().join("soft.txt")).unwrap();
        aliases.push("soft.txt");
    }
    for alias in aliases {
        assert_refused(
            command(&folder, &format!("solve in.txt -o {alias}")).output().unwrap(),
            "this is the input",
        );
    }
    let redirected = command(&folder, "show - -o in.txt").stdin(fs::File::open(&input).unwrap()).output();
    assert_refused(redirected.unwrap(), "this is the input");
    assert_eq!(fs::read_to_string(input).unwrap(), LADDER);
}

#[test]
fn a_failure_leaves_the_old_file_and_nothing_else() {
    let folder = folder();
    let old = folder.path().join("old.sgf");
    fs::write(&old, "old").unwrap();
    fs::write(folder.path().join("wide.txt"), format!("{}\n", ".".repeat(53)).repeat(2)).unwrap();
    for (line, message) in [
        ("solve in.txt --at A1 --force -o old.sgf", "there is no stone"),
        ("show wide.txt --force -o old.sgf", "SGF holds boards up to 52x52, and this needs 53x2"),
        ("solve in.txt -o missing/new.sgf", "can't write missing/new.sgf: there is no folder missing"),
        ("solve in.txt -o .", "this is a folder"),
    ] {
        assert_refused(command(&folder, line).output().unwrap(), message);
    }
    #[cfg(unix)]
    {
        // A limit on the size of files fails a write part of the way through, as a full disk does.
        let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" solve in.txt --format svg --force -o old.sgf"#;
        let mut shell = Command::new("sh");
        shell.current_dir(&folder).args(["-c", script, env!("CARGO_BIN_EXE_stepladder")]);
        assert_refused(shell.output().unwrap(), "can't write old.sgf");
    }
    let mut permissions = fs::metadata(&old).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&old, permissions).unwrap();
    assert_refused(command(&folder, "solve in.txt -o old.sgf").output().unwrap(), "read-only");
    assert_eq!(fs::read_to_string(old).unwrap(), "old");
    assert_eq!(names(folder.path()), ["in.txt", "old.sgf", "wide.txt"]);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_private_file_stays_private() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder();
    let (real, link) = (folder.path().join("real.svg"), folder.path().join("link.svg"));
    fs::write(&real, "old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&real, &link).unwrap();
    assert!(
        command(&folder, "solve in.txt --force -o link.svg")
            .output()
            .unwrap()
            .stdout
            .starts_with(b"The ladder works")
    );
    assert!(link.is_symlink() && fs::read(&real).unwrap().starts_with(b"<svg"));
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o600);
}

#[cfg(unix)]
#[test]
fn standard_output_by_name_is_added_to_and_not_replaced() {
    let folder = folder();
    let log = folder.path().join("log");
    fs::write(&log, "earlier\n").unwrap();
    let appending = fs::File::options().append(true).open(&log).unwrap();
    assert!(command(&folder, "solve in.txt -o /dev/stdout").stdout(appending).status().unwrap().success());
    assert!(fs::read_to_string(log).unwrap().starts_with("earlier\nThe ladder works"));
}
