package assets

import _ "embed" // for the sheet below

// SwarmMedals is the sprite sheet of the icons of Swarm's medals.
//
//go:embed sprites/swarm-medals.txt
var SwarmMedals string
