export type EasyModerateHard = readonly [number, number, number];

export interface LevelRow {
  firstPrinting: EasyModerateHard;
  errata: EasyModerateHard;
  compendium: EasyModerateHard;
  /** Against one target. */
  damage: string;
}

/** Levels 1 to 30. */
export const BY_LEVEL: readonly LevelRow[] = [
  { firstPrinting: [10, 15, 20], errata: [5, 10, 15], compendium: [8, 12, 19], damage: "1d8+4" },
  { firstPrinting: [10, 15, 20], errata: [5, 10, 15], compendium: [9, 13, 20], damage: "1d8+5" },
  { firstPrinting: [10, 15, 20], errata: [5, 10, 15], compendium: [9, 13, 21], damage: "1d8+6" },
  { firstPrinting: [13, 17, 21], errata: [7, 12, 17], compendium: [10, 14, 21], damage: "2d6+5" },
  { firstPrinting: [13, 17, 21], errata: [7, 12, 17], compendium: [10, 15, 22], damage: "2d6+6" },
  { firstPrinting: [13, 17, 21], errata: [7, 12, 17], compendium: [11, 15, 23], damage: "2d6+7" },
  { firstPrinting: [15, 19, 23], errata: [8, 14, 19], compendium: [11, 16, 23], damage: "2d8+6" },
  { firstPrinting: [15, 19, 23], errata: [8, 14, 19], compendium: [12, 16, 24], damage: "2d8+7" },
  { firstPrinting: [15, 19, 23], errata: [8, 14, 19], compendium: [12, 17, 25], damage: "2d8+8" },
  { firstPrinting: [17, 21, 25], errata: [10, 16, 21], compendium: [13, 18, 26], damage: "2d8+9" },
  { firstPrinting: [17, 21, 25], errata: [10, 16, 21], compendium: [13, 19, 27], damage: "3d6+9" },
  { firstPrinting: [17, 21, 25], errata: [10, 16, 21], compendium: [14, 20, 28], damage: "3d6+10" },
  { firstPrinting: [18, 22, 26], errata: [11, 18, 23], compendium: [14, 20, 29], damage: "3d6+11" },
  { firstPrinting: [18, 22, 26], errata: [11, 18, 23], compendium: [15, 21, 29], damage: "3d6+12" },
  { firstPrinting: [18, 22, 26], errata: [11, 18, 23], compendium: [15, 22, 30], damage: "3d6+13" },
  { firstPrinting: [20, 24, 28], errata: [13, 20, 25], compendium: [16, 22, 31], damage: "3d8+11" },
  { firstPrinting: [20, 24, 28], errata: [13, 20, 25], compendium: [16, 23, 31], damage: "3d8+12" },
  { firstPrinting: [20, 24, 28], errata: [13, 20, 25], compendium: [17, 23, 32], damage: "3d8+13" },
  { firstPrinting: [22, 26, 30], errata: [14, 22, 27], compendium: [17, 24, 33], damage: "3d8+14" },
  { firstPrinting: [22, 26, 30], errata: [14, 22, 27], compendium: [18, 25, 34], damage: "3d8+15" },
  { firstPrinting: [22, 26, 30], errata: [14, 22, 27], compendium: [19, 26, 35], damage: "4d6+15" },
  { firstPrinting: [23, 27, 31], errata: [16, 24, 29], compendium: [20, 27, 36], damage: "4d6+16" },
  { firstPrinting: [23, 27, 31], errata: [16, 24, 29], compendium: [20, 27, 37], damage: "4d6+17" },
  { firstPrinting: [23, 27, 31], errata: [16, 24, 29], compendium: [21, 28, 37], damage: "4d6+18" },
  { firstPrinting: [24, 28, 32], errata: [17, 26, 31], compendium: [21, 29, 38], damage: "4d6+19" },
  { firstPrinting: [24, 28, 32], errata: [17, 26, 31], compendium: [22, 29, 39], damage: "4d8+16" },
  { firstPrinting: [24, 28, 32], errata: [17, 26, 31], compendium: [22, 30, 39], damage: "4d8+17" },
  { firstPrinting: [25, 29, 33], errata: [19, 28, 33], compendium: [23, 30, 40], damage: "4d8+18" },
  { firstPrinting: [25, 29, 33], errata: [19, 28, 33], compendium: [23, 31, 41], damage: "4d8+19" },
  { firstPrinting: [25, 29, 33], errata: [19, 28, 33], compendium: [24, 32, 42], damage: "4d8+20" },
];

/** Levels 1 to 34: a reward level can be four above the highest level of play. */
export const XP_BY_LEVEL: readonly number[] = [
  100, 125, 150, 175, 200, 250, 300, 350, 400, 500, 600, 700, 800, 1000, 1200, 1400, 1600, 2000, 2400, 2800,
  3200, 4150, 5100, 6050, 7000, 9000, 11000, 13000, 15000, 19000, 23000, 27000, 31000, 39000,
];

/** Levels 1 to 30, against several targets. */
// prettier-ignore
export const DAMAGE_TO_SEVERAL: readonly string[] = [
  "1d6+3", "1d6+4", "1d6+5", "1d8+5", "1d8+6", "1d8+6", "2d6+4", "2d6+5", "2d6+6", "2d6+6",
  "2d6+7", "2d8+6", "2d8+7", "2d8+7", "2d8+8", "3d6+8", "3d6+9", "3d6+9", "3d6+10", "3d6+11",
  "3d8+9", "3d8+9", "3d8+10", "3d8+11", "3d8+12", "4d6+11", "4d6+12", "4d6+13", "4d6+14", "4d6+15",
];
