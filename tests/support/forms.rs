//! Games written the ways people paste and save them, and damaged.

use fastrand::Rng;

use super::oracle::{self, Text};

/// Stands for the Windows-1252 no-break space until the text is encoded.
const LONE_A0: &str = "\u{1}";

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

pub fn written(games: &[Vec<Text>], rng: &mut Rng) -> Vec<u8> {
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
            LONE_A0,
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
    let (mut red, mut blue) = (
        habit(rng, &["R", "r"]),
        habit(rng, &["B", "b", "B\u{200d}"]),
    );

    let mut text = String::from(pick(rng, &["", "", "", "", "", "´╗┐", "п»ї"]));
    for _ in 0..rng.usize(..3) {
        text += pick(
            rng,
            &[
                "Red Blue Hackenbush, problem 465\n",
                "# Задача 3 🌳\r",
                "```text\n",
                "~~~\n",
                "\n",
                "***\n",
                "Example:\r\n",
                "Input\nCopy\n",
                "Output\n",
                "```rb\n",
            ],
        );
    }
    text += pick(
        rng,
        &[
            "",
            "",
            "input: ",
            "INPUT DATA:",
            "**Example:** **input data**: ",
            "inputCopy\n",
            "Входные данныеСкопировать\n",
            "```",
        ],
    );
    if games.first().is_none_or(Vec::is_empty) || rng.usize(..4) > 0 {
        if !games.is_empty() && rng.usize(..4) == 0 {
            text += pick(rng, &["Problem B.\n", "465 Hackenbush\n```\n", "Copy: 2\n"]);
        }
        text += &format!("{}{}", games.len(), end());
    }
    for game in games {
        text += &game.len().to_string();
        for bush in game {
            text += gap();
            for letter in bush {
                text += match letter {
                    b'R' => red(),
                    b'B' => blue(),
                    _ => missing(),
                };
            }
        }
        text += end();
    }
    if rng.usize(..4) == 0 {
        text.truncate(text.trim_end().len());
    }
    text += pick(
        rng,
        &[
            "",
            "",
            "",
            "\n```\nThanks!\n",
            " answer: 2 R B",
            "```",
            "\n\x1a",
            "\nOutput Copy\n2 R B",
            "\nвыходные данные\nR",
            "\n\n**Answer:**\n```\nR\n```",
        ],
    );
    encoded(&text, rng)
}

pub fn encoded(text: &str, rng: &mut Rng) -> Vec<u8> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}")
            .replace(LONE_A0, "\u{a0}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let utf8 = |text: &str| {
        text.bytes()
            .map(|byte| if byte == 1 { 0xA0 } else { byte })
            .collect()
    };
    match rng.usize(..8) {
        0 => utf16(u16::to_le_bytes),
        1 => utf16(u16::to_be_bytes),
        2 => utf8(&format!("\u{feff}{text}")),
        _ => utf8(text),
    }
}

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
