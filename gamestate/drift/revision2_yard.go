package drift

var yardLevels = []level{
	{name: "Spare Parts", setting: inYard, seconds: 108, gifts: []gift{moreBullets, shieldCharge, fasterTurning}, waves: []wave{
		{
			gyres: 3, loads: []loadSpec{moor(crate, 260, 180)}, fixtures: []fixtureSpec{put(dock, 100, 60), put(magnet, 230, 90)},
			hint: says(tock, "A magnet. It pulls on us, our load and our shots, and then it rests."),
		},
		{
			gyres: 4, strays: strays{gyre, 2}, fixtures: []fixtureSpec{put(magnet, 70, 170).ahead(7 * second / 2)},
			loads: []loadSpec{moor(crate, 200, 184), moor(crate, 250, 170), moor(crate, 290, 140)},
		},
		{
			gyres: 3, rubble: 2, fixtures: []fixtureSpec{put(socket, 280, 60), put(socket, 24, 136)},
			loads: []loadSpec{moor(lamp, 120, 176), moor(lamp, 190, 62)},
		},
		{
			gyres: 2, rubble: 1, hulks: 2, loads: []loadSpec{moor(anchor, 180, 150)},
			hint: says(wren, "Hulks. Shots will not even scratch them, so it is the anchor again."),
		},
	}},
	{name: "Clockwork", setting: inYard, seconds: 94, gifts: []gift{fasterShots, shieldCharge, extraLife}, waves: []wave{
		{
			gyres: 3,
			fixtures: []fixtureSpec{
				put(gear, 70, 74).sized(22).turning(1), put(gear, 250, 166).sized(22).turning(-1), put(gear, 236, 62).turning(1),
				put(buoy, 56, 150), put(buoy, 160, 54), put(buoy, 296, 104),
			},
			hint: says(oda, "Keep off those red gears, Wren. They were built to eat ships."),
		},
		{gazers: 3, strays: strays{gyre, 2}, fixtures: []fixtureSpec{put(dock, 116, 180)}, loads: []loadSpec{moor(boat, 286, 60)}},
		{gyres: 6, ring: true, fixtures: []fixtureSpec{put(buoy, 300, 184), put(buoy, 106, 110)}},
		{gazers: 2, gyres: 2, beetles: 1, strays: strays{gyre, 2}, loads: []loadSpec{moor(crate, 204, 100), moor(crate, 20, 56)}},
	}},
	{name: "The Hoard", setting: inYard, seconds: 130, saucer: 24, gifts: []gift{shieldCharge, bomb, moreBullets, shieldCharge}, waves: []wave{
		{
			gyres: 2, rubble: 2, loads: []loadSpec{moor(crate, 270, 180), moor(crate, 220, 184)},
			fixtures: []fixtureSpec{
				put(dock, 90, 60), put(magnet, 276, 70), put(gear, 226, 70).turning(1), put(gear, 70, 166).sized(22).turning(-1),
			},
			hint: says(tock, "A magnet behind a gear. Somebody here had a sense of humour."),
		},
		{gazers: 2, shards: 2, strays: strays{gazer, 1}, fixtures: []fixtureSpec{column(160, 1)}, loads: []loadSpec{moor(boat, 250, 170)}},
		{
			gazers: 1, spores: 2, beetles: 1, strays: strays{gyre, 3},
			fixtures: []fixtureSpec{put(socket, 290, 130), put(socket, 214, 136)}, loads: []loadSpec{moor(lamp, 40, 90), moor(lamp, 124, 184)},
		},
		{
			shards: 1, spores: 1, gazers: 2, beetles: 1, hulks: 3, ring: true, loads: []loadSpec{moor(anchor, 200, 100)},
			hint: says(thief, "TAKE THE REST. TAKE ALL OF IT. ONLY GO AWAY."),
		},
	}},
	{name: "The Nest", setting: inNest, seconds: 160, boss: magpie, waves: []wave{{
		fixtures: []fixtureSpec{put(crane, 30, 56), put(crane, 290, 120), put(crane, 130, 184)},
		hint:     says(wren, "There it is, with Gran's lamp in its chest. Hold on to something, Tock."),
	}}},
}
