//! Positions that are trees, as a picture.

use std::io;

use hackenbush::thicket::Dyadic;

use super::study::{Study, briefly};
use crate::cli::streams::Output;
use crate::drawing::picture::{self, Panel};
use crate::drawing::sentences::{PLAYERS, question, short_verdict, verdict};

/// One position in full, or several on a sheet.
pub fn write(output: &mut Output, studies: &[Study]) -> io::Result<()> {
    let caption = |value: Option<&Dyadic>| {
        vec![value.map_or(String::new(), |value| format!("= {}", briefly(value)))]
    };
    let mut panels = Vec::new();
    for study in studies {
        let lines = match &study.analysis {
            None => question(),
            Some(analysis) if studies.len() > 1 => {
                short_verdict(briefly(&analysis.value), analysis.value.outcome())
            }
            Some(analysis) => {
                let mut lines = vec![
                    format!("Sum: {}", briefly(&analysis.value)),
                    verdict(analysis.value.outcome()).into(),
                ];
                lines.extend(PLAYERS.map(|player| study.best_cut(analysis, player, briefly)));
                lines
            }
        };
        panels.push(Panel {
            heading: format!("Position {}", study.number),
            figures: Box::new(move || Box::new(study.figures(caption))),
            lines,
        });
    }
    picture::write(
        output,
        &panels,
        studies.iter().any(|study| study.analysis.is_some()),
    )
}
