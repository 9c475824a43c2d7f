//! Positions that are refused, and what the message says.

use crate::command::{File, thicket};

#[test]
fn what_could_mean_two_things_is_refused() {
    let cases: &[(&str, &[&str])] = &[
        (
            "from,to,colour\n0,a,B\n#N/A,b,red",
            &[":3:1", "a comment or a row"],
        ),
        (
            "from,to,colour\n0,a,B\n\n0,b,R",
            &["line 3", "for one", "for two"],
        ),
        (
            "from,to,colour\n0,a,B\n,,\n0,a,R\n",
            &["line 3", "for one", "for two"],
        ),
        (
            "from,to,colour\n# one\n0,a,B\n# two\n0,a,R",
            &["line 4", "for two"],
        ),
        (
            "from,to,colour\n0,a,B\n\na,b,R\n\n0,c,R",
            &["line 5", "for two"],
        ),
        (
            "puzzle,from,to,colour\n1,0,a,B\n2,0,a,R",
            &["`puzzle`", "for one", "`game`"],
        ),
        (
            "set,from,to,colour\nx,0,a,B\n,a,b,R\ny,0,a,R",
            &["`set`", "which position"],
        ),
        (
            "id,from,to,colour\n1,0,a,B\n1,a,b,R\n2,0,a,R",
            &["`id`", "which position"],
        ),
        (
            "puzzle id,from,to,colour\n1,0,a,B\n2,0,a,R",
            &["`puzzle id`"],
        ),
        (
            "from,to,colour\n0,a,B\nFigure 2,,\n0,b,R",
            &[":3:1", "`title:` before a title"],
        ),
        ("from,to,colour\n0,a,B\na,,", &[":3:1", "`to` is empty"]),
        (
            "from,to,colour\n0,a,B\n#N/A,b,",
            &[":3:1", "a comment or a row"],
        ),
        ("from,to,colour\n0,a,B\nb a rde", &[":3:1"]),
        (
            "from,to,colour\n0,a,B\na b R",
            &[":3:1", "the header's separators"],
        ),
        ("from,to,colour\n0,a,B\na at 1 2", &[":3:1", "`at` lines"]),
        ("from,to,colour\n0,a,B\nu,v,colour\n0,a,R", &[":3:5"]),
        ("game,from,to,colour\n1,0,a,B\n2,0,a,R\n\nBRRB", &[":5:1"]),
        ("from,to,colour\n0,a,B\nBRRB", &[":3:1", "trees"]),
        ("ground 0 blue\n0 1 red", &["`0`", "--ground ground"]),
        ("1 2 red\n\nfrom,to,colour\n0,1,blue", &[":1:1"]),
        ("0 a blue, a b red, b c blue\n0,d,red", &[":1:"]),
        ("ground a col\nground b red", &["unknown colour `col`"]),
        ("- BRRB", &[":1:1", "`BRRB`", "`-BRRB`"]),
        ("B R B", &["`BRB`", "`B + R + B`"]),
        ("B\tR\tR\tB", &["`BRRB`", "`B + R + R + B`"]),
        ("b,r", &["`br`", "`b + r`"]),
        ("BR\tRB", &["a tab between trees"]),
        (
            "0 a B\n\"a \" b R\nb 0 B",
            &["`a` on line 1 and `a ` on line 2"],
        ),
        ("BR + 2 BR", &[":1:6", "8*BRRB"]),
        ("from,to,colour\n0 a bleu\n0 b R", &[":2:1"]),
        ("from,to,colour\n0,a,B\nx;a;1;R", &[":3:1"]),
        ("0,a,B\n,,\n0,b,R", &["line 2", "for two"]),
        (
            "0,a,B\nfrom,to,colour\n0,b,R",
            &[":2:1", "comes after data"],
        ),
        (
            "0 a B\nfrom to colour\n0 b R",
            &[":2:1", "comes after data"],
        ),
        (
            "a,b,B\nfrom,to,colour\n0,a,R",
            &[":1:1", "above the header"],
        ),
        (
            "0,a,B,1\n\nfrom,to,colour,w\n0,b,R,1",
            &[":1:1", "above the header"],
        ),
        (
            "from,to,colour\nleft,foot,0,red",
            &[":2:1", "do not line up"],
        ),
        (
            "from,to,colour\n0,a,B\n1,0,b,red",
            &[":3:1", "do not line up"],
        ),
        (
            "from to colour\n1 0 a B\nleft foot a red",
            &[":3:1", "needs quotes"],
        ),
        (
            "from,to,colour,color\n0,a,B,R",
            &[":1:1", "two columns for the colour"],
        ),
        (
            "from,to,colour,from.1,to.1,colour.1\n0,1,B,0,1,R",
            &["`colour.1`", "`note`"],
        ),
        (
            "from,to,colour,from2,to2,Colour2\n0,1,B,0,1,R",
            &["`Colour2`"],
        ),
        (
            "from,to,color,count\n0,1,blue,2\n1,2,red,1",
            &["`count`", "how many edges", "`note`"],
        ),
        (
            "from;to;color;Weight\n0;1;blue;1,0\n1;2;red;2,0",
            &["`Weight`", "how many edges"],
        ),
        (
            "Tree,Level,Colour\n1,0,B\n1,1,R",
            &["`Tree`", "`from` and `to`"],
        ),
        (
            "## Horse\n0 a B\n## Dog\n0 c R",
            &["line 3", "`title: Second`"],
        ),
        (
            "# Figure 1\n0 a B\n# Figure 2\n0 c R",
            &["line 3", "`title: Second`"],
        ),
        ("## One\n0 a B\n## Two\n0 a R\n## Answers", &["line 3"]),
        (
            "from,to,colour\n1,0,a,B\n1,a,b,R\n2,0,a,R",
            &["column 1", "which position"],
        ),
        ("B(R B)", &[":1:4", "`B(RB)`", "`B(R,B)`"]),
        ("R + (B R  B, R)", &["`R + (BRB, R)`", "`R + (B,R,B, R)`"]),
        ("(b) BRR", &["`(b)` could be a label", "`b +`"]),
        ("from,to,type,label\n0,a,B,r", &["`B` or `r`"]),
        (
            "game,from,to,colour\n1,0,a,B\n,0,b,R",
            &[":3:1", "`game` is empty"],
        ),
        (
            "game,from,to,colour\nA,0,a,B\na,0,b,R",
            &["`A` on line 2 and `a` on line 3"],
        ),
        (
            "from,to,colour,note\n0,a,B,\"x\n0,b,R,y",
            &[":2:1", "not closed"],
        ),
        (
            "from,to,colour,note\n0,a,B,\"x\n0,b,R,\"y",
            &[":2:1", "quote"],
        ),
        ("start end bleu\n0 start B", &[":1:1", "no edge", "`bleu`"]),
        ("0,,a,blue", &[":1:1", "empty cell"]),
        ("0 #1 blue", &[":1:3", "needs quotes"]),
        ("0 a B\nb #1 R", &[":2:3", "needs quotes"]),
        (
            "[(0, 1, 'B'),\n (1, 2, 'R'),",
            &[":1:1", "no closing bracket"],
        ),
        ("B-R-R-B", &["`BRRB`", "`B - R - R - B`"]),
        ("B (R,R)", &["`B(R,R)`", "`B + (R,R)`"]),
        ("3/8", &["no counts", "thicket stalk"]),
        ("-1 + 2", &["no counts", "thicket stalk"]),
        ("2 BR", &[]),
    ];
    for (text, phrases) in cases {
        thicket(&[], text).refused(phrases);
    }
}

