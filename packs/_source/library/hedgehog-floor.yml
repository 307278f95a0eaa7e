_id: hedgehogFloor000
_key: "!items!hedgehogFloor000"
name: Hedgehog Floor
type: trials-and-traps.trap
img: modules/trials-and-traps/dist/icons/spears.svg
system:
  description:
    value: >-
      <p>The floor bristles. Spears stand up from every joint in the paving, shiver, and begin to sink
      again.</p>
    gm: >-
      <p>Lay it across a room that the party will fight in. It is harmless for two rounds after each thrust,
      which the bold can use and the room's keepers already do.</p>
  definition:
    kind: trap
    level: 6
    role: lurker
    settings: [dungeon]
    keywords: [floor spikes, spear trap, spike trap]
    area: { width: 15, length: 15 }
    notice:
      clues:
        - text: >-
            There is a round hole wherever the paving stones meet, and a point glints at the bottom of each.
        - skill: medicine
          dc: easy
          locates: false
          text: The bones in the corner were pierced from below, through the soles of the feet.
    actions:
      - dc: hard
        blast: { shape: area }
        effects:
          - { kind: damage, type: piercing, amount: setback, onPass: none }
          - { kind: penalty, by: 5, to: [speed], lasts: { count: "10", unit: minutes } }
        hits: { dice: 2d4, least: 2, most: 3 }
        reaction: { misfortune: duck }
    counters:
      parts:
        - { name: Main spring, hardness: 5 }
      tricks:
        - dc: hard
          text: Drag something flat and heavy across the holes, and walk on that.
    reset: rounds
    resetAfter: 2
