_id: dowagersPortrait
_key: "!items!dowagersPortrait"
name: Dowager's Portrait
type: trials-and-traps.trap
img: modules/trials-and-traps/dist/icons/wood-frame.svg
system:
  description:
    value: >-
      <p>You feel, all at once, that you have been a disappointment to everybody.</p>
    gm: >-
      <p>Hang it among other pictures, in a room where the party will wait or fight. She takes against those
      who loiter, and those who point. It does not give itself away by striking, so they must work out which
      face is doing it. Anyone who stares her down is left alone for an hour.</p>
  definition:
    kind: trap
    level: 12
    role: lurker
    settings: [city]
    keywords: [haunted painting, gaze, curse]
    area: { width: 20, length: 15, height: 15 }
    notice:
      staysHidden: true
      clues:
        - dc: hard
          text: In one portrait the old lady's fan was shut when you came in. Now it is open.
        - skill: insight
          locates: false
          text: The servants never turn their backs on this wall.
        - skill: history
          locates: false
          text: The late dowager sat for a painter who was afterwards burned.
    triggers:
      - { kind: endTurn }
      - { kind: gesture, words: [point, points, pointing, rude, tongue, shrug, shrugs] }
    actions:
      - save: charisma
        effects:
          - { kind: damage, type: psychic, amount: setback, onPass: none }
          - { kind: affliction, affliction: frightened, save: charisma }
          - { kind: immunity, degrees: [success, criticalSuccess], lasts: { unit: hours } }
    counters:
      disable: { skill: arcana }
      parts:
        - { name: Canvas, retaliates: true }
      tricks:
        - skill: persuasion
          dc: hard
          text: Present yourself to her properly, with the names of both your grandmothers.
    reset: rounds
