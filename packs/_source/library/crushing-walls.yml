_id: crushingWalls000
_key: "!items!crushingWalls000"
name: Crushing Walls
type: trials-and-traps.trap
img: modules/trials-and-traps/dist/icons/stone-wall.svg
system:
  description:
    value: >-
      <p>The door shuts. You had thought this room was square, and a moment ago it was.</p>
    gm: >-
      <p>Fit it to a room with one door, which locks when a second person is inside. For two rounds the
      walls only shove; for two more they crush, and then they draw back and the door opens. The works take
      three different checks, in order.</p>
  definition:
    kind: trap
    level: 7
    rank: elite
    role: obstacle
    settings: [dungeon]
    keywords: [closing walls, moving walls, compactor, shrinking room, crusher]
    area: { width: 20, length: 20, height: 10 }
    notice:
      clues:
        - text: The floor is scraped from both side walls to the middle, and the side walls have no cobwebs.
        - skill: investigation
          dc: easy
          locates: false
          text: All the rubbish in this room lies in one very straight, very thin line.
    triggers: [{ kind: crowd }]
    actions:
      - name: Shove
        when: [turn]
        counts: [10]
        save: strength
        blast: { shape: area }
        onFail:
          - { kind: push, way: toward, feet: 5 }
      - name: Crush
        look: shockwave
        when: [turn]
        counts: [10]
        save: strength
        dc: hard
        blast: { shape: area }
        effects:
          - { kind: damage, type: bludgeoning }
    rounds: 4
    escalation:
      - count: 2
        text: You can touch both walls at once. Soon you will have no choice.
        changes:
          - { action: Shove, does: stop }
          - { action: Crush, does: start }
    counters:
      disable:
        skill: investigation
        dc: easy
        text: Find the panel that the builders left for themselves.
        inOrder: true
        others:
          - skill: athletics
            text: Wrench the panel off.
          - text: Reach in among the gears, and draw the pawl.
      tricks:
        - works: active
          text: Jam something long and stout between the walls.
          changes: [{ dc: -2 }]
    reset: automatic
    onSprung:
      - { kind: door, action: lock }
    onCountered:
      - { kind: door, action: unlock }
