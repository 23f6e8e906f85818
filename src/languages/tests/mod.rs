//! What every language must do alike, with a case in each. Programs are built and run in `tests/cli`.

mod dialects;
mod file_uses;
mod restriction;
mod statements;

use std::ffi::OsStr;

use super::limits_for_command;

#[test]
fn a_command_gets_the_allowance_of_its_interpreter() {
    let seconds = |program| limits_for_command(OsStr::new(program)).time.as_secs();
    assert_eq!(["/usr/bin/python3.12", "java.exe", "./a.out"].map(seconds), [5, 3, 1]);
}
