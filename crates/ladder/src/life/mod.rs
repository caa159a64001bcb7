//! Life and death, and capturing races: a fight that is confined to a region, read to its end.
//!
//! The attacker wins by capturing, and play that never ends is the defender's win. So seki and double-ko life are safe,
//! and a race needs no rule of its own. A ko may be retaken at once only by spending a threat, and a [`Status`] says how
//! many of those it takes to change the result.
//!
//! ```
//! use stepladder_ladder::life::{Fight, LifeReader, Need, Status};
//! use stepladder_ladder::{Board, Budget, Point, Role};
//!
//! let board = Board::from_rows(["...OX.", "OOOOX.", "XXXXX.", "......"])?;
//! let region: Vec<Point> = board.points().filter(|point| point.col < 4 && point.row < 2).collect();
//! let fight = Fight::new(board, &[Point::new(0, 1)], Need::All, &region, Role::Attacker)?;
//! let life = LifeReader::new(&fight, &Budget::default())?.read();
//! assert_eq!((life.status, life.first_move), (Some(Status::Captured), Some(Point::new(1, 0))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alive;
mod dead;
#[cfg(feature = "coach")]
mod enclosure;
mod fight;
#[cfg(feature = "coach")]
mod game;
#[cfg(feature = "coach")]
mod glance;
mod guess;
#[cfg(feature = "coach")]
mod lines;
mod node;
#[cfg(feature = "coach")]
mod outlook;
mod patch;
mod proof;
mod reader;
#[cfg(feature = "coach")]
mod region;
mod search;
#[cfg(feature = "coach")]
mod study;
mod table;
#[cfg(feature = "coach")]
mod wall;
#[cfg(feature = "coach")]
mod widening;
mod zone;

pub use fight::{Fight, LifeError, MAX_POINTS, Need};
#[cfg(feature = "coach")]
pub use game::LifeGame;
#[cfg(feature = "coach")]
pub(crate) use glance::{glance, tight_group};
#[cfg(feature = "coach")]
pub(crate) use outlook::Outlook;
pub use proof::{Answer, Strategy};
pub use reader::{Life, LifeReader, MAX_THREATS, Status};
#[cfg(feature = "coach")]
pub use region::enclosed_group;
#[cfg(feature = "coach")]
pub use study::{GroupQuestion, LifeStudy, Mistake, Survival};
#[cfg(feature = "coach")]
pub(crate) use {region::FEWEST_STONES, study::Detail};
