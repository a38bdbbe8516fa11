package drift

var harbourLevels = []level{
	{name: "Casting Off", setting: inHarbour, seconds: 60, gifts: []gift{moreBullets}, waves: []wave{
		{rubble: 2, hint: firstHints2},
		{rubble: 3},
	}},
	{name: "Lighting Up", setting: inHarbour, seconds: 80, gifts: []gift{fasterTurning, shieldCharge}, waves: []wave{
		{
			rubble: 2, fixtures: []fixtureSpec{put(buoy, 70, 70), put(buoy, 250, 70), put(buoy, 160, 184)},
			hint: says(oda, "The buoys have gone out. Thrust over, and bump each one alight."),
		},
		{
			rubble: 4, strays: strays{rubble, 3},
			fixtures: []fixtureSpec{row(166, 1), put(buoy, 40, 166), put(buoy, 270, 166), put(buoy, 160, 56)},
			hint:     says(tock, "The tide has turned. A current carries us, and the rubble too."),
		},
	}},
	{name: "First Haul", setting: inHarbour, seconds: 110, gifts: []gift{fasterShots, bomb}, waves: []wave{
		{
			rubble: 1, fixtures: []fixtureSpec{put(dock, 80, 76)}, loads: []loadSpec{moor(crate, 220, 160)},
			hint: says(oda, "You are a tug, so tug. Fly by the crate to hook it, and haul it to the dock."),
		},
		{
			rubble: 3, strays: strays{rubble, 2}, loads: []loadSpec{moor(crate, 210, 130), moor(crate, 260, 180)},
			hint: says(tock, "A crate that is swung hard smashes what it hits. Pull down to let go."),
		},
		{
			rubble: 4, strays: strays{rubble, 3}, fixtures: []fixtureSpec{column(160, 1)},
			loads: []loadSpec{moor(crate, 270, 110), moor(crate, 245, 148), moor(crate, 220, 184)},
			hint:  says(wren, "We can pull three at once, and a train pays more."),
		},
	}},
	{name: "Harbour Mouth", setting: inHarbour, seconds: 66, boss: dredger, waves: []wave{
		{hint: says(oda, "Shots bounce off that bucket. Dodge its ram, and hit the boiler behind.")},
	}},
}
