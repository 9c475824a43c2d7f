//! `hackenbush explain`

use serde_json::json;

use crate::command::{EXAMPLE, File, assert_mentions, hackenbush};
use crate::support::oracle;

#[test]
fn the_text_draws_and_gives_reasons() {
    let expected = r"Game 1

b8 r9 bB <rE> bF
 \ /  |    \ _/
  b4 <r5>   r7
   \ _/     |
    r2      b3
     \__ ___/
        r1           b1
        |            |
==========================
     bush 1        bush 2
   worth -5/4      worth 1

Red's best winning cuts are marked < >.
Each value is the simplest number between {best Blue cut | best Red cut}:
  bush 1  R(R(B(B,R),RB),BR(R,B)) or RRBBR*RBR*B**RB
          is worth -5/4 = {-3/2 | -1}
  bush 2  B or B**************
          is worth 1 = {0 | }
Sum: -5/4 + 1 = -1/4
The sum is below zero, so Red wins no matter who starts.
Blue has no winning cut: even the best, bush 1, branch 8, leaves -1/2.
Red's best cut is bush 1, branch 5: it leaves 0 and wins.
Red's winning cuts: bush 1, branches 5, E.
";
    assert_eq!(
        hackenbush(&["explain", "rrbbr.rbr.b..rb", "B"], "").ok(),
        expected
    );
}

#[test]
fn all_adds_every_subtree_and_cut() {
    let text = hackenbush(&["explain", "--all", "RRBBR.RBR.B..RB"], "").ok();
    assert_mentions(&text, &["3 Blue 1/2 RR*BR**BR*B**** -7/4 loses"]);
    assert_eq!(
        text.lines()
            .skip_while(|line| !line.starts_with("  branch"))
            .count(),
        1 + 11
    );
    let sum = hackenbush(&["explain", "--all", "BR", "R"], "").ok();
    assert_mentions(
        &sum,
        &[
            "worth game result",
            "2 Red -1 B************** 1 0 wins, best",
        ],
    );
    let json = hackenbush(&["explain", "--all", "--json", "BR............."], "").json();
    assert_eq!(
        json[0]["bushes"][0]["subtrees"],
        json!([{"branch": "1", "value": "1/2"}, {"branch": "2", "value": "-1"}])
    );
}

#[test]
fn a_wide_game_wraps() {
    let text = hackenbush(&[&["explain"][..], &["BRRRRRRRRRRRRRR"; 10]].concat(), "").ok();
    assert!(text.lines().all(|line| line.len() <= 80), "{text}");
    assert_eq!(
        text.lines().filter(|line| line.starts_with("===")).count(),
        4
    );
}

#[test]
fn json_matches_the_oracle() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let games: Vec<_> = (0..300)
        .map(|index| oracle::random_game(rng, index % 6))
        .collect();
    let lines = hackenbush(&["explain", "--json"], oracle::judge_input(&games)).json();
    assert_eq!(lines.len(), games.len());
    for ((number, game), line) in (1..).zip(&games).zip(lines) {
        let mut cuts = Vec::new();
        for (player, sign) in [("B", 1), ("R", -1)] {
            let options = (1..).zip(game).flat_map(|(place, bush)| {
                oracle::cuts(bush, player.as_bytes()[0]).map(move |(branch, rest)| {
                    (
                        place,
                        branch,
                        rest,
                        oracle::sum(game) - oracle::value(bush) + oracle::value(&rest),
                    )
                })
            });
            let options: Vec<_> = options.collect();
            for (place, branch, rest, value) in &options {
                cuts.push(json!({
                    "player": player,
                    "bush": place,
                    "branch": format!("{branch:X}"),
                    "leaves": oracle::string(rest),
                    "value": oracle::fraction(*value),
                    "wins": sign * value >= 0,
                    "best": options.iter().all(|other| sign * other.3 <= sign * value),
                }));
            }
        }
        let bushes = game.iter().map(|bush| {
            json!({"bush": oracle::string(bush), "value": oracle::fraction(oracle::value(bush))})
        });
        let expected = json!({
            "game": number,
            "outcome": oracle::answer(game),
            "value": oracle::fraction(oracle::sum(game)),
            "bushes": Vec::from_iter(bushes),
            "cuts": cuts,
        });
        assert_eq!(line, expected);
    }
}

#[test]
fn game_picks_one() {
    let lines = hackenbush(&["explain", "--json", "--game", "2"], EXAMPLE).json();
    assert_eq!(
        (lines.len(), &lines[0]["game"], &lines[0]["value"]),
        (1, &json!(2), &json!("-3/64"))
    );
    hackenbush(&["explain", "--game", "4"], EXAMPLE).refused(&["no game 4", "3 games"]);
    hackenbush(&["explain", "--game", "0"], EXAMPLE).refused(&["from 1"]);
    hackenbush(&["explain", "--svg"], format!("25{}", " 0".repeat(25)))
        .refused(&["at most 24", "--game"]);
    let ran = hackenbush(&["explain", "--svg"], "0");
    assert!(
        ran.code == Some(2) && ran.stderr.contains("0 games"),
        "{ran:?}"
    );
}

