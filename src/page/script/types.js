// What `thicket` writes for the script, as JSON.

/**
 * @typedef {"Blue" | "Red"} Player
 * @typedef {Player | "both"} Side Whom the person plays; "both" is a game against a friend.
 * @typedef {"B" | "R" | "2"} Outcome Who wins: Blue, Red, or whoever does not start.
 *
 * @typedef {object} PageData From `play --html` or `draw`.
 * @property {number} timeout In seconds.
 * @property {Limits} limits
 * @property {Record<string, string>} colours The styles have each as a variable, such as `--blue`.
 * @property {Lesson} [lesson] Only from `play --html`; the next two are only from `draw`.
 * @property {Drawing[]} [drawings]
 * @property {string} [source] The positions that the drawings were made from, as text.
 *
 * @typedef {object} Limits The most that the engine takes.
 * @property {number} positions
 * @property {number} edges In one position.
 * @property {number} edgesInAll
 * @property {number} edgesWithSteps For `explain --steps`.
 * @property {number} coordinate The largest size of an `x` or a `y`.
 *
 * @typedef {object} Lesson
 * @property {Side | null} you This and the next are null unless an option gave them.
 * @property {Player | null} first
 * @property {Level[]} levels
 * @property {string} worksheet HTML.
 *
 * @typedef {object} Level
 * @property {string} title
 * @property {string} name Its number, and any title that its author gave it.
 * @property {string} text The position, as `thicket` reads it.
 * @property {Outcome} outcome
 * @property {LevelEdge[]} edges
 * @property {string[]} figures An SVG element for each.
 *
 * @typedef {object} LevelEdge
 * @property {number} from A vertex; 0 is the ground.
 * @property {number} to
 * @property {Player} owner
 * @property {string} endsPhrase For screen readers: ", from a to b", or empty if there are no
 * names.
 *
 * @typedef {{title: string, edges: DrawnEdge[]}} Drawing Its title may be empty.
 * @typedef {{from: Place, to: Place, owner: Player}} DrawnEdge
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
 * @property {WebAssembly.Module} module The engine.
 * @property {string[]} words The arguments of `thicket`.
 * @property {Uint8Array} input
 * @property {number} columns
 * @property {number} timeout In seconds.
 *
 * @typedef {{output: string, notes: string, failure: string}} Ending `failure` is JSON, or empty.
 * @typedef {Ending | {progress: string} | {crash: string}} Reply `progress` is JSON.
 */

export {};
