package assets

import _ "embed" // for the sheet below

// SwarmSeas is the sprite sheet of the creatures and bombs of Swarm's four seas.
//
//go:embed sprites/swarm-seas.txt
var SwarmSeas string
