//! One small figure, which the tests of reading write in many ways.

use crate::command::thicket;

/// An arch with a red leaf, worth 1/2. Losing, adding or moving any edge changes that, or
/// makes two positions.
pub const ARCH: &str = "0 a blue\na b red\nb 0 blue\na c red\n";

pub fn is_the_arch(text: &str) {
    let ran = thicket(&["explain", "--json"], text);
    assert_eq!(
        (&*ran.stderr, ran.stdout),
        ("", thicket(&["explain", "--json"], ARCH).ok()),
        "{text}"
    );
}

/// The arch under `header`, with `row` filled in for each edge.
pub fn table(header: &str, row: &str) -> String {
    let fill = |(index, line): (usize, &str)| {
        let words = Vec::from_iter(line.split(' '));
        let row = row
            .replace("FROM", words[0])
            .replace("TO", words[1])
            .replace("COLOUR", words[2]);
        row.replace("INDEX", &index.to_string())
            .replace("ROW", &(index + 1).to_string())
            + "\n"
    };
    format!(
        "{header}\n{}",
        String::from_iter(ARCH.lines().enumerate().map(fill))
    )
}
