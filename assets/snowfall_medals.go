package assets

import _ "embed" // for the sheet below

// SnowfallMedals is the sprite sheet of the icons of Snowfall's medals.
//
//go:embed sprites/snowfall-medals.txt
var SnowfallMedals string
