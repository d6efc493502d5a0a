// The playground: each change asks the server for the page again, and shows its figure and data.

import { App, dataIn } from "../page/app.js";
import { fill, find } from "../page/dom.js";
import { askDrawing, askPreview, askStatus, messageOf } from "./api.js";
import { Editor } from "./editor.js";
import { flagsOf, showOptions } from "./options.js";
import { addDownload, showCommand } from "./outputs.js";
import { showOverrides, showSettings } from "./settings.js";
import { makeShelf, unfoldVersions } from "./shelf.js";
import { allSaved } from "./storage.js";
import { Workspace } from "./workspace.js";

/** @import {Config, Preview, Setting, Source, Status} from "./api.js" */

// Milliseconds between asking how the server is, if it follows a file and if not.
const filePause = 300;
const idlePause = 1000;

/** @type {Config} */
const config = JSON.parse(find("#data", HTMLScriptElement).text);
const app = new App();
const workspace = new Workspace(config);
const showShelf = makeShelf(workspace, openDraft);
const editor = new Editor((text, isNew) => {
  if (isNew && workspace.job.settings.length > 0) unfoldVersions();
  workspace.type(text, isNew);
  changed();
});

let latest = new AbortController();
/** Whether the last request for a figure is to be made again once the server is back. */
let unanswered = false;
/** The settings of the last text that could be read. @type {Setting[]} */
let knownSettings = [];
/** @type {Source | undefined} */
let shownPuzzle;
/** An edit that changes nothing, such as a comment, leaves a game alone. @type {string | undefined} */
let shownDocument;
/** The server's last answer; undefined while it gives none. @type {Status | undefined} */
let serverStatus = config.status;

function openDraft() {
  editor.setText(workspace.text);
  if (workspace.puzzle !== shownPuzzle) {
    shownPuzzle = workspace.puzzle;
    find("#editor", HTMLElement).scrollTop = 0;
    showOptions(config.controls, shownPuzzle.key, changed);
  }
  knownSettings = [];
  changed();
}

/**
 * @param {string} name
 * @param {string} value
 */
function changeSetting(name, value) {
  workspace.set(name, value);
  changed();
}

/** Asks for the open draft's figure and shows it, dropping any request that is under way. */
async function changed() {
  showShelf();
  find("#unsaved", HTMLElement).hidden = allSaved();
  find("#stage", HTMLElement).ariaBusy = "true";
  latest.abort();
  const { signal } = (latest = new AbortController());
  const preview = await askPreview({ ...workspace.job, flags: flagsOf(config.controls) }, signal);
  if (signal.aborted) return;
  unanswered = preview.command === undefined;
  knownSettings = preview.settings ?? knownSettings;
  showSettings(knownSettings, workspace.draft.settings, changeSetting);
  showOverrides(workspace.draft.settings, preview.overridden ?? {}, changeSetting);
  editor.setProblems(preview.problems ?? []);
  say("#ignored", preview.ignored && `No effect on this figure: ${preview.ignored.join(", ")}`);
  say("#status", preview.note);
  showCommand(preview.command);
  showFigure(preview);
}

/**
 * Shows a preview's figure; if it has none, the last one stays, greyed.
 * @param {Preview} preview
 */
function showFigure({ format, document: text = "" }) {
  const stage = find("#stage", HTMLElement);
  stage.classList.toggle("stale", !format);
  stage.ariaBusy = "false";
  if (!format || text === shownDocument) return;
  shownDocument = text;
  const figure = find("#figure", HTMLElement);
  const parser = new DOMParser();
  if (format === "svg") {
    fill(figure, parser.parseFromString(text, "image/svg+xml").documentElement);
    app.show(false);
    return;
  }
  // The figure is painted before the data for the tabs is read. Scripts come last, and a user's "<" is escaped.
  const scripts = text.indexOf("<script ");
  const parse = (/** @type {string} */ html) => parser.parseFromString(html, "text/html");
  fill(figure, ...find("#figure", HTMLElement, parse(text.slice(0, scripts))).children);
  app.show(true);
  const svg = figure.querySelector("svg");
  const start = () => svg?.isConnected && app.start(dataIn(parse(text.slice(scripts))));
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(start)));
}

/** Follows the server's file, and notices when the server stops, hangs or comes back. */
async function watchServer() {
  const before = serverStatus;
  serverStatus = await askStatus().catch((error) => {
    say("#trouble", `${messageOf(error)} Is rivercross serve still running?`);
    return undefined;
  });
  setTimeout(watchServer, serverStatus?.file ? filePause : idlePause);
  if (!serverStatus) return;
  const { run, file, problem } = serverStatus;
  const { puzzle, draft } = workspace;
  const dropped = puzzle.isFile && puzzle.key !== file?.key;
  say("#trouble", dropped ? `The server was restarted, and no longer follows ${puzzle.name}.` : problem);
  if (workspace.follow(file)) {
    if (draft.text !== undefined) unfoldVersions();
    openDraft();
  } else if (run !== before?.run) {
    if (unanswered) changed();
    else showShelf();
  }
}

/**
 * Sets a status line, which a screen reader would repeat if it were set to what it already says.
 * @param {string} selector
 * @param {string} text
 */
function say(selector, text = "") {
  const line = find(selector, HTMLElement);
  if (line.textContent !== text) line.textContent = text;
}

for (const { name, about, extension, hasViews } of config.formats) {
  addDownload(name, about, () => {
    const flags = [...flagsOf(config.controls.filter(({ flag }) => hasViews || flag !== "view")), "-T", name];
    return [workspace.stem + extension, askDrawing({ ...workspace.job, flags })];
  });
}
addDownload("yaml", "the puzzle file", () => [`${workspace.stem}.yaml`, new Blob([workspace.text])]);
addEventListener("beforeunload", (event) => allSaved() || event.preventDefault());
openDraft();
watchServer();
