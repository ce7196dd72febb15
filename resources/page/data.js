// What the page is given, and how to unpack it. The page's scripts share one scope.
/* exported maps, element, make, findMap, holds, unpack, unpackText, unpackIntegers, unpackPositions */
"use strict";

/**
 * @typedef {string} Packed Gzipped bytes, in base64.
 * @typedef {{step: number, x: Packed, y: Packed}} Positions
 * @typedef {{label: string, values: Packed, names?: (string | null)[],
 *            unit?: string, lowest?: number, step?: number}} Fact
 * @typedef {{id: string, name: string, kind: string, facts: string[], x: number, y: number,
 *            link?: number, box?: number[][]}} Thing Its name may be empty. Facts are labels and values by turns.
 * @typedef {Thing & {radius: number, look?: number}} Place One with a look is drawn as its circle.
 * @typedef {Thing & {box: number[][]}} Area
 * @typedef {Area & {frame: number[][]}} Region
 * @typedef {Area & {closed: boolean, points: number[][], place?: string}} Shape A room stands for its place.
 * @typedef {{link: number, box: number[][]}} Inset The part that another map shows by itself.
 * @typedef {{layer: string, right: boolean, bottom: boolean, width: number, height: number,
 *            svg: Packed}} Piece
 * @typedef {{zoom: number, svg: Packed, furniture?: Piece[]}} Level
 * @typedef {Positions & {faces: Packed, labels: Packed, shapes: number[][][], largest: number[],
 *            lifts: number[], size: number, line: string, lineWidth: number, number: string, halo: string,
 *            numberSize: number, fixedSize: boolean}} GridData
 * @typedef {{columns: number, rows: number, coats: Packed, terrains: Packed,
 *            facts: Record<number, string[]>}} TilesData Tiles go by their squares of the sheet, from 1.
 * @typedef {{id: number, name: string, parent: number | null, width: number, height: number,
 *            ground?: string, otherGround?: string, tiles?: TilesData,
 *            layers: {id: string, label: string, shown: boolean}[], lines: Level[], labels: Level[],
 *            locations: Place[], looks: string[][], regions: Region[], areas: Area[], shapes: Shape[],
 *            furniture: Piece[], insets: Inset[], explored?: number[][], fog?: {columns: number, rows: number, hidden: Packed},
 *            cells?: Positions & {facts: Fact[]}, grid?: GridData}} MapData
 */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {MapData[]} */
const maps = JSON.parse(element("data").textContent || "[]");

/** @param {number | null | undefined} wanted */
const findMap = (wanted) => maps.find(({ id }) => id === wanted);

/** @type {(box: number[][], x: number, y: number) => boolean} */
const holds = ([[x0, y0], [x1, y1]], x, y) => x >= x0 && x < x1 && y >= y0 && y < y1;

/**
 * A new element. What it is given as text stays text.
 * @param {string} tag
 * @param {(string | Node)[]} children
 * @param {() => void} [onClick]
 */
function make(tag, children, onClick) {
  const made = document.createElement(tag);

  made.append(...children);
  if (onClick) made.addEventListener("click", onClick);
  return made;
}

/** @param {Packed} packed */
function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const gunzip = new /** @type {any} */ (window).DecompressionStream("gzip");

  return new Response(new Blob([bytes]).stream().pipeThrough(gunzip));
}

/** @param {Packed} packed */
const unpackText = (packed) => unpack(packed).text();

/**
 * They are stored as differences, with the sign in the lowest bit, and all first bytes first.
 * @param {Packed} packed
 */
async function unpackIntegers(packed) {
  const planes = new Uint8Array(await unpack(packed).arrayBuffer());
  const values = new Int32Array(planes.length / 4);
  const count = values.length;

  for (let i = 0, last = 0; i < count; i++) {
    const folded = planes[i] | planes[count + i] << 8 | planes[2 * count + i] << 16 | planes[3 * count + i] << 24;

    values[i] = last += (folded >>> 1) ^ -(folded & 1);
  }
  return values;
}

/** @param {Positions} positions */
async function unpackPositions({ step, x, y }) {
  const xs = Float32Array.from(await unpackIntegers(x), (steps) => steps * step);
  const ys = Float32Array.from(await unpackIntegers(y), (steps) => steps * step);

  return { xs, ys };
}
