//! Runs the examples of the README, the docs and `--help`, and the snapshots in `tests/snapshots`.
//!
//! In a `console` block each line `$ command` must print the lines below it, with stdout and
//! stderr together, and then `[exit N]` unless it succeeds. `$ cat FILE` supplies a file that does
//! not exist yet. In an `sh` block each line must succeed. The blocks of a page share a folder.
//!
//! `UPDATE_TRANSCRIPTS=1 cargo test transcripts` rewrites the pages with what is printed now.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::{env, fs};

use tempfile::TempDir;

use crate::command::{DEVYATKA, HACKENBUSH, PATIENCE, THICKET, run};
use crate::support::minimax::SAMPLE;

/// What examples expect to find, and where that is in the project.
const LINKS: [(&str, &str); 6] = [
    ("data", "data"),
    ("examples", "examples"),
    ("cargo", "tests/stand-ins/cargo"),
    ("solution", "tests/stand-ins/solution"),
    ("my-solution", "tests/stand-ins/solution"),
    ("python3", "tests/stand-ins/solution"),
];

struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Sandbox {
        let folder = tempfile::tempdir().unwrap();
        for (name, target) in LINKS {
            symlink(fs::canonicalize(target).unwrap(), folder.path().join(name)).unwrap();
        }
        for name in ["docs", "target"] {
            fs::create_dir(folder.path().join(name)).unwrap();
        }
        let built = Path::new(HACKENBUSH).parent().unwrap();
        symlink(built, folder.path().join("target/debug")).unwrap();
        Sandbox(folder)
    }

    /// What the command prints, and its exit code.
    fn run(&self, command: &str) -> (String, i32) {
        let binaries = Path::new(HACKENBUSH).parent().unwrap().display();
        let path = format!(
            "{}:{binaries}:{}",
            self.0.path().display(),
            env::var("PATH").unwrap()
        );
        let output = assert_cmd::Command::new("sh")
            .args(["-c", &format!("exec 2>&1\n{command}")])
            .current_dir(&self.0)
            .env("PATH", path)
            .env_remove("COLUMNS")
            .write_stdin("")
            .timeout(PATIENCE)
            .output()
            .unwrap();
        (
            String::from_utf8(output.stdout).unwrap(),
            output.status.code().expect(command),
        )
    }

    #[track_caller]
    fn assert_succeeds(&self, command: &str) {
        let (printed, code) = self.run(command);
        assert_eq!(code, 0, "{command}\n{printed}");
    }

    /// A `console` block as it would be written now.
    fn replay(&self, block: &str) -> String {
        let mut replayed = String::new();
        for step in format!("\n{block}").split("\n$ ").skip(1) {
            let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
            if let Some(file) = command
                .strip_prefix("cat ")
                .map(|name| self.0.path().join(name))
                && !file.exists()
            {
                fs::write(file, format!("{}\n", shown.trim_end())).unwrap();
            }
            let (printed, code) = self.run(command);
            // Whether such a note comes depends on how busy the machine is.
            let lines = printed.split_inclusive('\n');
            let printed =
                String::from_iter(lines.filter(|line| !line.starts_with("note: still at work")));
            replayed += &format!("$ {command}\n{printed}");
            if code != 0 {
                replayed += &format!("[exit {code}]\n");
            }
        }
        replayed
    }
}

fn check_page(path: &Path) {
    let sandbox = Sandbox::new();
    let page = fs::read_to_string(path).unwrap();
    let mut parts = Vec::from_iter(page.split("```").map(String::from));
    for block in parts.iter_mut().skip(1).step_by(2) {
        if let Some(steps) = block.strip_prefix("console\n") {
            *block = format!("console\n{}", sandbox.replay(steps));
        } else if let Some(lines) = block.strip_prefix("sh\n") {
            // The scripts in `.ci` would run these tests again.
            for line in lines.lines().filter(|line| !line.starts_with(".ci/")) {
                sandbox.assert_succeeds(line);
            }
        }
    }
    let is_run = |block: &String| block.starts_with("console\n") || block.starts_with("sh\n");
    assert!(parts.iter().any(is_run), "{} runs nothing", path.display());
    // The pictures of the docs are made by commands in them, and must be what those make now.
    for made in fs::read_dir(sandbox.0.path().join("docs")).unwrap() {
        let made = made.unwrap();
        let kept = Path::new("docs").join(made.file_name());
        let picture = fs::read_to_string(made.path()).unwrap();
        if env::var_os("UPDATE_TRANSCRIPTS").is_some() {
            fs::write(&kept, &picture).unwrap();
        }
        let is_current = fs::read_to_string(&kept)
            .unwrap()
            .lines()
            .eq(picture.lines());
        assert!(is_current, "{} is out of date", kept.display());
    }
    let replayed = parts.join("```");
    if env::var_os("UPDATE_TRANSCRIPTS").is_some() && replayed != page {
        return fs::write(path, replayed).unwrap();
    }
    for (number, (written, now)) in (1..).zip(page.split('\n').zip(replayed.split('\n'))) {
        assert_eq!(written, now, "{}:{number}", path.display());
    }
    assert!(page == replayed, "{} ends differently", path.display());
}

fn check_folder(folder: &str) {
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = Vec::from_iter(files.filter(|path| path.extension().unwrap() == "md"));
    assert!(pages.len() >= 3);
    pages.iter().for_each(|page| check_page(page));
}

#[test]
fn the_readme_is_true() {
    check_page(Path::new("README.md"));
}

#[test]
fn the_generator_and_the_solver_are_as_short_as_the_readme_says() {
    let readme = fs::read_to_string("README.md").unwrap();
    assert!(readme.contains("is under 60 lines"));
    for path in ["build.rs", "src/generator/evaluate.rs", "examples/judge.rs"] {
        let lines = fs::read_to_string(path).unwrap().lines().count();
        assert!(readme.contains(path) && lines < 60, "{path}");
    }
}

#[test]
fn the_docs_are_true() {
    check_folder("docs");
}

#[test]
fn whole_outputs_match_their_snapshots() {
    check_folder("tests/snapshots");
}

#[test]
fn the_example_in_each_help_works() {
    for program in [HACKENBUSH, THICKET, DEVYATKA] {
        let sandbox = Sandbox::new();
        fs::write(sandbox.0.path().join("deal.txt"), SAMPLE).unwrap();
        if program == DEVYATKA {
            fs::write(sandbox.0.path().join("input.txt"), SAMPLE).unwrap();
        }
        let overview = run(program, &["--help"], "").ok();
        let list = overview
            .split("\n\n")
            .find(|part| part.starts_with("Commands"))
            .unwrap();
        let commands = list
            .lines()
            .skip(1)
            .filter_map(|line| line.split_whitespace().next());
        let helps = commands.map(|command| run(program, &[command, "--help"], "").ok());
        for help in helps.chain([overview.clone()]) {
            sandbox.assert_succeeds(help.split_once("Example:\n").unwrap().1);
        }
    }
}
