_id: eyeOfSixRays0000
_key: "!items!eyeOfSixRays0000"
name: Eye of Six Rays
type: trials-and-traps.trap
img: modules/trials-and-traps/dist/icons/all-seeing-eye.svg
system:
  description:
    value: >-
      <p>The dome overhead turns out to be a lid. The eye under it has six pupils, and they do not agree
      about what to do with you.</p>
    gm: >-
      <p>Set it over a hall with pillars. On counts 20 and 10 a die picks one ray and one victim, and every
      save is among them, so nobody is safe. After three rounds each ray fires twice. Blinding it takes a
      mirror and some nerve.</p>
  definition:
    kind: trap
    level: 20
    rank: elite
    role: blaster
    settings: [planar, dungeon]
    keywords: [eye rays, beams, prismatic, gaze, laser, turret, random]
    area: { shape: circle, width: 40, height: 40 }
    notice:
      range: 60
      clues:
        - text: The rim of the dome is fringed with iron lashes, and something rolls behind it, dreaming.
        - skill: investigation
          locates: false
          text: Six people died in this hall, and no two of the same thing.
    actions:
      - name: Red ray
        look: rune
        when: [sprung, turn]
        counts: [20, 10]
        pick: byDie
        save: dexterity
        effects:
          - { kind: damage, type: fire }
      - name: Amber ray
        when: [sprung, turn]
        counts: [20, 10]
        pick: byDie
        save: strength
        effects:
          - { kind: damage, type: force, amount: setback }
        onFail:
          - { kind: push, feet: 20 }
      - name: Green ray
        when: [sprung, turn]
        counts: [20, 10]
        pick: byDie
        save: constitution
        effects:
          - { kind: damage, type: necrotic, amount: setback }
          - { kind: condition, condition: weakened, lasts: { count: 1d4 } }
      - name: Blue ray
        when: [sprung, turn]
        counts: [20, 10]
        pick: byDie
        save: intelligence
        effects:
          - { kind: damage, type: psychic, amount: setback }
          - { kind: condition, condition: confused, ends: turn }
      - name: Violet ray
        when: [sprung, turn]
        counts: [20, 10]
        pick: byDie
        save: wisdom
        effects:
          - { kind: condition, condition: paralyzed, ends: save, lasts: { count: "2" } }
      - name: White ray
        when: [sprung, turn]
        counts: [20, 10]
        pick: byDie
        save: charisma
        onFail:
          - { kind: teleport, feet: 60 }
    stopsWhenEmpty: true
    escalation:
      - count: 3
        text: The eye is properly awake now.
        changes: [{ times: 1 }]
    counters:
      reach: 30
      disable: { skill: arcana, successes: 4, changes: [{ dc: -1 }] }
      parts:
        - { name: Lens, hardness: 10 }
      tricks:
        - skill: acrobatics
          dc: hard
          works: active
          text: Catch a ray in a mirror, and send it home.
          changes: [{ dc: -2 }]
    reset: automatic
