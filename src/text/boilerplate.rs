//! Dropping what may stand around the data: titles, fences, labels and an answer block.

use super::error::{Error, ErrorKind};
use super::format::Format;
use super::marker::Marker;
use super::note::Note;
use super::number::starts_with_number;
use super::phrase::quoted;
use super::place::Place;
use super::scanner::{Scanner, Word};
use super::title_lookahead::{TitleLookahead, Verdict};

/// The most bytes above the data: in words, and with the blanks between them.
const TITLE_LIMIT: u64 = 64 << 10;
const PADDED_TITLE_LIMIT: u64 = 16 << 20;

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
    lookahead: Option<TitleLookahead>,
    /// Lookahead has found that all lines before this one are titles.
    titles_end: u64,
    /// Lookahead has found that this line is none.
    data_line: u64,
    above: Option<Note>,
    below: Option<Note>,
}

impl BoilerplateFilter {
    pub fn new(format: &'static Format) -> BoilerplateFilter {
        BoilerplateFilter {
            scanner: Scanner::new(format.names, format.resembles_data),
            format,
            zone: Zone::Above,
            has_data: false,
            skipped: None,
            title_bytes: 0,
            lookahead: None,
            titles_end: 0,
            data_line: 0,
            above: None,
            below: None,
        }
    }

    /// The next item, or `None` if that takes more text or the input has ended.
    #[inline]
    pub fn item(&mut self) -> Result<Option<Item>, Error> {
        loop {
            if let Some(lookahead) = &mut self.lookahead {
                match lookahead.advance(&mut self.scanner, self.format) {
                    None => return Ok(None),
                    Some(Verdict::DataBeginsAt(line)) => self.titles_end = line,
                    Some(Verdict::NoTitle) => self.data_line = lookahead.doubtful_line,
                }
                self.lookahead = None;
                self.scanner.rewind();
            }
            let Some(word) = self.scanner.word()? else {
                break;
            };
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

    /// Whether a line that may yet prove a title is a whole input if nothing follows.
    pub fn holds_whole_input(&self) -> bool {
        self.lookahead
            .as_ref()
            .is_some_and(|lookahead| lookahead.is_whole_input)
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
        let is_doubtful =
            self.resembles_data(&text) || title.is_none() && starts_with_number(&text);
        match (title, word.marker) {
            _ if self.zone != Zone::Above => self.skip_below(word)?,
            (_, None) if word.line < self.titles_end => self.note(word),
            (_, None)
                if is_doubtful
                    && word.line != self.data_line
                    && !self.scanner.is_line_of_counts(word) =>
            {
                self.lookahead = Some(TitleLookahead::new(&mut self.scanner, word));
                return Ok(false);
            }
            (Some((place, first_word)), None) if is_doubtful => {
                let datum = self.format.datum;
                let remedy = self.format.remedy;
                let word = quoted(&text);
                let hint = format!(
                    "{word} could be a {datum}, so this line is not skipped as a title; remove \
                     the title, or {remedy}"
                );
                return Err((self.format.bad_beginning)(first_word)
                    .at(place.clone())
                    .hint(hint));
            }
            (Some(_), _) | (None, Some(Marker::Fence | Marker::Heading)) => {}
            (None, Some(Marker::Answer)) => self.zone = Zone::AnswerBlock,
            // A problem statement has an `Output` heading above its samples, so here it is a title.
            (None, Some(Marker::Output)) => self.note(word),
            (None, None) if !is_doubtful => self.note(word),
            (None, None | Some(Marker::Name(_))) => {
                self.check_title_limits()?;
                self.zone = Zone::Data;
                self.has_data = true;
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
        if self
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
