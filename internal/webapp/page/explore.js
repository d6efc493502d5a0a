// The Explore tab: all that is known of one state.

import { describeCrossing, describeMove, describePosition, describeRefusal, quantity } from "./data.js";
import { announce, el, fill } from "./dom.js";
import { fact, follow, listing } from "./mode.js";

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
        listing("Legal crossings", position.legal ?? [], (move) => moveButton(data, move, () => take(move))),
        listing("Refused", position.refused ?? [], (refusal) => refusalRow(data, refusal)),
      ),
      position.id < 0 && el("p", {}, data.reason),
      data.abridged !== "" && el("p", { className: "quiet" }, data.abridged),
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
    [`This ${data.node[0]}`, standing(data, position)],
    ["From the start", distance === undefined ? "unreachable" : quantity(distance, data.unit)],
    ["To the goal", toGoal === undefined ? "no way" : quantity(toGoal, data.unit)],
  ];
}

/**
 * @param {Data} data
 * @param {Position} position
 */
function standing(data, position) {
  if (position.id < 0) return "an unsafe start";
  if (position.id === data.positions[0].id) return "the start";
  if (position.goal) return "a goal";
  if (position.optimal) return `on a ${data.best} plan`;
  if (position.distance === undefined) return "safe, but cut off";
  return position.toGoal === undefined ? "reachable" : "a detour";
}

/**
 * A legal crossing, with what is left to do after it.
 * @param {Data} data
 * @param {Move} move
 * @param {() => void} onclick
 */
function moveButton(data, move, onclick) {
  const { toGoal } = data.positions[move[1]];
  const rest = toGoal === undefined ? "" : toGoal === 0 ? "the goal" : quantity(toGoal, ["to go", "to go"]);
  const note = el("span", { className: "quiet" }, rest);
  return el("button", { className: "row", onclick }, el("span", {}, describeMove(data, move)), " ", note);
}

/**
 * @param {Data} data
 * @param {Refusal} refusal
 */
function refusalRow(data, refusal) {
  const crossing = describeCrossing(data, refusal[0], refusal[1]);
  return el("div", { className: "refusal" }, crossing, " ", el("small", {}, describeRefusal(data, refusal)));
}
