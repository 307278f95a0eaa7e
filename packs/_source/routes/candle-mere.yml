_id: candleMere000000
_key: "!journal!candleMere000000"
name: Candle Mere
pages:
  - _id: candleMerePage00
    _key: "!journal.pages!candleMere000000.candleMerePage00"
    name: Candle Mere
    type: trials-and-traps.route
    system:
      description:
        value: >-
          <p>The thaw began on Tuesday. The mere is still white from shore to shore, but there is water
          standing in the sledge ruts, and now and then the ice lets out a long, falling note. On the far
          side someone is lighting the lamp at the ferry house.</p>
        gm: >-
          <p>The board is seen from above, and the party starts on the left shore. Tussocks, a stranded
          sledge and the eel-catchers' platforms take no roll.</p> <p>The Sledge Road is short and thin, and
          takes a light foot: Acrobatics or Stealth. The Reed Beds are the long way round, and take Survival
          or Nature to tell ice from floating slush. The Eel Stakes mark sound ice for anyone who can find
          them under the snow, with Perception or Investigation. The black ice between the routes is hard
          going for everyone, but it is the way round a square that has broken up.</p> <p>Every miss rolls
          1d6 plus its margin on the board's own mishap table. After a bad miss, Acrobatics is the
          last chance to throw oneself flat. Whoever goes through takes cold damage, scrambles back to the
          near shore and is out of play. A line laid over the ice gives a bonus, and so do ice spikes, which
          count as a kit. Two who tie together get one too, and one can drag the other clear with an easy Strength check, or
          be dragged in.</p> <p>If half the party gets over, the ferryman breaks a channel and fetches the
          rest.</p>
      definition:
        goal: Cross the thawing mere, and reach the ferry house before dark.
        level: null
        complexity: 2
        scenery: ice
        fall:
          text: goes through the ice
          lands: out
          hurts: false
          feet: 0
          outcomes: [{ kind: damage, type: cold, amount: setback }]
        catchHold: { skill: acrobatics, dc: moderate }
        routeChange: null
        scouting: { skill: perception, dc: easy }
        rope: { lie: strung, length: 10, bonus: 2 }
        tether: { bonus: 2, reach: 2, skill: strength, dc: easy }
        kit: { bonus: 2, skills: [acrobatics, survival] }
        mishaps:
          dice: 1d6
          rows:
            - { from: 2, to: 3, text: "The ice groans, and holds." }
            - from: 4
              to: 4
              text: A seam of thick white ice shows through the snow.
              effects: [{ kind: hold, bonus: 2 }]
            - from: 5
              to: 6
              text: Cracks run out on every side.
              effects: [{ kind: raise, where: here, by: 1 }]
            - from: 7
              to: 8
              text: The slab tips, and water slides across it.
              effects: [{ kind: ledge, skill: acrobatics, dc: easy }]
            - from: 9
              to: 10
              text: One leg goes in to the knee, and comes out numb.
              effects: [{ kind: hold, bonus: -2 }]
            - from: 11
              text: The whole sheet breaks into floes.
              effects: [{ kind: collapse, catchDc: moderate, by: 5 }]
        grid:
          rows:
            - "Srr1rr1rqr1rrE"
            - "Sxxxxx..xxxxxE"
            - "SSxx....xxxxEE"
            - "SSSSst2tsEEEEE"
            - "SSSxxx..xxEEEE"
            - "SSxx....xxxxEE"
            - "SSpp3po3pp3pEE"
          legend:
            S: { kind: ground, start: true }
            E: { kind: ground, exit: true }
            x: { skills: [acrobatics, survival], dc: hard, colour: "#39434d" }
            "1": { kind: ground, cover: plants, route: Reed Beds, colour: "#35713f" }
            r: { skills: [survival, nature], dc: easy, cover: plants, route: Reed Beds, colour: "#35713f" }
            q:
              { skills: [survival, nature], dc: moderate, cover: plants, route: Reed Beds, colour: "#35713f" }
            "2": { kind: ground, label: Sledge, route: Sledge Road, colour: "#23669a" }
            s: { skills: [acrobatics, stealth], dc: easy, route: Sledge Road, colour: "#23669a" }
            t:
              {
                skills: [acrobatics, stealth],
                dc: moderate,
                cover: water,
                route: Sledge Road,
                colour: "#23669a",
              }
            "3": { kind: ground, route: Eel Stakes, colour: "#85620f" }
            p: { skills: [perception, investigation], dc: easy, route: Eel Stakes, colour: "#85620f" }
            o: { skills: [perception, investigation], dc: moderate, route: Eel Stakes, colour: "#85620f" }
        endings:
          victory:
            text: >-
              There is frozen mud under your boots, and then a doorstep. The ferryman looks at you, looks at
              the mere, and puts more peat on the fire.
          defeat:
            text: >-
              The eel-catchers take you in, and hang your clothes in the smokehouse. By morning the ice has
              gone. They will row you over, a day late and smelling of eel, if you first find out what has
              been robbing their traps.
