// The overlay grid. It may have a million cells, so only those in view are drawn.
/* global unpackText, unpackIntegers, unpackPositions */
/* exported loadGrid */
"use strict";

const LEAST_CELL = 7; // pixels across, for lines to be drawn
const LEAST_NUMBER = 6; // pixels high
const LARGEST_NUMBER = 14; // unless the map asks for more

/** @typedef {Awaited<ReturnType<typeof loadGrid>>} Grid */

/** @param {GridData} data */
async function loadGrid(data) {
  const { xs, ys } = await unpackPositions(data);
  const faces = await unpackIntegers(data.faces);
  const labels = (await unpackText(data.labels)).split("\n");

  /**
   * How far a point is outside a cell, which is negative within.
   * @type {(cell: number, x: number, y: number) => number}
   */
  const outside = (cell, x, y) => Math.max(...data.shapes[faces[cell]].map(([ax, ay], i, corners) => {
    const [bx, by] = corners[(i + 1) % corners.length];

    return ((x - xs[cell] - ax) * (by - ay) - (y - ys[cell] - ay) * (bx - ax)) / Math.hypot(bx - ax, by - ay);
  }));

  /** @type {(x0: number, y0: number, x1: number, y1: number) => number[]} */
  function within(x0, y0, x1, y1) {
    const reach = 1.5 * data.size;
    const cells = [];

    for (let i = 0; i < xs.length; i++)
      if (ys[i] > y0 - reach && ys[i] < y1 + reach && xs[i] > x0 - reach && xs[i] < x1 + reach) cells.push(i);
    return cells;
  }

  /** @param {string} label */
  const plain = (label) => label.toLowerCase().replace(/ /g, "").replace(/−/g, "-").replace(/^0+(?=\d)/, "");

  /** @type {(context: CanvasRenderingContext2D, cells: number[], view: View, map: MapData, names: number[][]) => void} */
  function drawNumbers(context, cells, view, map, names) {
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.strokeStyle = data.halo;
    context.fillStyle = data.number;
    data.largest.forEach((largest, face) => {
      const size = Math.min(data.fixedSize ? data.numberSize : Math.min(data.numberSize * view.scale, LARGEST_NUMBER), largest * view.scale);
      /** @type {(at: number, half: number, side: number) => number} */
      const onMap = (at, half, side) => Math.min(Math.max(at * view.scale, half), side * view.scale - half);

      if (size < LEAST_NUMBER) return;
      context.font = `semi-condensed ${size}px "DejaVu Sans", sans-serif`;
      context.lineWidth = size / 6;
      for (const cell of cells.filter((one) => faces[one] === face)) {
        const half = 0.33 * size * labels[cell].length;
        const x = view.x + onMap(xs[cell], half, map.width);
        const y = view.y + onMap(ys[cell] - data.lifts[face], 0.55 * size, map.height) + 0.06 * size;

        if (names.some(([x0, y0, x1, y1]) => x + half > x0 && x - half < x1 && y + size / 3 > y0 && y - size / 3 < y1)) continue;
        context.strokeText(labels[cell], x, y);
        context.fillText(labels[cell], x, y);
      }
    });
  }

  return {
    /** @type {(x: number, y: number) => string | undefined} */
    labelAt: (x, y) => labels[within(x, y, x, y).filter((cell) => labels[cell])
      .sort((a, b) => outside(a, x, y) - outside(b, x, y))[0]],

    /** @param {string} text */
    find(text) {
      const wanted = plain(text);
      const cell = /\d/.test(wanted) ? labels.findIndex((label) => plain(label) === wanted) : -1;

      return cell < 0 ? undefined : { label: labels[cell], x: xs[cell], y: ys[cell], size: data.size };
    },

    size: data.size,

    /**
     * No number is drawn in the boxes of the names.
     * @type {(context: CanvasRenderingContext2D, view: View, map: MapData, width: number, height: number, names: number[][]) => void}
     */
    draw(context, view, map, width, height, names) {
      if (data.size * view.scale < LEAST_CELL) return;

      const cells = within(-view.x / view.scale, -view.y / view.scale,
        (width - view.x) / view.scale, (height - view.y) / view.scale);

      context.beginPath();
      for (const cell of cells) {
        data.shapes[faces[cell]].forEach(([ax, ay], i, corners) => {
          const [bx, by] = corners[(i + 1) % corners.length];

          // Neighbours run along their common side in opposite ways; one of those is drawn.
          if (by - ay + 0.1 * (bx - ax) > 0) {
            context.moveTo(view.x + (xs[cell] + ax) * view.scale, view.y + (ys[cell] + ay) * view.scale);
            context.lineTo(view.x + (xs[cell] + bx) * view.scale, view.y + (ys[cell] + by) * view.scale);
          }
        });
      }
      context.lineJoin = "round";
      context.strokeStyle = data.line;
      context.lineWidth = data.lineWidth;
      context.stroke();
      drawNumbers(context, cells, view, map, names);
    },
  };
}
