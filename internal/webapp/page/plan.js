// The Plan tab: the highlighted plan, a crossing a step, and the grade of one that the user gave.

import { announce, el, fill } from "./dom.js";
import { follow, idsOf, listing, message } from "./mode.js";
import { Stepper } from "./stepper.js";
import { phrase } from "./words.js";

/** @import {Grade} from "./data.js" */
/** @import {Game} from "./game.js" */
/** @import {Mode, Stage, Tone} from "./mode.js" */

const crossingTime = 1400; // milliseconds

/**
 * @param {Stage} stage
 * @returns {Mode}
 */
export function planMode(stage) {
  const { game, figure, river } = stage;
  const { moves, grade, cut } = game.plan;
  const trail = game.trailOf(moves);
  const refused = cut ? undefined : grade?.refused;
  const crossings = moves.map(game.describeMove);
  if (refused) crossings.push(game.describeCrossing(refused));
  const status = el("div", { className: "status" });
  const stepper = new Stepper(crossings.length, crossingTime, show);
  const head = el("div", { className: "status" }, crossings.length > 0 && stepper.element, status);
  const itinerary = listing(phrase("page-crossings"), [...crossings.entries()], ([i, crossing]) => {
    const number = el("span", { className: "quiet" }, `${i + 1}.`);
    const tone = toneOf(i + 1);
    const flag = tone && el("small", {}, phrase(tone === "bad" ? "page-flag-illegal" : "page-flag-astray"));
    const onclick = () => stepper.go(i + 1);
    return el("button", { className: `row ${tone}`, onclick }, number, " ", crossing, " ", flag);
  });
  itinerary.classList.add("itinerary");

  /**
   * @param {number} step
   * @returns {Tone}
   */
  function toneOf(step) {
    return step > moves.length ? "bad" : step === grade?.astray ? "hint" : "";
  }

  /**
   * @param {number} step
   * @param {number} before
   */
  function show(step, before) {
    const position = trail[Math.min(step, moves.length)];
    if (refused && step > moves.length) {
      river.show(position, grade?.boards ? game.parties[refused[0]].counts : []);
      river.blame(game.faults[refused[2]].place);
    } else if (step === before + 1) river.sail(trail[before], moves[before]);
    else river.jump(position);
    figure.mark({ here: [position.id], walks: [idsOf(trail.slice(0, step + 1))] });
    if (moves.length > 0) follow(stage, position);
    fill(status, step > 0 && caption(step), (step === 0 || step === crossings.length) && summary(step));
    itinerary.querySelector("[aria-current]")?.removeAttribute("aria-current");
    itinerary.querySelectorAll("button")[step - 1]?.setAttribute("aria-current", "step");
    if (step === before) return;
    if (!stepper.playing) head.scrollIntoView({ block: "nearest" });
    announce(`${status.innerText} ${game.describePosition(position)}`);
  }

  /** @param {number} step from 1 */
  function caption(step) {
    const headline = phrase("page-step", { n: step, crossing: crossings[step - 1] });
    if (refused && step > moves.length)
      return message("bad", headline, phrase("page-refused"), " ", game.describeRefusal(refused));
    const spent = game.costOf(moves.slice(0, step));
    const soFar = phrase("page-so-far", { cost: game.quantity(spent) });
    if (step !== grade?.astray) return message("", headline, soFar);
    if (trail[step - 1].goal) return message("hint", headline, phrase("page-past-goal"));
    const better = grade.better && phrase("page-better", { crossing: game.describeCrossing(grade.better) });
    if (game.isDeadEnd(trail[step])) return message("hint", headline, phrase("page-dead-end"), " ", better);
    const total = game.quantity(grade.best);
    return message("hint", headline, phrase("page-astray", { total, optimum: game.optimum }), " ", better);
  }

  /** @param {number} step the first or the last */
  function summary(step) {
    const ended = step === crossings.length;
    if (trail[0].id < 0) return message("bad", phrase("page-unsafe-start"), game.reason);
    if (ended && cut) return message("", phrase("page-plan-cut"));
    if (grade) return verdict(game, grade);
    if (!game.solvable) return message("bad", phrase("page-no-plan"), game.reason);
    if (ended) return message("good", phrase("page-goal-after", { cost: game.optimum }));
    return message("", phrase("page-optimal-plan", { cost: game.optimum }), phrase("page-step-through"));
  }

  return {
    panel: el("div", {}, head, crossings.length > 0 && itinerary),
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

/**
 * Green is for a plan that is legal, complete and optimal.
 * @param {Game} game
 * @param {Grade} grade
 */
function verdict(game, { legal, cost, complete, remaining, deadEnd, astray, refused }) {
  const values = { cost: game.quantity(cost), optimum: game.optimum, n: legal + 1 };
  if (complete && astray === 0) return message("good", phrase("page-verdict-optimal", values));
  const { solvable } = game;
  const rest = refused ? "page-remaining-before" : "page-remaining";
  const details = [
    astray > 0 && phrase("page-first-astray", { n: astray }),
    solvable && !complete && phrase(deadEnd ? "page-dead-end" : rest, { cost: game.quantity(remaining) }),
    solvable ? phrase("page-optimum", values) : phrase("page-no-plan"),
  ];
  const key = refused ? "page-verdict-illegal" : complete ? "page-verdict-longer" : "page-verdict-unfinished";
  return message(refused ? "bad" : "hint", phrase(key, values), details.filter(Boolean).join(" "));
}
