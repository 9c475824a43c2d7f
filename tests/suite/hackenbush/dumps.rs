//! The files in `data/`, decoded by their documented layouts.

use std::collections::BTreeMap;

use hackenbush::{Bush, Class};

use crate::support::oracle::{self, Text};

fn rows(text: &'static str, header: &str) -> Vec<Vec<&'static str>> {
    assert_eq!(text.lines().next(), Some(header));
    text.lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect()
}

fn classes() -> Vec<Vec<&'static str>> {
    rows(
        include_str!("../../../data/bushes.tsv"),
        "bush\tvalue\tdecimal\tbranches\tbushes",
    )
}

fn branches(bush: &Text) -> usize {
    bush.iter().filter(|&&letter| letter != b'*').count()
}

/// Equal for exactly the bushes that differ by swaps of siblings or of colours.
fn shape(bush: &Text, branch: usize) -> String {
    if bush.get(branch - 1).is_none_or(|&letter| letter == b'*') {
        return String::new();
    }
    let mut sides = [shape(bush, 2 * branch), shape(bush, 2 * branch + 1)];
    sides.sort();
    format!(
        "({}{})",
        if bush[branch - 1] == bush[0] {
            '+'
        } else {
            '-'
        },
        sides.concat()
    )
}

fn valid_bushes() -> impl Iterator<Item = Text> {
    (1..oracle::STRINGS)
        .map(oracle::nth_string)
        .filter(|bush| oracle::floating(bush).is_none())
}

#[test]
fn bushes_tsv_has_each_class_once_in_order() {
    let mut members = BTreeMap::<String, u32>::new();
    for bush in valid_bushes() {
        *members.entry(shape(&bush, 1)).or_default() += 1;
    }
    assert_eq!(members.len(), 16_836);
    let mut order = Vec::new();
    for row in classes() {
        let (bush, value) = (oracle::text(row[0]), oracle::value(&oracle::text(row[0])));
        assert_eq!((bush[0], row[1]), (b'B', &*oracle::fraction(value)));
        assert_eq!(row[2].parse(), Ok(value as f64 / oracle::ONE as f64));
        assert_eq!(
            (row[3].parse(), row[4].parse().ok()),
            (Ok(branches(&bush)), members.remove(&shape(&bush, 1)))
        );
        order.push((value, bush));
    }
    assert!(order.is_sorted() && members.is_empty());
}

#[test]
fn values_tsv_counts_each_value_and_names_a_smallest_bush() {
    let mut holders = BTreeMap::<i64, Vec<(usize, Text)>>::new();
    for bush in valid_bushes() {
        holders
            .entry(oracle::value(&bush))
            .or_default()
            .push((branches(&bush), bush));
    }
    let rows = rows(
        include_str!("../../../data/values.tsv"),
        "value\tdecimal\tbushes\tsmallest",
    );
    assert_eq!((rows.len(), holders.len()), (1346, 1346));
    for (row, (value, bushes)) in rows.iter().zip(holders) {
        assert_eq!(
            (row[0], row[1].parse()),
            (
                &*oracle::fraction(value),
                Ok(value as f64 / oracle::ONE as f64)
            )
        );
        assert_eq!(
            (row[2].parse(), row[3]),
            (
                Ok(bushes.len()),
                oracle::string(&bushes.iter().min().unwrap().1)
            )
        );
    }
}

#[test]
fn bushes_bin_and_bushes_tsv_are_the_compiled_table() {
    let (header, body) = include_bytes!("../../../data/bushes.bin").split_at(20);
    assert_eq!(
        header,
        [
            &b"HKBUSHES"[..],
            &1_u32.to_le_bytes(),
            &16_836_u64.to_le_bytes()
        ]
        .concat()
    );
    assert_eq!(body.len(), 16_836 * 24);
    for ((record, class), row) in body.chunks(24).zip(Class::all()).zip(classes()) {
        let bush: Bush = str::from_utf8(&record[..15]).unwrap().parse().unwrap();
        let word = |at: usize| record[at..at + 4].try_into().unwrap();
        assert_eq!(
            (bush, u32::from(record[19])),
            (class.representative, bush.branch_count())
        );
        assert_eq!(
            i128::from(i32::from_le_bytes(word(15))),
            class.value.units()
        );
        assert_eq!(
            (u32::from_le_bytes(word(20)), class.to_string()),
            (class.members, row.join("\t"))
        );
    }
}
