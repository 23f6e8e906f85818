//! A solution of problem 20061 that can be pasted into an online judge.

use std::io::{self, Read};

const FULL: u8 = 0b1111;
const FLOOR: usize = 5;

/// Six lines, counted from the red side, with a bit for each of their four cells.
/// Blue is green seen in a mirror, so one type does for both.
#[derive(Default)]
struct Board([u8; 6]);

impl Board {
    /// Drops a block that covers `cells` in each of `height` lines, and returns the points scored.
    fn play(&mut self, cells: u8, height: usize) -> u32 {
        let mut front = 1;
        while front < FLOOR && self.0[front + 1] & cells == 0 {
            front += 1;
        }
        for line in &mut self.0[front + 1 - height..=front] {
            *line |= cells;
        }

        let mut points = 0;
        while let Some(full) = self.0.iter().position(|&line| line == FULL) {
            self.remove(full);
            points += 1;
        }
        // A tile in the outer pale line always stands on one in the inner.
        while self.0[1] != 0 {
            self.remove(FLOOR);
        }
        points
    }

    /// Everything on the red side of `line` moves in to take its place.
    fn remove(&mut self, line: usize) {
        self.0.copy_within(..line, 1);
        self.0[0] = 0;
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|it| it.parse().unwrap()).collect();

    let (mut green, mut blue, mut score) = (Board::default(), Board::default(), 0);
    for block in numbers[1..].chunks(3).take(numbers[0]) {
        let (t, x, y) = (block[0], block[1], block[2]);
        score += match t {
            1 => green.play(0b1 << y, 1) + blue.play(0b1 << x, 1),
            2 => green.play(0b11 << y, 1) + blue.play(0b1 << x, 2),
            _ => green.play(0b1 << y, 2) + blue.play(0b11 << x, 1),
        };
    }
    let tiles: u32 = green.0.iter().chain(&blue.0).map(|line| line.count_ones()).sum();
    println!("{}\n{}", score, tiles);
}
