//! The page's script, as one text.

/// Each comes after those that it imports.
const MODULES: [&str; 13] = [
    include_str!("script/table.js"),
    include_str!("script/position.js"),
    include_str!("script/dom.js"),
    include_str!("script/lesson.js"),
    include_str!("script/address.js"),
    include_str!("script/progress.js"),
    include_str!("script/game.js"),
    include_str!("script/messages.js"),
    include_str!("script/scaling.js"),
    include_str!("script/board.js"),
    include_str!("script/values.js"),
    include_str!("script/gestures.js"),
    include_str!("script/main.js"),
];

/// The page is one file, so its modules share one scope, and need no imports. For that, each
/// `import` must be on one line, and no two modules may declare the same name.
pub fn joined() -> String {
    let lines = MODULES
        .iter()
        .flat_map(|module| module.split_inclusive('\n'));
    lines
        .filter(|line| !line.starts_with("import "))
        .map(|line| line.strip_prefix("export ").unwrap_or(line))
        .collect()
}
