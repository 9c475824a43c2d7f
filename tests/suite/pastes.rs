//! What real pastes bring with them, and slips on the command line, in every binary.

use crate::command::{EXAMPLE, File, assert_mentions, devyatka, hackenbush, thicket};
use crate::devyatka_cli::SAMPLE;

const ARCH: &str = "0 a B\na b R\nb 0 B\n";

fn in_every_binary(rewrite: impl Fn(&str) -> Vec<u8>) {
    assert_eq!(hackenbush(&[], rewrite(EXAMPLE)).ok(), "2 R B\n");
    assert_eq!(devyatka(&[], rewrite(SAMPLE)).ok(), "Alice\n");
    assert_eq!(thicket(&[], rewrite(ARCH)).ok(), "1 B\n");
    assert_mentions(
        &hackenbush(&["check", "data/example.txt", "-"], rewrite("2 R B\n")).noted(),
        &["agree"],
    );
}

#[test]
fn a_garbled_mark_is_a_mark_and_hides_no_lost_game() {
    let marks = [
        "´╗┐",
        "∩╗┐",
        "я╗┐",
        "ï»¿",
        "п»ї",
        "ď»ż",
        "О╩©",
        "Ôªø",
        "锘?",
        "Ã¯Â»Â¿",
        "???",
        "?",
        "\u{feff}\u{feff}ï»¿",
    ];
    for mark in marks
        .map(str::as_bytes)
        .into_iter()
        .chain([&b"\x8B\xAF\xA8"[..]])
    {
        in_every_binary(|text| [mark, text.as_bytes()].concat());
        let short = &EXAMPLE[..EXAMPLE.trim_end().rfind('\n').unwrap()];
        hackenbush(&[], [mark, short.as_bytes()].concat()).refused(&["3 games declared, 2 found"]);
    }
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
fn a_final_ctrl_z_ends_the_file() {
    in_every_binary(|text| format!("{text}\x1a").into());
    in_every_binary(|text| format!("{}\x1a", text.trim_end()).into());
    hackenbush(&[], format!("{EXAMPLE}\x1a\n{EXAMPLE}")).refused(&[":5:1"]);
}

#[test]
fn a_sample_comes_with_the_labels_of_its_page() {
    let labels = [
        ("Input\n", "Output\n"),
        ("INPUT: ", "output: "),
        ("inputCopy\n", "outputCopy\n"),
        ("Input\nCopy\n", "Output\nCopy\n"),
        ("Input:Copy\n", "**Output**\n"),
        (
            "входные данныеСкопировать\n",
            "выходные данныеСкопировать\n",
        ),
        ("Входные данные\nСкопировать\n", "Выходные данные:\n"),
    ];
    for (input, output) in labels {
        let (games, deal) = (
            format!("{input}{EXAMPLE}{output}2 R B\n"),
            format!("{input}{SAMPLE}{output}Alice\n"),
        );
        assert_eq!(
            (hackenbush(&[], &games).ok(), devyatka(&[], &deal).ok()),
            ("2 R B\n".into(), "Alice\n".into())
        );
        hackenbush(&[], games.repeat(2)).refused(&["after the answer block"]);
        devyatka(&[], deal.repeat(2)).refused(&["after the answer block"]);
        assert_eq!(
            thicket(&[], format!("{input}BRRB\n{output}3/8 B\n")).stdout,
            "3/8 B\n"
        );
        thicket(&[], format!("{input}BRRB\n{output}3/8 B\n").repeat(2))
            .refused_after("3/8 B\n", &["after the"]);
    }
    // These were titles in the first release.
    for title in ["Input 1", "Output", "Output: 3 letters", "Copy 2"] {
        assert_eq!(
            hackenbush(&[], format!("{title}\n{EXAMPLE}")).stdout,
            "2 R B\n"
        );
    }
}

#[test]
fn a_closing_fence_may_touch_the_last_word() {
    assert_eq!(
        hackenbush(&[], format!("```\n{}```", EXAMPLE.trim_end())).ok(),
        "2 R B\n"
    );
    assert_eq!(
        devyatka(&[], format!("~~~\n{}~~~\n", SAMPLE.trim_end())).ok(),
        "Alice\n"
    );
    assert_eq!(
        thicket(&[], format!("```text\n{}```\n", ARCH.trim_end())).ok(),
        "1 B\n"
    );
}

#[test]
fn a_doubtful_line_is_a_title_only_above_data_that_checks_itself() {
    // The first release skipped all but the last three.
    for title in [
        "Ввод: 3 игры",
        "Copy: 2",
        "\u{2003}465 Hackenbush",
        "Test\u{2003}RB as",
        "465 Red Blue Hackenbush",
        "Problem B.\n\nExample:\n```",
        "Same as before",
    ] {
        let ran = hackenbush(&[], format!("{title}\n{EXAMPLE}"));
        assert_mentions(
            &(ran.stdout + &ran.stderr),
            &["2 R B note: skipped", "line 1"],
        );
        assert_eq!(
            devyatka(&[], format!("{title}\n{SAMPLE}")).stdout,
            "Alice\n"
        );
        let short = &EXAMPLE[..EXAMPLE.trim_end().rfind('\n').unwrap()];
        hackenbush(&[], format!("{title}\n{short}")).refused(&["3 games declared, 2 found"]);
    }
    hackenbush(&[], format!("Problem B.\n{}", &EXAMPLE[2..]))
        .refused(&[":1:", "`B.` could be a bush"]);
    hackenbush(&[], format!("465 Hackenbush\n{}", &EXAMPLE[2..])).refused(&["`465` is a number"]);
    hackenbush(&[], format!("1 BR************\n{EXAMPLE}")).refused(&["14 characters"]);
    hackenbush(&[], "2\n1\n1 B**************").refused(&["1 bush declared, 0 found"]);
    assert_eq!(
        hackenbush(&[], "Input: 2\n0\n1 B**************").ok(),
        "2 B\n"
    );
    assert_eq!(
        devyatka(&[], "Copy: 5\n2").stdout,
        devyatka(&[], "Input: 2").ok()
    );
    devyatka(&[], format!("Input: 1\nOutput:\n{SAMPLE}")).refused(&["after the answer block"]);
    devyatka(&[], format!("Was JD 7S 9S JS 8S\n{SAMPLE}")).refused(&["`JD` could be a card"]);
}

#[test]
fn a_fence_may_name_any_language_and_close_round_answers() {
    for tag in ["", "r", "R", "rb", "python3", "c++", "objective-c"] {
        in_every_binary(|text| format!("```{tag}\n{text}```\n").into());
        let deal = File::new(SAMPLE);
        assert_mentions(
            &devyatka(&["check", deal.path(), "-"], format!("~~~{tag}\nAlice~~~")).noted(),
            &["agree"],
        );
    }
    assert_eq!(thicket(&[], "```BRRB\n```\n```r```").ok(), "3/8 B\n-1 R\n");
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
