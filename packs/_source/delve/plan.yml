# The sample delve's ground plan, in squares from the top left. The walls and the picture are both made from it.
name: The Light on Gannet Rock
columns: 25
rows: 17
coast:
  [
    [0.8, 3],
    [2, 1],
    [5, 0.6],
    [8, 1.6],
    [12, 1.4],
    [15, 0.7],
    [20.5, 0.5],
    [23.3, 1.8],
    [24, 5],
    [23.4, 7.6],
    [24.3, 10.6],
    [23.2, 13.8],
    [20, 14.6],
    [16.6, 14.2],
    [14.8, 16],
    [10, 16.2],
    [8, 15.2],
    [7.6, 11],
    [3.2, 10.2],
    [2, 8.8],
    [0.6, 6.4],
  ]
rooms:
  - floor: quay
    outline: [[3, 10], [8, 10], [8, 12], [8, 13], [8, 15], [3, 15], [3, 13], [1, 13], [1, 12], [3, 12]]
    # Its edges from this corner on are the waterside, which stops feet and not eyes.
    openFrom: 4
  - floor: boards
    outline: [[8, 12], [9, 12], [9, 10], [11, 10], [12, 10], [14, 10], [14, 15], [9, 15], [9, 13], [8, 13]]
  - floor: flags
    outline:
      [
        [11, 10],
        [11, 7],
        [8, 7],
        [8, 3],
        [13, 3],
        [13, 4],
        [14, 4],
        [14, 5],
        [13, 5],
        [13, 7],
        [12, 7],
        [12, 10],
      ]
  - floor: sand
    outline:
      [
        [14, 4],
        [14.3, 2.8],
        [15.6, 1.9],
        [17, 2],
        [19, 2],
        [20.4, 1.7],
        [21.8, 2.6],
        [22.3, 4.4],
        [22, 6.2],
        [21, 7],
        [21, 8],
        [20, 8],
        [20, 7],
        [19, 7],
        [17, 7],
        [15.6, 7.1],
        [14.3, 6.3],
        [14, 5],
      ]
  - floor: flags
    outline:
      [
        [20, 8],
        [21, 8],
        [22.3, 8.7],
        [23, 10],
        [23, 11],
        [22.3, 12.3],
        [21, 13],
        [20, 13],
        [18.7, 12.3],
        [18, 11],
        [18, 10],
        [18.7, 8.7],
      ]
  - floor: tiles
    outline:
      [
        [3.8, 1.9],
        [5.2, 1.9],
        [6.4, 2.6],
        [7.1, 3.8],
        [7.1, 5.2],
        [6.4, 6.4],
        [5.2, 7.1],
        [3.8, 7.1],
        [2.6, 6.4],
        [1.9, 5.2],
        [1.9, 3.8],
        [2.6, 2.6],
      ]
doors:
  - { id: frontDoor, from: [8, 12], to: [8, 13], isLocked: true }
  - { id: lodgeDoor, from: [11, 10], to: [12, 10] }
  - { id: tideDoor, from: [14, 4], to: [14, 5], isLocked: true }
  - { id: stairDoor, from: [20, 8], to: [21, 8] }
# Where a teleport can land.
landings:
  - { id: lampRoom, name: The lamp room, corner: [3, 5], columns: 3, rows: 2 }
# The party's squares, in the order that they are filled.
entrance: [[6, 12], [6, 13], [5, 12], [5, 13], [6, 11], [5, 11], [4, 12], [4, 13], [4, 11], [3, 12]]
# Only drawn. Each is placed by its middle, and turned clockwise.
props:
  - { kind: jetty, at: [2, 12.5] }
  - { kind: boat, at: [1.6, 13.75], turn: -6 }
  - { kind: net, at: [4.2, 14.3], turn: 8 }
  - { kind: rope, at: [3.5, 11.45] }
  - { kind: crate, at: [3.55, 10.6], turn: 6 }
  - { kind: barrel, at: [7.45, 14.45] }
  - { kind: barrel, at: [6.7, 14.55] }
  - { kind: crate, at: [7.4, 10.6], turn: -9 }
  - { kind: lantern, at: [7.72, 11.6] }
  - { kind: rug, at: [11.5, 12.5] }
  - { kind: hearth, at: [13.62, 12.5] }
  - { kind: keeper, at: [12.55, 13.2], turn: 20 }
  - { kind: bed, at: [13.02, 10.55] }
  - { kind: table, at: [9.85, 10.7] }
  - { kind: barrel, at: [9.45, 11.55] }
  - { kind: barrel, at: [8.55, 3.55] }
  - { kind: barrel, at: [9.3, 3.5] }
  - { kind: barrel, at: [8.5, 4.3] }
  - { kind: crate, at: [8.6, 6.4], turn: 4 }
  - { kind: rope, at: [9.5, 6.45] }
  - { kind: horn, at: [12.1, 3.5], turn: 20 }
  - { kind: lantern, at: [12.7, 5.6] }
  - { kind: channel, at: [18, 4.5] }
  - { kind: wheel, at: [16.45, 2.55] }
  - { kind: boulders, at: [15.3, 6.3] }
  - { kind: boulders, at: [21.3, 2.9], turn: 130 }
  - { kind: net, at: [21.2, 5.2], turn: 80 }
  - { kind: stair, at: [20.5, 10.5] }
  - { kind: lamp, at: [4.5, 4.2] }
