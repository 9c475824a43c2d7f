//! Edge lists as people and tools save them.

use fastrand::Rng;
use hackenbush::thicket::{Position, Positions, Solver};

use crate::command::{assert_mentions, thicket};
use crate::support::messy::{self, MessyFile};
use crate::support::{forms, graphs, oracle};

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
fn a_messy_file_gets_the_clean_values_unless_it_is_ambiguous() {
    const FILES: usize = 20_000;
    let rng = &mut Rng::with_seed(1);
    for save in [messy::table, messy::list] {
        let mut ambiguous = 0;
        for _ in 0..FILES {
            let sizes = Vec::from_iter((0..rng.usize(1..=3)).map(|_| rng.usize(1..=8)));
            let graphs = Vec::from_iter(sizes.iter().map(|&size| graphs::random(rng, size)));
            let MessyFile { text, is_ambiguous } = save(&graphs, rng);
            let bytes = forms::encoded(&text, rng);
            let positions: Result<Vec<_>, _> = Positions::new(&bytes[..]).collect();
            if is_ambiguous {
                assert!(positions.is_err(), "{text}");
                ambiguous += 1;
                continue;
            }
            let positions = positions.unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(positions.len(), graphs.len(), "{text}");
            for (position, graph) in positions.iter().zip(&graphs) {
                let value = Solver::new().value(position).unwrap().to_string();
                assert_eq!(value, oracle::fraction(graphs::values(graph).0), "{text}");
                assert_eq!(position.edges().len(), graph.len(), "{text}");
            }
        }
        // Both kinds of file are tried.
        assert!((1000..FILES - 1000).contains(&ambiguous), "{ambiguous}");
    }
}

#[test]
fn a_column_that_names_positions_is_refused_in_any_order_of_the_rows() {
    let rng = &mut Rng::with_seed(51);
    for _ in 0..300 {
        let mut rows = Vec::new();
        for puzzle in ["horse", "dog", "cat"].iter().take(rng.usize(2..=3)) {
            let size = rng.usize(1..=6);
            let row = |(from, to, colour)| format!("{from},{to},{colour},{puzzle}\n");
            rows.extend(graphs::random(rng, size).into_iter().map(row));
        }
        rng.shuffle(&mut rows);
        let read = |heading| format!("from,to,colour,{heading}\n{}", rows.concat()).parse();
        let error = read("puzzle").err().unwrap();
        assert_mentions(&format!("{error}"), &["`puzzle`", "call it `note`"]);
        let position: Position = read("note").unwrap();
        assert_eq!(position.edges().len(), rows.len());
    }
}

