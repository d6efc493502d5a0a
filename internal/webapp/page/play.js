// The Play tab: the user loads the boat and crosses. Every verdict is looked up, not worked out.

import { announce, el, fill, icon, onceADoubleClick, setUsable } from "./dom.js";
import { follow, idsOf, listing, message } from "./mode.js";
import { savedGame, saveGame } from "./saved.js";
import { phrase } from "./words.js";

/** @import {Move} from "./data.js" */
/** @import {Game} from "./game.js" */
/** @import {Mode, Stage} from "./mode.js" */

/**
 * @param {Stage} stage
 * @returns {Mode}
 */
export function playMode(stage) {
  const { game, figure, river } = stage;
  const { parties, places, faults } = game;
  /** Indexes of parties, by their counts. */
  const loads = new Map(parties.map((party, index) => [party.counts.join(), index]));
  const canLoad = !game.abridged && game.start.id >= 0;
  const moves = savedGame(game, loads);
  const here = () => game.after(moves.at(-1));
  /** A count for each group. @type {number[]} */
  let aboard = [];
  const load = () => loads.get(aboard.join()) ?? -1;
  /** The places that there is a button for. @type {number[]} */
  let offered = [];
  /** The one of them that the key crosses to. */
  let heading = 0;

  const status = el("div", { className: "status" });
  const choices = el("div");
  const destinations = el("span", { className: "destinations" });
  const undoButton = toolButton("undo", "U", undo);
  const hintButton = toolButton("hint", "H", hint);
  const restartButton = toolButton("restart", "R", () => goBackTo(0));
  const tools = el("div", { className: "tools" }, destinations, undoButton, hintButton, restartButton);
  const rules = el("ul", { className: "rules", ariaLabel: phrase("page-rules") });
  const panel = el("div", { tabIndex: -1 }, tools, status, choices, rules);
  fill(rules, ...game.rules.map((rule) => el("li", {}, rule)));
  hintButton.hidden = game.noPlan;

  /**
   * @param {number} group
   * @param {1 | -1} change
   */
  function board(group, change) {
    const { full } = parties[load()];
    if (change > 0 && full !== undefined) return refuse(phrase("page-no-room"), faults[full].reason);
    aboard[group] += change;
    river.show(here(), aboard);
    tell(message("", phrase("page-aboard", { boat: game.boat }), parties[load()].name));
  }

  /** @param {number} place */
  function cross(place) {
    if (!offered.includes(place)) return reveal(progressOf(game, moves));
    const move = game.moveTo(here(), load(), place);
    if (move) return take(move, true);
    const refusal = here().refused?.find(([party, to]) => party === load() && to === place);
    const fault = faults[refusal?.[2] ?? parties[load()].unfit ?? -1];
    refuse(phrase("page-refused"), refusal ? game.describeRefusal(refusal) : fault.reason, fault.place);
  }

  /**
   * @param {string} headline
   * @param {string} reason
   * @param {number} [place] of the party at fault; the boat by default
   */
  function refuse(headline, reason, place) {
    river.show(here(), aboard);
    river.blame(place);
    reveal(message("bad", headline, reason));
  }

  /** @param {Move} move */
  function take(move, boarded = false) {
    river.sail(here(), move, boarded);
    moves.push(move);
    moved();
  }

  function undo() {
    if (moves.length > 0) goBackTo(moves.length - 1);
  }

  /** @param {number} step */
  function goBackTo(step) {
    moves.length = step;
    river.show(here());
    moved();
  }

  function moved() {
    saveGame(game, moves);
    arrive();
    if (here().goal || setbackOf(game, moves)) status.scrollIntoView({ block: "nearest" });
  }

  /** Loads the boat for a best next crossing, and leaves the crossing to the user. */
  function hint() {
    const { hint: move, toGoal = 0, goal } = here();
    if (game.noPlan || goal) return;
    const obstacle = setbackOf(game, moves) ?? noWayOn(game, moves);
    if (obstacle) return reveal(obstacle);
    const rest = phrase("page-remaining", { cost: game.quantity(toGoal) });
    if (!move) return reveal(message("hint", phrase("page-plan-cut"), rest));
    const place = game.after(move).boat;
    aboard = [...parties[move[0]].counts];
    river.show(here(), aboard);
    offer(canLoad ? offered : [place], place);
    reveal(message("hint", phrase("page-try", { crossing: game.describeMove(move) }), rest));
  }

  /** @param {number} step */
  function turn(step) {
    const place = offered[offered.indexOf(heading) + step];
    if (place === undefined) return;
    offer(offered, place);
    announce(phrase("page-cross-to", { place: places[place].name }));
  }

  /** Shows everything but the river for a new position. */
  function arrive() {
    const position = here();
    const { id, goal, boat, legal = [] } = position;
    aboard = game.groups.map(() => 0);
    const near = goal ? [] : idsOf(legal.map(game.after));
    figure.mark({ here: [id], near, walks: [idsOf(game.trailOf(moves))] });
    follow(stage, position);
    setUsable(undoButton, moves.length > 0);
    setUsable(hintButton, !goal);
    const hadFocus = panel.contains(document.activeElement);
    const neighbours = (canLoad && places[boat].neighbours) || [];
    const farthest = Math.max(...neighbours);
    offer(neighbours, farthest > boat ? farthest : neighbours[0]);
    if (game.abridged) {
      const why = el("p", { className: "quiet" }, game.abridgement);
      fill(choices, listing(game.legalHeading, legal, moveRow), why);
    }
    if (hadFocus && !panel.contains(document.activeElement)) panel.focus({ preventScroll: true });
    fill(status, progressOf(game, moves));
    announce(`${status.textContent} ${game.describePosition(position)}`);
  }

  /**
   * Shows a button for each destination, reusing the buttons so that one keeps the focus.
   * @param {number[]} all
   * @param {number} first the one for the key
   */
  function offer(all, first) {
    [offered, heading] = [all, first];
    const buttons = destinations.getElementsByTagName("button");
    while (buttons.length > offered.length) buttons[buttons.length - 1].remove();
    offered.forEach((place, i) => {
      const button = buttons[i] ?? destinations.appendChild(el("button", { className: "button" }));
      const name = phrase(places.length > 2 ? "page-cross-to" : "page-cross", { place: places[place].name });
      fill(button, ...(place < here().boat ? [icon("left"), name] : [name, icon("right")]));
      button.classList.toggle("primary", place === heading);
      button.title = place === heading ? `${name} (C)` : name;
      // The second half of a double click finds the boat empty.
      button.onclick = (event) => (event.detail < 2 || aboard.some(Boolean) ? cross(place) : undefined);
    });
  }

  /** @param {Move} move */
  function moveRow(move) {
    const onclick = onceADoubleClick(() => take(move));
    return el("button", { className: "row", onclick }, game.describeMove(move));
  }

  /** @param {HTMLElement} box */
  function tell(box) {
    fill(status, box);
    announce(box.textContent);
  }

  /** @param {HTMLElement} box a message that must not be missed, however small the screen */
  function reveal(box) {
    tell(box);
    status.scrollIntoView({ block: "nearest" });
  }

  return {
    panel,
    enter() {
      if (canLoad) river.onLoad = board;
      river.jump(here());
      arrive();
    },
    leave: () => (river.onLoad = undefined),
    pick(id) {
      const move = here().legal?.find((legal) => game.after(legal).id === id);
      if (move) take(move);
      else if (id !== here().id)
        reveal(message("", phrase("page-no-crossing"), phrase("page-choose-ringed")));
    },
    keys: {
      c: (event) => event.repeat || cross(heading),
      u: undo,
      h: hint,
      r: () => goBackTo(0),
      ArrowLeft: () => turn(-1),
      ArrowRight: () => turn(1),
    },
  };
}

