_id: kilnSigil0000000
_key: "!items!kilnSigil0000000"
name: Kiln Sigil
type: trials-and-traps.trap
img: modules/trials-and-traps/dist/icons/rune-stone.svg
system:
  description:
    value: >-
      <p>Lines under the dust turn the colour of hot iron, and a column of fire stands up from floor to
      ceiling.</p>
    gm: >-
      <p>It guards one square, so use it where there is only one place to stand: before an altar, a
      lectern or a strongbox. Flying does not get past it.</p>
  definition:
    kind: trap
    level: 3
    role: warder
    area: { width: 5, length: 5, height: 20 }
    strike:
      save: reflex
      dc: hard
      effects:
        - { kind: damage, type: fire, amount: dangerous, onPass: half }
    reset: manual
