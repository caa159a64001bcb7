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

use crate::status::{note, note_unused};
use crate::values::{Offering, SIDES, counted_from_one, counted_from_zero};

pub(crate) const FOR_FILES: &str = "it is for reading files, and none is named";

const ENCODING_HELP: &str = "Read files in this text encoding";
const ENCODING_LONG_HELP: &str = "Read files in this text encoding. Any name that a web browser knows will do, \
    such as utf-16le, cp1252, gbk, big5, shift_jis or euc-kr, and so will cp932, cp936, cp949 and cp950. By \
    default a byte order mark decides, or else what the file declares. Failing both, the encoding is guessed.";

/// `--encoding`, for a command that reads files but has no [`PositionArgs`].
#[derive(clap::Args)]
pub(crate) struct EncodingArgs {
    #[arg(long, value_name = "NAME", help = ENCODING_HELP, long_help = ENCODING_LONG_HELP)]
    #[arg(help_heading = "Input")]
    pub(crate) encoding: Option<Encoding>,
}

impl EncodingArgs {
    /// Call it if the command reads no file.
    pub(crate) fn note_unused(&self) {
        note_unused(&[("--encoding", self.encoding.is_some())], FOR_FILES);
    }
}

/// The arguments that choose a position, which every command that reads one flattens into its own.
#[derive(clap::Args)]
pub(crate) struct PositionArgs {
    /// A game record or a diagram.
    ///
    /// A record may be in SGF, GIB, NGF or UGF. A diagram may be one from Sensei's Library, or plain rows of
    /// X (black), O (white) and dots. An answer that stepladder wrote as text, JSON, SGF or a Sensei's
    /// diagram can be read too. Give - for standard input.
    pub(crate) file: PathBuf,

    /// Take the position after N moves.
    ///
    /// Passes count as moves, and 0 is the start. By default a game is taken at its end, and a problem at its
    /// start, before its answer.
    #[arg(long = "move", value_name = "N", value_parser = counted_from_zero, help_heading = "Position")]
    pub(crate) move_number: Option<usize>,

    /// Take the Nth game or diagram of the file.
    ///
    /// They count from 1, and diagrams count across and then down. By default the first game of a collection
    /// is taken. A file of several diagrams needs this flag, unless each plays on from the last.
    #[arg(long, value_name = "N", value_parser = counted_from_one, help_heading = "Position")]
    pub(crate) game: Option<NonZeroUsize>,

    /// Follow the Nth variation of the game.
    ///
    /// A variation is a path from the start of the game to one of its ends. They count from 1, in the order
    /// of the file. The default is 1, the main line.
    #[arg(long, value_name = "N", value_parser = counted_from_one, help_heading = "Position")]
    pub(crate) variation: Option<NonZeroUsize>,

    /// Say whether the board ends where the diagram does.
    ///
    /// Give shown if it does, or unseen if it goes on in every direction. Or list the sides on which it goes
    /// on, from n, e, s and w, as in n,e. By default the edges are as the file has them.
    #[arg(long, value_parser = Offering(parse_edges, &["shown", "unseen"]))]
    #[arg(hide_possible_values = true, help_heading = "Position")]
    pub(crate) edges: Option<Edges>,

    // With `EncodingArgs` flattened in here, clap could not tell whether `play` was given these arguments.
    #[arg(long, value_name = "NAME", help = ENCODING_HELP, long_help = ENCODING_LONG_HELP)]
    #[arg(help_heading = "Input")]
    pub(crate) encoding: Option<Encoding>,
}

/// The arguments that choose a ladder in a position.
#[derive(clap::Args)]
pub(crate) struct LadderArgs {
    /// Read the chain that has a stone at this point.
    ///
    /// A point is written as on a Go board, such as Q16, with no column I. It may also be column,row, counted
    /// from 0 at the top left, such as 15,3. By default the chain is the ring of a stepladder source (the
    /// shape that starts the Stepladder Game), or else the marked chain. Failing those, one is chosen for
    /// you.
    #[arg(long, value_name = "POINT", allow_hyphen_values = true, help_heading = "Ladder")]
    #[arg(action = clap::ArgAction::Set)]
    pub(crate) at: Vec<String>,

    /// Choose the game: go, or stepladder for the Stepladder Game.
    ///
    /// The default is stepladder if the chain is the ring of a source, and otherwise go.
    #[arg(long, value_parser = Offering(Rules::from_str, &["go", "stepladder"]))]
    #[arg(hide_possible_values = true, help_heading = "Ladder")]
    rules: Option<Rules>,

    /// Say who moves first, such as black or white.
    ///
    /// The side is black, white, attacker or defender. The defender owns the chain that is read, and the
    /// attacker tries to capture it.
    ///
    /// By default the defender moves first if the chain is in atari, and otherwise the attacker does. In a
    /// problem, solve and play begin with the side to play. In the Stepladder Game it is whoever the file
    /// says, or else White.
    #[arg(long, value_name = "SIDE", value_parser = Offering(Mover::from_str, SIDES))]
    #[arg(hide_possible_values = true, help_heading = "Ladder")]
    to_move: Option<Mover>,

    /// Choose the ko rule: simple or none.
    ///
    /// Under simple, a ko can't be retaken at once, and nobody plays ko threats. Under none it can be
    /// retaken, so a ko that matters makes the ladder endless. The default is simple in Go, and none in the
    /// Stepladder Game.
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
