// The Search tab: a textbook search, an expansion at a time, with its frontier.

import { announce, el, fill } from "./dom.js";
import { listing, message } from "./mode.js";
import { Stepper } from "./stepper.js";
import { phrase, written } from "./words.js";

/** @import {Search, SearchNode} from "./data.js" */
/** @import {Game} from "./game.js" */
/** @import {Mode, Stage} from "./mode.js" */

// Milliseconds, when a search plays by itself.
const longestStep = 1000;
const longestRun = 30_000;

/**
 * @param {Stage} stage
 * @returns {Mode}
 */
export function searchMode(stage) {
  const { game, figure, viewport } = stage;
  const menu = el("select", { className: "button", ariaLabel: phrase("page-algorithm") });
  const controls = el("div", { className: "searcher" });
  const status = el("div");
  const queue = el("div", { className: "queue" });
  /** @type {Stepper | undefined} */
  let stepper;

  /** @type {Mode} */
  const mode = {
    panel: el("div", {}, controls, status, queue),
    keys: {},
    pick: stage.explore,
    enter() {
      viewport.fit();
      if (stepper) stepper.show();
      else fill(status, message("bad", phrase("page-search-none"), game.reason));
    },
    leave() {
      stepper?.stop();
      figure.showOnly();
    },
  };

  /** @param {Search} search */
  function choose(search) {
    const last = search.steps.length;
    stepper?.stop();
    stepper = new Stepper(last, Math.min(longestStep, longestRun / last), (time, before) => {
      if (time < last) showStep(search, time);
      else showEnd(search);
      if (time !== before) announce(status.textContent ?? "");
    });
    mode.keys = stepper.keys;
    controls.querySelector(".stepper")?.remove();
    controls.append(stepper.element);
  }

  /** @param {number} id */
  function showOnRiver(id) {
    const position = game.positionOf(id);
    if (position) stage.river.jump(position);
  }

  /**
   * Shows the states met by a time, each with its cost or else its place in the order.
   * @param {Search} search
   * @param {number} time
   * @param {number[]} more states to show besides
   */
  function showMet(search, time, more = []) {
    const { round } = search.nodes[search.steps[time].node];
    const met = search.nodes.filter((node) => node.born <= time && node.round === round);
    const expanded = search.steps.slice(1, time + 1).map((step) => search.nodes[step.node]);
    /** @type {Map<number, string>} */
    const notes = new Map();
    if (search.ranked || game.timed) for (const node of met) notes.set(node.id, node.rank ?? written(node.g));
    else for (const node of expanded) if (node.round === round) notes.set(node.id, written(node.left ?? 0));
    figure.showOnly(new Set([...met.map((node) => node.id), ...more]));
    return { notes, near: met.filter(({ left = Infinity }) => left > time).map((node) => node.id) };
  }

  /**
   * @param {Search} search
   * @param {number} time
   */
  function showStep(search, time) {
    const step = search.steps[time];
    const { id } = search.nodes[step.node];
    const marks = showMet(search, time);
    figure.mark({ here: time > 0 ? [id] : [], ...marks });
    showOnRiver(id);
    fill(status, stepMessage(game, search, time));
    const heading = phrase(search.ranked ? "page-frontier-by" : "page-frontier", { value: search.ranked });
    fill(queue, listing(heading, step.frontier, row, step.waiting));

    /** @param {number} index */
    function row(index) {
      const node = search.nodes[index];
      const onclick = () => {
        showOnRiver(node.id);
        figure.mark({ here: [node.id], ...marks });
      };
      const rank = node.rank !== undefined && el("b", {}, node.rank);
      return el("button", { className: "row", onclick }, game.labels[node.id], " ", rank);
    }
  }

  /** @param {Search} search */
  function showEnd(search) {
    const { plan = [] } = search.end ?? {};
    const { notes } = showMet(search, search.steps.length - 1, plan);
    const whole = search.end?.expanded === search.steps.length - 1;
    figure.mark({ here: plan.slice(-1), walks: [plan], notes: whole ? notes : undefined });
    showOnRiver(plan.at(-1) ?? search.nodes[0].id);
    fill(status, endMessage(game, search));
    fill(queue);
  }

  const first = game.searches.find(({ algorithm }) => algorithm === game.algorithm);
  if (first) {
    fill(menu, ...game.searches.map(({ name, algorithm }) => new Option(name, algorithm)));
    menu.value = first.algorithm;
    menu.onchange = () => {
      choose(game.searches[menu.selectedIndex]);
      stepper?.show();
    };
    controls.append(menu);
    choose(first);
  }
  return mode;
}

/**
 * @param {Game} game
 * @param {Search} search
 * @param {SearchNode} node
 */
function costsOf(game, { ranked }, { g, h, rank }) {
  if (ranked === "f") return `${written(g)} + ${h} = ${rank}`;
  if (ranked === "h") return `h = ${h}`;
  return ranked || game.timed ? `g = ${written(g)}` : "";
}

/**
 * @param {Game} game
 * @param {Search} search
 * @param {number} time
 */
function stepMessage(game, search, time) {
  if (time === 0) return message("", phrase(`page-takes-${search.algorithm}`), game.searchRules.join("; "));
  const { node: index, generated } = search.steps[time];
  const node = search.nodes[index];
  const improved = search.nodes
    .filter(({ born, improves }) => born === time && improves !== undefined)
    .map(({ id, g, improves = 0 }) =>
      phrase("page-improved", { state: game.labels[id], old: improves, new: g }),
    );
  const state = [game.labels[node.id], costsOf(game, search, node)].filter(Boolean).join(", ");
  const limit = node.round ? phrase("page-search-limit", { n: node.round }) : "";
  const details = [limit, ...improved, phrase("page-search-counts", { n: time, generated })];
  return message("", phrase("page-expand", { state }), details.join(" "));
}

/**
 * @param {Game} game
 * @param {Search} search
 */
function endMessage(game, { end, steps }) {
  const traced = steps.length - 1;
  const cut = !end || end.expanded > traced ? phrase("page-search-cut", { n: traced }) : "";
  if (!end) return message("hint", cut);
  const details = [
    game.solvable ? phrase("page-optimum", { optimum: game.optimum }) : game.reason,
    phrase("page-search-counts", { n: end.expanded, generated: end.generated }),
    cut,
  ].join(" ");
  if (!end.plan) return message("bad", phrase("page-search-none"), details);
  const state = game.labels[end.plan[end.plan.length - 1]];
  const headline = phrase("page-search-goal", { state, cost: game.quantity(end.cost) });
  return message(end.optimal ? "good" : "hint", headline, details);
}
