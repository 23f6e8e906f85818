//! How an edited source differs from the learner's, line by line.

use similar::{Algorithm, capture_diff_slices};

/// Every line of both texts, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diff(Vec<DiffLine>);

/// A line that is in both texts has a number in each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DiffLine {
    pub old: Option<usize>,
    pub new: Option<usize>,
    pub text: String,
}

/// One line of the old text, and the lines that take its place. There may be none.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct LineChange<'a> {
    pub number: usize,
    pub before: &'a str,
    pub after: Vec<&'a str>,
}

impl Diff {
    pub fn new(old: &str, new: &str) -> Self {
        let [old, new] = [old, new].map(|text| Vec::from_iter(text.split('\n')));
        let operations = capture_diff_slices(Algorithm::Patience, &old, &new);
        let changes = operations.iter().flat_map(|operation| operation.iter_changes(&old, &new));
        let lines = changes.map(|change| DiffLine {
            old: change.old_index().map(|index| index + 1),
            new: change.new_index().map(|index| index + 1),
            text: change.value().into(),
        });
        Self(lines.collect())
    }

    /// The old line that a new one is or replaces, or else that it was inserted after.
    pub fn old_line(&self, new: usize) -> usize {
        let mut later = self.0.iter().enumerate().skip(new.saturating_sub(1));
        let at = later.find(|(_, line)| line.new == Some(new)).map_or(0, |(at, _)| at);
        let changed = self.0[..=at].rsplit(DiffLine::is_kept).next().unwrap_or_default();
        let added = changed.iter().filter(|line| line.old.is_none()).count();
        let replaced = changed.iter().filter_map(|line| line.old).take(added).last();
        replaced.or_else(|| self.0[..=at].iter().rev().find_map(|line| line.old)).unwrap_or(1)
    }

    /// The new line that an old one is, or else the first after the place where it was.
    pub fn new_line(&self, old: usize) -> usize {
        let from_there = self.0.iter().skip_while(|line| line.old != Some(old));
        from_there.filter_map(|line| line.new).next().unwrap_or(old)
    }

    /// Each run of changed lines, with a kept line on either side, less the indentation of them all.
    pub fn hunks(&self) -> Vec<Vec<DiffLine>> {
        let is_shown = |at: usize| {
            let near = &self.0[at.saturating_sub(1)..self.0.len().min(at + 2)];
            let is_blank = self.0[at].is_kept() && self.0[at].text.trim().is_empty();
            !is_blank && near.iter().any(|line| !line.is_kept())
        };
        let shown: Vec<_> = (0..self.0.len()).filter(|&at| is_shown(at)).collect();
        let hunk = |run: &[usize]| {
            let lines = &self.0[run[0]..=run[run.len() - 1]];
            let indents =
                lines.iter().filter_map(|line| line.text.find(|it| it != ' ' && it != '\t'));
            let margin = indents.min().unwrap_or(0);
            let text = |line: &DiffLine| line.text.get(margin..).unwrap_or_default().into();
            lines.iter().map(|line| DiffLine { text: text(line), ..*line }).collect()
        };
        shown.chunk_by(|at, next| at + 1 == *next).map(hunk).collect()
    }

    /// The same changes as replacements of single lines, from the top.
    pub fn line_changes(&self) -> Vec<LineChange<'_>> {
        let old = self.0.iter().filter_map(|line| Some((line.old?, &*line.text)));
        let mut changes: Vec<_> =
            old.map(|(number, before)| LineChange { number, before, after: Vec::new() }).collect();
        for (new, line) in self.0.iter().filter_map(|line| Some((line.new?, line))) {
            let old = line.old.unwrap_or_else(|| self.old_line(new));
            changes[old - 1].after.push(&line.text);
        }
        changes.retain(|change| change.after != [change.before]);
        changes
    }
}

impl DiffLine {
    pub fn is_kept(&self) -> bool {
        self.old.is_some() && self.new.is_some()
    }
}

#[cfg(all(test, not(target_family = "wasm")))]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_new_line_leads_back_to_the_one_that_it_replaces_or_follows() {
        let diff = Diff::new("a\nb\nc\nd\ne", "a\nB\nC\nC\nd\n+\ne");
        assert_eq!([1, 2, 3, 4, 5, 6, 7].map(|new| diff.old_line(new)), [1, 2, 3, 3, 4, 4, 5]);
    }

    #[test]
    fn changes_that_are_far_apart_are_hunks_of_their_own() {
        let hunks = Diff::new("a\nb\nc\nd\ne\nf", "b\nc\nd\ne\n+\nf").hunks();
        let texts = hunks.iter().map(|hunk| hunk.iter().map(|line| &*line.text).collect());
        assert_eq!(texts.collect::<Vec<String>>(), ["ab", "e+f"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_changed_lines_make_the_new_text(old in "[abc\n]{0,24}", new in "[abc\n]{0,24}") {
            let diff = Diff::new(&old, &new);
            let mut lines: Vec<_> = old.split('\n').map(|line| vec![line]).collect();
            for change in diff.line_changes() {
                lines[change.number - 1] = change.after;
            }
            prop_assert_eq!(lines.concat().join("\n"), new);
        }
    }
}
