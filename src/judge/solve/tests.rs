//! The fast path, cut up in every way, against the games that were written.

use std::collections::BTreeSet;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;

use fastrand::Rng;

use super::fast_path::{FoundRuns, RunFinder};
use super::plan::Plan;
use super::sequencer::{Sequencer, Summary};
use super::worker_pool::WorkerPool;
use crate::judge::games::Games;
use crate::simd::choice::Simd;
use crate::support::forms::{self, Paste};
use crate::support::oracle;
use crate::text::error::{Error, ErrorKind};
use crate::text::input::Input;

/// Yields its bytes in reads of random length, and is sometimes interrupted.
struct Trickle<'a>(&'a [u8], usize, Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.2.usize(..=self.1).min(buffer.len()) {
            0 => Err(io::ErrorKind::Interrupted.into()),
            length => self.0.read(&mut buffer[..length]),
        }
    }
}

fn trickle<'a>(bytes: &'a [u8], rng: &mut Rng) -> Input<'a> {
    Trickle(bytes, [1, 7, 300, 100_000][rng.usize(..4)], rng.fork()).into()
}

fn random_plan(rng: &mut Rng) -> Plan {
    Plan {
        simd: if rng.bool() {
            Simd::detect()
        } else {
            Simd::PORTABLE
        },
        threads: NonZeroUsize::new(rng.usize(1..=6)),
        chunk_bytes: [rng.usize(4..64), rng.usize(64..3000), 1 << 18][rng.usize(..3)],
        single_thread_bytes: rng.usize(..100),
    }
}

fn solved(plan: Plan, input: Input) -> Result<(String, Summary), Error> {
    let mut output = Vec::new();
    let summary = plan.solve(input, &mut output);
    assert!(
        summary.is_ok() || output.is_empty(),
        "a refusal printed answers"
    );
    Ok((String::from_utf8(output).unwrap(), summary?))
}

/// Checks a file on threads, split reads and `Games` against each other, down
/// to the excerpt.
fn read_every_way(bytes: &[u8], rng: &mut Rng) -> Result<String, ErrorKind> {
    let context = format!("input: {}", bytes.escape_ascii());
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    let whole = solved(Plan::new(None), bytes.into());
    let mut games = Games::new(trickle(bytes, rng));
    let outcomes: Result<Vec<_>, _> = games
        .by_ref()
        .map(|game| Ok(game?.outcome().to_string()))
        .collect();
    let one_by_one = outcomes.map(|outcomes| {
        (
            outcomes.join(" ") + "\n",
            Summary {
                games: outcomes.len() as u64,
                notes: games.notes(),
            },
        )
    });
    let split = solved(random_plan(rng), trickle(bytes, rng));
    let threaded = solved(random_plan(rng), Input::open(file.path()).unwrap());
    let report = |result: &Result<_, Error>| match result {
        Ok(solved) => Ok(Clone::clone(solved)),
        Err(error) => Err(error
            .to_string()
            .replace(file.path().to_str().unwrap(), "<input>")),
    };
    for other in [one_by_one, split, threaded] {
        assert_eq!(report(&other), report(&whole), "{context}");
    }

    whole.map(|(answers, _)| answers).map_err(|error| {
        let report = error.to_string();
        assert!(
            report.len() < 3000 && !report.replace('\n', "").contains(char::is_control),
            "{report}"
        );
        assert!(error.line().is_some() || error.kind() == ErrorKind::Empty);
        error.kind()
    })
}

