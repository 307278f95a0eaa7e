// After dnd5e's module/data/fields/advantage-mode-field.mjs, without its overrides.
import { getProperty, setProperty } from "../../common/utils.js";

const countsPath = (path) => path.replace(/mode$/, "modeCounts");

export const AdvantageModeField = {
  setMode(model, path, mode) {
    setProperty(model, countsPath(path), [...(getProperty(model, countsPath(path)) ?? []), mode]);
    setProperty(model, path, this.combineFields(model, [path]).mode);
  },

  combineFields(model, paths) {
    const modes = paths.flatMap((path) => [
      getProperty(model._source, path),
      ...(getProperty(model, countsPath(path)) ?? []),
    ]);
    const [advantage, disadvantage] = [modes.includes(1), modes.includes(-1)];
    return { advantage, disadvantage, mode: advantage - disadvantage };
  },
};

export const checkModePaths = (ability, group, key) => [
  `abilities.${ability}.check.roll.mode`,
  ...(key ? [`${group}.${key}.roll.mode`] : []),
];
