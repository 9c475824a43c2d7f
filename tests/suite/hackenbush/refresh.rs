//! How `build.rs` replaces a dump. `.ci/run` checks when it does so.

use std::fs;
use std::io::Read;

#[path = "../../../src/generator/refresh.rs"]
mod generator;
use generator::refresh;

#[test]
fn a_dump_is_written_only_if_it_differs_and_never_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("data/values.tsv");
    refresh(&path, b"old").unwrap();
    let file = fs::File::options().write(true).open(&path).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    refresh(&path, b"old").unwrap();
    assert_eq!(
        path.metadata().unwrap().modified().unwrap(),
        std::time::UNIX_EPOCH
    );

    let (mut reader, mut seen) = (fs::File::open(&path).unwrap(), String::new());
    refresh(&path, b"new").unwrap();
    reader.read_to_string(&mut seen).unwrap();
    assert_eq!(
        (&*seen, &*fs::read_to_string(&path).unwrap()),
        ("old", "new")
    );
}

#[test]
fn a_failed_refresh_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("values.tsv");
    fs::create_dir(&path).unwrap();
    assert!(refresh(&path, b"new").is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
