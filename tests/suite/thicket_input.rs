//! Edge lists as people and tools save them.

use hackenbush::thicket::{Position, Positions};

use crate::command::{assert_mentions, thicket};

/// An arch with a red leaf, worth 1/2. Losing, adding or moving any edge changes that, or
/// makes two positions.
const ARCH: &str = "0 a blue\na b red\nb 0 blue\na c red\n";

fn is_the_arch(text: &str) {
    let ran = thicket(&["explain", "--json"], text);
    assert_eq!(
        (&*ran.stderr, ran.stdout),
        ("", thicket(&["explain", "--json"], ARCH).ok()),
        "{text}"
    );
}

/// The arch under `header`, with `row` filled in for each edge.
fn table(header: &str, row: &str) -> String {
    let fill = |(index, line): (usize, &str)| {
        let words = Vec::from_iter(line.split(' '));
        let row = row
            .replace("FROM", words[0])
            .replace("TO", words[1])
            .replace("COLOUR", words[2]);
        row.replace("INDEX", &index.to_string())
            .replace("ROW", &(index + 1).to_string())
            + "\n"
    };
    format!(
        "{header}\n{}",
        String::from_iter(ARCH.lines().enumerate().map(fill))
    )
}

#[test]
fn comments_are_never_edges_unless_vertices_are_named_like_them() {
    for comment in ["#d a red", "# a red", "//e b red", "  # 0 B", "#arch"] {
        for line in 0..=4 {
            let mut lines = Vec::from_iter(ARCH.lines());
            lines.insert(line, comment);
            is_the_arch(&lines.join("\n"));
        }
    }
    is_the_arch(&table("", "FROM TO COLOUR  # edge INDEX, B"));
    is_the_arch(&table("from,to,colour", "FROM,TO,COLOUR // one, two"));
    is_the_arch("#1 0 blue\n## a note\n#1 #2 red\n#2 0 blue\n//9 0 red\n#3 #1 red");
    is_the_arch("from,to,colour\n#1,0,blue\n#1,#2,red\n#2,0,blue\n#3,#1,red");
    assert_eq!(
        thicket(&[], format!("0 #1 B\n\n#1 0 R\n{ARCH}")).ok(),
        "1 B\n1/2 B\n"
    );
    assert_eq!(
        thicket(&[], "# a red\nBR # red\nR// B").ok(),
        "1/2 B\n-1 R\n"
    );
}

#[test]
fn doubled_carriage_returns_are_one_line_break_however_the_text_arrives() {
    let text = format!("{ARCH}\n{ARCH}").replace('\n', "\r\r\n");
    for split in 0..text.len() {
        let (first, second) = text.as_bytes().split_at(split);
        let sizes = Positions::new(std::io::Read::chain(first, second))
            .map(|position| position.unwrap().edges().len());
        assert_eq!(Vec::from_iter(sizes), [4, 4]);
    }
    assert_eq!(thicket(&[], "0 a B\r\r0 a R\r").ok(), "1 B\n-1 R\n");
}

