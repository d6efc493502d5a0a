// The facts that Go computed (see render/internal/game and render/internal/html).

/**
 * @typedef {object} Data
 * @property {Record<string, string>} words
 * @property {string} about
 * @property {boolean} timed
 * @property {boolean} noPlan the answer is withheld: there is no plan, search, hint or toGoal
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
 * @property {number[]} costs
 * @property {Fault[]} faults
 * @property {Position[]} positions the start comes first
 * @property {Record<number, string>} labels by ID, of the states that the searches name
 * @property {boolean} abridged positions have only some of their crossings
 * @property {{moves: Move[], cut?: boolean, grade?: Grade}} plan
 * @property {Search[]} searches
 * @property {string} algorithm the one to open with
 * @property {string[]} searchRules those that were set
 */

/** @typedef {{name: string, neighbours?: number[]}} Place */
/** @typedef {{label: string, outline?: string, fill?: string, ink?: string}} Mark an emoji has just its label */
/** @typedef {{name: string, symbol: string, mark: Mark}} Entry */
/** @typedef {Entry & {entry: number, count: number, note: string, brief: string, rower: boolean}} Group */
/** @typedef {{name: string, max: number, group: number}} Memory group is -1 for the puzzle's own */
/** @typedef {{counts: number[], name: string, unfit?: number, full?: number}} Party the last two are faults */
/** @typedef {{place: number, reason: string}} Fault place is -1 for the boat */
/** @typedef {[load: number, position: number, cost: number]} Move */
/** @typedef {[load: number, place: number, fault: number, party: number]} Refusal */

/**
 * One algorithm's run. Its time counts expansions.
 * @typedef {object} Search
 * @property {string} algorithm
 * @property {string} name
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

export {}; // only a module can be imported from
