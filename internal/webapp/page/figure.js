// The figure that Go drew: finding its states, and marking them on a layer above it.

import { svgElement } from "./dom.js";
import { clamp, gap, middle } from "./viewport.js";

/** @import {Box, Point} from "./viewport.js" */

export class Figure {
  #svg;
  #marks;
  /** @type {Map<number, Element>} */
  #states = new Map();
  /** @type {Map<string, Element>} */
  #crossings = new Map();
  /** @type {Map<number, Box>} */
  #boxes = new Map();

  /**
   * @param {SVGSVGElement} svg
   * @param {SVGSVGElement} marks the layer above it
   */
  constructor(svg, marks) {
    this.#svg = svg;
    this.#marks = marks;
    marks.setAttribute("viewBox", svg.getAttribute("viewBox") ?? "");
    for (const state of svg.querySelectorAll("g.state")) this.#states.set(idIn(state, "id"), state);
    for (const crossing of svg.querySelectorAll("g.crossing")) {
      this.#crossings.set(pairKey(idIn(crossing, "source"), idIn(crossing, "target")), crossing);
    }
  }

  /**
   * The outline of a state, without its badge and captions; undefined if it is not drawn.
   * @param {number} id
   */
  box(id) {
    if (!this.#boxes.has(id)) {
      const outline = this.#states.get(id)?.querySelector("rect, path, circle, ellipse");
      if (outline instanceof SVGGraphicsElement) this.#boxes.set(id, outline.getBBox());
    }
    return this.#boxes.get(id);
  }

  /**
   * The state nearest to a point, if its outline is within reach.
   * @param {Point} point
   * @param {number} reach
   */
  stateAt(point, reach) {
    return this.#cheapest((box) => {
      const centre = middle(box);
      const dx = Math.max(Math.abs(point.x - centre.x) - box.width / 2, 0);
      const dy = Math.max(Math.abs(point.y - centre.y) - box.height / 2, 0);
      return Math.hypot(dx, dy) <= reach ? Math.hypot(dx, dy) + gap(point, centre) / 100 : Infinity;
    });
  }

  /**
   * The next state on the screen in a direction.
   * @param {number} id
   * @param {Point} direction of length 1
   */
  stateToward(id, direction) {
    const start = this.box(id);
    if (!start) return this.#cheapest((box) => box.x + box.y);
    const from = middle(start);
    return this.#cheapest((box) => {
      const to = middle(box);
      const ahead = (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
      const aside = Math.abs((to.x - from.x) * direction.y - (to.y - from.y) * direction.x);
      return ahead > 1 ? ahead + 3 * aside : Infinity;
    });
  }

  /**
   * Replaces the marks. Whatever the figure does not draw is passed over.
   * @param {object} marks
   * @param {number[]} [marks.here] states to ring boldly
   * @param {number[]} [marks.near] states to ring lightly
   * @param {number[][]} [marks.walks] sequences of states whose crossings are traced
   */
  mark({ here = [], near = [], walks = [] }) {
    const keys = walks.flatMap((walk) => walk.slice(1).map((id, i) => pairKey(walk[i], id)));
    const layer = document.createDocumentFragment();
    for (const key of new Set(keys)) layer.append(this.#trace(key));
    for (const id of near) layer.append(this.#ring(id, "mark-near"));
    for (const id of here) layer.append(this.#ring(id, "mark-here"));
    // Marks are finer among dots than among boxes.
    this.#marks.style.setProperty("--weight", `${Math.min((this.box(here[0])?.height ?? 8) / 4, 2.4)}px`);
    this.#marks.replaceChildren(layer);
  }

  /**
   * Fades all but some states and the crossings among them; with no argument, nothing.
   * @param {Set<number>} [ids]
   */
  showOnly(ids) {
    if (!ids && !this.#svg.classList.contains("searching")) return;
    /** @param {number} id */
    const faded = (id) => ids !== undefined && !ids.has(id);
    this.#svg.classList.toggle("searching", ids !== undefined);
    for (const [id, state] of this.#states) state.classList.toggle("faded", faded(id));
    for (const crossing of this.#crossings.values()) {
      crossing.classList.toggle("faded", faded(idIn(crossing, "source")) || faded(idIn(crossing, "target")));
    }
  }

  /** @param {(box: Box) => number} cost */
  #cheapest(cost) {
    let best;
    let least = Infinity;
    for (const id of this.#states.keys()) {
      const box = this.box(id);
      const price = box ? cost(box) : Infinity;
      if (price < least) [best, least] = [id, price];
    }
    return best;
  }

  /**
   * @param {number} id
   * @param {string} kind
   */
  #ring(id, kind) {
    const box = this.box(id);
    if (!box) return "";
    const pad = clamp(box.height / 2, 2, 3);
    const [width, height] = [box.width + 2 * pad, box.height + 2 * pad];
    const rx = box.width < 12 ? height / 2 : height / 4;
    const place = { x: box.x - pad, y: box.y - pad, width, height, rx };
    return svgElement("rect", { class: kind, "data-marks": id, ...place });
  }

  /** @param {string} key */
  #trace(key) {
    const line = this.#crossings.get(key)?.querySelector("path");
    return line ? svgElement("path", { class: "mark-walk", d: line.getAttribute("d") ?? "" }) : "";
  }
}

/**
 * Reads a state's ID, several times faster than `dataset` does.
 * @param {Element} group
 * @param {"id" | "source" | "target"} name
 */
function idIn(group, name) {
  return Number(group.getAttribute(`data-${name}`));
}

/**
 * @param {number} a
 * @param {number} b
 */
function pairKey(a, b) {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}
