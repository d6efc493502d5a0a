// The figure that Go drew: finding its states, and marking them on a layer above it.

import { svgElement } from "./dom.js";
import { clamp, gap, middle } from "./viewport.js";

/** @import {Box, Point} from "./viewport.js" */

/**
 * A state, with its one ID, or a crossing, with its two.
 * @typedef {{ids: number[], d: string, box?: Box}} Member
 */

// In points. A dot gets a round ring, and only a box has room for a note.
const widestDot = 12;
const narrowestBox = 16;
const noteSize = { height: 12, perLetter: 5.6, padding: 5, baseline: 3.5 };

export class Figure {
  #svg;
  #marks;
  /** @type {Map<number, Element>} */
  #states = new Map();
  /** @type {{group: Element, members: Member[]}[]} */
  #groups;
  /** Path data, by source and target. @type {Map<string, string>} */
  #lines = new Map();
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
    const groups = [...svg.querySelectorAll("g.state, g.crossing, g.bundle")];
    this.#groups = groups.map((group) => ({ group, members: membersOf(group) }));
    for (const { group, members } of this.#groups) {
      for (const { ids, d, box } of members) {
        if (ids.length === 2) this.#lines.set(ids.join(), d);
        else this.#states.set(ids[0], group);
        if (box) this.#boxes.set(ids[0], box);
      }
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
      const tieBreak = gap(point, centre) / 100; // among outlines that overlap
      return Math.hypot(dx, dy) <= reach ? Math.hypot(dx, dy) + tieBreak : Infinity;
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
      return ahead > 1 ? ahead + 3 * aside : Infinity; // a farther state in line beats a nearer one aside
    });
  }

  /**
   * Replaces the marks. Whatever the figure does not draw is passed over.
   * @param {object} marks
   * @param {number[]} [marks.here] states to ring boldly
   * @param {number[]} [marks.near] states to ring lightly
   * @param {number[][]} [marks.walks] sequences of states whose crossings are traced
   * @param {Map<number, string>} [marks.notes] short texts, for the corners of states
   */
  mark({ here = [], near = [], walks = [], notes = new Map() }) {
    const lines = walks.flatMap((walk) => walk.slice(1).map((id, i) => this.#line(walk[i], id)));
    const layer = document.createDocumentFragment();
    for (const d of new Set(lines)) if (d) layer.append(svgElement("path", { class: "mark-walk", d }));
    for (const id of near) layer.append(this.#ring(id, "mark-near"));
    for (const id of here) layer.append(this.#ring(id, "mark-here"));
    for (const [id, text] of notes) layer.append(...this.#note(id, text));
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
    this.#svg.classList.toggle("searching", ids !== undefined);
    for (const { group, members } of this.#groups) {
      const shown = members.filter((member) => member.ids.every((id) => !ids || ids.has(id)));
      if (group.matches(".bundle")) showPart(group, ids && shown);
      else group.classList.toggle("faded", shown.length === 0);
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
   * @param {string} text
   */
  #note(id, text) {
    const box = this.box(id);
    if (!box || box.width < narrowestBox) return [];
    const [height, width] = [
      noteSize.height,
      Math.max(noteSize.height, noteSize.perLetter * text.length + noteSize.padding),
    ];
    const [x, y] = [box.x + 3, box.y - 2];
    const label = svgElement("text", { class: "mark-note", "data-marks": id, x, y: y + noteSize.baseline });
    label.textContent = text;
    const place = { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 };
    return [svgElement("rect", { class: "mark-badge", ...place }), label];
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
    const rx = box.width < widestDot ? height / 2 : height / 4;
    const place = { x: box.x - pad, y: box.y - pad, width, height, rx };
    return svgElement("rect", { class: kind, "data-marks": id, ...place });
  }

  /**
   * The line of a crossing. One that can be undone is drawn once, in either direction.
   * @param {number} from
   * @param {number} to
   */
  #line(from, to) {
    return this.#lines.get(`${from},${to}`) ?? this.#lines.get(`${to},${from}`);
  }
}

/**
 * What a group draws: a state, a crossing, or a bundle of them (see render/internal/html/bundle.go).
 * @param {Element} group
 * @returns {Member[]}
 */
function membersOf(group) {
  if (group.matches(".state")) return [{ ids: [idIn(group, "id")], d: "" }];
  const d = group.querySelector("path")?.getAttribute("d") ?? "";
  const members = group.getAttribute("data-members")?.split(",");
  if (!members) return [{ ids: [idIn(group, "source"), idIn(group, "target")], d }];
  return d.split(/(?=M)/).map((part, i) => {
    const numbers = members[i].split(" ").map(Number);
    const [id, x, y, width, height] = numbers;
    if (numbers.length === 2) return { ids: numbers, d: part };
    return { ids: [id], d: part, box: { x, y, width, height } };
  });
}

/**
 * Fades a bundle and draws some of its members over it; with none given, restores it.
 * @param {Element} bundle
 * @param {Member[]} [members]
 */
function showPart(bundle, members) {
  const [whole, earlier] = bundle.children;
  earlier?.remove();
  whole.classList.toggle("faded", members !== undefined);
  if (!members?.length) return;
  const part = /** @type {Element} */ (whole.cloneNode());
  part.classList.remove("faded");
  part.setAttribute("d", members.map(({ d }) => d).join(""));
  bundle.append(part);
}

/**
 * Reads a state's ID, several times faster than `dataset` does.
 * @param {Element} group
 * @param {"id" | "source" | "target"} name
 */
function idIn(group, name) {
  return Number(group.getAttribute(`data-${name}`));
}
