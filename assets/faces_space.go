package assets

import _ "embed" // for the sheets below

// The sprite sheets of the marquees and title screens of the games in space.
var (
	//go:embed sprites/invaders-face.txt
	InvadersFace string
	//go:embed sprites/swarm-face.txt
	SwarmFace string
	//go:embed sprites/drift-face.txt
	DriftFace string
)
