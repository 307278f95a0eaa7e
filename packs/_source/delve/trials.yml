# The sample delve's trials, in the order of play. `{{id}}` stands for the UUID of a door, a landing or another trial.
- id: parley
  kind: challenge
  name: A Word Through the Door
  description:
    value: >-
      <p>A hatch opens in the door, and a crossbow looks out. "Wreckers came on Tuesday," says an old woman.
      "They said that they were here to help, too."</p>
    gm: >-
      <p>Each argument costs patience, and a good one gains interest. Every ending opens the door. An interest
      of 4 also makes the Ballast Sack safe, and 5 the Foghorn too.</p> <p>Listening reveals another approach.
      Threats always fail.</p>
  definition:
    goal: Persuade the keeper that you have come to light the lamp.
    setting: A wet stone quay at dusk, and a barred door in the side of the rock.
    people: >-
      Hesper Quill has kept the light for forty years. She broke her ankle chasing the wreckers off, cannot
      reach the lamp, and would rather drown than say so.
    picture: modules/trials-and-traps/dist/icons/lighthouse.svg
    format: negotiation
    moves:
      - { track: interest, success: 1, criticalFailure: -1 }
      - { track: patience, success: -1, failure: -1 }
    tracks:
      - id: interest
        name: Interest
        start: 2
        max: 5
        scales: false
        thresholds:
          - { at: 0, offer: defeat, ending: defeat }
          - at: 3
            text: '"Wreckers would have brought a better boat."'
            offer: partial
          - at: 4
            text: '"How long until the tide turns? No, do not tell me. I know."'
            offer: victory
          - { at: 5, offer: welcomed, ending: welcomed }
      - id: patience
        name: Patience
        kind: reserve
        start: 3
        max: 5
        scales: false
        thresholds:
          - at: 1
            text: '"I have bolts enough for all of you, and one over."'
          - at: 0
            text: '"That is enough talk. The tide will not wait for it."'
            stops: true
    phases:
      - id: keeper
        name: Hesper Quill
        picture: modules/trials-and-traps/dist/icons/crossbow.svg
        text: You can see one eye, and it has been looking at weather for forty years.
        goal: 0
        approaches:
          - id: plead
            name: Speak for the boats
            skills: [persuasion]
            text:
              try: Eleven boats are out, and she knows every soul aboard.
              pass: She asks whether the youngest Pell boy went with them.
              fail: She does not need strangers to tell her what a reef is.
          - id: lore
            name: Talk like a sailor
            skills: [nature, history, survival]
            text:
              try: A wrecker knows the rocks. An honest hand knows the way between them.
              pass: She corrects you on one small point, and enjoys it.
              fail: That channel silted up before you were born.
          - id: boat
            name: Save her skiff
            skills: [athletics, acrobatics]
            dc: easy
            cap: 1
            text:
              try: It has slipped its rope, and is beating itself to bits on the quay.
              pass: You haul it up and make it fast. The hatch opens a little wider.
              fail: You go in up to the neck, and the skiff loses an oar.
          - id: listen
            name: Listen to her
            skills: [insight, perception]
            dc: easy
            moves:
              - { track: secrets, criticalSuccess: 2, success: 1 }
              - { track: patience, failure: -1 }
            text:
              try: Why has she not lit it herself?
              pass: You hear more than she says.
              fail: The wind takes every other word, and she will not say them twice.
          - id: ankle
            name: Ask about her leg
            skills: [medicine, persuasion]
            dc: easy
            hidden: true
            cap: 1
            moves:
              - { track: interest, success: 1 }
              - { track: patience, failure: -1 }
            text:
              try: Nobody has asked her how she is for some years.
              pass: You talk her through strapping it. She says that it was nothing.
              fail: There is nothing whatever the matter with her leg.
          - id: threaten
            name: Threaten to break in
            kind: futile
            skills: [intimidation]
            moves:
              - { track: interest, failure: -1 }
              - { track: patience, failure: -1 }
            text:
              try: It is only a door, and she is only one old woman.
              fail: '"That is more like Tuesday," she says, and you hear her wind the crossbow.'
        secrets:
          - kind: motivation
            text: Her breath catches whenever she shifts her weight. She is hurt.
            reveals: [ankle]
          - kind: pitfall
            text: The wreckers tried threats, and one of them is still limping.
            closes: [threaten]
    otherEndings:
      - id: welcomed
        name: Asked In to Tea
        counts: victory
        text: >-
          She has the door open before you finish, ties off a rope that was meant for the next lot, and stuffs
          a stocking down a speaking tube. "That will keep the horn quiet. I am sworn not to answer the tide
          door for you. Mind the stair."
        outcomes:
          - { kind: door, action: open, targets: [{ uuid: "{{frontDoor}}", name: The front door }] }
          - { kind: hazard, action: disable, targets: [{ uuid: "{{sack}}", name: Ballast Sack }] }
          - { kind: hazard, action: disable, targets: [{ uuid: "{{horn}}", name: Foghorn }] }
    endings:
      victory:
        text: >-
          The bar comes up. She hops to a peg and ties off a rope. "That was for the next lot. The tide door
          will ask you a question, and I am sworn not to answer it. Mind the stair: they were a long time in
          there."
        outcomes:
          - { kind: door, action: open, targets: [{ uuid: "{{frontDoor}}", name: The front door }] }
          - { kind: hazard, action: disable, targets: [{ uuid: "{{sack}}", name: Ballast Sack }] }
      partial:
        text: >-
          The bar comes up. "I do not say that I believe you. I will say that an honest person would look
          where they put their feet."
        outcomes:
          - { kind: door, action: open, targets: [{ uuid: "{{frontDoor}}", name: The front door }] }
      defeat:
        text: >-
          Far out in the dark, a boat sounds its horn. There is a long silence, and the bar comes up. "Go
          through, then, since I cannot. If you are what I think you are, you will not get far."
        outcomes:
          - { kind: door, action: open, targets: [{ uuid: "{{frontDoor}}", name: The front door }] }

