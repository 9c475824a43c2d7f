//! Recognising numbers among words.

/// Whether `word` starts with a digit of any script, after any sign or dash.
pub fn starts_with_number(word: &str) -> bool {
    let lead = |character| matches!(character, '+' | '-' | '\u{2212}' | '\u{2010}'..='\u{2015}');
    word.trim_start_matches(lead).starts_with(char::is_numeric)
}

/// Whether `word` is ASCII digits alone.
pub fn is_count(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
