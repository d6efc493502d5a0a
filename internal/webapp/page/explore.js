// The Explore tab: all that is known of one state.

import {
  abridgement,
  describeCrossing,
  describeMove,
  describePosition,
  describeRefusal,
  isDeadEnd,
  isLate,
  legalHeading,
  quantity,
} from "./data.js";
import { announce, el, fill, onceADoubleClick } from "./dom.js";
import { fact, follow, listing } from "./mode.js";
import { phrase } from "./words.js";

/** @import {Data, Move, Position, Refusal} from "./data.js" */
/** @import {Mode, Stage} from "./mode.js" */

/**
 * @param {Stage} stage
 * @returns {Mode}
 */
export function exploreMode(stage) {
  const { data, figure, river } = stage;
  const panel = el("div", { tabIndex: -1 });
  let chosen = data.positions[0];
  let shown = chosen;

  /** @param {number | undefined} id */
  const positionOf = (id) => data.positions.find((position) => position.id === id) ?? chosen;

  /** @param {Position} position */
  function show(position) {
    shown = position;
    const walks = (position.legal ?? []).map(([, to]) => [position.id, data.positions[to].id]);
    figure.mark({ here: [position.id], near: position === chosen ? [] : [chosen.id], walks });
    fill(
      panel,
      el("dl", { className: "facts" }, ...factsOf(data, position).map(([name, value]) => fact(name, value))),
      el(
        "div",
        { className: "listings" },
        listing(legalHeading(data), position.legal ?? [], (move) => moveButton(data, move, () => take(move))),
        listing(phrase("page-refusals"), position.refused ?? [], (refusal) => refusalRow(data, refusal)),
      ),
      position.id < 0 && el("p", {}, data.reason),
      el("p", { className: "quiet" }, abridgement(data)),
    );
  }

  /** @param {Position} position */
  function choose(position) {
    chosen = position;
    show(position);
    follow(stage, position);
    const facts = factsOf(data, position).map(([name, value]) => `${name}: ${value}.`);
    announce([describePosition(data, position), ...facts].join(" "));
  }

  /** @param {Move} move */
  function take(move) {
    river.sail(shown, move);
    choose(data.positions[move[1]]);
    panel.focus({ preventScroll: true });
  }

  /** @param {number | undefined} id */
  function pick(id) {
    river.jump(positionOf(id));
    choose(positionOf(id));
  }

  /** @type {(x: number, y: number) => () => void} */
  const toward = (x, y) => () => pick(figure.stateToward(chosen.id, { x, y }));

  return {
    panel,
    pick,
    enter() {
      river.jump(chosen);
      show(chosen);
    },
    point(id) {
      const position = id === chosen.id ? chosen : positionOf(id);
      if (position === shown) return;
      river.jump(position);
      show(position);
    },
    keys: {
      ArrowLeft: toward(-1, 0),
      ArrowRight: toward(1, 0),
      ArrowUp: toward(0, -1),
      ArrowDown: toward(0, 1),
      Home: () => pick(data.positions[0].id),
    },
  };
}

/**
 * @param {Data} data
 * @param {Position} position
 */
function factsOf(data, position) {
  const { distance, toGoal } = position;
  return [
    [phrase(data.merged ? "page-this-class" : "page-this-state"), phrase(standing(data, position))],
    [
      phrase("page-from-start"),
      distance === undefined ? phrase("page-unreachable") : quantity(data, distance),
    ],
    [phrase("page-to-goal"), toGoal === undefined ? phrase("page-goal-unreachable") : quantity(data, toGoal)],
  ].slice(0, data.noPlan ? -1 : undefined);
}

/**
 * The key of the phrase for a position's part in the puzzle.
 * @param {Data} data
 * @param {Position} position
 */
function standing(data, position) {
  if (position.id < 0) return "page-is-unsafe";
  if (position.id === data.positions[0].id) return "page-is-start";
  if (isDeadEnd(data, position)) return "page-is-dead-end";
  if (isLate(data, position.distance ?? 0)) return "page-is-late";
  if (position.goal) return "page-is-goal";
  if (position.optimal) return "page-is-on-plan";
  if (position.distance === undefined) return "page-is-cut-off";
  return position.toGoal === undefined ? "page-is-reachable" : "page-is-detour";
}

/**
 * A legal crossing, with what is left to do after it.
 * @param {Data} data
 * @param {Move} move
 * @param {() => void} take
 */
function moveButton(data, move, take) {
  const onclick = onceADoubleClick(take);
  const { toGoal } = data.positions[move[1]];
  const lost = isDeadEnd(data, data.positions[move[1]]) ? phrase("page-is-dead-end") : "";
  const rest =
    toGoal === undefined ? lost : phrase(toGoal === 0 ? "page-is-goal" : "page-to-go", { n: toGoal });
  const note = el("span", { className: "quiet" }, rest);
  return el("button", { className: "row", onclick }, el("span", {}, describeMove(data, move)), " ", note);
}

/**
 * @param {Data} data
 * @param {Refusal} refusal
 */
function refusalRow(data, refusal) {
  const crossing = describeCrossing(data, refusal);
  return el("div", { className: "refusal" }, crossing, " ", el("small", {}, describeRefusal(data, refusal)));
}
