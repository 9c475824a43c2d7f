//! Graphs saved as a messy table or list, the way people and their tools save them.

use std::collections::HashMap;

use fastrand::Rng;

use super::graphs::{self, Edge};

/// A file that is being written.
#[derive(Default)]
pub struct MessyFile {
    pub text: String,
    /// Whether something in it could mean two things, by the rules of `docs/positions.md`.
    pub is_ambiguous: bool,
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// Cells that a careless reader could take for colours, ends, comments or headings.
const DECOYS: [&str; 17] = [
    "",
    "1",
    "2",
    "0",
    "1,5",
    "L",
    "R",
    "b",
    "red",
    "#ff0000",
    "# hm",
    "NA",
    "the head",
    "to",
    "two\nlines",
    "5\" nail",
    "it's",
];

fn is_colour(cell: &str) -> bool {
    ["b", "l", "r", "g", "e", "blue", "red"].contains(&&*cell.to_lowercase())
}

fn colour(rng: &mut Rng, letter: char) -> &'static str {
    match letter {
        'B' => pick(rng, &["B", "blue", "Blue", "L", "b"]),
        _ => pick(rng, &["R", "red", "RED", "r"]),
    }
}

/// Whether `edges` would be a position by themselves.
fn stands(edges: &[Edge]) -> bool {
    graphs::standing(edges, u32::MAX).count_ones() as usize == edges.len()
}

impl MessyFile {
    /// Names the ends of each edge, in one of several styles. Now and then a name is spelt in a
    /// second way. A graph may have up to nine vertices besides the ground.
    fn names(&mut self, edges: &[Edge], styles: usize, rng: &mut Rng) -> Vec<[String; 2]> {
        let style = rng.usize(..styles);
        let has_slips = rng.usize(..16) == 0;
        let ground = pick(rng, &["0", "0", "ground", "Ground"]);
        let mut first_spellings = HashMap::new();
        let mut name = |vertex: usize| {
            let usual = match (vertex, style) {
                (0, _) => ground.into(),
                (_, 0) => vertex.to_string(),
                (_, 1) => "brlgeacuv"[vertex - 1..vertex].into(),
                (_, 2) => format!("{vertex:03b}"),
                (_, 3) => format!("узел{vertex}"),
                (_, 4) => format!("-{vertex}"),
                (_, 5) => format!("a{}", "'".repeat(vertex - 1)),
                (_, 6) => format!("left knee {vertex}"),
                _ => format!("knee, no. {vertex}"),
            };
            let spelling = match (vertex, style) {
                _ if !has_slips || rng.usize(..4) > 0 => usual,
                (0, _) => if ground == "0" { "ground" } else { "0" }.into(),
                (_, 0 | 4) => usual + ".0",
                _ if rng.bool() => usual + ".",
                _ => usual.to_uppercase(),
            };
            self.is_ambiguous |=
                *first_spellings.entry(vertex).or_insert(spelling.clone()) != spelling;
            spelling
        };
        Vec::from_iter(edges.iter().map(|edge| [name(edge.0), name(edge.1)]))
    }

    /// `gaps` has the text of any empty row, heading or table's comment that follows each edge.
    fn note_gaps(&mut self, edges: &[Edge], gaps: &[Option<&str>]) {
        let divides =
            |at: usize| gaps[at - 1].is_some() && stands(&edges[..at]) && stands(&edges[at..]);
        let is_double_spaced = gaps.iter().all(|gap| matches!(gap, Some("" | ",,")));
        self.is_ambiguous |= !is_double_spaced && (1..edges.len()).any(divides);
    }

