//! Any position as a graph for Graphviz.

use std::collections::VecDeque;
use std::io;

use hackenbush::Player;
use hackenbush::thicket::Position;

use super::Explanation;
use crate::cli::phrase::Escaped;
use crate::cli::streams::Output;
use crate::drawing::sentences::QUESTION;
use crate::numbers::briefly;

/// What has gone is invisible, so that the rest keeps its place. With `all`, each edge shows
/// what its cut leaves.
pub fn write(output: &mut Output, explanation: &Explanation, all: bool) -> io::Result<()> {
    let (position, remains) = (&*explanation.remains.original, &explanation.remains);
    let lines = explanation
        .conclusion(briefly)
        .map_or(vec![QUESTION.into()], |conclusion| conclusion.lines());
    let caption = Vec::from_iter(
        [explanation.heading()]
            .iter()
            .chain(&lines)
            .map(|line| in_quotes(line)),
    )
    .join(r"\n");
    writeln!(output, "graph position{} {{", explanation.number)?;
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
        let stands = remains
            .now
            .edges()
            .iter()
            .any(|edge| [edge.from, edge.to].contains(&vertex));
        let style = if stands { "" } else { ", style=invis" };
        writeln!(
            output,
            r#"  v{vertex} [label="{}"{style}];"#,
            in_quotes(&Escaped(&name).to_string())
        )?;
    }
    for (index, edge) in position.edges().iter().enumerate() {
        // Graphviz puts the second end of an edge above the first.
        let mut ends = [edge.from, edge.to];
        ends.sort_by_key(|&vertex| (heights[vertex as usize], vertex));
        let style = match edge.owner {
            Player::Blue => r##"color="#1558c0""##,
            Player::Red => r##"color="#d1242f", style=dashed"##,
        };
        let ([low, high], number) = (ends, index + 1);
        let Ok(index) = remains.index(number) else {
            writeln!(output, r#"  v{low} -- v{high} [style=invis, label=" "];"#)?;
            continue;
        };
        let value = explanation
            .cut(index)
            .filter(|_| all)
            .map_or(String::new(), |cut| format!(": {}", briefly(&cut.value)));
        let (note, width) = match explanation.is_marked(index) {
            true => (format!(r"\n {}'s best", edge.owner), ", penwidth=6"),
            false => (String::new(), ""),
        };
        writeln!(
            output,
            r#"  v{low} -- v{high} [{style}, label=" {number}{value}{note}"{width}];"#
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

/// Printable text, with nothing left in it that Graphviz would act on.
fn in_quotes(text: &str) -> String {
    text.replace('\\', r"\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;")
}
