//! What real pastes bring with them, and slips on the command line, in every binary.

use fastrand::Rng;
use hackenbush::{Error, Games};

use crate::command::{EXAMPLE, File, assert_mentions, devyatka, hackenbush, thicket};
use crate::support::forms::Paste;
use crate::support::minimax::SAMPLE;
use crate::support::oracle;

const ARCH: &str = "0 a B\na b R\nb 0 B\n";

fn in_every_binary(rewrite: impl Fn(&str) -> Vec<u8>) {
    assert_eq!(hackenbush(&[], rewrite(EXAMPLE)).noted(), "2 R B\n");
    assert_eq!(devyatka(&[], rewrite(SAMPLE)).noted(), "Alice\n");
    assert_eq!(thicket(&[], rewrite(ARCH)).ok(), "1 B\n");
}

#[test]
fn a_paste_with_a_spoilt_word_gets_its_own_answers_or_a_refusal() {
    let rng = &mut Rng::with_seed(8);
    let mut accepted = 0;
    for _ in 0..100_000 {
        let game = |_| {
            let size = rng.usize(..4);
            oracle::random_game(rng, size)
        };
        let mut games = Vec::from_iter((0..4).map(game));
        games.truncate(rng.usize(1..=4));
        let mut paste = Paste::new(&games, rng);
        let has_count = paste.words.len() > games.len() + games.concat().len();
        let spoilt = paste.spoil_word(rng);
        // In these cases what is left is a sound input with other games.
        let is_first_bush_lost = games[0].len() == 1 && spoilt == 1 + usize::from(has_count);
        let is_other_input = match (has_count, &games[..]) {
            (true, [only]) => only.is_empty() && spoilt == 0,
            (false, _) => is_first_bush_lost && games.len() == 2 || games.contains(&Vec::new()),
            _ => false,
        };
        let bytes = paste.bytes(rng);
        let outcomes = Games::new(&bytes[..]).map(|game| Ok(game?.outcome().to_string()));
        if let Ok(outcomes) = outcomes.collect::<Result<Vec<_>, Error>>()
            && !is_other_input
        {
            let context = bytes.escape_ascii();
            let answers = outcomes.join(" ") + "\n";
            assert_eq!(answers, oracle::judge_output(&games), "{context}");
            accepted += 1;
        }
    }
    // Losing the count of games often does no harm.
    assert!(accepted > 500, "{accepted}");
}

#[test]
fn what_is_not_utf8_or_marked_utf16_is_refused_with_its_line() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for (program, text) in [
        (hackenbush as fn(&[&str], Vec<u8>) -> _, EXAMPLE),
        (devyatka, SAMPLE),
        (thicket, ARCH),
    ] {
        let (first, rest) = text.split_at(text.find('\n').unwrap() + 1);
        let marked = utf16(&format!("\u{feff}{first}"));
        for (bytes, place) in [
            (
                [first.as_bytes(), b" \xA0", rest.as_bytes()].concat(),
                ":2:2",
            ),
            ([b"Gr\xF6\xDFe\n", text.as_bytes()].concat(), ":1:3"),
            ([first.as_bytes(), b"\xE2\x82"].concat(), ":2:1"),
            (utf16(text), ":1:"),
            ([&marked, &b"\x00\xD8"[..], &utf16(rest)].concat(), ":2:1"),
            ([&marked, &b"x"[..]].concat(), ":2:1"),
        ] {
            program(&[], bytes).refused(&[place, "save it as UTF-8"]);
        }
    }
    in_every_binary(|text| utf16(&format!("\u{feff}# 🌳\n{text}")));
    assert_eq!(thicket(&[], "?a 0 blue\n?a b red").ok(), "1/2 B\n");
}

#[test]
fn every_space_separates_and_invisible_characters_do_not_count() {
    let spaces = ('\u{b}'..='\u{3000}')
        .filter(|c| c.is_whitespace() && !"\r\u{85}\u{2028}\u{2029}".contains(*c));
    for space in spaces {
        in_every_binary(|text| text.replace(' ', &space.to_string()).into());
    }
    assert_eq!(
        hackenbush(&[], EXAMPLE.replace('\n', "\u{2028}")).ok(),
        "2 R B\n"
    );
    thicket(&[], "BR\u{2028}R").refused(&[":1:3", "space or a line break"]);
    for mark in "\u{ad}\u{200b}\u{200d}\u{200f}\u{202a}\u{2060}\u{2069}\u{feff}".chars() {
        in_every_binary(|text| {
            text.chars()
                .flat_map(|c| [c, mark])
                .collect::<String>()
                .into()
        });
    }
    hackenbush(&[], "1 1 B\u{200b}G*************").refused(&[":1:7", "`G`"]);
    assert_eq!(thicket(&["\u{200e}B\u{ad}R"], "").ok(), "1/2 B\n");
}

