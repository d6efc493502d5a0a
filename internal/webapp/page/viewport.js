// Pan and zoom, by mouse, wheel, touch and buttons.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const margin = 16; // pixels round a fitted sheet
const largestFit = 2.6;
const largestZoom = 40;
const legibleScale = 1.15; // pixels for a point at which the figure's text reads well
const tooSmallShare = 0.6; // of the legible scale; a fitted sheet that is smaller zooms in to follow
const legibleDot = 5; // pixels
const tapSlack = 6; // pixels that a tap may wander

/** A window on a sheet that can be dragged and scaled. */
export class Viewport {
  #window;
  #sheet;
  #overlay;
  /** The part of the sheet that has something on it. */
  #content = { x: 0, y: 0, width: 1, height: 1 };
  #offset = { x: 0, y: 0 };
  #scale = 1;
  /** Who chose the scale. @type {"fit" | "reveal" | "user"} */
  #chosenBy = "fit";
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travelled = 0;

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} sheet
   * @param {SVGElement} overlay on the sheet; its --pixel is kept at a screen pixel's length
   * @param {(event: PointerEvent) => void} onTap
   */
  constructor(frame, sheet, overlay, onTap) {
    this.#window = frame;
    this.#sheet = sheet;
    this.#overlay = overlay;
    frame.addEventListener("pointerdown", (event) => this.#press(event));
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    frame.addEventListener("pointercancel", (event) => this.#release(event));
    frame.addEventListener("pointerup", (event) => {
      if (this.#release(event) && this.#travelled < tapSlack) onTap(event);
    });
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    new ResizeObserver(() => this.#chosenBy === "fit" && this.fit(false)).observe(frame);
  }

  get scale() {
    return this.#scale;
  }

  get dragging() {
    return this.#pointers.size > 0;
  }

  /**
   * Takes in a new drawing. The view stays as it is if the drawing's extent does.
   * @param {SVGSVGElement} svg on the sheet
   */
  adopt(svg) {
    const page = svg.viewBox.baseVal;
    Object.assign(this.#sheet.style, { width: `${page.width}px`, height: `${page.height}px` });
    const { x, y, width, height } = svg.getBBox();
    if (Math.abs(width - this.#content.width) + Math.abs(height - this.#content.height) < 1) return;
    this.#content = { x, y, width, height };
    this.fit(false);
  }

  fit(glide = true) {
    this.#chosenBy = "fit";
    this.#scale = this.#fitScale();
    this.#centre(middle(this.#content), glide);
  }

  /**
   * @param {number} factor
   * @param {Point} [about] in the window; its middle by default
   */
  zoom(factor, about) {
    const fixed = about ?? { x: this.#window.clientWidth / 2, y: this.#window.clientHeight / 2 };
    const scale = clamp(this.#scale * factor, this.#fitScale() / 2, largestZoom);
    const growth = scale / this.#scale;
    this.#scale = scale;
    this.#chosenBy = "user";
    const { x, y } = this.#offset;
    this.#place(fixed.x - (fixed.x - x) * growth, fixed.y - (fixed.y - y) * growth, !about);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#chosenBy = "user";
    this.#place(this.#offset.x + dx, this.#offset.y + dy, false);
  }

  /**
   * Brings a part of the sheet into view, large enough to read unless the user chose the scale.
   * @param {Box} box
   */
  reveal(box) {
    const legible = clamp(legibleDot / box.height, legibleScale, largestFit);
    const tooSmall = this.#chosenBy === "fit" && this.#scale < legible * tooSmallShare;
    if (!tooSmall && this.#shows(box)) return;
    if (tooSmall) {
      this.#scale = legible;
      this.#chosenBy = "reveal";
    }
    this.#centre(middle(box), true);
  }

  /**
   * The point of the sheet that is under a pointer.
   * @param {MouseEvent} event
   */
  locate(event) {
    const { x, y } = this.#inWindow(event);
    return { x: (x - this.#offset.x) / this.#scale, y: (y - this.#offset.y) / this.#scale };
  }

  /** @param {Box} box one that is in sight, and well away from the edges */
  #shows(box) {
    if (this.#chosenBy === "fit") return true;
    const { x, y } = middle(box);
    const across = (x * this.#scale + this.#offset.x) / this.#window.clientWidth;
    const down = (y * this.#scale + this.#offset.y) / this.#window.clientHeight;
    return Math.abs(across - 0.5) < 0.25 && Math.abs(down - 0.5) < 0.3;
  }

  #fitScale() {
    const across = (this.#window.clientWidth - 2 * margin) / this.#content.width;
    const down = (this.#window.clientHeight - 2 * margin) / this.#content.height;
    return clamp(Math.min(across, down), 0.001, largestFit);
  }

  /**
   * Puts a point of the sheet as near the middle as the sheet's edges allow.
   * @param {Point} point
   * @param {boolean} glide
   */
  #centre(point, glide) {
    /** @type {(at: number, room: number, start: number, length: number) => number} */
    const offset = (at, room, start, length) => {
      const spare = room - length * this.#scale;
      const wanted = room / 2 - (at - start) * this.#scale;
      return (spare >= 0 ? spare / 2 : clamp(wanted, spare - margin, margin)) - start * this.#scale;
    };
    const { x, y, width, height } = this.#content;
    const { clientWidth, clientHeight } = this.#window;
    this.#place(offset(point.x, clientWidth, x, width), offset(point.y, clientHeight, y, height), glide);
  }

  /**
   * Moves the sheet, but never out of sight.
   * @param {number} x
   * @param {number} y
   * @param {boolean} glide
   */
  #place(x, y, glide) {
    const kept = 60; // pixels
    const { x: left, y: top, width, height } = this.#content;
    this.#offset = {
      x: clamp(x, kept - (left + width) * this.#scale, this.#window.clientWidth - kept),
      y: clamp(y, kept - (top + height) * this.#scale, this.#window.clientHeight - kept),
    };
    this.#overlay.style.setProperty("--pixel", `${1 / this.#scale}px`);
    this.#sheet.classList.toggle("gliding", glide);
    this.#sheet.style.transform = `translate(${this.#offset.x}px, ${this.#offset.y}px) scale(${this.#scale})`;
  }

  /** @param {MouseEvent} event */
  #inWindow(event) {
    const { left, top } = this.#window.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    this.#travelled = this.dragging ? Infinity : 0;
    this.#pointers.set(event.pointerId, this.#inWindow(event));
    this.#window.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = this.#inWindow(event);
    const other = [...this.#pointers.values()].find((point) => point !== from);
    this.#pointers.set(event.pointerId, to);
    this.#travelled += gap(from, to);
    if (this.#travelled < tapSlack) return;
    this.#window.classList.add("dragging");
    if (other) this.zoom(gap(to, other) / gap(from, other) || 1, other);
    else this.pan(to.x - from.x, to.y - from.y);
  }

  /**
   * Reports whether the pointer was down.
   * @param {PointerEvent} event
   */
  #release(event) {
    const wasDown = this.#pointers.delete(event.pointerId);
    if (!this.dragging) this.#window.classList.remove("dragging");
    return wasDown;
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30); // or else lines
    const rate = event.ctrlKey ? 0.01 : 0.002; // a trackpad's pinch comes with ctrlKey
    this.zoom(Math.exp(-clamp(pixels * rate, -0.5, 0.5)), this.#inWindow(event));
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/** @param {Box} box */
export function middle(box) {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function gap(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
