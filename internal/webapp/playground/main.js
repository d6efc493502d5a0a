// The playground: each change asks the server for the page again, and shows its figure and data.

import { App, dataIn } from "../page/app.js";
import { el, fill, find } from "../page/dom.js";
import { ask, previewIn, problemOf } from "./api.js";
import { Editor } from "./editor.js";
import { showOptions, showSettings } from "./fields.js";
import { Workspace } from "./workspace.js";

/** @import {Config, Job, Preview, Setting, Source} from "./api.js" */

const watchPause = 300; // milliseconds

/** @type {Config} */
const config = JSON.parse(find("#data", HTMLScriptElement).text);
const workspace = new Workspace(config);
const app = new App();
const editor = new Editor((text) => {
  workspace.draft.text = text;
  changed();
});

let latest = new AbortController();
/** The settings of the last text that could be read. @type {Setting[]} */
let knownSettings = [];
/** An edit that changes nothing, such as a comment, leaves a game alone. @type {string | undefined} */
let shownPage;
/** The figure's page, up to its scripts. @type {string | undefined} */
let shownFigure;

/** Keeps the user's work and asks for its figure, dropping any request that is under way. */
function changed() {
  const saved = workspace.save();
  window.onbeforeunload = saved || !workspace.edited ? null : (event) => event.preventDefault();
  find("#revert", HTMLElement).hidden = !workspace.edited && workspace.job().settings.length === 0;
  find("#recover", HTMLElement).hidden = workspace.draft.replaced === undefined;
  find("#stage", HTMLElement).ariaBusy = "true";
  latest.abort();
  latest = new AbortController();
  refresh(latest.signal);
}

/**
 * Asks for the figure alone, which is quick, and once that is on the screen, for the whole page.
 * @param {AbortSignal} signal
 */
async function refresh(signal) {
  const job = workspace.job();
  if (!(await showPreview("figure", job, signal))) return;
  await painted();
  const html = await showPreview("preview", job, signal);
  if (!html || html === shownPage) return;
  if (shownPage) app.show(true); // the same figure, with other data
  shownPage = html;
  app.start(dataIn(parse(html.slice(scriptsAt(html)))));
}

/**
 * Shows all of a preview but its page's data, and returns that page, unless a newer edit has come.
 * @param {string} path
 * @param {Job} job
 * @param {AbortSignal} signal
 */
async function showPreview(path, job, signal) {
  /** @type {Preview} */
  const preview = await ask(path, job, signal)
    .then(previewIn)
    .catch((error) => ({ command: "", problems: [problemOf(error)] }));
  if (signal.aborted) return undefined;
  knownSettings = preview.settings ?? knownSettings;
  showSettings(knownSettings, workspace.draft.settings, changed);
  editor.setProblems(preview.problems ?? []);
  fill(find("#command", HTMLElement), preview.command);
  fill(find("#status", HTMLElement), preview.note);
  showFigure(preview);
  return preview.html;
}

/**
 * Shows a preview's figure; if it has none, the last one stays, greyed.
 * @param {Preview} preview
 */
function showFigure({ html, svg }) {
  const stage = find("#stage", HTMLElement);
  const figure = html ? html.slice(0, scriptsAt(html)) : undefined;
  if (figure && figure !== shownFigure) {
    fill(find("#figure", HTMLElement), ...find("#figure", HTMLElement, parse(figure)).children);
    app.show(true);
    [shownFigure, shownPage] = [figure, undefined];
  } else if (svg) {
    const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    fill(find("#figure", HTMLElement), drawing);
    app.show(false);
    shownFigure = shownPage = undefined;
  }
  stage.classList.toggle("stale", !html && !svg);
  stage.ariaBusy = "false";
}

/**
 * Where a page's scripts begin, its data among them. They come last, and a user's "<" is escaped.
 * @param {string} html
 */
function scriptsAt(html) {
  return html.indexOf("<script ");
}

/** @param {string} html */
function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

/** Waits out the next frame, which is sure to be painted only when another begins. */
function painted() {
  return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}

/** Shows the chosen puzzle's draft. */
function openDraft() {
  editor.setText(workspace.draft.text);
  changed();
}

/**
 * @param {string} extension
 * @param {() => Promise<Blob>} make
 * @param {HTMLElement} button
 */
async function download(extension, make, button) {
  const name = workspace.stem + extension;
  button.ariaBusy = "true";
  try {
    const href = URL.createObjectURL(await make());
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    editor.setProblems([problemOf(error)]);
  }
  button.ariaBusy = "false";
}

function showDownloads() {
  /** @type {(name: string, title: string, extension: string, make: () => Promise<Blob>) => HTMLElement} */
  const button = (name, title, extension, make) => {
    const element = el("button", { className: "button", name, title }, name);
    element.onclick = () => download(extension, make, element);
    return element;
  };
  const figures = config.formats.map(({ name, about, extension, hasViews }) =>
    button(name, about, extension, async () => {
      const job = workspace.job(hasViews ? {} : { view: "" });
      return (await ask("draw", { ...job, flags: [...job.flags, "-T", name] })).blob();
    }),
  );
  const file = button("yaml", "the puzzle file", ".yaml", async () => new Blob([workspace.draft.text]));
  fill(find("#downloads", HTMLElement), ...figures, file);
}

async function copyCommand() {
  const button = find("#copy", HTMLElement);
  const command = find("#command", HTMLElement);
  try {
    await navigator.clipboard.writeText(command.textContent ?? "");
    fill(button, "Copied");
    setTimeout(() => fill(button, "Copy"), 1500);
  } catch {
    getSelection()?.selectAllChildren(command); // the clipboard is closed to pages that are not on localhost
  }
}

/**
 * Follows the file that the server was started with.
 * @param {Source} file
 */
async function watch(file) {
  try {
    /** @type {{source: string, problem?: string}} */
    const { source, problem = "" } = await (await ask("file")).json();
    const differs = source !== file.source;
    file.source = source;
    if (differs && workspace.puzzle === file) openDraft();
    showTrouble(problem);
    setTimeout(watch, watchPause, file);
  } catch (error) {
    showTrouble(problemOf(error).message);
    setTimeout(watch, 10 * watchPause, file);
  }
}

/** @param {string} text */
function showTrouble(text) {
  const trouble = find("#trouble", HTMLElement);
  if (trouble.textContent !== text) trouble.textContent = text;
}

const picker = find("#picker", HTMLSelectElement);
fill(picker, ...config.puzzles.map(({ name }) => new Option(name)));
picker.value = workspace.puzzle.name;
picker.onchange = () => {
  workspace.choose(picker.value);
  knownSettings = [];
  openDraft();
};
find("#revert", HTMLElement).onclick = () => {
  workspace.revert();
  openDraft();
};
find("#recover", HTMLElement).onclick = () => {
  workspace.recover();
  openDraft();
};
find("#copy", HTMLElement).onclick = copyCommand;
showOptions(config.choices, workspace.options, changed);
showDownloads();
openDraft();
config.puzzles.filter(({ watched }) => watched).forEach(watch);
