// Keeps a game for as long as the browser's tab is open, so that a reload does not lose it.

/** @import {Move} from "./data.js" */
/** @import {Game} from "./game.js" */

const gameKey = `rivercross game ${location.pathname}`;

/**
 * What tells one puzzle from another under the same address.
 * @param {Game} game
 */
function fingerprint({ groups, places, rules, parties, start }) {
  return JSON.stringify([groups, places, rules, start.at.map((party) => parties[party].counts)]);
}

/**
 * Saves moves by their loads and destinations, which outlast a new drawing of the page.
 * @param {Game} game
 * @param {Move[]} moves
 */
export function saveGame(game, moves) {
  const crossings = moves.map((move) => [game.parties[move[0]].counts.join(), game.after(move).boat]);
  try {
    sessionStorage.setItem(gameKey, JSON.stringify({ puzzle: fingerprint(game), crossings }));
  } catch {
    // A sandboxed frame has no storage, and the game goes on without.
  }
}

/**
 * The saved moves, as far as they are legal; none if they are another puzzle's.
 * @param {Game} game
 * @param {Map<string, number>} loads parties, by their counts
 */
export function savedGame(game, loads) {
  /** @type {Move[]} */
  const moves = [];
  try {
    const saved = JSON.parse(sessionStorage.getItem(gameKey) ?? "{}");
    for (const [counts, place] of saved.puzzle === fingerprint(game) ? saved.crossings : []) {
      const move = game.moveTo(game.after(moves.at(-1)), loads.get(counts), place);
      if (!move) break;
      moves.push(move);
    }
  } catch {
    // As above.
  }
  return moves;
}
