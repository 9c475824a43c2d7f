//! What the binaries share: arguments, streams and exit codes.
//!
//! It may use the library's public API. A few small private files of the library are
//! compiled here once more, so that they need not be public.

// Each binary uses a part of what is here.
#![allow(dead_code)]

#[path = "../../tree/alphabet.rs"]
pub mod alphabet;
pub mod arguments;
#[path = "../../text/character.rs"]
pub mod character;
pub mod checker;
pub mod dispatch;
pub mod failure;
pub mod json;
#[path = "../../text/phrase.rs"]
pub mod phrase;
pub mod progress;
#[path = "../../random.rs"]
pub mod random;
pub mod selection;
pub mod source;
pub mod streams;
mod typo;