    /// `cells` are those of a column that says nothing about the `edges`.
    fn note_column(&mut self, edges: &[Edge], heading: &str, cells: &[&str]) {
        let mut groups: HashMap<&str, Vec<Edge>> = HashMap::new();
        let mut value = "";
        for (&cell, &edge) in cells.iter().zip(edges) {
            value = if cell.is_empty() { value } else { cell };
            groups.entry(value).or_default().push(edge);
        }
        let names_positions = groups.len() > 1 && groups.values().all(|group| stands(group));
        let is_count = |value: &&str| matches!(value.parse::<u8>(), Ok(1..));
        let counts_edges = groups.keys().all(is_count) && groups.keys().any(|&one| one != "1");
        let is_own_number = |cell: &&str| {
            cell.parse::<u8>().is_ok() && cells.iter().filter(|other| *other == cell).count() == 1
        };
        let numbers_rows = ["", "#", "id"].contains(&heading) && cells.iter().all(is_own_number);
        let is_exempt = cells[0].is_empty() || numbers_rows || heading.ends_with("notes");
        self.is_ambiguous |= !is_exempt && (names_positions || counts_edges);
    }
}

/// The headings of a table, and how its rows are written.
struct TableStyle {
    delimiter: &'static str,
    quotes_all: bool,
    headings: Vec<&'static str>,
    /// The headings of the two ends and the colour.
    used: [&'static str; 3],
    has_row_names: bool,
}

impl TableStyle {
    fn new(rng: &mut Rng) -> TableStyle {
        let ends = [
            "from/to",
            "Source/Target",
            "src/destination",
            "u/v",
            "From node/To node",
        ];
        let (from, to) = pick(rng, &ends).split_once('/').unwrap();
        let used = [
            from,
            to,
            pick(rng, &["colour", "Color", "цвет", "owner", "Edge colour"]),
        ];
        let others = [
            "",
            "#",
            "id",
            "weight",
            "side",
            "label",
            "my\nnotes",
            "game",
        ];
        let mut headings = Vec::from_iter(others.into_iter().filter(|_| rng.usize(..5) == 0));
        headings.extend(used);
        rng.shuffle(&mut headings);
        TableStyle {
            delimiter: pick(rng, &[",", ";", "\t"]),
            quotes_all: rng.usize(..4) == 0,
            headings,
            used,
            has_row_names: rng.usize(..8) == 0,
        }
    }

    fn row(&self, cells: &[&str]) -> String {
        let quote = |cell: &&str| match self.quotes_all || cell.contains([',', '"', '\n']) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.to_string(),
        };
        Vec::from_iter(cells.iter().map(quote)).join(self.delimiter)
    }

    /// A spreadsheet pads it with empty cells.
    fn text_row(&self, text: &str) -> String {
        let mut cells = vec![""; self.headings.len()];
        cells[0] = text;
        self.row(&cells)
    }

    /// Whether the first row has a colour in a second place where one could be.
    fn has_second_colour(&self, cells: &[&str]) -> bool {
        let is_sure = ["colour", "Color", "цвет"].contains(&self.used[2]);
        let could_be_unnamed = self.has_row_names && !self.quotes_all && cells.last() == Some(&"");
        let mut columns = self.headings.iter().enumerate();
        columns.any(|(column, &heading)| {
            let is_rival = heading == "label" && !is_sure;
            let is_shifted_colour = could_be_unnamed && column > 0 && is_colour(cells[column - 1]);
            is_rival && is_colour(cells[column])
                || (is_rival || heading == self.used[2]) && is_shifted_colour
        })
    }
}

