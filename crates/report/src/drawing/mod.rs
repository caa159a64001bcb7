//! Drawing that knows no game: the SVG canvas, fonts, and pixels for PNG. Go and the stairs both use it.

pub(crate) mod canvas;
#[cfg(feature = "png")]
pub(crate) mod fonts;
#[cfg(feature = "png")]
pub(crate) mod raster;

/// The renderer failed, for the reason that it holds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the PNG could not be drawn: {0}")]
pub struct RenderError(pub(crate) String);
