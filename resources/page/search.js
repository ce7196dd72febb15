// Finding things by their names.
/* global maps, element, make, stage, map, grid, view, words, pan, reveal, pick, card, showCard, goTo */
/* exported search, results */
"use strict";

const MOST_RESULTS = 30;

const search = /** @type {HTMLInputElement} */ (element("search"));
const results = element("results");

/** @typedef {{thing: Thing, map: MapData, size: number}} Found The size is the map units that show around it. */

/** @param {string} text */
const fold = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

/**
 * Names that begin with the text come first, and of those the ones on the map that is showing.
 * @param {string} text
 * @returns {Found[]}
 */
function findAll(text) {
  const wanted = fold(text);
  const cell = grid && grid.find(text);
  const named = maps.flatMap((one) => [...one.regions, ...one.areas, ...one.shapes, ...one.locations]
    .map((thing) => ({ thing, map: one, size: one.height / 6, at: fold(thing.name).indexOf(wanted) })))
    .filter(({ at }) => at >= 0);

  named.sort((a, b) => a.at - b.at || a.thing.name.length - b.thing.name.length || Number(b.map === map) - Number(a.map === map));
  return [
    ...(cell ? [{ thing: { ...cell, id: "", name: cell.label, kind: words.grid, facts: [] }, map, size: 8 * cell.size }] : []),
    ...named.slice(0, MOST_RESULTS),
  ];
}

/**
 * The card is about what was found, whatever else is there. Only a place or a cell has one ground.
 * @param {Found} found
 */
async function showFound({ thing, map: home, size }) {
  const { x, y, box } = thing;

  results.hidden = true;
  if (home !== map) await goTo(home);
  stage.focus();
  reveal(box || [[x, y], [x, y]], size);

  const spot = box ? { things: [], regions: [], ground: [] } : pick(view.x + x * view.scale, view.y + y * view.scale, 0);
  const near = home.locations.filter((place) => !box && (thing.id ? place.x === x && place.y === y
    : grid && Math.hypot(place.x - x, place.y - y) < grid.size && grid.labelAt(place.x, place.y) === thing.name));

  showCard({ ...spot, x, y, things: [thing, ...near] });
  // On a phone the card takes the lower part of the window.
  if (card.offsetLeft === 0) pan(0, (card.offsetTop - stage.offsetTop) / 2 - view.y - y * view.scale);
}

function listResults() {
  const text = search.value.trim();

  results.hidden = text === "";
  results.replaceChildren(...(text ? findAll(text) : []).map((found) => make("button", [
    make("bdi", [found.thing.name]),
    make("small", [found.map === map ? found.thing.kind : `${found.thing.kind} · ${found.map.name}`]),
  ], () => showFound(found))));
  if (!results.firstChild) results.append(make("span", [results.dataset.nothing || ""]));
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

element("finder").addEventListener("keydown", moveAmongResults);
search.addEventListener("input", listResults);
