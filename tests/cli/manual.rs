//! Every `console` block of the READMEs and the manual is run. A line of `...` stands for any
//! lines.

use std::fs;
use std::path::{Path, PathBuf};

use crate::test_dir::{ROOT, TestDir};

const EXAMPLES: [&str; 3] = ["examples/game.txt", "examples/Main.java", "examples/solution.rs"];

/// The Markdown files of the repository's root, the students' manual and the contributors'.
fn pages() -> impl Iterator<Item = PathBuf> {
    [".", "docs", "docs/contributing"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(Path::new(ROOT).join(folder)).unwrap())
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
}

/// Runs the blocks that use Java, or else those that do not, and counts their commands.
fn run_blocks(java: bool) -> usize {
    let root = Path::new(ROOT);
    let mut commands = 0;
    for page in pages() {
        let copy = |dir: TestDir, name| dir.with(name, fs::read(root.join(name)).unwrap());
        let dir = EXAMPLES.into_iter().fold(TestDir::new(), copy);
        // The READMEs run the program before it is installed.
        let text = fs::read_to_string(&page).unwrap();
        let text = text.replace("$ cargo run --release -- ", "$ monodomino ");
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
    assert_eq!(run_blocks(false), 6);
}

#[test]
#[ignore = "needs a JDK"]
fn the_demonstration_prints_what_is_shown() {
    assert_eq!(run_blocks(true), 3);
}
