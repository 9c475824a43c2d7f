//! `explain --steps`, `--html`, `--bare` and `--tikz`.

use roxmltree::Document;

use super::reading::{evaluate, find_all, find_one, flat, to_f64};
use super::truth::{Truth, samples};
use crate::command::{THICKET, assert_mentions, hackenbush, thicket};

/// The set of edges in a list such as `1, 4 to 9`.
fn edge_set(list: &str) -> u32 {
    let mut set = 0;
    for [first, last] in find_all(r"(\d+)(?: to (\d+))?", list) {
        let first: u32 = first.parse().unwrap();
        for number in first..=last.parse().unwrap_or(first) {
            set |= 1 << (number - 1);
        }
    }
    set
}

/// Checks each step against the definition. Returns the lines such as `{0 | 1} = 1/2`.
fn check_steps(truth: &Truth, text: &str) -> Vec<String> {
    let value = |edges| to_f64(truth.value(edges));
    let mut derived = Vec::new();
    let mut equations = Vec::new();
    for step in text
        .split("\n\n")
        .map(flat)
        .filter(|part| part.starts_with("Step"))
    {
        let standing = edge_set(&find_one::<1>(r"Standing: (.*?)\.", &step)[0]);
        assert!(!derived.contains(&standing), "{text}");
        let [equation, low, high, worth] = find_one(r"(\{(\S*) \| (\S*)\} = (\S+))", &step);
        assert_eq!(evaluate(&worth), value(standing), "{step}");
        truth.check_options(&format!("{{{low} | {high}}}"), standing);
        for [player, cut, parts, sum] in find_all(
            r"(Blue|Red) cuts edge (\d+) and leaves (.*?), worth (.*?)\.",
            &step,
        ) {
            let cut = cut.parse::<usize>().unwrap() - 1;
            assert!(player.starts_with(truth.owner(cut)), "{step}");
            let left = truth.after(standing, cut);
            for side in sum.split(" = ") {
                assert_eq!(evaluate(side), value(left), "{step}");
            }
            assert_eq!(
                value(left),
                evaluate(if player == "Blue" { &low } else { &high })
            );
            let mut named = 0;
            for [list, like, number] in
                find_all(r"edges? ([^(]*) \((like )?(?:step (\d+)|given)\)", &parts)
            {
                named |= edge_set(&list);
                if let Ok(number) = number.parse::<usize>() {
                    assert_eq!(value(derived[number - 1]), value(edge_set(&list)), "{step}");
                    assert_eq!(derived[number - 1] == edge_set(&list), like.is_empty());
                }
            }
            assert_eq!(named, left, "{step}");
        }
        let reason = concat!(
            r"steps of (\S+), nothing is strictly between (\S+) and (\S+)\. ",
            r"In steps of (\S+), just one number is: (\S+)\."
        );
        for numbers in find_all(reason, &step) {
            let [coarse, low, high, fine, only] = numbers.map(|number| evaluate(&number));
            let between = |size: f64| {
                let multiples = (1..).map(|count| ((low / size).floor() + f64::from(count)) * size);
                Vec::from_iter(multiples.take_while(|&multiple| multiple < high))
            };
            assert_eq!((between(coarse), between(fine)), (vec![], vec![only]));
            assert_eq!((coarse, only), (2.0 * fine, value(standing)));
        }
        derived.push(standing);
        equations.push(equation);
    }
    equations
}

#[test]
fn every_step_follows_from_the_definition() {
    for truth in samples(13, 150).filter(|truth| truth.program == THICKET) {
        assert!(!check_steps(&truth, &truth.explain(&["--steps"])).is_empty());
    }
}

#[test]
fn steps_go_from_the_smallest_piece_up_and_stop_after_sixty() {
    let equations = |sum: &str| {
        let text = thicket(&["explain", "--steps", sum], "").ok();
        (find_all::<1>(r"(?m)^(\{.*)$", &text).concat(), text)
    };
    let expected = [
        "{0 | } = 1",
        "{0 | 1} = 1/2",
        "{0 | 1/2} = 1/4",
        "{1/4 | 1/2} = 3/8",
    ];
    assert_eq!(equations("BRRB").0, expected);
    assert_eq!(equations("BRRB + BRRB").0, expected);
    assert_mentions(
        &equations("BRRB").1,
        &["in steps of 1/4, nothing is strictly between 1/4 and 1/2. In steps of 1/8"],
    );
    assert_mentions(
        &equations("RRB").1,
        &["No integer is strictly between -2 and -1."],
    );
    thicket(&["explain", "--steps", &"B".repeat(501)], "").refused(&["--steps takes up to 500"]);
    let (last_sixty, text) = equations(&"B".repeat(70));
    assert_eq!((last_sixty.len(), &*last_sixty[0]), (60, "{10 | } = 11"));
    assert_mentions(
        &text,
        &["edges 1 to 10 (given), worth 10", "nearer to 0 is above 69"],
    );
}

