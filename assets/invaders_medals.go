package assets

import _ "embed" // for the sheet

// InvadersMedals is a sprite sheet with an icon for each medal of Invaders.
//
//go:embed sprites/invaders-medals.txt
var InvadersMedals string
