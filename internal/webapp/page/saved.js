// Keeps a game for as long as the browser's tab is open, so that a reload does not lose it.

import { moveTo } from "./data.js";

/** @import {Data, Move} from "./data.js" */

const gameKey = `rivercross game ${location.pathname}`;

/**
 * What tells one puzzle from another under the same address.
 * @param {Data} data
 */
function fingerprint({ groups, places, rules, parties, positions }) {
  return JSON.stringify([groups, places, rules, positions[0].at.map((party) => parties[party].counts)]);
}

/**
 * Saves moves by their loads and destinations, which outlast a new drawing of the page.
 * @param {Data} data
 * @param {Move[]} moves
 */
export function saveGame(data, moves) {
  const crossings = moves.map(([load, to]) => [data.parties[load].counts.join(), data.positions[to].boat]);
  try {
    sessionStorage.setItem(gameKey, JSON.stringify({ puzzle: fingerprint(data), crossings }));
  } catch {
    // A sandboxed frame has no storage, and the game goes on without.
  }
}

/**
 * The saved moves, as far as they are legal; none if they are another puzzle's.
 * @param {Data} data
 * @param {Map<string, number>} loads parties, by their counts
 */
export function savedGame(data, loads) {
  /** @type {Move[]} */
  const moves = [];
  try {
    const saved = JSON.parse(sessionStorage.getItem(gameKey) ?? "{}");
    for (const [counts, place] of saved.puzzle === fingerprint(data) ? saved.crossings : []) {
      const move = moveTo(data, data.positions[moves.at(-1)?.[1] ?? 0], loads.get(counts), place);
      if (!move) break;
      moves.push(move);
    }
  } catch {
    // As above.
  }
  return moves;
}
