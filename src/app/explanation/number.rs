//! Values, as exactly as there is room for.

use std::fmt;
use std::rc::Rc;

use crate::bush::value::Value;

/// It prints exactly.
#[derive(Clone)]
pub enum Number {
    /// The value of bushes, which is never so long that it has to be rounded.
    Short(Value),
    /// A fraction of any length, and the `f64` that is nearest to it.
    Long { exact: Rc<str>, nearest: f64 },
}

/// Where a number is to be written.
#[derive(Clone, Copy)]
pub enum Room {
    Unlimited,
    Sentence,
    /// In a picture: about ten characters.
    Label,
}

impl Number {
    /// The exact fraction if it fits, and else a decimal that says that it is rounded.
    pub fn within(&self, room: Room) -> String {
        let Number::Long { exact, nearest } = self else {
            return self.to_string();
        };
        match room {
            Room::Sentence if exact.len() > 20 => rounded(*nearest, 6, "about "),
            Room::Label if exact.len() > 9 => rounded(*nearest, 3, "≈"),
            _ => self.to_string(),
        }
    }
}

fn rounded(number: f64, decimals: usize, about: &str) -> String {
    match number.abs() {
        0.0 => "nearly 0".into(),
        0.01.. => format!("{about}{number:.decimals$}"),
        _ => format!("{about}{number:.*e}", decimals - 2),
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Number::Short(value) => value.fmt(f),
            Number::Long { exact, .. } => exact.fmt(f),
        }
    }
}
