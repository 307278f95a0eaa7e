_id: maddeningMural00
_key: "!items!maddeningMural00"
name: Maddening Mural
type: trials-and-traps.trap
img: modules/trials-and-traps/dist/icons/maze.svg
system:
  description:
    value: >-
      <p>The painted staircases all go up, and all arrive at the bottom. You feel that with one more
      moment's thought you could see how it is done.</p>
    gm: >-
      <p>Paint it on a wall where the party will stop to talk. It takes those who end a turn in front of it,
      and the cleverer they think themselves the more you should enjoy it. The confusion passes within a
      minute, and anyone who resists it sees only paint for a day.</p>
  definition:
    kind: trap
    level: 15
    role: lurker
    settings: [city, planar]
    keywords: [symbol of insanity, hypnotic pattern, painting, fresco, illusion, madness, maze]
    area: { width: 20, length: 10, height: 10 }
    notice:
      clues:
        - text: The floor before this wall is worn in a small, tight circle.
        - skill: history
          locates: false
          text: The painter finished it blindfolded, and the patron never finished another sentence.
    triggers: [{ kind: endTurn }]
    actions:
      - save: intelligence
        effects:
          - { kind: damage, type: psychic, amount: setback }
          - { kind: condition, condition: confused, ends: save, lasts: { unit: minutes } }
          - { kind: immunity, degrees: [success, criticalSuccess], lasts: { unit: days } }
    counters:
      disable:
        skill: investigation
        dc: hard
        springsOn: failure
        text: Find the one line that cheats, and scrape it off.
      parts:
        - { name: Plaster }
      tricks:
        - skill: insight
          bypass: true
          text: Decide, sincerely, that you do not care for modern art.
    reset: automatic
