//! A reader written from `docs/input.md` for clarity: the whole input in
//! memory, a line at a time. It leaves out the limit on blanks above the data.

use super::oracle::{self, Text};

/// The name of an `ErrorKind`, and the line and column where that is defined.
pub type Refusal = (&'static str, Option<(usize, usize)>);

/// Stands for a byte that is not text, and is as long.
const STRAY: char = '\x7f';

#[derive(Clone)]
struct Word {
    /// Without its invisible characters, and with them.
    text: String,
    raw: String,
    is_marker: bool,
    /// Whether its line has only digits and ASCII separators.
    is_among_counts: bool,
    line: usize,
    column: usize,
}

impl Word {
    fn refuse<T>(&self, kind: &'static str) -> Result<T, Refusal> {
        Err((kind, Some((self.line, self.column))))
    }

    fn checked(&self) -> Result<&str, Refusal> {
        if self.raw.len() > 1000 {
            self.refuse("TooLong")
        } else {
            Ok(&self.text)
        }
    }

    fn is(&self, marker: &str) -> bool {
        self.is_marker && self.text == marker
    }

    fn is_digits(&self) -> bool {
        self.text.chars().all(|c| c.is_ascii_digit())
    }

    fn is_numeric(&self) -> bool {
        let is_lead = |c: &char| "+-−".contains(*c) || ('\u{2010}'..='\u{2015}').contains(c);
        self.text
            .chars()
            .find(|c| !is_lead(c))
            .is_some_and(char::is_numeric)
    }

    fn is_bushy(&self) -> bool {
        let shape = |c| {
            if "RBrb".contains(c) {
                'L'
            } else if "*.".contains(c) {
                'M'
            } else {
                '_'
            }
        };
        let shape: String = self.text.replace("\\*", "*").chars().map(shape).collect();
        let native = shape.replace('_', "").len();
        if !shape.contains(['L', '_']) {
            return (10..=20).contains(&native);
        }
        (native > 1 && native == shape.len())
            || (native > 6 && native * 2 >= shape.len())
            || shape.replace('M', "L").contains(&"L".repeat(12))
    }

    fn is_unskippable(&self) -> bool {
        !self.is_marker && (self.is_bushy() || self.text.contains('\0'))
    }

    fn count(&self) -> Result<u64, Refusal> {
        if !self.checked()?.is_empty() && !self.is_digits() {
            return self.refuse("ExpectedCount");
        }
        self.text.parse().or(self.refuse("CountTooLarge"))
    }

    fn bush(&self) -> Result<Text, Refusal> {
        let escapes_as_stars = self.checked()?.replace("\\*", "**");
        if let Some(index) = escapes_as_stars.chars().position(|c| !"RBrb*.".contains(c)) {
            let mut shown = (self.column..)
                .zip(self.raw.chars())
                .filter(|&(_, c)| !is_invisible(c));
            return Err((
                "ForeignCharacter",
                shown.nth(index).map(|(column, _)| (self.line, column)),
            ));
        }
        let plain = self.text.replace('\\', "").replace('.', "*").to_uppercase();
        match Text::try_from(plain.as_bytes()) {
            Err(_) => self.refuse("WrongLength"),
            Ok(bush) if oracle::floating(&bush).is_some() => self.refuse("FloatingBranch"),
            Ok(bush) => Ok(bush),
        }
    }
}

/// Those that the tests' inputs use, or that damage can make of them.
fn is_invisible(c: char) -> bool {
    "\u{ad}\u{34f}\u{61c}\u{180e}\u{feff}\u{fff9}\u{fffa}\u{fffb}".contains(c)
        || matches!(u32::from(c), 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f)
}

/// How many characters the garbled mark at the start of the first line takes.
fn garbled_mark(line: &[char]) -> usize {
    let hidden = line.iter().take_while(|&&c| is_invisible(c)).count();
    let wide = |c: &char| !c.is_ascii() || *c == STRAY;
    let length = match &line[hidden..] {
        [a, '╗', '┐', ..] if wide(a) => 3,
        [a, '»', c, ..] if wide(a) && wide(c) => 3,
        ['?', '?', '?', next, ..] | [STRAY, STRAY, STRAY, next, ..]
            if *next != '?' && next.is_ascii_graphic() =>
        {
            3
        }
        ['?', '?', next, ..] if *next != '?' && next.is_ascii_graphic() => 2,
        ['?', next, ..] if *next != '?' && next.is_ascii_graphic() => 1,
        _ => return 0,
    };
    hidden + length + garbled_mark(&line[hidden + length..])
}

fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks::<2>();
        let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
        let has_lone_half = units.last().is_some_and(|unit| unit >> 10 == 0xD800 >> 10);
        String::from_utf16_lossy(&units)
            + if odd.is_empty() || has_lone_half {
                ""
            } else {
                "\u{fffd}"
            }
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => {
            let stray = |&byte: &u8| if byte == 0xA0 { '\u{2003}' } else { STRAY };
            let chunks = rest.utf8_chunks();
            chunks
                .flat_map(|chunk| {
                    chunk
                        .valid()
                        .chars()
                        .map(|c| if c == STRAY { '#' } else { c })
                        .chain(chunk.invalid().iter().map(stray))
                })
                .collect()
        }
    }
}

