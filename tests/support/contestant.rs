//! A contest solution with planted bugs, which its argument names, as in `set+skip-15`. It is a
//! program of its own.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;
use std::{fs, io, thread};

type Bush = [u8; 16];

/// What a blue branch is worth when it carries `x`.
type Rule = fn(f64) -> f64;

pub const WRONG_RULES: [(&str, Rule); 10] = [
    ("power", |x| if x < 0.0 { x.exp2() } else { x + 1.0 }),
    ("reciprocal", |x| {
        if x < 0.0 { 1.0 / (1.0 - x) } else { x + 1.0 }
    }),
    ("count", |x| x + 1.0),
    ("half", |x| x / 2.0 + 1.0),
    ("floor", |x| blue_branch(x.floor())),
    ("truncate", |x| blue_branch(x.trunc())),
    ("clamp", |x| blue_branch(x.max(-2.0))),
    ("one-more-halving", |x| {
        blue_branch(x) / if x < 0.0 { 2.0 } else { 1.0 }
    }),
    ("thirds", |x| {
        if x < -1.0 {
            3_f64.powf(x)
        } else {
            blue_branch(x)
        }
    }),
    ("cap", |x| blue_branch(x).min(4.0)),
];

fn blue_branch(carried: f64) -> f64 {
    let mut lifted = carried + 1.0;
    let mut halvings = 0;
    while lifted <= 1.0 {
        lifted += 1.0;
        halvings += 1;
    }
    lifted / 2_f64.powi(halvings)
}

pub struct Contestant<'a> {
    bug: &'a str,
    rule: fn(f64) -> f64,
    last_sum: f64,
    known: HashMap<Bush, f64>,
}

