package swarm

import (
	"fmt"
	"strings"
)

// A flight of an ordinary stage is of four to six, so that it can be taken whole.

func shallowsStages() []stage {
	return []stage{
		{name: "First Light", waves: []wave{
			{[]flight{{curl, left}, {curl, right}, {plunge, left}, {plunge, right}, {hook, both}}, `
				.. .. .. .. A5 A5 .. .. .. ..
				.. .. d3 d3 d3 d4 d4 d4 .. ..
				.. .. m3 m5 m5 m5 m5 m4 .. ..
				.. m1 m1 m1 m1 m2 m2 m2 m2 ..`},
			{[]flight{{arch, left}, {arch, right}, {sweep, left}, {sweep, right}, {curl, both}}, `
				.. .. .. A5 .. .. A5 .. .. ..
				.. .. p5 d3 d3 d4 d4 p5 .. ..
				.. m3 m3 m3 .. .. m4 m4 m4 ..
				.. m1 m1 m1 m1 m2 m2 m2 m2 ..`},
			{[]flight{{hook, both}, {plunge, both}, {skim, left}, {skim, right}, {arch, both}}, `
				.. .. .. A5 A5 A5 A5 .. .. ..
				.. .. d3 d3 d3 d4 d4 d4 .. ..
				.. .. m3 m2 p2 p2 m2 m4 .. ..
				.. .. m3 m2 m1 m1 m2 m4 .. ..
				.. .. .. m1 m1 m1 m1 .. .. ..`},
		}},
		{name: "Puffer Bank", waves: []wave{
			{[]flight{{hook, left}, {hook, right}, {arch, left}, {arch, right}, {plunge, both}}, `
				.. .. .. A5 j5 j5 A5 .. .. ..
				.. d3 d3 d3 d3 d4 d4 d4 d4 ..
				.. p3 .. .. p5 p5 .. .. p4 ..
				m1 m1 m1 m1 m1 m2 m2 m2 m2 m2`},
			{[]flight{{skim, left}, {skim, right}, {curl, left}, {curl, right}, {sweep, left}, {sweep, right}}, `
				.. .. .. .. A5 A6 .. .. .. ..
				.. .. j5 j5 d5 d6 j6 j6 .. ..
				.. m3 m3 m3 p3 p4 m4 m4 m4 ..
				m1 m1 p1 m1 m1 m2 m2 p2 m2 m2`},
			{[]flight{{plunge, both}, {arch, both}, {slalom, left}, {slalom, right}, {hook, both}}, `
				A5 .. .. j5 .. .. j5 .. .. A5
				d3 d3 .. p5 .. .. p5 .. d4 d4
				d3 d3 d3 .. m2 m2 .. d4 d4 d4
				.. p1 m1 m2 m2 m2 m2 m1 p1 ..
				.. .. .. .. p1 p1 .. .. .. ..`},
			{[]flight{{sweep, both}, {curl, both}, {plunge, left}, {plunge, right}, {arch, left}, {arch, right}}, `
				.. .. A5 p5 j5 j6 p6 A6 .. ..
				.. d5 d5 p3 d3 d4 p4 d6 d6 ..
				.. .. m3 m3 m3 m4 m4 m4 .. ..
				.. .. m2 m2 m2 m2 m2 m2 .. ..
				.. .. p1 m1 m1 m1 m1 p1 .. ..`},
		}},
		challenge("Minnow Run", "mmmmd", flight{fountain, both}, flight{ribbon, left}, flight{ribbon, right}, flight{fountain, left}, flight{fountain, right}),
		{name: "Old Pincer", titan: &pincer},
	}
}

