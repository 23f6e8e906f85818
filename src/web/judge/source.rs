//! A Python source as a [`Submission`], and the scripts that are made of it.

use super::clock::Clock;
use super::interpreter::{FOLDER, Interpreter};
use crate::check::{Build, Built, CompileError, Facts, Submission};
use crate::error::RunError;
use crate::input::format_game;
use crate::inspect::{Obstacle, Strictness, Subject};
use crate::instrument::{
    CopyBuild, CopyBuilder, CopyText, Dialect, Instrumented, Parsed, ParsedSource, Purpose, Python,
    Restricted, Restriction, SETTINGS_FILE,
};
use crate::scan::{self, Code, python_check};
use crate::solution::{CancelToken, Ending, Folder, Limits, Outcome, Request, Solution};

/// The runtime of an inspection looks for the copy under this name.
const COPY: &str = "submitted.py";

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) interpreter: &'a Interpreter,
    pub(super) clock: &'a Clock,
    pub(super) name: &'a str,
    pub(super) text: &'a str,
}

/// The source, or an edited one, as it is run.
struct Script<'a> {
    source: Source<'a>,
    copy: String,
}

impl<'a> Source<'a> {
    fn script(self, text: &str) -> Script<'a> {
        Script { source: self, copy: scan::redirected(&Code::new(text, "#")) }
    }
}

impl Submission for Source<'_> {
    fn limits(&self) -> Limits {
        Limits::PYTHON
    }

    fn build(&self, _: &CancelToken) -> Result<Build<'_>, RunError> {
        let (script, code) = (self.script(self.text), Code::new(self.text, "#"));
        let checked = script.check_syntax()?;
        let advice = python_check::advice(&code, &checked.stdout).collect();
        let facts = Facts { advice, is_slowed_down: true, ..scan::facts(&code) };
        if checked.ending == Ending::Finished {
            return Ok(Build::Ready(Box::new(script), facts));
        }
        let (message, line) =
            (script.restore(&checked.stderr), scan::error_line(&checked.stderr, COPY));
        Ok(Build::Failed(CompileError { message, line }, facts))
    }
}

impl CopyBuilder for Source<'_> {
    fn instrumented(
        &self,
        text: CopyText<'_>,
        _: Purpose,
        _: Strictness,
        _: &CancelToken,
    ) -> Result<CopyBuild<'_>, RunError> {
        Ok(Ok(Box::new(self.script(text.as_str()))))
    }

    fn plain(
        &self,
        text: &Restricted,
        _: &CancelToken,
    ) -> Result<Option<Box<dyn Solution + '_>>, RunError> {
        let script = self.script(text.as_str());
        Ok(if script.check_syntax()?.ending == Ending::Finished {
            Some(Box::new(script))
        } else {
            None
        })
    }
}

impl Script<'_> {
    fn check_syntax(&self) -> Result<Outcome, RunError> {
        let files = [python_check::SCRIPT, (COPY, &self.copy)];
        Ok(self.source.interpreter.run(&files, "", Limits::PYTHON)?.0)
    }

    /// The first of `others` is run in place of the copy, if there are any.
    fn play(
        &self,
        request: Request<'_>,
        others: &[(&str, &str)],
    ) -> Result<(Outcome, String), RunError> {
        let input = format_game(request.game);
        let mut files = [others, &[(COPY, &self.copy)]].concat();
        if request.folder == Folder::WithInputTxt {
            files.push(("input.txt", &input));
        }
        let (outcome, trace) = self.source.interpreter.run(&files, &input, request.limits)?;
        Ok((Outcome { stderr: self.restore(&outcome.stderr), ..outcome }, trace))
    }

    /// Makes a message about the copy speak of the user's own file and lines.
    fn restore(&self, message: &str) -> String {
        let message = message.replace(&format!("{FOLDER}/"), "").replace(COPY, self.source.name);
        scan::with_own_lines(message, &self.copy, self.source.text)
    }
}

impl Solution for Script<'_> {
    fn run(&self, request: Request<'_>) -> Result<Outcome, RunError> {
        let Source { interpreter, clock, .. } = self.source;
        let play = |limits| Ok(self.play(Request { limits, ..request }, &[])?.0);
        clock.run(interpreter, request.limits, play)
    }
}

impl Instrumented for Script<'_> {
    fn run(&self, request: Request<'_>, settings: &str) -> Result<(Outcome, String), RunError> {
        self.play(request, &[Python.runtime(), &[(SETTINGS_FILE, settings)]].concat())
    }
}

impl Built for Script<'_> {
    fn subject(&self) -> Result<Box<dyn Subject + '_>, Obstacle> {
        let Source { name, text, .. } = self.source;
        let parsed = Parsed::new(&Python, text)?;
        let restriction = Restriction { dialect: &Python, companions: Vec::new() };
        Ok(Box::new(ParsedSource { parsed, name, restriction, builder: Box::new(self.source) }))
    }
}
