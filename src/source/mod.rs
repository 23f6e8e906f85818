//! The text of a source file: its lines, its tree, and edits to it. Nothing here names a language.
//!
//! There are two ways to read a source. [`code`] only tells words from comments and literals, which
//! works on any text. A [`tree`] is tree-sitter's, in which a language finds each [`site`] that can
//! be edited. The [`proposals`] are the edits worth trying there and in its [`blocks`], where a
//! [`placement`] keeps the learner's layout. An [`outline`] is the same tree by lines, which is how a
//! probe knows it.
//!
//! There is one way to change a source. A [`rewrite`] replaces spans of its text, so whatever the
//! parser does not understand, such as a loop made by a macro, passes through as it is. A [`diff`]
//! tells what came of that.

mod blocks;
mod code;
mod diff;
mod edit;
mod lines;
mod outline;
mod placement;
mod proposals;
mod rewrite;
mod scope;
mod site;
mod tree;

pub(crate) use blocks::{
    CALLS, DECLARATIONS, JUMPS, LOOPS, SWITCHES, StatementExt, can_change_its_keyword,
    is_a_statement,
};
pub(crate) use code::{
    Code, MOST_USES, REACH, final_word, is_in_a_word, is_one_of, placed_words, word_pairs, words,
};
pub(crate) use diff::{Diff, DiffLine, LineChange};
pub(crate) use edit::{Edit, EditKind, edited};
pub(crate) use lines::{Lines, SourceLine, source_text};
pub(crate) use outline::{Outline, Statement, StatementKind};
pub(crate) use proposals::{Place, Proposal, Proposals, propose_edits};
pub(crate) use rewrite::Rewrite;
pub(crate) use scope::{Function, Scope, Storage, Variable};
pub(crate) use site::{Form, Site};
pub(crate) use tree::{Grammar, NodeExt, Parsed};
