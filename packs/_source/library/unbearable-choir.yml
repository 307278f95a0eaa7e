_id: unbearableChoir0
_key: "!items!unbearableChoir0"
name: Unbearable Choir
type: trials-and-traps.hazard
img: modules/trials-and-traps/dist/icons/sunbeams.svg
system:
  description:
    value: >-
      <p>The singing turns towards you. It is perfect, and it shows you exactly how far you are from being
      so.</p>
    gm: >-
      <p>Set it on the stairs of a heaven. The choir means no harm, and sings three verses at whoever comes
      up; those who kneel to one side are out of its voice. The rest hear it for an hour afterwards.</p>
  definition:
    kind: hazard
    level: 24
    role: blaster
    settings: [planar]
    keywords: [angels, celestial, song, holy light]
    area: { width: 10, length: 10, height: 60 }
    notice:
      clues:
        - text: The light on this step is ringing, and shadows that fall on it do not come back.
        - skill: religion
          dc: easy
          locates: false
          text: >-
            The saints in the paintings all climb these stairs along the edge, with their ears stopped.
    actions:
      - when: [sprung, turn]
        save: charisma
        blast: { shape: line, size: 60, width: 15, ahead: -10 }
        effects:
          - { kind: damage, type: radiant, otherTypes: [psychic] }
          - { kind: condition, condition: dazed, ends: turn }
          - { kind: penalty, by: 2, to: [perception], lasts: { unit: hours } }
        onFail:
          - { kind: push, way: along, feet: 15 }
    rounds: 3
    counters:
      reach: 30
      disable: { skill: religion, successes: 3 }
      tricks:
        - skill: performance
          dc: hard
          text: Come in on the lowest part, and hold it until they take you for one of their own.
    reset: automatic
    glow: 30
