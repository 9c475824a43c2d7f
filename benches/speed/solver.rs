//! `hackenbush` as a whole process.

use std::io::Write;

use hackenbush::{Bush, Class};

use crate::race::{
    Contender, Feed, Scratch, assert_same_answers, on_cores, portable_build, race, report_cost,
    report_speed_up, rival,
};

const OURS: &str = env!("CARGO_BIN_EXE_hackenbush");
const GAMES: usize = 2_000_000;
const ROUNDS: usize = 21;

/// Lines of 1 to 10 bushes, drawn evenly from all valid bushes.
fn games(count: usize) -> String {
    let bushes: Vec<String> = Bush::all().map(|bush| bush.to_string()).collect();
    let mut rng = fastrand::Rng::with_seed(465);
    let mut text = Vec::new();
    for _ in 0..count {
        let size = rng.u32(1..=10);
        write!(text, "{size}").unwrap();
        (0..size).for_each(|_| write!(text, " {}", rng.choice(&bushes).unwrap()).unwrap());
        text.push(b'\n');
    }
    String::from_utf8(text).unwrap()
}

pub fn run() {
    let games = games(GAMES);
    let table = Class::table_bytes();
    let binary = std::fs::metadata(OURS).unwrap().len();
    println!(
        "hackenbush: {GAMES} games, {} MB; table {table} bytes, binary {binary} bytes",
        games.len() / 1_000_000
    );
    let input = format!("{GAMES}\n{games}");
    let file = Scratch::new("games.txt", &input);
    let program = rival("direct");
    let baseline = Contender(&[&program.0], Feed::File(&file));
    let from_file = Contender(&[OURS, &file.0], Feed::Nothing);
    let from_stdin = Contender(&[OURS], Feed::File(&file));
    let piped = Contender(&[OURS], Feed::Pipe(&[input.as_bytes()]));
    assert_same_answers(&[baseline, from_file, from_stdin, piped]);

    let portable = portable_build();
    on_cores(1, || {
        let portable = Contender(&[&portable], Feed::File(&file));
        assert_same_answers(&[baseline, from_stdin, portable]);
        let [ours, portable, theirs] = race(ROUNDS, [from_stdin, portable, baseline]);
        report_speed_up(
            "standard input, one core, against the baseline",
            ours,
            theirs,
        );
        report_speed_up("the same on the portable path", portable, theirs);
    });
    on_cores(2, || {
        let floor = Contender(&["wc", "-l", &file.0], Feed::Nothing);
        let [ours, floor, theirs] = race(ROUNDS, [from_file, floor, baseline]);
        report_speed_up("a file, two cores, against the baseline", ours, theirs);
        report_cost("a file, two cores, against wc -l", ours, floor);
        judge_sized(baseline);
        stress_all(&program.0);
        other_forms(&input, baseline);

        let count = format!("{}\n", 10 * GAMES);
        let pieces = [&[count.as_bytes()][..], &[games.as_bytes(); 10]].concat();
        let tenfold = Contender(&[OURS], Feed::Pipe(&pieces));
        assert_same_answers(&[Contender(baseline.0, tenfold.1), tenfold]);
        let [large, small] = race(7, [tenfold, piped]);
        report_cost("ten times the size, both through a pipe", large, small);
        println!(
            "  peak memory: {:.1} MiB on the file, {:.1} MiB at ten times the size",
            from_file.peak_mib(),
            tenfold.peak_mib()
        );
    });
}

fn judge_sized(baseline: Contender) {
    let file = Scratch::new("judge.txt", format!("100\n{}", games(100)));
    let empty = rival("empty");
    let feed = Feed::File(&file);
    let ours = Contender(&[OURS], Feed::File(&file));
    assert_same_answers(&[Contender(baseline.0, feed), ours]);
    let [ours, theirs] = race(2001, [ours, Contender(&[&empty.0], feed)]);
    report_cost("100 games, against an empty Rust program", ours, theirs);
}

/// Against the program alone, which gets the same games in one run.
fn stress_all(program: &str) {
    let log = Scratch::new("stress.log", "");
    let script = r#"tee -a "$0" | "$1""#;
    let stress = [OURS, "stress", "--all", "--seed", "1", "--"];
    Contender(
        &[&stress[..], &["sh", "-c", script, &log.0, program]].concat(),
        Feed::Nothing,
    )
    .output();
    let runs = std::fs::read_to_string(&log.0).unwrap();
    let games = Vec::from_iter(runs.lines().filter(|line| line.contains(' ')));
    let file = Scratch::new(
        "stress.txt",
        format!("{}\n{}\n", games.len(), games.join("\n")),
    );
    let [ours, theirs] = race(
        ROUNDS,
        [
            Contender(&[&stress[..], &[program]].concat(), Feed::Nothing),
            Contender(&[program], Feed::File(&file)),
        ],
    );
    report_cost(
        "stress --all on the baseline, against the baseline alone",
        ours,
        theirs,
    );
}

/// Each against the baseline on the clean file, since the baseline can read few of them.
fn other_forms(input: &str, baseline: Contender) {
    type Rewrite = fn(&str) -> Vec<u8>;
    let forms: [(&str, Rewrite); 5] = [
        ("CRLF", |input| input.replace('\n', "\r\n").into()),
        ("lower case", |input| input.to_lowercase().into()),
        ("a word to a line", |input| input.replace(' ', "\n").into()),
        ("games of 600 bushes", |input| regrouped(input, 600)),
        ("games of a million bushes", |input| {
            regrouped(input, 1_000_000)
        }),
    ];
    let clean_answers = baseline.output();
    for (name, rewrite) in forms {
        let file = Scratch::new("form.txt", rewrite(input));
        let form = Contender(&[OURS, &file.0], Feed::Nothing);
        if name.starts_with("games of") {
            assert_same_answers(&[Contender(baseline.0, Feed::File(&file)), form]);
        } else {
            assert!(form.output() == clean_answers, "{name} changes the answers");
        }
        let [ours, theirs] = race(5, [form, baseline]);
        report_cost(&format!("{name}, against the baseline"), ours, theirs);
    }
}

/// The same bushes in games of `size`.
fn regrouped(input: &str, size: usize) -> Vec<u8> {
    let words = input.split_ascii_whitespace();
    let bushes: Vec<&str> = words.filter(|word| word.len() == 15).collect();
    let games = bushes.chunks(size);
    let mut text = format!("{}\n", games.len());
    text.extend(games.map(|game| format!("{} {}\n", game.len(), game.join(" "))));
    text.into()
}
