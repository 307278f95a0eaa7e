_id: stampede00000000
_key: "!items!stampede00000000"
name: Stampede
type: trials-and-traps.hazard
img: modules/trials-and-traps/dist/icons/charging-bull.svg
system:
  description:
    value: >-
      <p>One head comes up, and then all of them. The ground starts to drum, and the dust has horns in
      it.</p>
    gm: >-
      <p>Put it in a gully or a market street. A shout sets the herd off, as does walking in front of it,
      and it runs the longest clear way for four rounds. Two good efforts turn it.</p>
  definition:
    kind: hazard
    level: 4
    role: blaster
    settings: [wilderness, city]
    keywords: [herd, cattle, bulls, horses, trample, charging animals]
    area: { width: 20, length: 20, height: 5 }
    notice:
      clues:
        - dc: easy
          text: The cattle have stopped chewing, and are all pointing at the same piece of road.
        - skill: animal-handling
          dc: easy
          locates: false
          text: The red cow with one horn is in charge, and she is looking for a reason.
    triggers:
      - { kind: enter }
      - { kind: word, range: 30 }
    actions:
      - name: Trample
        look: shockwave
        when: [enter]
        save: check
        skill: acrobatics
        effects:
          - { kind: damage, type: bludgeoning }
          - { kind: condition, condition: prone }
    rounds: 4
    movement: { speed: 50, size: 20, behind: 40 }
    counters:
      reach: 30
      disable:
        skill: animal-handling
        works: armed
        springsOn: failure
        text: Make friends with the red cow.
      tricks:
        - skill: intimidation
          works: active
          text: Stand tall, wave a cloak, and look like a worse idea than stopping.
          changes: [{ speed: -25 }]
    reset: never
