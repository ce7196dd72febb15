// Prints the median time, in ms, that Delaunator takes for a file of little-endian doubles, x and y
// by turns: node delaunator.mjs MODULE POINTS
import { readFileSync } from "node:fs";

const WARMING = 3;
const RUNS = 7;

/** @param {{default: new (coordinates: Float64Array) => object}} peer */
function measure(peer) {
  const points = new Float64Array(new Uint8Array(readFileSync(process.argv[3])).buffer);
  /** @type {number[]} */
  const times = [];

  for (let run = 0; run < WARMING + RUNS; run++) {
    const start = performance.now();

    new peer.default(points);
    times.push(performance.now() - start);
  }
  console.log(times.slice(WARMING).sort((a, b) => a - b)[(RUNS - 1) / 2]);
}

import(process.argv[2]).then(measure);
