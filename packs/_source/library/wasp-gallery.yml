_id: waspGallery00000
_key: "!items!waspGallery00000"
name: Wasp Gallery
type: trials-and-traps.trap
img: modules/trials-and-traps/dist/icons/dart.svg
system:
  description:
    value: >-
      <p>The carved wasps along the wall spit their stings all at once. Somewhere behind the stone, a
      ratchet is already drawing back.</p>
    gm: >-
      <p>Put it on a route that the party must walk twice. It reloads at once and stings everyone who
      enters, so knowing of it is only half the problem.</p>
  definition:
    kind: trap
    level: 1
    role: blaster
    area: { width: 15, length: 10, height: 0 }
    strike:
      save: reflex
      dc: easy
      effects:
        - { kind: damage, type: piercing, amount: setback, onPass: none }
        - { kind: damage, type: poison, amount: 1d4, onPass: none }
    reset: automatic
