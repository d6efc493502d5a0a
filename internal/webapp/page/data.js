// The facts that Go computed (see render/internal/game and render/internal/html), and how to word them.

import { isOne, phrase, written } from "./words.js";

/**
 * @typedef {object} Data
 * @property {Record<string, string>} words
 * @property {string} about
 * @property {boolean} timed
 * @property {boolean} [noPlan] the answer is withheld: there is no plan, search, hint or toGoal
 * @property {boolean} solvable
 * @property {number} [deadline]
 * @property {Memory[]} memories
 * @property {boolean} merged states are classes
 * @property {[string, string]} unit of cost: one and many
 * @property {string} boat its name
 * @property {boolean} carried the boat is taken along, like a torch
 * @property {string[]} rules
 * @property {string} reason why the puzzle is impossible; empty if it is not
 * @property {Place[]} places
 * @property {Entry[]} cast
 * @property {Group[]} groups
 * @property {Party[]} parties loads too
 * @property {string[]} partyNames
 * @property {number[]} costs
 * @property {Fault[]} faults
 * @property {Position[]} positions the start comes first
 * @property {Record<number, string>} labels by ID, of the states that the searches name
 * @property {boolean} abridged positions have only some of their crossings
 * @property {{moves: Move[], cut?: boolean, grade?: Grade}} plan
 * @property {Search[]} searches
 * @property {string} algorithm the one to open with
 * @property {Record<string, string>} algorithms their names
 * @property {string[]} searchRules those that were set
 */

/** @typedef {{name: string, neighbours?: number[]}} Place */
/** @typedef {{label: string, outline?: string, fill?: string, ink?: string}} Mark an emoji has just its label */
/** @typedef {{name: string, symbol: string, mark: Mark}} Entry */
/** @typedef {Entry & {entry: number, count: number, note: string, brief: string, rower: boolean}} Group */
/** @typedef {{name: string, max: number, group: number}} Memory group is -1 for the puzzle's own */
/** @typedef {{counts: number[], unfit?: number, full?: number}} Party the last two are faults */
/** @typedef {{place: number, reason: string}} Fault place is -1 for the boat */
/** @typedef {[load: number, position: number, cost: number]} Move */
/** @typedef {[load: number, place: number, fault: number, party: number]} Refusal */

/**
 * One algorithm's run. Its time counts expansions.
 * @typedef {object} Search
 * @property {string} algorithm
 * @property {string} ranked what orders the frontier: g, h, f or nothing
 * @property {SearchNode[]} nodes
 * @property {{node: number, generated: number, waiting: number, frontier: number[]}[]} steps by time; frontier is only its head
 * @property {{expanded: number, generated: number, plan?: number[], cost: number, optimal: boolean}} [end]
 */

/**
 * @typedef {object} SearchNode
 * @property {number} id of its state
 * @property {number} g
 * @property {string} [h]
 * @property {string} [rank] its place on the frontier goes by this
 * @property {number} [round] its depth limit, in iterative deepening
 * @property {number} born
 * @property {number} [left] when it was no longer on the frontier
 * @property {number} [improves] the greater g that its state had
 */

/**
 * @typedef {object} Position
 * @property {number} id of its state in the figure, or -1 if it is unsafe
 * @property {number} boat a place
 * @property {number[]} at a party for each place
 * @property {number[]} [memory] a value for each of the memories
 * @property {number} [distance] from the start
 * @property {number} [toGoal]
 * @property {boolean} [goal]
 * @property {boolean} [optimal]
 * @property {Move[]} [legal]
 * @property {Refusal[]} [refused]
 * @property {Move} [hint]
 */

/**
 * What `check` finds of a plan that the user gave.
 * @typedef {object} Grade
 * @property {number} legal how many crossings are
 * @property {number} cost of those
 * @property {boolean} complete
 * @property {number} remaining from there to the goal
 * @property {boolean} deadEnd there is no way from there
 * @property {number} astray the first step that loses the optimum, or 0
 * @property {number} best the least total after that step
 * @property {[load: number, place: number]} [better] in its place
 * @property {Refusal} [refused]
 * @property {boolean} boards the refused load can be shown in the boat
 */

/**
 * A distance with its unit.
 * @param {Data} data
 * @param {number} n
 */
export function quantity({ unit: [one, many] }, n) {
  return `${written(n)} ${isOne(n) ? one : many}`;
}

/**
 * Says who is where, and what is remembered.
 * @param {Data} data
 * @param {Position} position
 */
export function describePosition(data, position) {
  const places = position.at.map((party, i) => {
    const values = { place: data.places[i].name, party: data.partyNames[party], boat: data.boat };
    return phrase(i === position.boat ? "page-place-with-boat" : "page-place", values);
  });
  const memories = data.memories.map(({ name, group }, i) =>
    [data.groups[group]?.name, name, `${position.memory?.[i]}.`].filter(Boolean).join(" "),
  );
  return [...places, ...memories].join(" ");
}

/**
 * Whether a player who comes to a position has lost the way to the goal that the start had.
 * @param {Data} data
 * @param {Position} position
 */
export function isDeadEnd(data, { distance, toGoal }) {
  return distance !== undefined && toGoal === undefined && data.positions[0].toGoal !== undefined;
}

/**
 * Whether a total cost passes the deadline, if there is one.
 * @param {Data} data
 * @param {number} total
 */
export function isLate({ deadline = Infinity }, total) {
  return total > deadline;
}

/**
 * @param {Data} data
 * @param {[load: number, place: number, ...rest: number[]]} crossing
 */
export function describeCrossing(data, [load, place]) {
  return `${data.partyNames[load]} → ${data.places[place].name}`;
}

/**
 * @param {Data} data
 * @param {Move} move
 */
export function describeMove(data, [load, position]) {
  return describeCrossing(data, [load, data.positions[position].boat]);
}

/**
 * @param {Data} data
 * @param {Refusal} refusal
 */
export function describeRefusal(data, [, , fault, party]) {
  const { place, reason } = data.faults[fault];
  return place < 0 ? reason : phrase("page-refusal", { reason, party: data.partyNames[party] });
}

/**
 * What an abridged page lacks; empty for any other.
 * @param {Data} data
 */
export function abridgement({ abridged, merged }) {
  return [abridged && phrase("page-abridged"), abridged && merged && phrase("page-renamed")]
    .filter(Boolean)
    .join(" ");
}

/**
 * The heading over a position's legal moves.
 * @param {Data} data
 */
export function legalHeading(data) {
  return phrase(data.abridged ? "page-some-legal" : "page-legal");
}

/**
 * The total cost of some moves. Costs are exact to six places.
 * @param {Data} data
 * @param {Move[]} moves
 * @param {number} more a cost to add
 */
export function costOf(data, moves, more = 0) {
  const costs = [more, ...moves.map(([, , cost]) => data.costs[cost])];
  return costs.reduce((total, cost) => total + Math.round(cost * 1e6), 0) / 1e6;
}

/**
 * The legal move from a position with a load to a place, if there is one.
 * @param {Data} data
 * @param {Position} from
 * @param {number | undefined} load
 * @param {number} place
 */
export function moveTo(data, from, load, place) {
  return from.legal?.find((move) => move[0] === load && data.positions[move[1]].boat === place);
}

/**
 * The positions that some moves from the start pass through, the start included.
 * @param {Data} data
 * @param {Move[]} moves
 */
export function trailOf(data, moves) {
  return [data.positions[0], ...moves.map(([, position]) => data.positions[position])];
}
