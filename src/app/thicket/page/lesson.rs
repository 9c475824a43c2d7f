//! The data of a page that opens for playing, as `page/script/types.js` describes it.

use std::io;
use std::rc::Rc;

use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::json::{Quoted, array};
use crate::app::cli::streams::Output;
use crate::app::drawing::scene::Scene;
use crate::app::drawing::worksheet::Worksheet;
use crate::app::explanation::illustration::{Captions, Illustration, Labels, Style};
use crate::app::explanation::pictures::{blank_worksheet, exercise};
use crate::app::explanation::sentences::{QUESTION, printable};
use crate::app::play::options::ChosenSides;
use crate::app::thicket::explanation;
use crate::app::thicket::input::Origin;
use crate::app::thicket::job::{Job, Limits};
use crate::game::outcome::Outcome;
use crate::text::phrase::shortened;
use crate::thicket::position::{Edge, Position};
use crate::thicket::remains::Remains;

struct Level {
    position: Rc<Position>,
    outcome: Outcome,
    illustration: Illustration,
}

pub fn write(
    output: &mut Output,
    positions: Vec<(Origin, Position)>,
    limits: Limits,
    sides: ChosenSides,
) -> Exit {
    let mut levels = Vec::new();
    for (origin, position) in positions {
        let job = limits.start(origin, &position);
        levels.push(Level::new(position, &job)?);
    }

    let or_null = |side: Option<String>| side.map_or("null".into(), |side| format!(r#""{side}""#));
    let you = or_null(sides.you);
    let first = or_null(sides.first.map(|first| first.to_string()));
    let mut sheet = Vec::new();
    worksheet(&levels).write(&mut sheet)?;

    let mut bytes = Vec::new();
    let data: &mut Output = &mut bytes;
    write!(
        data,
        r#""lesson":{{"you":{you},"first":{first},"worksheet":{},"levels":"#,
        Quoted(&String::from_utf8_lossy(&sheet))
    )?;
    array(data, &levels, |data, level| level.write(data))?;
    write!(data, "}}")?;
    Ok(super::write(output, limits, &bytes)?)
}

impl Level {
    /// Values every cut, as the page will have to, so that a level that is too hard is refused now.
    fn new(position: Position, job: &Job) -> Result<Level, Failure> {
        let remains = Remains::new(position);
        let analysis = job.analyse(&remains)?;
        let puzzle = explanation::explain(job.origin.number, &remains, None);
        Ok(Level {
            outcome: analysis.value.outcome(),
            illustration: explanation::illustrate(puzzle, &remains, job)?,
            position: remains.original,
        })
    }

    fn write(&self, output: &mut Output) -> io::Result<()> {
        let explanation = &self.illustration.explanation;
        let untitled = format!("Position {}", explanation.number);
        write!(
            output,
            r#"{{"title":{},"name":{},"text":{},"outcome":"{}","edges":"#,
            Quoted(&self.position.title().map_or(untitled, printable)),
            Quoted(&explanation.short_heading()),
            Quoted(&self.position.to_string()),
            self.outcome
        )?;
        array(output, self.position.edges(), |output, &edge| {
            self.write_edge(output, edge)
        })?;
        write!(output, r#","figures":"#)?;
        // Each figure is an SVG element of its own, so that they can wrap on a narrow screen.
        let style = Style::new([], Labels::Names, Captions::None);
        let cells = self.illustration.cells(&style, 1.0);
        array(output, cells, |output, cell| {
            let mut svg = Vec::new();
            Scene::new(vec![cell], usize::MAX).write_svg(&mut svg, 1.0)?;
            write!(output, "{}", Quoted(&String::from_utf8_lossy(&svg)))
        })?;
        write!(output, "}}")
    }

    fn write_edge(&self, output: &mut Output, Edge { from, to, owner }: Edge) -> io::Result<()> {
        let name = |vertex| match vertex {
            0 => "the ground".into(),
            _ => shortened(&self.position.name(vertex)),
        };
        let ends = if self.position.has_names() {
            format!(", from {} to {}", name(from), name(to))
        } else {
            String::new()
        };
        write!(
            output,
            r#"{{"from":{from},"to":{to},"owner":"{owner}","endsPhrase":{}}}"#,
            Quoted(&ends)
        )
    }
}

/// What the page prints. A level that is too large for paper is only named.
fn worksheet(levels: &[Level]) -> Worksheet {
    let style = Style::new([], Labels::Names, Captions::Short);
    let mut sheet = blank_worksheet(QUESTION);
    for Level { illustration, .. } in levels {
        match exercise(illustration, &style) {
            Some(exercise) => sheet.exercises.push(exercise),
            None => sheet.introduction.push(format!(
                "{} is too large to print.",
                illustration.explanation.heading()
            )),
        }
    }
    sheet
}