#[test]
fn a_key_gives_the_winning_reply_to_each_first_cut() {
    let mut checked = 0;
    for truth in samples(14, 400).filter(|truth| truth.value(truth.all()) == 0) {
        let key = truth.explain(&["--html"]);
        let pairs = find_all::<2>(r"([\w:]+)&#160;&#8594;&#160;([\w:]+)", &key);
        assert_eq!(pairs.len(), truth.edges.len(), "{key}");
        for pair in pairs {
            let [cut, reply] = pair.map(|name| match name.split_once(':') {
                Some((bush, branch)) => truth.named(&format!("bush {bush}, branch {branch}")),
                None if truth.program == THICKET => truth.named(&format!("edge {name}")),
                None => truth.named(&format!("branch {name}")),
            });
            let left = truth.after(truth.all(), cut);
            let for_blue = truth.value(truth.after(left, reply));
            assert!(left >> reply & 1 == 1 && truth.owner(reply) != truth.owner(cut));
            assert!(if truth.owner(reply) == 'B' {
                for_blue >= 0
            } else {
                for_blue <= 0
            });
            checked += 1;
        }
    }
    assert!(checked > 50, "{checked}");
}

#[test]
fn a_worksheet_has_the_figures_of_its_key_and_none_of_its_answers() {
    let print = |more: &[&str]| {
        thicket(
            &[&["explain", "--html", "examples/lesson.txt"], more].concat(),
            "",
        )
        .ok()
    };
    let worksheet = print(&["--puzzle", "--question", "Who <b>wins</b>?"]);
    let key = print(&[]);
    for pattern in ["<h2.*?>(.*?)<", r#"data-edge="(\d+)""#, "<(line .*?)/>"] {
        assert_eq!(find_all::<1>(pattern, &worksheet), find_all(pattern, &key));
    }
    assert_mentions(&worksheet, &["Name:", "Who &#60;b&#62;wins"]);
    assert_eq!(worksheet.matches("take turns").count(), 1);
    assert!(
        !["Sum", "winning", ">1/2<", "#ffe27a", "<script"]
            .iter()
            .any(|text| worksheet.contains(text))
    );
}

#[test]
fn the_limits_of_a_worksheet_are_true() {
    let print = |input: String| thicket(&["explain", "--html"], input);
    assert_eq!(
        print("B\n".repeat(200)).ok().matches("<section").count(),
        200
    );
    print("B\n".repeat(201)).refused(&["at most 200"]);
    print("B".repeat(32)).ok();
    print(format!("B\ntitle: Tall\n{}", "B".repeat(33))).refused(&["8 pt", "Position 2: Tall"]);
    hackenbush(&["explain", "--question=Who?", "B"], "").refused(&["needs --html"]);
}

#[test]
fn a_bare_figure_and_its_tikz_have_the_same_edges_and_values() {
    for options in [&["--puzzle"][..], &["--after=6"], &["--all"]] {
        let draw = |format: &[&str]| {
            thicket(
                &[
                    &["explain", "examples/lesson.txt", "--game=8"],
                    options,
                    format,
                ]
                .concat(),
                "",
            )
            .ok()
        };
        let svg = draw(&["--svg", "--bare"]);
        let tikz = draw(&["--tikz"]);
        let document = Document::parse(&svg).unwrap();
        let mut texts = Vec::new();
        for text in document
            .descendants()
            .filter(|node| node.has_tag_name("text"))
        {
            let is_value = !text.parent().unwrap().has_attribute("data-edge");
            assert!(!is_value || options != ["--puzzle"]);
            texts.push(text.text().unwrap());
        }
        let mut numbers = find_all::<1>(r"(?:number|value)\] at \S+ \{(.*)\}", &tikz).concat();
        assert!(!numbers.concat().replace("$-$", "").contains('-'));
        numbers = numbers
            .iter()
            .map(|text| text.replace("$-$", "-"))
            .collect();
        numbers.sort();
        texts.sort();
        assert_eq!(numbers, texts);
        assert_eq!(
            tikz.matches("[hackenbush red]").count(),
            svg.matches("#d1242f").count()
        );
        assert_eq!(
            tikz.matches("hackenbush mark]").count(),
            svg.matches("#ffe27a").count()
        );
    }
    thicket(&["explain", "--svg", "--bare"], "B\nR").refused(&["--game N"]);
    let tikz = thicket(&["explain", "--tikz"], "title: \\input{x} ^^M & $\nB").ok();
    assert_eq!(find_all::<1>(r"(?m)^(.).*input", &tikz), [["%"]]);
}

