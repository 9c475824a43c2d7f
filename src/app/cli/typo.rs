//! Guessing what a mistyped word was meant to be.

/// The name that is fewest slips away, if that is at most one, or two in a long one.
pub fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_ascii_lowercase();
    let within = |name: &'a str| {
        let most = if name.trim_start_matches('-').len() > 5 {
            2
        } else {
            1
        };
        let slips =
            (0..=most).find(|&slips| is_within(typed.as_bytes(), name.as_bytes(), slips))?;
        Some((slips, name))
    };
    names.filter_map(within).min().map(|(_, name)| name)
}

/// A slip adds, drops or changes a letter, or swaps two.
fn is_within(typed: &[u8], name: &[u8], slips: usize) -> bool {
    let common = typed.iter().zip(name).take_while(|(a, b)| a == b).count();
    let typed = &typed[common..];
    let name = &name[common..];
    if slips == 0 || typed.is_empty() || name.is_empty() {
        return typed.len().max(name.len()) <= slips;
    }
    let after =
        |skipped: usize, missed: usize| is_within(&typed[skipped..], &name[missed..], slips - 1);
    let is_swap = matches!((typed, name), ([a, b, ..], [c, d, ..]) if (a, b) == (d, c));
    after(1, 0) || after(0, 1) || after(1, 1) || is_swap && after(2, 2)
}
