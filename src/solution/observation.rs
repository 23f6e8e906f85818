//! One run of a solution, compared with the right answer.
//!
//! The last two numbers printed are taken as the answer. So a program that still has its debug
//! prints can be judged all the same, and told about the prints apart from that.

use super::{Ending, Outcome};
use crate::rules::{Answer, Move, Rules};

/// The two numbers that a solution gave. Unlike an [`Answer`], they may be negative or huge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Totals {
    pub(crate) score: i128,
    pub(crate) tiles: i128,
}

impl From<Answer> for Totals {
    fn from(answer: Answer) -> Self {
        Self { score: answer.score.into(), tiles: answer.tiles.into() }
    }
}

/// The ways in which one run can go wrong. Shrinking keeps to the way in which it first did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    WrongAnswer,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Failure {
    /// Whether the run had to be stopped, which makes every such run slow.
    pub(crate) fn is_limit(self) -> bool {
        !matches!(self, Self::WrongAnswer | Self::Crash)
    }
}

#[derive(Debug)]
pub(crate) struct Observation {
    pub(crate) game: Vec<Move>,
    pub(crate) expected: Answer,
    pub(crate) outcome: Outcome,
    /// The last two numbers printed, if the solution finished.
    pub(crate) got: Option<Totals>,
}

impl Observation {
    pub(super) fn new(rules: Rules, game: &[Move], outcome: Outcome) -> Self {
        let finished = outcome.ending == Ending::Finished;
        let got = if finished { last_two_numbers(&outcome.stdout) } else { None };
        Self { game: game.to_vec(), expected: Answer::of(rules, game), outcome, got }
    }

    pub(crate) fn failure(&self) -> Option<Failure> {
        match self.outcome.ending {
            Ending::Finished if self.got == Some(self.expected.into()) => None,
            Ending::Finished => Some(Failure::WrongAnswer),
            Ending::Crashed(_) => Some(Failure::Crash),
            Ending::TimeLimit => Some(Failure::TimeLimit),
            Ending::MemoryLimit => Some(Failure::MemoryLimit),
            Ending::OutputLimit => Some(Failure::OutputLimit),
        }
    }

    pub(crate) fn passed(&self) -> bool {
        self.failure().is_none()
    }

    /// How far the solution's totals are above the right ones.
    pub(crate) fn error(&self) -> Option<Totals> {
        let (got, right) = (self.got?, Totals::from(self.expected));
        Some(Totals { score: got.score - right.score, tiles: got.tiles - right.tiles })
    }

    /// The first line of output that holds anything besides the two numbers of the answer.
    pub(crate) fn extra_line(&self) -> Option<&str> {
        self.got?;
        let output = &self.outcome.stdout;
        let mut spare_numbers = output.split_ascii_whitespace().filter_map(number).count() - 2;
        let mut is_extra =
            |token| number(token).is_none() || std::mem::take(&mut spare_numbers) > 0;
        output.lines().find(|line| line.split_ascii_whitespace().any(&mut is_extra))
    }

    /// Whether two runs of one game ended alike, and with the same answer.
    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        (self.failure(), self.got) == (other.failure(), other.got)
    }
}

fn last_two_numbers(output: &str) -> Option<Totals> {
    let mut numbers = output.split_ascii_whitespace().rev().filter_map(number);
    let (tiles, score) = (numbers.next()?, numbers.next()?);
    Some(Totals { score, tiles })
}

/// Online judges compare tokens as text, so `+3` and `03` are not 3. The bound keeps sums in range.
fn number(token: &str) -> Option<i128> {
    let plain = |value: &i128| value.to_string() == token && value.unsigned_abs() >> 64 == 0;
    token.parse().ok().filter(plain)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::printing;

    /// Whether this output passes for a game whose answer is 0 and 2, and its first extra line.
    fn judged(output: &str) -> (bool, Option<String>) {
        let seen = Observation::new(Rules::default(), &Move::ALL[..1], printing(output));
        (seen.passed(), seen.extra_line().map(str::to_owned))
    }

    #[test]
    fn blanks_do_not_matter() {
        for output in ["0\n2\n", "0 2", "\r\n0 \r\n2\t\r\n\r\n"] {
            assert_eq!(judged(output), (true, None), "{output:?}");
        }
    }

    #[test]
    fn numbers_compare_as_text() {
        for output in ["", "2", "2\n0", "0\n02", "0\n+2", "-0\n2", "0\n2.0", "\u{FEFF}0\n2", "02"] {
            assert_eq!(judged(output), (false, None), "{output:?}");
        }
    }

    #[test]
    fn the_last_two_numbers_are_the_answer() {
        assert_eq!(judged("\n1 0 1\n1 1 1\n0\n2\n"), (true, Some("1 0 1".into())));
        assert_eq!(judged("0\n2\ndone\n"), (true, Some("done".into())));
        assert_eq!(judged("score: 0\ntiles: 2\n"), (true, Some("score: 0".into())));
        assert_eq!(judged("0\n2\n15\n"), (false, Some("0".into())));
    }
}
