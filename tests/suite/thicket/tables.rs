//! Tables with a header, as spreadsheets and programs save them.

use fastrand::Rng;
use hackenbush::thicket::Position;

use super::arch::{is_the_arch, table};
use crate::command::{assert_mentions, thicket};
use crate::support::graphs;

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
