//! The front end of the site: the two functions that its script calls.
//!
//! [`page`] answers at once, on the page's own thread. `judge` runs in a worker beside Python or
//! Clang, and is left out of the module that is loaded first. Both speak JSON over the one [`channel`].

#[allow(unsafe_code)]
mod channel;
#[allow(unsafe_code)]
#[cfg(not(test))]
mod exports;
#[cfg(feature = "web-judge")]
mod judge;
mod page;
mod values;
