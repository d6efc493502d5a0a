// The Play tab: the user loads the boat and crosses. Every verdict is looked up, not worked out.

import {
  costOf,
  describeMove,
  describePosition,
  describeRefusal,
  quantity,
  sentence,
  trailOf,
} from "./data.js";
import { announce, el, fill, icon, setUsable } from "./dom.js";
import { follow, idsOf, listing, message } from "./mode.js";

/** @import {Move} from "./data.js" */
/** @import {Mode, Stage, Tone} from "./mode.js" */

/** @implements {Mode} */
export class PlayMode {
  #stage;
  #data;
  /** Indexes of loads, by their counts. */
  #loads;
  /** @type {Move[]} */
  #moves = [];
  /** A count for each group. @type {number[]} */
  #aboard = [];
  #status = el("div");
  #choices = el("div");
  #destinations = el("span", { className: "destinations" });
  #undoButton = toolButton("undo", "Undo", "U", () => this.#undo());
  #hintButton = toolButton("hint", "Hint", "H", () => this.#hint());
  #restartButton = toolButton("restart", "Restart", "R", () => this.#restart());

  keys = {
    c: () => this.#destinations.children.length === 1 && this.#destinations.querySelector("button")?.click(),
    u: () => this.#undo(),
    h: () => this.#hint(),
    r: () => this.#restart(),
  };

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#data = stage.data;
    this.#loads = new Map(stage.data.loads.map((load, index) => [load.counts.join(), index]));
    const tools = [this.#destinations, this.#undoButton, this.#hintButton, this.#restartButton];
    const rules = stage.data.rules.map((rule) => el("li", {}, rule));
    this.panel = el(
      "div",
      { tabIndex: -1 },
      el("div", { className: "tools" }, ...tools),
      this.#status,
      this.#choices,
      el("ul", { className: "rules", ariaLabel: "Rules" }, ...rules),
    );
  }

  enter() {
    if (this.#canLoad) this.#stage.river.onLoad = (group, change) => this.#board(group, change);
    this.#stage.river.jump(this.#position);
    this.#arrive();
  }

  leave() {
    this.#stage.river.onLoad = undefined;
  }

  /** @param {number} id */
  pick(id) {
    const move = this.#position.legal?.find(([, to]) => this.#data.positions[to].id === id);
    if (move) this.#take(move, false);
    else this.#say("", "No crossing leads there.", `Choose a ringed ${this.#data.node[0]}, next to yours.`);
  }

  get #position() {
    return this.#data.positions[this.#moves.at(-1)?.[1] ?? 0];
  }

