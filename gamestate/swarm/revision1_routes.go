package swarm

// The ways in, as flown from the left. Those of an ordinary stage end below the
// formation, from where each enemy finds its own place.
var (
	plunge    = through(96, -16, 92, 30, 150, 96, 192, 150, 170, 190, 130, 176, 118, 136)
	sweep     = through(-16, 216, 40, 208, 88, 180, 96, 140, 66, 124, 44, 152, 70, 180, 98, 150, 102, 120)
	hook      = through(28, -16, 24, 70, 30, 160, 62, 200, 96, 176, 100, 130)
	slalom    = through(60, -16, 40, 30, 150, 70, 170, 110, 60, 140, 40, 180, 80, 196, 104, 150)
	corkscrew = through(-16, 60, 70, 70, 150, 120, 160, 176, 112, 204, 64, 176, 70, 132, 112, 124, 124, 150, 104, 160, 96, 130)
	skim      = through(-16, 140, 40, 196, 112, 214, 180, 192, 198, 146, 160, 124)
)

// The ways through a challenge stage, which leave the picture again.
var (
	fountain = through(100, -16, 102, 80, 106, 170, 86, 206, 52, 180, 50, 110, 20, 50, -20, 30)
	ribbon   = through(-16, 200, 60, 190, 112, 150, 120, 90, 90, 66, 72, 100, 112, 140, 180, 130, 244, 90)
	eight    = through(40, -16, 60, 50, 150, 120, 160, 180, 112, 204, 64, 180, 74, 120, 164, 50, 184, -20)
	orbit    = through(-16, 40, 112, 50, 176, 110, 160, 180, 100, 196, 54, 150, 80, 96, 132, 104, 134, 150, 106, 140, 110, 70, 112, -20)
	ripple   = through(-16, 90, 30, 150, 66, 96, 104, 170, 142, 96, 180, 150, 244, 80)
)

// The dives, from an enemy's own place on the left. Each is then bent towards the ship.
var (
	swoop  = through(0, 0, -8, -12, -22, -6, -20, 20, 16, 70, 30, 130, 6, 200, -10, 290)
	lunge  = through(0, 0, -5, -14, -14, -14, -14, 6, -6, 100, 0, 200, 4, 290)
	sink   = through(0, 0, -10, 30, 10, 70, -10, 110, 10, 150, -6, 200, 0, 290)
	weave  = through(0, 0, -14, -8, -30, 14, 36, 54, -40, 104, 40, 156, -20, 216, 0, 290)
	sidle  = through(0, 0, -20, 20, -24, 60, 30, 76, 36, 116, -14, 132, -14, 200, 0, 290)
	circle = through(0, 0, -10, -12, -26, 0, -16, 50, 20, 90, 40, 70, 18, 54, -4, 90, 0, 200, 10, 290)
)