/// The marker that `rest` starts with, and how many characters it takes.
fn marker(rest: &[char]) -> Option<(&'static str, usize)> {
    let fence = rest
        .iter()
        .take_while(|&&c| c == rest[0] && "`~".contains(c))
        .count();
    if fence >= 3 {
        return Some(("fence", fence));
    }
    if !rest
        .iter()
        .take(20)
        .any(|c| c.is_alphabetic() && !"RBrb".contains(*c))
    {
        return None;
    }
    // The line in lower case, with one space for each run, and where each character ends.
    let mut shown: Vec<(char, usize)> = Vec::new();
    for (end, &c) in (1..).zip(&rest[..rest.len().min(200)]) {
        if !is_invisible(c) && (c != ' ' || shown.last().is_none_or(|last| last.0 != ' ')) {
            shown.push((c.to_lowercase().next().unwrap(), end));
        }
    }
    let line = String::from_iter(shown.iter().map(|&(c, _)| c));
    let ends_line = |tail: &str| ["", "copy", "скопировать"].contains(&tail.trim_matches(' '));
    let labels = [
        ("answer", "answer"),
        (
            "heading",
            "example|input|input data|входные данные|ввод|copy|скопировать",
        ),
        ("output", "output|output data|выходные данные|вывод"),
    ];
    for bold in ["", "**", "__", "\\*\\*"] {
        for (kind, label) in labels
            .iter()
            .flat_map(|&(kind, names)| names.split('|').map(move |name| (kind, name)))
        {
            let Some(tail) = line
                .strip_prefix(bold)
                .and_then(|line| line.strip_prefix(label))
            else {
                continue;
            };
            let after_colon = tail
                .strip_prefix(&format!(":{bold}"))
                .or(tail.strip_prefix(&format!("{bold}:")));
            let bare = tail
                .strip_prefix(bold)
                .filter(|_| !["answer", "example"].contains(&label));
            match after_colon {
                _ if after_colon.or(bare).is_some_and(ends_line) => {
                    return Some((kind, rest.len()));
                }
                Some(tail) => return Some((kind, shown[shown.len() - tail.chars().count() - 1].1)),
                None => {}
            }
        }
    }
    None
}

fn words(bytes: &[u8]) -> Vec<Word> {
    let is_space = |c: char| ",;".contains(c) || c.is_whitespace() && !"\r\n".contains(c);
    let text = decode(bytes).replace("\r\n", "\n");
    let text = text.strip_suffix('\x1a').unwrap_or(&text);
    let mut words = Vec::new();
    for (line, characters) in (1..).zip(text.split(['\n', '\r'])) {
        let is_among_counts = characters
            .chars()
            .all(|c| c.is_ascii_digit() || " \t\x0b\x0c,;".contains(c));
        let characters: Vec<char> = characters.replace(is_space, " ").chars().collect();
        let mut at = if line == 1 {
            garbled_mark(&characters)
        } else {
            0
        };
        while at < characters.len() {
            let rest = &characters[at..];
            if rest[0] == ' ' || is_invisible(rest[0]) {
                at += 1;
                continue;
            }
            let ends_word = |&end: &usize| {
                matches!(
                    rest[end..],
                    [' ', ..] | ['`', '`', '`', ..] | ['~', '~', '~', ..]
                )
            };
            let found = marker(rest);
            let length = found.map_or(
                (1..rest.len()).find(ends_word).unwrap_or(rest.len()),
                |(_, length)| length,
            );
            let raw = found.map_or(String::from_iter(&rest[..length]), |(name, _)| name.into());
            let mut word = Word {
                text: raw.replace(is_invisible, ""),
                raw,
                is_marker: found.is_some(),
                is_among_counts,
                line,
                column: at + 1,
            };
            let is_tag = ["r", "R", "rb"].contains(&&*word.text) && length == rest.len();
            let touches_fence = characters[..at].last().is_some_and(|&c| "`~".contains(c));
            if touches_fence
                && word.text.starts_with(char::is_alphabetic)
                && !word.is_marker
                && (is_tag || !word.is_unskippable())
            {
                (word.is_marker, word.text) = (true, "heading".into());
            }
            words.push(word);
            at += length;
        }
    }
    words
}

