// What the tabs have in common.

import { el } from "./dom.js";
import { phrase } from "./words.js";

/** @import {Position} from "./data.js" */
/** @import {Child} from "./dom.js" */
/** @import {Figure} from "./figure.js" */
/** @import {Game} from "./game.js" */
/** @import {River} from "./river.js" */
/** @import {Viewport} from "./viewport.js" */

/**
 * What a mode works with.
 * @typedef {object} Stage
 * @property {Game} game
 * @property {Figure} figure
 * @property {River} river
 * @property {Viewport} viewport
 * @property {(id: number) => void} explore leaves the mode, to look at a state
 */

/**
 * One tab of the page.
 * @typedef {object} Mode
 * @property {HTMLElement} panel
 * @property {() => void} enter
 * @property {() => void} [leave]
 * @property {(id: number) => void} pick a state of the figure was clicked
 * @property {(id: number | undefined) => void} [point] the pointer is on a state, or on none
 * @property {Record<string, (event: KeyboardEvent) => void>} keys by KeyboardEvent.key
 */

/** @typedef {"" | "good" | "bad" | "hint"} Tone */

/**
 * Scrolls the figure to a position.
 * @param {Stage} stage
 * @param {Position} position
 */
export function follow({ figure, viewport }, position) {
  const box = figure.box(position.id);
  if (box) viewport.reveal(box);
}

/** @param {Position[]} positions */
export function idsOf(positions) {
  return positions.map((position) => position.id);
}

/**
 * A box with a bold line and some more text.
 * @param {Tone} tone
 * @param {string} headline
 * @param {Child[]} detail
 */
export function message(tone, headline, ...detail) {
  return el("p", { className: `message ${tone}` }, el("strong", {}, headline), " ", ...detail);
}

/**
 * A headed list, which is cut short if it is very long.
 * @template T
 * @param {string} heading
 * @param {T[]} items
 * @param {(item: T) => Child} row
 * @param {number} total how many there are, if items has only the first
 */
export function listing(heading, items, row, total = items.length) {
  const longest = 1000;
  const rows = items.slice(0, longest).map((item) => el("li", {}, row(item)));
  if (total > rows.length)
    rows.push(el("li", { className: "quiet" }, phrase("page-more", { n: total - rows.length })));
  if (total === 0) rows.push(el("li", { className: "quiet" }, phrase("page-none")));
  const title = el("h2", {}, heading, el("span", { className: "tally" }, ` ${total}`));
  return el("section", { className: "listing" }, title, el("ul", {}, ...rows));
}
