//! One copy with many edits in it, each switched on by a number as the copy runs.
//!
//! A site is written out whole once for each version, so a version means just what the edited
//! source would. Each has lines of its own, so a compiler's error tells which to leave out.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::{Runtime, counters};
use crate::languages::common::dialect::Switchable;
use crate::languages::common::restriction::Restriction;
use crate::source::{Edit, Form, NodeExt, Parsed, Rewrite, Site};

/// A line that starts with this belongs to the owner whose number follows, or to none.
const MARK: &str = "/*monodomino ";

/// The edited text of a site, and the variants that have it.
type Version = (String, Vec<usize>);

/// `rewrite` has what else the language needs changed.
pub(crate) fn switchable(
    source: &Parsed,
    sites: &[Site],
    variants: &[Option<&[&Edit]>],
    restriction: &Restriction,
    runtime: &Runtime,
    mut rewrite: Rewrite,
) -> Switchable {
    let mut versions = BTreeMap::<usize, Vec<Version>>::new();
    let mut switch_on = |(variant, edits): (usize, &Option<&[&Edit]>)| {
        let mut switches = String::new();
        for (site, edits) in by_site(sites, (*edits)?)? {
            let text = Rewrite::from_iter(edits).apply_within(&source.text, sites[site].span());
            let known = versions.entry(site).or_default();
            let number = known.iter().position(|version| version.0 == text).unwrap_or_else(|| {
                known.push((text, Vec::new()));
                known.len() - 1
            });
            known[number].1.push(variant);
            let _ = writeln!(switches, "{site} {}", number + 1);
        }
        Some(switches)
    };
    let switches = variants.iter().enumerate().map(&mut switch_on).collect();

    counters::count_loops(source, runtime, &mut rewrite);
    let mut owners = Vec::new();
    for (number, versions) in versions {
        let mut mark = |variants: Vec<usize>| {
            owners.push(variants);
            format!("\n{MARK}{}*/ ", owners.len() - 1)
        };
        let head = mark(versions.iter().flat_map(|version| version.1.clone()).collect());
        let versions: Vec<_> =
            versions.into_iter().map(|(text, variants)| (mark(variants), text)).collect();
        write_site(source, &sites[number], number, runtime, &head, &versions, &mut rewrite);
    }
    let text = restriction.apply(&rewrite.apply(&source.text));

    let marks = (1..).zip(text.as_str().lines()).filter_map(|(line, text)| {
        Some((line, text.strip_prefix(MARK)?.split_once('*')?.0.parse::<usize>().ok()))
    });
    let marks: Vec<_> = marks.collect();
    let owned = marks
        .windows(2)
        .filter_map(|pair| Some((pair[0].0..pair[1].0, owners[pair[0].1?].clone())));
    Switchable { owners: owned.collect(), switches, text }
}

/// It is `None` if an edit is at no site that can be switched.
fn by_site<'a>(sites: &[Site], edits: &[&'a Edit]) -> Option<BTreeMap<usize, Vec<&'a Edit>>> {
    let mut grouped = BTreeMap::<_, Vec<_>>::new();
    for &edit in edits {
        let site =
            sites.iter().position(|site| site.form != Form::Fixed && site.holds(&edit.span))?;
        grouped.entry(site).or_default().push(edit);
    }
    Some(grouped)
}

/// `head` and each version come with their marks. `at` counts a step, and `chosen` does not.
fn write_site(
    source: &Parsed,
    site: &Site,
    number: usize,
    Runtime { prefix, discard, .. }: &Runtime,
    head: &str,
    versions: &[(String, String)],
    rewrite: &mut Rewrite,
) {
    let (original, end) = (&source.text[site.span()], format!("\n{MARK}*/ "));
    let is_original = format!("{prefix}at({number}) == 0");
    let chain = |write: &dyn Fn(Option<String>, &str) -> String| -> String {
        let link = |(version, (mark, text)): (usize, &(String, String))| {
            let test = (version < versions.len())
                .then(|| format!("{prefix}chosen({number}) == {version}"));
            format!("{mark}{}", write(test, text))
        };
        (1..).zip(versions).map(link).collect()
    };
    let ternary = |cast: &str| {
        let rest = chain(&|test, text| match test {
            Some(test) => format!(": {test} ? {cast}({text})"),
            None => format!(": {cast}({text})"),
        });
        format!("({head}{is_original} ? {cast}({original}){rest}{end})")
    };
    let text = match site.form {
        Form::Statement | Form::Gap => {
            let rest = chain(&|test, text| match test {
                Some(test) => format!("else if ({test}) {{ {text} }}"),
                None => format!("else {{ {text} }}"),
            });
            format!("{{{head}if ({is_original}) {{ {original} }}{rest}{end}}}")
        }
        Form::Condition => ternary("!!"),
        Form::Value | Form::Fixed => ternary(""),
        Form::Effect => format!("{discard}{}", ternary("")),
        Form::Keyword => {
            let Some(condition) = site.node.parent().and_then(|parent| parent.get("condition"))
            else {
                return;
            };
            rewrite.wrap(condition.byte_range(), String::new(), ";)".into());
            let (rounds, repeats) =
                (format!("monodomino_{number}"), if original == "if" { "!=" } else { "==" });
            format!(
                "for (int {rounds} = 0; ({rounds}++ == 0 || {prefix}at({number}) {repeats} 0) && "
            )
        }
    };
    rewrite.replace(site.span(), text);
}
