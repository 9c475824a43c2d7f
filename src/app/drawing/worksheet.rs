//! Positions on pages for printing, as HTML. We set them in rows, and the browser breaks the pages
//! between rows.

use std::io;

use super::cell::Cell;
use super::figure::Figure;
use super::scene::{Room, Scene};
use super::svg::Markup;
use crate::app::cli::streams::Output;

pub const STYLE: &str = include_str!("worksheet.css");

/// In pixels: what A4 and Letter paper both have within their margins.
const PAGE_WIDTH: usize = 700;
const PAGE_HEIGHT: usize = 950;

/// What a box's border and padding take, in each direction.
const FRAME: usize = 16;
const LINE_HEIGHT: usize = 17;
/// The width of a character, guessed generously.
const CHARACTER: usize = 7;
/// A box is widened so that its text takes about this many lines.
const USUAL_LINES: usize = 6;

/// A scene up to this high leaves room for a second row, even under the heading of the first page.
const HALF_PAGE: usize = 335;
/// A scene up to this high leaves room for the heading of the first page, and for an answer.
const WHOLE_PAGE: usize = 720;

/// The rooms that an exercise is tried in, the smallest first.
const ROOMS: [Room; 4] = [
    room(3, HALF_PAGE),
    room(2, HALF_PAGE),
    room(1, HALF_PAGE),
    room(1, WHOLE_PAGE),
];

/// For one of so many boxes in a row. A figure is not crowded just to share its row.
const fn room(boxes: usize, height: usize) -> Room {
    Room {
        width: PAGE_WIDTH / boxes - FRAME,
        height,
        may_be_crowded: boxes == 1,
    }
}

/// At this zoom the numbers are just over 8 pt.
const LEAST_ZOOM: f32 = 0.83;

/// One position, in a box of its own.
pub struct Exercise {
    heading: String,
    scene: Scene,
    zoom: f32,
    /// An empty one is a line to write on.
    lines: Vec<String>,
    least_width: usize,
}

impl Exercise {
    /// A quick test that is false only if figures of at least these sizes cannot fit on a page.
    pub fn may_fit(figures: impl Iterator<Item = Figure>) -> bool {
        let [width, height] =
            [PAGE_WIDTH - FRAME, WHOLE_PAGE].map(|length| (length as f32 / LEAST_ZOOM) as usize);
        let mut area = 0;
        for figure in figures {
            area += figure.width * figure.height;
            if figure.width > width || figure.height > height || area > width * height {
                return false;
            }
        }
        true
    }

    /// `cells` gives the figures with their edges at some scale. Gives `None` if the position does
    /// not fit on a page.
    pub fn new(
        heading: String,
        cells: &dyn Fn(f32) -> Vec<Cell>,
        lines: Vec<String>,
    ) -> Option<Exercise> {
        let fit = |room| Scene::fitted(cells, room, LEAST_ZOOM);
        let (scene, zoom) = ROOMS.into_iter().find_map(fit)?;
        let [scene_width, scene_height] =
            [scene.width, scene.height].map(|length| (length as f32 * zoom).ceil() as usize);

        // Counting bytes overestimates the width of text beyond ASCII, which is safe.
        let text_widths = Vec::from_iter(
            lines
                .iter()
                .chain([&heading])
                .map(|line| line.len() * CHARACTER),
        );
        let width = scene_width.max(text_widths.iter().sum::<usize>() / USUAL_LINES);
        let least_width = (width + FRAME).clamp(PAGE_WIDTH / 3, PAGE_WIDTH);
        let text_lines: usize = text_widths
            .iter()
            .map(|width| width / (least_width - FRAME) + 1)
            .sum();
        let fits = scene_height + text_lines * LINE_HEIGHT + FRAME <= PAGE_HEIGHT;
        fits.then_some(Exercise {
            heading,
            scene,
            zoom,
            lines,
            least_width,
        })
    }

    fn write(&self, output: &mut Output, width: usize) -> io::Result<()> {
        let heading = Markup(&self.heading);
        writeln!(
            output,
            r#"<section style="width: {width}px"><h2 dir="auto">{heading}</h2>"#
        )?;
        self.scene.write_svg(output, self.zoom)?;
        for line in &self.lines {
            match line.as_str() {
                "" => writeln!(output, r#"<p class="blank"></p>"#),
                line => writeln!(output, "<p>{}</p>", Markup(line)),
            }?;
        }
        writeln!(output, "</section>")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    Worksheet,
    Key,
}

pub struct Worksheet {
    pub edition: Edition,
    /// The paragraphs under the heading.
    pub introduction: Vec<String>,
    pub exercises: Vec<Exercise>,
}

impl Worksheet {
    pub fn write_document(&self, output: &mut Output) -> io::Result<()> {
        writeln!(
            output,
            r#"<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">"#
        )?;
        writeln!(output, "<title>{}</title>", self.title())?;
        writeln!(
            output,
            "<style>\nbody {{ margin: 0; }}\n{STYLE}</style></head><body>"
        )?;
        self.write(output)?;
        writeln!(output, "</body></html>")
    }

    /// Writes one element, which needs [`STYLE`].
    fn write(&self, output: &mut Output) -> io::Result<()> {
        writeln!(output, r#"<div class="sheet"><header>"#)?;
        if self.edition == Edition::Worksheet {
            writeln!(output, r#"<p class="name">Name: {}</p>"#, "_".repeat(36))?;
        }
        writeln!(output, "<h1>{}</h1>", self.title())?;
        for paragraph in &self.introduction {
            writeln!(output, r#"<p dir="auto">{}</p>"#, Markup(paragraph))?;
        }
        writeln!(output, "</header>")?;
        let mut rest = &self.exercises[..];
        while !rest.is_empty() {
            let mut spare = PAGE_WIDTH;
            let mut count = 0;
            while let Some(next) = rest.get(count).filter(|next| next.least_width <= spare) {
                spare -= next.least_width;
                count += 1;
            }
            writeln!(output, r#"<div class="row">"#)?;
            for exercise in &rest[..count] {
                exercise.write(output, exercise.least_width + spare / count)?;
            }
            writeln!(output, "</div>")?;
            rest = &rest[count..];
        }
        writeln!(output, "</div>")
    }

    fn title(&self) -> &'static str {
        match self.edition {
            Edition::Worksheet => "Red-Blue Hackenbush",
            Edition::Key => "Red-Blue Hackenbush: answers",
        }
    }
}
