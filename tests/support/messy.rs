//! A graph saved as a messy table or list, the way people and their tools save one.

use fastrand::Rng;

use super::graphs::Edge;

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// Cells that a careless reader could take for colours, ends, comments or headings.
const DECOYS: [&str; 16] = [
    "",
    "1",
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

/// Picks one way to name the vertices. A `slip` spells a name in a second way now and then.
fn namer(rng: &mut Rng, may_have_spaces: bool) -> impl FnMut(usize) -> String + use<> {
    let style = rng.usize(..5 + usize::from(may_have_spaces));
    let slips = rng.usize(..8) == 0;
    let mut rng = rng.fork();
    move |vertex| {
        let is_slip = slips && rng.usize(..4) == 0;
        let name = match (vertex, style) {
            (0, 1) => return pick(&mut rng, &["0", "ground", "Ground"]).into(),
            (_, 0) if is_slip => format!("{vertex}.0"),
            (0, _) | (_, 0) => vertex.to_string(),
            (_, 1) => "brlgeacuv"[vertex - 1..vertex].into(),
            (_, 2) => format!("{vertex:03b}"),
            (_, 3) => format!("узел{vertex}"),
            (_, 4) => format!("-{vertex}"),
            _ => format!("knee, no. {vertex}"),
        };
        if is_slip { name.to_uppercase() } else { name }
    }
}

fn colour(rng: &mut Rng, letter: char) -> &'static str {
    match letter {
        'B' => pick(rng, &["B", "blue", "Blue", "L", "b"]),
        _ => pick(rng, &["R", "red", "RED", "r"]),
    }
}

/// The graph may have up to nine vertices besides the ground.
pub fn table(edges: &[Edge], rng: &mut Rng) -> String {
    let delimiter = pick(rng, &[",", ";", "\t"]);
    let quotes_all = rng.usize(..4) == 0;
    let join = |cells: &[String]| {
        let quote = |cell: &String| match quotes_all || cell.contains([',', '"', '\n']) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.clone(),
        };
        Vec::from_iter(cells.iter().map(quote)).join(delimiter)
    };
    let ends = pick(
        rng,
        &["from to", "Source Target", "source destination", "u v"],
    );
    let (from, to) = ends.split_once(' ').unwrap();
    let colours = pick(rng, &["colour", "Color", "цвет", "owner", "Type"]);
    let mut headings = vec![from, to, colours];
    for decoy in ["", "#", "weight", "side", "label", "kind", "my\nnotes"] {
        if rng.usize(..4) == 0 {
            headings.push(decoy);
        }
    }
    rng.shuffle(&mut headings);
    let text_row = |text: &str| {
        let mut cells = vec![String::new(); headings.len()];
        cells[0] = text.into();
        join(&cells)
    };

    let mut rows = Vec::new();
    for _ in 0..rng.usize(..3) {
        let text = pick(
            rng,
            &["My figure", "title: Horse, running", "2026-01-05", ""],
        );
        rows.push(if rng.bool() {
            text_row(text)
        } else {
            text.into()
        });
    }
    rows.push(join(&Vec::from_iter(
        headings.iter().map(|&heading| heading.into()),
    )));
    let has_row_names = rng.usize(..8) == 0;
    let mut name = namer(rng, true);
    for (number, &(first, second, letter)) in (1..).zip(edges) {
        let mut cells = Vec::from_iter(has_row_names.then(|| format!("{number}")));
        cells.extend(headings.iter().map(|&heading| match heading {
            _ if heading == from => name(first),
            _ if heading == to => name(second),
            _ if heading == colours => colour(rng, letter).into(),
            _ => pick(rng, &DECOYS).into(),
        }));
        match rng.usize(..12) {
            0 if !has_row_names => cells.push(pick(rng, &["check", ""]).into()),
            1 if !has_row_names => while cells.pop_if(|last| last.is_empty()).is_some() {},
            _ => {}
        }
        rows.push(join(&cells));
        match rng.usize(..30) {
            0 => rows.push(String::new()),
            1..4 => rows.push(text_row(pick(rng, &["", "# neck, head", "The legs"]))),
            _ => {}
        }
    }
    rows.join(pick(rng, &["\n", "\r\n", "\r", "\r\r\n"]))
}

pub fn list(edges: &[Edge], rng: &mut Rng) -> String {
    let line = pick(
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
    let mut name = namer(rng, false);
    let mut lines = Vec::from_iter(rng.bool().then(|| "title: 0 a red".to_owned()));
    for &(from, to, letter) in edges {
        let [from, to] = [from, to].map(|vertex| {
            let quotes = pick(rng, &["X", "X", "X", "'X'", "\"X\"", "“X”", "‘X’"]);
            quotes.replace('X', &name(vertex))
        });
        let filled = line.replace("COLOUR", colour(rng, letter));
        lines.push(filled.replace("FROM", &from).replace("TO", &to));
        if rng.usize(..10) == 0 {
            lines.push(pick(rng, &["#0 a red", "// b r B", ",,"]).into());
        }
    }
    let text = lines.join(pick(rng, &["\n", "\r\n"]));
    pick(rng, &["TEXT", "TEXT\n\n", "```r\nTEXT\n```"]).replace("TEXT", &text)
}
