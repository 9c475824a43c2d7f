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

const STYLES: &[&str] = &[
    page_file!("styles/theme.css"),
    page_file!("styles/controls.css"),
    page_file!("styles/frame.css"),
    page_file!("styles/panel.css"),
    page_file!("styles/board.css"),
    page_file!("styles/narrow.css"),
    worksheet::STYLE,
];

const FRAME: &[&str] = &[page_file!("frame.html"), page_file!("icons.html")];

/// Each comes after those that it imports.
const MODULES: &[&str] = &[
    page_file!("script/updates.js"),
    page_file!("script/dom.js"),
    page_file!("script/data.js"),
    page_file!("script/storage.js"),
    page_file!("script/figure/geometry.js"),
    page_file!("script/figure/rules.js"),
    page_file!("script/figure/fractions.js"),
    page_file!("script/figure/arcs.js"),
    page_file!("script/figure/drawing.js"),
    page_file!("script/figure/clearance.js"),
    page_file!("script/figure/edits.js"),
    page_file!("script/figure/strokes.js"),
    page_file!("script/figure/text.js"),
    page_file!("script/frame/status.js"),
    page_file!("script/frame/gestures.js"),
    page_file!("script/engine/failure.js"),
    page_file!("script/engine/host.js"),
    page_file!("script/engine/engine.js"),
    page_file!("script/engine/values.js"),
    page_file!("script/frame/dialog.js"),
    page_file!("script/frame/menus.js"),
    page_file!("script/frame/focus.js"),
    page_file!("script/frame/worth.js"),
    page_file!("script/board/view.js"),
    page_file!("script/board/numbers.js"),
    page_file!("script/board/captions.js"),
    page_file!("script/board/casings.js"),
    page_file!("script/board/picture.js"),
    page_file!("script/board/board.js"),
    page_file!("script/board/pointer.js"),
    page_file!("script/lesson/work.js"),
    page_file!("script/lesson/checking.js"),
    page_file!("script/lesson/links.js"),
    page_file!("script/lesson/settings.js"),
    page_file!("script/lesson/wins.js"),
    page_file!("script/lesson/workspace.js"),
    page_file!("script/lesson/keeping.js"),
    page_file!("script/lesson/migration.js"),
    page_file!("script/lesson/reading.js"),
    page_file!("script/lesson/saving.js"),
    page_file!("script/lesson/list.js"),
    page_file!("script/play/position.js"),
    page_file!("script/play/game.js"),
    page_file!("script/play/messages.js"),
    page_file!("script/play/session.js"),
    page_file!("script/address.js"),
    page_file!("script/lesson/opening.js"),
    page_file!("script/lesson/printing.js"),
    page_file!("script/play/play.js"),
    page_file!("script/draw/tools.js"),
    page_file!("script/draw/keyboard.js"),
    page_file!("script/draw/reasons.js"),
    page_file!("script/draw/draw.js"),
    page_file!("script/main.js"),
];

const WORKER: &[&str] = &[
    page_file!("script/engine/host.js"),
    page_file!("script/engine/worker.js"),
];

/// `.ci/engine` builds it.
const ENGINE: &[u8] = include_bytes!("../../../../data/engine.wasm");

pub fn write(output: &mut Output, data: &[u8]) -> io::Result<()> {
    let slots = [
        ("/* the styles */", STYLES.concat().into_bytes()),
        ("the frame", FRAME.concat().into_bytes()),
        ("\"the data\"", data.to_vec()),
        ("the engine, in Base64", base64(ENGINE)),
        ("/* the worker */", script(WORKER).into_bytes()),
        ("/* the script */", script(MODULES).into_bytes()),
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
fn script(modules: &[&str]) -> String {
    let mut script = String::new();
    let mut is_in_import = false;
    for line in modules.concat().lines() {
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
