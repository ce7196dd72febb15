// The pointer, the keys, the search and the switches.
/* global maps, element, stage, map, grid, pan, zoom, reveal, showMap, showLayers, loadFacts, showTooltip, findLink */
"use strict";

const ZOOM_STEP = 1.5;
const PAN_STEP = 80; // pixels
const TAP_SLOP = 6; // pixels
const MOST_RESULTS = 30;

const chooser = /** @type {HTMLSelectElement} */ (element("maps"));
const search = /** @type {HTMLInputElement} */ (element("search"));
const results = element("results");

/** @type {Map<number, {x: number, y: number}>} */
const pointers = new Map();
let travelled = 0;

/** @param {MapData} chosen */
async function choose(chosen) {
  /** @type {Set<string>} */
  const switched = new Set();

  chooser.selectedIndex = maps.indexOf(chosen);
  element("switches").hidden = chosen.layers.length === 0;
  element("layers").replaceChildren(...chosen.layers.map(({ id, label, shown }) => {
    const row = document.createElement("label");
    const box = Object.assign(document.createElement("input"), { type: "checkbox", name: id, checked: shown });

    box.addEventListener("change", () => {
      if (!switched.delete(id)) switched.add(id);
      showLayers(switched);
    });
    row.append(box, label);
    return row;
  }));
  await Promise.all([showMap(chosen), loadFacts(chosen)]);
  document.body.dataset.ready = "";
}

/** @typedef {{name: string, kind: string, map: MapData, x: number, y: number, size: number}} Found */

/** @param {string} text */
const fold = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

/**
 * Names that begin with the text come first.
 * @param {string} text
 * @returns {Found[]}
 */
function findAll(text) {
  const wanted = fold(text);
  const cell = grid && grid.find(text);
  const named = maps.flatMap((one) => [
    ...[...one.regions, ...one.areas, ...one.shapes].map(({ name, kind, box: [[x0, y0], [x1, y1]] }) =>
      ({ name, kind, map: one, x: (x0 + x1) / 2, y: (y0 + y1) / 2, size: Math.max(1.3 * (x1 - x0), 1.3 * (y1 - y0), one.height / 8) })),
    ...one.locations.map(({ name, kind, x, y }) => ({ name, kind, map: one, x, y, size: one.height / 6 })),
  ]).map((found) => ({ found, at: fold(found.name).indexOf(wanted) })).filter(({ at }) => at >= 0);

  named.sort((a, b) => a.at - b.at || a.found.name.length - b.found.name.length);
  return [
    ...(cell ? [{ ...cell, name: cell.label, kind: element("tooltip").dataset.grid || "", map, size: 12 * cell.size }] : []),
    ...named.slice(0, MOST_RESULTS).map(({ found }) => found),
  ];
}

const describeMiddle = () => showTooltip(stage.clientWidth / 2, stage.clientHeight / 2, true);

/** @type {(left: number, top: number) => void} */
function followLink(left, top) {
  const target = findLink(left, top);

  if (target) choose(target);
}

function listResults() {
  const text = search.value.trim();

  results.hidden = text === "";
  results.replaceChildren(...(text ? findAll(text) : []).map((found) => {
    const button = document.createElement("button");

    button.append(Object.assign(document.createElement("bdi"), { textContent: found.name }),
      Object.assign(document.createElement("small"), { textContent: found.kind }));
    button.addEventListener("click", async () => {
      results.hidden = true;
      if (found.map !== map) await choose(found.map);
      reveal(found, found.size);
      stage.focus();
      describeMiddle();
    });
    return button;
  }));
  if (!results.firstChild) results.append(Object.assign(document.createElement("span"), { textContent: results.dataset.nothing }));
}

/** @param {KeyboardEvent} event */
function moveAmongResults(event) {
  const stops = [search, ...results.querySelectorAll("button")];
  const at = stops.findIndex((stop) => stop === document.activeElement);
  const next = stops[at + (event.key === "ArrowUp" ? -1 : 1)];

  if (event.key === "Escape") {
    results.hidden = true;
    stage.focus();
  } else if (next && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
    event.preventDefault();
    next.focus();
  } else if (next && event.key === "Enter" && at === 0) {
    next.click();
  }
}

/** @param {MouseEvent} event */
const onStage = (event) => ({ x: event.clientX, y: event.clientY - stage.offsetTop });

/** @param {PointerEvent} event */
function movePointer(event) {
  const last = pointers.get(event.pointerId);
  const now = onStage(event);

  if (!last) {
    if (element("tooltip").hidden || !element("tooltip").classList.contains("pinned")) showTooltip(now.x, now.y);
    return;
  }

  const other = [...pointers.values()].find((pointer) => pointer !== last);

  pointers.set(event.pointerId, now);
  travelled += Math.hypot(now.x - last.x, now.y - last.y);
  if (other) {
    const before = Math.max(Math.hypot(last.x - other.x, last.y - other.y), 1);

    zoom(Math.hypot(now.x - other.x, now.y - other.y) / before, (now.x + other.x) / 2, (now.y + other.y) / 2);
  }
  pan((now.x - last.x) / pointers.size, (now.y - last.y) / pointers.size);
}

/** @type {Record<string, () => void>} */
const keys = {
  "+": () => zoom(ZOOM_STEP),
  "=": () => zoom(ZOOM_STEP),
  "-": () => zoom(1 / ZOOM_STEP),
  0: () => reveal(),
  ArrowLeft: () => pan(PAN_STEP, 0),
  ArrowRight: () => pan(-PAN_STEP, 0),
  ArrowUp: () => pan(0, PAN_STEP),
  ArrowDown: () => pan(0, -PAN_STEP),
  Enter: () => (element("tooltip").hidden ? describeMiddle() : followLink(stage.clientWidth / 2, stage.clientHeight / 2)),
  Escape: () => pan(0, 0),
  "/": () => search.select(),
};

stage.addEventListener("pointerdown", (event) => {
  stage.setPointerCapture(event.pointerId);
  if (pointers.size === 0) travelled = 0;
  pointers.set(event.pointerId, onStage(event));
  results.hidden = true;
  element("switches").removeAttribute("open");
});
stage.addEventListener("pointermove", movePointer);
stage.addEventListener("pointerup", (event) => {
  pointers.delete(event.pointerId);
  if (travelled < TAP_SLOP) showTooltip(onStage(event).x, onStage(event).y, true);
});
stage.addEventListener("dblclick", (event) => followLink(onStage(event).x, onStage(event).y));
stage.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
stage.addEventListener("mouseleave", () => {
  if (!element("tooltip").classList.contains("pinned")) element("tooltip").hidden = true;
});
stage.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), onStage(event).x, onStage(event).y);
}, { passive: false });
stage.addEventListener("keydown", (event) => {
  if (event.key in keys && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});
element("zoom-in").addEventListener("click", keys["+"]);
element("zoom-out").addEventListener("click", keys["-"]);
element("fit").addEventListener("click", keys[0]);
element("finder").addEventListener("keydown", moveAmongResults);
search.addEventListener("input", listResults);
addEventListener("resize", () => zoom(1));

chooser.append(...maps.map(({ name }) => new Option(name)));
chooser.hidden = maps.length < 2;
chooser.addEventListener("change", () => choose(maps[chooser.selectedIndex]));
choose(map);
stage.focus();
