//! The order of the folders, as `docs/code.md` gives it.

use std::fs;
use std::path::{Path, PathBuf};

const ORDER: [&str; 13] = [
    "bush",
    "generator",
    "random",
    "threads",
    "text",
    "simd",
    "table",
    "game",
    "judge",
    "tree",
    "thicket",
    "devyatka",
    "bin",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn a_folder_imports_by_real_path_and_only_from_those_above_it() {
    for file in sources(Path::new("src")) {
        let folder = file
            .iter()
            .nth(1)
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if matches!(folder, "lib" | "bin") {
            continue;
        }
        let rank = ORDER.iter().position(|&known| known == folder).unwrap();
        for line in fs::read_to_string(&file).unwrap().lines() {
            if let Some(path) = line.strip_prefix("use crate::") {
                let used = path.split("::").next().unwrap();
                assert!(
                    used == "support" || ORDER[..=rank].contains(&used),
                    "{}: {line}",
                    file.display()
                );
            }
        }
    }
}
