"use strict";

/**
 * @typedef {{type: "i8" | "i16" | "i32", data: string}} Packed
 * @typedef {{step: number, x: Packed, y: Packed}} Positions
 * @typedef {{label: string, values: Packed, names?: (string | null)[],
 *            unit?: string, lowest?: number, step?: number}} Fact
 * @typedef {{name: string, kind: string, description: string | null,
 *            x: number, y: number, radius: number}} Place
 * @typedef {{name: string, width: number, height: number, picture: string, locations: Place[],
 *            cells?: Positions & {facts: Fact[]}, grid?: Positions & {digits: number}}} MapData
 * @typedef {(x: number, y: number) => [string, string][]} Describer
 */

const ZOOM_STEP = 1.5;
const CLOSEST = 12; // times the zoom at which the whole map fits
const PAN_STEP = 80; // pixels
const PLACE_REACH = 8; // pixels

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const stage = element("stage");
const tooltip = element("tooltip");
const picture = /** @type {HTMLImageElement} */ (element("picture"));
const chooser = /** @type {HTMLSelectElement} */ (element("maps"));
/** @type {MapData[]} */
const maps = JSON.parse(element("data").textContent || "[]");

let map = maps[0];
/** @type {Describer[]} */
let describers = [];
/** The map's top left corner on the screen, and pixels to a map unit. */
const view = { x: 0, y: 0, scale: 1 };
/** @type {Map<number, {x: number, y: number}>} */
const pointers = new Map();

/** @param {Packed} packed */
function unpack(packed) {
  const text = atob(packed.data);
  const bytes = new Uint8Array(text.length);

  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new { i8: Int8Array, i16: Int16Array, i32: Int32Array }[packed.type](bytes.buffer);
}

/**
 * Returns a function that gives the index of the position nearest to a point.
 * @param {Positions} positions
 */
function nearestFinder(positions) {
  const xs = unpack(positions.x);
  const ys = unpack(positions.y);

  return (/** @type {number} */ x, /** @type {number} */ y) => {
    const u = x / positions.step;
    const v = y / positions.step;
    let best = -1;
    let least = Infinity;

    for (let i = 0; i < xs.length; i++) {
      const distance = (xs[i] - u) * (xs[i] - u) + (ys[i] - v) * (ys[i] - v);

      if (distance < least) {
        least = distance;
        best = i;
      }
    }
    return best;
  };
}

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

/**
 * @param {Positions & {facts: Fact[]}} cells
 * @returns {Describer}
 */
function cellDescriber(cells) {
  const nearest = nearestFinder(cells);
  const columns = cells.facts.map((fact) => unpack(fact.values));

  return (x, y) => {
    const cell = nearest(x, y);

    return cells.facts.flatMap((fact, i) => {
      const text = formatFact(fact, columns[i][cell]);

      return text === null ? [] : [[fact.label, text]];
    });
  };
}

/**
 * @param {Positions & {digits: number}} grid
 * @returns {Describer}
 */
function gridDescriber(grid) {
  const nearest = nearestFinder(grid);

  return (x, y) => [[tooltip.dataset.grid || "", `${nearest(x, y) + 1}`.padStart(grid.digits, "0")]];
}

/** @param {MouseEvent} event */
function showTooltip(event) {
  const x = (event.clientX - view.x) / view.scale;
  const y = (event.clientY - view.y) / view.scale;
  const onMap = x >= 0 && y >= 0 && x <= map.width && y <= map.height;
  const lines = onMap ? describers.flatMap((describe) => describe(x, y)) : [];

  tooltip.replaceChildren(...lines.flat().map((text, i) =>
    Object.assign(document.createElement(i % 2 ? "dd" : "dt"), { textContent: text })));
  tooltip.hidden = lines.length === 0;

  /** @type {(at: number, size: number, room: number) => string} */
  const beside = (at, size, room) => `${Math.max(0, at + 18 + size < room ? at + 18 : at - 12 - size)}px`;

  tooltip.style.left = tooltip.style.top = "0";
  const { offsetWidth, offsetHeight } = tooltip;
  tooltip.style.left = beside(event.clientX, offsetWidth, innerWidth);
  tooltip.style.top = beside(event.clientY, offsetHeight, innerHeight);
}

const fittingScale = () => Math.min(innerWidth / map.width, innerHeight / map.height);

/**
 * Moves the map, but never so far that the middle of the window leaves it.
 * @param {number} dx
 * @param {number} dy
 */
function pan(dx, dy) {
  view.x = Math.min(Math.max(view.x + dx, innerWidth / 2 - map.width * view.scale), innerWidth / 2);
  view.y = Math.min(Math.max(view.y + dy, innerHeight / 2 - map.height * view.scale), innerHeight / 2);
  picture.style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.scale})`;
  tooltip.hidden = true;
}

/** @param {number} factor */
function zoom(factor, x = innerWidth / 2, y = innerHeight / 2) {
  const scale = Math.min(Math.max(view.scale * factor, fittingScale() / 2), fittingScale() * CLOSEST);
  const growth = scale / view.scale - 1;

  view.scale = scale;
  pan((view.x - x) * growth, (view.y - y) * growth);
}

function fit() {
  view.scale = fittingScale();
  view.x = (innerWidth - map.width * view.scale) / 2;
  view.y = (innerHeight - map.height * view.scale) / 2;
  pan(0, 0);
}

/** @param {MapData} chosen */
function show(chosen) {
  map = chosen;
  describers = [describePlace];
  if (map.cells) describers.push(cellDescriber(map.cells));
  if (map.grid) describers.push(gridDescriber(map.grid));
  picture.src = `data:image/jpeg;base64,${map.picture}`;
  picture.style.width = `${map.width}px`;
  picture.style.height = `${map.height}px`;
  fit();
}

/** @param {PointerEvent} event */
function movePointer(event) {
  const last = pointers.get(event.pointerId);
  const now = { x: event.clientX, y: event.clientY };

  if (!last) {
    showTooltip(event);
    return;
  }

  const other = [...pointers.values()].find((pointer) => pointer !== last);

  pointers.set(event.pointerId, now);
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
  0: fit,
  ArrowLeft: () => pan(PAN_STEP, 0),
  ArrowRight: () => pan(-PAN_STEP, 0),
  ArrowUp: () => pan(0, PAN_STEP),
  ArrowDown: () => pan(0, -PAN_STEP),
};

stage.addEventListener("pointerdown", (event) => {
  stage.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
});
stage.addEventListener("pointermove", movePointer);
stage.addEventListener("pointerup", (event) => pointers.delete(event.pointerId));
stage.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
stage.addEventListener("mouseleave", () => (tooltip.hidden = true));
stage.addEventListener("click", showTooltip);
stage.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), event.clientX, event.clientY);
}, { passive: false });
stage.addEventListener("keydown", (event) => {
  if (event.key in keys && !event.ctrlKey && !event.metaKey) keys[event.key]();
});
element("zoom-in").addEventListener("click", keys["+"]);
element("zoom-out").addEventListener("click", keys["-"]);
element("fit").addEventListener("click", fit);
addEventListener("resize", fit);

chooser.append(...maps.map(({ name }) => new Option(name)));
chooser.hidden = maps.length < 2;
chooser.addEventListener("change", () => show(maps[chooser.selectedIndex]));
show(map);
stage.focus();
