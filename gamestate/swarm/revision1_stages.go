package swarm

var stages1 = []stage{
	{name: "The Shallows", sky: shallows, flights: []flight{{plunge, both}, {sweep, left}, {sweep, right}, {hook, both}}, formation: `
		.. .. .. .. A2 A2 .. .. .. ..
		.. .. d3 d2 d2 d2 d2 d3 .. ..
		.. m3 m3 m3 m2 m2 m3 m3 m3 ..
		.. m4 m4 m1 m1 m1 m1 m4 m4 ..
		.. m4 m4 m1 m1 m1 m1 m4 m4 ..`},
	{name: "Jelly Bloom", sky: shallows, flights: []flight{{hook, both}, {skim, left}, {skim, right}, {plunge, both}, {sweep, both}}, formation: `
		.. .. .. A2 A2 A2 A2 .. .. ..
		.. j3 j3 j2 j2 j2 j2 j3 j3 ..
		.. d3 d3 d1 d1 d1 d1 d3 d3 ..
		m5 m5 m4 m4 m1 m1 m4 m4 m5 m5
		m5 m5 m4 m4 m1 m1 m4 m4 m5 m5`},
	{name: "Minnow Run", sky: shallows, challenge: true, flights: []flight{{fountain, both}, {ribbon, left}, {ribbon, right}, {fountain, left}, {fountain, right}}, formation: `
		.. m1 m1 m1 m1 m1 m1 m1 m1 ..
		.. m2 m2 m2 m2 m2 m2 m2 m2 ..
		.. m3 m3 m3 m3 m3 m3 m3 m3 ..
		.. m4 m4 m4 m4 m4 m4 m4 m4 ..
		.. d5 d5 d5 d5 d5 d5 d5 d5 ..`},
	{name: "Hard Shells", sky: reef, flights: []flight{{sweep, both}, {hook, both}, {plunge, left}, {plunge, right}, {skim, both}}, formation: `
		.. .. A2 .. A2 A2 .. A2 .. ..
		.. d3 d3 d2 d2 d2 d2 d3 d3 ..
		.. m3 m3 m1 m1 m1 m1 m3 m3 ..
		m5 m4 m4 m1 m1 m1 m1 m4 m4 m5
		m5 c5 m4 c4 m5 m5 c4 m4 c5 m5`},
	{name: "Manta Wings", sky: reef, flights: []flight{{slalom, left}, {slalom, right}, {sweep, both}, {corkscrew, left}, {hook, both}}, formation: `
		w3 .. .. A4 A4 A4 A4 .. .. w3
		w3 w3 d4 d4 d1 d1 d4 d4 w3 w3
		.. w3 m1 m1 m1 m1 m1 m1 w3 ..
		.. m5 m5 m2 m2 m2 m2 m5 m5 ..
		.. m5 m5 m2 m2 m2 m2 m5 m5 ..`},
	{name: "Arrowhead", sky: reef, flights: []flight{{plunge, both}, {skim, both}, {slalom, left}, {slalom, right}, {corkscrew, both}}, formation: `
		d5 d5 A3 j3 A3 A3 j3 A3 d5 d5
		d5 d5 d4 d4 j3 j3 d4 d4 d5 d5
		.. m2 m2 d4 d4 d4 d4 m2 m2 ..
		.. m2 m2 m1 m1 m1 m1 m2 m2 ..
		.. .. m1 m1 c1 c1 m1 m1 .. ..`},
	{name: "Figure of Eight", sky: reef, challenge: true, flights: []flight{{eight, left}, {eight, right}, {ripple, both}, {fountain, both}, {eight, both}}, formation: `
		.. d1 d1 d1 d1 d1 d1 d1 d1 ..
		.. m2 m2 m2 m2 m2 m2 m2 m2 ..
		.. j3 j3 j3 j3 j3 j3 j3 j3 ..
		.. w4 w4 w4 w4 w4 w4 w4 w4 ..
		.. m5 m5 m5 m5 m5 m5 m5 m5 ..`},
	{name: "The Young Kraken", sky: trench, boss: youngKraken},
	{name: "The Wall", sky: trench, flights: []flight{{skim, left}, {skim, right}, {hook, both}, {sweep, both}, {plunge, both}}, formation: `
		.. A3 .. .. A3 A3 .. .. A3 ..
		j4 j4 j3 .. j3 j3 .. j3 j4 j4
		d4 d4 m5 m5 m5 m5 m5 m5 d4 d4
		m1 m1 m2 m2 m5 m5 m2 m2 m1 m1
		c1 c1 .. c2 c2 c2 c2 .. c1 c1`},
	{name: "Twin Shoals", sky: trench, flights: []flight{{corkscrew, left}, {corkscrew, right}, {slalom, both}, {skim, both}, {hook, both}}, formation: `
		.. A3 A3 .. .. .. .. A3 A3 ..
		w3 d1 d1 w3 .. .. w3 d1 d1 w3
		j4 d1 d1 j4 .. .. j4 d1 d1 j4
		m4 m2 m2 m4 m5 m5 m4 m2 m2 m4
		m5 m2 m2 m5 m5 m5 m5 m2 m2 m5`},
	{name: "Whirlpool", sky: trench, challenge: true, flights: []flight{{orbit, left}, {orbit, right}, {ribbon, both}, {ripple, left}, {orbit, both}}, formation: `
		.. w1 w1 w1 w1 w1 w1 w1 w1 ..
		.. j2 j2 j2 j2 j2 j2 j2 j2 ..
		.. d3 d3 d3 d3 d3 d3 d3 d3 ..
		.. m4 m4 m4 m4 m4 m4 m4 m4 ..
		.. c5 c5 c5 c5 c5 c5 c5 c5 ..`},
	{name: "Stinging Rain", sky: vents, flights: []flight{{hook, both}, {slalom, both}, {sweep, left}, {sweep, right}, {skim, both}}, formation: `
		j1 .. A2 .. A2 A2 .. A2 .. j1
		j1 j1 d2 j1 d2 d2 j1 d2 j1 j1
		w3 m3 j3 m3 j4 j4 m3 j3 m3 w3
		.. m4 m4 m4 m5 m5 m4 m4 m4 ..
		m5 .. m5 .. c5 c5 .. m5 .. m5`},
	{name: "Needle Storm", sky: vents, flights: []flight{{skim, both}, {plunge, both}, {corkscrew, right}, {corkscrew, left}, {slalom, both}}, formation: `
		.. .. A3 A3 c3 c3 A3 A3 .. ..
		d2 d2 d2 d2 d3 d3 d2 d2 d2 d2
		d1 w4 d1 w4 d4 d4 w4 d1 w4 d1
		.. d1 m5 d1 m4 m4 d1 m5 d1 ..
		m5 .. m5 .. m5 m5 .. m5 .. m5`},
	{name: "The Royal Guard", sky: vents, flights: []flight{{sweep, both}, {corkscrew, both}, {slalom, left}, {slalom, right}, {skim, both}}, formation: `
		.. A2 j2 A2 A2 A2 A2 j2 A2 ..
		w3 d3 d3 d3 j4 j4 d3 d3 d3 w3
		w4 j4 w4 d1 d1 d1 d1 w4 j4 w4
		m5 m5 m1 m1 m1 m1 m1 m1 m5 m5
		c5 .. c5 .. c5 c5 .. c5 .. c5`},
	{name: "Last Dance", sky: vents, challenge: true, flights: []flight{{ripple, both}, {eight, both}, {orbit, both}, {ribbon, both}, {fountain, both}}, formation: `
		.. j1 j1 j1 j1 j1 j1 j1 j1 ..
		.. w2 w2 w2 w2 w2 w2 w2 w2 ..
		.. d3 d3 d3 d3 d3 d3 d3 d3 ..
		.. c4 c4 c4 c4 c4 c4 c4 c4 ..
		.. A5 A5 A5 A5 A5 A5 A5 A5 ..`},
	{name: "The Old Kraken", sky: abyss, boss: oldKraken, bossIsOld: true},
}
