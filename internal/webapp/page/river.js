// The river: its places, the boat, and a token for each member of the cast.

import { el, fill, motionWanted } from "./dom.js";

/** @import {Data, Mark, Move, Position} from "./data.js" */

const inBoat = -1;
const mostTokens = 6; // a larger group is one token with a count
const mostGroups = { noted: 6, plain: 12 }; // past these, tokens are smaller
const hopTime = 220; // milliseconds; sailing's time is in river.css too
const sailTime = 520;

export class River {
  #data;
  #root;
  #banks;
  #boat;
  /** The puzzle's own memories. */
  #memory = el("div", { className: "memory" });
  /** The holders of tokens, by place. @type {Map<number, HTMLElement>} */
  #crowds = new Map();
  /** @type {Map<string, HTMLButtonElement>} */
  #tokens = new Map();
  /** @type {number[]} */
  #timers = [];
  /** Set while the user may load the boat. @type {((group: number, change: 1 | -1) => void) | undefined} */
  onLoad;

  /**
   * @param {HTMLElement} root
   * @param {Data} data
   */
  constructor(root, data) {
    this.#data = data;
    this.#root = root;
    this.#banks = data.places.map(({ name }, place) => {
      const label = el("span", { className: "bank-name" }, name);
      return el("div", { className: "bank", role: "group", ariaLabel: name }, label, this.#crowd(place));
    });
    const hull = el("div", { className: "hull", ariaHidden: "true" }, el("span", {}, data.boat));
    this.#boat = el("div", { className: "boat", role: "group", ariaLabel: data.boat });
    fill(this.#boat, this.#crowd(inBoat), hull);
    hull.classList.toggle("carried", data.carried);
    root.classList.toggle("islands", data.places.length > 2);
    root.classList.toggle(
      "crowded",
      data.groups.length > mostGroups[data.groups[0]?.note ? "noted" : "plain"],
    );
    root.style.removeProperty("--tallest");
    root.style.setProperty("--places", String(data.places.length));
    fill(root, ...this.#banks, el("div", { className: "water" }, this.#boat), this.#memory);
  }

  /**
   * Shows a position, with some of those beside the boat aboard.
   * @param {Position} position
   * @param {number[]} [aboard] a count for each group
   */
  show(position, aboard = []) {
    this.stop();
    this.#arrange(position, aboard, this.onLoad !== undefined);
  }

  /**
   * Shows a position with no motion.
   * @param {Position} position
   */
  jump(position) {
    this.show(position);
    for (const animation of this.#root.getAnimations({ subtree: true })) animation.finish();
  }

  /**
   * Shows a crossing being made: boarding, unless that is done, then sailing and landing.
   * @param {Position} from
   * @param {Move} move
   * @param {boolean} boarded
   */
  sail(from, [load, position], boarded = false) {
    const to = this.#data.positions[position];
    if (!motionWanted()) return this.show(to);
    const { counts } = this.#data.parties[load];
    this.stop();
    this.#arrange(from, counts, false);
    const departure = boarded ? 0 : hopTime;
    this.#timers = [
      setTimeout(() => this.#moor(to.boat), departure),
      setTimeout(() => this.show(to), departure + sailTime),
    ];
  }

  /**
   * Draws attention to the party that a refusal is about.
   * @param {number} place or -1 for the boat
   */
  blame(place = inBoat) {
    (this.#banks[place] ?? this.#boat).classList.add("blamed");
    if (motionWanted()) this.#boat.animate({ rotate: ["0deg", "-5deg", "4deg", "-2deg", "0deg"] }, 420);
  }

  /** Calls off any crossing that is being shown. */
  stop() {
    this.#timers.splice(0).forEach(clearTimeout);
    for (const holder of [...this.#banks, this.#boat]) holder.classList.remove("blamed");
  }

  /** @param {number} place */
  #crowd(place) {
    const crowd = el("div", { className: "crowd" });
    this.#crowds.set(place, crowd);
    return crowd;
  }

  /** @param {number} place */
  #moor(place) {
    this.#boat.style.setProperty("--at", String(place));
  }

  /**
   * @param {Position} position
   * @param {number[]} aboard
   * @param {boolean} loading whether tokens beside the boat can be pressed
   */
  #arrange(position, aboard, loading) {
    const before = this.#tokens;
    const boxes = new Map([...before.values()].map((token) => [token, token.getBoundingClientRect()]));
    const focused = [...before.values()].find((token) => token === document.activeElement);
    this.#tokens = new Map();
    this.#moor(position.boat);
    for (const [place, crowd] of this.#crowds) {
      const party = place === inBoat ? aboard : this.#data.parties[position.at[place]].counts;
      const counts = party.map((n, group) => n - (place === position.boat ? (aboard[group] ?? 0) : 0));
      const tokens = counts.flatMap((n, group) => this.#tokensFor(place, group, n, before));
      for (const token of tokens) token.disabled = !loading || (place !== inBoat && place !== position.boat);
      for (const token of tokens) this.#recall(position, Number(token.dataset.group), token.lastElementChild);
      crowd.replaceChildren(...(place === inBoat ? tokens : this.#byEntry(tokens)));
    }
    this.#recall(position, -1, this.#memory);
    // The river never shrinks, so that the buttons beneath it stay under a finger.
    this.#root.style.setProperty("--tallest", `${this.#root.offsetHeight}px`);
    if (focused) this.#refocus(focused);
    if (motionWanted()) hop([...this.#tokens.values()], boxes);
  }

  /**
   * Shows what a member remembers.
   * @param {Position} position
   * @param {number} owner a group, or -1 for the puzzle
   * @param {Element | null} holder
   */
  #recall({ memory = [] }, owner, holder) {
    const values = this.#data.memories.flatMap(({ name, max, group }, i) =>
      group === owner ? el("small", {}, `${name} `, el("b", {}, `${memory[i]}`), `/${max}`) : [],
    );
    holder?.replaceChildren(...values);
  }

  /**
   * Keeps those of one name together.
   * @param {HTMLElement[]} tokens
   */
  #byEntry(tokens) {
    /** @type {HTMLElement[]} */
    const kin = [];
    for (const token of tokens) {
      const { entry } = this.#data.groups[Number(token.dataset.group)];
      (kin[entry] ??= el("div", { className: "kin" })).append(token);
    }
    return Object.values(kin);
  }

  /**
   * The tokens for n members of a group, reusing those that are already there.
   * @param {number} place
   * @param {number} group
   * @param {number} n
   * @param {Map<string, HTMLButtonElement>} before
   */
  #tokensFor(place, group, n, before) {
    const { name, count, note } = this.#data.groups[group];
    const stacked = count > mostTokens;
    return Array.from({ length: stacked ? Math.min(n, 1) : n }, (_, i) => {
      const key = `${place} ${group} ${i}`;
      const token = before.get(key) ?? this.#newToken(place, group);
      if (stacked) token.dataset.count = String(n);
      if (stacked) token.style.setProperty("--digits", String(String(count).length));
      token.title = token.ariaLabel = [name, stacked && `×${n}`, note && `(${note})`]
        .filter(Boolean)
        .join(" ");
      this.#tokens.set(key, token);
      return token;
    });
  }

  /**
   * @param {number} place
   * @param {number} group
   */
  #newToken(place, group) {
    const { mark, note, brief, rower } = this.#data.groups[group];
    const onclick = () => this.onLoad?.(group, place === inBoat ? -1 : 1);
    const token = el("button", { className: "token", onclick }, badge(mark, rower));
    if (note) token.append(el("small", {}, this.#root.matches(".crowded") ? brief : note));
    token.append(el("span", { className: "memory" }));
    token.dataset.group = String(group);
    return token;
  }

  /**
   * Keeps the keyboard on a token, or follows it to where it went.
   * @param {HTMLButtonElement} token
   */
  #refocus(token) {
    const usable = [...this.#tokens.values()].filter((other) => !other.disabled);
    const heir = usable.find((other) => other.dataset.group === token.dataset.group);
    ((usable.includes(token) ? token : heir) ?? this.#root).focus({ preventScroll: true });
  }
}

/**
 * The picture of a member, as in the figures.
 * @param {Mark} mark
 * @param {boolean} rower
 */
export function badge({ label, ...paint }, rower) {
  const disc = el("span", { className: paint.outline ? "disc shaped" : "disc" }, label);
  for (const [name, value] of Object.entries(paint)) disc.style.setProperty(`--mark-${name}`, value);
  disc.classList.toggle("rower", rower);
  return disc;
}

/**
 * Moves each new token from where one of its group was.
 * @param {HTMLElement[]} tokens
 * @param {Map<HTMLElement, DOMRect>} before
 */
function hop(tokens, before) {
  const gone = [...before].filter(([token]) => !token.isConnected);
  for (const token of tokens) {
    const index = gone.findIndex(([other]) => other.dataset.group === token.dataset.group);
    const from = before.get(token) ?? (index < 0 ? undefined : gone.splice(index, 1)[0][1]);
    const to = token.getBoundingClientRect();
    if (!from || (from.x === to.x && from.y === to.y)) continue;
    const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
    token.animate({ translate }, { duration: hopTime, easing: "ease-out" });
  }
}