/**
 * Says how the game stands.
 * @param {Game} game
 * @param {Move[]} moves
 */
function progressOf(game, moves) {
  const { optimum } = game;
  const [last, cost] = [moves.at(-1), game.quantity(game.costOf(moves))];
  if (game.start.id < 0) return message("bad", phrase("page-unsafe-start"), game.reason);
  const setback = setbackOf(game, moves);
  if (setback) return setback;
  if (game.after(last).goal) {
    const rating = phrase(cost === optimum ? "page-is-optimal" : "page-optimum", { optimum });
    return message("good", phrase("page-solved", { cost }), !game.noPlan && rating);
  }
  const advice = phrase(game.abridged ? "page-choose-row" : "page-choose-load");
  if (!last) return message("", phrase("page-your-move"), advice);
  const crossing = game.describeMove(last);
  return message("", phrase("page-so-far", { cost }), phrase("page-last", { crossing }));
}

/**
 * Says that the game is past its deadline or in a dead end, if it is.
 * @param {Game} game
 * @param {Move[]} moves
 */
function setbackOf(game, moves) {
  const spent = game.costOf(moves);
  const values = { cost: game.quantity(spent), deadline: game.quantity(game.deadline ?? 0) };
  if (game.isLate(spent))
    return message("bad", phrase("page-too-late", values), phrase("page-so-far", values));
  const n = game.trailOf(moves).filter(game.isDeadEnd).length;
  return n > 0 ? message("bad", phrase("page-dead-end"), phrase("page-back-out", { n })) : undefined;
}

/**
 * Says that no goal can be reached in time, if none can.
 * @param {Game} game
 * @param {Move[]} moves
 */
function noWayOn(game, moves) {
  const { toGoal } = game.after(moves.at(-1));
  if (toGoal === undefined) return message("hint", phrase("page-no-way"), game.reason);
  const best = game.costOf(moves, toGoal);
  if (!game.isLate(best)) return undefined;
  const values = { total: game.quantity(best), deadline: game.quantity(game.deadline ?? 0) };
  return message("hint", phrase("page-no-way-in-time", values), phrase("page-best-total", values));
}

/**
 * @param {"undo" | "hint" | "restart"} tool
 * @param {string} key
 * @param {() => void} onclick
 */
function toolButton(tool, key, onclick) {
  const name = phrase(`page-${tool}`);
  const properties = { className: `button ${tool}`, title: `${name} (${key})`, ariaKeyShortcuts: key };
  return el("button", { ...properties, onclick }, icon(tool), el("span", {}, name));
}
