//! Results of the stair games as plain text, JSON, CSV and pictures.
//!
//! It uses nothing of Go's, and nothing of Go's uses it.
//!
//! ```
//! use stepladder_report::stairs;
//! use stepladder_stairs::{Analysis, Numbering, Rules};
//!
//! let analysis = Analysis::new("2 6 8 9 16 21".parse()?, Rules::default());
//! assert!(stairs::summary(&analysis, Numbering::FromZero).contains("8->1"));
//! assert!(stairs::explanation(&analysis, Numbering::FromZero)?.contains("Mates"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod census;
mod couples;
mod explanation;
mod heaps;
mod json;
mod lesson;
mod options;
mod page;
mod picture;
mod play;
mod sum;
mod summary;
mod svg;
mod values;

pub use audit::AuditReport;
pub use census::CensusReport;
pub use couples::couples_table;
pub use explanation::explanation;
pub use heaps::HeapsReport;
pub use json::Json;
pub use lesson::{Attempt, Lesson, Marking, TooManyToExplain};
pub use options::{Options, TooManyOptions};
pub use play::{move_cost, move_result};
pub use sum::SumReport;
pub use summary::{move_label, moves_to_value, staircase, summary, write_moves_csv};
pub use svg::{StairPicture, TooBigToDraw};
pub use values::ValueTable;
