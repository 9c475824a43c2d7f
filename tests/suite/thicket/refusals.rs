//! Positions that are refused, and what the message says.

use crate::command::thicket;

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
            "from,to,colour\n0,a,B\nFigure 2,,\n0,b,R",
            &["line 3", "for two"],
        ),
        (
            "from,to,colour\n0,a,B\na,,",
            &[":3:1", "a remark, or an edge"],
        ),
        ("BR + 2 BR", &[":1:6", "8*BRRB"]),
        ("from,to,colour\n0,a,B\nBRRB", &[":3:1", "blank line"]),
        ("from,to,colour\n0 a bleu\n0 b R", &[":2:1"]),
        ("from,to,colour\n0,a,B\nx;a;1;R", &[":3:1"]),
        ("0,a,B\n,,\n0,b,R", &["line 2", "for two"]),
        (
            "0,a,B\nfrom,to,colour\n0,b,R",
            &[":1:1", "above the header"],
        ),
        (
            "0,a,B,1\n\nfrom,to,colour,w\n0,b,R,1",
            &[":1:1", "above the header"],
        ),
        (
            "from,to,colour\n1,0,b,red",
            &[":2:1", "longer than the header"],
        ),
        ("from,to,colour,color\n0,a,B,R", &[":1:1", "two columns"]),
        ("from,to,type,label\n0,a,B,r", &["`type` or `label`"]),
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
        ("0 #1 blue", &[":1:1", "needs quotes"]),
        ("0 a B\nb #1 R", &[":2:1", "needs quotes"]),
        (
            "[(0, 1, 'B'),\n (1, 2, 'R'),",
            &[":1:1", "no closing bracket"],
        ),
        ("B-R-R-B", &["`BRRB`", "`B - R - R - B`"]),
        ("B (R,R)", &["`B(R,R)`", "`B + (R,R)`"]),
        ("3/8", &["if it is a count"]),
        ("-1 + 2", &["if it is a count"]),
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
