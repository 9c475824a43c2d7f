// The levels, as `mod.rs` wrote them.

import { element } from "./dom.js";

/** @import {Side} from "./address.js" */
/** @import {PackedLevel, Player} from "./position.js" */

/**
 * `you` and `first` are null unless they were given on the command line.
 * @type {{you: Side | null, first: Player | null, levels: PackedLevel[]}}
 */
export const lesson = JSON.parse(element("data").textContent ?? "");
