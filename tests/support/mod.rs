//! Oracles and inputs, for the suite and for the tests inside the library.
//! Nothing here uses the crate.

// Each of the two uses a part.
#![allow(dead_code)]

pub mod contestant;
pub mod forms;
pub mod graphs;
pub mod messy;
pub mod minimax;
pub mod oracle;
