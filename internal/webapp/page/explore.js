// The Explore tab: all that is known of one state.

import { announce, el, fill, onceADoubleClick } from "./dom.js";
import { follow, listing } from "./mode.js";
import { phrase } from "./words.js";

/** @import {Move, Position, Refusal} from "./data.js" */
/** @import {Mode, Stage} from "./mode.js" */

/**
 * @param {Stage} stage
 * @returns {Mode}
 */
export function exploreMode(stage) {
  const { game, figure, river } = stage;
  const panel = el("div", { tabIndex: -1 });
  let chosen = game.start;
  let shown = chosen;

  /** @param {Position} position */
  function show(position) {
    shown = position;
    const { id, legal = [], refused = [] } = position;
    const walks = legal.map((move) => [id, game.after(move).id]);
    figure.mark({ here: [id], near: position === chosen ? [] : [chosen.id], walks });
    const facts = factsOf(position).map(([name, value]) =>
      el("div", {}, el("dt", {}, name), el("dd", {}, value)),
    );
    const crossings = [
      listing(game.legalHeading, legal, moveRow),
      listing(phrase("page-refusals"), refused, refusalRow),
    ];
    fill(
      panel,
      el("dl", { className: "facts" }, ...facts),
      el("div", { className: "listings" }, ...crossings),
      id < 0 && el("p", {}, game.reason),
      el("p", { className: "quiet" }, game.abridgement),
    );
  }

  /** @param {Position} position */
  function factsOf(position) {
    const { distance, toGoal } = position;
    const fromStart = distance === undefined ? phrase("page-unreachable") : game.quantity(distance);
    const rest = toGoal === undefined ? phrase("page-goal-unreachable") : game.quantity(toGoal);
    return [
      [phrase(game.merged ? "page-this-class" : "page-this-state"), phrase(standing(position))],
      [phrase("page-from-start"), fromStart],
      ...(game.noPlan ? [] : [[phrase("page-to-goal"), rest]]),
    ];
  }

  /**
   * The key of the phrase for a position's part in the puzzle.
   * @param {Position} position
   */
  function standing(position) {
    if (position.id < 0) return "page-is-unsafe";
    if (position.id === game.start.id) return "page-is-start";
    if (game.isDeadEnd(position)) return "page-is-dead-end";
    if (game.isLate(position.distance ?? 0)) return "page-is-late";
    if (position.goal) return "page-is-goal";
    if (position.optimal) return "page-is-on-plan";
    if (position.distance === undefined) return "page-is-cut-off";
    return position.toGoal === undefined ? "page-is-reachable" : "page-is-detour";
  }

  /**
   * A legal crossing, with what is left to do after it.
   * @param {Move} move
   */
  function moveRow(move) {
    const to = game.after(move);
    const onclick = onceADoubleClick(() => {
      river.sail(shown, move);
      choose(to);
      panel.focus({ preventScroll: true });
    });
    const rest = to.toGoal !== undefined && phrase(to.goal ? "page-is-goal" : "page-to-go", { n: to.toGoal });
    const note = el("span", { className: "quiet" }, game.isDeadEnd(to) ? phrase("page-is-dead-end") : rest);
    return el("button", { className: "row", onclick }, el("span", {}, game.describeMove(move)), " ", note);
  }

  /** @param {Refusal} refusal */
  function refusalRow(refusal) {
    const reason = el("small", {}, game.describeRefusal(refusal));
    return el("div", { className: "refusal" }, game.describeCrossing(refusal), " ", reason);
  }

  /** @param {Position} position */
  function choose(position) {
    chosen = position;
    show(position);
    follow(stage, position);
    const facts = factsOf(position).map(([name, value]) => `${name}: ${value}.`);
    announce([game.describePosition(position), ...facts].join(" "));
  }

  /** @param {number | undefined} id */
  function pick(id) {
    const position = game.positionOf(id) ?? chosen;
    river.jump(position);
    choose(position);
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
      const position = (id !== chosen.id && game.positionOf(id)) || chosen;
      if (position === shown) return;
      river.jump(position);
      show(position);
    },
    keys: {
      ArrowLeft: toward(-1, 0),
      ArrowRight: toward(1, 0),
      ArrowUp: toward(0, -1),
      ArrowDown: toward(0, 1),
      Home: () => pick(game.start.id),
    },
  };
}