#[test]
fn any_mixture_of_forms_keeps_the_answer() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..500 {
        let games = forms::games(rng);
        let bytes = Paste::new(&games, rng).bytes(rng);
        assert_eq!(
            read_every_way(&bytes, rng),
            Ok(oracle::judge_output(&games)),
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn damaged_input_gets_the_same_answer_or_error_however_it_is_read() {
    let rng = &mut Rng::with_seed(2);
    let mut kinds = BTreeSet::new();
    for _ in 0..2500 {
        let mut bytes = Paste::new(&forms::games(rng), rng).bytes(rng);
        for _ in 0..rng.usize(1..=2) {
            forms::damage(&mut bytes, rng);
        }
        kinds.insert(format!("{:?}", read_every_way(&bytes, rng).err()));
    }
    // The damage is varied enough to be refused for most of the possible causes.
    assert!(kinds.len() > 12, "{kinds:?}");
}

#[test]
fn arbitrary_bytes_get_the_same_answer_or_error_however_they_are_read() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..3000 {
        let mut bytes =
            [&b""[..], b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB", b"1 1 "][rng.usize(..5)].to_vec();
        let alphabet = b"012 \n\rRb*.\\`:\xA0\xC2\xD8\xDC\0";
        let is_wild = rng.bool();
        for _ in 0..rng.usize(..60) {
            bytes.push(if is_wild {
                rng.u8(..)
            } else {
                alphabet[rng.usize(..alphabet.len())]
            });
        }
        assert_ne!(read_every_way(&bytes, rng), Err(ErrorKind::Read));
    }
}

/// Without this, the tests above would pass with the fast path never taken.
#[test]
fn a_run_covers_all_but_the_ends_of_ordinary_input() {
    let rng = &mut Rng::with_seed(4);
    let games: Vec<_> = (0..1000)
        .map(|index| oracle::random_game(rng, index % 13))
        .collect();
    let clean = oracle::judge_input(&games);
    let forms = [
        ("\n", "\n"),
        ("\n", "\r\n"),
        ("\n", " \n"),
        ("\n", " "),
        ("R", "r"),
        ("*", "."),
        (" ", ","),
        (" ", "\n"),
    ];
    let huge = oracle::judge_input(&[games.concat()]);
    for (old, new) in forms {
        for (simd, text) in [
            (Simd::detect(), &clean),
            (Simd::PORTABLE, &clean),
            (Simd::detect(), &huge),
        ] {
            let text = text.replace(old, new);
            let mut found = FoundRuns::default();
            RunFinder::new(simd).find(text.as_bytes(), &mut found);
            let covered: usize = found.runs.iter().map(|run| run.span.len()).sum();
            assert!(
                text.len() - covered < 80 && found.runs.len() <= 2,
                "{new:?}"
            );
        }
    }
}

#[test]
fn a_count_padded_past_the_word_limit_is_refused_on_the_fast_path_too() {
    let rng = &mut Rng::with_seed(5);
    for (zeros, expected) in [
        (3, Ok("2 B 2\n".into())),
        (999, Ok("2 B 2\n".into())),
        (1000, Err(ErrorKind::TooLong)),
    ] {
        let input = format!("3\n0\n{}1 B**************\n0\n", "0".repeat(zeros));
        assert_eq!(read_every_way(input.as_bytes(), rng), expected);
    }
}

#[test]
fn sums_beyond_32_bits_are_exact() {
    for size in [1024, 1025, 9000, 20_000] {
        let blue = [b'B'; 15];
        let red = [b'R'; 15];
        let balanced = [vec![blue; size / 2], vec![red; size / 2]].concat();
        let games = [vec![blue; size], vec![red; size], balanced, vec![red]];
        let plan = Plan {
            chunk_bytes: 1 << 21,
            ..Plan::new(None)
        };
        assert_eq!(
            solved(plan, oracle::judge_input(&games).as_bytes().into())
                .unwrap()
                .0,
            "B R 2 R\n"
        );
    }
}

#[test]
fn a_panic_in_one_worker_reaches_the_caller() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    write!(file, "9999 {}!{}", "0 ".repeat(1000), " 0".repeat(5000)).unwrap();
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let chunks = Input::open(file.path()).unwrap().share();
        let pool = WorkerPool::start(4, 64, || {
            |chunk: &[u8], _: &mut FoundRuns| assert!(!chunk.contains(&b'!'), "planted")
        });
        let read = || {
            pool.unwrap()
                .read(chunks, Sequencer::default(), &mut io::sink())
                .is_ok()
        };
        let panic = std::panic::catch_unwind(std::panic::AssertUnwindSafe(read)).unwrap_err();
        sender.send(panic.downcast_ref::<&str>().copied()).unwrap();
    });
    assert_eq!(
        receiver.recv_timeout(std::time::Duration::from_secs(60)),
        Ok(Some("planted"))
    );
}
