// The Play tab: the user loads the boat and crosses. Every verdict is looked up, not worked out.

import {
  abridgement,
  costOf,
  describeMove,
  describePosition,
  describeRefusal,
  isDeadEnd,
  isLate,
  legalHeading,
  moveTo,
  quantity,
  trailOf,
} from "./data.js";
import { announce, el, fill, icon, onceADoubleClick, setUsable } from "./dom.js";
import { follow, idsOf, listing, message } from "./mode.js";
import { savedGame, saveGame } from "./saved.js";
import { phrase } from "./words.js";

/** @import {Move} from "./data.js" */
/** @import {Mode, Stage} from "./mode.js" */

/** @implements {Mode} */
export class PlayMode {
  #stage;
  #data;
  /** Indexes of parties, by their counts. */
  #loads;
  #moves;
  /** A count for each group. @type {number[]} */
  #aboard = [];
  /** The places that there is a button for. @type {number[]} */
  #offered = [];
  /** The one of them that the key crosses to. */
  #heading = 0;
  #status = el("div", { className: "status" });
  #choices = el("div");
  #destinations = el("span", { className: "destinations" });
  #undoButton = toolButton("undo", phrase("page-undo"), "U", () => this.#undo());
  #hintButton = toolButton("hint", phrase("page-hint"), "H", () => this.#hint());
  #restartButton = toolButton("restart", phrase("page-restart"), "R", () => this.#restart());

  /** @type {Mode["keys"]} */
  keys = {
    c: (event) => event.repeat || this.#cross(this.#heading),
    u: () => this.#undo(),
    h: () => this.#hint(),
    r: () => this.#restart(),
    ArrowLeft: () => this.#turn(-1),
    ArrowRight: () => this.#turn(1),
  };

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#data = stage.data;
    this.#loads = new Map(stage.data.parties.map((party, index) => [party.counts.join(), index]));
    this.#moves = savedGame(stage.data, this.#loads);
    this.#hintButton.hidden = !!stage.data.noPlan;
    const tools = [this.#destinations, this.#undoButton, this.#hintButton, this.#restartButton];
    const rules = stage.data.rules.map((rule) => el("li", {}, rule));
    this.panel = el(
      "div",
      { tabIndex: -1 },
      el("div", { className: "tools" }, ...tools),
      this.#status,
      this.#choices,
      el("ul", { className: "rules", ariaLabel: phrase("page-rules") }, ...rules),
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
    else if (id !== this.#position.id)
      this.#reveal(message("", phrase("page-no-crossing"), phrase("page-choose-ringed")));
  }

  get #position() {
    return this.#data.positions[this.#moves.at(-1)?.[1] ?? 0];
  }

  get #canLoad() {
    return !this.#data.abridged && this.#data.positions[0].id >= 0;
  }