#[test]
fn a_figure_fits_a_slide_with_numbers_of_7_points_or_a_note_says_that_it_cannot() {
    let lesson = std::fs::read_to_string("examples/lesson.txt").unwrap();
    let sizes =
        (1..=20).flat_map(|size| [format!("{size}*BR"), format!("B({})", "R".repeat(size))]);
    let inputs = lesson.split("\n\n").skip(1).map(String::from).chain(sizes);
    let mut noted = Vec::new();
    for input in inputs.chain(["lrlrrllr".into()]) {
        let ran = thicket(&["explain", "--tikz"], &input);
        let zoom: f64 = find_one::<1>(r"scale=([\d.]+)", &ran.stdout)[0]
            .parse()
            .unwrap();
        let (mut lowest, mut highest) = (0_f64, 0_f64);
        // A default beamer frame with a title has room for 307 by 215 points.
        for place in find_all(r"\(([\d.]+),(-?[\d.]+)\)", &ran.stdout) {
            let [x, y] = place.map(|pixels| 0.75 * zoom * pixels.parse::<f64>().unwrap());
            // A value is 10 points high.
            lowest = lowest.min(y - 5.0 * zoom);
            highest = highest.max(y);
            assert!(x <= 307.0 && highest - lowest <= 215.0, "{input}");
        }
        assert_eq!(
            ran.stderr.contains("under 7 pt"),
            9.0 * zoom < 7.0,
            "{input}"
        );
        noted.extend((!ran.stderr.is_empty()).then_some(input.len()));
    }
    // Only stalks of 13 edges or more are too high.
    assert_eq!(noted, Vec::from_iter(15..=23));
}

#[test]
fn a_worksheet_has_room_to_build_a_position_and_a_key_says_when_it_rounds() {
    let sheet = thicket(&["explain", "--html", "--puzzle"], "title: Build 3/4\n0").ok();
    let size = find_one(r#"viewBox="0 0 (\d+) (\d+)""#, &sheet);
    assert!(size.map(|length| length.parse::<u32>().unwrap()) >= [150, 150]);
    let key = thicket(&["explain", "--html"], "BRRBRBRBRBRBRBRB + BR").ok();
    assert_mentions(&key, &[">&#8776;0.333<", ">1/2<"]);
}

#[test]
fn markup_is_ascii_and_a_name_keeps_its_combining_marks() {
    let input = format!("title: Été 👩\n0 पेड़ B\n\n{}", "BR".repeat(9));
    for command in [
        ["explain", "--svg"],
        ["explain", "--html"],
        ["explain", "--json"],
        ["play", "--html"],
    ] {
        assert!(
            thicket(&command, input.clone()).ok().is_ascii(),
            "{command:?}"
        );
    }
    assert_eq!(
        thicket(&["--json"], input.clone()).json()[0]["title"],
        "Été 👩"
    );
    for format in ["--all", "--dot"] {
        assert_mentions(&thicket(&["explain", format], input.clone()).ok(), &["पेड़"]);
    }
}

#[test]
fn nothing_is_named_that_the_position_does_not_have() {
    for format in ["--all", "--svg", "--html"] {
        let shown = thicket(&["explain", format, "BB"], "").ok();
        assert!(
            !["piece 1", "Sum", "Red's best winning", ">Red<"]
                .iter()
                .any(|text| shown.contains(text)),
            "{shown}"
        );
    }
    let key = thicket(&["explain", "--html", "BB"], "").ok();
    assert!(
        key.contains("A disc marks") && !key.contains("square"),
        "{key}"
    );
    for format in ["--svg", "--html"] {
        let placed = "0 a B\n0 b R\n0 at 0 0\na at -1 1\nb at 1 1\n\nBR + R";
        let puzzle = thicket(&["explain", format, "--puzzle"], placed).ok();
        assert!(!puzzle.contains("piece"), "{puzzle}");
    }
}