#[test]
fn a_comment_is_never_an_edge() {
    for comment in [
        "#d a red",
        "# a red",
        "//e b red",
        "  # 0 B",
        "#arch",
        "# a,\"b",
    ] {
        for line in 0..=4 {
            let mut lines = Vec::from_iter(ARCH.lines());
            lines.insert(line, comment);
            is_the_arch(&lines.join("\n"));
        }
    }
    is_the_arch(&table("", "FROM TO COLOUR  # edge INDEX, B"));
    is_the_arch(&table("from,to,colour", "FROM,TO,COLOUR // one, two"));
    is_the_arch(&ARCH.replace("a ", "'#1' "));
    assert_eq!(
        thicket(&[], "# a red\nBR # red\nR// B\n0 # none").ok(),
        "1/2 B\n-1 R\n0 2\n"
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
        ("from,to,colour", "\"edge INDEX\",FROM,TO,COLOUR"),
        ("  source target color", "INDEX  FROM  TO  COLOUR"),
        ("Source,Target,Type,kind", "FROM,TO,Undirected,COLOUR"),
        ("parent,child,side,color", "FROM,TO,L,COLOUR"),
        ("colour\tto\tfrom", "COLOUR\tFROM\tTO"),
        ("from, to, colour,,", "FROM, TO, COLOUR"),
        ("from,to,colour", "FROM,TO,COLOUR,"),
        ("From node,To node,Edge colour", "FROM,TO,COLOUR"),
        ("source_id,target_id,edge_color,id", "FROM,TO,COLOUR,ROW"),
        (
            "source,target,colour,from_height,to_height",
            "FROM,TO,COLOUR,1,2.5",
        ),
        ("from,to,colour,x position", "FROM,TO,COLOUR,INDEX"),
        (
            "+--+--+\n| from | to | colour |\n+--+--+",
            "| FROM | TO | COLOUR |",
        ),
        ("No.,Node 1,Node 2,Colour", "ROW.0,FROM,TO,COLOUR"),
        ("from,to,colour,Key,My remarks", "FROM,TO,COLOUR,2,ROW"),
        (
            "| **from** | to | colour |\n|:--|---|--:|",
            "| FROM | TO | COLOUR |",
        ),
        ("Vertex 1;Vertex 2;Player", "FROM;TO;COLOUR"),
        (
            "#,source,destination,\"my\nnotes\",c",
            "ROW,FROM,TO,,COLOUR",
        ),
        ("from,to,weight,colour,", "FROM,TO,1,COLOUR,check\n,,,,"),
        ("from,to,colour,note", "FROM,TO,COLOUR\n"),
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
fn between_tabs_or_commas_a_name_may_hold_spaces() {
    for header in ["", "from\tto\tcolour"] {
        let text = table(header, "FROM\tTO\tCOLOUR").replace("a\t", "left knee\t");
        for separator in ["\t", ",", "; "] {
            is_the_arch(&text.replace('\t', separator));
        }
    }
}

#[test]
fn a_word_loses_one_pair_of_quotes() {
    let as_r_saves_it = "\"0\",\"a\",\"blue\"\n\"0\",\"a'\",\"blue\"\n\"a\",\"b\",\"red\"";
    for header in ["", "from,to,colour\n"] {
        assert_eq!(
            thicket(&[], format!("{header}{as_r_saves_it}")).ok(),
            "3/2 B\n"
        );
    }
    let position: Position = "0 \"'a'\" B".parse().unwrap();
    assert_eq!(position.name(1), "'a'");
}

#[test]
fn a_vertex_may_be_named_like_a_title() {
    is_the_arch("0 title:a blue\ntitle:a b red\nb 0 blue\ntitle:a c red");
    assert_eq!(thicket(&[], "0 a B\ntitle:Next\n0 c R").ok(), "1 B\n-1 R\n");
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
    is_the_arch(&(table("edges = [", "  ['FROM', 'TO', 'COLOUR'],  # INDEX\n") + "]"));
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
    let text = format!("BR + BR - B\n(l;lr)\n\n{ARCH}\nBR RB B\nBR - B\n\nb r B\nr 0 B\n\n-BR");
    assert_eq!(
        thicket(&[], text).ok(),
        "0 2\n3/2 B\n1/2 B\n1 B\n-1/2 R\n2 B\n-1/2 R\n"
    );
    assert_eq!(thicket(&["BR", "-B", "\u{2212}", "RB"], "").ok(), "0 2\n");
    thicket(&[], "r\n0 a B").refused_after("-1 R\n", &[":2:1", "blank line"]);
}

#[test]
fn a_table_may_hold_several_positions_and_other_text() {
    for (text, values) in [
        (
            "game,from,to,colour\n1,0,a,B\n2,0,a,R\n\n1,a,b,R",
            "1/2 B\n-1 R\n",
        ),
        (
            "from,to,colour\n0,a,B\nfrom,to,colour\n0,a,R",
            "1 B\n-1 R\n",
        ),
        ("from,to,colour\n0,a,B\ntitle: Two,,\n0,a,R", "1 B\n-1 R\n"),
        (
            "from to colour\n0 a B\n\n0 a R\n\nBR RB B",
            "1 B\n-1 R\n1 B\n",
        ),
        (
            "from to colour\n0 a B\nfrom to colour\n0 a R",
            "1 B\n-1 R\n",
        ),
        ("Game no.,from,to,colour\n1,0,a,B\n2,0,a,R", "1 B\n-1 R\n"),
        ("from,to,colour,label\nu,v,red,c\n0,u,blue,b", "1/2 B\n"),
        ("0 // nothing", "0 2\n"),
        ("[]\n[(0, 1, 'B')]\n]", "0 2\n1 B\n"),
        ("from,to,colour\n0,a,B\n,,\n0,b,R\n,,", "0 2\n"),
        ("from,to,colour\n0,a,B\n,,\na,b,R", "1/2 B\n"),
        ("Edge #,from,to,colour\n2,0,a,B\n1,0,b,R", "0 2\n"),
        ("from,to,colour,part\n0,a,B,\n0,b,R,new", "0 2\n"),
        (
            "from,to,colour,note\n0,a,B,left leg\n0,b,R,right leg",
            "0 2\n",
        ),
        ("game,from,to,colour\n2,0,a,B\nSum,0,a,R", "1 B\n-1 R\n"),
        ("0 a B\n# The second leg\n0 b R", "0 2\n"),
        ("## Body\n0 a B\n## Head\na b R", "1/2 B\n"),
        ("ground a B\na ground2 R\nground2 at 2 1", "1/2 B\n"),
        (
            "0 a B\na a* R\n\n0 tête B\ntête é R\n\n0 ß B\nß e\u{301} R",
            "1/2 B\n1/2 B\n1/2 B\n",
        ),
    ] {
        assert_eq!(thicket(&[], text).ok(), values, "{text}");
    }
    for (text, title) in [
        ("Figure,from,to,colour\nHorse,0,a,B", "Horse"),
        (
            "\"title: Horse, running\",,\nfrom,to,colour\n0,a,B",
            "Horse, running",
        ),
        ("title: Horse;;\nfrom;to;colour\n0;a;B", "Horse"),
    ] {
        assert_eq!(text.parse::<Position>().unwrap().title(), Some(title));
    }
    let ran = thicket(
        &[],
        "My figure,,\n\nRed and blue\nEdges from foot to top, in colour\nfrom,to,colour\n0,a,B",
    );
    assert_mentions(&ran.stderr, &["`My figure,,` on line 1, and 2 more lines"]);
    assert_eq!(ran.noted(), "1 B\n");
}

/// The first of these files are as releases before 0.2.0 printed them.
#[test]
fn names_that_look_alike_open_with_the_option_and_are_never_printed() {
    let cases: [(&str, &str, &[&str]); 14] = [
        ("A", "a", &["`A` on line 2 and `a` on line 3"]),
        ("1e1", "10", &["`1e1` on line 2 and `10` on line 3"]),
        ("x", "NA", &[":3:1", "`NA`", "missing value"]),
        ("1", "1.0", &["`1` on line 2 and `1.0` on line 3"]),
        ("1", "１", &["`1` on line 2"]),
        ("knee", "knee.", &["`knee` on line 2 and `knee.` on line 3"]),
        (
            "knee",
            "ｋｎｅｅ",
            &["`knee` on line 2 and `ｋｎｅｅ` on line 3"],
        ),
        ("x", "'#REF!'", &["missing value"]),
        ("x", "answer:", &[":3:1", "`answer:`", "label"]),
        ("x", "Total", &["`Total`", "label"]),
        ("x", "ground2", &["`ground2`", "`ground`"]),
        ("'a b'", "'a  b'", &["`a b` on line 2 and `a  b` on line 3"]),
        ("x", "**x**", &["`x` on line 2 and `**x**` on line 3"]),
        ("é", "e\u{301}", &["accent", "on line 2", "on line 3"]),
    ];
    for (first, second, phrases) in cases {
        let text = format!("from to colour\n0 {first} B\n{first} {second} R");
        thicket(&[], &text).refused(&[phrases, &["--exact-names"]].concat());
        assert_eq!(thicket(&["--exact-names"], &text).ok(), "1/2 B\n");
        for command in [&["explain"][..], &["play", "--html"]] {
            thicket(&[command, &["--exact-names"]].concat(), &text).ok();
        }
        let mut positions = Positions::new(text.as_bytes()).with_exact_names();
        let position = positions.next().unwrap().unwrap();
        assert_eq!(position.name(2), second.replace('\'', ""));
        assert_eq!(thicket(&[], position.to_string()).ok(), "1/2 B\n");
    }
    assert_eq!(thicket(&[], "0 1 B\n1 01 R").ok(), "1/2 B\n");
    assert_eq!(thicket(&[], "0 a B\n“a” a' R").ok(), "1/2 B\n");
}

#[test]
fn a_sum_may_have_numbers_and_copies() {
    for sum in [
        "0",
        "BRRB - 3/8",
        "BRRB-0.375",
        "8*BRRB + RRR",
        "-3/2^3 + BRRB",
        "R + 2*(BR,BR) - 1",
        "0*B + 0",
        "0 * R",
        "BR - 0.5 + 99999999999999999999****************",
    ] {
        assert_eq!(thicket(&["--", sum], "").ok(), "0 2\n", "{sum}");
        assert_eq!(thicket(&[], sum).ok(), "0 2\n", "{sum}");
    }
    assert_eq!(thicket(&["2000000*B"], "").ok(), "2000000 B\n");
    for sum in [
        "2000000*B + R",
        "99999999999999999999*BR",
        "B + 1999999 - 1999999",
    ] {
        thicket(&[sum], "").refused(&["more than 2000000 edges"]);
    }
    thicket(&["B - 1/3"], "").refused(&[":1:5", "power of two"]);
    assert_eq!(thicket(&[], "-1 -2 R\n0 -1 B").ok(), "1/2 B\n");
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
