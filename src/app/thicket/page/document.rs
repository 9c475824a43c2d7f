//! The page round its data: HTML, styles, script and engine, in one file.

use std::io;

use crate::app::cli::streams::Output;
use crate::app::drawing::worksheet;

const STYLES: [&str; 4] = [
    include_str!("styles/layout.css"),
    include_str!("styles/controls.css"),
    include_str!("styles/board.css"),
    worksheet::STYLE,
];

/// Each comes after those that it imports.
const MODULES: &[&str] = &[
    include_str!("script/dom.js"),
    include_str!("script/geometry.js"),
    include_str!("script/graph.js"),
    include_str!("script/storage.js"),
    include_str!("script/address.js"),
    include_str!("script/data.js"),
    include_str!("script/status.js"),
    include_str!("script/engine.js"),
    include_str!("script/dialog.js"),
    include_str!("script/mode.js"),
    include_str!("script/gestures.js"),
    include_str!("script/board.js"),
    include_str!("script/puzzle.js"),
    include_str!("script/play/position.js"),
    include_str!("script/play/progress.js"),
    include_str!("script/play/game.js"),
    include_str!("script/play/messages.js"),
    include_str!("script/play/scaling.js"),
    include_str!("script/play/figures.js"),
    include_str!("script/play/values.js"),
    include_str!("script/play/session.js"),
    include_str!("script/play/play.js"),
    include_str!("script/draw/drawing.js"),
    include_str!("script/draw/work.js"),
    include_str!("script/draw/view.js"),
    include_str!("script/draw/curves.js"),
    include_str!("script/draw/picture.js"),
    include_str!("script/draw/verdict.js"),
    include_str!("script/draw/help.js"),
    include_str!("script/draw/keeping.js"),
    include_str!("script/draw/canvas.js"),
    include_str!("script/draw/editor.js"),
    include_str!("script/draw/tools.js"),
    include_str!("script/draw/pointer.js"),
    include_str!("script/draw/keyboard.js"),
    include_str!("script/draw/opening.js"),
    include_str!("script/draw/saving.js"),
    include_str!("script/draw/draw.js"),
    include_str!("script/main.js"),
];

const WORKER: &str = include_str!("script/worker.js");

/// `.ci/engine` builds it.
const ENGINE: &[u8] = include_bytes!("../../../../data/engine.wasm");

pub fn write(output: &mut Output, data: &[u8]) -> io::Result<()> {
    let slots = [
        ("/* the styles */", STYLES.concat().into_bytes()),
        ("\"the data\"", data.to_vec()),
        ("the engine, in Base64", base64(ENGINE)),
        ("/* the worker */", WORKER.into()),
        ("/* the script */", script().into_bytes()),
    ];
    let mut rest = include_str!("page.html");
    for (slot, content) in slots {
        let (before, after) = rest.split_once(slot).expect("page.html has each slot");
        output.write_all(before.as_bytes())?;
        output.write_all(&content)?;
        rest = after;
    }
    output.write_all(rest.as_bytes())
}

/// The modules as one, with no imports or exports. They then share one scope, so no two of them
/// may declare the same name.
fn script() -> String {
    let mut script = String::new();
    let mut is_in_import = false;
    for line in MODULES.concat().lines() {
        if is_in_import || line.starts_with("import ") {
            is_in_import = !line.ends_with(';');
        } else {
            script += line.strip_prefix("export ").unwrap_or(line);
            script += "\n";
        }
    }
    script
}

/// With no padding at the end, since a browser needs none.
fn base64(bytes: &[u8]) -> Vec<u8> {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = Vec::new();
    for group in bytes.chunks(3) {
        let mut word = [0; 4];
        word[..group.len()].copy_from_slice(group);
        let bits = u32::from_be_bytes(word);
        let digit = |index| DIGITS[(bits >> (26 - 6 * index) & 63) as usize];
        text.extend((0..=group.len()).map(digit));
    }
    text
}
