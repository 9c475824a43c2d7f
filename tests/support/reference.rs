//! A reader written from `docs/input.md` for clarity: the whole input in
//! memory, a line at a time. It leaves out the limit on text above the data.

use super::oracle::{self, Text};

/// The name of an `ErrorKind`, and the line and column where that is defined.
pub type Refusal = (&'static str, Option<(usize, usize)>);

#[derive(Clone)]
struct Word {
    text: String,
    is_marker: bool,
    touches_fence: bool,
    line: usize,
    column: usize,
}

impl Word {
    fn refuse<T>(&self, kind: &'static str) -> Result<T, Refusal> {
        Err((kind, Some((self.line, self.column))))
    }

    fn checked(&self) -> Result<&str, Refusal> {
        if self.text.len() > 1000 {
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
        let is_lead =
            |c: &char| "+-−\u{2060}\u{feff}".contains(*c) || ('\u{200b}'..='\u{2015}').contains(c);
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
            return Err(("ForeignCharacter", Some((self.line, self.column + index))));
        }
        let plain = self.text.replace('\\', "").replace('.', "*").to_uppercase();
        match Text::try_from(plain.as_bytes()) {
            Err(_) => self.refuse("WrongLength"),
            Ok(bush) if oracle::floating(&bush).is_some() => self.refuse("FloatingBranch"),
            Ok(bush) => Ok(bush),
        }
    }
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
            let stray = |&byte: &u8| if byte == 0xA0 { ' ' } else { '?' };
            let chunks = rest.utf8_chunks();
            chunks
                .flat_map(|chunk| {
                    chunk
                        .valid()
                        .chars()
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
    let start = rest
        .iter()
        .take(100)
        .collect::<String>()
        .to_ascii_lowercase();
    let label = &start[..start.find(':')?];
    ["", "**", "__", "\\*\\*"].into_iter().find_map(|bold| {
        let name = label.strip_prefix(bold)?;
        let (name, length) = match name.strip_suffix(bold) {
            Some(name) => (name, label.len() + 1),
            None => (
                name,
                start[label.len() + 1..]
                    .starts_with(bold)
                    .then_some(label.len() + 1 + bold.len())?,
            ),
        };
        match name
            .split_once(' ')
            .map(|(first, second)| (first, second.trim_start_matches(' ')))
        {
            None if name == "answer" => Some(("answer", length)),
            None if name == "example" || name == "input" => Some(("heading", length)),
            Some(("input", "data")) => Some(("heading", length)),
            _ => None,
        }
    })
}

fn words(bytes: &[u8]) -> Vec<Word> {
    let text = decode(bytes)
        .replace("\r\n", "\n")
        .replace(['\t', ',', ';', '\u{a0}', '\u{2007}', '\u{202f}'], " ");
    let mut words = Vec::new();
    for (line, characters) in (1..).zip(text.split(['\n', '\r'])) {
        let characters: Vec<char> = characters.chars().collect();
        let mut at = 0;
        while at < characters.len() {
            let plain: String = characters[at..].iter().take_while(|&&c| c != ' ').collect();
            let found = marker(&characters[at..]);
            let length = found.map_or(plain.chars().count(), |(_, length)| length);
            let text = found.map_or(plain, |(name, _)| name.into());
            if length > 0 {
                words.push(Word {
                    text,
                    is_marker: found.is_some(),
                    touches_fence: characters[..at].last().is_some_and(|&c| "`~".contains(c)),
                    line,
                    column: at + 1,
                });
            }
            at += length.max(1);
        }
    }
    words
}

pub fn read(bytes: &[u8]) -> Result<Vec<Vec<Text>>, Refusal> {
    let words = words(bytes);
    let mut rest = &words[..];
    while let [first, ..] = rest {
        if first.is("answer")
            || (!first.is_marker && (first.is_numeric() || first.is_unskippable()))
        {
            break;
        }
        let length = rest
            .iter()
            .take_while(|word| word.line == first.line)
            .count();
        let is_language = first.touches_fence && first.text.starts_with(char::is_alphabetic);
        let (skipped, after) = rest.split_at(if first.is_marker || is_language {
            1
        } else {
            length
        });
        for word in skipped {
            word.checked()?;
            if word.is_unskippable() {
                return first.refuse("ExpectedCount");
            }
        }
        rest = after;
    }
    let end = rest
        .iter()
        .position(|word| word.is("fence") || word.is("answer"));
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
