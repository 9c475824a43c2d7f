//! Making positions of the edges, trees and titles that a reader finds.

use std::collections::VecDeque;
use std::mem;

use super::edge_list::EdgeList;
use super::naming::Naming;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::place::Place;
use crate::thicket::position::{Position, clean_title};

/// A position, or why it could not be read.
pub struct Entry {
    pub title: Option<String>,
    pub position: Result<Position, Error>,
}

#[derive(Default)]
pub struct Builder {
    pub naming: Naming,
    /// The edge list that is being read.
    pub list: EdgeList,
    /// Whether that list has had a fault. Then the rest of it is to be passed over.
    pub is_refused: bool,
    /// The title of the position that is emitted next.
    title: Option<(String, Place)>,
    /// What has been emitted, and not yet asked for.
    pub entries: VecDeque<Entry>,
}

impl Builder {
    /// Whether an edge list has begun, sound or not.
    pub fn is_in_list(&self) -> bool {
        self.list.has_data || self.is_refused
    }

    /// The position above must have been ended.
    pub fn set_title(&mut self, line: Line, title: &str) {
        self.refuse_unused_title();
        self.replace_title(line, title);
    }

    pub fn replace_title(&mut self, line: Line, title: &str) {
        self.title = Some((title.into(), line.place(line.text)));
    }

    pub fn refuse_unused_title(&mut self) {
        if let Some((_, place)) = &self.title {
            let error = Error::new(ErrorKind::BadLayout, "no position follows this title");
            let error = error.at(place.clone());
            self.emit(Err(error.hint("put a title above its position")));
        }
    }

    /// Emits `error` in place of the list, unless that has been refused already.
    pub fn refuse(&mut self, error: Error) {
        self.list = EdgeList::default();
        if !mem::replace(&mut self.is_refused, true) {
            self.emit(Err(error));
        }
    }

    pub fn end_list(&mut self) {
        let list = mem::take(&mut self.list);
        if !mem::take(&mut self.is_refused) && list.has_data {
            let position = list.finish(&mut self.naming);
            self.emit(position);
        }
    }

    pub fn emit(&mut self, position: Result<Position, Error>) {
        let title = self.title.take().and_then(|(title, _)| clean_title(&title));
        self.entries.push_back(Entry { title, position });
    }
}
