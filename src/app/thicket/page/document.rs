//! The page round its data: HTML, styles, script and engine, in one file.

use std::io;

use crate::app::cli::streams::Output;
use crate::app::drawing::worksheet;

/// The text of a file in `src/page/`.
macro_rules! page_file {
    ($path:literal) => {
        include_str!(concat!("../../../page/", $path))
    };
}

const STYLES: [&str; 4] = [
    page_file!("styles/layout.css"),
    page_file!("styles/controls.css"),
    page_file!("styles/board.css"),
    worksheet::STYLE,
];

/// Each comes after those that it imports.
const MODULES: &[&str] = &[
    page_file!("script/dom.js"),
    page_file!("script/geometry.js"),
    page_file!("script/rules.js"),
    page_file!("script/storage.js"),
    page_file!("script/address.js"),
    page_file!("script/data.js"),
    page_file!("script/status.js"),
    page_file!("script/engine.js"),
    page_file!("script/dialog.js"),
    page_file!("script/mode.js"),
    page_file!("script/gestures.js"),
    page_file!("script/board.js"),
    page_file!("script/puzzle.js"),
    page_file!("script/play/position.js"),
    page_file!("script/play/progress.js"),
    page_file!("script/play/game.js"),
    page_file!("script/play/messages.js"),
    page_file!("script/play/scaling.js"),
    page_file!("script/play/figures.js"),
    page_file!("script/play/values.js"),
    page_file!("script/play/session.js"),
    page_file!("script/play/play.js"),
    page_file!("script/draw/drawing.js"),
    page_file!("script/draw/work.js"),
    page_file!("script/draw/view.js"),
    page_file!("script/draw/curves.js"),
    page_file!("script/draw/picture.js"),
    page_file!("script/draw/verdict.js"),
    page_file!("script/draw/help.js"),
    page_file!("script/draw/keeping.js"),
    page_file!("script/draw/canvas.js"),
    page_file!("script/draw/editor.js"),
    page_file!("script/draw/tools.js"),
    page_file!("script/draw/pointer.js"),
    page_file!("script/draw/keyboard.js"),
    page_file!("script/draw/opening.js"),
    page_file!("script/draw/saving.js"),
    page_file!("script/draw/draw.js"),
    page_file!("script/main.js"),
];

const WORKER: &str = page_file!("script/worker.js");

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
    let mut rest = page_file!("page.html");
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
