_id: oldGrumbler00000
_key: "!items!oldGrumbler00000"
name: Old Grumbler
type: trials-and-traps.hazard
img: modules/trials-and-traps/dist/icons/steam-blast.svg
system:
  description:
    value: >-
      <p>The pool gulps, and drains out of sight. Then it all comes back at once, boiling, and as tall as a
      tree.</p>
    gm: >-
      <p>Put this geyser in the middle of a battlefield. Once woken it blows every other round, and both
      sides can learn the beat. Between times it is out of reach.</p>
  definition:
    kind: hazard
    level: 7
    role: lurker
    settings: [wilderness, planar]
    keywords: [geyser, steam vent, hot spring]
    area: { shape: circle, width: 15 }
    notice:
      clues:
        - text: The crust round this pool rings hollow, and the water rises and falls like breathing.
          needsSight: false
        - skill: nature
          dc: easy
          locates: false
          text: The trees on this side are white with mineral, right up to their tops.
    actions:
      - when: [sprung, turn]
        look: water
        blast: { shape: burst }
        effects:
          - { kind: damage, type: fire }
        onFail:
          - { kind: push }
        reaction: { fortune: duck }
    rounds: 6
    counters:
      disable: { skill: nature, successes: 2 }
      tricks:
        - dc: hard
          text: Roll a boulder into its throat.
    reset: time
    resetAfter: 10
