//! `thicket` as the engine of the web page: one call, which runs any command.

#![allow(unsafe_code)]

use std::ffi::OsString;
use std::io;

use super::BINARY;
use crate::host::Source;

/// Reads its arguments and input from the page, writes to the page, and returns the exit code.
// SAFETY: the engine has no other symbol of this name.
#[unsafe(no_mangle)]
extern "C" fn run_command() -> u8 {
    let arguments = io::read_to_string(Source::Arguments).expect("the page writes UTF-8");
    BINARY.run(&Vec::from_iter(
        arguments.split_terminator('\0').map(OsString::from),
    ))
}
