// What `thicket` writes for the script, as JSON.

/**
 * @typedef {"Blue" | "Red"} Player
 * @typedef {Player | "both"} Side Whom the person plays; "both" is a game against a friend.
 * @typedef {"B" | "R" | "2"} Outcome Who wins: Blue, Red, or whoever does not start.
 *
 * @typedef {object} Lesson
 * @property {Drawing[]} drawings
 * @property {Side} [you] This and the next are there only if an option gave them.
 * @property {Player} [first]
 *
 * @typedef {Lesson & PageSettings} PageData From `play --html` or `draw`.
 *
 * @typedef {object} PageSettings
 * @property {number} timeout In seconds.
 * @property {Limits} limits
 * @property {ViewName} view The one in which the page first opens.
 * @property {string} source Tells the page from others in the browser's storage. `thicket` puts the
 * text of the positions here.
 *
 * @typedef {"play" | "draw"} ViewName
 *
 * @typedef {object} Limits The most that the engine takes.
 * @property {number} positions
 * @property {number} edges In one position.
 * @property {number} edgesWithSteps For `explain --steps`.
 * @property {number} coordinate The largest size of an `x` or a `y`.
 *
 * @typedef {object} Drawing
 * @property {string} title It may be empty.
 * @property {DrawnEdge[]} edges
 * @property {boolean} [isAutoLaidOut] Whether `thicket` has laid it out with only straight edges,
 * and so would draw it alike from a text with no places.
 *
 * @typedef {object} DrawnEdge
 * @property {Place} from
 * @property {Place} to
 * @property {Player} owner
 * @property {Place} [via] See `figure/arcs.js`.
 *
 * @typedef {{x: number, y: number, name?: string}} Place Ends that are at the same place are one
 * vertex. `y` is the height, and all that is at height 0 is the ground.
 *
 * @typedef {object} Analysis From `explain --json`. A value is a fraction, which is only ever
 * shown.
 * @property {string} value
 * @property {Outcome} outcome
 * @property {{edges: number[], value: string}[]} pieces Here edges are numbered from 1.
 * @property {Cut[]} cuts
 *
 * @typedef {{player: "B" | "R", edge: number, value: string, wins: boolean, best: boolean}} Cut
 *
 * @typedef {object} Progress What a long search has proved so far, of the whole position.
 * @property {string} bounds In words, such as "at least 2 and at most 17".
 * @property {Outcome} [outcome]
 * @property {string} [value] Once this is known, only the cuts are left to value.
 *
 * @typedef {object} Failure The script makes some too, and only it makes the kind "crash".
 * @property {"input" | "time" | "memory" | "refused" | "crash"} kind
 * @property {string} message This and the advice start in lower case, and have no full stop.
 * @property {string} [advice] How to mend the input.
 * @property {number} [line] Of the input, from 1.
 * @property {string} [excerpt] From that line, if the fault is in the line itself.
 * @property {string} [position] Its name, if the fault is in a whole position.
 */

// What the page and its worker say to each other.

/**
 * @typedef {object} Command
 * @property {string[]} words The arguments of `thicket`.
 * @property {string | Uint8Array} input
 * @property {number} timeout In seconds.
 *
 * @typedef {{output: string, notes: string, failure: string}} Ending `failure` is JSON, or empty.
 * @typedef {Ending | {progress: string} | {crash: string}} Reply `progress` is JSON, and
 * `crash` the message of a `Failure`.
 */

export {};
