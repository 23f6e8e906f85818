//! The standards of C++ that a source is tried under if it does not compile as C++17.

use std::thread;

use super::Source;
use super::choice::Compiled;
use super::installation::{Installation, Style};
use super::language::{CL_CPP_17, CPP_17};
use crate::error::RunError;
use crate::solution::CancelToken;

#[derive(Clone, Copy)]
pub(super) struct Standard {
    pub(super) year: u8,
    /// These are the names that a standard had as a draft, which old and new compilers both know.
    for_gcc: &'static str,
    for_cl: &'static str,
}

const NEWER: [Standard; 2] = [
    Standard { year: 20, for_gcc: "-std=gnu++2a", for_cl: "/std:c++20" },
    Standard { year: 23, for_gcc: "-std=gnu++2b", for_cl: "/std:c++latest" },
];

impl Standard {
    pub(super) fn adapt(self, arg: &str) -> &str {
        match arg {
            CPP_17 => self.for_gcc,
            CL_CPP_17 => self.for_cl,
            _ => arg,
        }
    }
}

impl Source {
    /// The oldest standard under which the source compiles. If there is none, it is the one that
    /// gets furthest, so that a slip in a C++20 program is not hidden by errors that are no slips.
    pub(super) fn under_the_best_standard(
        &self,
        usual: Compiled,
        cancel: &CancelToken,
    ) -> Result<Compiled, RunError> {
        let has_newer = self.language.is_cpp() && usual.installation.style != Style::Cpp14;
        if usual.attempt.has_compiled() || !has_newer {
            return Ok(usual);
        }
        let compile = |standard| {
            let installation =
                Installation { standard: Some(standard), ..usual.installation.clone() };
            self.compile_with(installation, cancel)
        };
        let newer = thread::scope(|scope| {
            let threads = NEWER.map(|standard| scope.spawn(move || compile(standard)));
            threads.map(|thread| thread.join().expect("a build does not panic"))
        });
        let progress = |it: &Compiled| (it.attempt.has_compiled(), it.attempt.error_line());
        newer.into_iter().try_fold(usual, |best, next| {
            let next = next?;
            Ok(if !best.attempt.has_compiled() && progress(&next) > progress(&best) {
                next
            } else {
                best
            })
        })
    }
}