  get #canLoad() {
    return this.#data.abridged === "" && this.#data.positions[0].id >= 0;
  }

  /** The index of the load that is aboard. */
  get #load() {
    return this.#loads.get(this.#aboard.join()) ?? -1;
  }

  /**
   * @param {number} group
   * @param {1 | -1} change
   */
  #board(group, change) {
    const { full } = this.#data.loads[this.#load];
    if (change > 0 && full) return this.#refuse("No room.", full);
    this.#aboard[group] += change;
    this.#stage.river.show(this.#position, this.#aboard);
    this.#say("", `With the ${this.#data.boat}:`, `${this.#data.loads[this.#load].words}.`);
  }

  /** @param {number} place */
  #cross(place) {
    const load = this.#load;
    const { legal, refused } = this.#position;
    const move = legal?.find((m) => m[0] === load && this.#data.positions[m[1]].boat === place);
    const refusal = refused?.find((r) => r[0] === load && r[1] === place);
    if (move) this.#take(move, true);
    else if (!refusal) this.#refuse("Refused.", this.#data.loads[load].unfit ?? "");
    else this.#refuse("Refused.", describeRefusal(this.#data, refusal), this.#data.faults[refusal[2]].place);
  }

  /**
   * @param {string} headline
   * @param {string} reason
   * @param {number} [place] of the party at fault; the boat by default
   */
  #refuse(headline, reason, place) {
    this.#stage.river.show(this.#position, this.#aboard);
    this.#stage.river.blame(place);
    this.#say("bad", headline, sentence(reason));
  }

  /**
   * @param {Move} move
   * @param {boolean} boarded
   */
  #take(move, boarded) {
    this.#stage.river.sail(this.#position, move, boarded);
    this.#moves.push(move);
    this.#arrive();
  }

  #undo() {
    if (!this.#moves.pop()) return;
    this.#stage.river.show(this.#position);
    this.#arrive();
  }

  #restart() {
    this.#moves = [];
    this.#stage.river.show(this.#position);
    this.#arrive();
  }

  /** Loads the boat for a best next crossing, and leaves the crossing to the user. */
  #hint() {
    const { hint, toGoal, goal } = this.#position;
    if (goal) return;
    if (toGoal === undefined) return this.#say("hint", "There is no way to the goal.", this.#data.reason);
    const rest = `The goal is ${quantity(toGoal, this.#data.unit)} away.`;
    if (!hint) return this.#say("hint", "The best way on is not in this figure.", rest);
    this.#aboard = [...this.#data.loads[hint[0]].counts];
    this.#stage.river.show(this.#position, this.#aboard);
    this.#say("hint", `Try ${describeMove(this.#data, hint)}.`, rest);
  }

  /** Shows everything but the river for a new position. */
  #arrive() {
    const position = this.#position;
    const legal = position.legal ?? [];
    this.#aboard = this.#data.groups.map(() => 0);
    this.#stage.figure.mark({
      here: [position.id],
      near: position.goal ? [] : legal.map(([, to]) => this.#data.positions[to].id),
      walks: [idsOf(trailOf(this.#data, this.#moves))],
    });
    follow(this.#stage, position);
    setUsable(this.#undoButton, this.#moves.length > 0);
    setUsable(this.#hintButton, !position.goal);
    const hadFocus = this.panel.contains(document.activeElement);
    if (this.#canLoad) this.#offerDestinations();
    else this.#offerMoves(legal);
    if (hadFocus && !this.panel.contains(document.activeElement)) this.panel.focus({ preventScroll: true });
    fill(this.#status, this.#progress());
    announce(`${this.#status.textContent} ${describePosition(this.#data, position)}`);
  }

  #offerDestinations() {
    const { places } = this.#data;
    const { neighbours = [] } = places[this.#position.boat];
    const buttons = this.#destinations.getElementsByTagName("button");
    while (buttons.length > neighbours.length) buttons[buttons.length - 1].remove();
    neighbours.forEach((place, i) => {
      const button =
        buttons[i] ?? this.#destinations.appendChild(el("button", { className: "button primary" }));
      const name = places.length === 2 ? "Cross" : `To ${places[place].name}`;
      fill(button, ...(place < this.#position.boat ? [icon("left"), name] : [name, icon("right")]));
      button.onclick = () => this.#cross(place);
    });
  }

  /** @param {Move[]} legal */
  #offerMoves(legal) {
    /** @param {Move} move */
    const row = (move) =>
      el(
        "button",
        { className: "row", onclick: () => this.#take(move, false) },
        describeMove(this.#data, move),
      );
    const why = el("p", { className: "quiet" }, this.#data.abridged);
    fill(this.#choices, listing("Legal crossings", legal, row), why);
  }

  #progress() {
    const { id, goal } = this.#position;
    const { unit, best, boat, reason, positions } = this.#data;
    const spent = quantity(costOf(this.#data, this.#moves), unit);
    const least = quantity(positions[0].toGoal ?? 0, unit);
    if (id < 0) return message("bad", "There is no legal start.", reason);
    if (goal && spent === least) return message("good", `Solved in ${spent}.`, `That is a ${best} plan.`);
    if (goal) return message("good", `Solved in ${spent}.`, `It can be done in ${least}.`);
    const last = this.#moves.at(-1);
    if (last) return message("", `${spent} so far.`, `Last: ${describeMove(this.#data, last)}.`);
    return message("", "Your move.", this.#canLoad ? `Choose who goes with the ${boat}, then cross.` : "");
  }

  /**
   * @param {Tone} tone
   * @param {string} headline
   * @param {string} detail
   */
  #say(tone, headline, detail) {
    fill(this.#status, message(tone, headline, detail));
    announce(`${headline} ${detail}`);
  }
}

/**
 * @param {string} picture
 * @param {string} name
 * @param {string} key
 * @param {() => void} onclick
 */
function toolButton(picture, name, key, onclick) {
  const properties = {
    className: `button ${picture}`,
    title: `${name} (${key})`,
    ariaKeyShortcuts: key,
    onclick,
  };
  return el("button", properties, icon(picture), el("span", {}, name));
}
