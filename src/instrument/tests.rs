//! The edits that are proposed, in each language. Copies are compiled and run in `tests/cli`.

use super::*;

/// Every source that one edit makes of `text`.
fn edited(dialect: &'static dyn Dialect, text: &str) -> Vec<String> {
    let edits = Parsed::new(dialect, text).unwrap().edits();
    edits.iter().map(|edit| Patch::apply_all(text, &[&edit.patch])).collect()
}

/// Each pair is a piece of `text`, and what one edit should make of it.
#[track_caller]
fn assert_proposes(dialect: &'static dyn Dialect, text: &str, changes: &[(&str, &str)]) {
    let proposed = edited(dialect, text);
    for (before, after) in changes {
        assert!(proposed.contains(&text.replacen(before, after, 1)), "{before} to {after}");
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
        ("i = 5", "i = 6"),
        ("i > 0", "i >= 0"),
        ("i--", "i++"),
        ("&&", "||"),
        ("[i][y]", "[y][i]"),
        ("[i][y]", "[i][행]"),
        ("[i][y]", "[i + 1][y]"),
        ("green[i]", "blue[i]"),
        ("i - 1", "i"),
        ("if (green", "while (green"),
        ("= 1; }", "= 1; break; }"),
        ("= 1; }", "= 1; i++; }"),
        ("!full", "full"),
        ("continue;", "break;"),
        ("else if", "if"),
        ("push(9)", "push(i)"),
    ];
    let c = format!("int green[6][4], blue[4][6];\n{body}");
    assert_proposes(&C, &c, &changes);
    assert_proposes(&CPP, &c, &changes);
    assert_proposes(&Java, &format!("class A {{ static int[][] green, blue;\n{body} }}"), &changes);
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
        ("[[0] * 4] * 6", "[[0] * 4 for _ in range(6)]"),
        ("range(2", "range(1"),
        ("and", "or"),
        ("not ", ""),
        ("[r][x]", "[r][y]"),
        ("[r - 1]", "[r - 1][:]"),
        ("[r - 1]", "[r - 1]; break"),
        ("elif", "if"),
        ("== -1", "== 0"),
        ("pass", "break"),
    ];
    assert_proposes(&Python, text, &changes);
}

#[test]
fn strings_are_left_alone() {
    let cases: [(&'static dyn Dialect, &str); 3] = [
        (&CPP, "int main() { int n = 1; puts(\"1 < 2\"); }"),
        (&Java, "class A { void f(int n) { print(\"1 < 2\", n); } }"),
        (&Python, "n = 1\nprint(f'1 < 2 {n + 1}')"),
    ];
    for (dialect, text) in cases {
        let proposed = edited(dialect, text);
        assert!(!proposed.is_empty());
        assert!(proposed.iter().all(|it| it.contains("1 < 2") || !it.contains(" 2")));
    }
}

#[test]
fn an_edit_cannot_bring_in_what_a_copy_may_not_have() {
    let cases: [(&'static dyn Dialect, &str, &str); 3] = [
        (&C, "int main() { return 0 + 7; }", "unlink(path)"),
        (&Java, "class A { int f() { return 0 + 7; } }", "Runtime.exec(path)"),
        (&Python, "print(0 + 7)", "os.remove(path)"),
    ];
    for (dialect, text, call) in cases {
        let at = text.find('7').unwrap();
        let copy = switchable(dialect, text, &[Patch { span: at..at + 1, text: call.into() }]);
        let whole = copy.text.as_str().to_owned() + copy.switches[0].as_ref().unwrap();
        assert_eq!(
            [call, &format!("restricted_{call}")].map(|it| whole.matches(it).count()),
            [1, 1]
        );
    }
}

fn switchable(dialect: &'static dyn Dialect, text: &str, patches: &[Patch]) -> Switchable {
    let variants: Vec<_> = patches.iter().map(|patch| [patch]).collect();
    let variants: Vec<_> = variants.iter().map(|patches| Some(&patches[..])).collect();
    let restriction = Restriction { dialect, companions: Vec::new() };
    dialect.switchable(&Parsed::new(dialect, text).unwrap(), &variants, &restriction)
}

#[test]
fn a_probe_keeps_every_line_where_it_was() {
    let fixtures: [(&'static dyn Dialect, &str); 3] = [
        (&C, include_str!("../../tests/fixtures/wrong.c")),
        (&CPP, include_str!("../../tests/fixtures/wrong.cpp")),
        (&Java, include_str!("../../tests/fixtures/wrong.java")),
    ];
    for (dialect, text) in fixtures {
        for probe in dialect.probes(&Parsed::new(dialect, text).unwrap()) {
            assert!(probe != text && probe.lines().count() == text.lines().count());
        }
    }
}

#[test]
fn a_line_of_a_copy_leads_back_to_the_edit_on_it() {
    let text = "int main() { return 1 + 2; }";
    let patches = ["7", "oops", "9"].map(|it| Patch { span: 20..21, text: it.into() });
    let copy = switchable(&C, text, &patches);
    let line = copy.text.as_str().lines().position(|line| line.contains("oops")).unwrap() + 1;
    assert_eq!((copy.blamed_for(line), copy.blamed_for(1)), (&[1][..], &[][..]));
}

#[test]
fn a_source_that_is_too_large_or_too_deep_is_refused() {
    let refusal = |text: &str| Parsed::new(&Python, text).err();
    assert_eq!(refusal(&"a = 1\n".repeat(11_000)), Some(Obstacle::TooLarge(65_536)));
    assert_eq!(refusal(&format!("a = 1{}", "+1".repeat(30_000))), Some(Obstacle::CannotParse));
    assert_eq!(refusal(""), Some(Obstacle::CannotParse));
}

#[test]
fn the_innermost_frame_of_the_source_is_the_line_of_a_crash() {
    let java = "Error\n\tat Main.main(A.java:3)\nCaused by: E\n\tat x(List.java:9)\n\tat f(A.java:7)\n\tat g(A.java:5)";
    assert_eq!(Java.crash_line(java, "A.java"), Some(7));
    let python = "  File \"a.py\", line 3, in f\n  File \"a.py\", line 7, in g\n  File \"copy.py\", line 9, in h";
    assert_eq!(Python.crash_line(python, "a.py"), Some(7));
}
