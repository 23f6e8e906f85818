//! Building, judging and diagnosing, in that order.

use std::path::Path;

use super::watched::{Progress, Watched};
use super::{Check, files};
use crate::diagnose::diagnose;
use crate::input::format_game;
use crate::judge::{self, Case, Finding, Lab, Suite};
use crate::render::{Conclusion, Lang, Problem, Remark, Report, Stage, Subject};
use crate::rules::{Move, Rules};
use crate::runner::{self, Build, FileUse, Language, Program, Source};

impl Check {
    pub(super) fn examine(
        &self,
        subject: &Subject,
        rules: Rules,
        cases: Vec<Case>,
        lang: Lang,
    ) -> Result<Report, Problem> {
        let progress = Progress::new(lang);
        let (program, file_uses) = match subject {
            Subject::Command(program, args) => {
                let limits = self.limits(Language::limits_for_command(program));
                (runner::command(program, args, limits, &format_game(&Move::ALL[..1]))?, Vec::new())
            }
            Subject::Source(path) => {
                let source = read_source(path)?;
                let limits = self.limits(source.language.limits);
                progress.show(Stage::Compiling);
                match runner::compile(&source, limits)? {
                    Build::Ready(program) => (*program, source.file_uses()),
                    Build::Failed(message) => {
                        let conclusion = Conclusion::CompileError(message);
                        return Ok(Report {
                            rules,
                            limits,
                            runs: 0,
                            conclusion,
                            remarks: Vec::new(),
                            follow_up: None,
                        });
                    }
                }
            }
        };
        self.judge(&program, file_uses, rules, cases, &progress)
    }

    fn judge(
        &self,
        program: &Program,
        file_uses: Vec<FileUse>,
        rules: Rules,
        cases: Vec<Case>,
        progress: &Progress,
    ) -> Result<Report, Problem> {
        let suite = Suite::new(rules);
        let generated = if self.game.is_none() { Suite::GAMES } else { 0 };
        let watched = Watched::new(program, progress, cases.len() + generated);
        let mut lab = Lab::new(&watched, rules, self.jobs(program));
        let finding =
            judge::judge(&mut lab, &suite, cases.into_iter().chain(suite.cases().take(generated)))?;

        let mut remarks = Vec::new();
        let steady = !matches!(&finding, Finding::Wrong(found) if found.other_run.is_some());
        let answered = lab.observations().iter().filter(|seen| seen.got.is_some());
        if let Some(seen) =
            answered.min_by_key(|seen| (!seen.passed(), seen.game.len())).filter(|_| steady)
        {
            remarks.extend(files::input_txt(program, seen, &file_uses)?);
        }

        let runs = program.starts();
        let conclusion = match finding {
            Finding::AllRight => Conclusion::AllRight {
                games: lab.observations().to_vec(),
                coverage: (generated > 0).then(|| suite.coverage(lab.observations())),
            },
            Finding::Wrong(mut found) => {
                let diagnosis = diagnose(&mut lab, &mut found)?.map(Box::new);
                if remarks.is_empty() && diagnosis.as_ref().is_some_and(|it| it.habit.is_some()) {
                    remarks.extend(files::other_files(file_uses));
                }
                remarks.extend(program.warnings().iter().cloned().map(Remark::CompilerWarned));
                remarks.extend(program.shares_a_folder().then_some(Remark::RanInTheCurrentFolder));
                Conclusion::Wrong { found, diagnosis }
            }
        };
        remarks.extend(program.class_chosen().map(|class| Remark::ChoseAClass(class.to_owned())));
        Ok(Report { rules, limits: program.limits(), runs, conclusion, remarks, follow_up: None })
    }
}

fn read_source(path: &Path) -> Result<Source, Problem> {
    let unreadable = |cause| Problem::Unreadable(path.into(), cause);
    // A misspelt name is a likelier trouble than its extension.
    path.metadata().map_err(unreadable)?;
    let language = Language::of(path).ok_or_else(|| Problem::UnknownLanguage(path.into()))?;
    Source::read(path, language).map_err(unreadable)
}