func reefStages() []stage {
	return []stage{
		{name: "Hard Shells", waves: []wave{
			{[]flight{{sweep, left}, {sweep, right}, {plunge, left}, {plunge, right}, {arch, both}}, `
				.. .. .. A5 .. .. A5 .. .. ..
				.. .. e5 d3 d3 d4 d4 e5 .. ..
				.. .. m3 m3 m3 m4 m4 m4 .. ..
				.. .. m1 m1 m1 m2 m2 m2 .. ..
				.. .. c1 m1 .. .. m2 c2 .. ..`},
			{[]flight{{slalom, left}, {slalom, right}, {hook, left}, {hook, right}, {curl, both}}, `
				.. w3 .. A5 e5 e5 A5 .. w4 ..
				.. w3 .. d3 .. .. d4 .. w4 ..
				.. w3 .. d3 .. .. d4 .. w4 ..
				.. m1 .. m1 m1 m2 m2 .. m2 ..
				.. m1 .. c1 .. .. c2 .. m2 ..`},
			{[]flight{{skim, both}, {curl, both}, {corkscrew, left}, {corkscrew, right}, {plunge, both}}, `
				.. .. A5 e5 .. .. e5 A5 .. ..
				.. d3 d3 d3 j5 j5 d4 d4 d4 ..
				.. .. w3 w3 .. .. w4 w4 .. ..
				.. m2 m2 m2 .. .. m2 m2 m2 ..
				.. c1 .. c1 c1 c1 c1 .. c1 ..`},
			{[]flight{{arch, left}, {arch, right}, {hook, both}, {slalom, left}, {slalom, right}, {curl, both}}, `
				.. .. e6 A6 j6 j6 A6 e6 .. ..
				.. w4 d4 d4 .. .. d5 d5 w5 ..
				.. .. d4 p4 m3 m3 p5 d5 .. ..
				.. m1 m1 m3 m3 m3 m3 m2 m2 ..
				c1 c1 m1 .. .. .. .. m2 c2 c2`},
		}},
		{name: "Eel Garden", waves: []wave{
			{[]flight{{corkscrew, left}, {corkscrew, right}, {skim, left}, {skim, right}, {plunge, both}}, `
				.. .. e5 .. A5 A5 .. e5 .. ..
				.. .. e3 .. j3 j4 .. e4 .. ..
				w3 .. d3 .. d3 d4 .. d4 .. w4
				w1 .. m1 .. m1 m2 .. m2 .. w2
				.. .. m1 .. c1 c2 .. m2 .. ..`},
			{[]flight{{arch, left}, {arch, right}, {slalom, left}, {slalom, right}, {hook, left}, {hook, right}}, `
				.. e5 .. A5 .. .. A6 .. e6 ..
				.. d5 .. j5 .. .. j6 .. d6 ..
				.. d3 w3 d3 w3 w4 d4 w4 d4 ..
				.. m1 m1 m1 .. .. m2 m2 m2 ..
				.. c1 .. m1 .. .. m2 .. c2 ..`},
			{[]flight{{hook, both}, {sweep, both}, {curl, left}, {curl, right}, {skim, both}}, `
				e5 .. e5 .. A5 A5 .. e5 .. e5
				d3 .. d3 .. j3 j4 .. d4 .. d4
				d3 .. w3 .. w2 w2 .. w4 .. d4
				m2 .. m2 .. m1 m1 .. m2 .. m2
				c1 .. m1 .. .. .. .. m1 .. c1`},
			{[]flight{{plunge, both}, {corkscrew, both}, {arch, left}, {arch, right}, {sweep, left}, {sweep, right}}, `
				.. A5 e5 e5 j5 j6 e6 e6 A6 ..
				.. w5 d3 d3 e3 e4 d4 d4 w6 ..
				.. .. w3 d3 .. .. d4 w4 .. ..
				.. m2 m2 m2 .. .. m2 m2 m2 ..
				.. c1 m1 c1 .. .. c1 m1 c1 ..`},
		}},
		challenge("Figure of Eight", "dmjwm", flight{eight, left}, flight{eight, right}, flight{ripple, both}, flight{fountain, both}, flight{eight, both}),
		{name: "The Moray", titan: &moray},
	}
}

