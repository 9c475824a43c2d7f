//! What may stand around the data: titles, fences, labels and an answer block.

use super::error::{Error, ErrorKind};
use super::marker::Marker;
use super::note::Note;
use super::number::starts_with_number;
use super::phrase::quoted;
use super::place::Place;
use super::scanner::{Scanner, Word};

/// The most bytes above the data: in words, and with the blanks between them.
const TITLE_LIMIT: u64 = 64 << 10;
const PADDED_TITLE_LIMIT: u64 = 16 << 20;

/// What tells one game's data from the text around it.
pub struct Format {
    /// Labels that are part of the data.
    pub names: &'static [&'static str],
    /// Whether a word could be data, and so must never be skipped.
    pub resembles_data: fn(&str) -> bool,
    /// What such a word is called.
    pub datum: &'static str,
    /// The words of an answer block, which need no note.
    pub answers: &'static [&'static str],
    /// The error for a word that cannot begin the data.
    pub bad_beginning: fn(&str) -> Error,
    /// What the input should have been, as a hint.
    pub expected: &'static str,
}

#[derive(Clone, Copy)]
pub enum Item {
    Word(Word),
    /// The data is over, though the input may go on.
    End,
}

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Above,
    Data,
    Below,
    AnswerBlock,
}

pub struct BoilerplateFilter {
    pub scanner: Scanner,
    format: &'static Format,
    zone: Zone,
    has_data: bool,
    /// The latest skipped line, and the first skipped word on it.
    skipped: Option<(Place, String)>,
    title_bytes: u64,
    above: Option<Note>,
    below: Option<Note>,
}

impl BoilerplateFilter {
    pub fn new(format: &'static Format) -> BoilerplateFilter {
        BoilerplateFilter {
            scanner: Scanner::new(format.names),
            format,
            zone: Zone::Above,
            has_data: false,
            skipped: None,
            title_bytes: 0,
            above: None,
            below: None,
        }
    }

    /// The next item, or `None` if that takes more text or the input has ended.
    pub fn item(&mut self) -> Result<Option<Item>, Error> {
        while let Some(word) = self.scanner.word()? {
            if !self.has_data && !self.begins_data(word)? {
                continue;
            }
            match (self.zone, word.marker) {
                (_, Some(Marker::Heading)) => {}
                (Zone::Data, Some(marker @ (Marker::Fence | Marker::Answer | Marker::Output))) => {
                    self.zone = if marker == Marker::Fence {
                        Zone::Below
                    } else {
                        Zone::AnswerBlock
                    };
                    return Ok(Some(Item::End));
                }
                (Zone::Data, _) => return Ok(Some(Item::Word(word))),
                _ => self.skip_below(word)?,
            }
        }
        if !self.has_data {
            self.check_title_limits()?;
        }
        match (self.scanner.has_ended(), self.has_data, self.zone) {
            (true, false, _) => Err(self.empty()),
            (true, true, Zone::Data) => {
                self.zone = Zone::Below;
                Ok(Some(Item::End))
            }
            _ => Ok(None),
        }
    }

    /// Whether the data has begun and not ended, and all the text so far has been read.
    pub fn can_skip(&self) -> bool {
        self.zone == Zone::Data && self.scanner.is_drained()
    }

    pub fn notes(&self) -> Vec<Note> {
        self.above.iter().chain(&self.below).cloned().collect()
    }