- id: sack
  kind: hazard
  name: Ballast Sack
  img: modules/trials-and-traps/dist/icons/swap-bag.svg
  at: [11, 8]
  description:
    value: <p>Something plucks at your shin. A hundredweight of wet shingle swings down the passage.</p>
    gm: <p>Hesper rigged it for the wreckers. She ties it off if the party wins her over.</p>
  definition:
    kind: trap
    rank: minion
    role: warder
    notice:
      clues:
        - text: A fishing line crosses the passage at shin height, and runs up to a bulging sack.
    actions:
      - effects:
          - { kind: damage, type: bludgeoning, amount: setback, onPass: none }
    counters:
      disable: { dc: easy }
      tricks:
        - text: Take the sack's weight, and lift it off its hook.
    onSprung:
      - { kind: text, text: '"That is one," calls the keeper, from her chair.' }

- id: levers
  kind: puzzle
  name: The Tide Levers
  at: [11, 14]
  description:
    value: <p>Four brass levers stand along the wall. Their chains run down through the floor, towards the sea.</p>
    gm: >-
      <p>The order is Flood, Spring, Ebb, Neap. It shuts the sea gate, so that the cave is safe. The party can
      pass these by.</p>
  definition:
    recipe:
      kind: sequence
      options:
        things: Ebb, Flood, Neap, Spring
        order: Flood, Spring, Ebb, Neap
        verse: |-
          The Ebb is neither first nor last;
          The Neap must wait till Ebb is past.
          Straight after Flood the Spring must flow,
          To shut the sea gate down below.
    hints: { skill: history, dc: easy }
    onWrong:
      - { kind: text, text: "A pipe in the ceiling coughs, and a barrel's worth of the sea comes out of it." }
      - { kind: condition, condition: prone }
    endings:
      victory:
        text: The chains run out. Somewhere under your feet, something heavy drops into place.
        outcomes:
          - { kind: hazard, action: disable, targets: [{ uuid: "{{wave}}", name: The Seventh Wave }] }

