//! Reading a sum, for `hackenbush` and `thicket` alike. `notation.rs` reads each term.
//!
//! ```text
//! sum  = "0" | ["-"] part { ["+" | "-"] part }
//! part = [count "*"] term | number             a number needs a sign before it
//! ```

use std::iter;

use super::Tree;
use super::alphabet::MINUS;
use super::notation::{NotationParser, Term};
use crate::text::character::is_count;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;

/// What differs between those who read sums.
pub struct Dialect {
    /// A sum with more branches is refused, before its copies are made.
    pub most_edges: usize,
    /// The stalk that a number such as `3/8` stands for, or else why there is none.
    pub stalk: fn(&str) -> Result<Tree, String>,
}

impl<'a> NotationParser<'a> {
    /// The trees of the sum, each as often as it is meant, and with the colours swapped in those
    /// that are subtracted.
    pub fn terms(&mut self, dialect: &Dialect) -> Result<Vec<Term>, Error> {
        let mut terms = Vec::new();
        if self.line.text.trim() == "0" {
            return Ok(terms);
        }
        let mut edges = 0_usize;
        let mut has_tree = false;
        let mut number_before = None;
        loop {
            let sign = self.sign();
            // `BR + 2 BR` could mean two copies.
            if let (Some(number), None) = (number_before.take(), sign) {
                return Err(self.stray_number(number));
            }
            let number = self.number();
            let copies = self.copies(number);
            let summand = if number.is_empty() || copies.is_some() {
                has_tree = true;
                self.summand()?
            } else if sign.is_some() {
                number_before = Some(number);
                vec![self.stalk_of(number, dialect)?]
            } else {
                return Err(self.stray_number(number));
            };
            for mut term in summand {
                // The limit would not stop copies of the empty bush, and one is as good as many.
                let size = term.tree.branches().len();
                let most_copies = if size == 0 { 1 } else { usize::MAX };
                let copies = copies.unwrap_or(1).min(most_copies);
                edges = edges.saturating_add(size.saturating_mul(copies));
                if edges > dialect.most_edges {
                    return Err(too_many_edges(self.line, dialect.most_edges));
                }
                if sign == Some('-') {
                    term.tree = -term.tree;
                    term.bush = term.bush.map(|bush| -bush);
                }
                terms.extend(iter::repeat_n(term, copies));
            }
            match self.has_more()? {
                true => {}
                false if has_tree => return Ok(terms),
                false => return Err(self.stray_number(number)),
            }
        }
    }

    fn stalk_of(&self, number: &str, dialect: &Dialect) -> Result<Term, Error> {
        let refusal = |cause| self.line.error_at(ErrorKind::BadNotation, number, cause);
        Ok(Term {
            span: self.line.span(number),
            tree: (dialect.stalk)(number).map_err(refusal)?,
            bush: None,
        })
    }

    fn stray_number(&self, number: &str) -> Error {
        let shown = quoted(number);
        let message = format!("the number {shown} is not clearly a term of a sum");
        let error = self.line.error_at(ErrorKind::BadNotation, number, message);
        error.hint(
            "copies are written `8*BRRB`. A value is one fraction, such as `3/2` for one and a \
             half, and comes after the trees with `+` or `-`, as in `BRRB - 3/8`",
        )
    }

    /// Steps over the sign before a summand, and gives it as `+` or `-`.
    fn sign(&mut self) -> Option<char> {
        let is_first = self.at == 0;
        self.skip_spaces();
        let has_plus = !is_first && self.skip_one_of("+");
        self.skip_spaces();
        let has_minus = self.skip_one_of(MINUS);
        self.skip_spaces();
        has_minus.then_some('-').or(has_plus.then_some('+'))
    }

    /// Steps over a number such as `3/8`, and gives it. It is empty if none starts here.
    fn number(&mut self) -> &'a str {
        let rest = &self.line.text[self.at..];
        let is_numeral = |next: char| next.is_ascii_digit() || "/^.".contains(next);
        let length = match self.peek() {
            Some('0'..='9') => rest.len() - rest.trim_start_matches(is_numeral).len(),
            _ => 0,
        };
        self.at += length;
        &rest[..length]
    }

    /// If `number`, which was just read, is the `8` of `8*BRRB`, steps over the `*` and gives it.
    fn copies(&mut self, number: &str) -> Option<usize> {
        let rest = self.line.text[self.at..].trim_start().strip_prefix('*');
        let rest = rest.filter(|_| is_count(number))?.trim_start();
        self.at = self.line.text.len() - rest.len();
        Some(number.parse().unwrap_or(usize::MAX))
    }

    /// Whether another summand follows the one just read.
    fn has_more(&mut self) -> Result<bool, Error> {
        let has_gap = self.skip_spaces();
        match self.peek() {
            None => Ok(false),
            Some(')') => Err(self.bad("unbalanced parentheses: this `)` closes nothing")),
            Some(next) if has_gap || next == '+' || MINUS.contains(next) => Ok(true),
            Some(_) => Err(self.unexpected("a space or `+` before another tree")),
        }
    }
}

pub fn too_many_edges(line: Line, most: usize) -> Error {
    let message = format!("this position has more than {most} edges");
    line.error(ErrorKind::TooManyEdges, message)
}
