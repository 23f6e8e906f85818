//! The edits that are proposed, in each language. Copies are compiled and run in `tests/cli`.
use crate::languages::common::{Dialect, ProbeParts, Switchable};
use crate::report::Obstacle;
use crate::source::{Edit, EditKind, Proposal, edited};
use crate::testing::dialect;

/// Every source that one edit makes of `text`, with the kind of that edit.
fn proposed(dialect: &'static dyn Dialect, text: &str) -> Vec<(String, EditKind)> {
    let proposals = dialect.proposals(&dialect.parse(text).unwrap());
    let apply = |proposal: Proposal| (edited(text, &proposal.edits), proposal.kind().clone());
    proposals.into_iter().map(apply).collect()
}

/// Each change is a piece of `text`, what one edit should make of it, and the kind of that edit.
#[track_caller]
fn assert_proposes(dialect: &'static dyn Dialect, text: &str, changes: &[(&str, &str, EditKind)]) {
    let proposed = proposed(dialect, text);
    for (before, after, kind) in changes {
        let wanted = (text.replacen(before, after, 1), kind.clone());
        assert!(proposed.contains(&wanted), "{before} to {after}");
    }
}

#[test]
fn each_kind_of_slip_is_undone_in_c_cpp_and_java() {
    let body = "void drop(int 행, int y) {
        for (int i = 5; i > 0; i--) {
            if (green[i][y] == 1 && 행 < 4) { green[i - 1][y] = 1; }
            if (!full(i)) continue; else if (y > 2) push(9);
        }
    }";
    let changes = [
        ("i = 5", "i = 6", EditKind::Number),
        ("i > 0", "i >= 0", EditKind::Operator),
        ("i--", "i++", EditKind::Operator),
        ("&&", "||", EditKind::Operator),
        ("[i][y]", "[y][i]", EditKind::Swap),
        ("[i][y]", "[i][행]", EditKind::Name),
        ("[i][y]", "[i + 1][y]", EditKind::OffByOne),
        ("green[i]", "blue[i]", EditKind::Name),
        ("i - 1", "i", EditKind::Number),
        ("if (green", "while (green", EditKind::Branch),
        ("= 1; }", "= 1; break; }", EditKind::InsertStatement),
        ("= 1; }", "= 1; i++; }", EditKind::InsertStatement),
        ("!full", "full", EditKind::Negation),
        ("continue;", "break;", EditKind::Jump),
        ("else if", "if", EditKind::Branch),
        ("push(9)", "push(i)", EditKind::Number),
    ];
    let c = format!("int green[6][4], blue[4][6];\n{body}");
    assert_proposes(dialect("a.c"), &c, &changes);
    assert_proposes(dialect("a.cpp"), &c, &changes);
    assert_proposes(
        dialect("a.java"),
        &format!("class A {{ static int[][] green, blue;\n{body} }}"),
        &changes,
    );
}

#[test]
fn each_kind_of_slip_is_undone_in_python() {
    let text = "\
판 = [[0] * 4] * 6
def drop(x, y):
    for r in range(2, 6):
        if 판[r][x] and not 판[r][y]:
            판[r] = 판[r - 1]
        elif r == -1:
            pass
";
    let changes = [
        ("[[0] * 4] * 6", "[[0] * 4 for _ in range(6)]", EditKind::CopyRow),
        ("range(2", "range(1", EditKind::Number),
        ("and", "or", EditKind::Operator),
        ("not ", "", EditKind::Negation),
        ("[r][x]", "[r][y]", EditKind::Name),
        ("[r - 1]", "[r - 1][:]", EditKind::CopyRow),
        ("[r - 1]", "[r - 1]\n            break", EditKind::InsertStatement),
        ("elif", "if", EditKind::Branch),
        ("== -1", "== 0", EditKind::Number),
        ("pass", "break", EditKind::Jump),
    ];
    assert_proposes(dialect("a.py"), text, &changes);
}

