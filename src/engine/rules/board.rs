//! One board, and the three phases of a move: land, clear, overflow.
//!
//! This is the only place where the rules are written. The transition table, the suite and the
//! replays all come from calling [`Board::play`].

use super::{Cell, Cells, Event, LANES, LINES, Lie, PALE_LINES, Piece, Rules};

/// The tiles of green or of blue.
///
/// A board does not know which of the two it is. It displays as green lies, and parses from a
/// drawing of either.
///
/// ```
/// use monodomino::{Game, Move, Rules, Side};
///
/// let mut game = Game::new(Rules::PiecesFall);
/// game.play(Move::new(2, 0, 1)?);
///
/// let green = game.board(Side::Green);
/// let halves: Vec<_> = green.tiles().iter().collect();
/// assert_eq!(Side::Green.position(halves[0]), (9, 1));
/// assert_eq!(green.partner(halves[0]), Some(halves[1]));
/// # Ok::<(), monodomino::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    tiles: Cells,
    /// Tiles joined to the tile in the next lane.
    across: Cells,
    /// Tiles joined to the tile one line nearer the floor.
    along: Cells,
}

/// An event and the board that it left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What happened.
    pub event: Event,
    /// The board just after it.
    pub board: Board,
}

impl Board {
    /// The cells that hold a tile.
    pub const fn tiles(&self) -> Cells {
        self.tiles
    }

    /// The other half of the whole domino on `cell`.
    ///
    /// Always `None` under [`Rules::LinesShift`], where a block is only tiles once it has landed.
    pub fn partner(&self, cell: Cell) -> Option<Cell> {
        let half = Cells::of(cell);
        let beside = self.beside(half);
        let over_or_under = (half & self.along).lowered(1) | (half.raised() & self.along);
        (beside | over_or_under).iter().next()
    }

    /// `across` and `along` hold the first halves of whole dominoes, both halves being in `tiles`.
    pub(super) const fn with_dominoes(tiles: Cells, across: Cells, along: Cells) -> Self {
        Self { tiles, across, along }
    }

    /// Plays one piece, tells `observe` what happens, and returns the points scored.
    #[inline(always)]
    pub(crate) fn play(&mut self, piece: Piece, rules: Rules, mut observe: impl FnMut(Step)) -> u8 {
        let mut report = |event, board: &Self| observe(Step { event, board: *board });

        let landed = self.land(piece, rules);
        report(Event::Landed(landed), self);

        let mut points = 0;
        while let Some(cleared) = self.clear() {
            points += cleared.len() as u8 / LANES;
            report(Event::Cleared(cleared), self);
            let fallen = match rules {
                Rules::LinesShift => self.shift_lines(cleared),
                Rules::PiecesFall => self.drop_pieces(),
            };
            if !fallen.is_empty() {
                report(Event::Fell(fallen), self);
            }
        }

        let (lines, lost) = self.overflow();
        if lines > 0 {
            report(Event::Overflowed { lines, lost }, self);
        }
        points
    }

    /// The same board without the joins that cannot change what happens next: a domino that lies
    /// along the fall moves just as its two halves would.
    pub(crate) const fn essential(self) -> Self {
        Self { along: Cells::NONE, ..self }
    }

    /// Slides the piece until it meets the first tile in its lanes, and returns where it stops.
    #[inline(always)]
    fn land(&mut self, piece: Piece, rules: Rules) -> Cells {
        let entering = piece.entering();
        let in_the_way = self.tiles & entering.lanes_through(PALE_LINES - 1);
        let landed = entering.lowered(in_the_way.top_line() - PALE_LINES);
        self.tiles = self.tiles | landed;
        match (rules, piece.lie()) {
            (Rules::PiecesFall, Lie::Across) => self.across = self.across | landed.first(),
            (Rules::PiecesFall, Lie::Along) => self.along = self.along | landed.first(),
            (Rules::PiecesFall, Lie::Single) | (Rules::LinesShift, _) => {}
        }
        landed
    }

    /// Removes the full lines, if there are any, and returns their cells.
    #[inline(always)]
    fn clear(&mut self) -> Option<Cells> {
        let full = self.tiles.full_lines();
        (!full.is_empty()).then(|| {
            self.remove(full);
            full
        })
    }

    /// Closes the gap left by `cleared`. One block can only fill lines that touch.
    #[inline(always)]
    fn shift_lines(&mut self, cleared: Cells) -> Cells {
        let moving = self.tiles & Cells::above(cleared.top_line());
        self.lower(moving, cleared.len() as u8 / LANES);
        moving
    }

    /// Lets everything that is loose fall a line at a time, and returns where it started.
    fn drop_pieces(&mut self) -> Cells {
        let at_first = self.loose();
        let mut falling = at_first;
        while !falling.is_empty() {
            self.lower(falling, 1);
            falling = self.loose();
        }
        at_first
    }

    /// The tiles that nothing holds up, through other tiles and dominoes, from the floor.
    fn loose(&self) -> Cells {
        let mut held = self.tiles & Cells::line(LINES - 1);
        for _ in 1..LINES {
            let resting = self.tiles & held.raised();
            held = held | resting | self.beside(resting);
        }
        self.tiles - held
    }

    /// Returns the number of lines discarded and the tiles that were in them.
    #[inline(always)]
    fn overflow(&mut self) -> (u8, Cells) {
        let occupied = |line| u8::from(self.tiles.meets(Cells::line(line)));
        let lines = (0..PALE_LINES).map(occupied).sum();
        let lost = self.tiles - Cells::above(LINES - lines);
        self.remove(lost);
        self.lower(Cells::ALL, lines);
        (lines, lost)
    }

    /// Takes tiles away, whole lines at a time. A domino that loses a half is no longer one.
    #[inline(always)]
    fn remove(&mut self, gone: Cells) {
        self.tiles = self.tiles - gone;
        self.across = self.across - gone;
        self.along = self.along - gone - gone.raised();
    }

    /// Moves some of the tiles toward the floor, and their joins with them.
    #[inline(always)]
    fn lower(&mut self, moving: Cells, lines: u8) {
        for layer in [&mut self.tiles, &mut self.across, &mut self.along] {
            *layer = (*layer - moving) | (*layer & moving).lowered(lines);
        }
    }

    /// The other halves of those of `halves` that lie across the fall.
    fn beside(&self, halves: Cells) -> Cells {
        (halves & self.across).next_lane() | (halves & self.across.next_lane()).previous_lane()
    }
}

/// A board on which every tile is a block of its own.
impl From<Cells> for Board {
    fn from(tiles: Cells) -> Self {
        Self { tiles, ..Self::default() }
    }
}
