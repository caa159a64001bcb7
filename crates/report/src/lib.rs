//! Says and draws what was found: sentences, pictures, the findings of a scan, and the working of the stair games.
//! Nothing here touches the file system or prints.

pub mod compose;
pub mod drawing;
pub mod findings;
pub mod formula;
pub mod games;
pub mod picture;
pub mod play;
pub mod proofread;
pub mod review;
pub mod stairs;
mod text;
pub mod wording;
pub mod worksheet;
