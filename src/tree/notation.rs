//! Reading the terms of a sum, which `sum.rs` puts together.
//!
//! ```text
//! term = tree | bush | "(" tree { "," tree } ")"
//! tree = colour... [ "(" tree { "," tree } ")" ]
//! ```

use std::ops::Range;

use super::alphabet::{GREEN_LETTERS, MINUS, PUNCTUATION, colour};
use super::{Tree, two_readings};
use crate::bush::Bush;
use crate::spelling::bad_bush;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::Described;
use crate::text::place::Place;

pub const GREEN_HINT: &str =
    "green edges, which either player may cut, make another game, whose values are not numbers";

const NOTATION_HINT: &str = "write the colours from the ground up, as in `BRRB`, \
    and what a branch carries in parentheses, as in `B(R,BR)`";

#[derive(Clone)]
pub struct Term {
    pub span: Range<usize>,
    pub tree: Tree,
    /// If it was written in the judge's 15 characters.
    pub bush: Option<Bush>,
}

/// Where a tree is written. Within parentheses spaces may stand round it, and outside them a space
/// ends it.
#[derive(Clone, Copy, PartialEq)]
enum Context {
    Outside,
    InParentheses,
}

/// A line of notation, and how far it has been read.
pub struct NotationParser<'a> {
    pub(super) line: Line<'a>,
    pub(super) at: usize,
}