/// The line of a count of games that makes a title of all from `words[0]` down to it.
fn count_below(words: &[Word]) -> Option<usize> {
    let words = Vec::from_iter(
        words
            .iter()
            .take_while(|word| word.checked().is_ok())
            .filter(|word| !word.is("heading")),
    );
    let is_zero = |word: &Word| word.text.chars().all(|c| c == '0');
    let mut previous = words[0];
    for (index, &word) in words.iter().enumerate() {
        let is_bush = word.text.len() >= 10 && word.is_bushy() || word.text.contains('\0');
        if word.is("answer") || is_bush || word.is_marker && index == 1 && is_zero(words[0]) {
            return None;
        }
        if word.is_marker {
            continue;
        }
        if let Some(next) = words.get(index + 1).filter(|next| !next.is_marker)
            && word.line > previous.line
            && word.is_digits()
        {
            if !is_zero(word) && next.is_numeric() {
                return Some(word.line);
            }
            if next.is_digits() {
                return None;
            }
        }
        previous = word;
    }
    None
}

pub fn read(bytes: &[u8]) -> Result<Vec<Vec<Text>>, Refusal> {
    let words = words(bytes);
    let (mut rest, mut title_bytes, mut titles_end) = (&words[..], 0, 0);
    let mut title: Option<&Word> = None;
    while let [word, after @ ..] = rest {
        word.checked()?;
        title = title.filter(|first| first.line == word.line);
        let is_doubtful =
            word.is_unskippable() || !word.is_marker && title.is_none() && word.is_numeric();
        if is_doubtful && word.line >= titles_end {
            match (count_below(rest).filter(|_| !word.is_among_counts), title) {
                (Some(line), _) => titles_end = line,
                (None, Some(first)) => return first.refuse("ExpectedCount"),
                (None, None) => break,
            }
        }
        if word.is("answer") && title.is_none() {
            break;
        }
        title = title.or((!word.is_marker || word.is("output")).then_some(word));
        title_bytes += word.raw.len();
        if title_bytes > 65_536 {
            return Err(("TooLong", None));
        }
        rest = after;
    }
    let end = rest
        .iter()
        .position(|word| word.is("fence") || word.is("answer") || word.is("output"));
    let (data, below) = rest.split_at(end.unwrap_or(rest.len()));
    let data: Vec<&Word> = data.iter().filter(|word| !word.is_marker).collect();
    let games = if data.is_empty() {
        None
    } else {
        Some(read_games(&data)?)
    };
    for word in below {
        word.checked()?;
        if word.is_unskippable() {
            return word.refuse("DataAfterEnd");
        }
    }
    games.ok_or(("Empty", None))
}

fn read_games(data: &[&Word]) -> Result<Vec<Vec<Text>>, Refusal> {
    let first = data[0].count()?;
    let declared = data
        .get(1)
        .is_none_or(|second| second.is_numeric())
        .then_some(first);
    let mut words = data[usize::from(declared.is_some())..].iter();
    let mut games = Vec::new();
    while let Some(size) = words.next() {
        if !size.checked()?.is_empty() && size.is_bushy() && !size.is_numeric() {
            return size.refuse("TooManyBushes");
        }
        let bushes = size.count()?;
        if declared == Some(games.len() as u64) {
            return size.refuse("TooManyGames");
        }
        let bush = |_| match words.next() {
            Some(word) if !word.is_digits() || word.checked().is_err() => word.bush(),
            _ => size.refuse("TooFewBushes"),
        };
        games.push((0..bushes).map(bush).collect::<Result<_, _>>()?);
    }
    match declared {
        Some(declared) if declared > games.len() as u64 => data[0].refuse("TooFewGames"),
        _ => Ok(games),
    }
}