impl<'a> Contestant<'a> {
    pub fn new(bug: &'a str) -> Contestant<'a> {
        let wrong_rule = WRONG_RULES
            .iter()
            .find(|(name, _)| bug.split('+').any(|part| part == *name));
        Contestant {
            bug,
            rule: wrong_rule.map_or(blue_branch, |&(_, rule)| rule),
            last_sum: 0.0,
            known: HashMap::new(),
        }
    }

    fn has(&self, name: &str) -> bool {
        self.bug.split('+').any(|part| part == name)
    }

    /// The number in a bug such as `room-9`.
    fn parameter(&self, name: &str) -> Option<usize> {
        self.bug
            .split('+')
            .find_map(|part| part.strip_prefix(name)?.parse().ok())
    }

    pub fn answer(&mut self, bushes: &[&str]) -> char {
        let mut sum: f64 = if self.has("no-reset") {
            self.last_sum
        } else {
            0.0
        };
        if self.has("one-digit") && bushes.len() == 10 {
            // It reads `1`, and then takes `0` for a bush.
            return '2';
        }
        let room = self.parameter("room-").unwrap_or(10);
        for (index, text) in bushes.iter().enumerate().take(room) {
            let is_dropped = self.has("set") && bushes[..index].contains(text)
                || self.has("uniq") && bushes[..index].ends_with(&[text])
                || self.has("cancel") && bushes.iter().any(|other| is_opposite(text, other))
                || self.has("from-second") && index == 0
                || self.has("short-loop") && index + 1 == bushes.len();
            if self.has("largest") && self.value(text).abs() <= sum.abs() {
                continue;
            }
            if self.has("assigns") || self.has("largest") {
                sum = 0.0;
            }
            if !is_dropped {
                sum += self.value(text);
            }
            if self.has("int-total") {
                sum = sum.trunc();
            }
            if self.has("rounded-total") {
                sum = sum.round();
            }
            if let Some(limit) = self.parameter("wrap-at-").map(|limit| limit as f64) {
                sum = (sum + limit).rem_euclid(2.0 * limit) - limit;
            }
            if let Some(limit) = self.parameter("saturate-at-") {
                sum = sum.min(limit as f64);
            }
        }
        self.last_sum = sum;
        let epsilon = self
            .parameter("epsilon-")
            .map_or(0.0, |digits| 0.1_f64.powi(digits as i32));
        match if self.has("sign") { -sum } else { sum } {
            0.0 if self.has("zero-is-blue") => 'B',
            0.0 if self.has("zero-is-red") => 'R',
            ..0.0 if self.has("unsigned") => 'B',
            ..0.0 if self.has("no-abs") => '2',
            sum if sum > epsilon => 'B',
            sum if sum < -epsilon => 'R',
            _ => '2',
        }
    }

    pub fn value(&mut self, text: &str) -> f64 {
        let mut bush: Bush = format!(" {text}").into_bytes().try_into().unwrap();
        if let Some(branch) = self.parameter("skip-") {
            bush[branch] = b'*';
        }
        let value = self.branch_value(&bush, 1);
        if self.has("only-signs") {
            return value.signum();
        }
        if let Some(bits) = self.parameter("round-bits-") {
            return (value * f64::from(1 << bits)).round() / f64::from(1 << bits);
        }
        match self.bug {
            "midpoint" => self.midpoint(bush),
            "round-3-digits" => (value * 1000.0).round(),
            "one-value" if value.abs() == 55.0 / 256.0 => value * 54.0 / 55.0,
            "one-shape" if value == 0.25 && text.replace('*', "") == "BRR" => 3.0 / 16.0,
            // With its colour swap, so that weighing one against the other would not show it.
            "one-bush" if ["RRBBR*RBR*B**RB", "BBRRB*BRB*R**BR"].contains(&text) => value * 1.0001,
            _ => value,
        }
    }

    fn branch_value(&self, bush: &Bush, branch: usize) -> f64 {
        let sign = match bush.get(branch) {
            Some(b'B') => 1.0,
            Some(b'R') => -1.0,
            _ => return 0.0,
        };
        let is_misplaced =
            self.has("children") && branch > 3 || self.parameter("child-of-") == Some(branch);
        let right = 2 * branch + if is_misplaced { 2 } else { 1 };
        let [left, right] = [2 * branch, right].map(|child| self.branch_value(bush, child));
        if self.has("parenthesis") {
            return sign * (self.rule)(sign * left) + right;
        }
        if self.has("negates-twice") {
            return (self.rule)(sign * (left + right));
        }
        let carried = if self.has("last-child") {
            right
        } else {
            left + right
        };
        sign * (self.rule)(sign * carried)
    }

    fn midpoint(&mut self, bush: Bush) -> f64 {
        if let Some(&value) = self.known.get(&bush) {
            return value;
        }
        let mut options = |colour| -> Vec<f64> {
            let cut = |branch: usize| {
                let falls = |above: usize| (0..4).any(|steps| above >> steps == branch);
                let rest = |place| if falls(place) { b'*' } else { bush[place] };
                self.midpoint(std::array::from_fn(rest))
            };
            (1..16)
                .filter(|&branch| bush[branch] == colour)
                .map(cut)
                .collect()
        };
        let blue_best = options(b'B').into_iter().reduce(f64::max);
        let red_best = options(b'R').into_iter().reduce(f64::min);
        let value = match (blue_best, red_best) {
            (Some(low), Some(high)) => (low + high) / 2.0,
            (Some(low), None) => low + 1.0,
            (None, Some(high)) => high - 1.0,
            (None, None) => 0.0,
        };
        self.known.insert(bush, value);
        value
    }
}

fn is_opposite(bush: &str, other: &str) -> bool {
    bush.replace('B', "r").replace('R', "b").to_uppercase() == other
}

/// Whether the bush has both of its outermost top branches, 8 and F.
fn is_wide(bush: &str) -> bool {
    bush.as_bytes()[7] != b'*' && bush.as_bytes()[14] != b'*'
}

/// Whether some part of the bush is worth an odd number of eighths, or less.
fn needs_eighths(bush: &str) -> bool {
    let parts = (1..=15).map(|kept| format!("{:*<15}", &bush[..kept]));
    parts
        .map(|part| Contestant::new("none").value(&part))
        .any(|value| (4.0 * value).fract() != 0.0)
}

/// Whether no run has asked before. The file of the log keeps that.
fn is_first_time() -> bool {
    let log = std::env::args().nth(2).unwrap();
    let is_first = !fs::read_to_string(&log).unwrap().contains('!');
    fs::write(log, "!").unwrap();
    is_first
}

pub fn main() {
    let bug = std::env::args().nth(1).unwrap();
    if let Some(log) = std::env::args().nth(2) {
        // One byte for each start.
        fs::write(&log, fs::read_to_string(&log).unwrap() + ".").unwrap();
    }
    // A busy machine holds the first runs up, so the largest game comes before most small ones.
    let bug = match bug.strip_prefix("busy+") {
        Some(rest) => {
            let log = fs::read(std::env::args().nth(2).unwrap()).unwrap();
            if log.len() == 2 {
                thread::sleep(Duration::from_millis(2100));
            }
            rest.to_owned()
        }
        None => bug,
    };
    let text = match &*bug {
        "own-file" => fs::read_to_string("data/example.txt"),
        "reopens-stdin-wrongly" => fs::read_to_string("/dev/stdin"),
        _ => io::read_to_string(io::stdin()),
    };
    let text = text.unwrap();
    if bug == "reads-by-size" {
        assert_eq!(fs::metadata("/dev/stdin").unwrap().len(), text.len() as u64);
    }
    let is_unlucky = RandomState::new().hash_one(0).is_multiple_of(2);
    let mut contestant = Contestant::new(&bug);
    for (index, line) in text.lines().skip(1).enumerate() {
        let bushes = Vec::from_iter(line.split(' ').skip(1));
        assert!(
            (1..=10).contains(&bushes.len()) && !line.contains(" *"),
            "past the judge's limits"
        );
        let is_trigger = bushes.iter().any(|bush| bush.starts_with("BRR"));
        let answer = contestant.answer(&bushes);
        let branches = line.matches(['B', 'R']).count();
        if contestant
            .parameter("stall-above-")
            .is_some_and(|most| branches > most)
        {
            thread::sleep(Duration::MAX);
        }
        match &*bug {
            "crash" if is_trigger => panic!("planted \x1b[2J"),
            "crash-on-wide" if bushes.iter().any(|bush| is_wide(bush)) => panic!("planted"),
            "hang" if is_trigger => thread::sleep(Duration::MAX),
            "no-eighths" if bushes.iter().any(|bush| needs_eighths(bush)) => {
                thread::sleep(Duration::MAX)
            }
            "hang-on-ten" if bushes.len() == 10 => thread::sleep(Duration::MAX),
            "hang-once" if index == 60 && is_first_time() => thread::sleep(Duration::MAX),
            "garbage" if is_trigger => print!("NaN "),
            "silent" if is_trigger => {}
            "endless" if is_trigger => loop {
                print!("{}", "B ".repeat(1000));
            },
            "twenty-games" if index == 20 => std::process::abort(),
            "games-100" if index == 100 => std::process::exit(139),
            "hang-after-50" if index == 50 => thread::sleep(Duration::MAX),
            "hang-on-second" if index == 1 => thread::sleep(Duration::MAX),
            // Only these games are slow, which keeps the whole test short.
            "slow" if line.contains(&" BBBBBBBBBBBBBBB".repeat(7)) => {
                thread::sleep(Duration::from_millis(80));
                print!("{answer} ");
            }
            "erratic" if is_unlucky && is_trigger => print!("2 "),
            "reopens-stdin-wrongly" if is_trigger => print!("2 "),
            "commas" if index > 0 => print!(", {answer}"),
            "run-together" => print!("{answer}"),
            "lower-case" => print!("{} ", answer.to_ascii_lowercase()),
            "lines" => println!("{answer}"),
            "label" if index == 0 => print!("answer: {answer} "),
            _ => print!("{answer} "),
        }
    }
    if contestant.has("void-main") {
        println!();
        std::process::exit(1);
    }
}
