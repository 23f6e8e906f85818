//! Which copies of a parsed source to build, and how to ask them.

use super::{Instrumenter, Probe, Trial, Variants};
use crate::languages::{CopyText, Dialect, Mode, Restricted, Restriction, Strictness, Trace};
use crate::report::Obstacle;
use crate::run::{CancelToken, Outcome, Request, Result, Solution};
use crate::source::{Edit, Parsed, Proposal};

/// A copy with edits in it is compiled at most this often, with fewer of them each time.
const ATTEMPTS: usize = 5;

/// Whatever built the source, and so can build others like it.
pub(crate) trait CopyBuilder: Sync {
    /// Whether an edited copy loses code from the files that it is built with.
    fn restricts_other_files(&self) -> bool {
        false
    }

    /// Builds a copy together with its runtime.
    fn instrumented(
        &self,
        text: CopyText<'_>,
        purpose: Purpose,
        strictness: Strictness,
        cancel: &CancelToken,
    ) -> Result<CopyBuild<'_>>;

    /// Builds `text` just as the source itself was built. It is `None` if that does not compile.
    fn plain(
        &self,
        text: &Restricted,
        cancel: &CancelToken,
    ) -> Result<Option<Box<dyn Solution + '_>>>;
}

/// A copy, or else the lines of it that the compiler refused.
pub(crate) type CopyBuild<'a> = Result<Box<dyn Instrumented + 'a>, Vec<usize>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Probe,
    Variants,
}

pub(crate) trait Instrumented: Sync {
    /// Plays a game with these settings, and returns the records that it left too.
    fn run(&self, request: Request<'_>, settings: &str) -> Result<(Outcome, String)>;
}

pub(crate) struct ParsedSource<'a> {
    dialect: &'static dyn Dialect,
    parsed: Parsed,
    name: &'a str,
    restriction: Restriction,
    builder: Box<dyn CopyBuilder + 'a>,
}

impl<'a> ParsedSource<'a> {
    /// `name` is the file's name in the messages of a run.
    pub fn new(
        dialect: &'static dyn Dialect,
        name: &'a str,
        text: &str,
        restriction: Restriction,
        builder: Box<dyn CopyBuilder + 'a>,
    ) -> Result<Self, Obstacle> {
        Ok(Self { dialect, parsed: dialect.parse(text)?, name, restriction, builder })
    }
}

impl Instrumenter for ParsedSource<'_> {
    fn text(&self) -> &str {
        &self.parsed.text
    }

    fn has_undefined_behaviour(&self) -> bool {
        self.dialect.has_undefined_behaviour()
    }

    fn crash_line(&self, stderr: &str) -> Option<usize> {
        self.dialect.crash_line(stderr, self.name)
    }

    fn proposals(&self) -> Vec<Proposal> {
        self.dialect.proposals(&self.parsed)
    }

    fn loses_code_when_edited(&self) -> bool {
        self.restriction.apply(self.text()).as_str() != self.text()
            || self.builder.restricts_other_files()
    }

    fn probe(
        &self,
        text: &str,
        strictness: Strictness,
        cancel: &CancelToken,
    ) -> Result<Option<Box<dyn Probe + '_>>> {
        let dialect = self.dialect;
        let Ok(parsed) = dialect.parse(text) else { return Ok(None) };
        for probe in dialect.probes(&parsed) {
            let restricted = (text != self.text()).then(|| self.restriction.apply(&probe));
            let probe = restricted.as_ref().map_or(CopyText::Unedited(&probe), CopyText::Edited);
            if let Ok(program) =
                self.builder.instrumented(probe, Purpose::Probe, strictness, cancel)?
            {
                return Ok(Some(Box::new(Probing { program, dialect })));
            }
        }
        Ok(None)
    }

    fn variants(
        &self,
        variants: &[Vec<&Edit>],
        strictness: Strictness,
        cancel: &CancelToken,
    ) -> Result<Option<Box<dyn Variants + '_>>> {
        let mut wanted: Vec<_> = variants.iter().map(|edits| Some(&edits[..])).collect();
        for _ in 0..ATTEMPTS {
            let copy = self.dialect.switchable(&self.parsed, &wanted, &self.restriction);
            let lines = match self.builder.instrumented(
                CopyText::Edited(&copy.text),
                Purpose::Variants,
                strictness,
                cancel,
            )? {
                Ok(program) => {
                    return Ok(Some(Box::new(Switching {
                        program,
                        switches: copy.switches,
                        strictness,
                    })));
                }
                Err(lines) => lines,
            };
            let mut blamed: Vec<usize> =
                lines.iter().flat_map(|&line| copy.blamed_for(line)).copied().collect();
            if blamed.is_empty() {
                // The copy may be too large, as a Java method can be. The likelier half stays.
                let edited = (0..wanted.len())
                    .filter(|&index| wanted[index].is_some_and(|edits| !edits.is_empty()));
                blamed = edited.collect();
                blamed.drain(..blamed.len() / 2);
            }
            blamed.into_iter().for_each(|index| wanted[index] = None);
        }
        Ok(None)
    }

    fn build(&self, text: &str, cancel: &CancelToken) -> Result<Option<Box<dyn Solution + '_>>> {
        self.builder.plain(&self.restriction.apply(text), cancel)
    }
}

struct Probing<'a> {
    program: Box<dyn Instrumented + 'a>,
    dialect: &'static dyn Dialect,
}

impl Probe for Probing<'_> {
    fn run(&self, trial: Trial<'_>) -> Result<(Outcome, Trace)> {
        let settings = Mode::Probe.settings(trial.most_steps, "");
        let (outcome, records) = self.program.run(trial.request, &settings)?;
        let trace = self.dialect.trace(&records, &outcome.stderr);
        Ok((outcome, trace))
    }
}

struct Switching<'a> {
    program: Box<dyn Instrumented + 'a>,
    switches: Vec<Option<String>>,
    strictness: Strictness,
}

impl Variants for Switching<'_> {
    fn has(&self, index: usize) -> bool {
        self.switches[index].is_some()
    }

    fn run(&self, index: usize, trial: Trial<'_>) -> Result<Outcome> {
        let switches = self.switches[index].as_deref().unwrap_or_default();
        let settings = Mode::Variant(self.strictness).settings(trial.most_steps, switches);
        Ok(self.program.run(trial.request, &settings)?.0)
    }
}
