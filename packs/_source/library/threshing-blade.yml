_id: threshingBlade00
_key: "!items!threshingBlade00"
name: Threshing Blade
type: trials-and-traps.trap
img: modules/trials-and-traps/dist/icons/scythe.svg
system:
  description:
    value: >-
      <p>A flagstone sinks by a finger's width, and a curved blade sweeps out of the wall at the height
      of a knee.</p>
    gm: >-
      <p>Lay it across a corridor just before a door, where eyes are on the lock and not on the floor.
      It swings once, and its keepers wind it again by hand.</p>
  definition:
    kind: trap
    level: 2
    role: lurker
    area: { width: 5, length: 10, height: 0 }
    strike:
      save: reflex
      dc: moderate
      effects:
        - { kind: damage, type: slashing, amount: dangerous, onPass: half }
    reset: manual
