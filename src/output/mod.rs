//! Where answers go, and in which format.

mod checksum;
mod file;
mod folder;
mod guard;
mod look;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::AutoStream;
use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use serde::Serialize;
use stepladder_api::reply::to_json;
use stepladder_report::picture::Picture;

pub(crate) use self::file::{Draft, OutputFile, put_in_place};
pub(crate) use self::folder::OutputFolder;
pub(crate) use self::guard::Consent;
pub(crate) use self::look::{Look, LookArgs, PlayLookArgs};
use crate::status::note_unused;
use crate::wrap::Wrapped;

pub(crate) const FORCE_HELP: &str = "Replace files that already exist";
pub(crate) const FORCE_LONG_HELP: &str = "Replace files that already exist. Without this flag, a file is \
    replaced only if you named it yourself, stepladder wrote it, and it has not been changed since. An input is \
    never replaced.";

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
    /// Write JSON, for programs.
    ///
    /// This is the same as --format json.
    #[arg(long, conflicts_with = "format", help_heading = "Output")]
    json: bool,

    /// Choose the form of the answer.
    ///
    /// By default it follows the extension of the file after -o, and with no such file it is text.
    #[arg(long, value_enum, ignore_case = true, help_heading = "Output")]
    format: Option<F>,

    /// Write to a file; its extension sets the format.
    ///
    /// The extensions are the values of --format, with .txt for text. By default, or with -o -, the answer
    /// goes to standard output.
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[arg(long, help = FORCE_HELP, long_help = FORCE_LONG_HELP, help_heading = "Output")]
    pub(crate) force: bool,
}

impl<F: Formats> OutputArgs<F> {
    /// The file to write, unless it is standard output.
    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// Checks that the answer can be written. Call it before the work, with every file that the command reads.
    pub(crate) fn prepare(&self, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<Output<F>> {
        self.prepare_beside(None, inputs)
    }

    /// As [`Self::prepare`], where `--force` also holds for an `other` file or folder, if one is written.
    pub(crate) fn prepare_beside(
        &self,
        other: Option<&Path>,
        inputs: impl IntoIterator<Item: AsRef<Path>>,
    ) -> Result<Output<F>> {
        let consent = Consent::Named.or_forced(self.force);
        let file = self.path().map(|path| OutputFile::new(path, inputs, consent)).transpose()?;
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
        if other.is_none() && output.file.as_ref().is_none_or(|file| file.is_stream) {
            note_unused(&[("--force", self.force)], "it is for an output file, as with -o FILE");
        }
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
        let (value, draft) = self.draft_with(fill)?;
        put_in_place(draft)?;
        Ok(value)
    }

    /// As [`Self::stream`], but the caller puts the file in place, together with others.
    pub(crate) fn draft_with<T>(
        &self,
        fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<T>,
    ) -> Result<(T, Option<Draft>)> {
        if let Some(file) = &self.file {
            return file.draft_with(fill);
        }
        let stdout = BufWriter::new(io::stdout());
        let mut out: Box<dyn Write + Send> =
            if self.format == F::TEXT { Box::new(Wrapped::new(stdout)) } else { Box::new(stdout) };
        let value = fill(&mut out)?;
        unless_closed(out.flush())?;
        Ok((value, None))
    }

    /// Writes a picture. When that goes to a file, its caption goes to standard output.
    pub(crate) fn write_captioned(&self, picture: &[u8], caption: &[String]) -> Result<()> {
        self.write_bytes(picture)?;
        if self.file.as_ref().is_some_and(|file| !file.is_stream) {
            let mut out = Wrapped::new(anstream::stdout());
            unless_closed(caption.iter().try_for_each(|paragraph| writeln!(out, "{paragraph}")))?;
        }
        Ok(())
    }

    fn write_bytes(&self, bytes: &[u8]) -> Result<()> {
        match &self.file {
            Some(file) => file.write(bytes),
            None => Ok(print(bytes)?),
        }
    }
}

impl Output {
    pub(crate) fn is_drawn(&self) -> bool {
        matches!(self.format, Format::Svg | Format::Png)
    }

    /// Writes an answer in the format wanted, calling only the one function that is needed. `text` may be in
    /// colour.
    pub(crate) fn write<Reply: Serialize>(
        &self,
        text: impl FnOnce() -> String,
        json: impl FnOnce() -> Reply,
        picture: impl FnOnce() -> Picture,
    ) -> Result<()> {
        let draw: fn(&Picture) -> Result<Vec<u8>> = match self.format {
            Format::Text => return self.write_text(&text()),
            Format::Json => return self.write_bytes(format!("{}\n", to_json(&json())).as_bytes()),
            Format::Svg => |picture| Ok(picture.svg().into()),
            Format::Png => {
                |picture| Ok(picture.png_with(&crate::fonts::covering(&picture.caption().concat()))?)
            }
            Format::Sgf => |picture| Ok(picture.sgf()?.into()),
            Format::Sensei => |picture| Ok(picture.sensei()?.into()),
        };
        let picture = picture();
        self.write_captioned(&draw(&picture)?, picture.caption())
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
}
