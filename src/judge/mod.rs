//! Which games to run, the verdict that they give, and making a failing game short.
//!
//! The [`selection`] is the [`suite`] or the user's own games. They are played in order until the
//! [`verdict`] is known, and the first that fails goes to [`mod@shrink`].

mod context;
mod games;
mod selection;
mod shrink;
mod suite;
mod verdict;

pub(crate) use context::Context;
pub(crate) use games::{BoardFeature, Routes, SeededRng, game_giving, in_any_lane, isolate};
pub(crate) use selection::Games;
#[cfg(feature = "web")]
pub(crate) use shrink::shortcuts;
pub(crate) use shrink::shrink;
pub(crate) use suite::{Suite, first_takings};
pub(crate) use verdict::{Failed, first_failure, first_failure_in, summarise};
