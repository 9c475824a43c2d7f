//! Finds the smallest game in which a bush is balanced by two others.
//!
//! ```sh
//! cargo run --release --example balance -- RRBBR.RBR.B..RB
//! ```

use std::collections::BTreeMap;
use std::error::Error;

use hackenbush::{Bush, Game, Value};

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::env::args()
        .nth(1)
        .ok_or("give a bush of 15 characters")?;
    let bush: Bush = text.parse()?;

    let mut smallest = BTreeMap::<Value, Bush>::new();
    for other in Bush::all() {
        let known = smallest.entry(other.value()).or_insert(other);
        if other.branch_count() < known.branch_count() {
            *known = other;
        }
    }
    let pairs = smallest.iter().filter_map(|(&value, &first)| {
        let &second = smallest.get(&(-bush.value() - value))?;
        Some([first, second])
    });
    let pair = pairs.min_by_key(|[first, second]| first.branch_count() + second.branch_count());

    let mut game = Game::from(vec![bush]);
    game.extend(pair.ok_or("no two bushes balance it")?);
    for bush in game.bushes() {
        println!("{bush} {:>12}", bush.value());
    }
    println!(
        "The sum is {}, so the answer is {}.",
        game.value(),
        game.outcome()
    );
    Ok(())
}
