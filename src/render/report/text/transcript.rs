//! One report, printed a little at a time while its check goes on.

use crate::check::{Change, Report};
use crate::render::Lang;
use crate::render::lang::say;
use crate::render::report::document::Part;
use crate::render::report::{FollowUp, change, early_parts, follow_up, parts};
use crate::rules::Move;

/// What has been printed so far. Each method returns the text that adds to it.
pub(crate) struct Transcript {
    lang: Lang,
    /// The failing game that the printed parts are about.
    game: Option<Vec<Move>>,
    printed: Vec<String>,
}

impl Transcript {
    pub(crate) fn new(lang: Lang) -> Self {
        Self { lang, game: None, printed: Vec::new() }
    }

    /// That the games which failed in earlier checks now pass.
    pub(crate) fn mended(&mut self, follow_up: &FollowUp) -> String {
        self.add(self.texts(&[change::part(self.lang, Change::Mended)], follow_up))
    }

    /// The verdict and the game, which need no inspection.
    pub(crate) fn verdict(&mut self, report: &Report, follow_up: &FollowUp) -> String {
        let parts = early_parts(self.lang, report, follow_up);
        self.add_report(report, self.texts(&parts, follow_up), follow_up)
    }

    /// The finished report. On a new transcript, that is the whole of it.
    pub(crate) fn rest(&mut self, report: &Report, follow_up: &FollowUp) -> String {
        let mut texts = self.texts(&parts(self.lang, report, follow_up), follow_up);
        texts.push(follow_up::next_steps(self.lang, follow_up));
        self.add_report(report, texts, follow_up)
    }

    fn texts(&self, parts: &[Part], follow_up: &FollowUp) -> Vec<String> {
        parts.iter().map(|part| super::part(self.lang, part, follow_up.listing())).collect()
    }

    fn add_report(&mut self, report: &Report, texts: Vec<String>, follow_up: &FollowUp) -> String {
        let change = self.texts(&change::parts(self.lang, report), follow_up);
        let mut text = self.add(change.clone());
        let game = report.failing_run().map(|seen| seen.game.clone());
        if self.game.is_some() && game.is_some() && game != self.game {
            // All that was said of the old game has to be said again of the new one.
            let simpler =
                say!(self.lang, "A simpler game fails too.\n", "더 간단한 반례를 찾았습니다.\n");
            self.printed = change;
            text += "\n";
            text += &simpler;
            self.printed.push(simpler);
        }
        self.game = game;
        text + &self.add(texts)
    }

    fn add(&mut self, mut texts: Vec<String>) -> String {
        texts.retain(|text| !text.is_empty() && !self.printed.contains(text));
        let gap = if self.printed.is_empty() || texts.is_empty() { "" } else { "\n" };
        let text = gap.to_owned() + &texts.join("\n");
        self.printed.extend(texts);
        text
    }
}
