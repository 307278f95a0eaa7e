_id: tollmansGap00000
_key: "!journal!tollmansGap00000"
name: Tollman's Gap
pages:
  - _id: tollmansGapPage0
    _key: "!journal.pages!tollmansGap00000.tollmansGapPage0"
    name: Tollman's Gap
    type: trials-and-traps.route
    system:
      description:
        value: >-
          <p>The sign still gives the toll: a penny a head, and twopence for a cow. Behind it the road runs
          out over the gorge and stops. Two piers stand in the gap with grass on their tops. A long way
          down, a stream picks its way through the rest of the bridge.</p>
        gm: >-
          <p>The board is seen from the side, and the party starts at the top left. The Piers are three
          jumps, by Athletics or Acrobatics, with a drop of 40 feet onto rubble. The slow way is down the
          Ivy, across the floor and up the far side, by the short, hard Chimney or the longer, easier
          Terraces.</p> <p>Catching hold is a hard Athletics check. A fall from a cliff is 10 feet for each row, and
          whoever falls goes on from the floor. Every miss also rolls on the standard mishap table, and
          loose rock hits those in the same column, so it pays not to climb in a queue.</p> <p>A rope hangs
          straight down from where it is fixed. Going down one is a very easy Athletics check, even over sheer rock, and
          going up one has a bonus. So has a climbing kit, but the two do not add up. One good jumper can cross and
          hang a rope for the rest, if they do it before stepping onto the road. Two who tie together get a bonus
          while they stay within two squares. If one falls, the other holds both with an easy Strength check, or goes
          too.</p> <p>A fall puts nobody out of play here, but whoever is down takes no turns until
          they are healed. End the board in defeat if the party turns back.</p>
      definition:
        goal: Get over the gorge, by the piers or by the cliffs, and back onto the road.
        level: null
        complexity: 2
        scenery: gorge
        diagonals: false
        fall: { text: falls to the bottom of the gorge, lands: floor, feetPerRow: 10 }
        catchHold: { skill: athletics, dc: hard }
        routeChange: null
        rope: { lie: hanging, length: 10, upBonus: 2, downSkill: athletics, downDc: easy-2 }
        tether: { bonus: 2, reach: 2, skill: strength, dc: easy }
        kit: { bonus: 2, skills: [athletics] }
        mishaps: standard
        grid:
          rows:
            - "SSSPjPkPjPgggggggE"
            - "#i#..#.#..#c#t####"
            - "#i#..#.#..#d#u####"
            - "#i#..#.#..#c#tTtt#"
            - "#i#..#.#..#d####t#"
            - "gggggggggggggggggg"
          legend:
            S: { kind: ground, start: true }
            E: { kind: ground, exit: true, label: Road }
            g: { kind: ground }
            "#": { kind: impassable }
            P: { kind: ground, route: Piers, colour: "#9c3d2e" }
            j:
              {
                skills: [athletics, acrobatics],
                dc: moderate,
                height: 40,
                label: Jump,
                route: Piers,
                colour: "#9c3d2e",
              }
            k:
              {
                skills: [athletics, acrobatics],
                dc: easy,
                height: 40,
                label: Jump,
                route: Piers,
                colour: "#9c3d2e",
              }
            i: { skills: [athletics], dc: easy, cover: plants, route: Ivy, colour: "#35713f" }
            c: { skills: [athletics], dc: easy, route: Chimney, colour: "#6f4a9c" }
            d: { skills: [athletics], dc: moderate, route: Chimney, colour: "#6f4a9c" }
            T: { kind: ground, route: Terraces, colour: "#85620f" }
            t: { skills: [athletics], dc: easy, route: Terraces, colour: "#85620f" }
            u: { skills: [athletics], dc: moderate, route: Terraces, colour: "#85620f" }
        endings:
          victory:
            text: >-
              You stand on the road again, with skinned hands and the gorge behind you. There is a toll box
              on this side too. Nobody has emptied it since the bridge fell.
          defeat:
            text: >-
              A goatherd has been watching for some time. She knows a ford, two days upstream, and will take
              you there if you carry a letter to her brother. She does not say why she cannot go herself.
