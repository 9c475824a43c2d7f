//! The whole solver, for clean judge input: parse each bush, look it up, and sum.
//!
//! Run it with `cargo run --example judge < data/example.txt`.

use std::error::Error;
use std::io;

use hackenbush::{Bush, Value};

fn main() -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    let mut words = input.split_whitespace();
    let mut next_word = || words.next().ok_or("the input ends too soon");
    let mut answers = Vec::new();
    for _game in 0..next_word()?.parse::<u64>()? {
        let mut sum = Value::ZERO;
        for _bush in 0..next_word()?.parse::<u64>()? {
            sum += next_word()?.parse::<Bush>()?.value();
        }
        answers.push(sum.outcome().to_string());
    }
    println!("{}", answers.join(" "));
    Ok(())
}