func trenchStages() []stage {
	return []stage{
		{name: "Lights Out", waves: []wave{
			{[]flight{{curl, left}, {curl, right}, {arch, left}, {arch, right}, {hook, both}}, `
				A5 .. .. g5 .. .. g5 .. .. A5
				.. d3 .. .. j3 j4 .. .. d4 ..
				g3 .. d3 .. .. .. .. d4 .. g4
				.. m1 .. m1 m1 m2 m2 .. m2 ..
				m1 .. g1 .. .. .. .. g2 .. m2`},
			{[]flight{{sweep, left}, {sweep, right}, {skim, left}, {skim, right}, {plunge, both}}, `
				.. g5 .. A5 .. .. A5 .. g5 ..
				w3 .. j3 .. g3 g4 .. j4 .. w4
				.. w3 .. d3 .. .. d4 .. w4 ..
				m1 .. g1 .. m1 m2 .. g2 .. m2
				.. m1 .. m1 .. .. m2 .. m2 ..`},
			{[]flight{{plunge, both}, {slalom, both}, {hook, left}, {hook, right}, {sweep, both}}, `
				.. .. .. g5 A5 A5 g5 .. .. ..
				j5 .. d3 .. g3 g4 .. d4 .. j5
				.. d3 .. w3 .. .. w4 .. d4 ..
				g3 .. m2 .. m2 m2 .. m2 .. g4
				.. m1 g2 m1 g1 g1 m1 g2 m1 ..`},
			{[]flight{{corkscrew, left}, {corkscrew, right}, {curl, both}, {arch, left}, {arch, right}, {hook, both}}, `
				A6 .. e6 .. g6 g6 .. e6 .. A6
				.. g4 .. j4 .. .. j5 .. g5 ..
				d4 d4 g4 .. g3 g3 .. g5 d5 d5
				.. m3 .. m3 .. .. m3 .. m3 ..
				g1 m1 m1 g1 m1 m2 g2 m2 m2 g2`},
			{[]flight{{skim, both}, {arch, both}, {plunge, left}, {plunge, right}, {slalom, left}, {slalom, right}}, `
				.. .. .. A5 j5 j6 A6 .. .. ..
				.. g5 w5 .. .. .. .. w6 g6 ..
				g3 d3 .. p3 g3 g4 p4 .. d4 g4
				.. g2 m2 .. m2 m2 .. m2 g2 ..
				.. .. g1 m1 m1 m1 m1 g1 .. ..`},
		}},
		{name: "Glass Shoal", waves: []wave{
			{[]flight{{slalom, left}, {slalom, right}, {corkscrew, left}, {corkscrew, right}, {skim, both}}, `
				g5 .. A5 .. j5 j5 .. A5 .. g5
				.. g3 .. d3 .. .. d4 .. g4 ..
				d3 .. g3 .. w3 w4 .. g4 .. d4
				.. g1 .. g1 .. .. g2 .. g2 ..
				m1 .. m1 .. c1 c2 .. m2 .. m2`},
			{[]flight{{plunge, left}, {plunge, right}, {hook, left}, {hook, right}, {sweep, left}, {sweep, right}}, `
				A5 .. g5 .. A5 A6 .. g6 .. A6
				.. j5 .. w3 .. .. w4 .. j6 ..
				g3 .. d3 .. g3 g4 .. d4 .. g4
				.. g1 .. m1 .. .. m2 .. g2 ..
				m1 .. g1 .. m1 m2 .. g2 .. m2`},
			{[]flight{{arch, both}, {curl, both}, {skim, left}, {skim, right}, {corkscrew, both}}, `
				.. A5 .. g5 g5 g5 g5 .. A5 ..
				w3 .. g3 d3 .. .. d4 g4 .. w4
				.. g3 d3 .. j2 j2 .. d4 g4 ..
				g2 m2 .. .. g1 g1 .. .. m2 g2
				m1 .. .. c1 .. .. c1 .. .. m1`},
			{[]flight{{hook, both}, {sweep, both}, {slalom, left}, {slalom, right}, {plunge, left}, {plunge, right}}, `
				g5 A5 g5 .. j5 j6 .. g6 A6 g6
				.. w5 g3 d3 .. .. d4 g4 w6 ..
				d3 .. g3 .. w3 w4 .. g4 .. d4
				.. g2 m2 g2 .. .. g2 m2 g2 ..
				g1 .. m1 .. g1 g1 .. m1 .. g1`},
			{[]flight{{skim, left}, {skim, right}, {plunge, both}, {curl, left}, {curl, right}, {sweep, both}}, `
				.. .. g6 A6 g6 g6 A6 g6 .. ..
				.. g4 j4 .. .. .. .. j5 g5 ..
				g4 w4 d4 .. g3 g3 .. d5 w5 g5
				.. g3 .. g3 .. .. g3 .. g3 ..
				.. g1 m1 g1 m1 m2 g2 m2 g2 ..`},
		}},
		challenge("Whirlpool", "wjdmj", flight{orbit, left}, flight{orbit, right}, flight{ribbon, both}, flight{ripple, left}, flight{orbit, both}),
		{name: "The Medusa", titan: &medusa},
	}
}