  get #deadline() {
    return { deadline: quantity(this.#data, this.#data.deadline ?? 0) };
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
    const { parties, partyNames, faults, boat } = this.#data;
    const { full } = parties[this.#load];
    if (change > 0 && full !== undefined) return this.#refuse(phrase("page-no-room"), faults[full].reason);
    this.#aboard[group] += change;
    this.#stage.river.show(this.#position, this.#aboard);
    this.#tell(message("", phrase("page-aboard", { boat }), partyNames[this.#load]));
  }

  /** @param {number} place */
  #cross(place) {
    if (!this.#offered.includes(place)) return this.#reveal(this.#progress());
    const { parties, faults } = this.#data;
    const load = this.#load;
    const move = moveTo(this.#data, this.#position, load, place);
    if (move) return this.#take(move, true);
    const refusal = this.#position.refused?.find((r) => r[0] === load && r[1] === place);
    const fault = faults[refusal?.[2] ?? parties[load].unfit ?? -1];
    const reason = refusal ? describeRefusal(this.#data, refusal) : fault.reason;
    this.#refuse(phrase("page-refused"), reason, fault.place);
  }

  /**
   * @param {string} headline
   * @param {string} reason
   * @param {number} [place] of the party at fault; the boat by default
   */
  #refuse(headline, reason, place) {
    this.#stage.river.show(this.#position, this.#aboard);
    this.#stage.river.blame(place);
    this.#reveal(message("bad", headline, reason));
  }

  /**
   * @param {Move} move
   * @param {boolean} boarded
   */
  #take(move, boarded) {
    this.#stage.river.sail(this.#position, move, boarded);
    this.#moves.push(move);
    this.#moved();
  }

  #undo() {
    if (!this.#moves.pop()) return;
    this.#stage.river.show(this.#position);
    this.#moved();
  }

  #restart() {
    this.#moves = [];
    this.#stage.river.show(this.#position);
    this.#moved();
  }

  #moved() {
    saveGame(this.#data, this.#moves);
    this.#arrive();
    if (this.#position.goal || this.#setback()) this.#status.scrollIntoView({ block: "nearest" });
  }

  /** Loads the boat for a best next crossing, and leaves the crossing to the user. */
  #hint() {
    if (this.#data.noPlan) return;
    const { hint, toGoal, goal } = this.#position;
    if (goal) return;
    const setback = this.#setback();
    if (setback) return this.#reveal(setback);
    if (toGoal === undefined) return this.#reveal(message("hint", phrase("page-no-way"), this.#data.reason));
    const total = costOf(this.#data, this.#moves, toGoal);
    if (isLate(this.#data, total)) {
      const best = phrase("page-best-total", { total: quantity(this.#data, total) });
      return this.#reveal(message("hint", phrase("page-no-way-in-time", this.#deadline), best));
    }
    const rest = phrase("page-remaining", { cost: quantity(this.#data, toGoal) });
    if (!hint) return this.#reveal(message("hint", phrase("page-plan-cut"), rest));
    const place = this.#data.positions[hint[1]].boat;
    this.#aboard = [...this.#data.parties[hint[0]].counts];
    this.#stage.river.show(this.#position, this.#aboard);
    this.#offer(this.#canLoad ? this.#offered : [place], place);
    this.#reveal(message("hint", phrase("page-try", { crossing: describeMove(this.#data, hint) }), rest));
  }

  /** @param {number} step */
  #turn(step) {
    const place = this.#offered[this.#offered.indexOf(this.#heading) + step];
    if (place === undefined) return;
    this.#offer(this.#offered, place);
    announce(phrase("page-cross-to", { place: this.#data.places[place].name }));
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
    const places = (this.#canLoad && this.#data.places[position.boat].neighbours) || [];
    const farthest = Math.max(...places);
    this.#offer(places, farthest > position.boat ? farthest : places[0]);
    if (this.#data.abridged) this.#offerMoves(legal);
    if (hadFocus && !this.panel.contains(document.activeElement)) this.panel.focus({ preventScroll: true });
    fill(this.#status, this.#progress());
    announce(`${this.#status.textContent} ${describePosition(this.#data, position)}`);
  }

  /**
   * Shows a button for each destination, reusing the buttons so that one keeps the focus.
   * @param {number[]} offered
   * @param {number} heading
   */
  #offer(offered, heading) {
    [this.#offered, this.#heading] = [offered, heading];
    const { places } = this.#data;
    const buttons = this.#destinations.getElementsByTagName("button");
    while (buttons.length > offered.length) buttons[buttons.length - 1].remove();
    offered.forEach((place, i) => {
      const button = buttons[i] ?? this.#destinations.appendChild(el("button", { className: "button" }));
      const name =
        places.length === 2 ? phrase("page-cross") : phrase("page-cross-to", { place: places[place].name });
      fill(button, ...(place < this.#position.boat ? [icon("left"), name] : [name, icon("right")]));
      button.classList.toggle("primary", place === heading);
      button.title = place === heading ? `${name} (C)` : name;
      // The second half of a double click finds the boat empty.
      button.onclick = (event) => {
        if (event.detail < 2 || this.#aboard.some(Boolean)) this.#cross(place);
      };
    });
  }

  /** @param {Move[]} legal */
  #offerMoves(legal) {
    /** @param {Move} move */
    const row = (move) => {
      const onclick = onceADoubleClick(() => this.#take(move, false));
      return el("button", { className: "row", onclick }, describeMove(this.#data, move));
    };
    const why = el("p", { className: "quiet" }, abridgement(this.#data));
    fill(this.#choices, listing(legalHeading(this.#data), legal, row), why);
  }

  #progress() {
    const data = this.#data;
    const { id, goal } = this.#position;
    const cost = quantity(data, costOf(data, this.#moves));
    const optimum = quantity(data, data.positions[0].toGoal ?? 0);
    if (id < 0) return message("bad", phrase("page-unsafe-start"), data.reason);
    const setback = this.#setback();
    if (setback) return setback;
    if (goal) {
      const rating = phrase(cost === optimum ? "page-is-optimal" : "page-optimum", { optimum });
      return message("good", phrase("page-solved", { cost }), data.noPlan ? "" : rating);
    }
    const last = this.#moves.at(-1);
    if (!last)
      return message(
        "",
        phrase("page-your-move"),
        phrase(this.#canLoad ? "page-choose-load" : "page-choose-row"),
      );
    return message(
      "",
      phrase("page-so-far", { cost }),
      phrase("page-last", { crossing: describeMove(data, last) }),
    );
  }

  /** Says that the game is past its deadline or in a dead end, if it is. */
  #setback() {
    const data = this.#data;
    const spent = costOf(data, this.#moves);
    const soFar = phrase("page-so-far", { cost: quantity(data, spent) });
    if (isLate(data, spent)) return message("bad", phrase("page-too-late", this.#deadline), soFar);
    const n = trailOf(data, this.#moves).filter((position) => isDeadEnd(data, position)).length;
    return n > 0 ? message("bad", phrase("page-dead-end"), phrase("page-back-out", { n })) : undefined;
  }

  /** @param {HTMLElement} box */
  #tell(box) {
    fill(this.#status, box);
    announce(box.textContent);
  }

  /**
   * Shows a message that must not be missed, however small the screen.
   * @param {HTMLElement} box
   */
  #reveal(box) {
    this.#tell(box);
    this.#status.scrollIntoView({ block: "nearest" });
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
