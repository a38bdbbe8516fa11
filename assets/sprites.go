package assets

import _ "embed" // for the sheets

// The games' sprite sheets, in the form that render.ParseSheet reads.
var (
	//go:embed sprites/rapid.txt
	RapidSprites string
	//go:embed sprites/swarm.txt
	SwarmSprites string
	//go:embed sprites/swarm-seas.txt
	SwarmSeas string
	//go:embed sprites/drift.txt
	DriftSprites string
	//go:embed sprites/bastion.txt
	BastionSprites string
	//go:embed sprites/snowfall.txt
	SnowfallSprites string
	//go:embed sprites/viewer.txt
	ViewerIcons string
	//go:embed sprites/cabinet.txt
	CabinetParts string
	//go:embed sprites/icons.txt
	TileIcons string
)

// The sheets of each game's marquee and title screen.
var (
	//go:embed sprites/invaders-face.txt
	InvadersFace string
	//go:embed sprites/swarm-face.txt
	SwarmFace string
	//go:embed sprites/drift-face.txt
	DriftFace string
	//go:embed sprites/bastion-face.txt
	BastionFace string
	//go:embed sprites/snowfall-face.txt
	SnowfallFace string
)

// The sheets of each game's medals, with an icon for each ID.
var (
	//go:embed sprites/invaders-medals.txt
	InvadersMedals string
	//go:embed sprites/swarm-medals.txt
	SwarmMedals string
	//go:embed sprites/drift-medals.txt
	DriftMedals string
	//go:embed sprites/bastion-medals.txt
	BastionMedals string
	//go:embed sprites/snowfall-medals.txt
	SnowfallMedals string
)
