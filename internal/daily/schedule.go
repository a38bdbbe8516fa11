package daily

// schedule comes round again and again, from 1 January 1970. No game follows itself, and
// since 16 is no multiple of 7, each twist falls on every day of the week.
var schedule = [...]struct{ game, twist string }{
	{"invaders", "wanted"},
	{"swarm", "harpoons"},
	{"drift", "kickback"},
	{"snowfall", "skylark"},
	{"invaders", "warpaint"},
	{"swarm", "close-shave"},
	{"drift", "wrecking-ball"},
	{"invaders", "blackout"},
	{"snowfall", "sackful"},
	{"swarm", "dominoes"},
	{"invaders", "windfall"},
	{"drift", "maelstrom"},
	{"swarm", "trophy-hunt"},
	{"snowfall", "weathercock"},
	{"invaders", "parade"},
	{"drift", "battering-ram"},
}
