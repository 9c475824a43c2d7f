//! Timing whole processes side by side.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// A file that is removed afterwards.
pub struct Scratch(pub String);

impl Scratch {
    pub fn new(name: &str, bytes: impl AsRef<[u8]>) -> Scratch {
        let path = format!("{SCRATCH}/{name}");
        let mut file = File::create(&path).unwrap();
        // Otherwise the system would write it out during the timing.
        file.write_all(bytes.as_ref())
            .and_then(|()| file.sync_all())
            .unwrap();
        Scratch(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        fs::remove_file(&self.0).unwrap();
    }
}

/// Compiles `rivals/NAME.rs` for this very processor, which our binaries are not.
pub fn rival(name: &str) -> Scratch {
    let source = format!("benches/speed/rivals/{name}.rs");
    let program = format!("{SCRATCH}/{name}");
    let flags = "--edition=2024 -Copt-level=3 -Ctarget-cpu=native -Clto -Ccodegen-units=1 \
                 -Cpanic=abort -Cstrip=symbols";
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    assert!(
        rustc
            .args(flags.split(' '))
            .args([&source, "-o", &program])
            .status()
            .unwrap()
            .success()
    );
    Scratch(program)
}

/// Builds a `hackenbush` that takes the portable path on any processor.
pub fn portable_build() -> String {
    let folder = format!("{SCRATCH}/portable");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--quiet",
        "--release",
        "--bin=hackenbush",
        "--target-dir",
        &folder,
    ]);
    cargo.env("RUSTFLAGS", "--cfg hackenbush_portable");
    assert!(cargo.status().unwrap().success());
    format!("{folder}/release/hackenbush")
}

#[derive(Clone, Copy)]
pub enum Feed<'a> {
    Nothing,
    File(&'a Scratch),
    /// These pieces, through a pipe.
    Pipe(&'a [&'a [u8]]),
}

#[derive(Clone, Copy)]
pub struct Contender<'a>(pub &'a [&'a str], pub Feed<'a>);

impl Contender<'_> {
    fn run<T>(self, stdout: Stdio, wait: impl FnOnce(Child) -> T) -> T {
        let Contender(words, feed) = self;
        let stdin = match feed {
            Feed::Nothing => Stdio::null(),
            Feed::File(file) => File::open(&file.0).unwrap().into(),
            Feed::Pipe(_) => Stdio::piped(),
        };
        let mut command = Command::new(words[0]);
        // Cargo's library path would slow every start alike, and flatter the ratios.
        command
            .args(&words[1..])
            .env_remove("LD_LIBRARY_PATH")
            .stdin(stdin)
            .stdout(stdout);
        let mut child = command.spawn().unwrap();
        thread::scope(|scope| {
            if let (Feed::Pipe(pieces), Some(mut pipe)) = (feed, child.stdin.take()) {
                scope.spawn(move || {
                    pieces
                        .iter()
                        .for_each(|piece| pipe.write_all(piece).unwrap())
                });
            }
            wait(child)
        })
    }

    pub fn output(self) -> Vec<u8> {
        let output = self.run(Stdio::piped(), |child| child.wait_with_output().unwrap());
        assert!(output.status.success(), "{:?} failed", self.0);
        output.stdout
    }

    pub fn seconds(self) -> f64 {
        let start = Instant::now();
        assert!(self.run(Stdio::null(), |mut child| child.wait().unwrap().success()));
        start.elapsed().as_secs_f64()
    }

    /// The kernel's high-water mark, as last seen before the process ended.
    pub fn peak_mib(self) -> f64 {
        self.run(Stdio::null(), |mut child| {
            let mut peak = f64::NAN;
            while child.try_wait().unwrap().is_none() {
                let status =
                    fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
                let kib = status
                    .split_whitespace()
                    .skip_while(|&word| word != "VmHWM:")
                    .nth(1);
                peak = kib.map_or(peak, |kib| kib.parse::<f64>().unwrap() / 1024.0);
                thread::sleep(Duration::from_micros(200));
            }
            peak
        })
    }
}

pub fn assert_same_answers(contenders: &[Contender]) {
    let expected = contenders[0].output();
    for contender in &contenders[1..] {
        assert!(
            contender.output() == expected,
            "{:?} and {:?} disagree",
            contenders[0].0,
            contender.0
        );
    }
}

/// Takes turns between the `N` things that `measure` measures, and gives each one's median.
pub fn medians<const N: usize>(rounds: usize, mut measure: impl FnMut(usize) -> f64) -> [f64; N] {
    let samples: Vec<[f64; N]> = (0..rounds)
        .map(|_| std::array::from_fn(&mut measure))
        .collect();
    std::array::from_fn(|index| {
        let mut own: Vec<f64> = samples.iter().map(|round| round[index]).collect();
        own.sort_by(f64::total_cmp);
        own[rounds / 2]
    })
}

/// Median seconds.
pub fn race<const N: usize>(rounds: usize, contenders: [Contender; N]) -> [f64; N] {
    medians(rounds, |index| contenders[index].seconds())
}

pub fn report_speed_up(what: &str, ours: f64, theirs: f64) {
    report(
        what,
        ours,
        theirs,
        &format!("{:.2} times as fast", theirs / ours),
    );
}

pub fn report_cost(what: &str, ours: f64, theirs: f64) {
    report(
        what,
        ours,
        theirs,
        &format!("{:.2} times its time", ours / theirs),
    );
}

fn report(what: &str, ours: f64, theirs: f64, ratio: &str) {
    println!(
        "  {what:52} {:8.2} ms against {:8.2} ms  {ratio}",
        1e3 * ours,
        1e3 * theirs
    );
}

/// Runs `work`, and the processes it starts, on that many cores.
pub fn on_cores<T: Send>(cores: usize, work: impl FnOnce() -> T + Send) -> T {
    let pinned = || {
        pin(cores);
        work()
    };
    thread::scope(|scope| scope.spawn(pinned).join().unwrap())
}

#[cfg(target_os = "linux")]
fn pin(cores: usize) {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
    let allowed = sched_getaffinity(None).unwrap();
    let mut chosen = CpuSet::new();
    (0..CpuSet::MAX_CPU)
        .filter(|&core| allowed.is_set(core))
        .take(cores)
        .for_each(|core| chosen.set(core));
    sched_setaffinity(None, &chosen).unwrap();
}

#[cfg(not(target_os = "linux"))]
fn pin(cores: usize) {
    println!("  (cannot pin to {cores} cores here, so all are in use)");
}
