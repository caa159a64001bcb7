//! The manual is true: its transcripts and the examples in the help are run, and its links are followed.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn entries(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

/// The pages that crates.io, PyPI and npm show.
fn package_readmes() -> Vec<PathBuf> {
    let named_in = |manifest: PathBuf| {
        let text = fs::read_to_string(&manifest).unwrap();
        let name =
            text.lines().find_map(|line| line.strip_prefix("readme = ")).expect("a package names its page");
        manifest.with_file_name(name.trim_matches('"'))
    };
    let libraries = entries("crates").map(|folder| folder.join("Cargo.toml"));
    let manifests = libraries.chain(["Cargo.toml", "pyproject.toml"].map(|name| Path::new(ROOT).join(name)));
    manifests.map(named_in).chain([Path::new(ROOT).join("npm/README.md")]).collect()
}

fn pages() -> Vec<(PathBuf, String)> {
    let paths = [".", "docs", "examples"].into_iter().flat_map(entries).chain(package_readmes());
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// A home folder that holds the examples, as the root of the repository does.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let examples = home.path().join("examples");
        fs::create_dir(&examples).unwrap();
        for path in entries("examples") {
            fs::copy(&path, examples.join(path.file_name().unwrap())).unwrap();
        }
        Self(home)
    }

    /// Whether a line of shell succeeds, and all that it shows.
    fn run(&self, line: &str) -> (bool, String) {
        let built = Path::new(env!("CARGO_BIN_EXE_stepladder")).parent().unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {line}")]).current_dir(&self.0).stdin(Stdio::null());
        shell.env_clear().env("HOME", self.0.path());
        let output = shell.env("PATH", format!("{}:/usr/bin:/bin", built.display())).output().unwrap();
        (output.status.success(), String::from_utf8(output.stdout).unwrap())
    }
}

/// Each command of each `console` block, with the lines that follow it.
fn transcripts(page: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let mut found = Vec::new();
    for block in blocks {
        assert!(block.starts_with("$ "), "a console block begins with a command:\n{block}");
        for line in block.lines() {
            match line.strip_prefix("$ ") {
                Some(command) => found.push((command, Vec::new())),
                None => found.last_mut().unwrap().1.push(line),
            }
        }
    }
    found
}

/// Whether `lines` are those shown, where `...` stands for one line or more.
fn agrees(shown: &[&str], lines: &[&str]) -> bool {
    match shown {
        [] => lines.is_empty(),
        ["...", rest @ ..] => (1..=lines.len()).any(|omitted| agrees(rest, &lines[omitted..])),
        [first, rest @ ..] => lines.first() == Some(first) && agrees(rest, &lines[1..]),
    }
}

#[test]
fn only_an_ellipsis_omits_lines() {
    let lines = ["a", "b", "a", "c"];
    for shown in [&lines[..], &["..."], &["a", "..."], &["...", "a", "c"], &["a", "...", "c"]] {
        assert!(agrees(shown, &lines), "{shown:?}");
    }
    for shown in [&lines[..3], &lines[1..], &["...", "b"], &["...", "c", "..."], &["a", "c", "..."]] {
        assert!(!agrees(shown, &lines), "{shown:?}");
    }
}

#[test]
fn every_transcript_is_what_the_command_prints() {
    let (mut count, mut wrong) = (0, String::new());
    for (path, page) in pages() {
        let sandbox = Sandbox::new();
        for (command, shown) in transcripts(&page) {
            count += 1;
            let (_, printed) = sandbox.run(command);
            if !agrees(&shown, &printed.lines().map(str::trim_end).collect::<Vec<_>>()) {
                wrong += &format!("\n{}: $ {command}\n{printed}", path.display());
            }
        }
    }
    assert!(count > 0 && wrong.is_empty(), "the manual differs from this output:\n{wrong}");
}

