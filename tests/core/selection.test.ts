import { expect, it } from "vitest";
import { Selection } from "../../src/core/selection.js";

function selectionOf(letters) {
  const selection = new Selection();
  selection.list([...letters]);
  return selection;
}

it("a command acts on the current row until some are ticked", () => {
  const selection = selectionOf("abcde");
  expect(selection.chosen).toEqual(["a"]);
  for (const id of "db") selection.toggle(id);
  selection.moveTo("e");
  expect(selection.chosen).toEqual(["b", "d"]);
});

it("a range that shrinks or turns takes back only the ticks that it gave", () => {
  const selection = selectionOf("abcdef");
  selection.toggle("e");
  selection.moveTo("c");
  selection.extendTo("f");
  expect(selection.chosen.join("")).toBe("cdef");
  selection.extendTo("b");
  expect(selection.chosen.join("")).toBe("bce");
});

it("a row that leaves the list loses its tick, and its neighbour becomes current", () => {
  const selection = selectionOf("abcd");
  selection.tickAll(true);
  selection.moveTo("c");
  selection.list([..."ad"]);
  expect(selection.current).toBe("d");
  selection.list([..."abcd"]);
  expect(selection.chosen).toEqual(["a", "d"]);
  selection.list([]);
  expect([selection.current, selection.chosen]).toEqual([undefined, []]);
});