#[test]
fn the_picture_is_well_formed_and_dashes_each_red_branch() {
    let svg = hackenbush(&["explain", "--svg", "--game", "2"], EXAMPLE).ok();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let dashed = document.descendants().filter(|node| {
        node.attribute("stroke-dasharray")
            .is_some_and(|dashes| dashes != "none")
    });
    // One more for the legend.
    assert_eq!(
        dashed.count(),
        EXAMPLE.lines().nth(2).unwrap().matches('R').count() + 1
    );
    assert_mentions(&svg, &["Sum: -3/64", "worth -35/64", "RBBRRBRRR*RRR*B"]);
}

#[test]
fn a_bush_is_never_a_file_and_an_expanded_one_gets_a_hint() {
    hackenbush(&["explain", "BR.R"], "").refused(&["4 characters where 15"]);
    hackenbush(&["explain", "README.md"], "").refused(&["quote a bush"]);
    hackenbush(&["explain", File::new("").path()], "").refused(&["quote a bush"]);
    hackenbush(&["explain", "B..............", "README.md"], "")
        .refused(&[":1:18", "quote a bush"]);
}

#[test]
fn every_stroke_of_a_drawing_leads_from_a_label_to_its_parent() {
    let rng = &mut fastrand::Rng::with_seed(2);
    let games = Vec::from_iter((0..400).map(|_| oracle::random_game(rng, 1)));
    let text = hackenbush(&["explain"], oracle::judge_input(&games)).ok();
    for (game, text) in games.iter().zip(text.split("Game ").skip(1)) {
        let mut rows = Vec::from_iter(text.lines().take_while(|line| !line.starts_with('=')));
        rows.reverse();
        let column = |branch: usize| {
            let label = format!(
                "{}{branch:X}",
                game[0][branch - 1].to_ascii_lowercase() as char
            );
            rows[2 * branch.ilog2() as usize + 1]
                .find(&label)
                .expect(text)
        };
        let is_present = |branch: usize| game[0][branch - 1] != b'*';
        for branch in (2..=15).filter(|&branch| is_present(branch)) {
            let (tip, foot, row) = (
                column(branch),
                column(branch / 2),
                rows[2 * branch.ilog2() as usize],
            );
            let (found, expected) = match (is_present(branch ^ 1), branch % 2) {
                (false, _) => (&row[foot..=tip], "|"),
                (true, 0) => (row[tip + 1..foot].trim_end_matches('_'), "\\"),
                (true, _) => (row[foot + 1..=tip].trim_start_matches('_'), "/"),
            };
            assert_eq!(found, expected, "{text}");
        }
    }
}

#[test]
fn a_puzzle_is_its_key_without_the_answers() {
    let input = hackenbush(
        &["gen", "--games=9", "--seed=1", "--bushes=3", "--branches=6"],
        "",
    )
    .ok();
    let text = hackenbush(&["explain", "--puzzle"], &input).ok();
    assert_eq!(text.matches("Who wins").count(), 9);
    assert!(
        !["worth", "Sum", "best", "[", "<"]
            .iter()
            .any(|word| text.contains(word)),
        "{text}"
    );

    let sheet = hackenbush(&["explain", "--svg", "--puzzle"], &input).ok();
    let key = hackenbush(&["explain", "--svg"], &input).ok();
    let branches = |svg: &str| -> Vec<String> {
        roxmltree::Document::parse(svg).unwrap();
        let lines = svg
            .lines()
            .filter(|line| line.starts_with("<line") || line.starts_with("<g data-edge"));
        let mut lines = Vec::from_iter(lines.map(String::from));
        // The last two are the legend's, which is lower on a key with long lists.
        lines.truncate(lines.len() - 2);
        lines
    };
    assert_eq!(branches(&sheet), branches(&key));
    assert_mentions(&sheet, &[r#""bold">1<"#, r#""bold">9<"#]);
    for answer in ["Sum", "wins.", "best", "#ffe27a", "/2<"] {
        assert!(key.contains(answer) && !sheet.contains(answer), "{answer}");
    }
    hackenbush(&["explain", "--puzzle", "--json", "B"], "").refused(&["cannot be used with"]);
}

#[test]
fn a_game_may_have_ten_thousand_bushes() {
    let game = |count: usize| format!("1 {count}{}", " BR*************".repeat(count));
    assert_mentions(&hackenbush(&["explain"], game(10_000)).ok(), &["= 5000"]);
    hackenbush(&["explain"], game(10_001)).refused(&["at most 10000", "--json"]);
}
