//! Any position as a graph for Graphviz.

use std::io;

use super::layout::skeleton::Skeleton;
use crate::app::cli::streams::Output;
use crate::app::drawing::colours::{BLUE, RED};
use crate::app::explanation::illustration::{Captions, Labels, Style};
use crate::app::explanation::model::Explanation;
use crate::app::explanation::number::NumberFormat;
use crate::bush::player::Player;
use crate::text::phrase::Escaped;
use crate::thicket::position::count_vertices;
use crate::thicket::remains::Remains;

const STYLES: [&str; 3] = [
    r#"node [shape=circle, fontname="sans-serif", fontsize=11, width=0.15, margin=0.02];"#,
    r#"edge [fontname="sans-serif", fontsize=11, penwidth=2];"#,
    r#"{ rank=source; v0 [label="ground", shape=box, style=filled, width=3, height=0.25]; }"#,
];

/// What has gone is invisible, so that the rest keeps its place.
pub fn write(
    output: &mut Output,
    explanation: &Explanation,
    remains: &Remains,
    labels: Labels,
) -> io::Result<()> {
    let position = &*remains.original;
    let cuts = explanation.cuts();
    let roundings = Style::new([explanation], labels, Captions::Full).roundings;
    let mut lines = vec![explanation.heading()];
    // Graphviz draws no caption that could give the value of a lone piece.
    if let (Some(conclusion), [_]) = (&explanation.conclusion, &explanation.pieces[..]) {
        let value = conclusion
            .sum
            .formatted(NumberFormat::PictureSentence(&roundings));
        lines.push(format!("Value: {value}"));
    }
    lines.extend(explanation.sentences_below(&roundings));
    lines.extend(roundings.footnote.map(String::from));
    let caption = Vec::from_iter(lines.iter().map(|line| in_quotes(line))).join(r"\n");
    writeln!(output, "graph position{} {{", explanation.number)?;
    writeln!(
        output,
        r#"  graph [rankdir=BT, fontname="sans-serif", fontsize=12, label="{caption}"];"#
    )?;
    writeln!(output, "  {}", STYLES.join("\n  "))?;
    for vertex in 1..count_vertices(position.edges()) as u32 {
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
    let skeleton = Skeleton::new(position, &Vec::from_iter(0..position.edges().len()));
    for ((number, edge), ends) in (1..).zip(position.edges()).zip(&skeleton.edges) {
        // Graphviz puts the second end of an edge above the first.
        let [from_depth, to_depth] = ends.map(|end| skeleton.vertices[end].depth);
        let (low, high) = if from_depth <= to_depth {
            (edge.from, edge.to)
        } else {
            (edge.to, edge.from)
        };
        let style = match edge.owner {
            Player::Blue => format!(r#"color="{BLUE}""#),
            Player::Red => format!(r#"color="{RED}", style=dashed"#),
        };
        let Ok(index) = remains.index(number) else {
            writeln!(output, r#"  v{low} -- v{high} [style=invis, label=" "];"#)?;
            continue;
        };
        let mut label = number.to_string();
        let mut width = "";
        if let Some(cut) = cuts.get(index) {
            if labels == Labels::Values {
                let format = NumberFormat::PictureSentence(&roundings);
                label += &format!(": {}", cut.value_after.formatted(format));
            }
            if cut.is_marked() {
                label += &format!(r"\n {}'s best", edge.owner);
                width = ", penwidth=6";
            }
        }
        writeln!(
            output,
            r#"  v{low} -- v{high} [{style}, label=" {label}"{width}];"#
        )?;
    }
    writeln!(output, "}}")
}

/// Printable text, with nothing left in it that Graphviz would act on.
fn in_quotes(text: &str) -> String {
    text.replace('\\', r"\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;")
}