/// The indented lines under a heading of the help.
fn under<'a>(help: &'a str, heading: &str) -> Vec<&'a str> {
    let lines = help.lines().skip_while(|line| !line.starts_with(heading)).skip(1);
    lines.map_while(|line| line.strip_prefix("  ")).collect()
}

#[test]
fn every_help_has_an_example_and_each_one_works() {
    let (mut commands, mut seen) = (vec!["stepladder".to_owned()], Vec::new());
    while let Some(command) = commands.pop() {
        let sandbox = Sandbox::new();
        let (_, help) = sandbox.run(&format!("{command} --help"));
        let names = under(&help, "Commands:").into_iter().filter_map(|line| line.split(' ').next());
        commands.extend(
            names.filter(|name| !["", "help"].contains(name)).map(|name| format!("{command} {name}")),
        );

        let examples = under(&help, "Example");
        assert!(examples.iter().any(|example| example.contains(&command)), "{command} has no example");
        for example in examples {
            if let Some((_, file)) = example.split_once("> ~/") {
                fs::create_dir_all(sandbox.0.path().join(file).parent().unwrap()).unwrap();
            }
            // A server never ends, so only its flags are checked.
            let stop = if example.starts_with("stepladder serve") { " --help" } else { "" };
            let (has_succeeded, printed) = sandbox.run(&format!("{example}{stop}"));
            assert!(has_succeeded, "$ {example}\n{printed}");
        }
        seen.push(command);
    }
    assert!(seen.contains(&"stepladder play stairs".to_owned()), "{seen:?}");
}

fn flags(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    words.filter(|word| word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic)))
}

#[test]
fn every_flag_that_the_manual_names_is_one_of_ours() {
    let of_other_programs = "--bind --build --cflags --directory --install --lib --libs --locked --mode --no-deps \
                             --path --prefix --project --release --test --bench";
    let manual_page = Sandbox::new().run("stepladder man").1.replace("\\-", "-").replace("\\fB", " ");
    let known: Vec<&str> = flags(&manual_page).chain(flags(of_other_programs)).collect();
    // The steps for upgrading name the flags that are gone.
    for (path, page) in pages().iter().filter(|(path, _)| !path.ends_with("CHANGELOG.md")) {
        let unknown: Vec<&str> = flags(page).filter(|flag| !known.contains(flag)).collect();
        assert!(unknown.is_empty(), "{}: {unknown:?}", path.display());
    }
}

/// The lines outside blocks of code.
fn prose(page: &str) -> impl Iterator<Item = &str> {
    page.split("```").step_by(2).flat_map(str::lines)
}

fn anchor(heading: &str) -> String {
    let title = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    title.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
}

/// Where the links and pictures of a page lead, whether they are inline, references or HTML.
fn links(page: &str) -> Vec<String> {
    let text: String = prose(page).flat_map(|line| line.split('`').step_by(2).chain(["\n"])).collect();
    let starts = ["](", "]: ", "href=\"", "src=\""].into_iter().flat_map(|mark| text.split(mark).skip(1));
    starts.filter_map(|rest| rest.split([')', '"', '\n']).next()).map(str::to_owned).collect()
}

#[test]
fn no_page_of_a_package_links_to_a_file_that_its_registry_lacks() {
    for path in package_readmes() {
        for link in links(&fs::read_to_string(&path).unwrap()) {
            assert!(link.starts_with("https://"), "{}: {link}", path.display());
        }
    }
}

#[test]
fn every_link_within_the_manual_leads_somewhere() {
    let mut count = 0;
    for (path, page) in pages() {
        for link in links(&page).iter().filter(|link| !link.contains("://")) {
            count += 1;
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            let has_section = || {
                let text = fs::read_to_string(&target).unwrap();
                prose(&text).any(|line| line.starts_with('#') && anchor(line) == section)
            };
            assert!(target.exists() && (section.is_empty() || has_section()), "{}: {link}", path.display());
        }
    }
    assert!(count > 0);
}
