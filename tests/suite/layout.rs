//! Who may import what, as `docs/code.md` gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex_lite::Regex;

use crate::command::listed_commands;

/// The folders of `src`. Each may use only itself and those before it.
const LIBRARY: &[&str] = &[
    "bush",
    "generator",
    "random",
    "memory",
    "host",
    "text",
    "spelling",
    "simd",
    "table",
    "game",
    "tree",
    "judge",
    "thicket",
    "devyatka",
    "app",
];

/// The folders of `src/app`, likewise.
const APP: &[&str] = &[
    "cli",
    "allocator",
    "drawing",
    "explanation",
    "play",
    "runner",
    "hackenbush",
    "thicket",
    "devyatka",
];

/// Each module under `path`, as `app::cli::json`, with its code less the comments.
fn sources(path: &Path) -> BTreeMap<String, String> {
    if let Ok(entries) = fs::read_dir(path) {
        return entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    if path.extension().is_none_or(|ending| ending != "rs") {
        return BTreeMap::new();
    }
    let stem = path.with_extension("");
    let names = stem.iter().skip(1).map(|name| name.to_str().unwrap());
    let module = Vec::from_iter(names.filter(|&name| name != "mod")).join("::");
    let text = fs::read_to_string(path).unwrap();
    let code = text
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    BTreeMap::from([(module, code.collect())])
}

/// The modules that each module of the library names. A path that goes through a re-export of
/// `lib.rs` names no module, and fails the test.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let mut sources = sources(Path::new("src"));
    sources.retain(|module, _| module != "lib" && !module.starts_with("bin::"));
    let path = Regex::new(r"\b(crate|super|self)((?:::\w+)*)(?:::\{([^}]*)\})?").unwrap();
    let imported = |module: &String, code: &String| {
        let mut imported = BTreeSet::new();
        for found in path
            .captures_iter(code)
            .filter(|found| found[0].contains("::"))
        {
            let root = match &found[1] {
                "crate" => "",
                "super" => module.rsplit_once("::").unwrap_or_default().0,
                _ => module,
            };
            for item in found
                .get(3)
                .map_or("", |list| list.as_str())
                .trim_end()
                .split(',')
            {
                let whole = format!("{root}{}::{}", &found[2], item.trim());
                let mut used = whole.trim_start_matches(':');
                while !sources.contains_key(used) && used != "support" {
                    used = used.rsplit_once("::").expect(&found[0]).0;
                }
                imported.insert(used.to_owned());
            }
        }
        imported.retain(|used| used != module && used != "support");
        imported
    };
    sources
        .iter()
        .map(|(module, code)| (module.clone(), imported(module, code)))
        .collect()
}

fn is_within(module: &str, folder: &str) -> bool {
    format!("{module}::").starts_with(&format!("{folder}::"))
}

/// All the modules that `start` imports, directly or through others.
fn reached(imports: &BTreeMap<String, BTreeSet<String>>, start: &str) -> BTreeSet<String> {
    let mut reached = BTreeSet::new();
    let mut pending = Vec::from_iter(&imports[start]);
    while let Some(module) = pending.pop() {
        if reached.insert(module.clone()) {
            pending.extend(&imports[module]);
        }
    }
    reached
}

#[test]
fn a_folder_imports_by_real_path_and_only_from_those_above_it() {
    let rank = |module: &str| {
        let mut names = module.split("::");
        let mut place = |folders: &[&str]| {
            let name = names.next()?;
            Some(
                folders
                    .iter()
                    .position(|&folder| folder == name)
                    .expect(name),
            )
        };
        (
            place(LIBRARY),
            if module.starts_with("app::") {
                place(APP)
            } else {
                None
            },
        )
    };
    for (module, imported) in imports() {
        for used in imported {
            assert!(rank(&used) <= rank(&module), "{module} uses {used}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut imports = imports();
    // A `mod.rs` that defines a type may use its own submodules, which use that type.
    for (module, imported) in &mut imports {
        imported.retain(|used| !is_within(used, module));
    }
    for module in imports.keys() {
        assert!(
            !reached(&imports, module).contains(module),
            "{module} is in a circle"
        );
    }
}

#[test]
fn the_hackenbush_binary_can_reach_no_code_that_computes_a_value() {
    let imports = imports();
    for module in imports
        .keys()
        .filter(|module| is_within(module, "app::hackenbush"))
    {
        for used in reached(&imports, module) {
            let forbidden = ["thicket", "devyatka", "generator"];
            assert!(
                !forbidden.iter().any(|folder| is_within(&used, folder)),
                "{module}: {used}"
            );
        }
    }
    assert!(reached(&imports, "app::thicket::value").contains("thicket::search::proof"));
    assert!(!sources(Path::new("src/lib.rs"))["lib"].contains("generator"));
}

#[test]
fn no_command_imports_another() {
    let mut commands = sources(Path::new("src/app"));
    commands.retain(|_, code| code.contains("const COMMAND:"));
    assert_eq!(commands.len(), listed_commands().len());
    let mut imports = imports();
    // Like a binary's `mod.rs`, it lists commands.
    imports.remove("app::thicket::engine");
    for (module, imported) in imports {
        for used in imported {
            assert!(!commands.contains_key(&used), "{module} uses {used}");
        }
    }
}

#[test]
fn each_file_is_compiled_once_and_the_feature_leaves_out_only_whole_modules() {
    let gated_module = r#"feature = "commands"\)\](#\[doc\(hidden\)\])?pub(\(crate\))? mod "#;
    let gated_module = Regex::new(gated_module).unwrap();
    for (module, code) in sources(Path::new("src")) {
        let paths = code.matches("#[path").count();
        assert_eq!(paths, usize::from(module == "lib"), "{module}");
        assert!(!code.contains("dead_code"), "{module}");
        assert_eq!(
            code.matches("\"commands\"").count(),
            gated_module.find_iter(&code).count(),
            "{module}"
        );
    }
}
