// `node compress.js QUALITY FOLDER NAME_bg.wasm...` writes each FOLDER/NAME.bin, as Brotli, for `scripts/web`.

import { readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

const [quality, folder, ...modules] = process.argv.slice(2);
const params = {
  [constants.BROTLI_PARAM_QUALITY]: Number(quality),
  [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
};

/** @param {string} module */
async function compress(module) {
  const bytes = await promisify(brotliCompress)(await readFile(module), { params });
  await writeFile(join(folder, `${basename(module, "_bg.wasm")}.bin`), bytes);
}

await Promise.all(modules.map(compress));