#[test]
fn a_refusal_says_what_the_input_seems_to_be() {
    let cases: &[(&str, &[&str])] = &[
        (
            "/* x */\ngraph {\n0 -- a\n}",
            &["neither", "0 a blue", "BRRB"],
        ),
        (
            "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<graph/>",
            &["neither"],
        ),
        (
            "V 1,V 2,Color,Width\n0,a,blue,1",
            &["`V 1`, `V 2`", "`source` and `target`"],
        ),
        ("from,to,fill,line\n0,a,blue,red", &["called `colour`"]),
        ("u,v,side,color\n0,a,L,#ff0000", &[":2:7", "`#ff0000`"]),
        ("from,to,colour\n0.0,1.0,blue", &["--ground 0.0"]),
        (
            ",source,target,color\n0,,a,blue",
            &[":2:1", "`source` is empty"],
        ),
        ("from,to,colour\n0,,a,blue", &[":2:1", "is empty"]),
        (
            "id,from,to,colour\n0,a,blue",
            &[":2:1", "`colour` is empty"],
        ),
        (
            "source,target,weight,label\n0,a,1,x",
            &["unknown colour `x`"],
        ),
        ("0 a {'weight': 1}", &["no colour"]),
        (
            "graph G {\n 0 -- a [color=blue];\n}",
            &["DOT", "from to colour"],
        ),
        ("{\"nodes\": [], \"links\": []}", &["JSON"]),
        ("[\n  [\n    0,\n    1,\n", &["JSON"]),
        ("G.add_edge(0, 1, color='blue')", &["program code"]),
        ("0 a", &["has 2 words", "both ends"]),
        ("0 left knee blue", &["has 4 words", "needs quotes"]),
        (
            "1. 0 a blue",
            &[":1:1", "would be an edge without its `1.`"],
        ),
        (
            "0 a B\na b R arm",
            &[":2:7", "would be an edge without its `arm`"],
        ),
        ("* BRRB", &["would be trees without its `*`"]),
        ("2) BR RB", &["would be trees without its `2)`"]),
        ("BRRB 3/8", &["would be trees without its `3/8`"]),
        ("0 a blue 1", &["has 4 words", "need a header"]),
        ("1\n3\n1 2 0\n2 3 1", &["no counts", "letters"]),
        ("1 2 0", &["unknown colour `0`", "letters"]),
        ("W B B", &["no ground", "`W` is no colour"]),
        ("title: Alone\n", &[":1:1", "no position follows"]),
        ("0 a B\nb at 1 2", &[":2:1", "no edge"]),
        ("0 a B\na at 1 -2", &[":2:8", "height"]),
        ("0 a B\na at 1 2\na at 1 3", &[":3:1", "twice"]),
        ("0 a B\n0 at 1 2", &["is the ground"]),
        (
            "0 a B\n0 b B\na at 1 2\nb at 1.0 2",
            &[":4:1", "another vertex"],
        ),
    ];
    for (text, phrases) in cases {
        thicket(&[], text).refused(phrases);
    }
}