pub fn table(positions: &[Vec<Edge>], rng: &mut Rng) -> MessyFile {
    let mut file = MessyFile::default();
    let style = TableStyle::new(rng);
    let has_game_column = style.headings.contains(&"game");
    let mut rows = Vec::new();
    for _ in 0..rng.usize(..3) {
        let text = pick(
            rng,
            &[
                "My figure",
                "Red and blue",
                "From here to there",
                "2026-01-05",
                "",
            ],
        );
        rows.push(if rng.bool() {
            style.text_row(text)
        } else {
            text.into()
        });
    }
    rows.push(style.row(&style.headings));
    for (game, edges) in positions.iter().enumerate() {
        if game > 0 && !has_game_column {
            let title = style.text_row("title: Horse, running");
            rows.push(if rng.bool() {
                title
            } else {
                style.row(&style.headings)
            });
        }
        let names = file.names(edges, 8, rng);
        let game_name = format!("Game {game}");
        let numbers = Vec::from_iter((1..=edges.len()).map(|number| number.to_string()));
        let gap_chance = [0, 0, 0, 1, 10][rng.usize(..5)];
        let mut gaps = Vec::new();
        let mut grid = Vec::new();
        for (index, [from, to]) in names.iter().enumerate() {
            let cells = Vec::from_iter(style.headings.iter().map(|&heading| match heading {
                _ if heading == style.used[0] => from,
                _ if heading == style.used[1] => to,
                _ if heading == style.used[2] => colour(rng, edges[index].2),
                "game" => &game_name,
                "#" | "id" => &numbers[index],
                _ => pick(rng, &DECOYS),
            }));
            file.is_ambiguous |= game == 0 && index == 0 && style.has_second_colour(&cells);
            let mut written = cells.clone();
            if style.has_row_names {
                written.insert(0, &numbers[index]);
            } else if rng.usize(..12) == 0 {
                while written.pop_if(|last| last.is_empty()).is_some() {}
            }
            let row = style.row(&written);
            // It could be a row that was commented out.
            file.is_ambiguous |= row.starts_with('#');
            rows.push(row);
            grid.push(cells);
            gaps.push(
                (rng.usize(..10) < gap_chance).then(|| pick(rng, &["", "", "", "# neck, head"])),
            );
            if let Some(text) = gaps[index] {
                rows.push(if rng.bool() {
                    style.text_row(text)
                } else {
                    text.into()
                });
            }
        }
        if !has_game_column {
            file.note_gaps(edges, &gaps);
        }
        for (column, heading) in style.headings.iter().enumerate() {
            if !style.used.contains(heading) && *heading != "game" {
                let cells = Vec::from_iter(grid.iter().map(|cells| cells[column]));
                file.note_column(edges, heading, &cells);
            }
        }
    }
    let line_end = pick(rng, &["\n", "\r\n", "\r\r\n", "\r"]);
    file.text = rows.join(line_end) + line_end;
    file
}

/// Lines of a list that divide nothing, and those that might.
const REMARKS: &[&str] = &[
    "#0 a red",
    "// b r B",
    "# Horse",
    "# graphics",
    "##no space",
];
const GAPS: &[&str] = &[",,", "## Dog", "### The dog", "# Figure 2", "//game2"];

pub fn list(positions: &[Vec<Edge>], rng: &mut Rng) -> MessyFile {
    let mut file = MessyFile::default();
    let form = pick(
        rng,
        &[
            "FROM TO COLOUR",
            "  FROM\tTO   COLOUR  # leg, R",
            "FROM,TO,COLOUR",
            "FROM; TO; COLOUR;",
            "FROM TO {'label': 'b', 'color': 'COLOUR'}",
            "(FROM, TO, 'COLOUR'),",
        ],
    );
    let may_have_spaces = form.starts_with("FROM,") || form.starts_with("FROM;");
    let heading = pick(rng, &["", "", "from to colour", "title: 0 a red"]);
    let mut lines = Vec::new();
    for edges in positions {
        lines.push(heading.to_owned());
        let mut gaps = Vec::new();
        for (edge, names) in
            edges
                .iter()
                .zip(file.names(edges, 6 + usize::from(may_have_spaces), rng))
        {
            let [from, to] = names.map(|name| {
                let quotes = ["X", "X", "X", "\"X\"", "“X”", "'X'", "‘X’"];
                let usable = if name.contains('\'') { 5 } else { 7 };
                pick(rng, &quotes[..usable]).replace('X', &name)
            });
            let line = form.replace("COLOUR", colour(rng, edge.2));
            lines.push(
                line.replace("FROM", "\0")
                    .replace("TO", &to)
                    .replace('\0', &from),
            );
            let extra = (rng.usize(..10) == 0).then(|| pick(rng, &[REMARKS, GAPS].concat()));
            gaps.push(extra.filter(|line| GAPS.contains(line)));
            lines.extend(extra.map(String::from));
        }
        file.note_gaps(edges, &gaps);
    }
    let text = lines.join(pick(rng, &["\n", "\r\n", "\r"]));
    file.text = pick(rng, &["TEXT", "TEXT\n\n", "```r\nTEXT\n```"]).replace("TEXT", &text);
    file
}
