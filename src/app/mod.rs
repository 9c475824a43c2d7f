//! The commands of the three binaries. This is no part of the library's API: it is public only so
//! that the binaries can call it, and it may change in any release.

mod allocator;
mod cli;
mod devyatka;
mod drawing;
mod explanation;
mod hackenbush;
mod play;
mod runner;
mod thicket;

pub use allocator::Allocator;
pub use devyatka::main as devyatka;
pub use hackenbush::main as hackenbush;
pub use thicket::main as thicket;
