//! A scene as a `tikzpicture`, for LaTeX.

use std::io;

use super::geometry::{Curve, Point};
use super::scene::Scene;
use crate::app::cli::streams::Output;
use crate::bush::player::Player;

/// In pixels: a longer figure would pass TeX's greatest length, which is 16,383 points.
pub const LONGEST: usize = 20_000;

/// A `.prefix style` goes before whatever the document has set, so the document's choices win.
const OPENING: &str = r"\begin{tikzpicture}[x=0.75pt, y=0.75pt,
  hackenbush blue/.prefix style={draw=blue!75!black, line width=2.5pt},
  hackenbush red/.prefix style={draw=red!85!black, line width=2.5pt, dash pattern=on 5pt off 2pt},
  hackenbush vertex/.prefix style={circle, fill=black, inner sep=0pt, minimum size=5pt},
  hackenbush number/.prefix style={font=\fontsize{9}{9}\sffamily, inner sep=0pt},
  hackenbush leader/.prefix style={draw=gray, thin},
  hackenbush mark/.prefix style={draw=black, fill=yellow!60, inner sep=0pt, minimum size=9pt},
  hackenbush ground/.prefix style={draw=black!70, line width=2pt},
  hackenbush picture/.try]";

/// `scene` must have one row. `heading` must have no line break, since it goes in a comment.
pub fn write(output: &mut Output, heading: &str, scene: &Scene) -> io::Result<()> {
    writeln!(output, "% {heading}\n{OPENING}")?;
    // An edge that has gone keeps its room, so that a figure stays put from slide to slide.
    writeln!(output, r"\path (0,0) -- (0,{});", scene.height)?;
    writeln!(
        output,
        r"\draw[hackenbush ground] (0,0) -- ({},0);",
        scene.width
    )?;
    // Nodes come last, so that no edge covers one.
    let mut nodes = Vec::new();
    for placed in &scene.cells {
        let at = |point: Point| format!("({:.1},{:.1})", point.x + placed.origin() as f32, point.y);
        for (edge, label) in placed.cell.figure.standing() {
            let Curve { from, controls, to } = edge.curve;
            let (colour, shape) = match edge.owner {
                Player::Blue => ("blue", "circle"),
                Player::Red => ("red", "rectangle"),
            };
            let between = match controls {
                None => "--".into(),
                Some([first, second]) => format!(".. controls {} and {} ..", at(first), at(second)),
            };
            let name = &edge.name;
            writeln!(
                output,
                r"\draw[hackenbush {colour}] {} {between} {}; % edge {name}",
                at(from),
                at(to)
            )?;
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
                let place = at(edge.curve.at(edge.mark_fraction()));
                nodes.push(format!("[{shape}, hackenbush mark] at {place} {{}}"));
            }
            // A label is our own text, and these are its only characters that TeX would not take.
            let text = edge.label.replace('#', r"\#").replace('≈', r"$\approx$");
            nodes.push(format!(
                "[hackenbush number] at {} {{{text}}}",
                at(label.area.centre)
            ));
        }
    }
    nodes.sort();
    nodes.dedup();
    for node in nodes {
        writeln!(output, r"\node{node};")?;
    }
    // The blank line ends the paragraph, so that the next picture does not join this one.
    writeln!(output, "\\end{{tikzpicture}}\n")
}
