// As much of Node.js as the benchmark uses.
declare const process: { argv: string[] };
declare module "node:fs" {
  export function readFileSync(path: string): Uint8Array;
}
