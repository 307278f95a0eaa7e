_id: thiefsBlush00000
_key: "!items!thiefsBlush00000"
name: Thief's Blush
type: trials-and-traps.trap
img: modules/trials-and-traps/dist/icons/paint-bucket.svg
system:
  description:
    value: >-
      <p>Something bursts with a wet pop. Everything near it is now a rich and lasting crimson, and so are
      you.</p>
    gm: >-
      <p>Drop it on a strongbox or a purse left out as bait. The harm comes later: every watchman in town
      knows that colour, and it takes a week to fade.</p>
  definition:
    kind: trap
    level: 3
    rank: minion
    role: warder
    settings: [city]
    keywords: [dye pack, paint, marking]
    notice:
      clues:
        - text: A plump little bladder is tucked under the lid, with a pin resting against it.
        - skill: streetwise
          dc: easy
          locates: false
          text: A beggar outside had red ears, and would not say why.
    triggers: [{ kind: object }]
    actions:
      - blast: { shape: burst, size: 5, onTarget: true }
        look: gas
        effects:
          - { kind: mark, name: Dyed crimson, lasts: { count: "7", unit: days } }
          - { kind: condition, condition: blinded, ends: turn }
        reaction: { fortune: duck }
    counters:
      tricks:
        - skill: investigation
          text: Find the pin by feel, and open the lid under a wet cloak.
    reset: never
