//! Several solutions as a table, whose rows are printed as their checks end.

use std::path::{Path, PathBuf};

use crate::render::Lang;
use crate::render::lang::say;
use crate::render::layout::{BOLD, name, pad, paint, width};
use crate::render::report::document::Listing;
use crate::render::report::follow_up::list_of_steps;
use crate::render::report::group::{Row, titles};
use crate::render::report::verdict::widest;
use crate::render::report::{Entry, Group};

/// Every figure fits in this many columns, as "10,000" and "12.3 s" do.
const FIGURE: usize = 6;

pub(crate) struct Table {
    lang: Lang,
    file_width: usize,
}

impl Table {
    pub(crate) fn new(lang: Lang, sources: &[PathBuf]) -> Self {
        let names = sources.iter().map(name).chain([titles(lang).file]);
        Self { lang, file_width: names.map(|it| width(&it)).max().unwrap_or_default() }
    }

    pub(crate) fn head(&self) -> String {
        let Row { file, verdict, figures } = titles(self.lang);
        paint(BOLD, self.line(&file, &verdict.words, &figures)) + "\n"
    }

    pub(crate) fn row(&self, entry: &Entry) -> String {
        let Row { file, verdict, figures } = entry.row(self.lang);
        self.line(&file, &super::keyword(&verdict), &figures) + "\n"
    }

    pub(crate) fn foot(&self, group: &Group, page: Option<&Path>) -> String {
        let lang = self.lang;
        let checked = || group.entries.iter().filter_map(|entry| entry.result.as_ref().ok());
        let saved = checked().find_map(|(_, follow_up)| follow_up.saved_path()?.parent());
        let failed = group.entries.iter().filter(|entry| !entry.has_passed());
        let example = failed.filter_map(|entry| entry.result.as_ref().ok()).next();
        let steps = [
            saved.map(|folder| (say!(lang, "Saved in", "반례 폴더"), name(folder))),
            example.map(|(_, follow_up)| {
                let command = follow_up.command_line.check(group.rules, None);
                (say!(lang, "In full", "자세히"), command)
            }),
        ];
        let parts = [group.tally(lang)].into_iter().chain(group.notes(lang));
        let texts = parts.map(|part| super::part(lang, &part, Listing::default()));
        let texts = texts.chain([list_of_steps(lang, steps.into_iter().flatten().collect(), page)]);
        texts.filter(|text| !text.is_empty()).map(|text| format!("\n{text}")).collect()
    }

    fn line(&self, file: &str, verdict: &str, figures: &[String; 4]) -> String {
        let mut line = pad(file, self.file_width + 2) + &pad(verdict, widest(self.lang));
        for (figure, title) in figures.iter().zip(titles(self.lang).figures) {
            let columns = width(&title).max(FIGURE) + 2;
            line += &" ".repeat(columns.saturating_sub(width(figure)).max(1));
            line += figure;
        }
        line.trim_end().to_owned()
    }
}