    /// Skips `word` unless it is the first of the data.
    fn begins_data(&mut self, word: Word) -> Result<bool, Error> {
        let text = self.scanner.text(word);
        let title = self
            .skipped
            .as_ref()
            .filter(|(place, _)| place.line == word.line);
        match (title, word.marker) {
            _ if self.zone != Zone::Above => self.skip_below(word)?,
            (Some((place, first_word)), None) if self.resembles_data(&text) => {
                let datum = self.format.datum;
                let word = quoted(&text);
                let hint = format!(
                    "{word} could be a {datum}, so this line is never skipped as a title; remove the title, or put the data on lines of its own"
                );
                return Err((self.format.bad_beginning)(first_word)
                    .at(place.clone())
                    .hint(hint));
            }
            (Some(_), _) | (None, Some(Marker::Fence | Marker::Heading)) => {}
            (None, Some(Marker::Answer)) => self.zone = Zone::AnswerBlock,
            // A statement has such a heading above its samples.
            (None, Some(Marker::Output)) => self.note(word),
            (None, None) if !starts_with_number(&text) && !self.resembles_data(&text) => {
                self.note(word)
            }
            (None, None | Some(Marker::Name(_))) => {
                self.check_title_limits()?;
                (self.zone, self.has_data) = (Zone::Data, true);
                return Ok(true);
            }
        }
        self.title_bytes += word.length() as u64;
        self.check_title_limits()?;
        Ok(false)
    }

    fn skip_below(&mut self, word: Word) -> Result<(), Error> {
        let text = self.scanner.text(word);
        let is_answer = |answer: &&str| answer.eq_ignore_ascii_case(&text);
        match word.marker {
            Some(Marker::Answer | Marker::Output) => self.zone = Zone::AnswerBlock,
            Some(Marker::Fence | Marker::Heading) => {}
            None if self.resembles_data(&text) => {
                let datum = self.format.datum;
                let end = if self.zone == Zone::Below {
                    "closing fence"
                } else {
                    "answer block"
                };
                let message = format!(
                    "there are more games after the {end}: {} could be a {datum}",
                    quoted(&text)
                );
                return Err(Error::new(ErrorKind::DataAfterEnd, message)
                    .at(self.scanner.place(word))
                    .hint("give one input at a time"));
            }
            None if self.zone == Zone::AnswerBlock && self.format.answers.iter().any(is_answer) => {
            }
            _ => self.note(word),
        }
        Ok(())
    }

    /// NULs could be data in UTF-16 that has lost its byte-order mark.
    fn resembles_data(&self, text: &str) -> bool {
        text.contains('\0') || (self.format.resembles_data)(text)
    }

    fn note(&mut self, word: Word) {
        let text = self.scanner.text(word);
        let is_language = self.scanner.touches_fence(word) && text.starts_with(char::is_alphabetic);
        if is_language
            || self
                .skipped
                .as_ref()
                .is_some_and(|(place, _)| place.line == word.line)
        {
            return;
        }
        let place = self.scanner.place(word);
        let note = if self.has_data {
            &mut self.below
        } else {
            &mut self.above
        };
        match note {
            Some(Note::SkippedText { lines, .. }) => *lines += 1,
            note => {
                *note = Some(Note::SkippedText {
                    line: word.line,
                    lines: 1,
                    beginning: place.rest_of_line(),
                });
            }
        }
        self.skipped = Some((place, text.into()));
    }

    fn check_title_limits(&self) -> Result<(), Error> {
        let limit = if self.title_bytes > TITLE_LIMIT {
            "64 KiB of text"
        } else if self.scanner.scanned() > PADDED_TITLE_LIMIT {
            "16 MiB of the input"
        } else {
            return Ok(());
        };
        let message =
            format!("there is no data in the first {limit}, the limit for what may stand above it");
        Err(self.without_data(ErrorKind::TooLong, &message))
    }

    fn empty(&self) -> Error {
        let message = match self.title_bytes {
            0 => "there is no input: it is empty",
            _ => "there is no input data, only other text",
        };
        self.without_data(ErrorKind::Empty, message)
    }

    /// Points at the last title, if there was one.
    fn without_data(&self, kind: ErrorKind, message: &str) -> Error {
        let error = Error::new(kind, message).hint(self.format.expected);
        match &self.skipped {
            Some((place, _)) => error.at(place.clone()),
            None => error,
        }
    }
}
