//! Building and running the copies that an inspection asks of a built source file.

use std::time::Duration;

use super::built::BuiltSource;
use super::companions::Companion;
use super::copy::SourceCopy;
use super::language::Copies;
use super::program::Program;
use crate::check::Built;
use crate::error::RunError;
use crate::inspect::{Obstacle, Strictness, Subject};
use crate::instrument::{
    CopyBuild, CopyBuilder, CopyText, Instrumented, Parsed, ParsedSource, Purpose, Restricted,
    Restriction,
};
use crate::process::{Invocation, Rights, Scratch};
use crate::solution::{CancelToken, Outcome, Request, Solution};

impl Built for BuiltSource<'_> {
    fn subject(&self) -> Result<Box<dyn Subject + '_>, Obstacle> {
        let copies = self.source.language.copies.as_ref().ok_or(Obstacle::OtherLanguage)?;
        if !self.installation.can_instrument() {
            return Err(Obstacle::OtherCompiler);
        }
        let parsed = Parsed::new(copies.dialect, &self.source.text)?;
        let names = self.companions.iter().map(|it| it.name.clone()).collect();
        let restriction = Restriction { dialect: copies.dialect, companions: names };
        let restrict = |it: &Companion| Companion {
            name: it.name.clone(),
            text: restriction.apply(&it.text).as_str().into(),
            role: it.role,
        };
        let restricted_companions = self.companions.iter().map(restrict).collect();
        let builder = Box::new(Copier { built: self, copies, restricted_companions });
        Ok(Box::new(ParsedSource { parsed, name: &self.source.name, restriction, builder }))
    }
}

struct Copier<'a> {
    built: &'a BuiltSource<'a>,
    copies: &'static Copies,
    restricted_companions: Vec<Companion>,
}

impl Copier<'_> {
    /// The files that a copy is built with, and the rights that it is run with.
    fn conditions(&self, text: CopyText<'_>) -> (&[Companion], Rights) {
        match text {
            CopyText::Unedited(_) => (&self.built.companions, Rights::OfTheUser),
            CopyText::Edited(_) => (&self.restricted_companions, Rights::Sandboxed),
        }
    }

    fn program(&self, copy: SourceCopy, invocation: Invocation, scratch: Scratch) -> Program {
        let BuiltSource { source, host, .. } = self.built;
        Program::of_source(source.language, copy, invocation, host.as_deref(), scratch)
    }
}

impl CopyBuilder for Copier<'_> {
    fn restricts_other_files(&self) -> bool {
        let mut pairs = self.built.companions.iter().zip(&self.restricted_companions);
        pairs.any(|(own, restricted)| own.text != restricted.text)
    }

    fn instrumented(
        &self,
        text: CopyText<'_>,
        purpose: Purpose,
        strictness: Strictness,
        cancel: &CancelToken,
    ) -> Result<CopyBuild<'_>, RunError> {
        let flags = [
            if purpose == Purpose::Probe { self.copies.for_a_probe } else { &[] },
            if strictness == Strictness::Strict { self.copies.if_strict } else { &[] },
        ]
        .concat();
        let (source, scratch) = (self.built.source.with_text(text.as_str()), Scratch::new()?);
        let (builder, (companions, rights)) =
            (self.built.builder(&scratch, cancel), self.conditions(text));
        let copy = match builder.compile_instrumented(&source, companions, self.copies, &flags)? {
            Ok(copy) => copy,
            Err(lines) => return Ok(Err(lines)),
        };
        let invocation =
            Invocation { rights, ..builder.how_to_run_instrumented(&copy, self.copies) };
        let program = self.program(copy, invocation, scratch);
        Ok(Ok(Box::new(BuiltCopy { program, usual_time_limit: source.language.limits.time })))
    }

    fn plain(
        &self,
        text: &Restricted,
        cancel: &CancelToken,
    ) -> Result<Option<Box<dyn Solution + '_>>, RunError> {
        let (source, scratch) = (self.built.source.with_text(text.as_str()), Scratch::new()?);
        let builder = self.built.builder(&scratch, cancel);
        let (companions, rights) = self.conditions(CopyText::Edited(text));
        let attempt = builder.compile(&source, companions, "build")?;
        if !attempt.has_compiled() {
            return Ok(None);
        }
        let invocation = Invocation { rights, ..builder.how_to_run(&attempt.copy, None) };
        Ok(Some(Box::new(self.program(attempt.copy, invocation, scratch))))
    }
}

struct BuiltCopy {
    program: Program,
    usual_time_limit: Duration,
}

impl Instrumented for BuiltCopy {
    /// A copy is slower than its original, and leaves no trace if it is killed. So a strict
    /// `--time-limit` is not held against it, and it is left to run out of steps.
    fn run(&self, mut request: Request<'_>, settings: &str) -> Result<(Outcome, String), RunError> {
        request.limits.time = request.limits.time.max(self.usual_time_limit);
        self.program.run_with_settings(request, settings)
    }
}
