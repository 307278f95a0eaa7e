_id: collapsingBridge
_key: "!items!collapsingBridge"
name: Collapsing Bridge
type: trials-and-traps.hazard
img: modules/trials-and-traps/dist/icons/rope-bridge.svg
system:
  description:
    value: >-
      <p>One of the ropes unwinds, a strand at a time, as if it were counting. The planks drop a foot on
      that side.</p>
    gm: >-
      <p>Sling it over a river, with a reason to hurry. It bears one at a time. A second makes it lurch, and
      two rounds later it goes, with whoever is still on it; those who pass the save are left holding the
      posts.</p>
  definition:
    kind: hazard
    level: 6
    role: obstacle
    settings: [wilderness, dungeon]
    keywords: [rope bridge, rickety bridge, chasm, gorge, rotten planks]
    area: { width: 5, length: 30 }
    notice:
      clues:
        - text: The upstream rope has been mended with a belt, and the belt has been mended with string.
        - skill: survival
          dc: easy
          locates: false
          text: The local people queue here, and the grass is worn where they do it.
    triggers: [{ kind: crowd }]
    actions:
      - name: Lurch
        look: shockwave
        save: check
        skill: acrobatics
        dc: easy
        blast: { shape: area }
        effects:
          - { kind: condition, condition: prone }
      - name: The last strand
        when: [delay]
        delay: { count: "2" }
        save: dexterity
        dc: hard
        blast: { shape: area }
        onFail:
          - { kind: fall, feet: 20 }
    counters:
      disable:
        skill: survival
        text: Splice a rope of your own into the bad one.
        springsOn: never
      tricks:
        - dc: hard
          works: active
          text: Catch the loose end, take a turn round a tree, and dig in your heels.
    reset: never
    blocks: true
