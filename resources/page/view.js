// What is showing, and how it moves. While it moves, the pictures that are there are stretched;
// when it rests, they are drawn anew.
/* global maps, element, unpackText, loadGrid, loadTiles */
/* exported pan, zoom, reveal, fit, ring, showMap, showLayers, getOutlook, setOutlook, drawPiece, findLegend */
"use strict";

/** @typedef {{x: number, y: number, scale: number}} View The map's corner, and pixels to its unit. */
/** @typedef {{x: number, y: number, scale: number}} Outlook What is in the middle of the window, and how large. */

const CLOSEST = 16; // times the zoom at which the whole map fits
const LEAST_HOME = 1 / 8; // of the map's height, that shows at first however little is explored
const LEAST_RADIUS = 3; // pixels
const LEAST_NAMED_INSET = 70; // pixels across, for the name of a detail map to show
const TALLEST_NAME = 45; // pixels; a taller box is that of a slanted name, and mostly empty
const RESTING_TIME = 120; // ms
const SMALL_WINDOW = 700; // pixels; a narrower one has no room for all the furniture

const stage = element("stage");
const picture = /** @type {HTMLImageElement} */ (element("picture"));

let map = maps[0];
/** @type {Grid | undefined} */
let grid;
/** @type {Tiles | undefined} */
let tiles;
/** @type {View} */
const view = { x: 0, y: 0, scale: 1 };
let drawnView = { ...view };
/** @type {Record<string, Level | undefined>} */
const drawnLevels = {};
/** @type {{x: number, y: number} | undefined} */
let ringed;
/** @type {Outlook | undefined} It is undefined until the reader moves the map. */
let outlook;
let resting = 0;
let redraws = 0;

/** @param {Level[]} levels */
function nearestLevel(levels) {
  /** @param {Level} level */
  const distance = (level) => Math.abs(Math.log(level.zoom / view.scale));

  return levels.reduce((best, level) => (distance(level) < distance(best) ? level : best));
}

/** @param {string} id */
function clearCanvas(id) {
  const canvas = /** @type {HTMLCanvasElement} */ (element(id));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  canvas.width = stage.clientWidth * devicePixelRatio;
  canvas.height = stage.clientHeight * devicePixelRatio;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.rect(view.x, view.y, map.width * view.scale, map.height * view.scale);
  context.clip();
  return context;
}

/** Small ones lie on top. */
function drawSites() {
  const context = clearCanvas("sites");

  for (const site of [...map.locations].sort((a, b) => b.radius - a.radius)) {
    const [x, y] = [view.x + site.x * view.scale, view.y + site.y * view.scale];
    const radius = Math.max(site.radius * view.scale, LEAST_RADIUS);

    if (site.look === undefined || Math.min(x, y, stage.clientWidth - x, stage.clientHeight - y) < -radius) continue;
    [context.fillStyle, context.strokeStyle] = map.looks[site.look];
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }
}

/**
 * @param {Piece} piece
 * @param {number} size
 */
async function drawPiece(piece, size) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");

  svg.setAttribute("viewBox", `0 0 ${piece.width} ${piece.height}`);
  svg.style.cssText = `width: ${piece.width * size}px; height: ${piece.height * size}px`;
  svg.innerHTML = await unpackText(piece.svg);
  return svg;
}

const findLegend = () => map.furniture.find(({ layer }) => layer === "legend");

/**
 * Where the legend would be too small to read or cover the map, a button stands in for it.
 * @param {Level} level
 */
function makeFurniture(level) {
  const legend = findLegend();
  const isCramped = legend !== undefined && (stage.clientWidth < SMALL_WINDOW || legend.height > 0.7 * stage.clientHeight);

  element("legend").hidden = !isCramped;
  return Promise.all([...map.furniture, ...level.furniture || []].filter((piece) => !isCramped || piece !== legend).map(async (piece) => {
    // The scale bar grows with the map, or it would lie.
    const svg = await drawPiece(piece, piece.layer === "scale-bar" ? view.scale / level.zoom
      : Math.min(stage.clientWidth / SMALL_WINDOW, piece === legend ? 1 : stage.clientHeight / SMALL_WINDOW + 0.3, 1));

    svg.dataset.layer = piece.layer;
    svg.style[piece.right ? "right" : "left"] = svg.style[piece.bottom ? "bottom" : "top"] = "0";
    return svg;
  }));
}

/** The boxes of the names and symbols on the stage. */
function measureNames() {
  return [...element("labels").querySelectorAll("[data-thing]")]
    .map((label) => label.getBoundingClientRect())
    .filter(({ left, right, top, bottom }) => right > 0 && left < innerWidth && bottom > 0 && top < innerHeight && bottom - top < TALLEST_NAME)
    .map(({ left, right, top, bottom }) => [left, top - stage.offsetTop, right, bottom - stage.offsetTop]);
}

