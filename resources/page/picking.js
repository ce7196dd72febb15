// What is at a point.
/* global element, holds, unpack, unpackIntegers, unpackPositions, stage, map, grid, tiles, view */
/* exported loadFacts, pick, MOUSE_REACH, FINGER_REACH */
"use strict";

/** @typedef {(x: number, y: number) => string[]} Describer Gives labels and values by turns. */
/**
 * @typedef {{x: number, y: number, things: Thing[], regions: Region[], ground: string[]}} Spot
 * The thing that was meant comes first. So does the region, among those that share a square.
 */

const MOUSE_REACH = 6; // pixels
const FINGER_REACH = 20;
const SAME_SPOT = 5; // pixels, within which a place may be hidden by another
const LEAST_SHARED_CELL = 30; // pixels across a cell, from which its places are listed together

const words = /** @type {Record<string, string>} */ (element("tooltip").dataset);

/** @type {Map<MapData, Describer>} */
const cellDescribers = new Map();
/** @type {Map<MapData, Uint8Array>} */
const fogs = new Map();

/** @param {string} id */
const isShowing = (id) => !(element("switched").textContent || "").includes(`"${id}"`);

/** @param {string | null} [id] */
const findThing = (id) => [...map.locations, ...map.shapes, ...map.areas, ...map.regions].find((thing) => thing.id === id);

/**
 * How far a point of the stage is from each place's symbol or name, in pixels, by the place's id.
 * @type {(left: number, top: number) => Map<string, number>}
 */
function measureLabels(left, top) {
  const distances = new Map();

  for (const label of element("labels").querySelectorAll('[data-layer="locations"] [data-thing]')) {
    const box = label.getBoundingClientRect();
    const [id, y] = [label.getAttribute("data-thing"), top + stage.offsetTop];
    const outside = Math.hypot(Math.max(box.left - left, left - box.right, 0), Math.max(box.top - y, y - box.bottom, 0));

    if (box.width > 0) distances.set(id, Math.min(outside, distances.has(id) ? distances.get(id) : Infinity));
  }
  return distances;
}

/**
 * Only those that are drawn, the nearest first. Small circles lie on top of large ones.
 * @type {(x: number, y: number, reach: number) => Place[]}
 */
function findPlaces(x, y, reach) {
  const labels = measureLabels(view.x + x * view.scale, view.y + y * view.scale);

  return map.locations.map((place) => {
    const away = Math.hypot(place.x - x, place.y - y) * view.scale;
    const isCircle = place.look !== undefined;
    const toLabel = labels.get(place.id);
    const toBody = isCircle || map.tiles ? Math.max(away - place.radius * view.scale, 0) : Infinity;
    const distance = Math.min(toBody, toLabel === undefined ? Infinity : toLabel);

    return { place, distance, depth: distance + (isCircle ? place.radius : 0) / 1e3 + away / 1e6 };
  }).filter(({ distance }) => distance <= reach).sort((a, b) => a.depth - b.depth).map(({ place }) => place);
}

/**
 * Those that share its spot or its cell, and for which there may have been no room.
 * @param {Place} first
 */
function findCompanions(first) {
  const cells = grid && grid.size * view.scale >= LEAST_SHARED_CELL ? grid : undefined;

  return map.locations.filter((other) => {
    const away = Math.hypot(other.x - first.x, other.y - first.y);

    return away * view.scale <= SAME_SPOT ||
      (cells && away < 2 * cells.size && cells.labelAt(other.x, other.y) === cells.labelAt(first.x, first.y));
  });
}

/**
 * Whether a point is near its line or, if it is closed, within it.
 * @type {(shape: Shape, x: number, y: number, reach: number) => boolean}
 */
function isOnShape({ box: [[left, top], [right, bottom]], closed, points }, x, y, reach) {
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
 * A line is harder to point at than an area, so it comes first; but a numbered room comes before it.
 * @type {(x: number, y: number, reach: number) => (Thing | undefined)[]}
 */
function findShapes(x, y, reach) {
  /** @param {Shape} shape */
  const rank = (shape) => (shape.place ? 0 : 1 + Number(shape.closed));

  return map.shapes.filter((shape) => isOnShape(shape, x, y, shape.closed ? 0 : reach / 2 / view.scale + 2 / view.scale))
    .reverse().sort((a, b) => rank(a) - rank(b)).map((shape) => (shape.place ? findThing(shape.place) : shape));
}

/**
 * The nation, river or the like whose name is at a point of the stage.
 * @type {(left: number, top: number) => Thing | undefined}
 */
function findNamed(left, top) {
  const label = document.elementsFromPoint(left, top + stage.offsetTop).map((hit) => hit.closest("[data-thing]")).find(Boolean);

  return label ? findThing(label.getAttribute("data-thing")) : undefined;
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
 * For a point of the stage, and all within so many pixels of it.
 * @type {(left: number, top: number, reach: number) => Spot}
 */
function pick(left, top, reach) {
  const [x, y] = [(left - view.x) / view.scale, (top - view.y) / view.scale];
  /** @type {Spot} */
  const spot = { x, y, things: [], regions: [], ground: [] };

  if (!holds([[0, 0], [map.width, map.height]], x, y)) return spot;

  const places = isShowing("locations") ? findPlaces(x, y, reach) : [];

  if (places.length === 0 && isFogged(x, y)) return { ...spot, ground: [words.fog, words.unexplored, ...describeGrid(x, y)] };

  // A finger is seldom right on a place, and it is the ground under the place that matters.
  const at = places.length > 0 && places[0].look === undefined ? places[0] : spot;
  const describeGround = tiles ? tiles.factsAt : cellDescribers.get(map);
  const found = [...places, ...(places.length > 0 ? findCompanions(places[0]) : []),
    ...(isShowing("shapes") ? findShapes(x, y, reach) : []), findNamed(left, top)];

  return {
    x: at.x,
    y: at.y,
    things: /** @type {Thing[]} */ ([...new Set(found)].filter(Boolean)),
    regions: map.regions.filter(({ box }) => holds(box, at.x, at.y)).reverse()
      .sort((a, b) => Number(holds(b.frame, at.x, at.y)) - Number(holds(a.frame, at.x, at.y))),
    ground: [...(describeGround ? describeGround(at.x, at.y) : []), ...describeGrid(at.x, at.y)],
  };
}
