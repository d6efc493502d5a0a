// The Plan tab: the highlighted plan, a crossing a step.

import { costOf, describeMove, describePosition, quantity, sentence, trailOf } from "./data.js";
import { announce, el, fill } from "./dom.js";
import { follow, idsOf, listing, message } from "./mode.js";
import { Stepper } from "./stepper.js";

/** @import {Mode, Stage} from "./mode.js" */

/**
 * @param {Stage} stage
 * @returns {Mode}
 */
export function planMode(stage) {
  const { data, figure, river } = stage;
  const { moves, name, end } = data.plan;
  const trail = trailOf(data, moves);
  const status = el("div");
  const stepper = new Stepper(moves.length, 1400, show);
  const itinerary = listing("Crossings", [...moves.entries()], ([i, move]) => {
    const number = el("span", { className: "quiet" }, String(i + 1));
    return el(
      "button",
      { className: "row", onclick: () => stepper.go(i + 1) },
      number,
      " ",
      describeMove(data, move),
    );
  });
  itinerary.classList.add("itinerary");

  /**
   * @param {number} step
   * @param {number} before
   */
  function show(step, before) {
    if (step === before + 1) river.sail(trail[before], moves[before]);
    else river.jump(trail[step]);
    figure.mark({ here: [trail[step].id], walks: [idsOf(trail.slice(0, step + 1))] });
    if (moves.length > 0) follow(stage, trail[step]);
    fill(status, caption(step));
    itinerary.querySelector("[aria-current]")?.removeAttribute("aria-current");
    itinerary.querySelectorAll("button")[step - 1]?.setAttribute("aria-current", "step");
    if (step !== before) announce(`${status.textContent} ${describePosition(data, trail[step])}`);
  }

  /** @param {number} step */
  function caption(step) {
    const last = step === moves.length;
    const tone = !last ? "" : trail[step].goal ? "good" : "bad";
    if (step === 0) return message(tone, sentence(name), last ? end : "Step through it, or press play.");
    const spent = quantity(costOf(data, moves.slice(0, step)), data.unit);
    return message(
      tone,
      `Crossing ${step}: ${describeMove(data, moves[step - 1])}.`,
      last ? end : `${spent} so far.`,
    );
  }

  return {
    panel: el("div", {}, ...(moves.length > 0 ? [stepper.element, status, itinerary] : [status])),
    keys: stepper.keys,
    enter: () => stepper.show(),
    leave: () => stepper.stop(),
    pick(id) {
      const step = idsOf(trail).indexOf(id);
      if (step < 0) stage.explore(id);
      else stepper.go(step);
    },
  };
}
