// A scene keeps a spare of each trial that it needs, because no hook can add to what Foundry exports.
import * as v from "valibot";
import { deletionOf } from "../../compat.js";
import { MODULE_ID } from "../../constants.js";

const spareSchema = v.object({
  uuid: v.string(),
  /** Its feature's. */
  kind: v.string(),
  /** The name of the journal that held it. */
  journal: v.optional(v.string()),
  /** It works something on the scene, itself or through others, so each copy of the scene needs its own. */
  isBound: v.boolean(),
  folder: v.optional(v.string()),
  original: v.optional(v.string()),
  draft: v.object({
    name: v.string(),
    img: v.optional(v.string()),
    source: v.optional(v.object({ book: v.string(), page: v.string(), custom: v.string() })),
    description: v.object({ value: v.string(), gm: v.string() }),
    definition: v.record(v.string(), v.unknown()),
  }),
});
export type Spare = v.InferOutput<typeof spareSchema>;

const flagSchema = v.object({
  scene: v.string(),
  /** The server sets a document's time of creation, so this tells the scene from one of its id in another world. */
  created: v.number(),
  /** As JSON, because Foundry would expand and merge an object. */
  trials: v.string(),
});
export type SparesFlag = v.InferOutput<typeof flagSchema>;

/** Stands in `created` from an Adventure's import until the scene has been given its trials. */
export const IMPORTED = -1;

export function flagOf(scene: Scene): SparesFlag | undefined {
  const flag = scene.getFlag(MODULE_ID, "spares");
  return v.is(flagSchema, flag) ? flag : undefined;
}

export function flagFor(scene: Scene, spares: Spare[]): SparesFlag {
  return { scene: scene.id ?? "", created: scene._stats.createdTime ?? 0, trials: JSON.stringify(spares) };
}

/** Whether the flag was written for another scene, of which this is a copy or an import. */
export function isFromElsewhere(flag: SparesFlag, scene: Scene): boolean {
  const own = flagFor(scene, []);
  return flag.scene !== own.scene || flag.created !== own.created;
}

/** One that cannot be read is left out, and so is named to the GM as missing. */
export function sparesIn({ trials }: SparesFlag): Spare[] {
  const list = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(v.unknown())), trials);
  return list.success ? list.output.filter((one) => v.is(spareSchema, one)) : [];
}

export async function storeFlag(scene: Scene, flag: SparesFlag | undefined): Promise<void> {
  const isThere = (): boolean => game.scenes.has(scene.id ?? "");
  const stored = flagOf(scene);
  const isSame = (["scene", "created", "trials"] as const).every((key) => stored?.[key] === flag?.[key]);
  if (isSame || !isThere()) return;
  const changes = flag ? { spares: flag } : deletionOf(["spares"]);
  // It is no fault if somebody has just deleted the scene.
  await scene.update({ flags: { [MODULE_ID]: changes } }).catch((error: unknown) => {
    if (isThere()) throw error;
  });
}
