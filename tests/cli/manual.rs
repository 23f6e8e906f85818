//! Every `console` block of the READMEs and the manual is run. A line of `...` stands for any
//! lines.

use std::fs;
use std::path::Path;

use crate::test_dir::{ROOT, TestDir};

/// Runs the blocks that use Java, or else those that do not, and counts their commands.
fn run_blocks(java: bool) -> usize {
    let root = Path::new(ROOT);
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension().is_some_and(|it| it == "md"));
    let mut commands = 0;
    for page in pages.chain(["README.md", "README.ko.md"].map(|name| root.join(name))) {
        let copy = |dir: TestDir, name| dir.with(name, fs::read(root.join(name)).unwrap());
        let dir =
            ["examples/game.txt", "examples/Main.java"].into_iter().fold(TestDir::new(), copy);
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for block in blocks.filter(|block| block.contains(".java") == java) {
            for example in block.split("\n$ monodomino ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let run = dir.run(&command.split(' ').collect::<Vec<_>>());
                let printed = run.stderr + &run.stdout;
                snapbox::assert_data_eq!(printed.trim_end(), shown.trim_end());
                commands += 1;
            }
        }
    }
    commands
}

#[test]
fn the_commands_shown_print_what_is_shown() {
    assert_eq!(run_blocks(false), 4);
}

#[test]
#[ignore = "needs a JDK"]
fn the_demonstration_prints_what_is_shown() {
    assert_eq!(run_blocks(true), 2);
}
