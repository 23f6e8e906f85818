use super::*;
use crate::toolchain::source::tests::source;

fn copied(name: &str, text: &str) -> String {
    redirected(&source(name, text).code())
}

#[test]
fn a_file_that_is_read_becomes_input_txt() {
    // The part between bars is what is replaced.
    let cases = [
        ("a.cpp", r#"freopen("|C:\\Users\\홍 길동\\예제|", "r", stdin);"#),
        ("a.cpp", r#"freopen_s(&file, "|../in.txt|", "r", stdin);"#),
        ("a.cpp", r#"ifstream in("|sample|"); ofstream out("out.txt");"#),
        ("a.cpp", "#define INPUT \"|/home/me/1.in|\"\nfreopen(INPUT, \"r\", stdin);"),
        ("a.java", r#"System.setIn(new FileInputStream("|src/day3/in.txt|"));"#),
        ("a.java", r#"Files.readAllLines(Paths.get("|src", "day3", "in.txt|"));"#),
        ("a.java", r#"new FileReader("|src/" + "day3/" + "in.txt|")"#),
        ("a.java", r#"String path = "|res/input_20061|";"#),
        ("a.py", r"sys.stdin = open(r'|C:\algo\new.txt|', 'r')"),
        ("a.py", "open(os.path.join(os.path.dirname(__file__), '|data', 'a.in|'))"),
        ("a.py", "(Path(__file__).parent / '|data' / 'a.txt|').read_text()"),
        ("a.js", "process.platform === 'linux' ? '/dev/stdin' : '|./예제.txt|'"),
        ("a.js", "fs.createReadStream(`|${__dirname}/in.txt|`)"),
        ("a.go", r#"file, _ := os.Open("|testdata/1|")"#),
        ("a.rs", r#"File::open("|data/1|")"#),
    ];
    for (name, text) in cases {
        let parts: Vec<_> = text.split('|').collect();
        assert_eq!(copied(name, &parts.concat()), format!("{}input.txt{}", parts[0], parts[2]));
    }
    assert_eq!(copied("a.js", "__dirname + '/io/a.txt'"), "__dirname + '/input.txt'");
    assert_eq!(copied("a.py", r#"open("io/" + 'a.txt')"#), r#"open("input.txt")"#);
}

#[test]
fn other_text_and_the_programs_own_files_are_left_alone() {
    let cases = [
        ("a.cpp", "#include \"input/a.in\"\n// freopen(\"a.txt\", \"r\", stdin);"),
        ("a.cpp", r#"puts("cannot open a.txt"); printf("%d.txt", n); puts("\ninput");"#),
        ("a.cpp", r#"freopen(NULL, "rb", stdin); freopen("out.txt", "w", stdout);"#),
        ("a.py", "'''\nopen('a.txt')\n'''\nopen(0, 'r'); open('/dev/stdin'); name + '.txt'"),
        ("a.py", "LOG = '/var/a.txt'\nopen(LOG, 'a')"),
        ("a.py", "open('memo.txt').read()\nopen('memo.txt', 'w')"),
        ("a.java", r#"new PrintWriter(new File("log/a.txt"))"#),
        ("a.js", "require('./input'); import a from './input.js'"),
    ];
    for (name, text) in cases {
        assert_eq!(copied(name, text), text);
    }
}

#[test]
fn standard_output_stays_in_the_runs_folder() {
    let copy = copied("a.c", r#"freopen("/home/me/out.txt", "w", stdout);"#);
    assert_eq!(copy, r#"freopen("output.txt", "w", stdout);"#);
}

#[test]
fn each_use_comes_with_its_line() {
    let text = "\n  freopen(\"a.in\", \"r\", stdin); freopen(\"a.out\", \"w\", stdout);\n";
    let line = crate::check::SourceLine { number: 2, text: text.trim().into() };
    assert_eq!(
        find(&source("a.c", text).code()),
        [FileUse::Reads(line.clone()), FileUse::Writes(line)]
    );
}
