// Tile maps, drawn from the one sheet that all share.
/* global element, unpack */
/* exported loadTiles */
"use strict";

/**
 * @typedef {{overview: string, factsAt: (x: number, y: number) => string[],
 *            draw: (context: CanvasRenderingContext2D, view: View, width: number, height: number) => void}} Tiles
 */

const TILE = 32; // map units, and pixels of the sheet
const SHEET_COLUMNS = 32;
const LEAST_TILE = 4; // pixels; smaller ones are left to the overview, which has one for each

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
const makeCanvas = (width, height) => /** @type {CanvasRenderingContext2D} */ (
  Object.assign(document.createElement("canvas"), { width, height }).getContext("2d"));

/** @type {Promise<Map<number, CanvasRenderingContext2D>> | undefined} */
let sheets;

/** The sheet at each size of tile. Exact halvings let no tile bleed into the next. */
async function loadSheets() {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${element("sheet").textContent}` });
  /** @type {Map<number, CanvasRenderingContext2D>} */
  const sizes = new Map();

  await image.decode();
  for (let side = TILE; side >= 1; side /= 2) {
    const sheet = makeCanvas(image.width * side / TILE, image.height * side / TILE);
    const larger = sizes.get(2 * side);

    sheet.drawImage(larger ? larger.canvas : image, 0, 0, sheet.canvas.width, sheet.canvas.height);
    sizes.set(side, sheet);
  }
  return sizes;
}

/**
 * @param {TilesData} data
 * @returns {Promise<Tiles>}
 */
async function loadTiles({ columns, rows, facts, ...packed }) {
  const sizes = await (sheets = sheets || loadSheets());
  const [coats, terrains] = await Promise.all([packed.coats, packed.terrains]
    .map(async (numbers) => new Uint16Array(await unpack(numbers).arrayBuffer())));
  const sheetOf = (/** @type {number} */ side) => /** @type {CanvasRenderingContext2D} */ (sizes.get(side));
  const means = new Uint32Array(sheetOf(1).getImageData(0, 0, SHEET_COLUMNS, sheetOf(1).canvas.height).data.buffer);
  const overview = makeCanvas(columns, rows);

  overview.putImageData(new ImageData(
    new Uint8ClampedArray(Uint32Array.from(terrains, (number) => means[number - 1]).buffer), columns), 0, 0);

  /** @type {Tiles["draw"]} */
  function draw(context, view, width, height) {
    const size = TILE * view.scale;
    const side = Math.min(2 ** Math.ceil(Math.log2(size * devicePixelRatio)), TILE);
    const [left, top] = [Math.max(Math.floor(-view.x / size), 0), Math.max(Math.floor(-view.y / size), 0)];
    const across = Math.min(Math.ceil((width - view.x) / size), columns) - left;
    const down = Math.min(Math.ceil((height - view.y) / size), rows) - top;

    if (size < LEAST_TILE || across <= 0 || down <= 0) return;

    // Put together on whole pixels first, or there would be seams.
    const whole = makeCanvas(across * side, down * side);
    const sheet = sheetOf(side).canvas;

    for (let coat = 0; coat < coats.length; coat += terrains.length) {
      for (let y = 0; y < down; y++) {
        for (let x = 0; x < across; x++) {
          const square = coats[coat + (top + y) * columns + left + x] - 1;

          if (square < 0) continue;
          whole.drawImage(sheet, square % SHEET_COLUMNS * side, Math.floor(square / SHEET_COLUMNS) * side,
            side, side, x * side, y * side, side, side);
        }
      }
    }
    context.imageSmoothingEnabled = size * devicePixelRatio < 2 * TILE;
    context.drawImage(whole.canvas, view.x + left * size, view.y + top * size, across * size, down * size);
  }

  /** @type {Tiles["factsAt"]} */
  function factsAt(x, y) {
    const [column, row] = [Math.floor(x / TILE), Math.floor(y / TILE)];

    return [...facts[terrains[row * columns + column]] || [], element("tooltip").dataset.tile || "", `${column}, ${row}`];
  }

  return { overview: overview.canvas.toDataURL(), factsAt, draw };
}
