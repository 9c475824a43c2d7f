//! Any position as a graph for Graphviz.

use std::collections::VecDeque;
use std::io;

use hackenbush::Player;
use hackenbush::thicket::Position;

use super::study::{Study, briefly};
use crate::cli::phrase::Escaped;
use crate::cli::streams::Output;
use crate::drawing::sentences::{QUESTION, verdict};

pub fn write(output: &mut Output, study: &Study) -> io::Result<()> {
    let position = &study.position;
    let caption = match &study.analysis {
        Some(analysis) => format!(
            r"Sum: {}\n{}\nBest cuts are thick.",
            briefly(&analysis.value),
            verdict(analysis.value.outcome())
        ),
        None => QUESTION.into(),
    };
    writeln!(output, "graph position{} {{", study.number)?;
    writeln!(
        output,
        r#"  graph [rankdir=BT, fontname="sans-serif", fontsize=12, label="{caption}"];"#
    )?;
    writeln!(
        output,
        r#"  node [shape=circle, fontname="sans-serif", fontsize=11, width=0.15, margin=0.02];"#
    )?;
    writeln!(
        output,
        r#"  edge [fontname="sans-serif", fontsize=11, penwidth=2];"#
    )?;
    writeln!(
        output,
        r#"  {{ rank=source; v0 [label="ground", shape=box, style=filled, width=3, height=0.25]; }}"#
    )?;
    let heights = heights(position);
    for vertex in 1..heights.len() as u32 {
        let name = if position.has_names() {
            position.name(vertex)
        } else {
            "".into()
        };
        writeln!(output, r#"  v{vertex} [label="{}"];"#, in_quotes(&name))?;
    }
    for (index, edge) in position.edges().iter().enumerate() {
        // Graphviz puts the second end of an edge above the first.
        let mut ends = [edge.from, edge.to];
        ends.sort_by_key(|&vertex| (heights[vertex as usize], vertex));
        let style = match edge.owner {
            Player::Blue => r##"color="#1558c0""##,
            Player::Red => r##"color="#d1242f", style=dashed"##,
        };
        let (note, width) = match study.is_best(index) {
            true => (format!(r"\n {}'s best", edge.owner), ", penwidth=6"),
            false => (String::new(), ""),
        };
        let ([low, high], number) = (ends, index + 1);
        writeln!(
            output,
            r#"  v{low} -- v{high} [{style}, label=" {number}{note}"{width}];"#
        )?;
    }
    writeln!(output, "}}")
}

/// How many edges each vertex is from the ground.
fn heights(position: &Position) -> Vec<usize> {
    let mut neighbours = vec![Vec::new()];
    for edge in position.edges() {
        let (from, to) = (edge.from as usize, edge.to as usize);
        neighbours.resize(neighbours.len().max(from.max(to) + 1), Vec::new());
        neighbours[from].push(to);
        neighbours[to].push(from);
    }
    let mut heights = vec![usize::MAX; neighbours.len()];
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((vertex, height)) = queue.pop_front() {
        if height < heights[vertex] {
            heights[vertex] = height;
            queue.extend(neighbours[vertex].iter().map(|&next| (next, height + 1)));
        }
    }
    heights
}

/// A user's name, with nothing left in it that Graphviz would act on.
fn in_quotes(name: &str) -> String {
    let text = Escaped(name).to_string();
    text.replace('\\', r"\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;")
}
