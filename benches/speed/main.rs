//! `cargo bench`: the figures in `docs/speed.md`. Add `solver`, `valuing`,
//! `thicket` or `devyatka` to run one part, or `reach`, which runs
//! only when named. It needs `wc`, and Linux to pin cores and read
//! peak memory.

mod devyatka;
mod race;
mod solver;
mod thicket;
mod valuing;

#[allow(dead_code)]
#[path = "../../tests/support"]
mod support {
    pub mod graphs;
    pub mod oracle;
}

// The look-up is private to the library, so it is compiled here once more.
#[allow(dead_code)]
#[path = "../../src"]
mod library {
    pub mod bush;
    pub mod simd;
    pub mod table {
        pub mod grid;
        pub mod hash;
        pub mod lookup;
        pub mod map;
    }
    pub mod text {
        pub mod character;
    }
}
use library::{bush, simd, table, text};

// Programs of their own, which `race` compiles. Named here for the linters.
#[allow(dead_code)]
mod rivals {
    mod direct;
    mod empty;
    mod graph;
    mod minimax;
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let parts: [(&str, fn()); 5] = [
        ("solver", solver::run),
        ("valuing", valuing::run),
        ("thicket", thicket::run),
        ("devyatka", devyatka::run),
        ("reach", thicket::reach),
    ];
    let wanted: Vec<&String> = arguments
        .iter()
        .filter(|&argument| argument != "--bench")
        .collect();
    for name in &wanted {
        assert!(
            parts.iter().any(|(part, _)| part == name),
            "there is no part `{name}`"
        );
    }
    for (part, run) in parts {
        let is_default = part != "reach";
        if wanted.is_empty() && is_default || wanted.iter().any(|&name| name == part) {
            run();
        }
    }
}
