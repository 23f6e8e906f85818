//! What an edited copy in C or C++ may use.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::includes;
use crate::languages::common::{is_for_reading, rename};
use crate::source::{Code, Rewrite, is_one_of, placed_words};

/// The standard headers of C++ have no extension, and are allowed too.
const HEADERS: &str = "\
assert.h bits/stdc++.h complex.h ctype.h errno.h fcntl.h float.h inttypes.h iso646.h limits.h locale.h \
malloc.h math.h memory.h SDKDDKVer.h setjmp.h signal.h stdarg.h stdbool.h stddef.h stdint.h stdio.h \
stdlib.h string.h strings.h sys/mman.h sys/stat.h sys/time.h sys/types.h \
tchar.h time.h unistd.h wchar.h wctype.h";

/// What can reach outside, of all that those headers declare on Linux, macOS and Windows. C can
/// call a function with no header, so the rest of POSIX's are here too.
const UNSAFE: &str = "\
acct asm chflags chmod chown chroot clone creat daemon dlopen dlsym exchangedata execl \
execle execlp execlpe execv execve execvp execvpe fchmod fchown fdopen fexecve filebuf filesystem \
fopen fork freopen fsopen fstream getaddrinfo gethostbyname ioctl kill killpg lchmod lchown link \
loaddll mkdir mkdtemp mkfifo mknod mkostemp mkostemps mkstemp mkstemps ofstream open pidfd_open \
popen posix_spawn posix_spawnp rcmd remove removexattr rename revoke rmdir sethostname setxattr \
shm_open sigqueue socket sopen spawnl spawnle spawnlp spawnlpe spawnv spawnve spawnvp spawnvpe \
symlink syscall syslog system tgkill tmpfile truncate undelete unlink utime utimens utimes vfork \
adjtime fchflags futimens futimes lchflags lutimes settimeofday shm_unlink \
basic_filebuf basic_fstream basic_ofstream stdio_filebuf Fork";

/// Without its header, a function could still be called from C.
pub(super) fn restrict_c(text: &str, companions: &[String], rewrite: &mut Rewrite) {
    restrict(text, companions, "#error", rewrite);
}

pub(super) fn restrict_cpp(text: &str, companions: &[String], rewrite: &mut Rewrite) {
    restrict(text, companions, "", rewrite);
}

fn restrict(text: &str, companions: &[String], for_other_headers: &str, rewrite: &mut Rewrite) {
    let code = Code::new(text, "//");
    let includes: Vec<_> = includes(&code).collect();
    for (place, _) in includes.iter().filter(|(_, header)| !is_allowed(header, companions)) {
        rewrite.replace(place.clone(), for_other_headers.into());
    }
    let names = placed_words(&code.masked).filter(|(name, place)| {
        is_unsafe(name) && !includes.iter().any(|(line, _)| line.contains(&place.start))
    });
    let is_used = |(name, place): &(&str, Range<usize>)| !is_harmless(&code, name, place);
    let used: FxHashSet<_> = names.clone().filter(is_used).map(|(name, _)| name).collect();
    for (name, place) in names.filter(|(name, _)| used.contains(name)) {
        if name == "system" && code.after(&place).starts_with('(') {
            // Learners pause or clear the screen with it, and this leaves the call undone.
            let before = &code.masked[..place.start];
            let start = before.trim_end_matches("::").trim_end_matches("std").len();
            rewrite.replace(start..place.end, "sizeof".into());
        } else if !only_reads(&code, name, &place) {
            rename(&place, rewrite);
        }
    }
}

fn is_allowed(header: &str, companions: &[String]) -> bool {
    let is_of_cpp = !header.is_empty() && !header.contains(['.', '/']);
    let is_own = |path: &String| {
        let folder = path.strip_suffix(header.trim_start_matches("./"));
        folder.is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('/'))
    };
    is_of_cpp || is_one_of(HEADERS, header) || companions.iter().any(is_own)
}

/// Libraries have each function in many forms, such as `_wfopen_s`, `unlinkat` and `open64`.
fn is_unsafe(name: &str) -> bool {
    let name = name.trim_matches('_');
    let endings = ["", "_s", "64", "at", "at2", "at64", "_np", "x_np", "atx_np"];
    let stems = endings.into_iter().filter_map(|ending| name.strip_suffix(ending));
    let mut forms = stems.flat_map(|stem| [stem, stem.strip_prefix(['w', 't']).unwrap_or(stem)]);
    forms.any(|form| is_one_of(UNSAFE, form))
}

/// A member, such as that of `list.remove`, is no function of C's. Nor is the algorithm `remove`.
fn is_harmless(code: &Code, name: &str, place: &Range<usize>) -> bool {
    code.is_a_member(place)
        || name == "remove" && code.arguments(place).is_some_and(|arguments| arguments.len() > 1)
}

fn only_reads(code: &Code, name: &str, place: &Range<usize>) -> bool {
    let index = match name {
        "fopen" | "freopen" => 1,
        "fopen_s" | "freopen_s" => 2,
        _ => return false,
    };
    let mode =
        code.arguments(place).and_then(|arguments| code.literal_at(arguments.get(index)?.clone()));
    mode.is_some_and(is_for_reading)
}
