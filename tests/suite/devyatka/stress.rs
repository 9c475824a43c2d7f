//! `devyatka stress`

use crate::command::{DEVYATKA, File, assert_mentions, devyatka};
use crate::support::minimax;

#[test]
fn devyatka_tries_close_deals_one_to_a_run() {
    assert_mentions(
        &devyatka(&["stress", "--seed=1", "--", DEVYATKA], "").noted(),
        &["No failure in 200 deals"],
    );
    let saved = File::new("");
    let ran = devyatka(
        &[
            "stress",
            "--seed=1",
            "--save",
            saved.path(),
            "--",
            "echo",
            "Bob",
        ],
        "",
    );
    assert!(
        ran.code == Some(1)
            && ran
                .stdout
                .starts_with("Wrong answer: your program says Bob, we say Alice."),
        "{ran:?}"
    );
    assert_mentions(
        &ran.stdout,
        &["wins with 9", "One optimal line", "explain FILE --played"],
    );
    assert_eq!(
        minimax::margins(&std::fs::read_to_string(saved.path()).unwrap()).0,
        1
    );
}
