// The controls for stepping or playing through a sequence.

import { el, fill, icon, setUsable } from "./dom.js";
import { clamp } from "./viewport.js";
import { phrase } from "./words.js";

export class Stepper {
  #at = 0;
  #last;
  #pause;
  #onStep;
  #timer = 0;
  #back = stepButton("back", phrase("page-previous-step"), () => this.go(this.#at - 1));
  #next = stepButton("next", phrase("page-next-step"), () => this.go(this.#at + 1));
  #toggle = stepButton("play", phrase("page-run"), () => (this.#timer ? this.stop() : this.#play()));
  #slider = el("input", { type: "range", min: "0", ariaLabel: phrase("page-slider") });
  #counter = el("span", { className: "counter" });
  element = el("div", { className: "stepper" }, this.#back, this.#toggle, this.#next);

  /**
   * @param {number} last the steps are 0 to last
   * @param {number} pause milliseconds between steps when playing
   * @param {(step: number, before: number) => void} onStep
   */
  constructor(last, pause, onStep) {
    this.#last = last;
    this.#pause = pause;
    this.#onStep = onStep;
    this.#toggle.classList.add("primary");
    this.#slider.max = String(last);
    this.#slider.oninput = () => this.go(this.#slider.valueAsNumber);
    this.element.append(this.#slider, this.#counter);
    setUsable(this.#toggle, last > 0);
  }

  /** Shows the current step afresh. */
  show() {
    this.#set(this.#at);
  }

  /** @param {number} step */
  go(step) {
    this.stop();
    if (clamp(step, 0, this.#last) !== this.#at) this.#set(clamp(step, 0, this.#last));
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
    label(this.#toggle, "play", phrase("page-run"));
  }

  get playing() {
    return this.#timer !== 0;
  }

  /** The keys that work it. */
  get keys() {
    return {
      ArrowLeft: () => this.#back.click(),
      ArrowRight: () => this.#next.click(),
      Home: () => this.go(0),
      End: () => this.go(this.#last),
      " ": () => this.#toggle.click(),
    };
  }

  #play() {
    if (this.#last === 0) return;
    label(this.#toggle, "pause", phrase("page-pause"));
    this.#timer = setInterval(() => this.#set(this.#at + 1), this.#pause);
    this.#set(this.#at === this.#last ? 0 : this.#at + 1);
  }

  /** @param {number} step */
  #set(step) {
    const before = this.#at;
    this.#at = this.#slider.valueAsNumber = step;
    this.#counter.textContent = `${step} / ${this.#last}`;
    setUsable(this.#back, step > 0);
    setUsable(this.#next, step < this.#last);
    if (step === this.#last) this.stop();
    this.#onStep(step, before);
  }
}

/**
 * @param {string} picture
 * @param {string} name
 * @param {() => void} onclick
 */
function stepButton(picture, name, onclick) {
  const button = el("button", { className: "button square", onclick });
  label(button, picture, name);
  return button;
}

/**
 * @param {HTMLElement} button
 * @param {string} picture
 * @param {string} name
 */
function label(button, picture, name) {
  button.title = button.ariaLabel = name;
  fill(button, icon(picture));
}
