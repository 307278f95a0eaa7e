// What an English name says of a hazard's form.
import type { Look } from "../fields/look.js";

/** The starts of words, or whole ones where a dot ends them. The first look that a name mentions is taken. */
const WORDS: [Look, string][] = [
  ["bars", "portcullis cage grate. grille bars."],
  ["chains", "chain manacle shackle fetter"],
  ["net", "net. nets. web cobweb noose snare lasso bola"],
  ["vines", "vine briar bramble thorn root creeper tendril tentacle kelp weed"],
  ["jaws", "jaw bite biting mantrap bear.trap maw. mimic clamp"],
  ["swarm", "swarm hornet bees. wasps. insect locust flies. midge gnat bats. hive beetle"],
  ["darts", "dart arrow bolt. bolts. crossbow arbalest ballista needle quarrel javelin volley"],
  ["spikes", "spike spear stake caltrop pike. pikes. impal skewer barbs."],
  ["blades", "blade scythe axe saw. saws. sawblade sword guillotine pendulum razor knife knives"],
  ["sand", "quicksand sand. sands. sandstorm dune mire bog. mud. tar. silt"],
  ["wind", "wind. winds. whirlwind gust gale tornado cyclone vortex updraft"],
  ["water", "water flood wave tide tidal current whirlpool drown sluice torrent geyser"],
  ["gas", "gas. gases. smoke fume mist fog. spore pollen vapo miasma cloud steam dust. mold mould"],
  ["stone", "rock boulder stone. stones. roof ceiling rubble cave.in collaps scree deadfall block. beam."],
  [
    "shockwave",
    "ram. log. hammer piston flail keg cask barrel cart. wagon stampede crushing.wall bell. bells. gong alarm",
  ],
  ["pit", "pit. pits. pitfall trapdoor chute crevasse sinkhole"],
  ["lightning", "lightning spark shock. electri"],
  ["flame", "fire flame lava magma ember burn"],
  ["frost", "frost ice. icy. snow avalanche blizzard"],
  ["rune", "rune glyph sigil curse ward. spell ray. rays."],
];

const PATTERNS = WORDS.map(([look, words]) => {
  const starts = words.split(" ").map((word) => word.replace(/\.$/, "\\b"));
  return { look, pattern: new RegExp(`\\b(?:${starts.join("|")})`, "i") };
});

export function looksNamedIn(name: string): Look[] {
  return PATTERNS.flatMap(({ look, pattern }) => (pattern.test(name) ? look : []));
}