func ventsStages() []stage {
	return []stage{
		{name: "Iron Shells", waves: []wave{
			{[]flight{{hook, left}, {hook, right}, {slalom, left}, {slalom, right}, {arch, both}}, `
				.. .. A5 .. s5 s5 .. A5 .. ..
				.. j3 d3 d3 .. .. d4 d4 j4 ..
				.. .. w3 .. c3 c4 .. w4 .. ..
				m1 m1 .. m1 m1 m2 m2 .. m2 m2
				.. .. s1 .. .. .. .. s2 .. ..`},
			{[]flight{{skim, left}, {skim, right}, {corkscrew, left}, {corkscrew, right}, {curl, both}}, `
				.. s5 .. A5 e5 e5 A5 .. s5 ..
				d3 d3 .. j3 .. .. j4 .. d4 d4
				.. w3 .. d3 .. .. d4 .. w4 ..
				.. m1 m1 m1 .. .. m2 m2 m2 ..
				.. .. c1 .. s1 s2 .. c2 .. ..`},
			{[]flight{{sweep, both}, {plunge, both}, {arch, left}, {arch, right}, {slalom, both}}, `
				.. A5 .. j5 e5 e5 j5 .. A5 ..
				d3 d3 w3 .. .. .. .. w4 d4 d4
				.. d3 .. m2 m2 m2 m2 .. d4 ..
				.. p3 m2 .. m1 m1 .. m2 p4 ..
				.. .. s1 s1 .. .. s1 s1 .. ..`},
			{[]flight{{plunge, left}, {plunge, right}, {corkscrew, both}, {sweep, left}, {sweep, right}, {hook, both}}, `
				.. s6 .. A6 s6 s6 A6 .. s6 ..
				.. d4 d4 j4 .. .. j5 d5 d5 ..
				w4 .. d4 .. c3 c3 .. d5 .. w5
				.. m3 .. m3 .. .. m3 .. m3 ..
				m1 m1 s1 m1 m1 m2 m2 s2 m2 m2`},
			{[]flight{{curl, left}, {curl, right}, {skim, both}, {hook, left}, {hook, right}, {arch, both}}, `
				A6 .. .. j6 e6 e6 j6 .. .. A6
				d4 d4 .. .. s3 s3 .. .. d5 d5
				w4 .. w4 m3 m3 m3 m3 w5 .. w5
				.. m1 m1 .. .. .. .. m2 m2 ..
				p1 .. m1 .. .. .. .. m2 .. p2`},
		}},
		{name: "The Royal Guard", waves: []wave{
			{[]flight{{sweep, left}, {sweep, right}, {plunge, left}, {plunge, right}, {slalom, left}, {slalom, right}}, `
				.. A5 s5 .. A5 A6 .. s6 A6 ..
				w5 d3 d3 .. j3 j4 .. d4 d4 w6
				.. .. p3 d3 .. .. d4 p4 .. ..
				m1 .. m1 .. m1 m2 .. m2 .. m2
				.. s1 .. c1 .. .. c2 .. s2 ..`},
			{[]flight{{corkscrew, left}, {corkscrew, right}, {arch, left}, {arch, right}, {skim, left}, {skim, right}}, `
				e5 .. A5 s5 j5 j6 s6 A6 .. e6
				.. w3 d3 d3 .. .. d4 d4 w4 ..
				w3 .. .. j3 .. .. j4 .. .. w4
				.. m1 m1 .. m1 m2 .. m2 m2 ..
				s1 .. .. .. s1 s2 .. .. .. s2`},
			{[]flight{{curl, both}, {hook, both}, {sweep, left}, {sweep, right}, {plunge, both}, {skim, both}}, `
				.. e6 A6 A6 s5 s5 A6 A6 e6 ..
				w3 d3 d3 g5 j5 j5 g5 d4 d4 w4
				.. w3 d3 .. p2 p2 .. d4 w4 ..
				.. .. m2 m2 m1 m1 m2 m2 .. ..
				.. s1 .. c1 .. .. c1 .. s1 ..`},
			{[]flight{{arch, both}, {slalom, both}, {skim, left}, {skim, right}, {corkscrew, left}, {corkscrew, right}}, `
				.. A5 A5 e5 A5 A6 e6 A6 A6 ..
				.. w5 d3 d3 j3 j4 d4 d4 w6 ..
				.. .. g3 d3 .. .. d4 g4 .. ..
				.. m2 p2 m2 .. .. m2 p2 m2 ..
				.. .. c1 s1 s1 s1 s1 c1 .. ..`},
			{[]flight{{hook, left}, {hook, right}, {arch, both}, {slalom, left}, {slalom, right}, {curl, both}}, `
				s6 .. A6 .. s6 s6 .. A6 .. s6
				.. e4 w4 d4 .. .. d5 w5 e5 ..
				.. .. d4 j4 p3 p3 j5 d5 .. ..
				.. g3 .. m3 .. .. m3 .. g3 ..
				.. m1 s1 m1 c1 c2 m2 s2 m2 ..`},
		}},
		challenge("Last Dance", "jwdcA", flight{ripple, both}, flight{eight, both}, flight{orbit, both}, flight{ribbon, both}, flight{fountain, both}),
		{name: "The Kraken", titan: &elderKraken},
	}
}

// challenge is a stage of harmless flights, each of eight of the kind with one of these letters.
func challenge(name, letters string, flights ...flight) stage {
	var formation strings.Builder
	for i, letter := range letters {
		formation.WriteString(".. " + strings.Repeat(fmt.Sprintf("%c%d ", letter, i+1), 8) + "..\n")
	}
	return stage{name: name, challenge: true, waves: []wave{{flights, formation.String()}}}
}