impl<'a> NotationParser<'a> {
    pub fn new(number: u64, text: &'a str) -> NotationParser<'a> {
        NotationParser {
            line: Line { number, text },
            at: 0,
        }
    }

    /// One tree, or several in parentheses.
    pub(super) fn summand(&mut self) -> Result<Vec<Term>, Error> {
        let start = self.at;
        let terms = match self.peek() {
            Some('(') => self.group()?,
            _ => vec![self.term()?],
        };
        two_readings::check_summand(self.line, start..self.at)?;
        Ok(terms)
    }

    /// Steps over the next character if it is one of `wanted`, and returns whether it was.
    pub(super) fn skip_one_of(&mut self, wanted: &str) -> bool {
        let found = self.peek().filter(|&next| wanted.contains(next));
        self.at += found.map_or(0, char::len_utf8);
        found.is_some()
    }

    /// Reads several trees on the ground, as CGSuite writes them: `(l;r)`.
    fn group(&mut self) -> Result<Vec<Term>, Error> {
        let mut terms = Vec::new();
        let opening = self.at;
        self.at += 1;
        loop {
            self.skip_spaces();
            let start = self.at;
            let tree = self.tree(Context::InParentheses)?;
            terms.push(Term {
                span: start..self.at,
                tree,
                bush: None,
            });
            if self.comma_or_closing(opening)? == ')' {
                return Ok(terms);
            }
        }
    }

    /// Steps over what follows a tree in the parentheses that open at `opening`.
    fn comma_or_closing(&mut self, opening: usize) -> Result<char, Error> {
        self.skip_spaces();
        match self.peek() {
            Some(found @ (',' | ';' | ')')) => {
                self.at += 1;
                Ok(found)
            }
            Some(_) => Err(self.unexpected("`,` or `)`")),
            None => {
                self.at = opening;
                Err(self.bad("unbalanced parentheses: this `(` is never closed"))
            }
        }
    }

    /// The trees of these `terms`. It refuses a word of 15 letters: where any tree is allowed, that
    /// could be a stalk as well as a judge's bush.
    pub fn trees(&self, terms: Vec<Term>) -> Result<Vec<Tree>, Error> {
        let tree = |term: Term| match &self.line.text[term.span.clone()] {
            word if term.bush.is_some() && is_full(word) => {
                Err(two_readings::bush_or_stalk(self.line, term.span))
            }
            _ => Ok(term.tree),
        };
        terms.into_iter().map(tree).collect()
    }

    pub fn place(&self, span: Range<usize>) -> Place {
        Place::in_line(self.line.number, self.line.text, span)
    }

    fn term(&mut self) -> Result<Term, Error> {
        let start = self.at;
        let rest = &self.line.text[self.at..];
        let ends_word = |character: char| {
            character.is_whitespace()
                || PUNCTUATION.contains(character)
                || MINUS.contains(character)
        };
        let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
        let carries = after.starts_with('(');
        if !carries && (word.contains(['*', '.']) || is_full(word)) {
            self.at += word.len();
            let span = start..self.at;
            let bush: Bush = word
                .parse()
                .map_err(|fault| bad_bush(fault, self.place(span.clone())))?;
            return Ok(Term {
                span,
                tree: bush.into(),
                bush: Some(bush),
            });
        }
        let tree = self.tree(Context::Outside)?;
        Ok(Term {
            span: start..self.at,
            tree,
            bush: None,
        })
    }

    /// It does not recurse, since parentheses may be a million deep.
    fn tree(&mut self, context: Context) -> Result<Tree, Error> {
        let mut tree = Tree::default();
        // For each open parenthesis, its place and the branch before it.
        let mut open: Vec<(usize, usize)> = Vec::new();
        loop {
            let foot = open.last().map(|&(_, branch)| branch);
            let context = foot.map_or(context, |_| Context::InParentheses);
            let top = self.stalk(&mut tree, foot, context)?;
            if self.peek() == Some('(') {
                open.push((self.at, top));
                self.at += 1;
                continue;
            }
            loop {
                let Some(&(opening, _)) = open.last() else {
                    return Ok(tree);
                };
                if self.comma_or_closing(opening)? != ')' {
                    break;
                }
                open.pop();
            }
        }
    }

    /// Grows one colour or more on `foot`, and returns the last.
    fn stalk(
        &mut self,
        tree: &mut Tree,
        foot: Option<usize>,
        context: Context,
    ) -> Result<usize, Error> {
        let mut top = None;
        loop {
            let end_of_stalk = self.at;
            let has_space = context == Context::InParentheses && self.skip_spaces();
            match (self.peek(), top) {
                (Some(letter), Some(_)) if has_space && colour(letter).is_some() => {
                    return Err(two_readings::space_in_stalk(self.line, end_of_stalk));
                }
                (Some(letter), _) if colour(letter).is_some() => {
                    top = colour(letter).map(|owner| tree.grow(top.or(foot), owner));
                    self.at += 1;
                }
                (Some(other), _) if other.is_alphanumeric() => {
                    return Err(self.unknown_colour(other));
                }
                (_, Some(top)) => return Ok(top),
                (None, None) if context == Context::InParentheses => {
                    return Err(
                        self.bad("unbalanced parentheses: the line ends before a colour and `)`")
                    );
                }
                (_, None) => return Err(self.unexpected("a colour")),
            }
        }
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.line.text[self.at..].chars().next()
    }

    /// Returns whether there were any.
    pub(super) fn skip_spaces(&mut self) -> bool {
        let start = self.at;
        self.at = self.line.text.len() - self.line.text[start..].trim_start().len();
        self.at > start
    }

    fn here(&self) -> Place {
        self.place(self.at..self.at + self.peek().map_or(0, char::len_utf8))
    }

    pub(super) fn bad(&self, message: &str) -> Error {
        Error::new(ErrorKind::BadNotation, message)
            .at(self.here())
            .hint(NOTATION_HINT)
    }

    pub(super) fn unexpected(&self, expected: &str) -> Error {
        if self.line.text[self.at..]
            .trim_start_matches([':', ' '])
            .starts_with('{')
        {
            return self
                .bad("this is CGSuite's way to name a vertex, with which it writes a cycle")
                .hint("a cycle needs an edge list here: a line `from to colour` for each edge")
                .command_line_hint(
                    "a cycle needs an edge list here: give `thicket` a line `from to colour` \
                     for each edge",
                );
        }
        let found = self
            .peek()
            .map_or("nothing".into(), |found| Described(found).to_string());
        self.bad(&format!("expected {expected}, found {found}"))
    }

    fn unknown_colour(&self, letter: char) -> Error {
        let is_green = GREEN_LETTERS.contains(letter) || "Ee".contains(letter);
        let letter = Described(letter);
        let (message, hint) = if is_green {
            (format!("{letter} is a green edge"), GREEN_HINT)
        } else {
            (
                format!("unknown colour {letter}"),
                "blue is `B` or `L`, and red is `R`",
            )
        };
        Error::new(ErrorKind::UnknownColour, message)
            .at(self.here())
            .hint(hint)
    }
}

/// Whether `word` is a bush that lacks no branch, and so also a stalk.
fn is_full(word: &str) -> bool {
    word.len() == 15
        && word
            .parse::<Bush>()
            .is_ok_and(|bush| bush.branch_count() == 15)
}
