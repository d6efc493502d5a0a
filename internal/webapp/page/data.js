// The facts that Go computed (see render/internal/html/data.go), and how to word them.

/**
 * @typedef {object} Data
 * @property {string} about
 * @property {string} best "shortest" or "fastest"
 * @property {[string, string]} unit of cost: one and many
 * @property {[string, string]} node what the graph is made of: "state" and "states"
 * @property {string} boat its name
 * @property {boolean} vessel the boat is something to ride in, unlike a torch
 * @property {string[]} rules
 * @property {string} reason why the puzzle is impossible; empty if it is not
 * @property {Place[]} places
 * @property {Entry[]} cast
 * @property {Group[]} groups
 * @property {Party[]} parties
 * @property {Load[]} loads
 * @property {Fault[]} faults
 * @property {Position[]} positions the start comes first
 * @property {string} abridged what was left out for size; empty if nothing was
 * @property {Plan} plan
 * @property {SearchStep[]} search
 */

/** @typedef {{name: string, neighbours?: number[]}} Place */
/** @typedef {{name: string, symbol: string}} Entry */
/** @typedef {{name: string, symbol: string, entry: number, count: number, note: string, rower: boolean}} Group */
/** @typedef {{counts: number[], words: string}} Party */
/** @typedef {Party & {cost: number, unfit?: string, full?: string}} Load */
/** @typedef {{place: number, where: string, because: string}} Fault place is -1 for the boat */
/** @typedef {[load: number, position: number]} Move */
/** @typedef {[load: number, place: number, fault: number, party: number]} Refusal */
/** @typedef {{name: string, moves: Move[], end: string}} Plan */
/** @typedef {{position: number, distance: number}} Waiting */
/** @typedef {{taken: number[], joined: number[], queue: Waiting[]}} SearchStep queue is only its head */

/**
 * @typedef {object} Position
 * @property {number} id of its state in the figure, or -1 if it is unsafe
 * @property {number} boat a place
 * @property {number[]} at a party for each place
 * @property {string} [label] if the search lists it
 * @property {number} [distance] from the start
 * @property {number} [toGoal]
 * @property {boolean} [goal]
 * @property {boolean} [optimal]
 * @property {Move[]} [legal]
 * @property {Refusal[]} [refused]
 * @property {Move} [hint]
 */

/**
 * @param {number} n
 * @param {[string, string]} noun one and many
 */
export function quantity(n, [one, many]) {
  const number = n.toLocaleString("en", { maximumFractionDigits: 6 });
  return `${number} ${number === "1" ? one : many}`.trim();
}

/** @param {string} text */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/**
 * Says who is where.
 * @param {Data} data
 * @param {Position} position
 */
export function describePosition(data, position) {
  const places = position.at.map((party, place) => {
    const boat = place === position.boat ? `, with the ${data.boat}` : "";
    return sentence(`${data.places[place].name}: ${data.parties[party].words}${boat}`);
  });
  return places.join(" ");
}

/**
 * @param {Data} data
 * @param {number} load
 * @param {number} place the destination
 */
export function describeCrossing(data, load, place) {
  return `${data.loads[load].words} → ${data.places[place].name}`;
}

/**
 * @param {Data} data
 * @param {Move} move
 */
export function describeMove(data, [load, position]) {
  return describeCrossing(data, load, data.positions[position].boat);
}

/**
 * @param {Data} data
 * @param {Refusal} refusal
 */
export function describeRefusal(data, [, , fault, party]) {
  const { where, because } = data.faults[fault];
  return `with ${data.parties[party].words} ${where}, ${because}`;
}

/**
 * The total cost of some moves.
 * @param {Data} data
 * @param {Move[]} moves
 */
export function costOf(data, moves) {
  return moves.reduce((sum, [load]) => sum + data.loads[load].cost, 0);
}

/**
 * The positions that some moves from the start pass through, the start included.
 * @param {Data} data
 * @param {Move[]} moves
 */
export function trailOf(data, moves) {
  return [data.positions[0], ...moves.map(([, position]) => data.positions[position])];
}
