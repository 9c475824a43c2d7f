//! What people read is a result too. These tests take the numbers and the claims back out of
//! sentences and pictures, and hold them against the definition of the game.

mod cards;
mod class;
mod drawn;
mod figures;
mod legibility;
mod matches;
mod pictures;
mod reading;
mod text;
mod truth;
