//! The edits to whole statements, and how they are laid out.

use crate::source::edited;
use crate::testing::{before_and_after, dialect};

/// In `marked`, each change is written as `«old»new»`. One proposal should make them all.
fn is_proposed(file: &str, marked: &str) -> bool {
    let ([before, after], dialect) = (before_and_after(marked), dialect(file));
    let proposals = dialect.proposals(&dialect.parse(&before).unwrap());
    proposals.iter().any(|proposal| edited(&before, &proposal.edits) == after)
}

/// The methods are tried in C, in C++ and in Java.
fn in_each_with_braces(methods: &str) -> [bool; 3] {
    let in_c = format!("int score, green[6][4], blue[4][6];\n{methods}");
    let in_java = format!("class A {{\nint score; int[][] green, blue;\n{methods}\n}}");
    [is_proposed("a.c", &in_c), is_proposed("a.cpp", &in_c), is_proposed("a.java", &in_java)]
}

#[test]
fn statements_are_reversed_added_moved_and_taken_out_in_c_cpp_and_java() {
    let bodies = [
        "for (int i = «0; i < n; i++»n - 1; i >= 0; i--») f(i);",
        "for (int i=«5; i>1; --i»2; i<=5; ++i») f(i);",
        "for (int i = 5; i > 1; i--) {\n\t\tif (n > i) {\n\t\t\tf(i); // full«»\n\t\t\ti++;»\n\t\t}\n\t}",
        "for (int i = 0; i < 4; i++)\n\t\tif (n > i)«» {»\n\t\t\tscore++;«»\n\t\t\tbreak;\n\t\t}»",
        "int k = 0;\n\twhile (n > 0) {\n\t\t«»k = 0;\n\t\t»k += f(n);\n\t}",
        "«f(1);\n\t»»score++;«»\n\tf(1);»",
        "while (n > 0) {\n\t\tf(n);«\n\t\tscore++;»»\n\t}«»\n\tscore++;»",
        "while (n > 0) {\n\t\tf(n);«»\n\t\tscore++;»\n\t}«\n\tif (n == 0) score++;»»",
        "«if (n == 3) {\n\t\tf(1);\n\t\tf(2);\n\t}»f(1);\n\tf(2);»",
        "if («n == 3 && »»score > 0) f(9);",
        "f(9« - n»»);",
        "f(1);«\n\tif (n > 0) {\n\t\tscore = 0;\n\t}»»",
        "«»score += »f(n);",
        "for (int r = 5; r > 0; r--)\n\t\tfor (int c = 0; c < 4; c++) green[r][c] = green[r - 1][c];\
         «»\n\tfor (int c = 0; c < 4; c++) green[0][c] = 0;»",
    ];
    for body in bodies {
        let methods = format!("int f(int a) {{ return a; }}\nvoid g(int n) {{\n\t{body}\n}}");
        assert_eq!(in_each_with_braces(&methods), [true; 3], "{body}");
    }
}

#[test]
fn a_statement_is_not_moved_away_from_its_variable_or_its_loop() {
    for body in [
        "while (n > 0) {\n\t\tint k = n--;«\n\t\tscore += k;»»\n\t}«»\n\tscore += k;»",
        "while (n > 0) {\n\t\tn--;«\n\t\tif (n == 2) break;»»\n\t}«»\n\tif (n == 2) break;»",
    ] {
        assert_eq!(in_each_with_braces(&format!("void g(int n) {{\n\t{body}\n}}")), [false; 3]);
    }
}

#[test]
fn a_function_that_is_never_called_is_called_beside_its_like() {
    let methods =
        "void pushGreen() {}\nvoid pushBlue() {}\nvoid g() {\n  pushGreen();«»\n  pushBlue();»\n}";
    assert_eq!(in_each_with_braces(methods), [true; 3]);
}

#[test]
fn the_code_of_the_other_board_is_transposed_and_renamed() {
    let methods = "\
void onGreen(int t, int y) {
    int r = 1;
    while (r < 5) {
        if (green[r + 1][y] > 0) break;
        if (t == 2 && green[r + 1][y + 1] > 0) break; // green's other half
        r++;
    }
    green[r][y] = 1;
}
void onBlue(int t, int x) {
    int c = 1;
    while (c < 5) {
        if (blue[x][c + 1] > 0) break;«»
        if (t == 3 && blue[x + 1][c + 1] > 0) break;»
        c++;
    }
    blue[x][c] = 1;
}";
    assert_eq!(in_each_with_braces(methods), [true; 3]);
}

#[test]
fn lists_and_rows_are_put_right_in_cpp_and_java() {
    assert!(is_proposed("a.cpp", "void f(int r) { rows.«push_back(»insert(rows.begin(), »r); }"));
    let java = |statement| {
        format!("class A {{ void f(int[][] a, List<X> b, Queue<X> c) {{ {statement} }} }}")
    };
    assert!(is_proposed("a.java", &java("a[1] = a[0]«».clone()»;")));
    assert!(is_proposed("a.java", &java("b.add(«»0, »null);")));
    assert!(!is_proposed("a.java", &java("c.add(«»0, »null);")));
}

#[test]
fn statements_are_reversed_added_moved_and_taken_out_in_python() {
    let bodies = [
        "for r in «range(5, 1, -1)»range(2, 6)»: f(r)",
        "for r in «range(len(a))»range(len(a) - 1, -1, -1)»: f(r)",
        "for r in «a»reversed(a)»: f(r)",
        "a.«append(»insert(0, »[0] * 4)",
        "for r in a:\n    f(r)\n«    while r:\n      f(a)»  while r:\n    f(a)»",
        "for r in a:\n    f(r)  # each\n  «»  »f(a)",
        "for r in a:\n    if r: f(r)«»; break»",
        "«a»a[:]» = [[0] * 4] + a[:5]",
        "«»global score\n  »score = 1",
        "«»a = »f(a)",
        "for r in range(5, 0, -1):\n    a[r] = a[r - 1][:]«»\n  a[0] = [0] * 4»",
    ];
    for body in bodies {
        let text = format!("score = 0\ndef f(b):\n  return b[1:]\ndef g(a):\n  {body}\n");
        assert!(is_proposed("a.py", &text), "{body}");
    }
}
