//! A Python source as a [`Submission`], and the scripts that are made of it.

use super::interpreter::{FOLDER, Interpreter};
use crate::check::{Build, Built, Submission};
use crate::error::RunError;
use crate::input::format_game;
use crate::inspect::{Obstacle, Strictness, Subject};
use crate::instrument::{
    CopyBuild, CopyBuilder, CopyText, Dialect, Instrumented, Parsed, ParsedSource, Purpose, Python,
    Restricted, Restriction, SETTINGS_FILE,
};
use crate::scan::{self, Code};
use crate::solution::{CancelToken, Ending, Folder, Limits, Outcome, Request, Solution};

/// The runtime of an inspection looks for the copy under this name.
const COPY: &str = "submitted.py";
const SYNTAX_CHECK: (&str, &str) = (
    "check.py",
    "import sys; sys.tracebacklimit = 0; compile(open('submitted.py', 'rb').read(), 'submitted.py', 'exec')",
);

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) interpreter: &'a Interpreter,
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
        let (script, facts) = (self.script(self.text), scan::facts(&Code::new(self.text, "#")));
        Ok(match script.syntax_error()? {
            Some(message) => Build::Failed(message, facts),
            None => Build::Ready(Box::new(script), facts),
        })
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
        Ok(if script.syntax_error()?.is_none() { Some(Box::new(script)) } else { None })
    }
}

impl Script<'_> {
    fn syntax_error(&self) -> Result<Option<String>, RunError> {
        let files = [SYNTAX_CHECK, (COPY, &self.copy)];
        let (outcome, _) = self.source.interpreter.run(&files, "", Limits::PYTHON)?;
        Ok((outcome.ending != Ending::Finished).then(|| self.restore(&outcome.stderr)))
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
        Ok(self.play(request, &[])?.0)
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
