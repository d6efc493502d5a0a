// Looks things up in the data, and words them.

import { isOne, phrase, written } from "./words.js";

/** @import {Data, Move, Position, Refusal} from "./data.js" */

/** @typedef {ReturnType<typeof gameOf>} Game */

/** @param {Data} data */
export function gameOf(data) {
  const { positions, parties, places, unit, abridged } = data;
  const [start] = positions;
  /** @type {Map<number | undefined, Position>} */
  const byId = new Map(positions.toReversed().map((position) => [position.id, position]));

  /** @param {number} n a cost */
  const quantity = (n) => `${written(n)} ${unit[isOne(n) ? 0 : 1]}`;

  /** @param {Move} [move] none for the start */
  const after = (move) => positions[move?.[1] ?? 0];

  /** @param {[load: number, place: number, ...rest: number[]]} crossing */
  const describeCrossing = ([load, place]) => `${parties[load].name} → ${places[place].name}`;

  return {
    ...data,
    start,
    quantity,
    after,
    describeCrossing,
    /** The least cost of a plan, in words. */
    optimum: quantity(start.toGoal ?? 0),
    /** The heading over a position's legal moves. */
    legalHeading: phrase(abridged ? "page-some-legal" : "page-legal"),
    /** What an abridged page lacks; empty for any other. */
    abridgement: abridged ? `${phrase("page-abridged")} ${data.merged ? phrase("page-renamed") : ""}` : "",

    /** @param {number | undefined} id of a state in the figure */
    positionOf: (id) => byId.get(id),

    /** @param {Move[]} moves from the start */
    trailOf: (moves) => [start, ...moves.map(after)],

    /** @type {(from: Position, load: number | undefined, place: number) => Move | undefined} */
    moveTo: (from, load, place) => from.legal?.find((move) => move[0] === load && after(move).boat === place),

    /** @param {Position} position one that has lost the way to the goal that the start had */
    isDeadEnd: ({ distance, toGoal }) =>
      distance !== undefined && toGoal === undefined && start.toGoal !== undefined,

    /** @param {number} total a cost */
    isLate: (total) => total > (data.deadline ?? Infinity),

    /**
     * The total cost of some moves, and more. Costs are exact to six places.
     * @param {Move[]} moves
     */
    costOf(moves, more = 0) {
      const costs = [more, ...moves.map(([, , cost]) => data.costs[cost])];
      return costs.reduce((total, cost) => total + Math.round(cost * 1e6), 0) / 1e6;
    },

    /** @param {Move} move */
    describeMove: (move) => describeCrossing([move[0], after(move).boat]),

    /** @param {Refusal} refusal */
    describeRefusal([, , fault, party]) {
      const { place, reason } = data.faults[fault];
      return place < 0 ? reason : phrase("page-refusal", { reason, party: parties[party].name });
    },

    /**
     * Says who is where, and what is remembered.
     * @param {Position} position
     */
    describePosition({ at, boat, memory = [] }) {
      const whereabouts = at.map((party, i) => {
        const values = { place: places[i].name, party: parties[party].name, boat: data.boat };
        return phrase(i === boat ? "page-place-with-boat" : "page-place", values);
      });
      const memories = data.memories.map(({ name, group }, i) =>
        [data.groups[group]?.name, name, `${memory[i]}.`].filter(Boolean).join(" "),
      );
      return [...whereabouts, ...memories].join(" ");
    },
  };
}
