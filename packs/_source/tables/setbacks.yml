_id: setbacks00000000
_key: "!tables!setbacks00000000"
name: Setbacks
img: modules/trials-and-traps/dist/icons/falling-rocks.svg
description: >-
  <p>Roll when a check fails and nothing comes to mind. Each result costs the party something, and gives
  them something new to act on.</p>
formula: 1d20
replacement: true
displayRoll: true
folder: challengesFolder
results:
  - _id: setback000000001
    _key: "!tables.results!setbacks00000000.setback000000001"
    type: text
    name: The long way
    description: >-
      <p>The direct route is shut. There is another, and it leads past something that you hoped to avoid.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [1, 1]
    drawn: false
  - _id: setback000000002
    _key: "!tables.results!setbacks00000000.setback000000002"
    type: text
    name: A witness
    description: <p>Someone saw that, and has not yet decided whom to tell.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [2, 2]
    drawn: false
  - _id: setback000000003
    _key: "!tables.results!setbacks00000000.setback000000003"
    type: text
    name: Broken kit
    description: <p>A tool, strap or rope gives way. Whatever replaces it must be borrowed or made.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [3, 3]
    drawn: false
  - _id: setback000000004
    _key: "!tables.results!setbacks00000000.setback000000004"
    type: text
    name: A favour owed
    description: <p>A bystander steps in and saves the moment. They will name their price later.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [4, 4]
    drawn: false
  - _id: setback000000005
    _key: "!tables.results!setbacks00000000.setback000000005"
    type: text
    name: Left behind
    description: >-
      <p>You drop something that can be traced to you, and notice just too late to go back quietly.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [5, 5]
    drawn: false
  - _id: setback000000006
    _key: "!tables.results!setbacks00000000.setback000000006"
    type: text
    name: Sooner than you thought
    description: >-
      <p>Word comes that the deadline has moved. There is time for only one of two things that you meant to
      do.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [6, 6]
    drawn: false
  - _id: setback000000007
    _key: "!tables.results!setbacks00000000.setback000000007"
    type: text
    name: Split up
    description: >-
      <p>A door, a crowd or a fall of earth comes between you. Each half of the party can see something that
      the other needs.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [7, 7]
    drawn: false
  - _id: setback000000008
    _key: "!tables.results!setbacks00000000.setback000000008"
    type: text
    name: Rivals
    description: <p>Someone else is after the same thing. They are a step ahead, and have left a trail.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [8, 8]
    drawn: false
  - _id: setback000000009
    _key: "!tables.results!setbacks00000000.setback000000009"
    type: text
    name: Half true
    description: <p>One thing that you were told is wrong. Now you know which, and can wonder why.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [9, 9]
    drawn: false
  - _id: setback000000010
    _key: "!tables.results!setbacks00000000.setback000000010"
    type: text
    name: The weather turns
    description: <p>Wind, wet or darkness closes in. It hides you as well as it hinders you.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [10, 10]
    drawn: false
  - _id: setback000000011
    _key: "!tables.results!setbacks00000000.setback000000011"
    type: text
    name: Someone else pays
    description: <p>The blame or the blow lands on a person who helped you. They need you now.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [11, 11]
    drawn: false
  - _id: setback000000012
    _key: "!tables.results!setbacks00000000.setback000000012"
    type: text
    name: The price goes up
    description: <p>What was free now costs money, and what cost money now takes a promise.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [12, 12]
    drawn: false
  - _id: setback000000013
    _key: "!tables.results!setbacks00000000.setback000000013"
    type: text
    name: Mistaken for another
    description: <p>You are taken for someone who is expected here, and who has enemies.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [13, 13]
    drawn: false
  - _id: setback000000014
    _key: "!tables.results!setbacks00000000.setback000000014"
    type: text
    name: A small hurt
    description: <p>A turned ankle or a cut hand will nag until you rest. The nearest help is a stranger.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [14, 14]
    drawn: false
  - _id: setback000000015
    _key: "!tables.results!setbacks00000000.setback000000015"
    type: text
    name: An official interest
    description: <p>Someone with a little authority wants an explanation, and insists on coming along.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [15, 15]
    drawn: false
  - _id: setback000000016
    _key: "!tables.results!setbacks00000000.setback000000016"
    type: text
    name: Something wakes
    description: >-
      <p>The noise has roused a thing that was better asleep. It has left its own place unguarded.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [16, 16]
    drawn: false
  - _id: setback000000017
    _key: "!tables.results!setbacks00000000.setback000000017"
    type: text
    name: An old acquaintance
    description: <p>A person from one character's past turns up, delighted and loud.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [17, 17]
    drawn: false
  - _id: setback000000018
    _key: "!tables.results!setbacks00000000.setback000000018"
    type: text
    name: Too much to carry
    description: <p>You can go on, but not with everything. Choose what stays here.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [18, 18]
    drawn: false
  - _id: setback000000019
    _key: "!tables.results!setbacks00000000.setback000000019"
    type: text
    name: A tagalong
    description: >-
      <p>A child, an animal or an admirer has followed you. It cannot safely be sent back, and it has
      noticed something.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [19, 19]
    drawn: false
  - _id: setback000000020
    _key: "!tables.results!setbacks00000000.setback000000020"
    type: text
    name: The wrong secret
    description: >-
      <p>You miss what you were after and find something else, which its owner would do a great deal to keep
      hidden.</p>
    img: modules/trials-and-traps/dist/icons/falling-rocks.svg
    weight: 1
    range: [20, 20]
    drawn: false
