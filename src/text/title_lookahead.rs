//! Reading ahead to decide whether a doubtful line above the data is a title.
//!
//! `Problem B.` and `465 Hackenbush` could be titles or damaged data. Such a line is a title
//! if a later line begins data that checks itself, such as a count of games. If a game had
//! been skipped, that count would show it.

use super::format::Format;
use super::marker::Marker;
use super::number::is_count;
use super::scanner::{Scanner, Word};

/// How far to look, in bytes.
const REACH: u64 = 64 << 10;

pub enum Verdict {
    /// All lines before this one are titles.
    DataBeginsAt(u64),
    NoTitle,
}

pub struct TitleLookahead {
    pub doubtful_line: u64,
    start: u64,
    latest_line: u64,
    /// The first word of a later line and its number, until the word after it is read.
    candidate: Option<(String, u64)>,
    data_words: usize,
    /// Whether the doubtful line has just one word so far, and that word alone would be a valid
    /// input, as `0` is a count of no games. A label or a fence after it then ends the input,
    /// and so does Enter at a terminal.
    pub is_whole_input: bool,
}

impl TitleLookahead {
    /// Starts at `word`, which was just read. Afterwards the scanner must be rewound.
    pub fn new(scanner: &mut Scanner, word: Word) -> TitleLookahead {
        scanner.set_checkpoint(word);
        TitleLookahead {
            doubtful_line: word.line,
            start: scanner.scanned(),
            latest_line: 0,
            candidate: None,
            data_words: 0,
            is_whole_input: false,
        }
    }

    /// Gives `None` if the verdict takes more text.
    pub fn advance(&mut self, scanner: &mut Scanner, format: &Format) -> Option<Verdict> {
        loop {
            let word = scanner
                .word()
                .ok()
                .filter(|_| scanner.scanned() - self.start <= REACH);
            let verdict = match word {
                None => Some(Verdict::NoTitle),
                Some(Some(word)) => self.read(word, &scanner.text(word), format),
                Some(None) if scanner.has_ended() => {
                    self.judge_candidate("", format).or(Some(Verdict::NoTitle))
                }
                Some(None) => return None,
            };
            if verdict.is_some() {
                return verdict;
            }
        }
    }

    fn read(&mut self, word: Word, text: &str, format: &Format) -> Option<Verdict> {
        let second = match word.marker {
            Some(Marker::Heading) => return None,
            Some(_) => "",
            None => text,
        };
        if let Some(verdict) = self.judge_candidate(second, format) {
            return Some(verdict);
        }
        let begins_later_line = word.line > self.latest_line.max(self.doubtful_line);
        match word.marker {
            Some(Marker::Name(_)) if begins_later_line => Some(Verdict::DataBeginsAt(word.line)),
            Some(marker) => {
                (marker == Marker::Answer || self.is_whole_input).then_some(Verdict::NoTitle)
            }
            None => {
                self.is_whole_input = self.latest_line == 0 && (format.is_whole_input)(text);
                self.latest_line = word.line;
                self.candidate = begins_later_line.then(|| (text.into(), word.line));
                self.data_words += usize::from(text.contains('\0') || (format.is_data)(text));
                (self.data_words > format.most_data_words).then_some(Verdict::NoTitle)
            }
        }
    }

    fn judge_candidate(&mut self, second: &str, format: &Format) -> Option<Verdict> {
        let (first, line) = self.candidate.take()?;
        if (format.begins_checked_data)(&first, second) {
            return Some(Verdict::DataBeginsAt(line));
        }
        // Two numbers in a row are data, such as a game of no bushes and the next game's count.
        (is_count(&first) && !second.is_empty() && is_count(second)).then_some(Verdict::NoTitle)
    }
}
