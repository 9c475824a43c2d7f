//! Games written the ways people paste and save them, and damaged.

use fastrand::Rng;

use super::oracle::{self, Text};

pub fn games(rng: &mut Rng) -> Vec<Vec<Text>> {
    let most = pick(rng, &[3, 20, 300]);
    let size = |rng: &mut Rng| match rng.usize(..200) {
        0 => rng.usize(100..1200),
        1..10 => rng.usize(..25),
        _ => rng.usize(1..=10),
    };
    let game = |rng: &mut Rng| {
        let size = size(rng);
        oracle::random_game(rng, size)
    };
    (0..rng.usize(..most)).map(|_| game(rng)).collect()
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Mostly one of `choices` throughout, as real files are; sometimes a mixture.
fn habit(rng: &mut Rng, choices: &'static [&'static str]) -> impl FnMut() -> &'static str + use<> {
    let usual = if rng.bool() {
        choices[0]
    } else {
        pick(rng, choices)
    };
    let (one_in, mut rng) = (pick(rng, &[1, 50, usize::MAX, usize::MAX]), rng.fork());
    move || {
        if rng.usize(..one_in) == 0 {
            pick(&mut rng, choices)
        } else {
            usual
        }
    }
}

const TITLES: [&str; 17] = [
    "Red Blue Hackenbush, problem 465\n",
    "# Задача 3 🌳\r",
    "465 Hackenbush\n",
    "Problem B.\n",
    "Task 1 B\n",
    "Test 1\n",
    "Copy: 1\n",
    "2,000 games\n",
    "Test RB as\n",
    "```text\n",
    "```rb\n",
    "~~~\n",
    "********************\n",
    "Example:\r\n",
    "Eingabe\nCopy\n",
    "Входные данныеСкопировать\n",
    "Output\n",
];

/// These share a line with the count of games.
const LABELS: [&str; 3] = ["input: ", "**Example:** **input data**: ", "入力： "];

const ENDINGS: [&str; 8] = [
    "\n```\nThanks!\n",
    " answer: ANSWERS",
    "```\nanswer:\nANSWERS",
    "\n\x1a",
    "\nOutput Copy\nANSWERS",
    "\nвыходные данные\nANSWERS\n",
    "\n\n**Answer:**\n```\nANSWERS\n```",
    "\n~~~\n",
];

/// Judge input, and the text around it.
pub struct Paste {
    above: String,
    /// Each count and bush, with the gap after it.
    pub words: Vec<(String, &'static str)>,
    below: String,
}

impl Paste {
    pub fn new(games: &[Vec<Text>], rng: &mut Rng) -> Paste {
        let mut gap = habit(
            rng,
            &[
                " ",
                "\t",
                ",",
                ";",
                "  ",
                ", ",
                "\u{a0}",
                "\u{202f}",
                "\n",
                "\r\n",
                "\u{3000}",
                "\x0c",
                "\u{200e} \u{ad}",
            ],
        );
        let mut end = habit(
            rng,
            &[
                "\n",
                "\r\n",
                "\r",
                " \n",
                "\n\n",
                " ",
                ";;;\r\n",
                "\r\n \t\r\n        ",
            ],
        );
        let mut missing = habit(rng, &["*", ".", "\\*"]);
        let mut red = habit(rng, &["R", "r"]);
        let mut blue = habit(rng, &["B", "b", "B\u{200d}"]);
        let mut spell = |letter: &u8| match letter {
            b'R' => red(),
            b'B' => blue(),
            _ => missing(),
        };

        let mut words = vec![(games.len().to_string(), end())];
        for game in games {
            words.push((game.len().to_string(), gap()));
            words.extend((game.iter()).map(|bush| (bush.iter().map(&mut spell).collect(), gap())));
            words.last_mut().unwrap().1 = end();
        }
        if rng.usize(..4) == 0 {
            words.last_mut().unwrap().1 = "";
        }
        let mut paste = Paste {
            above: String::new(),
            words,
            below: String::new(),
        };
        // Without a bush, only a bare input shows where its data starts.
        let Some(first) = games.first().filter(|game| !game.is_empty()) else {
            return paste;
        };
        if rng.usize(..5) == 0 {
            paste.words.remove(0);
            paste.words[0] = (first.len().to_string(), " ");
            return paste;
        }
        paste.above = String::from_iter((0..rng.usize(..3)).map(|_| pick(rng, &TITLES)));
        let mut count_is_alone = paste.words[0].1 != " ";
        if rng.bool() && !paste.words[1].1.contains('\n') {
            paste.above += pick(rng, &LABELS);
            count_is_alone = false;
        }
        // A count that has a line to itself starts the data, so that must be the count of games.
        if !count_is_alone {
            paste.words[1].1 = " ";
        }
        if rng.bool() {
            paste.below = pick(rng, &ENDINGS).replace("ANSWERS", &oracle::judge_output(games));
        }
        paste
    }

    /// Drops one count or bush, or spoils it so that it is no count or bush any more, and returns
    /// its index.
    pub fn spoil_word(&mut self, rng: &mut Rng) -> usize {
        // An even choice would hardly ever touch the ends, where text is skipped.
        let last = self.words.len() - 1;
        let near = rng.usize(..=last.min(3));
        let anywhere = rng.usize(..=last);
        let index = pick(rng, &[near, near, last - near, anywhere]);
        let word = &mut self.words[index].0;
        let is_count = word.len() < 15;
        let at = rng.usize(..=word.len());
        match rng.usize(..4) {
            0 if !is_count => word.retain(|letter| letter.is_ascii_alphabetic()),
            1 if !is_count => *word = word.chars().skip(rng.usize(2..15)).collect(),
            2 if word.is_char_boundary(at) => word.insert(at, pick(rng, &['G', 'В', '-', ':'])),
            _ => word.clear(),
        }
        index
    }

    pub fn bytes(&self, rng: &mut Rng) -> Vec<u8> {
        let words = self.words.iter().flat_map(|(word, gap)| [word, *gap]);
        encoded(
            &format!("{}{}{}", self.above, String::from_iter(words), self.below),
            rng,
        )
    }
}

pub fn encoded(text: &str, rng: &mut Rng) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match rng.usize(..8) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => marked.into(),
        _ => text.into(),
    }
}

/// Removes or inserts bytes anywhere. The result may happen to be other valid input.
pub fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    const SCRAPS: [&str; 24] = [
        " ",
        "\n",
        "\r",
        "*",
        "R",
        "G",
        "0",
        "1",
        "7",
        "-",
        "\\",
        ":",
        "\0",
        "В",
        "\u{a0}",
        " 0 ",
        "\n```\n",
        " answer: ",
        "\u{200b}",
        "???",
        "\noutput\n",
        "\x1a",
        " B.............. ",
        " 99999999999999999999 ",
    ];
    // Small inputs aside, an even choice would hardly ever touch the top.
    let reach = if rng.usize(..4) == 0 {
        bytes.len().min(40)
    } else {
        bytes.len()
    };
    let at = rng.usize(..=reach);
    let removed = at..bytes
        .len()
        .min(at + pick(rng, &[0, 1, 1, 1, 1, 2, 16, 100, usize::MAX / 2]));
    let inserted = match rng.usize(..20) {
        0 => vec![b'R'; rng.usize(990..1010)],
        1..4 => vec![rng.u8(..)],
        4..8 => Vec::new(),
        _ => pick(rng, &SCRAPS).into(),
    };
    bytes.splice(removed, inserted);
}
