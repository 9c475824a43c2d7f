//! A figure with the captions under it.

use std::ops::Range;

use super::figure::Figure;
use super::screen::widest;

/// In pixels: the ground on each side of a figure.
const SIDE_ROOM: i64 = 8;

/// The width of a character, guessed generously for the fonts that viewers have.
const CAPTION_CHARACTER: usize = 8;

/// The lines under one piece.
pub struct Caption {
    /// Where they are centred, as an `x` of the figure.
    pub x: i64,
    pub lines: Vec<String>,
}

/// A line of a caption, in its place.
pub struct CaptionLine {
    pub x: i64,
    /// How many lines it is below the ground, from 1.
    pub depth: usize,
    pub text: String,
}

pub struct Cell {
    pub figure: Figure,
    pub lines: Vec<CaptionLine>,
    /// The least `x` of the figure that it takes, and its width, in pixels.
    pub left: i64,
    pub width: usize,
    pub has_ground: bool,
}

impl Cell {
    /// It has room for `least_characters` under the figure's middle, even if the captions are
    /// shorter. A caption that would touch an earlier one goes below it.
    pub fn new(figure: Figure, captions: Vec<Caption>, least_characters: usize) -> Cell {
        let reach = |characters: usize| (characters * CAPTION_CHARACTER / 2) as i64;
        let half = (figure.width as i64 / 2 + SIDE_ROOM).max(reach(least_characters));
        let (mut left, mut right) = (figure.middle() - half, figure.middle() + half);
        let mut lines = Vec::new();
        // The room that the captions take in each row.
        let mut rows = Vec::<Vec<Range<i64>>>::new();
        for Caption { x, lines: texts } in captions {
            let reach = reach(widest(&texts));
            let room = x - reach..x + reach + CAPTION_CHARACTER as i64;
            let is_apart = |other: &Range<i64>| other.end <= room.start || room.end <= other.start;
            let row = rows.iter().position(|row| row.iter().all(is_apart));
            let row = row.unwrap_or_else(|| {
                rows.push(Vec::new());
                rows.len() - 1
            });
            rows[row].push(room);
            left = left.min(x - reach);
            right = right.max(x + reach);
            let depths = row * texts.len() + 1..;
            lines.extend((depths.zip(texts)).map(|(depth, text)| CaptionLine { x, depth, text }));
        }
        Cell {
            figure,
            lines,
            left,
            width: (right - left) as usize,
            has_ground: true,
        }
    }

    /// Only a `text`, in line with the captions of the cells beside it.
    pub fn of_text(text: String) -> Cell {
        let least_characters = text.chars().count() + 2;
        let lines = vec![text];
        let captions = vec![Caption { x: 0, lines }];
        Cell {
            has_ground: false,
            ..Cell::new(Figure::new(Vec::new()), captions, least_characters)
        }
    }

    /// How many lines its captions take.
    pub fn depth(&self) -> usize {
        self.lines.iter().map(|line| line.depth).max().unwrap_or(0)
    }
}
