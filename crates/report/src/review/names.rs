//! What the review of a file is called, and so which files are earlier reviews.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::findings::{Notice, NoticeKind};

/// For each of `files`, the name of its review: `NAME-reviewed.sgf`, with a number if that is taken.
///
/// A file that has the name of another's review gets `None`, since its games would be counted twice, unless the
/// user has `named` it.
pub fn review_names(files: &[impl AsRef<Path>], named: &[PathBuf]) -> Vec<Option<String>> {
    copy_names(files, named, "reviewed")
}

/// As [`review_names`], for copies that are called `NAME-suffix.sgf`.
pub fn copy_names(files: &[impl AsRef<Path>], named: &[PathBuf], suffix: &str) -> Vec<Option<String>> {
    let stem = |index: usize| files[index].as_ref().file_stem().unwrap_or_default().to_string_lossy();
    // A review has a longer name than its game, so this order meets the game first.
    let mut order: Vec<usize> = (0..files.len()).collect();
    order.sort_by_cached_key(|&index| stem(index).len());
    // Files in different folders may share a name, and some file systems ignore its case.
    let (mut taken, mut names) = (HashSet::new(), vec![None; files.len()]);
    for index in order {
        let (file, stem) = (files[index].as_ref(), stem(index));
        let own_name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if !taken.contains(&own_name) || named.iter().any(|name| name == file) {
            let numbered = (2..).map(|copy| format!("{stem}-{copy}-{suffix}.sgf"));
            let mut choices = [format!("{stem}-{suffix}.sgf")].into_iter().chain(numbered);
            names[index] = choices.find(|name| taken.insert(name.to_lowercase()));
        }
    }
    names
}

/// The one notice that `earlier` reviews are not read, if there are any.
pub fn passed_over(mut earlier: impl Iterator<Item: AsRef<Path>>) -> Option<Notice> {
    let file = earlier.next()?.as_ref().display().to_string();
    let more = match earlier.count() {
        0 => String::new(),
        count => format!(", like {count} more"),
    };
    let message =
        format!("passed over as the review of another of these files{more}; name a file to have it read");
    Some(Notice { kind: NoticeKind::Note, file, game: None, message })
}
