_id: runawayMineCart0
_key: "!items!runawayMineCart0"
name: Runaway Mine Cart
type: trials-and-traps.hazard
img: modules/trials-and-traps/dist/icons/mine-wagon.svg
system:
  description:
    value: >-
      <p>Somewhere up the line, a chock falls over. The rails begin to sing, and a ton of ore comes round
      the bend with nobody driving.</p>
    gm: >-
      <p>Put it on a long, straight stretch of track: the cart starts up to 30 feet back, and runs the
      longest clear way until it meets a wall. Three good heaves on the brake stop it. The wreck blocks the
      place where it ends up.</p>
  definition:
    kind: hazard
    level: 3
    role: blaster
    settings: [dungeon, city]
    keywords: [minecart, wagon, trolley, rails, tracks, mine, rolling]
    area: { width: 5, length: 10 }
    notice:
      clues:
        - text: One sleeper rocks underfoot, and tugs at a cord that runs away up the slope.
        - skill: dungeoneering
          dc: easy
          locates: false
          text: The miners cut themselves a niche every ten paces, and the niches are well worn.
    actions:
      - name: Run down
        look: shockwave
        when: [enter]
        save: dexterity
        effects:
          - { kind: damage, type: bludgeoning, onPass: none }
          - { kind: condition, condition: prone }
    movement: { speed: 45, behind: 30 }
    counters:
      reach: 10
      disable: { works: armed }
      parts:
        - { name: Axle, hardness: 5 }
      tricks:
        - works: active
          text: Snatch at the brake lever as it goes by.
          changes: [{ speed: -15 }]
    reset: never
    blocks: true
