use super::*;

fn copied(name: &str, text: &str) -> String {
    redirected(&Code::of_file(name, text))
}

/// In each text, `«old»new»` marks what is replaced.
#[track_caller]
fn assert_redirected(cases: &[(&str, &str)]) {
    for (name, marked) in cases {
        let side = |side| -> String {
            let parts = marked.split(['«', '»']).enumerate();
            parts.filter(|(index, _)| [0, side].contains(&(index % 3))).map(|it| it.1).collect()
        };
        assert_eq!(copied(name, &side(1)), side(2));
    }
}

#[test]
fn a_file_that_is_read_becomes_input_txt() {
    assert_redirected(&[
        ("a.cpp", r#"freopen("«C:\\Users\\홍 길동\\예제»input.txt»", "r", stdin);"#),
        ("a.cpp", r#"freopen(R"(«C:\me\in.txt»input.txt»)", "r", stdin);"#),
        ("a.cpp", r#"freopen_s(&file, "«../in.txt»input.txt»", "r", stdin);"#),
        ("a.cpp", r#"freopen("«in»input.txt»", "r", stdin), freopen("b", "w", stderr);"#),
        ("a.cpp", r#"ifstream in("«sample»input.txt»"); ofstream out("out.txt");"#),
        ("a.cpp", "#define INPUT \"«/home/me/1.in»input.txt»\"\nfreopen(INPUT, \"r\", stdin);"),
        ("a.java", r#"System.setIn(new FileInputStream("«src/day3/in.txt»input.txt»"));"#),
        ("a.java", r#"String path = "«res/input_20061»input.txt»";"#),
        ("a.py", r"sys.stdin = open(r'«C:\algo\new.txt»input.txt»', 'r')"),
        ("a.py", "files = ['«a.txt»input.txt»', 'b', '«c.txt»input.txt»']"),
        ("a.js", "process.platform === 'linux' ? '/dev/stdin' : '«./예제.txt»input.txt»'"),
        ("a.js", "fs.createReadStream(`«${__dirname}/in.txt»input.txt»`)"),
        ("a.go", r#"file, _ := os.Open("«testdata/1»input.txt»")"#),
        ("a.rs", r#"File::open("«data/1»input.txt»")"#),
    ]);
}

#[test]
fn the_folders_on_the_way_become_the_current_one() {
    assert_redirected(&[
        (
            "a.c",
            "#define DIR \"«data/».»\"\nfreopen(DIR \"«a/»/.»\" \"«a.in»/input.txt»\", \"r\", stdin);",
        ),
        ("a.c", "#define DIR \"«data/».»\"\nfreopen(DIR \"«a.in»/input.txt»\", \"r\", stdin);"),
        ("a.java", r#"Files.readAllLines(Paths.get("«src».»", "«day3».»", "«a.in»input.txt»"));"#),
        ("a.java", r#"new FileReader("«src».»" + File.separator + "«in.txt»/input.txt»")"#),
        ("a.java", r#"File dir = new File("«src».»"); new File(dir, "«in.txt»input.txt»")"#),
        ("a.java", r#"System.getProperty("user.dir") + "«/src/»/.»" + "«a.in»/input.txt»""#),
        ("a.java", r#"new File(".").getCanonicalPath() + "/input.txt""#),
        ("a.py", "BASE = '«».»'\nopen(BASE + '«in.txt»/input.txt»')"),
        ("a.py", "open(os.path.join(os.path.dirname(__file__), '«data».»', '«a.in»input.txt»'))"),
        ("a.py", "(Path('«data».»') / '«3».»' / '«a.txt»input.txt»').read_text()"),
        ("a.py", "open(here + os.sep + '«a.txt»input.txt»')"),
        ("a.js", "__dirname + '«/io/a.txt»/input.txt»'"),
    ]);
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
    assert_redirected(&[
        ("a.c", r#"freopen("«/home/me/out.txt»output.txt»", "w", stdout);"#),
        ("a.py", "OUT = '«/home/me/a.txt»output.txt»'\nsys.stdout = open(OUT, 'w')"),
    ]);
}

#[test]
fn only_nearby_code_is_looked_at() {
    for gap in context::REACH - 30..context::REACH + 30 {
        let text = format!("open({}'a.txt', {}'w')", "값".repeat(gap / 3), " ".repeat(gap));
        let is_redirected = copied("a.py", &text) != text;
        assert_eq!(is_redirected, "a.txt', '".len() + gap + 1 >= context::REACH, "{gap}");
    }
}

#[test]
fn each_use_comes_with_its_line() {
    let text = "\n  freopen(\"a.in\", \"r\", stdin); freopen(\"a.out\", \"w\", stdout);\n";
    let line = crate::check::SourceLine { number: 2, text: text.trim().into() };
    assert_eq!(
        find(&Code::of_file("a.c", text)),
        [FileUse::Reads(line.clone()), FileUse::Writes(line)]
    );
}
