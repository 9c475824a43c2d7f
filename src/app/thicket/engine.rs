//! `thicket` as the engine of the web page: one call, which runs a command that the page needs.

#![allow(unsafe_code)]

use std::ffi::OsString;
use std::io::{self, Write};

use super::{BINARY, draw, explain, generate};
use crate::app::cli::command::{Binary, Command};
use crate::app::cli::failure::{Cause, Failure, Kind};
use crate::app::cli::json::Quoted;
use crate::host::{Sink, Source};

/// Every page holds a copy of the engine, so the help and the other commands are left out.
const ENGINE: Binary = Binary {
    main_job: Command {
        name: "",
        help: "",
        flags: &[],
        options: &[],
        most_operands: 0,
        run: |arguments, _| Err(arguments.misuse("the engine needs a command")),
    },
    commands: &[
        without_help(explain::COMMAND),
        without_help(draw::COMMAND),
        without_help(generate::COMMAND),
    ],
    ..BINARY
};

const fn without_help(command: Command) -> Command {
    Command {
        help: "",
        ..command
    }
}

/// Reads its arguments and input from the page, and writes its output and any failure there.
// SAFETY: the engine has no other symbol of this name.
#[unsafe(no_mangle)]
extern "C" fn run_command() {
    let arguments = io::read_to_string(Source::Arguments).expect("the page writes UTF-8");
    let words = Vec::from_iter(arguments.split_terminator('\0').map(OsString::from));
    if let Err(Failure::Report(report)) = ENGINE.run(&words) {
        write_failure(&report.cause).expect("the page takes all that is written");
    }
}

/// A `Failure` of `page/script/types.js`. A report's hints are only for the terminal.
fn write_failure(cause: &Cause) -> io::Result<()> {
    let (kind, message) = match cause {
        Cause::Input(error) => ("input", error.message()),
        Cause::Work { kind, message, .. } => match kind {
            Kind::OutOfTime(_) => ("time", &**message),
            Kind::OutOfMemory => ("memory", &**message),
            Kind::Refused => ("refused", &**message),
        },
    };
    let output = &mut Sink::Failure;
    write!(output, r#"{{"kind":"{kind}","message":{}"#, Quoted(message))?;
    if let Cause::Input(error) = cause {
        if let (Some(line), Some(excerpt)) = (error.line(), error.excerpt()) {
            write!(output, r#","line":{line},"excerpt":{}"#, Quoted(&excerpt))?;
        }
        if let Some(advice) = error.advice() {
            write!(output, r#","advice":{}"#, Quoted(advice))?;
        }
    }
    if let Cause::Work {
        subject: Some(subject),
        ..
    } = cause
    {
        write!(output, r#","position":{}"#, Quoted(&subject.name))?;
        if let Some(line) = subject.line {
            write!(output, r#","line":{line}"#)?;
        }
    }
    write!(output, "}}")
}
