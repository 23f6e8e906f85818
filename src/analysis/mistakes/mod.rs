//! Mistakes that people make, each as a program that can be run.
//!
//! A [`Model`] is the right program with one phase swapped for a wrong one, taken from [`land`],
//! [`clear`] or [`overflow`]. It plays on a [`grid`] of its own, which can hold positions that the
//! rules forbid. So the engine needs no switches for bugs.

mod clear;
mod grid;
mod land;
mod model;
mod overflow;
mod phases;
#[cfg(test)]
pub(crate) mod random_faults;
mod shortest;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use model::Model;
