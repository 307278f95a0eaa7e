import { expect, it } from "vitest";
import { sceneGraph } from "../../../src/core/links/graph.js";

/** Ids that begin with `here` are on the scene. A link that begins with `<` is inward. */
function graphOf(written, ends = {}) {
  const read = new Set();
  const trials = Object.entries(written).map(([id, { to = [], original }]) => ({
    id,
    original,
    isPlaced: id.startsWith("here"),
    isPlayedCopy: id.startsWith("copy"),
    mentions: to.map((name) => name.replace("<", "")),
    links() {
      read.add(id);
      return to.map((name) => ({ isInward: name[0] === "<", name: name.replace("<", "") }));
    },
  }));
  const { nodes, edges } = sceneGraph({
    trials,
    isOnScene: (id) => id.startsWith("here"),
    endsOf: ({ name }, { id }) => (ends[`${id} ${name}`] ?? [name]).map((id) => ({ id })),
  });
  return { nodes: nodes.sort(), edges: edges.map(({ from, to }) => `${from}>${to}`).sort(), read };
}

it("has what the scene reaches and what reaches it, and reads nothing else", () => {
  const { nodes, edges, read } = graphOf({
    prologue: { to: ["heist"] },
    heist: { to: ["hereDoor", "table"] },
    hereTrap: { to: ["<hereDoor", "chase", "hereTrap"] },
    hereLone: {},
    chase: { to: ["macro", "hereTrap"] },
    sequel: { to: ["epilogue"] },
    farTrap: { to: ["macro", "table"] },
  });
  expect(nodes).toEqual(["chase", "heist", "hereDoor", "hereLone", "hereTrap", "macro", "prologue", "table"]);
  expect(edges).toEqual([
    "chase>hereTrap",
    "chase>macro",
    "heist>hereDoor",
    "heist>table",
    "hereDoor>hereTrap",
    "hereTrap>chase",
    "hereTrap>hereTrap",
    "prologue>heist",
  ]);
  expect(read).not.toContain("farTrap");
});

it("leaves out another scene's trap that starts the same challenge", () => {
  expect(graphOf({ hereTrap: { to: ["chase"] }, chase: {}, farTrap: { to: ["chase"] } }).nodes).toEqual([
    "chase",
    "hereTrap",
  ]);
});

it("follows a link to a pattern to the copy that it means", () => {
  const written = { herePit: { original: "item" }, heist: { to: ["item"] }, farTrap: { to: ["item"] } };
  const ends = { "heist item": ["herePit"], "farTrap item": ["farPit"] };
  expect(graphOf(written, ends).edges).toEqual(["heist>herePit"]);
});

it("has the copies of its trials that are being played", () => {
  const { nodes } = graphOf({
    hereTrap: { to: ["chase"] },
    chase: { to: ["macro"] },
    copyRunning: { original: "chase", to: ["macro"] },
    copyOfAnother: { original: "heist", to: ["macro"] },
  });
  expect(nodes).toEqual(["chase", "copyRunning", "hereTrap", "macro"]);
});
