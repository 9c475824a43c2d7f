//! `--save`: keeping the input on which a program failed.

use std::ffi::OsStr;
use std::fs::{self, OpenOptions};
use std::io;
use std::path::Path;

use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::{Exit, Failure, found_fault};
use crate::app::cli::streams::Output;
use crate::text::phrase::quoted;

pub struct Save<'a>(Option<&'a Path>);

impl<'a> Save<'a> {
    /// Checks before any run that the file can be written, and is not the solution.
    pub fn new(arguments: &'a Arguments) -> Result<Save<'a>, Failure> {
        let save = Save(arguments.values("--save").next().map(Path::new));
        let Some(path) = save.0.filter(|_| !save.is_stdout()) else {
            return Ok(save);
        };
        if arguments.operands.iter().any(|word| names(word, path)) {
            let name = quoted(&path.to_string_lossy());
            return Err(Failure::new(format_args!(
                "--save would overwrite {name}, which is part of the command being tested"
            ))
            .hint("save the failing input elsewhere, as in --save input.txt"));
        }
        let is_new = path.symlink_metadata().is_err();
        let opened = OpenOptions::new().append(true).create(true).open(path);
        opened
            .and_then(|_| {
                if is_new {
                    fs::remove_file(path)
                } else {
                    Ok(())
                }
            })
            .map_err(|cause| unwritable(path, cause))?;
        Ok(save)
    }

    /// Where the report goes: to `stdout`, unless that is kept for the input.
    pub fn report_output<'o>(&self, stdout: &'o mut Output) -> Box<Output<'o>> {
        if self.is_stdout() {
            Box::new(io::stderr())
        } else {
            Box::new(stdout)
        }
    }

    /// Saves the failing `input`, once it has been `reported`.
    pub fn finish(&self, stdout: &mut Output, input: &str, reported: io::Result<()>) -> Exit {
        match self.0 {
            Some(_) if self.is_stdout() => return found_fault(stdout.write_all(input.as_bytes())),
            Some(path) => fs::write(path, input).map_err(|cause| unwritable(path, cause))?,
            None => {}
        }
        found_fault(reported)
    }

    fn is_stdout(&self) -> bool {
        self.0 == Some(Path::new("-"))
    }
}

fn unwritable(path: &Path, cause: io::Error) -> Failure {
    Failure::new(format_args!(
        "cannot write {}: {cause}",
        quoted(&path.to_string_lossy())
    ))
}

/// Whether `word` names the file, alone or as part of an option or a shell command.
fn names(word: &OsStr, file: &Path) -> bool {
    let text = word.to_string_lossy();
    let parts = text
        .split(|character| " \t\n=<>|;&'\"()".contains(character))
        .map(Path::new);
    let identity = |path: &Path| {
        // On Unix this also sees through hard links.
        #[cfg(unix)]
        return path.metadata().ok().map(|found| {
            use std::os::unix::fs::MetadataExt;
            (found.dev(), found.ino())
        });
        #[cfg(not(unix))]
        return path.canonicalize().ok();
    };
    let wanted = identity(file);
    parts
        .chain([Path::new(word)])
        .any(|path| path == file || wanted.is_some() && identity(path) == wanted)
}
