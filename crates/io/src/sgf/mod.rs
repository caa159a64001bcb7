//! Smart Game Format.
//!
//! This is our own reader because real files need more than the grammar. The best crate, `sgf-parse` 4.2,
//! rejects Nihon Ki-in's files and games in mail (or, when lenient, reads no moves from them), wants the whole
//! collection as decoded text, and builds a recursive tree that overflows the stack at 100,000 moves.
//!
//! [`collection`] cuts a stream into games, [`parser`] makes each a flat [`Tree`] with the help of [`scan`],
//! and only then are values interpreted: as a line of play by [`play`], and as text by [`info`].
//! [`build`] makes a tree of a game from another format, and [`rewrite`] writes one back with the notes of [`annotate`].
//! [`answers`] reads one as a problem, with the help of [`remarks`].

mod annotate;
mod answers;
mod build;
mod collection;
mod info;
mod parser;
mod play;
mod points;
mod remarks;
mod rewrite;
mod scan;
mod tree;

pub use annotate::{Annotation, SIGNATURE};
pub use answers::{AddedLine, AnswerTree, Convention};
pub(crate) use collection::{Bookmark, Collection};
pub(crate) use scan::first_game;
pub(crate) use tree::Tree;
