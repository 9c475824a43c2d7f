// What the engine has found of the positions that have been on the board. Each answer is kept under
// its question, so it cannot be shown for another position.

import { update } from "../updates.js";
import { allowMoreTime, Engine } from "./engine.js";

/** @import {Analysis, Progress} from "../types.js" */
/** @import {PageError} from "./failure.js" */

/** @typedef {{graph: string, cuts: number[]}} Question A cut is the index of an edge. */
/** @typedef {{analysis?: Analysis, progress?: Progress, error?: PageError}} Valuation */

const MOST_GRAPHS_KEPT = 50;

/**
 * By the graph and then the cuts. The graph that was asked about last comes last.
 * @type {Map<string, Map<string, Valuation>>}
 */
const valuations = new Map();

const valuer = new Engine();
/** What it is working on. @type {Valuation | undefined} */
let underWay;

/**
 * It is empty until the engine has been asked.
 * @type {(question: Question) => Valuation}
 */
export function valuationOf({ graph, cuts }) {
  const ofGraph = valuations.get(graph) ?? new Map();
  valuations.delete(graph);
  valuations.set(graph, ofGraph);
  if (valuations.size > MOST_GRAPHS_KEPT) valuations.delete([...valuations.keys()][0]);
  if (!ofGraph.has(`${cuts}`)) ofGraph.set(`${cuts}`, {});
  return ofGraph.get(`${cuts}`);
}

/**
 * Sets the engine to work on a question that has no answer yet, or else stops it. The page is
 * updated with all that it finds.
 * @param {Question | undefined} question
 */
export function ask(question) {
  const known = question && valuationOf(question);
  const valuation = known?.analysis || known?.error ? undefined : known;
  if (valuation === underWay) return;
  underWay = valuation;
  if (!question || !valuation) return valuer.stop();
  /** @param {Valuation} news */
  const learn = (news) => {
    Object.assign(valuation, news);
    update();
  };
  const words = ["explain", "--json", `--after=${question.cuts.map((edge) => edge + 1)}`];
  valuer
    .run(words, question.graph, (progress) => learn({ progress }))
    .then(
      ({ output }) => learn({ analysis: JSON.parse(output) }),
      (error) => learn({ error }),
    );
}

export function retryWithMoreTime() {
  allowMoreTime();
  for (const ofGraph of valuations.values()) ofGraph.forEach((one) => delete one.error);
  update();
}
