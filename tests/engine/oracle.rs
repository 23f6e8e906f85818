//! The game on a 10×10 grid, cell by cell. It shares no code or idea with the engine.

pub type Point = (usize, usize);

/// The way that blocks slide, as a step in (x, y).
pub const DOWN: Point = (1, 0);
pub const RIGHT: Point = (0, 1);

/// Each cell holds the number of its block, or 0.
#[derive(Clone, Default)]
pub struct Grid {
    cells: [[u32; 10]; 10],
    blocks: u32,
}

pub fn block_cells(t: u8, x: u8, y: u8) -> Vec<Point> {
    let (x, y) = (usize::from(x), usize::from(y));
    match t {
        1 => vec![(x, y)],
        2 => vec![(x, y), (x, y + 1)],
        _ => vec![(x, y), (x + 1, y)],
    }
}

fn line(way: Point, depth: usize) -> [Point; 4] {
    [0, 1, 2, 3].map(|at| if way == DOWN { (depth, at) } else { (at, depth) })
}

impl Grid {
    /// Plays one copy of a block, and returns the points.
    pub fn play(&mut self, block: &[Point], way: Point, pieces_fall: bool) -> u64 {
        self.blocks += 1;
        for &(x, y) in block {
            self.cells[x][y] = self.blocks;
        }
        self.slide(self.blocks, way);

        let mut points = 0;
        loop {
            let is_full = |depth: &usize| line(way, *depth).iter().all(|&at| self.holds(at));
            let full: Vec<usize> = (4..10).filter(is_full).collect();
            if full.is_empty() {
                break;
            }
            for depth in full {
                points += 1;
                if pieces_fall {
                    line(way, depth).iter().for_each(|&(x, y)| self.cells[x][y] = 0);
                } else {
                    self.delete_line(way, depth);
                }
            }
            while pieces_fall && (1..=self.blocks).any(|block| self.slide(block, way)) {}
        }

        let in_use = |depth: &usize| line(way, *depth).iter().any(|&at| self.holds(at));
        for _ in 0..(4..6).filter(in_use).count() {
            self.delete_line(way, 9);
        }
        points
    }

    /// Every tile, with the other tile of its block if that is still there.
    pub fn tiles(&self) -> Vec<(Point, Option<Point>)> {
        let tiles: Vec<Point> = points().filter(|&at| self.holds(at)).collect();
        let block = |(x, y): Point| self.cells[x][y];
        let other = |at| tiles.iter().copied().find(|&it| it != at && block(it) == block(at));
        tiles.iter().map(|&at| (at, other(at))).collect()
    }

    fn holds(&self, (x, y): Point) -> bool {
        self.cells[x][y] != 0
    }

    /// Slides a block as far as it goes, and says whether it moved.
    fn slide(&mut self, block: u32, way: Point) -> bool {
        let start: Vec<Point> = points().filter(|&(x, y)| self.cells[x][y] == block).collect();
        start.iter().for_each(|&(x, y)| self.cells[x][y] = 0);
        let moved = |by: usize| start.iter().map(move |(x, y)| (x + by * way.0, y + by * way.1));
        let fits = |by: &usize| moved(*by).all(|(x, y)| x < 10 && y < 10 && !self.holds((x, y)));
        let distance = (1..10).take_while(fits).count();
        moved(distance).for_each(|(x, y)| self.cells[x][y] = block);
        !start.is_empty() && distance > 0
    }

    fn delete_line(&mut self, way: Point, depth: usize) {
        for depth in (4..=depth).rev() {
            for (x, y) in line(way, depth) {
                self.cells[x][y] = self.cells[x - way.0][y - way.1];
            }
        }
    }
}

fn points() -> impl Iterator<Item = Point> {
    (0..10).flat_map(|x| (0..10).map(move |y| (x, y)))
}
