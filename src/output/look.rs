//! The flags that choose how a picture looks.

use anyhow::{Context, Result, ensure};
use stepladder_io::Notation;
use stepladder_report::picture::{Crop, Picture, Style};

use super::{Format, Output};
use crate::status::note_unused;

#[derive(Clone, Copy, clap::ValueEnum)]
enum StyleName {
    Wood,
    Squares,
    #[value(alias = "bw")]
    BlackAndWhite,
}

/// The flags for any picture of a board.
#[derive(clap::Args)]
pub(crate) struct LookArgs {
    /// Choose how SVG and PNG are painted.
    ///
    /// The default is wood, which has stones on a Go board. The style squares has coloured squares on a grid, as
    /// the Stepladder Game is drawn. The style black-and-white is for print.
    #[arg(long, value_enum, ignore_case = true, hide_possible_values = true, help_heading = "Picture")]
    style: Option<StyleName>,

    /// Draw only a part of the board.
    ///
    /// Give a rectangle by two of its corners, such as K10:R17. Or give a number, to draw the marks and the play
    /// with that many lines round them. This applies to text, SVG and PNG. By default the whole board is drawn,
    /// unless it is too large.
    #[arg(long, value_name = "POINTS|N", help_heading = "Picture")]
    crop: Option<String>,

    /// Use your own caption in place of the usual one.
    ///
    /// Repeat the flag for each paragraph. For no caption at all, give "".
    #[arg(long, value_name = "TEXT", help_heading = "Picture")]
    caption: Vec<String>,
}

/// The flags for a picture that has a line of play on it.
#[derive(clap::Args)]
pub(crate) struct PlayLookArgs {
    #[command(flatten)]
    look: LookArgs,

    /// Show the stones without the line of play.
    #[arg(long, help_heading = "Picture")]
    no_line: bool,

    /// Play the line move by move.
    ///
    /// This needs SVG or PNG, as with -o FILE.svg. A viewer that has no animation shows the whole line at once.
    #[arg(long, conflicts_with = "no_line", help_heading = "Picture")]
    pub(crate) animate: bool,
}

/// How the pictures of one board are to look.
pub(crate) struct Look<'a> {
    args: &'a LookArgs,
    crop: Crop,
    hides_line: bool,
    is_animated: bool,
}

impl LookArgs {
    /// Reads the crop, and points out what the format can't show. Call it before the work.
    pub(crate) fn prepare(&self, output: &Output, notation: Notation) -> Result<Look<'_>> {
        let corner = |text| notation.parse(text).context("--crop");
        let crop = match self.crop.as_deref().map(|text| text.split_once(':').ok_or(text)) {
            None => Crop::Whole,
            Some(Ok((one, other))) => Crop::Between(corner(one)?, corner(other)?),
            Some(Err(lines)) => Crop::Margin(
                lines.parse().ok().context("--crop takes a rectangle such as K10:R17, or a number")?,
            ),
        };
        if !output.is_drawn() {
            note_unused(&[("--style", self.style.is_some())], "it is for SVG and PNG, as with -o FILE.svg");
        }
        let look = Look { args: self, crop, hides_line: false, is_animated: false };
        match output.format {
            Format::Json => look.note_unused("JSON has no picture"),
            Format::Sgf | Format::Sensei => {
                note_unused(&[("--crop", self.crop.is_some())], "this format holds the whole board")
            }
            Format::Text | Format::Svg | Format::Png => {}
        }
        Ok(look)
    }
}

impl PlayLookArgs {
    /// As [`LookArgs::prepare`].
    pub(crate) fn prepare(&self, output: &Output, notation: Notation) -> Result<Look<'_>> {
        ensure!(output.is_drawn() || !self.animate, "--animate needs SVG or PNG, as with -o FILE.svg");
        let is_json = output.format == Format::Json;
        note_unused(&[("--no-line", self.no_line && is_json)], "JSON has no picture");
        Ok(Look {
            hides_line: self.no_line && !is_json,
            is_animated: self.animate,
            ..self.look.prepare(output, notation)?
        })
    }
}

impl Look<'_> {
    pub(crate) fn is_cropped(&self) -> bool {
        self.crop != Crop::Whole
    }

    fn is_captioned(&self) -> bool {
        !self.args.caption.is_empty()
    }

    /// Whether a flag asks for the board as a picture, where the text would otherwise be plainer.
    pub(crate) fn wants_board(&self) -> bool {
        self.is_cropped() || self.is_captioned()
    }

    /// Says why any crop or caption is of no use, where no board is shown.
    pub(crate) fn note_unused(&self, why: &str) {
        note_unused(&[("--crop", self.is_cropped()), ("--caption", self.is_captioned())], why);
    }

    /// Says why `--no-line` is of no use, where the board is shown with no line in any case.
    pub(crate) fn note_lineless(&self, why: &str) {
        note_unused(&[("--no-line", self.hides_line)], why);
    }

    pub(crate) fn apply(&self, mut picture: Picture) -> Picture {
        if self.is_captioned() {
            picture = picture.with_caption(self.args.caption.iter().filter(|text| !text.is_empty()));
        }
        if self.hides_line {
            picture = picture.without_line();
        }
        if self.is_animated {
            picture = picture.animated();
        }
        let style = match self.args.style {
            None | Some(StyleName::Wood) => Style::Wood,
            Some(StyleName::Squares) => Style::Squares,
            Some(StyleName::BlackAndWhite) => Style::BlackAndWhite,
        };
        picture.with_style(style).with_crop(self.crop)
    }
}
