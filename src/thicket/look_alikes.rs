//! Names of vertices that may not mean what they spell.

use std::borrow::Cow;
use std::hash::{BuildHasher, RandomState};

use super::names::Names;
use crate::text::character::is_count;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;

/// What programs write where a value is missing.
const MISSING_VALUES: [&str; 12] = [
    "",
    "NA",
    "<NA>",
    "NaN",
    "nan",
    "N/A",
    "n/a",
    "#N/A",
    "NULL",
    "null",
    "None",
    "undefined",
];

pub enum Doubt {
    /// This vertex's name may stand for no vertex at all.
    Missing(u32),
    /// These two may be one vertex.
    Alike(u32, u32),
}

/// Names of the ground are one vertex anyway, so they may look alike.
pub fn find(names: &Names, is_ground: impl Fn(&str) -> bool) -> Option<Doubt> {
    let mut has_unusual = false;
    for (vertex, name) in names.iter() {
        let is_spreadsheet_error = name.starts_with('#') && name.ends_with(['!', '?']);
        if is_spreadsheet_error || MISSING_VALUES.contains(&name) {
            return Some(Doubt::Missing(vertex));
        }
        has_unusual |= usual_spelling(name) != name;
    }
    if !has_unusual {
        return None;
    }
    // Sorting hashes takes less time and memory than a map of the spellings would.
    let hasher = RandomState::new();
    let spelling = |vertex| names.get(vertex).map(usual_spelling);
    let mut hashes = Vec::from_iter(
        names
            .iter()
            .map(|(vertex, _)| (hasher.hash_one(spelling(vertex)), vertex)),
    );
    hashes.sort_unstable();
    let neighbours = hashes.windows(2).filter(|pair| pair[0].0 == pair[1].0);
    neighbours
        .map(|pair| (pair[0].1, pair[1].1))
        .filter(|&(first, second)| spelling(first) == spelling(second))
        .filter(|&(first, second)| {
            ![first, second]
                .map(|one| names.get(one))
                .into_iter()
                .flatten()
                .all(&is_ground)
        })
        .min_by_key(|&(_, second)| second)
        .map(|(first, second)| Doubt::Alike(first, second))
}

/// `line_of` gives the first line that has a vertex's name.
pub fn refuse<'a>(
    names: &Names,
    is_ground: impl Fn(&str) -> bool,
    line_of: impl Fn(u32) -> Line<'a>,
) -> Result<(), Error> {
    let name = |vertex| quoted(names.get(vertex).unwrap_or_default());
    let (vertex, message, remedy) = match find(names, is_ground) {
        None => return Ok(()),
        Some(Doubt::Missing(vertex)) => (
            vertex,
            format!("{} could be a name or a missing value", name(vertex)),
            "fill a missing value in",
        ),
        Some(Doubt::Alike(first, second)) => {
            let [earlier, later] = [first, second]
                .map(|vertex| format!("{} on line {}", name(vertex), line_of(vertex).number));
            (
                second,
                format!("{earlier} and {later} could be one name or two"),
                "use the same spelling each time",
            )
        }
    };
    let line = line_of(vertex);
    Err(line
        .error(ErrorKind::Ambiguous, message)
        .hint(format!("{remedy}, or else rename the vertex"))
        .command_line_hint(format!(
            "{remedy}; --exact-names takes every name as it is spelt"
        )))
}

/// Two names look alike if this is the same for both. It is in lower case and of the usual width,
/// with no padding, stray opening quote or final full stop, and a number is in its shortest form.
pub fn usual_spelling(name: &str) -> Cow<'_, str> {
    // A leading zero is never a slip, since names such as `01` spell a path in a tree.
    let after_letters = name.trim_start_matches(|next: char| next.is_ascii_lowercase());
    if after_letters.bytes().all(|byte| byte.is_ascii_digit()) {
        return name.into();
    }
    let narrow = |next| match next {
        '！'..='～' => char::from(b'!' + (next as u32 - '！' as u32) as u8),
        '。' => '.',
        '’' | '′' => '\'',
        _ => next,
    };
    let spelling = String::from_iter(name.chars().map(narrow)).to_lowercase();
    let spelling = spelling
        .trim_start_matches([' ', '"', '\'', '“', '‘'])
        .trim_end();
    let spelling = spelling.strip_suffix('.').unwrap_or(spelling).to_owned();
    if is_count(&spelling) {
        return spelling.into();
    }
    match spelling.replace(',', ".").parse::<f64>() {
        // An `f64` tells only 15 digits apart. Adding 0 turns -0 into 0.
        Ok(number) if number.is_finite() && spelling.trim_end_matches('0').len() <= 16 => {
            (number + 0.0).to_string().into()
        }
        _ => spelling.into(),
    }
}
