_id: lodestonePillar0
_key: "!items!lodestonePillar0"
name: Lodestone Pillar
type: trials-and-traps.trap
img: modules/trials-and-traps/dist/icons/magnet.svg
system:
  description:
    value: >-
      <p>The black pillar hums. Every buckle, blade and nail that you own sets off towards it, and takes you
      along.</p>
    gm: >-
      <p>Stand it in a guardroom whose guards use clubs and slings. No strength will pull a victim free, but
      it lets go after three rounds, or as soon as it is countered.</p>
  definition:
    kind: trap
    level: 12
    role: obstacle
    settings: [dungeon, planar]
    keywords: [magnet, magnetic, metal]
    area: { width: 15, length: 15, height: 15 }
    notice:
      clues:
        - text: >-
            The black pillar is furred with nails and arrowheads, and a copper strip rings the floor around
            it.
        - skill: survival
          dc: easy
          locates: false
          text: Your knife stirs in its sheath, and points ahead like a compass.
          needsSight: false
    actions:
      - save: strength
        look: rune
        blast: { shape: burst, size: 20 }
        effects:
          - { kind: damage, type: bludgeoning, amount: setback, onPass: none }
          - { kind: hold, severity: lasting, conditions: [immobilized], lasts: { count: "3" } }
        onFail:
          - { kind: push, way: toward }
    counters:
      reach: 10
      disable: { successes: 2 }
      parts:
        - { name: Copper winding }
      tricks:
        - skill: arcana
          dc: hard
          text: Chalk the sign for north on both ends of the pillar.
        - text: Leave every scrap of iron behind, and walk past in your socks.
          needsRoll: false
          bypass: true
          works: armed
    reset: rounds
    resetAfter: 3
