_id: upwardWell000000
_key: "!items!upwardWell000000"
name: Upward Well
type: trials-and-traps.hazard
img: modules/trials-and-traps/dist/icons/vortex.svg
system:
  description:
    value: >-
      <p>Down changes its mind. You fall towards the sky, among pebbles and old leaves, and fetch up against
      nothing.</p>
    gm: >-
      <p>Put it between the party and some archers. It hangs a creature in the air until its next turn, and
      takes it again if it ends that turn inside.</p>
  definition:
    kind: hazard
    level: 9
    role: obstacle
    settings: [planar]
    keywords: [reverse gravity, levitation]
    area: { shape: circle, width: 20, height: 40 }
    notice:
      clues:
        - text: Drops of water are gathering on the ground here, and dripping upwards.
        - skill: arcana
          dc: easy
          locates: false
          text: This land was put together from pieces, and not all of them went in the right way up.
    triggers: [{ kind: endTurn }]
    actions:
      - look: wind
        effects:
          - { kind: damage, type: force, amount: setback, onPass: none }
          - { kind: hold, severity: minor, conditions: [immobilized], aloft: true }
        reaction: { fortune: brace, misfortune: jump }
    counters:
      disable: { skill: arcana, successes: 2 }
      tricks:
        - skill: acrobatics
          dc: hard
          text: Go in on your hands, and turn the keystone over.
    reset: automatic
