//! Which stair game is meant, and reading it from words or a file.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use stepladder_io::decode;
use stepladder_report::wording::counted;
use stepladder_stairs::{Fault, Heaps, Notation, Notes, Numbering, ParseError, Position, Rules, Sum};

use crate::input;
use crate::status::note;

/// Room for ten million 64-bit steps.
const MAX_FILE_MEBIBYTES: u64 = 256;

const FOR_A_SUM: &str = "for games side by side, use stepladder stairs --sum";

/// Which stair game is meant, and how its steps are numbered.
#[derive(clap::Args)]
pub(crate) struct GameArgs {
    /// Forbid going down past another person.
    ///
    /// By default a person may go to any lower vacant step.
    #[arg(long, help_heading = "Game")]
    no_passing: bool,

    /// Make the player who moves last the loser.
    ///
    /// By default that player wins. Any nim value that is shown is still that of the usual game.
    #[arg(long, alias = "misère", help_heading = "Game")]
    pub(super) misere: bool,

    /// Call the lowest step 1 rather than 0.
    ///
    /// This holds for what you type and for the answers. The working of an explanation still counts from 0,
    /// and says so.
    #[arg(long, help_heading = "Game")]
    pub(super) from_one: bool,

    /// Say how many stairs there are.
    ///
    /// A step above them is then an error. By default any step that fits in 64 bits is allowed.
    #[arg(long, value_name = "N", help_heading = "Game")]
    pub(super) stairs: Option<u64>,

    #[command(flatten)]
    text: input::EncodingArgs,
}

impl GameArgs {
    pub(crate) fn rules(&self) -> Rules {
        Rules::default().with_passing(!self.no_passing).with_misere(self.misere)
    }

    pub(super) fn numbering(&self) -> Numbering {
        if self.from_one { Numbering::FromOne } else { Numbering::FromZero }
    }

    pub(crate) fn notation(&self) -> Notation {
        Notation::new(self.numbering()).with_stairs(self.stairs)
    }

    /// Points out `--encoding`, if `words` name no file.
    pub(crate) fn note_if_no_file(&self, words: &[String]) {
        if files_named(words).next().is_none() {
            self.text.note_unused();
        }
    }

    /// The position that `words` give, or the file that they name.
    pub(crate) fn position(&self, words: &[String]) -> Result<Position> {
        self.read(words, " ", |text, notes| {
            if Notation::has_several_lists(text) {
                note(&format!("several lists in brackets are read as one staircase; {FOR_A_SUM}"));
            }
            note_if_contest(text);
            self.notation().position_noting(text, notes)
        })
    }

    /// The games that `words` give. One file holds them all, and several hold one each.
    pub(super) fn sum(&self, words: &[String]) -> Result<Sum> {
        if words.len() > 1 && files_named(words).next().is_some() {
            let games = words.chunks(1).map(|word| self.position(word));
            return Ok(Sum::new(games.collect::<Result<Vec<_>>>()?));
        }
        let sum = self.read(words, "\n", |text, notes| {
            note_if_contest(text);
            self.notation().sum_noting(text, notes)
        })?;
        let is_number = |word: &String| word.parse::<u64>().is_ok();
        let has_lone_people = sum.games().iter().filter(|game| game.people() == 1).nth(1).is_some();
        if sum.games().len() == 1 {
            note("this sum has only one game; put each in brackets, as in '{1,4,6}' '{2,5,9}'");
        } else if has_lone_people && words.windows(2).any(|pair| pair.iter().all(is_number)) {
            note(
                "each bare number is a game of one person; a shell drops braces unless they are quoted, as in '{1,4,6}'",
            );
        }
        Ok(sum)
    }

    pub(super) fn heaps(&self, words: &[String], above_ground: bool) -> Result<Heaps> {
        self.read(words, " ", |text, notes| {
            if Notation::has_several_lists(text) {
                note("several lists in brackets are read as one staircase");
            }
            note_if_contest(text);
            self.notation().heaps_noting(text, above_ground, notes)
        })
    }

    /// Parses the file that `words` name, or else the words with `separator` between them, and says what
    /// was left out.
    pub(super) fn read<T>(
        &self,
        words: &[String],
        separator: &str,
        parse: impl Fn(&str, &mut Notes) -> Result<T, ParseError>,
    ) -> Result<T> {
        let noting = |text: &str, source: &str| {
            let mut notes = Notes::new();
            let parsed = parse(text, &mut notes);
            let comments = text.lines().filter(|line| line.contains("# ")).count();
            notes.extend(
                (comments > 0).then(|| format!("left out {}, after #", counted(comments, "comment"))),
            );
            parsed.inspect(|_| notes.iter().for_each(|sentence| note(&format!("{source}{sentence}"))))
        };
        let Some(path) = files_named(words).next().filter(|_| words.len() == 1) else {
            return noting(&words.join(separator), "")
                .map_err(|error| anyhow!("{}{}", error.fault, remedy(&error.fault)));
        };
        let read = || {
            let bytes = input::read(path, self.text.encoding, MAX_FILE_MEBIBYTES)?;
            noting(&decode(&bytes)?, &format!("{}: ", input::name(path)))
                .map_err(|error| anyhow!("{error}{}", remedy(&error.fault)))
        };
        read().with_context(|| input::name(path))
    }
}

fn remedy(fault: &Fault) -> &'static str {
    match *fault {
        Fault::OffTheStairs { step, stairs, lowest: 0, .. } if step == stairs.into() => {
            "; to count from 1, add --from-one"
        }
        Fault::StairMissing(0) => {
            "; if they start at 1, add --from-one if that is the ground, or else --above-ground"
        }
        _ => "",
    }
}

fn note_if_contest(text: &str) {
    if Notation::is_contest(text) {
        note(
            "this is laid out as a contest's input; to read its counts as counts, use stepladder stairs --contest",
        );
    }
}

/// Steps come first, so that a file called `5` can't change what `stairs 5` means.
pub(super) fn files_named(words: &[String]) -> impl Iterator<Item = &Path> {
    let is_file = |word: &&String| {
        let path = Path::new(word);
        let has_extension =
            path.extension().is_some_and(|end| end.as_encoded_bytes().iter().any(u8::is_ascii_alphabetic));
        *word == "-" || word.parse::<Position>().is_err() && (path.exists() || has_extension)
    };
    words.iter().filter(is_file).map(Path::new)
}
