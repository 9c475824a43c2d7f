//! The choice of instructions at run time, and the code that depends on it.
//!
//! Every `unsafe` call of the library is in `choice`.

pub mod choice;
pub mod pack;
#[cfg(target_arch = "x86_64")]
mod pack_avx2;