#[test]
fn a_sample_comes_with_the_labels_of_its_page_in_any_language() {
    let labels = [
        ("Input\n", "Output\n"),
        ("INPUT: ", "output: "),
        ("inputCopy\n", "outputCopy\n"),
        ("Input:Copy\n", "**Output**\n"),
        ("Входные данные\nСкопировать\n", "Выходные данные:\n"),
        ("Eingabe:\n```\n", "```\nAusgabe:\n"),
    ];
    for (input, output) in labels {
        let games = format!("{input}{EXAMPLE}{output}2 R B\n");
        assert_eq!(hackenbush(&[], &games).noted(), "2 R B\n");
        hackenbush(&[], games.repeat(2)).refused(&["more games after"]);
        let deal = format!("{input}{SAMPLE}{output}Alice\n");
        assert_eq!(devyatka(&[], &deal).noted(), "Alice\n");
        devyatka(&[], deal.repeat(2)).refused(&["more cards after"]);
    }
}

#[test]
fn a_fence_may_name_any_language_and_touch_the_last_word() {
    for tag in ["", "r", "R", "rb", "python3", "c++", "objective-c"] {
        in_every_binary(|text| format!("```{tag}\n{text}```\n").into());
        in_every_binary(|text| format!("```{tag}\n{}```", text.trim_end()).into());
    }
    in_every_binary(|text| format!("~~~\n{text}~~~\n").into());
    assert_eq!(thicket(&[], "```BRRB\n```\n```r```").ok(), "3/8 B\n-1 R\n");
}

#[test]
fn a_title_is_skipped_only_above_data_that_checks_itself() {
    let short = &EXAMPLE[..EXAMPLE.trim_end().rfind('\n').unwrap()];
    for title in [
        "Ввод: 3 игры",
        "Copy: 2",
        "\u{2003}465 Hackenbush",
        "Test\u{2003}RB as",
        "1769 B",
        "Problem B.\n\nExample:\n```",
        "Alice and Bob, as before",
    ] {
        let ran = hackenbush(&[], format!("{title}\n{EXAMPLE}"));
        assert_mentions(
            &(ran.stdout + &ran.stderr),
            &["2 R B note: skipped", "line 1"],
        );
        let ran = devyatka(&[], format!("{title}\n{SAMPLE}"));
        assert_eq!(ran.noted(), "Alice\n");
        hackenbush(&[], format!("{title}\n{short}")).refused(&["3 games declared, 2 found"]);
        hackenbush(&[], format!("{title}\n{}", &EXAMPLE[2..])).refused(&[]);
    }
    assert_eq!(
        hackenbush(&[], "Input: 2\n0\n1 B**************").noted(),
        "2 B\n"
    );
    assert_eq!(
        devyatka(&[], "Copy: 5\n2\nthanks").noted(),
        devyatka(&[], "2").ok()
    );
    devyatka(&[], format!("Input\n1\nOutput:\n{SAMPLE}")).refused(&["more cards after"]);
    devyatka(&[], format!("Was JD 7S 9S JS 8S\n{SAMPLE}")).refused(&["unknown card `Was`"]);
    assert_eq!(
        devyatka(&[], format!("Was JD 7S 9S JS\n{SAMPLE}")).noted(),
        "Alice\n"
    );
}

#[test]
fn a_players_name_is_never_skipped_above_a_hand() {
    let (alice, bob) = SAMPLE.split_at(54);
    for text in [
        format!("Bob\n{bob}Alice\n{alice}"),
        format!("# Bob\n{bob}**Alice**: {alice}"),
        format!("Bob's hand:\n{bob}Alice’s hand:\n{alice}"),
        format!("Боб: {bob}Карты Алисы: {alice}"),
    ] {
        assert_eq!(devyatka(&[], text).ok(), "Alice\n");
    }
    for (text, phrases) in [
        (format!("Bob\n{bob}{alice}"), [":1:1", "write `Bob:`"]),
        (format!("**Bob**\n{SAMPLE}"), [":1:3", "write `Bob:`"]),
        (
            format!("{bob}Bob\n{alice}Alice"),
            [":2:1", "or be an answer"],
        ),
        (
            format!("Bob's hand first, then Alice's\n{bob}{alice}"),
            [":1:1", "write `Bob:`"],
        ),
        (
            format!("Сначала Боб, потом Алиса:\n{bob}{alice}"),
            [":1:1", "write `Bob:`"],
        ),
        (format!("Bob\nInput\n{SAMPLE}"), [":2:1", "unknown card"]),
        (format!("{SAMPLE}Alice"), [":3:1", "no hand follows"]),
    ] {
        devyatka(&[], text).refused(&phrases);
    }
}

