// Every kind of puzzle. A new one is a folder, and a line here.
export { riddle } from "./riddle/index.js";
export { cryptogram } from "./cryptogram/index.js";
export { wordSearch } from "./word-search/index.js";
export { quotationBox } from "./quotation-box/index.js";
export { acrostic } from "./acrostic/index.js";
export { crisscross } from "./crisscross/index.js";
export { crossword } from "./crossword/index.js";
export { numberGrid } from "./number-grid/index.js";
export { logic } from "./logic/index.js";
export { maze } from "./maze/index.js";
export { sequence } from "./sequence/index.js";
export { dials } from "./dials/index.js";
export { floor } from "./floor/index.js";
export { lights } from "./lights/index.js";
export { beam } from "./beam/index.js";
export { measures } from "./measures/index.js";