/// A comment divides nothing, so `#` before a title would add its figure to the one above.
#[test]
fn a_line_with_no_colour_is_offered_a_title_and_never_a_comment() {
    for line in [
        "Horse",
        "Bell",
        "My horse",
        "My big horse",
        "Figure 2:",
        "Here is my own figure",
    ] {
        for text in [format!("{line}\n0 a B"), format!("0 a B\n{line}\n0 b R")] {
            let ran = thicket(&[], text);
            assert!(!ran.stderr.contains('#'), "{}", ran.stderr);
            ran.refused(&["put `title:` before it"]);
        }
    }
}

#[test]
fn a_mixed_number_is_not_told_to_lose_a_part() {
    let ran = thicket(&[], "BBR - 1 1/2");
    assert!(!ran.stderr.contains("delete"), "{}", ran.stderr);
    ran.refused(&["`3/2`"]);
}

#[test]
fn a_ground_that_no_file_uses_is_an_error() {
    let arch = "left a B\na right R";
    thicket(&["--ground=left", "--ground=rihgt"], arch).refused(&["--ground", "`rihgt`"]);
    thicket(&["--ground=left"], "BR").refused(&["`left`"]);
    let files = ["x a B", "y a R"].map(File::new);
    let arguments = ["--ground=x", "--ground=y", files[0].path(), files[1].path()];
    assert_eq!(thicket(&arguments, "").ok(), "1 B\n-1 R\n");
    thicket(&[&arguments[..], &["--ground=z"]].concat(), "").refused_after("1 B\n", &["`z`"]);
    let both = ["--ground=0", "--ground=ground"];
    assert_eq!(thicket(&both, "ground 0 blue\n0 1 red").ok(), "0 2\n");
    assert_eq!(
        thicket(&both[1..], "ground 0 blue\n0 1 red").ok(),
        "1/2 B\n"
    );
}
