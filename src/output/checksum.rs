//! The checksum that we keep beside the contents of each file that we write, which shows any later change.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

const ATTRIBUTE: &str = "user.stepladder.crc32";

/// Notes that the file is ours as it stands, where the file system has room for that.
pub(super) fn sign(path: &Path) {
    let _ = checksum(path).and_then(|sum| xattr::set(path, ATTRIBUTE, sum.as_bytes()));
}

/// Whether we wrote the file, and nobody has changed it since.
pub(super) fn is_untouched(path: &Path) -> bool {
    let Ok(Some(signed)) = xattr::get(path, ATTRIBUTE) else { return false };
    checksum(path).is_ok_and(|sum| sum.as_bytes() == signed)
}

fn checksum(path: &Path) -> io::Result<String> {
    let (mut file, mut hasher) = (BufReader::new(File::open(path)?), crc32fast::Hasher::new());
    while let piece @ [_, ..] = file.fill_buf()? {
        hasher.update(piece);
        let length = piece.len();
        file.consume(length);
    }
    Ok(format!("{:08x}", hasher.finalize()))
}

/// Windows has no extended attributes, but an alternate data stream of NTFS serves as one.
#[cfg(not(unix))]
mod xattr {
    use super::{Path, io};

    pub(super) fn get(path: &Path, name: &str) -> io::Result<Option<Vec<u8>>> {
        std::fs::read(format!("{}:{name}", path.display())).map(Some)
    }

    pub(super) fn set(path: &Path, name: &str, value: &[u8]) -> io::Result<()> {
        std::fs::write(format!("{}:{name}", path.display()), value)
    }
}