#[test]
fn a_line_of_nothing_but_cards_is_never_skipped() {
    for cards in ["KH QC 9H 6H", "KH", "10♥️Q♣", &SAMPLE.replace(' ', "")] {
        devyatka(&[], format!("{SAMPLE}{cards}")).refused(&[":3:1"]);
        devyatka(&[], format!("{SAMPLE}Output:\n{cards}")).refused(&[":4:1"]);
        devyatka(&[], format!("{cards}\n{SAMPLE}")).refused(&[":1:1"]);
    }
}

#[test]
fn a_title_may_not_end_in_what_could_be_the_count_of_games() {
    for title in ["input data: 2", "input:2", "Test 2"] {
        let text = format!("{title}\n1\n1 B**************");
        hackenbush(&[], text).refused(&[":1:", "`2` could be the count of games"]);
    }
    assert_eq!(
        hackenbush(&[], "Test 3\n1\n1 B**************").noted(),
        "B\n"
    );
}

#[test]
fn a_slip_on_the_command_line_is_named_for_what_it_is() {
    let file = File::new(ARCH);
    hackenbush(&[file.path(); 2], "").refused(&["only one file"]);
    devyatka(&[file.path(); 2], "").refused(&["only one file"]);
    for program in [
        hackenbush as fn(&[&str], &'static str) -> _,
        devyatka,
        thicket,
    ] {
        program(&["solve", "x"], "").refused(&["no command or file `solve`", "explain"]);
        program(&["explain", "'B(R,B)'"], "").refused(&["single quotes", "cmd.exe"]);
    }
    thicket(&["--timeout", "1.000000000abc", "B"], "").refused(&["number of seconds"]);
    thicket(&["l(rr:{waist};r:{waist})"], "").refused(&["CGSuite", "edge list"]);
    let note = hackenbush(&["table", "--value", &format!("{}16", "0".repeat(500))], "").stderr;
    assert!(note.contains("nearest") && note.len() < 120, "{note}");
}

#[test]
fn a_look_alike_letter_shows_its_code_point() {
    devyatka(&[], SAMPLE.replace("QC", "QС")).refused(&[":2:4", "U+0421"]);
    devyatka(&["explain", "--played", "9С"], SAMPLE).refused(&["U+0421"]);
    thicket(&[], "0 1 B\n1 2 В").refused(&["U+0412"]);
}

#[test]
fn help_is_a_command_and_slips_get_the_nearest_name() {
    for (program, command, slip) in [
        (
            hackenbush as fn(&[&str], &'static str) -> _,
            "explain",
            "explian",
        ),
        (devyatka, "margins", "margin"),
        (thicket, "stalk", "Stlak"),
    ] {
        assert_eq!(program(&["help"], "").ok(), program(&["--help"], "").ok());
        assert_eq!(
            program(&["help", command], "").ok(),
            program(&[command, "--help"], "").ok()
        );
        for words in [&[slip][..], &[slip, "BR", "--json"], &["help", slip]] {
            program(words, "").refused(&["did you mean", &format!(" {command}`")]);
        }
    }
    hackenbush(&["explain", "--puzle"], "").refused(&["did you mean --puzzle"]);
}

#[test]
fn a_value_may_have_a_true_minus_or_a_power_of_two() {
    let expected = hackenbush(&["table", "--value", "-5/64"], "").ok();
    for value in ["\u{2212}5/64", "-5/2^6"] {
        assert!(hackenbush(&["table", "--value", value], "").ok() == expected);
        assert_eq!(thicket(&["stalk", value], "").ok(), "RBBBBRB\n");
    }
}

#[test]
fn a_note_does_not_quote_data_as_skipped() {
    use crate::command::{assert_mentions, devyatka, hackenbush};

    let ran = hackenbush(&[], "my input: 1 1 BR.............");
    assert_mentions(&ran.stderr, &["the text `my input:` on line 1"]);
    let ran = devyatka(&[], format!("Hand 1: {}", crate::support::minimax::SAMPLE));
    assert_mentions(&ran.stderr, &["the text `Hand 1:` on line 1"]);
}