#[test]
fn a_header_picks_the_columns() {
    for (header, row) in [
        // pandas, with and without decimal commas.
        (",source,target,color", "INDEX,FROM,TO,COLOUR"),
        (";source;target;weight;color", "INDEX;FROM;TO;1,5;COLOUR"),
        // R's `write.csv` and `write.table`.
        (
            r#""","from","to","colour""#,
            r#""ROW","FROM","TO","COLOUR""#,
        ),
        (
            r#""from" "to" "w" "colour""#,
            r#""ROW" "FROM" "TO" 1.5 "COLOUR""#,
        ),
        // Excel.
        ("sep=;\nfrom;to;colour", r#"FROM;" TO";"COLOUR ""#),
        // Gephi.
        (
            "Source,Target,Type,Id,Label,Weight,color",
            "FROM,TO,Undirected,INDEX,,1.0,COLOUR",
        ),
        // Notes with separators, quotes, line breaks and a blank line.
        (
            "from,note,to,colour",
            "FROM,\"a, \"\"b\"\"\n\n0,z,red\",TO,COLOUR",
        ),
        // A row's name has no column in the header.
        ("from,to,colour", "edge INDEX,FROM,TO,COLOUR"),
        ("  source target color", "INDEX  FROM  TO  COLOUR"),
        // No column that is named for colours holds any.
        ("Source,Target,Type,side", "FROM,TO,Undirected,COLOUR"),
        ("from,to,color,team", "FROM,TO,#ff0000,COLOUR"),
        ("colour\tto\tfrom", "COLOUR\tFROM\tTO"),
        ("from\tto\tcolour", "FROM\t\tTO\tCOLOUR"),
        ("from, to, colour,,", "FROM TO COLOUR"),
    ] {
        is_the_arch(&table(header, row));
    }
    let quoted = table("", r#""FROM","TO","COLOUR""#).replace("\"a\"", r#""left, ""big"" knee""#);
    is_the_arch(&quoted);
    is_the_arch(&format!("from,to,colour{quoted}"));
    is_the_arch(
        &table("from,to,colour", "FROM,TO,COLOUR")
            .replace(",a,", ",left knee,")
            .replace("\na,", "\nleft knee,"),
    );
}

#[test]
fn between_tabs_a_name_may_hold_spaces() {
    for header in ["", "from\tto\tcolour"] {
        let text = table(header, "FROM\tTO\tCOLOUR");
        is_the_arch(&text.replace("a\t", "left knee\t"));
    }
}

#[test]
fn a_vertex_may_be_named_like_a_title() {
    is_the_arch("0 title:a blue\ntitle:a b red\nb 0 blue\ntitle:a c red");
    assert_eq!(
        thicket(&[], "0 a B\ntitle:a b R\n0 c R").ok(),
        "1 B\n-1 R\n"
    );
}

#[test]
fn a_programs_literals_are_read() {
    is_the_arch(&table(
        "",
        "FROM TO {'label': 'a: b, c', 'color': 'COLOUR', 'weight': 1}",
    ));
    is_the_arch(
        &table("", "FROM TO {'color': 'COLOUR'}")
            .replace("a ", "(0, 1) ")
            .replace("b ", "('x', 1, 2) "),
    );
    is_the_arch(&(table("edges = [", "  ['FROM', 'TO', 'COLOUR'],  # INDEX") + "]"));
    is_the_arch(&table("", r#"("FROM", "TO", "COLOUR"),"#));
    is_the_arch("[(0, 1, {'color': 'blue'}),\n (1, 2, 'R'), (2, 0, 'B'),\n (1, 3, 'red')]");
    assert_eq!(
        thicket(&[], "[[0, 1, \"B\"], [1, 2, \"R\"]]\n[[0, 1, \"R\"]]").ok(),
        "1/2 B\n-1 R\n"
    );
    let feet = "(0, 0) (0, 1) B\n(0, 1) (1, 0) R";
    assert_eq!(
        thicket(&["--ground", "(0,0)", "--ground=(1, 0)"], feet).ok(),
        "0 2\n"
    );
}

#[test]
fn trees_and_edge_lists_may_share_a_file() {
    let text = format!("BR + BR - B\n(l;lr)\n\n{ARCH}\nB R B\nBR - B\n\nb r B\nr 0 B\n\n-BR");
    assert_eq!(
        thicket(&[], text).ok(),
        "0 2\n3/2 B\n1/2 B\n1 B\n-1/2 R\n2 B\n-1/2 R\n"
    );
    assert_eq!(thicket(&["BR", "-B", "\u{2212}", "RB"], "").ok(), "0 2\n");
    thicket(&[], "r\n0 a B").refused_after("-1 R\n", &[":2:1", "blank line"]);
}

#[test]
fn what_could_mean_two_things_gets_a_note() {
    let cases: &[(&str, &str, &[&str])] = &[
        (
            "from,to,colour\n0,a,B\n#N/A,b,red",
            "1 B\n",
            &["line 3", "comment"],
        ),
        (
            "label,from,to,colour\nx,0,a,B\n#2 post,0,b,R",
            "1 B\n",
            &["line 3", "comment"],
        ),
        (
            "from,to,colour\n0,NA,B\nNA,b,R",
            "1/2 B\n",
            &["`NA` on line 2"],
        ),
        (
            "from,to,colour\n0,a,B\n\n0,b,R",
            "1 B\n-1 R\n",
            &["line 3", "ends a position"],
        ),
        (
            "My figure,,\n\n2026-01-05,,\nfrom,to,colour\n0,a,B",
            "1 B\n",
            &["line 1", "My figure"],
        ),
        (
            "0,a,B\n,,\n0,b,R",
            "1 B\n-1 R\n",
            &["line 2", "new position"],
        ),
        (
            "0,1.0,B\n0,2,B\n1,2,R",
            "3/2 B\n",
            &["`1.0` on line 1", "`1` on line 3"],
        ),
        (
            "0 1e+05 B\n0 100000 R",
            "0 2\n",
            &["`1e+05`", "different vertices"],
        ),
        (
            "start end bleu\n0 start B",
            "1 B\n",
            &["line 1", "header", "`bleu`"],
        ),
        ("0,,a,blue", "1 B\n", &["empty cell", "line 1"]),
    ];
    for &(text, values, phrases) in cases {
        let ran = thicket(&[], text);
        assert_eq!((ran.code, &*ran.stdout), (Some(0), values));
        assert_mentions(&ran.stderr, phrases);
    }
}

#[test]
fn a_refusal_says_what_the_input_seems_to_be() {
    let cases: &[(&str, &[&str])] = &[
        (
            "/* x */\ngraph {\n0 -- a\n}",
            &["neither", "0 a blue", "BRRB"],
        ),
        ("<?xml version=\"1.0\"?>\n<graph/>", &["neither"]),
        (
            "V 1,V 2,Color,Width\n0,a,blue,1",
            &["`V 1`, `V 2`", "`source` and `target`"],
        ),
        (
            "from,to,fill,line\n0,a,blue,red",
            &["several", "`fill`, `line`"],
        ),
        ("from,to,colour\n0.0,1.0,blue", &["--ground 0.0"]),
        (
            ",source,target,color\n0,,a,blue",
            &[":2:3", "`source` is empty"],
        ),
        ("from,to,colour\n0,,a,blue", &[":2:3", "`to` is empty"]),
        ("id,from,to,colour\n0,a,blue", &[":2:1", "3 cells"]),
        (
            "source,target,weight,label\n0,a,1,x",
            &["no column of colours"],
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

#[test]
fn a_title_heads_a_position_and_a_vertex_at_height_0_is_on_the_ground() {
    let text = "title: A #1 arch\nleft at -1 0\nleft top B\n\
         right top R\nright at 1.5 0\nTitle: Big red\n\
         \nBR\nR";
    let positions = Vec::from_iter(Positions::new(text.as_bytes()).map(Result::unwrap));
    assert_eq!(
        Vec::from_iter(positions.iter().map(Position::title)),
        [Some("A #1 arch"), Some("Big red"), None]
    );
    assert_eq!(
        positions[0].cut(0).unwrap().places(0),
        [Some((1.5, 0.0)), None]
    );
    assert_eq!(thicket(&[], text).ok(), "0 2\n1/2 B\n-1 R\n");
}
