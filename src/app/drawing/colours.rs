//! The colours of every picture. The web page has a light and a dark set of its own.

pub const BLUE: &str = "#1558c0";
pub const RED: &str = "#d1242f";
/// Inside the mark of a winning cut.
pub const MARK: &str = "#ffe27a";
/// Vertices, and the outlines of marks.
pub const INK: &str = "#222";
pub const LABEL: &str = "#444";
pub const GROUND: &str = "#555";
