// The RollTables are made from the core's own data, so the two cannot drift apart.
import { createHash } from "node:crypto";
import { ARCHETYPES } from "../../src/core/hazard/one-roll/archetypes.js";
import { DOMAIN_SKILLS, type Face, type OneRollTable } from "../../src/core/hazard/one-roll/table.js";
import type { PackDocument, PackEntry } from "./content.js";
import { iconPath } from "./icons.js";

type ArchetypeName = keyof typeof ARCHETYPES;

const BORROWED = "from Instant Strike";
const ABOUT: Record<ArchetypeName, { icon: string; advice: string }> = {
  "instant-strike": { icon: "spiked-wall", advice: "Roll each table in this folder once." },
  displacement: {
    icon: "portculis",
    advice: `Roll each table in this folder once, and Sensory Tell and Reaction Pairing ${BORROWED}.`,
  },
  "ambient-affliction": {
    icon: "poison-gas",
    advice: `Roll each table in this folder once, and Sensory Tell, Reaction Pairing and Targeting ${BORROWED}.`,
  },
  utility: {
    icon: "secret-door",
    advice: "Roll each table in this folder once. A utility hazard harms nobody.",
  },
};

/** The same path always gives the same id, which links in users' worlds rely on. Never change this. */
function stableId(path: string): string {
  return createHash("sha256").update(path).digest("hex").slice(0, 16);
}

function titleOf(slug: string): string {
  return slug.replaceAll("-", " ").replaceAll(/\b\w/g, (letter) => letter.toUpperCase());
}

function folderDocument(path: string, name: string, parent: string | null, sort: number): PackDocument {
  const _id = stableId(path);
  return { _id, _key: `!folders!${_id}`, name, type: "RollTable", folder: parent, sorting: "m", sort };
}

function describeFace(face: Face): { name: string; description: string } {
  if ("fortune" in face) {
    const [fortune, misfortune] = [titleOf(face.fortune), titleOf(face.misfortune)];
    return {
      name: `Fortune: ${fortune}. Misfortune: ${misfortune}.`,
      description: `<p>${fortune} rolls the save twice and keeps the higher. ${misfortune} keeps the lower.</p>`,
    };
  }
  if (!face.domain) return { name: face.label, description: "" };
  const skill = DOMAIN_SKILLS[face.domain];
  const skillName = skill === "mysticism" ? "Mysticism (Arcana)" : titleOf(skill);
  return {
    name: face.label,
    description: `<p><strong>${titleOf(face.domain)}.</strong> Noticed and disabled with ${skillName}.</p>`,
  };
}

function tableDocument(
  archetype: ArchetypeName,
  slug: string,
  table: OneRollTable,
  sort: number,
): PackDocument {
  const path = `hazards/${archetype}/${slug}`;
  const _id = stableId(path);
  const img = iconPath(ABOUT[archetype].icon);
  const results = table.faces.map((face, index) => {
    const roll = index + 1;
    const resultId = stableId(`${path}/${roll}`);
    const ids = { _id: resultId, _key: `!tables.results!${_id}.${resultId}` };
    return { ...ids, type: "text", ...describeFace(face), img, weight: 1, range: [roll, roll], drawn: false };
  });
  return {
    _id,
    _key: `!tables!${_id}`,
    name: `${titleOf(archetype)}: ${titleOf(slug)}`,
    img,
    description: `<p>${ABOUT[archetype].advice}</p>`,
    formula: `1d${table.die}`,
    replacement: true,
    displayRoll: true,
    folder: stableId(`hazards/${archetype}`),
    sort,
    results,
  };
}

export function oneRollDocuments(): PackEntry[] {
  const hazards = folderDocument("hazards", "Hazards", null, 0);
  const documents = (Object.keys(ARCHETYPES) as ArchetypeName[]).flatMap((archetype, order) => [
    folderDocument(`hazards/${archetype}`, titleOf(archetype), hazards._id, order),
    ...Object.entries(ARCHETYPES[archetype]).map(([slug, table], sort) =>
      tableDocument(archetype, slug, table, sort),
    ),
  ]);
  return [hazards, ...documents].map((document) => ({ origin: `table "${document.name}"`, document }));
}
