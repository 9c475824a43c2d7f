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

/// What stands before a total or an answer that someone has written below the edges.
const LABELS: [&str; 5] = ["total", "sum", "value", "answer", "result"];

pub enum Doubt {
    /// This name may stand for nothing at all.
    Missing(u32),
    /// This name may start a line that is no edge.
    Label(u32),
    /// This name, such as `ground2`, may be meant as the ground.
    NumberedGround(u32),
    /// These two may be one name.
    Alike(u32, u32),
    /// The first has a letter with its accent as one character, and the second as two. So some name
    /// may be spelt in both ways. To tell which would take Unicode's tables.
    Accents(u32, u32),
}

/// As [`among`], with the doubts that only the name of a vertex raises.
pub fn among_vertices(
    names: &Names,
    is_ground: impl Fn(&str) -> bool,
    is_placed: impl Fn(u32) -> bool,
) -> Option<Doubt> {
    // Most names in a long list are numbers.
    for (vertex, name) in names.iter().filter(|(_, name)| !is_count(name)) {
        let spelling = usual_spelling(name);
        if spelling.ends_with(':') || LABELS.contains(&&*spelling) {
            return Some(Doubt::Label(vertex));
        }
        if is_numbered_ground(&spelling) && !is_ground(name) && !is_placed(vertex) {
            return Some(Doubt::NumberedGround(vertex));
        }
    }
    among(names, is_ground)
}

fn is_numbered_ground(spelling: &str) -> bool {
    let rest = spelling.strip_prefix("ground");
    rest.is_some_and(|rest| is_count(rest.trim_start_matches([' ', '_', '-', '.', '@', '#'])))
}

/// The first doubt about these names, which may be those of vertices or of positions. Names of the
/// ground are one vertex anyway, so they may look alike.
pub fn among(names: &Names, is_ground: impl Fn(&str) -> bool) -> Option<Doubt> {
    let mut has_unusual = false;
    for (vertex, name) in names.iter() {
        let is_spreadsheet_error = name.starts_with('#') && name.ends_with(['!', '?']);
        if is_spreadsheet_error || MISSING_VALUES.contains(&name) {
            return Some(Doubt::Missing(vertex));
        }
        has_unusual |= usual_spelling(name) != name;
    }
    if !has_unusual {
        return two_kinds_of_accent(names);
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
        .or_else(|| two_kinds_of_accent(names))
}

fn two_kinds_of_accent(names: &Names) -> Option<Doubt> {
    let having = |is_wanted: fn(char) -> bool| {
        let names = names.iter().filter(|(_, name)| !name.is_ascii());
        names.filter_map(move |(vertex, name)| name.contains(is_wanted).then_some(vertex))
    };
    // Two of each are enough to find a pair of different names.
    having(is_combining_accent).take(2).find_map(|second| {
        let first = having(is_accented_letter).find(|&first| first != second)?;
        Some(Doubt::Accents(first, second))
    })
}

fn is_combining_accent(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

/// In the Latin, Greek and Cyrillic alphabets.
fn is_accented_letter(character: char) -> bool {
    let is_latin_or_greek = matches!(character, 'À'..='ȳ' | 'Ḁ'..='ῼ');
    character.to_lowercase().any(|letter| {
        is_latin_or_greek && !"æð×÷øþßđħıłœ".contains(letter)
            || "άέήίόύώϊϋΐΰйёїѓќўѐѝ".contains(letter)
    })
}

impl Doubt {
    /// `line_of` gives the first line that has a name.
    pub fn error<'a>(self, names: &Names, line_of: impl Fn(u32) -> Line<'a>) -> Error {
        let name = |vertex| quoted(names.get(vertex).unwrap_or_default());
        let cited = |vertex| format!("{} on line {}", name(vertex), line_of(vertex).number);
        let (Doubt::Missing(vertex)
        | Doubt::Label(vertex)
        | Doubt::NumberedGround(vertex)
        | Doubt::Alike(_, vertex)
        | Doubt::Accents(_, vertex)) = self;
        let (message, remedy) = match self {
            Doubt::Missing(_) => (
                format!("{} could be a name or a missing value", name(vertex)),
                "fill a missing value in",
            ),
            Doubt::Label(_) => (
                format!(
                    "{} could be a name, or the label of a line that is no edge",
                    name(vertex)
                ),
                "delete the line if it is no edge",
            ),
            Doubt::NumberedGround(_) => (
                format!("{} could be the `ground`, or another vertex", name(vertex)),
                "give the ground one name everywhere",
            ),
            Doubt::Alike(first, _) => (
                format!(
                    "{} and {} could be one name or two",
                    cited(first),
                    cited(vertex)
                ),
                "use the same spelling each time",
            ),
            Doubt::Accents(first, _) => (
                format!(
                    "an accent is part of its letter in {}, and a character of its own in {}, so \
                     one name may be spelt in two ways",
                    cited(first),
                    cited(vertex)
                ),
                "type the accents again, in the same way each time",
            ),
        };
        line_of(vertex)
            .error(ErrorKind::Ambiguous, message)
            .hint(format!("{remedy}, or else choose another name"))
            .command_line_hint(format!(
                "{remedy}; --exact-names takes every name as it is spelt"
            ))
    }
}

/// Someone who calls the ground `ground` may number the other vertices from 0.
pub fn refuse_zero_beside_ground<'a>(
    grounds: &[(u32, &str)],
    line_of: impl Fn(u32) -> Line<'a>,
) -> Result<(), Error> {
    let find = |wanted: &str| {
        grounds
            .iter()
            .find(|(_, name)| name.eq_ignore_ascii_case(wanted))
    };
    let (Some(&(zero, _)), Some((_, ground))) = (find("0"), find("ground")) else {
        return Ok(());
    };
    let message = format!("beside `{ground}`, `0` could be the ground too, or another vertex");
    let error = line_of(zero).error(ErrorKind::Ambiguous, message);
    Err(error
        .hint(format!(
            "rename `0`: to `{ground}` if it is the ground, and else to a new name"
        ))
        .command_line_hint(format!(
            "add --ground {ground} if it is another vertex, and --ground 0 as well if it is not"
        )))
}

/// Two names look alike if this is the same for both. It is in lower case and of the usual width,
/// with no padding, doubled space, stray opening quote, final full stop or Markdown's asterisks.
/// A number is in its shortest form.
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
    let spelling = Vec::from_iter(spelling.split_whitespace()).join(" ");
    let mut spelling = spelling.trim_start_matches([' ', '"', '\'', '“', '‘']);
    if spelling.starts_with('*') && spelling.ends_with('*') {
        spelling = spelling.trim_matches('*');
    }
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
