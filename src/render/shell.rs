//! Quoting the words of a command, so that the user can paste it into their shell.

use std::env;
use std::ffi::OsStr;
use std::path::Path;

use super::escape;
use super::layout::name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shell {
    Posix,
    Windows { is_cmd: bool },
}

impl Shell {
    /// On Windows, Git Bash sets `MSYSTEM`, and `cmd` sets `PROMPT`.
    pub fn of_user() -> Self {
        if cfg!(windows) && env::var_os("MSYSTEM").is_none() {
            Self::Windows { is_cmd: env::var_os("PROMPT").is_some() }
        } else {
            Self::Posix
        }
    }

    /// A name that starts with a hyphen would be taken for a flag.
    pub(super) fn path(self, path: &Path) -> String {
        let is_like_a_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
        self.word(Path::new(if is_like_a_flag { "." } else { "" }).join(path).as_os_str())
    }

    /// PowerShell takes a command that starts with a quote for a mere string.
    pub(super) fn program(self, path: &Path) -> String {
        let word = self.path(path);
        let needs_a_call = self == Self::Windows { is_cmd: false } && word.starts_with(['"', '\'']);
        if needs_a_call { format!("& {word}") } else { word }
    }

    pub(super) fn word(self, word: &OsStr) -> String {
        let text = name(word);
        let is_plain = |letter: char| {
            letter.is_alphanumeric()
                || "_-./:=+".contains(letter)
                || self != Self::Posix && letter == '\\'
        };
        // PowerShell splits `-Dfile.encoding` and `-XX:+UseG1GC` in two, and runs on every system.
        let would_be_split = text.starts_with('-') && text.contains(['.', ':']);
        match self {
            _ if !text.is_empty() && text.chars().all(is_plain) && !would_be_split => text,
            Self::Posix => posix_quoted(word),
            Self::Windows { is_cmd: false } if text.contains(['$', '`', '"', '“', '”', '„']) => {
                powershell_quoted(&text)
            }
            // Double quotes are the only ones that both shells know, so they are preferred.
            Self::Windows { is_cmd: false } => format!("\"{text}\""),
            Self::Windows { is_cmd: true } => {
                // A backslash at the end would take the meaning from the closing quote.
                let backslashes = &text[text.trim_end_matches('\\').len()..];
                format!("\"{}{backslashes}\"", text.replace('"', "\"\"").replace('%', "\"^%\""))
            }
        }
    }
}

/// PowerShell takes curly quotes for straight ones.
fn powershell_quoted(text: &str) -> String {
    let doubled =
        |letter: char| std::iter::repeat_n(letter, if "'‘’‚‛".contains(letter) { 2 } else { 1 });
    format!("'{}'", text.chars().flat_map(doubled).collect::<String>())
}

/// What cannot be shown on a terminal, such as a name in CP949, is left for `printf` to make.
fn posix_quoted(word: &OsStr) -> String {
    match word.to_str() {
        Some(text) if escape(text) == text => format!("'{}'", text.replace('\'', r"'\''")),
        _ => {
            let escaped = |&byte: &u8| match byte {
                b'.' | b'/' | b'A'..=b'Z' | b'a'..=b'z' | b'0'..=b'9' => char::from(byte).into(),
                _ => format!("\\{byte:03o}"),
            };
            let format: String = word.as_encoded_bytes().iter().map(escaped).collect();
            format!("\"$(printf '{format}')\"")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_shell_reads_a_word_back_unchanged() {
        use std::os::unix::ffi::OsStrExt;

        let texts = ["plain.py", "풀이 1.java", "it's", "$(id) `id` \"*\"", "", "a\t\u{200B}%s'1"];
        for word in texts.map(str::as_bytes).into_iter().chain([&b"\xBF\xB9\xC1\xA6 1.py"[..]]) {
            let script = format!("printf %s. {}", Shell::Posix.word(OsStr::from_bytes(word)));
            let echoed = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
            assert_eq!(echoed.stdout, [word, b"."].concat());
        }
    }

    #[test]
    #[ignore = "needs PowerShell"]
    #[cfg(unix)]
    fn powershell_reads_a_command_back_unchanged() {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("내 폴더 (1)");
        std::os::unix::fs::symlink("/usr/bin/printf", &program).unwrap();
        let flags =
            ["--", "-Dfile.encoding=UTF-8", "-DBOJ=1", "-XX:+UseSerialGC", "-Da=b,c", "-cp"];
        let names = [r"C:\a;.", "풀이 1.java", "it's", "$(id) `n", "“a”; ‘b’", "@a", "#a", "1kb"];
        let shell = Shell::Windows { is_cmd: false };
        let words = flags.iter().chain(&names).map(|word| shell.word(word.as_ref()));
        let script =
            format!("{} '%s|' {}", shell.program(&program), Vec::from_iter(words).join(" "));
        let mut powershell = std::process::Command::new("pwsh");
        let echoed = powershell.args(["-NoProfile", "-Command", &script]).output().unwrap();
        assert_eq!(
            String::from_utf8(echoed.stdout).unwrap(),
            [&flags[..], &names].concat().join("|") + "|"
        );
    }

    #[test]
    fn each_shell_of_windows_gets_quotes_that_it_knows() {
        let cases = [
            (r"풀이\a.py", r"풀이\a.py", r"풀이\a.py"),
            ("it's a.py", r#""it's a.py""#, r#""it's a.py""#),
            ("$it's.py", "'$it''s.py'", r#""$it's.py""#),
            ("%x%.py", r#""%x%.py""#, r#"""^%"x"^%".py""#),
            ("-Da.b", r#""-Da.b""#, r#""-Da.b""#),
            ("“it’s”.py", "'“it’’s”.py'", r#""“it’s”.py""#),
            (r"a b\", r#""a b\""#, r#""a b\\""#),
        ];
        for (word, for_powershell, for_cmd) in cases {
            let quoted = [false, true].map(|is_cmd| Shell::Windows { is_cmd }.word(word.as_ref()));
            assert_eq!(quoted, [for_powershell, for_cmd]);
        }
    }
}