- id: question
  kind: puzzle
  name: The Keepers' Question
  description:
    value: <p>A verse is cut into the bronze door, above a ring of lettered studs.</p>
    gm: >-
      <p>Each wrong answer sounds the Foghorn. After the third the sea forces the door, and the Seventh Wave
      strikes those behind it.</p>
  definition:
    recipe:
      kind: riddle
      options:
        riddle: |-
          I go to sea, and I ride there dry.
          I am thrown away when you need me most.
          I do my work where the drowned men lie,
          And am taken back when you leave the coast.
        answers: anchor, kedge
        hints: |-
          Every ship has one, and no sailor can swim with it.
          It is weighed far more often than it is sold.
        message: Well answered, keeper. Count six waves, and let the seventh go by.
    attempts: 3
    hints: { skill: history, dc: easy }
    doors: [{ uuid: "{{tideDoor}}", name: The tide door }]
    onWrong:
      - { kind: hazard, action: spring, targets: [{ uuid: "{{horn}}", name: Foghorn }] }
    endings:
      victory:
        text: The studs sink, a cap drops over the horn, and the door rolls aside.
        outcomes:
          - { kind: hazard, action: disable, targets: [{ uuid: "{{horn}}", name: Foghorn }] }
      defeat:
        text: The studs lock. You are still arguing when the rising sea opens the door from the other side.
        outcomes:
          - { kind: door, action: open, targets: [{ uuid: "{{tideDoor}}", name: The tide door }] }
          - { kind: hazard, action: spring, targets: [{ uuid: "{{wave}}", name: The Seventh Wave }] }

- id: horn
  kind: hazard
  name: Foghorn
  img: modules/trials-and-traps/dist/icons/hunting-horn.svg
  at: [12, 4]
  description:
    value: <p>The horn was made to be heard six miles out to sea. You are somewhat closer.</p>
    gm: >-
      <p>A wrong answer at the tide door sounds it. It strikes whoever stands before the door.</p>
  definition:
    kind: trap
    rank: minion
    role: warder
    area: { length: 15, height: 10 }
    notice:
      clues:
        - text: The horn has been turned to face indoors, and a wire runs from its valve to the door.
    triggers: [{ kind: manual }]
    actions:
      - save: fortitude
        blast: { shape: area }
        effects:
          - { kind: damage, type: thunder, amount: setback, onPass: none }
    counters:
      tricks:
        - text: Ram a coil of rope down its throat.
    reset: automatic

- id: wave
  kind: hazard
  name: The Seventh Wave
  img: modules/trials-and-traps/dist/icons/big-wave.svg
  at: [17, 4]
  description:
    value: <p>The channel empties, with a long rattle of pebbles. Then all of it comes back at once.</p>
    gm: >-
      <p>It strikes each character who steps into the channel. They can jump it, time it, or wind the sea gate
      shut, which uncovers the wreckers' purse.</p>
  definition:
    kind: hazard
    role: obstacle
    area: { width: 10, length: 25, height: 5 }
    notice:
      clues:
        - dc: easy
          text: The roof above the channel is dripping wet. Every so often, a wave must fill it to the top.
    actions:
      - save: fortitude
        # Far enough to reach those at the tide door, when their riddle fails.
        blast: { size: 35 }
        effects:
          - { kind: damage, type: cold, amount: setback, onPass: none }
    counters:
      disable: null
      tricks:
        - text: Put your back to the wheel, and wind the sea gate shut.
        - skill: nature
          text: Count the waves, and drop the gate's catch in the lull.
        - skill: perception
          dc: easy
          text: Let the seventh wave go by, and run across behind it.
          bypass: true
    reset: automatic
    onCountered:
      - kind: treasure
        text: As the channel drains, it uncovers a wrecker's purse, with 30 gold pieces and a new saw blade.

- id: stair
  kind: hazard
  name: Sawn Stair
  img: modules/trials-and-traps/dist/icons/falling-rocks.svg
  at: [20, 7]
  description:
    value: >-
      <p>The door sticks, then gives, and a prop comes with it. Eighty feet of wooden stair arrive at the
      bottom of the shaft.</p>
    gm: >-
      <p>The wreckers sawed through the stair and tied its last prop to the door. It comes down whether the
      trap is sprung or countered, and either starts the climb.</p>
  definition:
    kind: trap
    role: blaster
    notice:
      clues:
        - text: Fresh sawdust has blown out under the door, and a taut cord is tied to the back of the latch.
    triggers: [{ kind: door, targets: [{ uuid: "{{stairDoor}}", name: The stair door }] }]
    actions:
      - blast: { shape: burst, size: 10 }
        effects:
          - { kind: damage, type: bludgeoning, amount: setback }
    counters:
      tricks:
        - text: Put a line on the latch, and pull it from well back.
          dc: easy
    reset: never
    onSprung:
      - { kind: route, targets: [{ uuid: "{{climb}}", name: Up the Shaft }] }
    onCountered:
      - { kind: text, text: "The stair groans, leans, and comes down in a heap, with nobody under it." }
      - { kind: door, action: open, targets: [{ uuid: "{{stairDoor}}", name: The stair door }] }
      - { kind: route, targets: [{ uuid: "{{climb}}", name: Up the Shaft }] }

