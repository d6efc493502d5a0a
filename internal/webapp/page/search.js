// The Search tab: the graph as the search finds it, with its queue.

import { countStates, describePosition, quantity, trailOf } from "./data.js";
import { announce, el, fill } from "./dom.js";
import { idsOf, listing, message } from "./mode.js";
import { Stepper } from "./stepper.js";
import { phrase } from "./words.js";

/** @import {Data, Waiting} from "./data.js" */
/** @import {Mode, Stage} from "./mode.js" */

/**
 * @param {Stage} stage
 * @returns {Mode}
 */
export function searchMode(stage) {
  const { data, figure, river, viewport } = stage;
  const last = data.search.length - 1;
  const status = el("div");
  const queue = el("div", { className: "queue" });
  const stepper = new Stepper(Math.max(last, 0), Math.min(1000, 30_000 / last), (step, before) => {
    if (step < last) showStep(step);
    else showOutcome();
    if (step !== before) announce(status.textContent ?? "");
  });

  /**
   * The positions that have entered the queue by a step, or left it.
   * @param {"joined" | "taken"} which
   * @param {number} step
   */
  function soFar(which, step) {
    return data.search.slice(0, step + 1).flatMap((s) => s[which].map((index) => data.positions[index]));
  }

  /** @param {number} step */
  function showStep(step) {
    const found = soFar("joined", step);
    const taken = new Set(soFar("taken", step));
    const frontier = idsOf(found.filter((position) => !taken.has(position)));
    const head = data.search[step].queue;
    figure.showOnly(new Set(idsOf(found)));
    figure.mark({ here: frontier });
    if (head.length > 0) river.jump(data.positions[head[0].position]);
    fill(status, stepMessage(data, step, found.length));
    fill(queue, listing(phrase("page-queue"), head, queueRow, frontier.length));

    /** @param {Waiting} waiting */
    function queueRow({ position: index, distance }) {
      const position = data.positions[index];
      const onclick = () => {
        river.jump(position);
        figure.mark({ here: [position.id], near: frontier });
      };
      const note = el("span", { className: "quiet" }, quantity(data, distance));
      const title = describePosition(data, position);
      return el("button", { className: "row", title, onclick }, data.labels[index], " ", note);
    }
  }

  function showOutcome() {
    const trail = trailOf(data, data.plan.moves);
    const { toGoal } = trail[0];
    figure.showOnly();
    figure.mark({ walks: [idsOf(trail)] });
    river.jump(trail[trail.length - 1]);
    const headline = phrase("page-search-over", { states: countStates(data, soFar("joined", last).length) });
    if (!data.solvable || toGoal === undefined) fill(status, message("bad", headline, data.reason));
    else fill(status, message("good", headline, phrase("page-optimum", { optimum: quantity(data, toGoal) })));
    fill(queue);
  }

  return {
    panel: el("div", {}, last > 0 && stepper.element, status, queue),
    keys: stepper.keys,
    pick: stage.explore,
    enter() {
      viewport.fit();
      stepper.show();
    },
    leave() {
      stepper.stop();
      figure.showOnly();
    },
  };
}

/**
 * @param {Data} data
 * @param {number} step
 * @param {number} found how many states so far
 */
function stepMessage(data, step, found) {
  if (step === 0)
    return message("", phrase(data.timed ? "page-dijkstra" : "page-bfs"), phrase("page-search-step"));
  const { taken, joined } = data.search[step];
  const goal = taken.some((index) => data.positions[index].goal);
  const distance = quantity(data, data.search[step].distance);
  const headline = phrase(goal ? "page-took-goal" : "page-took", {
    states: countStates(data, taken.length),
    distance,
  });
  return message(goal ? "good" : "", headline, phrase("page-found", { n: joined.length, all: found }));
}
