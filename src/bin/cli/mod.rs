//! What the binaries share: arguments, streams and exit codes.
//!
//! It may use the library's public API. Three small private files of the library are
//! compiled here once more, so that they need not be public.

// Each binary uses a part of what is here.
#![allow(dead_code)]

pub mod arguments;
#[path = "../../text/character.rs"]
pub mod character;
pub mod dispatch;
pub mod failure;
pub mod json;
#[path = "../../text/phrase.rs"]
pub mod phrase;
#[path = "../../random.rs"]
pub mod random;
pub mod streams;

// Loading libgcc_s takes longer than solving a judge's input, so link the same
// code statically. The block is empty: nothing here is called.
#[cfg(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
#[allow(unsafe_code)]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}
