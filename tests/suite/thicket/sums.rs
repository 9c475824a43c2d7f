//! Sums of trees, by themselves and beside edge lists.

use super::arch::ARCH;
use crate::command::thicket;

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
fn trees_and_edge_lists_may_share_a_file() {
    let text = format!("BR + BR - B\n(l;lr)\n\n{ARCH}\nBR RB B\nBR - B\n\nb r B\nr 0 B\n\n-BR");
    assert_eq!(
        thicket(&[], text).ok(),
        "0 2\n3/2 B\n1/2 B\n1 B\n-1/2 R\n2 B\n-1/2 R\n"
    );
    assert_eq!(thicket(&["BR", "-B", "\u{2212}", "RB"], "").ok(), "0 2\n");
    thicket(&[], "r\n0 a B").refused_after("-1 R\n", &[":2:1", "blank line"]);
}
