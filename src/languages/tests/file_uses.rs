use crate::languages::common::{SourceInfo, redirected, without_dev_stdin};
use crate::report::Kind;
use crate::source::SourceLine;
use crate::testing::{before_and_after, vocabulary};

fn copied(name: &str, text: &str) -> String {
    redirected(text, vocabulary(name))
}

/// In each text, `«old»new»` marks what is replaced.
#[track_caller]
fn assert_redirected(cases: &[(&str, &str)]) {
    for (name, marked) in cases {
        let [before, after] = before_and_after(marked);
        assert_eq!(copied(name, &before), after);
    }
}

#[test]
fn a_file_that_is_read_becomes_input_txt() {
    assert_redirected(&[
        ("a.cpp", r#"freopen("«C:\\Users\\홍 길동\\예제»input.txt»", "r", stdin);"#),
        ("a.cpp", r#"freopen(«R"(C:\me\in.txt)"»"input.txt"», "r", stdin);"#),
        ("a.cpp", r#"freopen_s(&file,« "../in.txt"»"input.txt"», "r", stdin);"#),
        ("a.cpp", r#"freopen("«in»input.txt»", "r", stdin), freopen("b", "w", stderr);"#),
        ("a.cpp", r#"ifstream in("«sample»input.txt»"); ofstream out("out.txt");"#),
        ("a.cpp", r#"ifstream in; ofstream out; in.open("«1.in»input.txt»"); out.open("out");"#),
        ("a.java", r#"System.setIn(new FileInputStream("«src/day3/in.txt»input.txt»"));"#),
        ("a.java", r#"File file = new File("«res/20061»input.txt»"); in = new Scanner(file);"#),
        ("a.java", "in = new Scanner(\n  new File(\"«/a/in.txt»input.txt»\"));"),
        ("a.cpp", r#"ifstream a{"«1.in»input.txt»"}, b; ifstream c{};"#),
        ("a.cpp", r#"ifstream in; in.open("«1.in»input.txt»", ios::binary);"#),
        ("a.c", r#"char *p = NULL; p = "in"; freopen(«p»"input.txt"», "r", stdin);"#),
        ("a.c", r#"freopen(«HOME "/dev/in.txt"»"input.txt"», "r", stdin);"#),
        ("a.py", r#"fileinput.input("«/a/in.txt»input.txt»"); fileinput.input()"#),
        (
            "a.py",
            r#"import pathlib; p.«»cwd().joinpath("input.txt").»is_file() and open(«p»"input.txt"»)"#,
        ),
        ("a.kt", r#"File("«../res/1.in»input.txt»").bufferedReader()"#),
        ("a.py", r#"sys.stdin = open(«r'C:\algo\new.txt'»"input.txt"», encoding='utf-8')"#),
        ("a.js", r#"fs.createReadStream(«`${__dirname}/in.txt`»"input.txt"»)"#),
        ("a.go", r#"file, _ := os.Open(«path»"input.txt" + (path)[:0]»)"#),
        ("a.rs", r#"File::open("«data/1»input.txt»"); stdin().read_to_string(&mut text)"#),
    ]);
}

#[test]
fn a_path_may_be_built_in_any_way() {
    assert_redirected(&[
        ("a.c", "#define DIR \"data/\"\nfreopen(«DIR \"a.in\"»\"input.txt\"», \"r\", stdin);"),
        ("a.c", r#"sprintf(path, "in%d.txt", 1); fopen(«path»"input.txt"», "rb");"#),
        ("a.java", r#"Files.readAllLines(Paths.get(«"src", "day3", name»"input.txt"»));"#),
        ("a.java", "int n = 1; new FileReader(«new File(dir,\n\"in\" + n)»\"input.txt\"\n»);"),
        (
            "a.py",
            "n = 1\nopen(«'input' + str(n) + '.txt'»\"input.txt\"»); open(«f'{n}.in'»\"input.txt\"»)",
        ),
        ("a.py", "for name in ['a.txt', 'b.txt']: open(«name»\"input.txt\"»)"),
        ("a.py", "(here.parent / 'a.txt').«»cwd().joinpath(\"input.txt\").»read_text()"),
        ("a.py", "with Path('a').«»cwd().joinpath(\"input.txt\").»open() as file:"),
    ]);
}

#[test]
fn a_test_for_the_file_is_about_the_same_file() {
    assert_redirected(&[(
        "a.py",
        r#"if os.path.exists(«PATH»"input.txt"») and not exists('b'): open(«PATH»"input.txt"»)"#,
    )]);
}

#[test]
fn other_text_and_the_programs_own_files_are_left_alone() {
    let cases = [
        ("a.cpp", "#include \"input/a.in\"\n// freopen(\"a.txt\", \"r\", stdin);"),
        ("a.cpp", r#"const char *name = "data/sample.txt"; int size = strlen(name);"#),
        ("a.cpp", r#"freopen(NULL, "rb", stdin); fopen(path, mode); remove("a.txt");"#),
        ("a.cpp", "void open(int row); struct File {}; int main() { open(row); File(1).read(); }"),
        ("a.py", "open(0, 'r'); open('/dev/stdin'); open(1, 'w'); open(sys.stdin.fileno())"),
        ("a.py", "SOURCE = 0\nopen(SOURCE); size = len('input.txt'); Path('a.txt').unlink()"),
        ("a.py", "LOG = '/var/a.txt'\nopen(LOG, mode='a')"),
        ("a.py", "open('memo.txt').read()\nopen('memo.txt', 'w')"),
        ("a.java", r#"new PrintWriter(new File("log/a.txt")); new File("a.txt").getName();"#),
        ("a.java", "new FileInputStream(FileDescriptor.in); new PrintWriter(System.out);"),
        ("a.js", "require('./input'); import a from './input.js'"),
    ];
    for (name, text) in cases {
        assert_eq!(copied(name, text), text);
    }
}

#[test]
fn a_choice_of_standard_input_is_left_to_the_program_on_linux() {
    let text =
        "const path =\n  isLinux\n    ? '/dev/stdin'\n    : './예제.txt'\nfs.readFileSync(path)";
    assert_eq!(copied("a.js", text) != text, cfg!(any(windows, target_os = "macos")));
}

#[test]
fn standard_output_stays_in_the_runs_folder() {
    assert_redirected(&[
        ("a.c", r#"freopen("«/home/me/out.txt»output.txt»", "w", stdout);"#),
        ("a.py", "OUT = '/home/me/a.txt'\nsys.stdout = open(«OUT»\"output.txt\"», 'w')"),
        ("a.java", r#"System.setOut(new PrintStream(new FileOutputStream(«out»"output.txt"»)));"#),
    ]);
}

#[test]
fn each_use_comes_with_its_line() {
    let text = "\n  freopen(\"a.in\", \"r\", stdin); freopen(\"a.out\", \"w\", stdout);\n";
    let (line, vocabulary) = (SourceLine::numbered(text, 2).unwrap(), vocabulary("a.c"));
    let info = SourceInfo::of(&vocabulary.code(text), vocabulary);
    assert_eq!(
        (info.reads, info.findings),
        (vec![line.clone()], vec![Kind::WritesAFile.at([line])])
    );
}

#[test]
fn standard_input_is_opened_by_number_where_it_has_no_name() {
    let opened = |text: &str, function| without_dev_stdin(text.into(), function);
    assert_eq!(
        opened("fs.readFileSync('/dev/stdin', 'utf8')", "readFileSync"),
        "fs.readFileSync(0, 'utf8')"
    );
    assert_eq!(opened(r#"open("/dev/stdin").read()"#, "open"), "open(0).read()");
}
