//! Values for places where a long fraction would not fit.

use hackenbush::thicket::Dyadic;

/// For a sentence.
pub fn briefly(value: &Dyadic) -> String {
    within(value, 20, 6, "about ")
}

/// For a picture: about ten characters.
pub fn very_briefly(value: &Dyadic) -> String {
    within(value, 9, 3, "≈")
}

fn within(value: &Dyadic, length: usize, decimals: usize, about: &str) -> String {
    match (value.to_string(), value.to_f64()) {
        (exact, _) if exact.len() <= length => exact,
        (_, 0.0) => "nearly 0".into(),
        (_, near) if near.abs() >= 0.01 => format!("{about}{near:.decimals$}"),
        (_, near) => format!("{about}{near:.*e}", decimals - 2),
    }
}