#[test]
fn strings_are_left_alone() {
    let cases: [(&'static dyn Dialect, &str); 3] = [
        (dialect("a.cpp"), "int main() { int n = 1; puts(\"1 < 2\"); }"),
        (dialect("a.java"), "class A { void f(int n) { print(\"1 < 2\", n); } }"),
        (dialect("a.py"), "n = 1\nprint(f'1 < 2 {n + 1}')"),
    ];
    for (dialect, text) in cases {
        let proposed = proposed(dialect, text);
        assert!(!proposed.is_empty());
        assert!(proposed.iter().all(|(text, _)| text.contains("1 < 2") || !text.contains(" 2")));
    }
}

#[test]
fn an_edit_cannot_bring_in_what_a_copy_may_not_have() {
    let cases: [(&'static dyn Dialect, &str, &str); 3] = [
        (dialect("a.c"), "int main() { return 0 + 7; }", "unlink(path)"),
        (dialect("a.java"), "class A { int f() { return 0 + 7; } }", "Runtime.exec(path)"),
        (dialect("a.py"), "print(0 + 7)", "os.remove(path)"),
    ];
    for (dialect, text, call) in cases {
        let at = text.find('7').unwrap();
        let copy = switchable(
            dialect,
            text,
            &[Edit { kind: EditKind::Number, span: at..at + 1, text: call.into() }],
        );
        let whole = copy.text.as_str().to_owned() + copy.switches[0].as_ref().unwrap();
        assert_eq!(
            [call, &format!("restricted_{call}")].map(|text| whole.matches(text).count()),
            [1, 1]
        );
    }
}

fn switchable(dialect: &'static dyn Dialect, text: &str, edits: &[Edit]) -> Switchable {
    let variants: Vec<_> = edits.iter().map(|edit| [edit]).collect();
    let variants: Vec<_> = variants.iter().map(|edits| Some(&edits[..])).collect();
    let restriction = dialect.restriction(Vec::new());
    dialect.switchable(&dialect.parse(text).unwrap(), &variants, &restriction)
}

#[test]
fn a_probe_keeps_every_line_where_it_was() {
    let fixtures: [(&'static dyn Dialect, &str); 3] = [
        (dialect("a.c"), include_str!("../../../tests/fixtures/wrong.c")),
        (dialect("a.cpp"), include_str!("../../../tests/fixtures/wrong.cpp")),
        (dialect("a.java"), include_str!("../../../tests/fixtures/wrong.java")),
    ];
    for (dialect, text) in fixtures {
        for parts in ProbeParts::IN_TURN {
            let probe = dialect.probe(&dialect.parse(text).unwrap(), parts).apply(text);
            assert!(probe != text && probe.lines().count() == text.lines().count());
        }
    }
}

#[test]
fn a_line_of_a_copy_leads_back_to_the_edit_on_it() {
    let text = "int main() { return 1 + 2; }";
    let edits = ["7", "oops", "9"].map(|text| Edit {
        kind: EditKind::Number,
        span: 20..21,
        text: text.into(),
    });
    let copy = switchable(dialect("a.c"), text, &edits);
    let line = copy.text.as_str().lines().position(|line| line.contains("oops")).unwrap() + 1;
    assert_eq!((copy.blamed_for(line), copy.blamed_for(1)), (&[1][..], &[][..]));
}

#[test]
fn a_source_that_is_too_large_or_too_deep_is_refused() {
    let refusal = |text: &str| dialect("a.py").parse(text).err();
    assert_eq!(refusal(&"a = 1\n".repeat(11_000)), Some(Obstacle::TooLarge(65_536)));
    assert_eq!(refusal(&format!("a = 1{}", "+1".repeat(30_000))), Some(Obstacle::CannotParse));
    assert_eq!(refusal(""), Some(Obstacle::CannotParse));
}

#[test]
fn the_innermost_frame_of_the_source_is_the_line_of_a_crash() {
    let java = "Error\n\tat Main.main(A.java:3)\nCaused by: E\n\tat x(List.java:9)\n\tat f(A.java:7)\n\tat g(A.java:5)";
    assert_eq!(dialect("a.java").crash_line(java, "A.java"), Some(7));
    let python = "  File \"a.py\", line 3, in f\n  File \"a.py\", line 7, in g\n  File \"copy.py\", line 9, in h";
    assert_eq!(dialect("a.py").crash_line(python, "a.py"), Some(7));
}
