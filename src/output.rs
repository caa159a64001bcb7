//! Where answers go, and in which format. A file is written whole or not at all, and never over an input.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::AutoStream;
use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use same_file::Handle;
use serde_json::Value;
use stepladder_formats::picture::Picture;
use tempfile::NamedTempFile;

use crate::wrap::Wrapped;

/// A command's choice of formats. A format is named as its extension is, or has that as an alias.
pub(crate) trait Formats: ValueEnum + Copy + Eq + Send + Sync + 'static {
    const TEXT: Self;
    const JSON: Self;

    fn is_png(self) -> bool {
        false
    }
}

/// The forms that an answer about a position can take.
#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    #[value(alias = "txt")]
    Text,
    Json,
    Svg,
    Png,
    Sgf,
    Sensei,
}

impl Formats for Format {
    const TEXT: Self = Self::Text;
    const JSON: Self = Self::Json;

    fn is_png(self) -> bool {
        self == Self::Png
    }
}

/// The forms that an answer with no board can take.
#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListFormat {
    #[value(alias = "txt")]
    Text,
    #[value(alias = "jsonl")]
    Json,
    Csv,
}

impl Formats for ListFormat {
    const TEXT: Self = Self::Text;
    const JSON: Self = Self::Json;
}

/// The flags that choose a format and a file.
#[derive(clap::Args)]
pub(crate) struct OutputArgs<F: Formats = Format> {
    /// Write JSON, for programs; the same as --format json
    #[arg(long, conflicts_with = "format", help_heading = "Output")]
    json: bool,

    /// The form of the answer [default: text, or as the extension of --output says]
    #[arg(long, value_enum, ignore_case = true, help_heading = "Output")]
    format: Option<F>,

    /// Write to this file, such as answer.json; - is standard output
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
}

impl<F: Formats> OutputArgs<F> {
    /// The file to write, unless it is standard output.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// Checks that the answer can be written. Call it before the work, with every file that the command reads.
    pub(crate) fn prepare(&self, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<Output<F>> {
        let file = self.path().map(|path| OutputFile::new(path, inputs)).transpose()?;
        let format = match (self.format, &file) {
            _ if self.json => F::JSON,
            (Some(format), _) => format,
            (None, Some(file)) => format_of(&file.name)?,
            (None, None) => F::TEXT,
        };
        let output = Output { format, file };
        ensure!(
            !format.is_png() || !output.is_terminal(),
            "a PNG can't be shown in a terminal; write it to a file with -o FILE.png"
        );
        Ok(output)
    }
}

fn format_of<F: Formats>(path: &Path) -> Result<F> {
    let Some(extension) = path.extension().map(|extension| extension.to_string_lossy()) else {
        return Ok(F::TEXT);
    };
    F::from_str(&extension, true).or_else(|_| {
        let formats = F::value_variants().iter().filter_map(F::to_possible_value);
        let known: Vec<_> = formats.map(|format| format!(".{}", format.get_name())).collect();
        bail!(
            "{}: .{extension} is not a format that can be written; use {}, or add --format",
            path.display(),
            known.join(", ").replace(".text", ".txt")
        )
    })
}

/// Writes a finished answer to standard output.
pub(crate) fn print(bytes: &[u8]) -> io::Result<()> {
    unless_closed(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()))
}

/// Passes over a closed pipe, so that the exit code still tells the answer to `check ... | head -1`.
pub(crate) fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// Standard output or a file, and the format wanted there.
pub(crate) struct Output<F = Format> {
    pub(crate) format: F,
    file: Option<OutputFile>,
}

impl<F: Formats> Output<F> {
    /// Whether a person is looking at it.
    pub(crate) fn is_terminal(&self) -> bool {
        self.file.is_none() && io::stdout().is_terminal()
    }

    pub(crate) fn is_file(&self) -> bool {
        self.file.is_some()
    }

    /// Writes an answer that is too long to hold, as `fill` makes it.
    pub(crate) fn stream<T>(&self, fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<T>) -> Result<T> {
        if let Some(file) = &self.file {
            return file.write_with(fill);
        }
        let stdout = BufWriter::new(io::stdout());
        let mut out: Box<dyn Write + Send> =
            if self.format == F::TEXT { Box::new(Wrapped::new(stdout)) } else { Box::new(stdout) };
        let value = fill(&mut out)?;
        unless_closed(out.flush())?;
        Ok(value)
    }
}

impl Output {
    /// Writes an answer in the format wanted, calling only the one function that is needed. `text` may be in
    /// colour. When a picture goes to a file, its caption goes to standard output.
    pub(crate) fn write(
        &self,
        text: impl FnOnce() -> String,
        json: impl FnOnce() -> Value,
        picture: impl FnOnce() -> Picture,
    ) -> Result<()> {
        let draw: fn(&Picture) -> Result<Vec<u8>> = match self.format {
            Format::Text => return self.write_text(&text()),
            Format::Json => return self.write_bytes(format!("{}\n", json()).as_bytes()),
            Format::Svg => |picture| Ok(picture.svg().into()),
            Format::Png => |picture| Ok(picture.png()?),
            Format::Sgf => |picture| Ok(picture.sgf()?.into()),
            Format::Sensei => |picture| Ok(picture.sensei()?.into()),
        };
        let picture = picture();
        self.write_bytes(&draw(&picture)?)?;
        if self.file.as_ref().is_some_and(|file| !file.is_stream) {
            let mut out = Wrapped::new(anstream::stdout());
            unless_closed(picture.caption().iter().try_for_each(|paragraph| writeln!(out, "{paragraph}")))?;
        }
        Ok(())
    }

