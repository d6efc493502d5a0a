// The page as a whole: its heading, its tabs, and the pointer and keys, which go to the open tab.

import { el, fill, find } from "./dom.js";
import { exploreMode } from "./explore.js";
import { Figure } from "./figure.js";
import { gameOf } from "./game.js";
import { planMode } from "./plan.js";
import { playMode } from "./play.js";
import { badge, River } from "./river.js";
import { searchMode } from "./search.js";
import { Viewport } from "./viewport.js";
import { phrase, speak } from "./words.js";

/** @import {Data} from "./data.js" */
/** @import {Mode, Stage} from "./mode.js" */

/** @type {Record<string, (stage: Stage) => Mode>} */
const modeMakers = { explore: exploreMode, search: searchMode, plan: planMode, play: playMode };

/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const zoomStep = 1.5;
const panStep = 60; // pixels

export class App {
  #root = find("#stage", HTMLElement);
  #view = find("#view", HTMLElement);
  #marks = find("#marks", SVGSVGElement);
  #dock = find(".dock", HTMLElement);
  #tabs = [...find("#tabs", HTMLElement).getElementsByTagName("button")];
  #viewport = new Viewport(this.#view, find("#sheet", HTMLElement), this.#marks, (event) => {
    const id = this.#stateUnder(event);
    if (id !== undefined) this.#mode?.pick(id);
  });
  /** @type {Stage | undefined} */
  #stage;
  /** The modes that have been opened. @type {Map<string, Mode>} */
  #modes = new Map();
  #panel = find("#panel", HTMLElement);
  #tab = this.#tabInAddress ?? "explore";

  constructor() {
    for (const tab of this.#tabs) tab.onclick = () => this.#open(tab.name);
    find("#zoom-in", HTMLElement).onclick = () => this.#viewport.zoom(zoomStep);
    find("#zoom-out", HTMLElement).onclick = () => this.#viewport.zoom(1 / zoomStep);
    find("#zoom-fit", HTMLElement).onclick = () => this.#viewport.fit();
    this.#view.onpointermove = (event) =>
      this.#point(this.#viewport.dragging ? undefined : this.#stateUnder(event));
    this.#view.onpointerleave = () => this.#point(undefined);
    document.addEventListener("keydown", (event) => this.#key(event));
    window.addEventListener("hashchange", () => this.#open(this.#tabInAddress ?? this.#tab));
    // A button that the pointer pressed does not keep the keys from the open tab.
    this.#root.addEventListener("click", (event) => {
      const pressed = event.detail > 0 && document.activeElement?.matches("button, summary");
      if (pressed) this.#panel.focus({ preventScroll: true });
    });
  }

  /**
   * Lets the figure that is in the page be panned and zoomed, and drops the last one's data.
   * @param {boolean} withTabs whether to keep room for them; they do nothing until `start`
   */
  show(withTabs) {
    this.#mode?.leave?.();
    this.#stage?.river.stop();
    this.#stage = undefined;
    this.#modes.clear();
    this.#dock.inert = true;
    this.#marks.replaceChildren();
    this.#root.classList.add("live");
    this.#root.classList.toggle("figure-only", !withTabs);
    this.#viewport.adopt(find("#figure > svg", SVGSVGElement));
  }

  /**
   * Brings the tabs to life.
   * @param {Data} data of the figure that is shown
   */
  start(data) {
    speak(data.words);
    this.#dock.inert = false;
    this.#stage = {
      game: gameOf(data),
      figure: new Figure(find("#figure > svg", SVGSVGElement), this.#marks),
      river: new River(find("#river", HTMLElement), data),
      viewport: this.#viewport,
      explore: (id) => this.#open("explore")?.pick(id),
    };
    introduce(data);
    for (const tab of this.#tabs) {
      tab.textContent = phrase(`page-tab-${tab.name}`); // the playground's are English
      tab.hidden = data.noPlan && (tab.name === "search" || tab.name === "plan");
    }
    this.#open(this.#tab);
  }

  get #mode() {
    return this.#modes.get(this.#tab);
  }

  get #tabInAddress() {
    return this.#tabs.find((tab) => `#${tab.name}` === location.hash)?.name;
  }

  /** @param {string} name */
  #open(name) {
    if (this.#tabs.some((tab) => tab.hidden && tab.name === name)) name = "explore";
    this.#mode?.leave?.();
    if (name !== this.#tab) putInAddress(name);
    this.#tab = name;
    for (const tab of this.#tabs) {
      tab.ariaSelected = String(tab.name === name);
      tab.tabIndex = tab.name === name ? 0 : -1;
    }
    if (!this.#stage) return undefined; // start will open it
    const mode = this.#mode ?? modeMakers[name](this.#stage);
    this.#modes.set(name, mode);
    this.#panel.setAttribute("aria-labelledby", `tab-${name}`);
    fill(this.#panel, mode.panel);
    mode.enter();
    return mode;
  }

  /** @param {PointerEvent} event */
  #stateUnder(event) {
    const reach = event.pointerType === "touch" ? 22 : 8; // pixels
    return this.#stage?.figure.stateAt(this.#viewport.locate(event), reach / this.#viewport.scale);
  }

  /** @param {number | undefined} id */
  #point(id) {
    this.#view.classList.toggle("pointing", id !== undefined);
    this.#mode?.point?.(id);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    if (target !== document.body && !this.#root.contains(target)) return;
    if (event.key === " " && target.matches("button:not([role=tab]), summary")) return;
    const action = this.#actionFor(event, target.matches("[role=tab]"));
    if (!action) return;
    event.preventDefault();
    action(event);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} onTab
   * @returns {((event: KeyboardEvent) => void) | undefined}
   */
  #actionFor({ key, shiftKey }, onTab) {
    const [dx, dy] = arrows[key] ?? [0, 0];
    if (shiftKey && (dx || dy)) return () => this.#viewport.pan(-panStep * dx, -panStep * dy);
    if (onTab && dx) return () => this.#nextTab(dx);
    if (key === "+" || key === "=") return () => this.#viewport.zoom(zoomStep);
    if (key === "-") return () => this.#viewport.zoom(1 / zoomStep);
    if (key === "0") return () => this.#viewport.fit();
    return this.#mode?.keys[key.length === 1 ? key.toLowerCase() : key];
  }

  /** @param {number} step */
  #nextTab(step) {
    const tabs = this.#tabs.filter((tab) => !tab.hidden);
    const at = tabs.findIndex((tab) => tab.name === this.#tab);
    const tab = tabs[(at + step + tabs.length) % tabs.length];
    tab.focus();
    this.#open(tab.name);
  }
}

/**
 * Reads the data that page.html carries.
 * @param {Document} page
 * @returns {Data}
 */
export function dataIn(page) {
  return JSON.parse(find("#data", HTMLScriptElement, page).text);
}

/**
 * Makes a reload or a copied link open on a tab, without adding to the history.
 * @param {string} tab
 */
function putInAddress(tab) {
  try {
    history.replaceState(null, "", `#${tab}`);
  } catch {
    // A frame that is given its text has no address of its own.
  }
}

/** @param {Data} data */
function introduce(data) {
  fill(find("#about summary", HTMLElement), data.about);
  const key = data.cast.map(({ name, symbol, mark }) =>
    el("li", {}, badge(mark, false), mark.label === symbol ? name : `${name} (${symbol})`),
  );
  const rowers = data.groups.some((group) => group.rower);
  fill(
    find("#cast", HTMLElement),
    ...key,
    rowers && el("li", {}, badge({ label: "" }, true), phrase("page-can-row")),
  );
}
