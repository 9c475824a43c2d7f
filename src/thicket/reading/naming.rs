//! How the user wants the names of vertices to be read.

use super::bare_edges::Triple;
use super::words::name;

#[derive(Default)]
pub struct Naming {
    /// If there are none, the ground is `0` or `ground`.
    pub grounds: Vec<String>,
    /// Those of the `grounds` that no edge has had so far.
    pub unused_grounds: Vec<String>,
    /// Whether names that look alike are taken as they are spelt, and not refused.
    pub is_exact: bool,
}

impl Naming {
    pub fn is_ground(&self, name: &str) -> bool {
        match self.grounds[..] {
            [] => name == "0" || name.eq_ignore_ascii_case("ground"),
            _ => self.grounds.iter().any(|ground| ground == name),
        }
    }

    pub fn touches_ground(&self, [from, to, _]: Triple) -> bool {
        self.is_ground(&name(from)) || self.is_ground(&name(to))
    }
}
