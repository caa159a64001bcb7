//! The files that commands read: a path, or `-` for standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// What to call `path` in a message.
pub(crate) fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

/// Opens `path`. The error does not name it.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    ensure!(!path.is_dir(), "this is a folder, not a file");
    Ok(Box::new(File::open(path)?))
}

/// The whole text of `path`, in whatever encoding, if it is within `max_mebibytes`. Errors name the file.
#[allow(dead_code)]
pub(crate) fn read_text(path: &Path, max_mebibytes: u64) -> Result<String> {
    let read = || {
        let (mut bytes, limit) = (Vec::new(), max_mebibytes << 20);
        open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= limit, "the file is larger than the limit of {max_mebibytes} MiB");
        Ok(stepladder_formats::decode(&bytes)?.into_owned())
    };
    read().with_context(|| name(path))
}
