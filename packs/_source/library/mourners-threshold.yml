_id: mournersThreshld
_key: "!items!mournersThreshld"
name: Mourner's Threshold
type: trials-and-traps.trap
img: modules/trials-and-traps/dist/icons/screaming.svg
system:
  description:
    value: >-
      <p>Every grief that was ever carried through this arch arrives at once, in voices that you almost
      know.</p>
    gm: >-
      <p>Fill a tomb's archway with it. It tests resolve and not footwork, so it catches the nimble
      scout who usually goes first. A firm mind passes unhurt; anyone else may fall.</p>
  definition:
    kind: trap
    level: 6
    rank: elite
    role: warder
    area: { width: 10, length: 5, height: 15 }
    strike:
      save: will
      dc: moderate
      effects:
        - { kind: damage, type: psychic, amount: deadly, onPass: none }
    reset: manual
