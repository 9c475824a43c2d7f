//! `hackenbush explain`

use serde_json::json;

use crate::command::{EXAMPLE, File, assert_mentions, hackenbush};
use crate::support::oracle;

#[test]
fn the_text_draws_and_gives_reasons() {
    let expected = r"Game 1

b8 r9    bB       rE bF
 \ /     /         \ /
  b4   r5          r7
    \ /           /
     r2         b3
       \___ ___/
           r1                        b1
           |                         |
=================================================
     bush 1: -5/4                bush 2: 1

Each value is the simplest number between {best Blue cut | best Red cut}:
  1  RRBBR*RBR*B**RB  -5/4 = {-3/2 | -1}
  2  B**************  1 = {0 | }
Sum: -5/4 + 1 = -1/4
The sum is below zero, so Red wins, whoever starts (R).
Blue's best cut is bush 1, branch 8: it leaves -1/2 and loses.
Red's best cut is bush 1, branch 5: it leaves 0 and wins.
";
    assert_eq!(
        hackenbush(&["explain", "rrbbr.rbr.b..rb", "B**************"], "").ok(),
        expected
    );
}

#[test]
fn all_adds_every_subtree_and_cut() {
    let text = hackenbush(&["explain", "--all", "RRBBR.RBR.B..RB"], "").ok();
    assert_mentions(&text, &["3 Blue 1/2 RR*BR**BR*B**** -7/4 -7/4 loses"]);
    assert_eq!(
        text.lines()
            .skip_while(|line| !line.contains("subtree"))
            .count(),
        1 + 11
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
            cuts.extend(options.iter().map(|(place, branch, rest, value)| json!({
                "player": player, "bush": place, "branch": format!("{branch:X}"),
                "leaves": oracle::string(rest), "value": oracle::fraction(*value),
                "wins": sign * value >= 0, "best": options.iter().all(|other| sign * other.3 <= sign * value),
            })));
        }
        let bush = |bush| json!({"bush": oracle::string(bush), "value": oracle::fraction(oracle::value(bush))});
        let (bushes, value) = (
            Vec::from_iter(game.iter().map(bush)),
            oracle::fraction(oracle::sum(game)),
        );
        assert_eq!(
            line,
            json!({"game": number, "outcome": oracle::answer(game), "value": value, "bushes": bushes, "cuts": cuts})
        );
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
    hackenbush(&["explain", "--svg"], EXAMPLE).refused(&["--game"]);
    hackenbush(&["explain", "--svg"], "0").refused(&["0 games"]);
}

#[test]
fn the_picture_is_well_formed_and_is_the_one_in_the_readme() {
    let svg = hackenbush(&["explain", "--svg", "--game", "2"], EXAMPLE).ok();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let dashed = document
        .descendants()
        .filter(|node| node.has_attribute("stroke-dasharray"));
    // One more for the legend.
    assert_eq!(
        dashed.count(),
        EXAMPLE.lines().nth(2).unwrap().matches('R').count() + 1
    );
    assert_mentions(&svg, &["Sum: -3/64", "bush 2: -35/64"]);
    assert!(
        svg.lines()
            .eq(include_str!("../../docs/example.svg").lines()),
        "docs/example.svg is out of date"
    );
}

#[test]
fn a_bush_is_never_a_file_and_an_expanded_one_gets_a_hint() {
    hackenbush(&["explain", "BR"], "").refused(&["2 characters where 15"]);
    hackenbush(&["explain", "README.md"], "").refused(&["quote a bush"]);
    hackenbush(&["explain", File::new("").path()], "").refused(&["quote a bush"]);
    hackenbush(&["explain", "B..............", "README.md"], "")
        .refused(&["bush 2", "quote a bush"]);
}