    fn write_text(&self, text: &str) -> Result<()> {
        let stripped;
        let text = if self.is_file() || AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never {
            // Stripped in one piece, since stripping on the way out makes a write of every run of colour.
            stripped = anstream::adapter::strip_str(text).to_string();
            &stripped
        } else {
            text
        };
        if !self.is_terminal() {
            return self.write_bytes(text.as_bytes());
        }
        let mut out = Wrapped::new(anstream::stdout());
        Ok(out.write_all(text.as_bytes()).and_then(|()| out.flush())?)
    }

    fn write_bytes(&self, bytes: &[u8]) -> Result<()> {
        match &self.file {
            Some(file) => file.write(bytes),
            None => Ok(print(bytes)?),
        }
    }
}

/// A file that has been checked for writing. Errors name it.
pub(crate) struct OutputFile {
    /// As the user gave it.
    name: PathBuf,
    /// With any link followed, so that the link stays one.
    path: PathBuf,
    /// A device or a pipe, which is written to and not replaced.
    is_stream: bool,
}

impl OutputFile {
    /// Checks that `name` can be written and is none of `inputs`, by any name. Nothing is left on the disk.
    pub(crate) fn new(name: &Path, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<Self> {
        let existing = fs::metadata(name).ok();
        let file = Self {
            name: name.to_owned(),
            path: fs::canonicalize(name).unwrap_or_else(|_| name.to_owned()),
            is_stream: existing.as_ref().is_some_and(|found| !found.is_file())
                || ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|stream| name.starts_with(stream)),
        };
        file.naming(|| {
            let names_folder = name.to_string_lossy().ends_with(std::path::is_separator);
            ensure!(!name.is_dir() && !names_folder, "this is a folder, not a file");
            if let Some(found) = existing.filter(fs::Metadata::is_file) {
                let handle = Handle::from_path(name).ok();
                let is_input =
                    handle.is_some() && inputs.into_iter().any(|input| handle_of(input.as_ref()) == handle);
                ensure!(!is_input, "this is the input, which is never written over; choose another name");
                ensure!(!found.permissions().readonly(), "the file is read-only");
            }
            if !file.is_stream {
                file.temporary()?;
            }
            Ok(())
        })?;
        Ok(file)
    }

    /// Replaces the file with `bytes`. It may be called again, as for a checkpoint.
    pub(crate) fn write(&self, bytes: &[u8]) -> Result<()> {
        self.write_with(|out| Ok(out.write_all(bytes)?))
    }

    /// Replaces the file with all that `fill` writes, unless that or anything else fails.
    pub(crate) fn write_with<T>(&self, fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<T>) -> Result<T> {
        let buffered = |file: &File| {
            let mut out = BufWriter::new(Named { file, name: &self.name });
            let value = fill(&mut out)?;
            out.flush()?;
            Ok(value)
        };
        if self.is_stream {
            return buffered(&self.naming(|| Ok(File::options().append(true).open(&self.name)?))?);
        }
        let temporary = self.naming(|| self.temporary())?;
        let value = buffered(temporary.as_file())?;
        self.naming(|| {
            if let Ok(old) = fs::metadata(&self.path) {
                temporary.as_file().set_permissions(old.permissions())?;
            }
            // Some file systems report a full disk only now.
            temporary.as_file().sync_all()?;
            temporary.persist(&self.path).map_err(|failure| failure.error)?;
            Ok(value)
        })
    }

    /// A new file beside the real one, since a rename is atomic only within a file system.
    fn temporary(&self) -> Result<NamedTempFile> {
        let folder =
            self.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        Ok(tempfile::Builder::new().prefix(".stepladder-").make_in(folder, |path| File::create_new(path))?)
    }

    fn naming<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        work().with_context(|| format!("can't write {}", self.name.display()))
    }
}

/// A file whose errors name it, since whoever fills it may be filling another too.
struct Named<'a> {
    file: &'a File,
    name: &'a Path,
}

impl Write for Named<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let named = |error: io::Error| {
            io::Error::new(error.kind(), format!("can't write {}: {error}", self.name.display()))
        };
        self.file.write(bytes).map_err(named)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// The identity of an input. Only a plain file is opened, since opening a pipe could wait for ever.
fn handle_of(input: &Path) -> Option<Handle> {
    if input == Path::new("-") {
        Handle::stdin().ok()
    } else {
        input.is_file().then(|| Handle::from_path(input).ok())?
    }
}
