_id: slidingStairs000
_key: "!items!slidingStairs000"
name: Sliding Stairs
type: trials-and-traps.trap
img: modules/trials-and-traps/dist/icons/3d-stairs.svg
system:
  description:
    value: >-
      <p>Every step folds flat at once. The staircase is now a slope, and somebody has been polishing
      it.</p>
    gm: >-
      <p>Lay it on a stair with something unwelcome at the bottom, such as another trap. It folds when two
      are on it or one stops there, and comes back after a minute. Victims slide the longest clear way, so
      turn it if that is uphill.</p>
  definition:
    kind: trap
    level: 2
    role: obstacle
    settings: [dungeon, city]
    keywords: [chute, slide, collapsing staircase, trick steps, ramp, slippery]
    area: { width: 10, length: 20 }
    notice:
      clues:
        - text: Each tread has a hinge along its front edge, and none of them is worn in the middle.
        - skill: investigation
          dc: easy
          locates: false
          text: There are fingernail marks on the wall, in long, level, descending lines.
    triggers: [{ kind: crowd }, { kind: endTurn }]
    actions:
      - save: check
        look: shockwave
        skill: acrobatics
        blast: { shape: area }
        effects:
          - { kind: damage, type: bludgeoning, amount: setback, onPass: none }
          - { kind: condition, condition: prone }
        onFail:
          - { kind: push, way: along, feet: 30 }
    counters:
      parts:
        - { name: Linking rod }
      tricks:
        - skill: acrobatics
          dc: easy
          bypass: true
          text: Take the banister.
    reset: rounds
    resetAfter: 10
