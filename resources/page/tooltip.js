// What is at a point.
/* global element, unpackIntegers, unpackPositions, stage, map, grid, view */
/* exported loadFacts, showTooltip */
"use strict";

/** @typedef {(x: number, y: number) => [string, string][]} Describer */

const PLACE_REACH = 8; // pixels

const tooltip = element("tooltip");

/** @type {Map<MapData, Describer>} */
const cellDescribers = new Map();

/** @type {Describer} */
function describePlace(x, y) {
  /** @param {Place} place */
  const distance = (place) => Math.hypot(place.x - x, place.y - y);
  const [place] = map.locations
    .filter((near) => distance(near) <= Math.max(near.radius, PLACE_REACH / view.scale))
    .sort((a, b) => distance(a) - distance(b));

  if (!place) return [];
  if (!place.description) return [[place.kind, place.name]];
  return [[place.kind, place.name], [tooltip.dataset.description || "", place.description]];
}

/** @type {Describer} */
function describeGrid(x, y) {
  const label = grid && grid.labelAt(x, y);

  return label ? [[tooltip.dataset.grid || "", label]] : [];
}

/**
 * @param {Fact} fact
 * @param {number} value
 */
function formatFact({ names, unit, lowest = 0, step = 1 }, value) {
  if (value < 0) return null;
  if (names) return names[value];

  const number = (lowest + value * step).toLocaleString(undefined, { maximumFractionDigits: 1 });

  return `${number} ${unit}`;
}

/** @param {MapData} chosen */
async function loadFacts(chosen) {
  const { cells } = chosen;

  if (!cells || cellDescribers.has(chosen)) return;

  const { xs, ys } = await unpackPositions(cells);
  const columns = await Promise.all(cells.facts.map((fact) => unpackIntegers(fact.values)));

  cellDescribers.set(chosen, (x, y) => {
    let cell = 0;

    for (let i = 0, least = Infinity; i < xs.length; i++) {
      const distance = (xs[i] - x) * (xs[i] - x) + (ys[i] - y) * (ys[i] - y);

      if (distance < least) [least, cell] = [distance, i];
    }
    return cells.facts.flatMap((fact, i) => {
      const text = formatFact(fact, columns[i][cell]);

      return text === null ? [] : [[fact.label, text]];
    });
  });
}

/**
 * For a point of the stage.
 * @param {number} left
 * @param {number} top
 */
function showTooltip(left, top) {
  const [x, y] = [(left - view.x) / view.scale, (top - view.y) / view.scale];
  const onMap = x >= 0 && y >= 0 && x <= map.width && y <= map.height;
  const describers = [describePlace, cellDescribers.get(map), describeGrid];
  const lines = describers.flatMap((describe) => (onMap && describe ? describe(x, y) : []));

  tooltip.replaceChildren(...lines.flat().map((text, i) =>
    Object.assign(document.createElement(i % 2 ? "dd" : "dt"), { textContent: text })));
  tooltip.hidden = lines.length === 0;

  /** @type {(at: number, size: number, room: number) => string} */
  const beside = (at, size, room) => `${Math.max(0, at + 18 + size < room ? at + 18 : at - 12 - size)}px`;

  tooltip.style.left = tooltip.style.top = "0";
  const { offsetWidth, offsetHeight } = tooltip;
  tooltip.style.left = beside(left, offsetWidth, innerWidth);
  tooltip.style.top = beside(top + stage.offsetTop, offsetHeight, innerHeight);
}
