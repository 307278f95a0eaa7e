_id: challengesFolder
_key: "!folders!challengesFolder"
name: Challenges
type: RollTable
folder: null
sorting: a
sort: 1
