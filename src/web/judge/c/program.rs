//! A program that Clang has built, as a [`Solution`].

use parking_lot::Mutex;

use crate::analysis::Instrumented;
use crate::engine::Move;
use crate::languages::{SETTINGS_FILE, Strictness};
use crate::render::site::Lack;
use crate::run::{Outcome, Request, Result, Solution};
use crate::source::Code;
use crate::web::judge::clock::Clock;
use crate::web::judge::worker::{Played, Task, Worker};

/// The library's words for an exception, and those of `web/sysroot/process.c`.
const THROWN: [&str; 2] = ["was thrown in", "after throwing"];

/// What the programs of one source share.
pub(super) struct Runs<'a> {
    pub worker: &'a Worker,
    pub clock: &'a Clock,
    catches: bool,
    /// The games in which the source itself strayed or ran out of stack.
    oddities: Mutex<Vec<(Oddity, Vec<Move>)>>,
}

/// Something in a run that need not have gone the same way on a judge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Oddity {
    /// It touched memory whose contents depend on the compiler.
    Strayed,
    OutOfStack,
}

impl<'a> Runs<'a> {
    pub(super) fn new(worker: &'a Worker, clock: &'a Clock, text: &str) -> Self {
        let catches = Code::new(text, "//").uses_of("catch").next().is_some();
        Self { worker, clock, catches, oddities: Mutex::default() }
    }

    /// Without a `game`, any counts.
    pub(super) fn has_seen(&self, oddity: Oddity, game: Option<&[Move]>) -> bool {
        let is_wanted = |own: &[Move]| game.is_none_or(|game| game == own);
        self.oddities.lock().iter().any(|(seen, own)| *seen == oddity && is_wanted(own))
    }

    fn take_note(&self, game: &[Move], played: &Played) -> Result<()> {
        let all =
            [(Oddity::Strayed, played.has_strayed), (Oddity::OutOfStack, played.is_out_of_stack)];
        let seen = all.into_iter().filter(|&(_, is_seen)| is_seen);
        self.oddities.lock().extend(seen.map(|(oddity, _)| (oddity, game.into())));
        if self.catches && THROWN.iter().any(|words| played.outcome.stderr.contains(words)) {
            self.worker.give_up_judging(Lack::Exceptions)?;
        }
        Ok(())
    }
}

pub(super) struct Program<'a> {
    pub runs: &'a Runs<'a>,
    pub path: String,
    pub strictness: Strictness,
}

impl Program<'_> {
    /// Only the runs of the source itself go by the clock, and count towards its verdict.
    pub(super) fn run_as_the_source(&self, request: Request<'_>) -> Result<Outcome> {
        self.runs.clock.run(request, |request| {
            let played = self.play(request, Vec::new())?;
            self.runs.take_note(request.game, &played)?;
            Ok(played.outcome)
        })
    }

    fn play(&self, request: Request<'_>, files: Vec<(&str, &str)>) -> Result<Played> {
        let is_strict = self.strictness == Strictness::Strict;
        self.runs.worker.play(Task { program: Some(&self.path), files, is_strict }, request)
    }
}

impl Solution for Program<'_> {
    fn run(&self, request: Request<'_>) -> Result<Outcome> {
        Ok(self.play(request, Vec::new())?.outcome)
    }
}

impl Instrumented for Program<'_> {
    fn run(&self, request: Request<'_>, settings: &str) -> Result<(Outcome, String)> {
        let played = self.play(request, vec![(SETTINGS_FILE, settings)])?;
        Ok((played.outcome, played.trace))
    }
}
