_id: cheesePress00000
_key: "!items!cheesePress00000"
name: Cheese Press
type: trials-and-traps.trap
img: modules/trials-and-traps/dist/icons/spiked-wall.svg
system:
  description:
    value: >-
      <p>The door slams. Grit trickles down every wall, and the ceiling starts to come down after it.</p>
    gm: >-
      <p>Fit it to a small room with one door, which locks when a second person is inside. Nothing is crushed
      until the ceiling's own turn. After three pressings, each harder than the last, it stops, and the door
      is only locked.</p>
  definition:
    kind: trap
    level: 11
    rank: elite
    role: obstacle
    settings: [dungeon]
    keywords: [descending ceiling, crushing ceiling, lowering roof, crusher]
    area: { width: 15, length: 15, height: 10 }
    notice:
      clues:
        - text: The ceiling does not touch the walls, and the walls are scored from top to bottom.
        - skill: investigation
          dc: easy
          locates: false
          text: There is a helmet on the floor, about as thick as a plate.
    triggers: [{ kind: crowd }]
    actions:
      - when: [turn]
        look: shockwave
        save: strength
        blast: { shape: area }
        effects:
          - { kind: damage, type: bludgeoning }
          - { kind: condition, condition: prone }
    rounds: 3
    escalation:
      - text: The ceiling is on your shoulders, and still coming.
        changes: [{ dc: 1 }]
      - count: 2
        text: There is just room to crawl. The screw takes up the last of its thread.
        changes: [{ dc: 1 }]
    counters:
      disable: { successes: 3 }
      parts:
        - { name: Great screw, hardness: 10 }
      tricks:
        - dc: hard
          text: Stand a stone bench on end, and hold it there until it takes the weight.
    onSprung:
      - { kind: door, action: lock }
    onCountered:
      - { kind: door, action: unlock }
