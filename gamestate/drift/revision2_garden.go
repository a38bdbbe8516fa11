package drift

var gardenLevels = []level{
	{name: "Overgrown", setting: inGarden, seconds: 80, gifts: []gift{moreBullets, shieldCharge}, waves: []wave{
		{
			spores: 3, loads: []loadSpec{moor(crate, 250, 160)},
			fixtures: []fixtureSpec{put(dock, 80, 64), put(thicket, 250, 160).sized(36), put(thicket, 200, 60), put(thicket, 90, 160)},
			hint:     says(tock, "Thickets hold us back. We can shoot a way through, but they grow again."),
		},
		{spores: 4, rubble: 2, strays: strays{spore, 2}, fixtures: []fixtureSpec{put(buoy, 200, 60), put(buoy, 90, 160)}},
		{spores: 5, rubble: 2, strays: strays{spore, 3}, loads: []loadSpec{moor(boat, 250, 160), moor(crate, 190, 184)}},
	}},
	{name: "Night Lights", setting: inGarden, seconds: 100, gifts: []gift{fasterTurning, shieldCharge, extraLife}, waves: []wave{
		{
			spores: 3, loads: []loadSpec{moor(lamp, 220, 170), moor(lamp, 250, 140)},
			fixtures: []fixtureSpec{put(socket, 60, 60), put(socket, 110, 182)},
			hint:     says(oda, "It dropped some lamps. One to each holder, and gently: a knock unhooks them."),
		},
		{
			spores: 4, strays: strays{spore, 3}, loads: []loadSpec{moor(lamp, 50, 150), moor(lamp, 110, 60)},
			fixtures: []fixtureSpec{put(bellows, 230, 110), put(socket, 270, 70), put(socket, 230, 170)},
			hint:     says(tock, "That purple flower swells, and then blows. Go in just after."),
		},
		{spores: 2, beetles: 2, fixtures: []fixtureSpec{put(socket, 30, 110)}, loads: []loadSpec{moor(lamp, 204, 96)}},
		{
			spores: 3, shards: 2, strays: strays{spore, 2}, loads: []loadSpec{moor(lamp, 276, 116), moor(lamp, 200, 120), moor(lamp, 206, 60)},
			fixtures: []fixtureSpec{put(bellows, 80, 130).ahead(2 * second), put(socket, 104, 96), put(socket, 56, 176), put(socket, 160, 184)},
			hint:     says(oda, "Three more, and the whole glasshouse is lit."),
		},
	}},
	{name: "Seed Time", setting: inGarden, seconds: 102, saucer: 22, gifts: []gift{bomb, fasterShots, shieldCharge, moreBullets}, waves: []wave{
		{
			spores: 5, ring: true,
			fixtures: []fixtureSpec{put(bellows, 70, 80), put(bellows, 250, 160).ahead(2 * second), put(thicket, 250, 64), put(thicket, 70, 176)},
		},
		{
			spores: 2, beetles: 1, strays: strays{spore, 2},
			fixtures: []fixtureSpec{put(socket, 26, 60), put(socket, 116, 58), put(socket, 294, 182)},
			loads:    []loadSpec{moor(lamp, 250, 64), moor(lamp, 200, 184), moor(lamp, 70, 176)},
		},
		{
			spores: 3, shards: 1, strays: strays{spore, 3}, fixtures: []fixtureSpec{put(dock, 210, 120).moving(1, 0)}, loads: []loadSpec{moor(boat, 54, 184)},
			hint: says(tock, "This dock has slipped its moorings. Aim for where it will be."),
		},
		{
			spores: 2, beetles: 2, loads: []loadSpec{moor(crate, 170, 54), moor(crate, 130, 186)},
			hint: says(wren, "More beetles. A swung crate is worth four shots, Tock."),
		},
	}},
	{name: "Under the Leaves", setting: inGarden, seconds: 92, boss: creeper, waves: []wave{{
		loads: []loadSpec{moor(lantern, 160, 160)}, fixtures: []fixtureSpec{put(thicket, 70, 176).sized(24), put(thicket, 250, 64).sized(24)},
		hint: says(oda, "Its buds open to light. Tow the lantern close, and prune them from the side."),
	}}},
}
