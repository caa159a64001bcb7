//! The files that commands read: a path, or `-` for standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};
use stepladder_api::target::{Choice, Mover, Rules, parse_ko_rule};
use stepladder_io::{Encoding, Fault, Selected, Selection, Terms, parse_edges, transcoded};
use stepladder_ladder::{Edges, KoRule};

use crate::status::note;
use crate::values::{Offering, SIDES, counted_from_one, counted_from_zero};

const ENCODING_HELP: &str =
    "Read files in this encoding, such as cp1252, gbk or shift_jis [default: as declared, or else guessed]";

/// `--encoding`, for a command that reads files but has no [`PositionArgs`].
#[derive(clap::Args)]
pub(crate) struct EncodingArgs {
    #[arg(long, value_name = "NAME", help = ENCODING_HELP, help_heading = "Input")]
    pub(crate) encoding: Option<Encoding>,
}

/// The arguments that choose a position, which every command that reads one flattens into its own.
#[derive(clap::Args)]
pub(crate) struct PositionArgs {
    /// A game (SGF, GIB, NGF or UGF), a Sensei's Library diagram or a plain diagram; - is standard input
    pub(crate) file: PathBuf,

    /// Take the position after N moves; 0 is the start [default: the end, but a problem is read at its start]
    #[arg(long = "move", value_name = "N", value_parser = counted_from_zero, help_heading = "Position")]
    pub(crate) move_number: Option<usize>,

    /// Take the Nth game of a collection, or the Nth diagram of several [default: 1]
    #[arg(long, value_name = "N", value_parser = counted_from_one, help_heading = "Position")]
    pub(crate) game: Option<NonZeroUsize>,

    /// Follow the Nth variation of the game, in the order of the file [default: 1, the main line]
    #[arg(long, value_name = "N", value_parser = counted_from_one, help_heading = "Position")]
    pub(crate) variation: Option<NonZeroUsize>,

    /// Whether the board ends with the diagram: shown, unseen, or the unseen sides, such as n,e
    /// [default: as the file has them]
    #[arg(long, value_parser = Offering(parse_edges, &["shown", "unseen"]))]
    #[arg(hide_possible_values = true, help_heading = "Position")]
    pub(crate) edges: Option<Edges>,

    // With `EncodingArgs` flattened in here, clap could not tell whether `play` was given these arguments.
    #[arg(long, value_name = "NAME", help = ENCODING_HELP, help_heading = "Input")]
    pub(crate) encoding: Option<Encoding>,
}

/// The arguments that choose a ladder in a position.
#[derive(clap::Args)]
pub(crate) struct LadderArgs {
    /// A stone of the chain to read, as Q16 or column,row [default: the source, or the marked chain]
    #[arg(long, value_name = "POINT", allow_hyphen_values = true, help_heading = "Ladder")]
    #[arg(action = clap::ArgAction::Set)]
    pub(crate) at: Vec<String>,

    /// The game: go or stepladder [default: stepladder for the ring of a source, otherwise go]
    #[arg(long, value_parser = Offering(Rules::from_str, &["go", "stepladder"]))]
    #[arg(hide_possible_values = true, help_heading = "Ladder")]
    rules: Option<Rules>,

    /// Who moves first: attacker, defender, black or white [default: in solve and play, a problem's side to
    /// play; otherwise the defender if in atari, else the attacker; White in the Stepladder Game]
    #[arg(long, value_name = "SIDE", value_parser = Offering(Mover::from_str, SIDES))]
    #[arg(hide_possible_values = true, help_heading = "Ladder")]
    to_move: Option<Mover>,

    /// The ko rule: simple (no retaking at once) or none [default: simple in Go, none in the Stepladder Game]
    #[arg(long, value_name = "RULE", value_parser = Offering(parse_ko_rule, &["simple", "none"]))]
    #[arg(hide_possible_values = true, help_heading = "Ladder")]
    ko_rule: Option<KoRule>,
}

impl LadderArgs {
    pub(crate) fn choice(&self) -> Choice {
        let mut choice = Choice::default();
        choice.at = self.at.first().cloned();
        (choice.rules, choice.to_move, choice.ko_rule) = (self.rules, self.to_move, self.ko_rule);
        choice
    }
}

impl PositionArgs {
    /// Reads the position in which to look for a ladder. Errors name the file, and whatever was doubtful goes to
    /// standard error.
    pub(crate) fn load(&self) -> Result<Selected> {
        let selected = self.read(self.variation)?;
        let last = selected.line.record().move_count();
        let is_our_answer = Terms::stated(&selected.position).is_some();
        if self.move_number.is_none() && selected.position.move_number < last && !is_our_answer {
            self.note(&format!(
                "this is a problem, so it is read before its answer; for the end, add --move {last}"
            ));
        }
        Ok(selected)
    }

    /// As [`Self::load`], but a problem is taken at its end like any game.
    pub(crate) fn load_as_game(&self) -> Result<Selected> {
        self.read(self.variation.or(NonZeroUsize::new(1)))
    }

    /// What to call the file, and the game if one was chosen, in a message.
    pub(crate) fn name(&self) -> String {
        match self.game {
            Some(number) => format!("{}, game {number}", name(&self.file)),
            None => name(&self.file),
        }
    }

    fn read(&self, variation: Option<NonZeroUsize>) -> Result<Selected> {
        let [game, variation] = [self.game, variation].map(|number| number.map(usize::from));
        let selection = Selection { game, variation, moves: self.move_number, edges: self.edges };
        let read = || {
            let is_folder = self.file.is_dir() && self.file != Path::new("-");
            ensure!(!is_folder, "this is a folder, not a file; stepladder scan reads a folder of games");
            selection.read(open(&self.file, self.encoding)?).map_err(|error| match error.fault() {
                // They may be the halves of one diagram, which a damaged row has split.
                Fault::SeveralDiagrams(_) => {
                    anyhow!("{error}; choose with --game N, or remove what lies between them if they are one")
                }
                _ => error.into(),
            })
        };
        let selected = read().with_context(|| self.name())?;
        if selected.has_more_games {
            self.note("this is the first of several games; choose with --game N");
        }
        selected.line.warnings().iter().for_each(|warning| self.note(&warning.to_string()));
        Ok(selected)
    }

    /// Says something about the file on standard error.
    pub(crate) fn note(&self, text: &str) {
        note(&format!("{}: {text}", self.name()));
    }
}

/// What to call `path` in a message.
pub(crate) fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

/// Call it before reading standard input, so that waiting for the keyboard does not look like a hang.
pub(crate) fn note_if_typed() {
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        note(&format!("reading what you type or paste; end it with {keys}"));
    }
}

/// Opens `path`. The error does not name it.
pub(crate) fn open(path: &Path, encoding: Option<Encoding>) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        note_if_typed();
        return Ok(transcoded(io::stdin(), encoding));
    }
    ensure!(!path.is_dir(), "this is a folder, not a file");
    Ok(transcoded(File::open(path)?, encoding))
}

/// All of `path`, if it is within `max_mebibytes`. The error does not name it.
pub(crate) fn read(path: &Path, encoding: Option<Encoding>, max_mebibytes: u64) -> Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), max_mebibytes << 20);
    open(path, encoding)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "the file is larger than the limit of {max_mebibytes} MiB");
    Ok(bytes)
}
