package assets

import _ "embed"

// The title art of Bastion and Snowfall, in the form that render.ParseSheet reads.
var (
	//go:embed sprites/bastion-face.txt
	BastionFace string
	//go:embed sprites/snowfall-face.txt
	SnowfallFace string
)