function place() {
  const stretch = view.scale / drawnView.scale;

  picture.style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.scale * map.width / picture.width})`;
  element("overlay").style.transform =
    `translate(${view.x - drawnView.x * stretch}px, ${view.y - drawnView.y * stretch}px) scale(${stretch})`;
  element("insets").querySelectorAll("div").forEach((frame, i) => {
    const [[x0, y0], [x1, y1]] = map.insets[i].box;

    frame.style.cssText = `left: ${view.x + x0 * view.scale}px; top: ${view.y + y0 * view.scale}px; ` +
      `width: ${(x1 - x0) * view.scale}px; height: ${(y1 - y0) * view.scale}px`;
    frame.classList.toggle("small", map.cells !== undefined && (x1 - x0) * view.scale < LEAST_NAMED_INSET);
  });
  element("ring").hidden = !ringed;
  if (ringed) element("ring").style.transform = `translate(${view.x + ringed.x * view.scale}px, ${view.y + ringed.y * view.scale}px)`;
}

async function redraw() {
  const turn = ++redraws;
  const levels = Object.entries({ lines: nearestLevel(map.lines), labels: nearestLevel(map.labels) });
  const texts = await Promise.all(levels.map(([id, level]) => (drawnLevels[id] === level ? "" : unpackText(level.svg))));
  const furniture = await makeFurniture(levels[1][1]);

  if (turn !== redraws) return;
  // Not in percent, or a change of the window's size would pull it off the ground.
  element("overlay").style.width = `${stage.clientWidth}px`;
  element("overlay").style.height = `${stage.clientHeight}px`;
  levels.forEach(([id, level], i) => {
    const unit = level.zoom / view.scale;

    if (texts[i]) element(id).innerHTML = texts[i];
    drawnLevels[id] = level;
    element(id).setAttribute("viewBox",
      [-view.x, -view.y, stage.clientWidth, stage.clientHeight].map((pixels) => pixels * unit).join(" "));
    element(id).style.clipPath = `inset(${view.y}px ${stage.clientWidth - view.x - map.width * view.scale}px ` +
      `${stage.clientHeight - view.y - map.height * view.scale}px ${view.x}px)`;
  });
  element("furniture").replaceChildren(...furniture);
  const tilesContext = clearCanvas("tiles");
  if (tiles) tiles.draw(tilesContext, view, stage.clientWidth, stage.clientHeight);
  drawSites();
  drawnView = { ...view };
  place();
  const gridContext = clearCanvas("grid");
  if (grid) grid.draw(gridContext, view, map, stage.clientWidth, stage.clientHeight, measureNames());
  stage.removeAttribute("aria-busy");
}

const fittingScale = () => Math.min(stage.clientWidth / map.width, stage.clientHeight / map.height);

/**
 * Moves the map, but never so far that the middle of the window leaves it.
 * @param {number} dx
 * @param {number} dy
 */
function pan(dx, dy) {
  const [x, y] = [stage.clientWidth / 2, stage.clientHeight / 2];

  view.x = Math.min(Math.max(view.x + dx, x - map.width * view.scale), x);
  view.y = Math.min(Math.max(view.y + dy, y - map.height * view.scale), y);
  outlook = { x: (x - view.x) / view.scale, y: (y - view.y) / view.scale, scale: view.scale };
  place();
  element("tooltip").hidden = true;
  stage.setAttribute("aria-busy", "true");
  redraws++;
  clearTimeout(resting);
  resting = setTimeout(redraw, RESTING_TIME);
}

/** @param {number} scale */
const limitScale = (scale) => Math.min(Math.max(scale, fittingScale() / 2), Math.max(fittingScale() * CLOSEST, 8));

/** @param {number} factor */
function zoom(factor, x = stage.clientWidth / 2, y = stage.clientHeight / 2) {
  const growth = limitScale(view.scale * factor) / view.scale - 1;

  view.scale *= 1 + growth;
  pan((view.x - x) * growth, (view.y - y) * growth);
}

/** @param {Outlook} wanted */
function lookAt({ x, y, scale }) {
  view.scale = limitScale(scale);
  view.x = stage.clientWidth / 2 - x * view.scale;
  view.y = stage.clientHeight / 2 - y * view.scale;
  pan(0, 0);
}

/**
 * Brings a box into the middle of the window, as large as fits.
 * @param {number[][]} box
 * @param {number} least The map units that show each way, however small it is.
 */
function reveal([[x0, y0], [x1, y1]], least) {
  const scale = Math.min(stage.clientWidth / Math.max(1.15 * (x1 - x0), least), stage.clientHeight / Math.max(1.15 * (y1 - y0), least));

  lookAt({ x: (x0 + x1) / 2, y: (y0 + y1) / 2, scale: Math.max(scale, fittingScale()) });
}

/** Shows what the players have explored, or else the whole map. */
function fit() {
  if (map.explored) reveal(map.explored, LEAST_HOME * map.height);
  if (!map.explored || view.scale === fittingScale()) lookAt({ x: map.width / 2, y: map.height / 2, scale: fittingScale() });
  outlook = undefined;
}

const getOutlook = () => outlook;

/** @param {Outlook} [wanted] */
const setOutlook = (wanted) => (wanted ? lookAt(wanted) : fit());

/** @param {{x: number, y: number}} [at] */
function ring(at) {
  ringed = at;
  place();
}

/** @param {Set<string>} switched The layers that are not as they were at first. */
function showLayers(switched) {
  element("switched").textContent = map.layers.filter(({ id, shown }) => shown === switched.has(id))
    .map(({ id }) => `[data-layer="${id}"] { display: none; }`).join("\n");
  if (map.ground) picture.src = `data:image/jpeg;base64,${switched.has("nation-fill") ? map.otherGround : map.ground}`;
}

/**
 * The stage must have a frame for each of its insets.
 * @param {MapData} chosen
 * @param {Outlook} [wanted]
 */
async function showMap(chosen, wanted) {
  map = chosen;
  ringed = undefined;
  grid = tiles = undefined;
  for (const id of ["lines", "labels", "furniture"]) {
    element(id).replaceChildren();
    drawnLevels[id] = undefined;
  }
  ["tiles", "sites", "grid"].forEach(clearCanvas);
  picture.width = 1000;
  picture.style.height = `${1000 * map.height / map.width}px`;
  showLayers(new Set());
  setOutlook(wanted);

  const loaded = await Promise.all([chosen.grid && loadGrid(chosen.grid), chosen.tiles && loadTiles(chosen.tiles)]);

  if (map === chosen) {
    [grid, tiles] = loaded;
    if (tiles) picture.src = tiles.overview;
    setOutlook(outlook);
  }
}
