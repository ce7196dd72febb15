// What is at a point.
/* global element, unpack, unpackIntegers, unpackPositions, maps, stage, map, grid, tiles, view */
/* exported loadFacts, showTooltip, findLink */
"use strict";

/** @typedef {(x: number, y: number) => string[]} Describer Gives labels and values by turns. */

const PLACE_REACH = 8; // pixels
const SITE_REACH = 4;
const LINE_REACH = 6;
const MOST_LISTED = 12;
const LONG_TEXT = 600; // characters, from which the tooltip is wider

const tooltip = element("tooltip");
const words = /** @type {Record<string, string>} */ (tooltip.dataset);

/** @type {Map<MapData, Describer>} */
const cellDescribers = new Map();
/** @type {Map<MapData, Uint8Array>} */
const fogs = new Map();

/**
 * The topmost comes first.
 * @type {(x: number, y: number) => Place[]}
 */
function findPlaces(x, y) {
  /** @param {Place} place */
  const distance = (place) => Math.hypot(place.x - x, place.y - y);
  /** @param {Place} place */
  const depth = (place) => distance(place) + (place.look === undefined ? 0 : 1000 * place.radius);

  return map.locations
    .filter((near) => distance(near) <= Math.max(near.radius, (near.look === undefined ? PLACE_REACH : SITE_REACH) / view.scale))
    .sort((a, b) => depth(a) - depth(b));
}

/**
 * The map that the place at a point of the stage leads to.
 * @type {(left: number, top: number) => MapData | undefined}
 */
function findLink(left, top) {
  const [place] = findPlaces((left - view.x) / view.scale, (top - view.y) / view.scale);

  return place && maps.find(({ id }) => id === place.link);
}

/** @type {(label: string, others: {name: string}[]) => string[]} */
const listOthers = (label, others) => (others.length === 0 ? []
  : [label, others.slice(0, MOST_LISTED).map(({ name }) => name).join("; ") + (others.length > MOST_LISTED ? "; …" : "")]);

/** @type {Describer} */
function describePlaces(x, y) {
  /** @param {number[][]} box */
  const holds = ([[x0, y0], [x1, y1]]) => x >= x0 && x < x1 && y >= y0 && y < y1;
  const [place, ...others] = findPlaces(x, y);
  const target = place && maps.find(({ id }) => id === place.link);
  const regions = map.regions.filter(({ box }) => holds(box));
  const region = regions.filter(({ frame }) => holds(frame)).pop();

  return [
    ...(place ? [place.kind, place.name, ...place.facts] : []),
    ...(target ? [words.link, target.name] : []),
    ...listOthers(words.also, others.filter(({ look }) => look !== undefined)),
    ...(region ? [region.kind, region.name, ...region.facts.slice(0, place ? 2 : undefined)] : []),
    ...listOthers(words.square, regions.filter((other) => other !== region)),
  ];
}

/**
 * Whether a point is near its line or, if it is closed, within it.
 * @type {(shape: Shape, x: number, y: number) => boolean}
 */
function isOnShape({ box: [[left, top], [right, bottom]], closed, points }, x, y) {
  const reach = LINE_REACH / view.scale;
  let inside = false;

  if (x < left - reach || x > right + reach || y < top - reach || y > bottom + reach) return false;
  for (let i = closed ? 0 : 1; i < points.length; i++) {
    const [[x0, y0], [x1, y1]] = [points[(i || points.length) - 1], points[i]];
    const [dx, dy] = [x1 - x0, y1 - y0];
    const along = Math.min(Math.max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1), 0), 1);

    if (Math.hypot(x0 + along * dx - x, y0 + along * dy - y) <= reach) return true;
    if ((y0 > y) !== (y1 > y) && x < x0 + (y - y0) * dx / dy) inside = !inside;
  }
  return closed && inside;
}

/**
 * A line is harder to point at than an area, so it comes first.
 * @type {Describer}
 */
function describeShapes(x, y) {
  const [shape, ...others] = map.shapes.filter((each) => isOnShape(each, x, y))
    .reverse().sort((a, b) => Number(a.closed) - Number(b.closed));

  return shape ? [shape.kind, shape.name, ...shape.facts, ...listOthers(words.also, others)] : [];
}

/** @type {(x: number, y: number) => boolean} */
function isFogged(x, y) {
  const bits = fogs.get(map);

  if (!map.fog || !bits) return Boolean(map.fog);

  const square = Math.floor(y / map.height * map.fog.rows) * map.fog.columns + Math.floor(x / map.width * map.fog.columns);

  return (bits[square >> 3] >> (square & 7) & 1) === 1;
}

/** @type {Describer} */
function describeGrid(x, y) {
  const label = grid && grid.labelAt(x, y);

  return label ? [words.grid, label] : [];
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
  const { cells, fog } = chosen;

  if (fog) fogs.set(chosen, new Uint8Array(await unpack(fog.hidden).arrayBuffer()));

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

      return text === null ? [] : [fact.label, text];
    });
  });
}

/**
 * For a point of the stage. One that is pinned can be scrolled, if it is too long for the window.
 * @param {number} left
 * @param {number} top
 */
function showTooltip(left, top, pinned = false) {
  const [x, y] = [(left - view.x) / view.scale, (top - view.y) / view.scale];
  const onMap = x >= 0 && y >= 0 && x < map.width && y < map.height;
  const describers = onMap && isFogged(x, y) ? [() => [words.fog, words.unexplored], describeGrid]
    : [describePlaces, describeShapes, tiles ? tiles.factsAt : cellDescribers.get(map), describeGrid];
  const lines = describers.flatMap((describe) => (onMap && describe ? describe(x, y) : []));

  tooltip.className = lines.join("").length > LONG_TEXT ? "long" : "";
  tooltip.replaceChildren(...lines.map((text, i) =>
    Object.assign(document.createElement(i % 2 ? "dd" : "dt"), { textContent: text })));
  tooltip.hidden = lines.length === 0;

  /** @type {(at: number, size: number, room: number) => string} */
  const beside = (at, size, room) => `${Math.max(0, at + 18 + size < room ? at + 18 : at - 12 - size)}px`;

  tooltip.style.left = tooltip.style.top = "0";
  const { offsetWidth, offsetHeight } = tooltip;
  tooltip.classList.toggle("pinned", pinned && tooltip.scrollHeight > offsetHeight);
  tooltip.style.left = beside(left, offsetWidth, innerWidth);
  tooltip.style.top = beside(top + stage.offsetTop, offsetHeight, innerHeight);
}
