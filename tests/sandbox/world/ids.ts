// The starting world, for tests. Squares are [column, row], 100 px and 5 ft each, with no padding.
//
//                1111111111222222
//       1234567890123456789012345
//    1  ..........
//    2  ..........          .....     hall: columns 1-10, rows 1-8
//    3  .B........          .....     corridor: columns 11-20, row 4
//    4  .S..................|....     vault: columns 21-25, rows 2-7, behind the door on the west edge of [21, 4]
//    5  .I........     .    .....
//    6  .T........     .    .....     B Brenna, S Sorrel, I Ilvara, T Thorgrim
//    7  ..........     .    .....
//    8  ..........   ......           shrine: columns 14-19, rows 8-13
//    9      -        ......
//   10      .        ......           the other door is on the north edge of [5, 9]
//   11   .......     ......
//   12   .......     ......           guardroom: columns 2-8, rows 11-14
//   13   ...g...     ......           g the goblin
//   14   .......

export const SQUARE = 100;
export const SCENE_ID = "sceneDungeon0000";
export const PARTY_ID = "actorParty000000";
export const CART_ID = "actorCart0000000";
export const ITEM_ID = "itemRope00000000";
export const SPELL_ID = "itemSpell0000000";
export const DOORS = { vault: "doorVault0000000", guardroom: "doorGuardroom000" };

export const USERS = {
  gm: { id: "userGamemaster00", name: "Gamemaster", role: 4, color: "#e0a030" },
  assistant: { id: "userAssistant000", name: "Assistant", role: 3, color: "#a0a0b0" },
  player1: { id: "userPlayer100000", name: "Player 1", role: 1, color: "#a8402f" },
  player2: { id: "userPlayer200000", name: "Player 2", role: 1, color: "#3f7d4e" },
  player3: { id: "userPlayer300000", name: "Player 3", role: 1, color: "#5b4aa8" },
  player4: { id: "userPlayer400000", name: "Player 4", role: 1, color: "#2f6f9a" },
};

export const CHARACTERS = {
  fighter: {
    name: "Brenna",
    actorId: "actorBrenna00000",
    tokenId: "tokenBrenna00000",
    user: USERS.player1,
    square: [2, 3],
  },
  rogue: {
    name: "Sorrel",
    actorId: "actorSorrel00000",
    tokenId: "tokenSorrel00000",
    user: USERS.player2,
    square: [2, 4],
  },
  wizard: {
    name: "Ilvara",
    actorId: "actorIlvara00000",
    tokenId: "tokenIlvara00000",
    user: USERS.player3,
    square: [2, 5],
  },
  cleric: {
    name: "Thorgrim",
    actorId: "actorThorgrim000",
    tokenId: "tokenThorgrim000",
    user: USERS.player4,
    square: [2, 6],
  },
};

export const GOBLIN = {
  name: "Goblin",
  actorId: "actorGoblin00000",
  tokenId: "tokenGoblin00000",
  square: [5, 13],
};
