//! A scene as a `tikzpicture`, for LaTeX.

use std::io;

use super::cell::Cell;
use super::curve::Curve;
use super::edge::DrawnEdge;
use super::geometry::Point;
use super::scene::{EDGE_SCALES, Room, Scene};
use super::svg::LINE_HEIGHT;
use crate::app::cli::streams::Output;
use crate::bush::player::Player;

/// In pixels of 0.75 points. A longer side would pass TeX's greatest length, 16,383 points.
pub const LONGEST_SIDE: usize = 20_000;

/// In pixels: the room on a default beamer frame that has a title.
const FRAME: Room = Room {
    width: 400,
    height: 280,
    may_be_crowded: true,
};

/// In pixels: how far the middle of a line of text is above its bottom.
const HALF_TEXT: usize = 5;

/// In points, at a zoom of 1.
const NUMBER_SIZE: f32 = 9.0;
/// At this zoom the numbers are just over 7 pt.
const LEAST_ZOOM: f32 = 0.79;

/// The scene of one position, at a zoom that fits a frame.
pub struct Slide {
    pub scene: Scene,
    zoom: f32,
}

impl Slide {
    /// `cells` gives the figures with their edges at some scale.
    pub fn new(cells: &dyn Fn(f32) -> Vec<Cell>) -> Slide {
        let (scene, zoom) = Scene::fitted(cells, FRAME, LEAST_ZOOM).unwrap_or_else(|| {
            let [.., shortest] = EDGE_SCALES;
            let scene = Scene::new(cells(shortest), usize::MAX);
            let [width, height] = [FRAME.width, FRAME.height].map(|length| length as f32);
            let zoom = (width / scene.width as f32).min(height / scene.height as f32);
            (scene, zoom)
        });
        Slide { scene, zoom }
    }

    /// The size of its numbers in points, if that had to be less than 7.
    pub fn small_numbers(&self) -> Option<f32> {
        Some(NUMBER_SIZE * self.zoom).filter(|&size| size < 7.0)
    }
}

/// A `.prefix style` goes before whatever the document has set, so the document's choices win.
/// TikZ does not scale the widths of lines, so that is done here.
fn opening(zoom: f32) -> String {
    let [edge, ground, dash, gap] =
        [2.5, 2.0, 5.0, 2.0].map(|width| format!("{:.2}pt", width * zoom));
    format!(
        r"% Turkish babel needs \usetikzlibrary{{babel}}, and in beamer a [fragile] frame.
\begin{{tikzpicture}}[x=0.75pt, y=0.75pt, scale={zoom:.3}, transform shape,
  hackenbush blue/.prefix style={{draw=blue!75!black, line width={edge}}},
  hackenbush red/.prefix style={{draw=red!85!black, line width={edge},
    dash pattern=on {dash} off {gap}}},
  hackenbush vertex/.prefix style={{circle, fill=black, inner sep=0pt, minimum size=5pt}},
  hackenbush number/.prefix style={{font=\fontsize{{{NUMBER_SIZE}}}{{9}}\sffamily, inner sep=0pt}},
  hackenbush value/.prefix style={{font=\fontsize{{10}}{{10}}\sffamily\bfseries, inner sep=0pt}},
  hackenbush leader/.prefix style={{draw=gray, thin}},
  hackenbush mark/.prefix style={{draw=black, fill=yellow!60, inner sep=0pt, minimum size=9pt}},
  hackenbush ground/.prefix style={{draw=black!70, line width={ground}}},
  hackenbush picture/.try]"
    )
}

/// `heading` must have no line break, since it goes in a comment.
pub fn write(output: &mut Output, heading: &str, Slide { scene, zoom }: &Slide) -> io::Result<()> {
    writeln!(output, "% {heading}\n{}", opening(*zoom))?;
    let lowest_ground = scene.cells.last().map_or(0, |placed| placed.ground);
    // An edge that has gone keeps its room, so that a figure stays put from slide to slide.
    writeln!(output, r"\path (0,0) -- (0,{lowest_ground});")?;
    for row in scene.cells.chunk_by(|a, b| a.ground == b.ground) {
        let height = lowest_ground - row[0].ground;
        let grounded = row.iter().filter(|placed| placed.cell.has_ground);
        let width: usize = grounded.map(|placed| placed.cell.width).sum();
        writeln!(
            output,
            r"\draw[hackenbush ground] (0,{height}) -- ({width},{height});"
        )?;
    }
    // Nodes come last, so that no edge covers one.
    let mut nodes = Vec::new();
    for placed in &scene.cells {
        let origin = Point::new(
            placed.origin() as f32,
            (lowest_ground - placed.ground) as f32,
        );
        let at = |point: Point| format!("({:.1},{:.1})", origin.x + point.x, origin.y + point.y);
        for (edge, label) in placed.cell.figure.standing() {
            let Curve { from, to, .. } = edge.curve;
            let (colour, shape) = match edge.owner {
                Player::Blue => ("blue", "circle"),
                Player::Red => ("red", "rectangle"),
            };
            let name = &edge.name;
            let path = path(edge, &at);
            writeln!(output, r"\draw[hackenbush {colour}]{path}; % edge {name}")?;
            if let Some([from, to]) = label.leader_line() {
                writeln!(
                    output,
                    r"\draw[hackenbush leader] {} -- {};",
                    at(from),
                    at(to)
                )?;
            }
            for end in [from, to].into_iter().filter(|end| end.y > 0.0) {
                nodes.push(format!("[hackenbush vertex] at {} {{}}", at(end)));
            }
            if edge.is_marked {
                let place = at(edge.mark_point());
                nodes.push(format!("[{shape}, hackenbush mark] at {place} {{}}"));
            }
            let (place, text) = (at(label.area.centre), in_tex(&edge.label));
            nodes.push(format!("[hackenbush number] at {place} {{{text}}}"));
        }
        for line in &placed.cell.lines {
            let depth = line.depth * LINE_HEIGHT - HALF_TEXT;
            let place = at(Point::new(line.x as f32, -(depth as f32)));
            let text = in_tex(&line.text);
            nodes.push(format!("[hackenbush value] at {place} {{{text}}}"));
        }
    }
    nodes.sort_unstable();
    nodes.dedup();
    for node in nodes {
        writeln!(output, r"\node{node};")?;
    }
    // The blank line ends the paragraph, so that the next picture does not join this one.
    writeln!(output, "\\end{{tikzpicture}}\n")
}

/// `text` must be a label or a value. These are its only characters that need TeX's own signs.
fn in_tex(text: &str) -> String {
    text.replace('#', r"\#")
        .replace('≈', r"$\approx$")
        .replace('-', "$-$")
}

/// It starts with a space. `at` gives the coordinates of a point.
fn path(edge: &DrawnEdge, at: &dyn Fn(Point) -> String) -> String {
    if edge.is_one_line() {
        return format!(" {} -- {}", at(edge.curve.from), at(edge.curve.to));
    }
    let mut path = String::new();
    for stroke in edge.strokes() {
        path += &format!(" {}", at(stroke[0][0]));
        for [_, first, second, end] in stroke {
            path += &format!(
                " .. controls {} and {} .. {}",
                at(first),
                at(second),
                at(end)
            );
        }
    }
    path
}
