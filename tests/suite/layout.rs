//! Who may import what, as `docs/code.md` gives it.

use std::fs;
use std::path::{Path, PathBuf};

/// The folders of the library. Each may use only itself and those before it.
const LIBRARY: [&str; 13] = [
    "bush",
    "generator",
    "random",
    "memory",
    "text",
    "spelling",
    "simd",
    "table",
    "game",
    "tree",
    "judge",
    "thicket",
    "devyatka",
];

/// The folders that the binaries share, likewise.
const SHARED: &[&str] = &["cli", "drawing", "terminal_play", "runner"];

/// Each Rust file under `path`, and its code without comments or white space.
fn sources(path: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let path = path.as_ref();
    if let Ok(entries) = fs::read_dir(path) {
        return entries
            .flat_map(|entry| sources(entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let source = (path.into(), code.flat_map(str::split_whitespace).collect());
    Vec::from_iter(
        path.extension()
            .is_some_and(|ending| ending == "rs")
            .then_some(source),
    )
}

/// The first name of each path that starts with `root::`, also within `root::{a, b::c}`.
fn named_after<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let name = |path: &'a str| {
        path.split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap()
    };
    let mut names = Vec::new();
    for path in code.split(&format!("{root}::")).skip(1) {
        match path.strip_prefix('{') {
            Some(list) => names.extend(list.split(';').next().unwrap().split(',').map(name)),
            None => names.push(name(path)),
        }
    }
    names
}

fn assert_in_order(parent: &str, folders: &[&str]) {
    for (rank, folder) in folders.iter().enumerate() {
        let path = Path::new(parent).join(folder);
        for (file, code) in sources(if path.exists() {
            path
        } else {
            path.with_extension("rs")
        }) {
            for used in named_after("crate", &code) {
                assert!(
                    used == "support" || folders[..=rank].contains(&used),
                    "{} uses {used}",
                    file.display()
                );
            }
        }
    }
}

#[test]
fn a_folder_imports_by_real_path_and_only_from_those_above_it() {
    assert_in_order("src", &LIBRARY);
    assert_in_order("src/bin", SHARED);
    // Besides those, there are `lib.rs` and `bin`, and the three binaries.
    let count = |folder| fs::read_dir(folder).unwrap().count();
    assert_eq!(
        [count("src"), count("src/bin")],
        [LIBRARY.len() + 2, SHARED.len() + 3]
    );
}

#[test]
fn the_hackenbush_binary_can_reach_no_code_that_computes_a_value() {
    let folders = SHARED.iter().chain(&["hackenbush"]);
    for (file, code) in folders.flat_map(|folder| sources(format!("src/bin/{folder}"))) {
        for forbidden in ["thicket", "devyatka", "generator"] {
            let is_used = named_after("hackenbush", &code).contains(&forbidden)
                || code.contains(&format!("../{forbidden}/"));
            assert!(!is_used, "{} uses {forbidden}", file.display());
        }
    }
    assert!(!sources("src/lib.rs")[0].1.contains("generator"));
}

#[test]
fn no_command_is_imported_by_anything_but_main() {
    for binary in ["hackenbush", "thicket", "devyatka"] {
        let files = sources(format!("src/bin/{binary}"));
        let commands = files
            .iter()
            .filter(|(_, code)| code.contains("constCOMMAND:"));
        let commands =
            Vec::from_iter(commands.map(|(file, _)| file.file_stem().unwrap().to_str().unwrap()));
        assert!(commands.len() >= 3, "{binary} has {commands:?}");
        for (file, code) in &files {
            // `super` is the binary's root only in a file that lies right in its folder.
            let roots: &[&str] = if file.iter().count() == 4 {
                &["crate", "super"]
            } else {
                &["crate"]
            };
            for used in roots.iter().flat_map(|root| named_after(root, code)) {
                assert!(!commands.contains(&used), "{} uses {used}", file.display());
            }
        }
    }
}
