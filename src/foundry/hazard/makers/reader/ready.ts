import { compileEachPattern } from "../../../../core/hazard/import/index.js";
import { eachInSlices } from "../../../ui/slices.js";

let compiling: Promise<void> | undefined;

/** Await it before reading. It compiles the reader's patterns a few at a time, so that the page does not freeze. */
export function readerReady(): Promise<void> {
  return (compiling ??= eachInSlices(compileEachPattern(), () => undefined));
}
