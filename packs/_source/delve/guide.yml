# The GM's journal for the sample delve, a page to an entry. `{{id}}` is as in trials.yml.
- name: Before you begin
  text: >-
    <p>The herring fleet is out, a gale is coming, and the light on Gannet Rock is dark. Wreckers have broken
    the lamp, and the keeper is too badly hurt to reach it. The party has rowed out to put things right. It
    takes about an hour, and has no fight.</p>
    <p><strong>To begin, press Begin on the welcome card in chat.</strong> That shows the scene to your players,
    unpauses the game and starts the negotiation. Without the card, activate the scene and start
    @UUID[{{parley}}]{A Word Through the Door}.</p>
    <p>From there each trial leads to the next. Read the quoted text aloud, let the players move their tokens,
    and watch the Trials &amp; Traps tab of the sidebar, where you can overrule anything and award XP.</p>
    <table><thead><tr><th>Trial</th><th>If it goes well</th><th>If it goes badly</th></tr></thead><tbody>
    <tr><td>@UUID[{{parley}}]{A Word Through the Door}</td><td>The door opens, and the sack is made safe; at best, the horn too</td><td>The door opens</td></tr>
    <tr><td>@UUID[{{levers}}]{The Tide Levers}</td><td>The wave is shut out</td><td>Someone is soaked and floored</td></tr>
    <tr><td>@UUID[{{sack}}]{Ballast Sack}</td><td>They get by</td><td>It hits someone</td></tr>
    <tr><td>@UUID[{{question}}]{The Keepers' Question}</td><td>The door opens, and the horn is capped</td><td>The @UUID[{{horn}}]{Foghorn} sounds; at the third miss the wave bursts in</td></tr>
    <tr><td>@UUID[{{wave}}]{The Seventh Wave}</td><td>They find a purse</td><td>It strikes those who cross</td></tr>
    <tr><td>@UUID[{{stair}}]{Sawn Stair}</td><td>The climb starts</td><td>It falls on them, and the climb starts</td></tr>
    <tr><td>@UUID[{{climb}}]{Up the Shaft}</td><td>They reach the lamp room</td><td>They reach it half frozen</td></tr>
    <tr><td>@UUID[{{lens}}]{The Scattered Lens}</td><td>Every boat comes home</td><td>One is lost</td></tr>
    </tbody></table>
    <p>Nothing here is meant to kill. Anyone who drops is brought round by the keeper's tea, with 1 hit point.</p>

- name: 1. The quay
  text: >-
    <blockquote><p>Eleven herring boats are still out, a gale is coming, and the light on Gannet Rock is dark.
    The harbour master has begged you to row over and light it.</p><p>You tie up as the last daylight goes. Above you the lighthouse is a black stump against the
    clouds. The only way into the rock is an oak door, and as you reach it a hatch opens and a crossbow looks
    out.</p><p>"Wreckers came on Tuesday," says an old woman. "They said that they were here to help,
    too."</p></blockquote>
    <p>Hesper Quill is proud, frightened for the boats, and hiding a broken ankle. The players choose in the
    spotlight: ask what they say before they roll. Each argument costs a point of her patience, and a good one
    gains a point of interest. Whoever listens to her finds an argument that she does not mind hearing, and
    threats always fail.</p>
    <p>@UUID[{{parley}}]{A Word Through the Door} ends when her patience does, or when the players take what
    she offers. However it ends, the door opens. At an interest of 3 she hints at the sack, at 4 she ties it
    off, and at 5 she silences the horn as well.</p>

- name: 2. The lodge and the passage
  text: >-
    <blockquote><p>One warm room, as neat as a ship's cabin. The keeper lowers herself into a chair, with her
    foot on a bucket, and points the crossbow at the north door. "Through the oil store, over the cave, up the
    stair. The matches are on the ledge." She nods at four brass levers. "Those shut the sea out of the cave. My
    husband knew the order."</p></blockquote>
    <p>@UUID[{{levers}}]{The Tide Levers} are on the map. A character who stands beside the stone clicks it to read
    the verse, and one beside a lever clicks it to pull it. The order is <strong>Flood, Spring, Ebb, Neap</strong>.
    They may try as often as they like, or walk on.</p>
    <p>Unless they won the negotiation, the @UUID[{{sack}}]{Ballast Sack} is armed in the passage. You need do
    nothing: a sharp-eyed character stops short of it, and anyone else sets it off.</p>

- name: 3. The oil store
  text: >-
    <blockquote><p>Casks of lamp oil line the wall, under a brass horn as long as a man. To the east is a bronze
    door with no handle. A verse is cut into it, and behind it something large is breathing in and
    out.</p></blockquote>
    <p>When a player clicks that door, @UUID[{{question}}]{The Keepers' Question} opens for everyone. The answer
    is <strong>an anchor</strong>. If someone says it aloud, press Mark solved.</p>
    <p>Each wrong answer sounds the @UUID[{{horn}}]{Foghorn}, unless they or the keeper have stopped it up. After
    three, the sea forces the door.</p>

- name: 4. The sea cave
  text: >-
    <blockquote><p>The breathing was the sea. It runs through the middle of this cave in a channel ten feet
    wide, and it hardly looks knee deep. A rusty wheel stands on the near bank. On the far side, a plank door is
    marked STAIR.</p></blockquote>
    <p>@UUID[{{wave}}]{The Seventh Wave} strikes whoever wades in, unless the levers have shut it out. A character who notices the danger stops at
    the edge, and is offered a jump, or the wheel that shuts the sea out.</p>
    <p>Opening the far door springs the @UUID[{{stair}}]{Sawn Stair}. Sprung or countered, it starts the
    climb.</p>

- name: 5. The shaft
  text: >-
    <blockquote><p>When the dust clears, the stair is a raft of planks in a pool of black water. It has left a
    spiral of stumps in the wall. Beside them hangs the chain of the oil hoist, and far above is a square of grey
    sky.</p></blockquote>
    <p>@UUID[{{climb}}]{Up the Shaft} opens as a board. Each player clicks a starting square and then climbs,
    rolling to leave each hold. A strong climber can go first and fix a rope. If the party got through the door
    some other way, start it yourself from the sidebar.</p>
    <p>When everyone is up or has fallen, their tokens move to the lamp room and the last puzzle opens.</p>

- name: 6. The lamp room
  text: >-
    <blockquote><p>Glass on every side, and the gale leaning on it. The lamp is whole, but the prisms have been
    prised out of its lens and left on the floor. Out on the water, eleven small lanterns are turning towards the
    reef.</p></blockquote>
    <p>Everyone works on @UUID[{{lens}}]{The Scattered Lens} together: each gem goes once in every row, column and
    box. They have twelve minutes and four free hints. Read out whichever ending they earn.</p>
    <p>Either way they learn of the <em>Patient Margaret</em>. Someone told her crew which night the fleet would be
    out, and that is a matter for another evening.</p>
