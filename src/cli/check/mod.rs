//! `monodomino check`: from a solution to a report.

mod cases;
mod examine;
mod files;
mod keep;
mod options;
mod watched;

use std::io;
use std::path::Path;
use std::process::ExitCode;

use super::console::{Console, put};
use super::{SOLUTION_FAILED, output};
use crate::render::{FollowUp, Problem, Remark};
use crate::rules::Rules;
use crate::runner;
pub(super) use options::Check;

impl Check {
    pub(super) fn run(&self, rules: Rules, console: &Console) -> Result<ExitCode, Problem> {
        let subject = self.subject();
        let mut about_cases = Vec::new();
        let cases = self.read_cases(rules, console, &mut about_cases)?;
        if let Some(page) = &self.html {
            let answers = cases.iter().map(|case| Path::new(&case.name).with_extension("out"));
            let games = cases.iter().map(|case| case.name.clone().into());
            for input in self.inputs().map(Path::to_owned).chain(games).chain(answers) {
                output::keep_apart(page, Some(&input))?;
            }
        }
        // From here on there is something to tidy up. Should this fail, Ctrl-C still ends us.
        let _ = ctrlc::set_handler(runner::interrupt);

        let mut report = self.examine(&subject, rules, cases, console.lang())?;
        report.remarks.append(&mut about_cases);
        let mut page_written = Ok(());
        if let Some(game) = report.exhibit().map(|seen| seen.game.clone()) {
            let saved = self.save(&subject, rules, &game).unwrap_or_else(|problem| {
                report.remarks.push(Remark::NotSaved(problem));
                None
            });
            if let Some(path) = &self.html {
                page_written = keep::page(path, &subject, rules, console.lang(), &game);
            }
            let page = self.html.clone().filter(|_| page_written.is_ok());
            report.follow_up = Some(FollowUp {
                game: saved,
                page,
                subject,
                flags: self.limit_flags(),
                chosen_lang: console.chosen_lang,
            });
        }

        let printed = match self.json {
            true => console.print(&report.json()),
            false => put(&mut console.painted(), &report.text(console.lang())),
        };
        match printed {
            // The verdict stands even if nobody reads it to the end.
            Err(Problem::Unwritable(_, cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {}
            other => other?,
        }
        page_written?;
        Ok(if report.passed() { ExitCode::SUCCESS } else { SOLUTION_FAILED.into() })
    }
}
