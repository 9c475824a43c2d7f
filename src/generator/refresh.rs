//! Bringing a dump up to date.

use std::path::Path;
use std::{fs, io, process};

/// Replaces the file whole or not at all, and only if it differs, so that a clean tree
/// is never touched and the build settles.
pub fn refresh(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|present| present == bytes) {
        return Ok(());
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    // Two builds may run at once.
    let draft = path.with_extension(format!("{}.draft", process::id()));
    let replaced = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    if replaced.is_err() {
        let _ = fs::remove_file(&draft);
    }
    replaced
}