- id: climb
  kind: route
  name: Up the Shaft
  description:
    value: >-
      <p>The stair has left a spiral of stumps in the wall. Beside them hangs the chain of the oil hoist. Far
      above is a square of grey sky.</p>
    gm: >-
      <p>The Chain is short and takes strength. The Stumps are longer and easier. Whoever falls lands in the
      sump, and is hauled up at the end.</p> <p>Either ending moves the party to the lamp room and starts the
      last puzzle.</p>
  definition:
    goal: Climb to the top of the rock. Half of you must get there.
    complexity: 1
    diagonals: false
    fall:
      text: drops into the sump
      hurts: false
      outcomes:
        - { kind: damage, type: cold, amount: setback }
    routeChange: null
    scouting: { dc: easy }
    tether: { dc: easy }
    rope: { downDc: easy }
    grid:
      rows:
        - "#EEEE#"
        - "#d##t#"
        - "#c#sL#"
        - "#C#s##"
        - "#SSSS#"
      legend:
        S: { kind: ground, start: true }
        E: { kind: ground, exit: true, label: Top }
        "#": { kind: impassable }
        C: { kind: ground, label: Bucket, route: Chain, colour: "#3d6690" }
        c: { skills: [athletics], dc: easy, route: Chain, colour: "#3d6690" }
        d: { skills: [athletics], dc: moderate, route: Chain, colour: "#3d6690" }
        s: { skills: [acrobatics, athletics], dc: easy, route: Stumps, colour: "#85620f" }
        L: { kind: ground, label: Ledge, route: Stumps, colour: "#85620f" }
        t: { skills: [acrobatics, perception], dc: easy, route: Stumps, colour: "#85620f" }
    endings:
      victory:
        text: You roll out onto the turf, let down the hoist for the rest, and run for the lamp room.
        outcomes:
          - { kind: teleport, targets: [{ uuid: "{{lampRoom}}", name: The lamp room }] }
          - { kind: puzzle, action: start, targets: [{ uuid: "{{lens}}", name: The Scattered Lens }] }
      defeat:
        text: >-
          You tread water until the tide fills the shaft and lifts you to the top, blue with cold. The lamp
          room is just across the turf.
        outcomes:
          - { kind: damage, type: cold, amount: setback }
          - { kind: teleport, targets: [{ uuid: "{{lampRoom}}", name: The lamp room }] }
          - { kind: puzzle, action: start, targets: [{ uuid: "{{lens}}", name: The Scattered Lens }] }

- id: lens
  kind: puzzle
  name: The Scattered Lens
  description:
    value: >-
      <p>The wreckers have prised the prisms out of the lens and left them on the floor. Out on the water,
      eleven small lanterns are turning towards the reef.</p>
    gm: >-
      <p>The clock is the fleet. Hints are free, and each sets one prism. Pause it while you read aloud, or add
      a minute if the table is enjoying itself.</p>
  definition:
    recipe:
      kind: number-grid
      seed: gannet
      options: { size: 6, difficulty: easy, symbols: gems, message: The lamp is lit. }
    minutes: 12
    hints: { rule: free, limit: 4 }
    endings:
      victory:
        text: >-
          The beam goes out over the water like a thrown rope. One by one, the lanterns swing away from the
          reef. You count eleven of them into the harbour.
        outcomes:
          - kind: treasure
            text: >-
              The harbour pays 100 gold pieces. Hesper gives you her spyglass, and the name on the stern of
              the wreckers' boat: the Patient Margaret.
      defeat:
        text: >-
          You give up on the lens, and set fire to the oil in the open. Ten boats see it in time. The crew of
          the eleventh are picked off the reef at dawn, alive and ruined.
        outcomes:
          - kind: treasure
            text: >-
              The harbour pays 40 gold pieces. By noon the lost boat's cargo is on sale up the coast, from a
              cutter named the Patient Margaret.
