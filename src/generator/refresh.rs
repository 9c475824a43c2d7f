//! Bringing a dump up to date.

use std::path::Path;
use std::{fs, io, process};

/// Replaces the file whole or not at all, and only if it differs, so that a clean tree
/// is never touched and the build settles.
pub fn refresh(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|present| present == bytes) {
        return Ok(());
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // Two builds may run at once.
    let draft = path.with_extension(format!("{}.draft", process::id()));
    let replaced = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    replaced.inspect_err(|_| drop(fs::remove_file(&draft)))
}
