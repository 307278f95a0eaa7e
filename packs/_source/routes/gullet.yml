_id: theGullet0000000
_key: "!journal!theGullet0000000"
name: The Gullet
pages:
  - _id: theGulletPage000
    _key: "!journal.pages!theGullet0000000.theGulletPage000"
    name: The Gullet
    type: trials-and-traps.route
    system:
      description:
        value: >-
          <p>The passage ends, and so does the floor. A river goes by in the dark below, loud enough to feel
          in your teeth. Forty paces off there is a doorway. Scraps of ledge run toward it along both walls,
          and on one side they pass behind a waterfall.</p>
        gm: >-
          <p>The cavern is 120 feet across, and the party starts at the right. Ledges take no roll. Any
          other square takes one to leave, and any miss crumbles it. Whoever misses badly and fails
          to catch hold drops 20 feet into the river, and is out of play.</p> <p>The north wall, at the top,
          has three routes. The Gallery is short, and its last gap is the worst in the cavern. The Long
          Shelf is mostly easy, but has eleven holds to go wrong on. Both take Athletics. The Flowstone lies
          between them, and takes Acrobatics too. On the south wall the Organ Pipes are long and take
          Acrobatics, and the Waterfall is short and takes plain Strength. Where two routes touch, a moderate
          Athletics check changes from one to the other.</p> <p>A poor climber will seldom get over alone. If nobody
          thinks of it, suggest that the best one leads and fixes ropes: a rope gives a large bonus, and is the only
          way over a crumbled square. Set the number of ropes to what the party carries.
          Switch on dim light if no hand is free for a lantern.</p> <p>The river
          leaves those who fall on a gravel bank, a quarter of a mile down. After a victory the others can
          haul them up from there.</p>
      definition:
        goal: Cross the cavern by its walls, and reach the doorway on the far side.
        level: null
        complexity: 3
        scenery: cavern
        diagonals: false
        crumbles: true
        fall: { text: drops into the river and is swept away, lands: out, feet: 20 }
        catchHold: { over: 5 }
        routeChange: { skill: athletics, dc: moderate }
        rope: { lie: strung, length: 10, bonus: 5 }
        tether: null
        kit: { bonus: 0, skills: [] }
        dimPenalty: 2
        grid:
          rows:
            - "E1111c11111aaa11111b11111S"
            - "E..........fff...........S"
            - "E2222fgf2222.2222222gf222S"
            - "E....lll.................S"
            - "E3l333.333ml333l....ll333S"
            - "E..............l3333l....S"
            - "E........................S"
            - "E................p444p...S"
            - "E44pq444.4444p4444...pp44S"
            - "E......ppp.....~.........S"
            - "E555555vvv5555wxw55555555S"
          legend:
            S: { kind: ground, start: true }
            E: { kind: ground, exit: true }
            "~": { kind: empty, cover: water }
            "1": { kind: ground, wall: North, route: Gallery, colour: "#9c3d2e" }
            a: { skills: [athletics], dc: easy, wall: North, route: Gallery, colour: "#9c3d2e" }
            b: { skills: [athletics], dc: moderate, wall: North, route: Gallery, colour: "#9c3d2e" }
            c: { skills: [athletics], dc: hard, wall: North, route: Gallery, colour: "#9c3d2e" }
            "2": { kind: ground, wall: North, route: Flowstone, colour: "#85620f" }
            f: { skills: [athletics, acrobatics], dc: easy, wall: North, route: Flowstone, colour: "#85620f" }
            g:
              {
                skills: [athletics, acrobatics],
                dc: moderate,
                wall: North,
                route: Flowstone,
                colour: "#85620f",
              }
            "3": { kind: ground, wall: North, route: Long Shelf, colour: "#35713f" }
            l: { skills: [athletics], dc: easy, wall: North, route: Long Shelf, colour: "#35713f" }
            m: { skills: [athletics], dc: moderate, wall: North, route: Long Shelf, colour: "#35713f" }
            "4": { kind: ground, wall: South, route: Organ Pipes, colour: "#6f4a9c" }
            p: { skills: [acrobatics], dc: easy, wall: South, route: Organ Pipes, colour: "#6f4a9c" }
            q: { skills: [acrobatics], dc: moderate, wall: South, route: Organ Pipes, colour: "#6f4a9c" }
            # A bare ability does not grow with level as a skill does, so the DC of Strength is fixed.
            "5": { kind: ground, wall: South, route: Waterfall, colour: "#23669a" }
            v: { skills: [athletics, acrobatics], dc: easy, wall: South, route: Waterfall, colour: "#23669a" }
            w: { skills: [strength], dc: 12, wall: South, route: Waterfall, colour: "#23669a" }
            x:
              {
                skills: [strength],
                dc: 12,
                label: Waterfall,
                cover: water,
                wall: South,
                route: Waterfall,
                colour: "#23669a",
              }
        endings:
          victory:
            text: >-
              The last ledge widens into a doorstep, worn hollow by feet that must once have had a bridge.
              Beyond it the air is dry, and you can hear each other speak.
          defeat:
            text: >-
              The river puts you out on a gravel bank, without your lamps or your dinner. Those who stayed
              dry find a way down to you. A stair climbs from the bank, and comes up half a day later in the
              kitchens of whoever lives here.
