//! Values a family of graphs: a cycle through the ground, with its colours alternating.
//!
//! ```sh
//! cargo run --release --example cycles
//! ```

use std::error::Error;

use hackenbush::Player::{Blue, Red};
use hackenbush::thicket::{Edge, Position, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let mut solver = Solver::new();
    for length in 1..=12 {
        let edges = (0..length).map(|vertex| {
            let owner = if vertex % 2 == 0 { Blue } else { Red };
            // Vertex 0 is the ground, so the last edge comes back to it.
            Edge::new(vertex, (vertex + 1) % length, owner)
        });
        let value = solver.value(&Position::from_edges(edges)?)?;
        println!("A cycle of length {length} is worth {value}.");
    }
    Ok(())
}
