package drift

var iceLevels = []level{
	{name: "First Frost", setting: inIce, slick: true, seconds: 72, gifts: []gift{moreBullets, shieldCharge}, waves: []wave{
		{
			shards: 3, loads: []loadSpec{moor(crate, 250, 180)},
			fixtures: []fixtureSpec{put(dock, 90, 64), put(floe, 236, 84).sized(28), put(floe, 84, 166)},
			hint:     says(tock, "Out here we never slow down. Floes are solid, and shots bounce off them."),
		},
		{shards: 4, rubble: 1, fixtures: []fixtureSpec{put(buoy, 292, 70), put(buoy, 30, 170), put(buoy, 160, 186)}},
		{
			shards: 3, rubble: 2, strays: strays{shard, 3}, loads: []loadSpec{moor(crate, 200, 180), moor(crate, 290, 140)},
			hint: says(oda, "A load pays double with five or more of those about. Danger money."),
		},
	}},
	{name: "Frozen In", setting: inIce, slick: true, seconds: 74, saucer: 25, gifts: []gift{fasterTurning, bomb}, waves: []wave{
		{
			shards: 2, strays: strays{shard, 1}, loads: []loadSpec{moor(boat, 70, 170).frozen(4)},
			fixtures: []fixtureSpec{put(dock, 230, 66), put(floe, 110, 70).sized(16), put(floe, 240, 166), put(floe, 24, 100).sized(16)},
			hint:     says(oda, "A boat, frozen in! Shoot it free and bring it home. Every dent costs us."),
		},
		{shards: 3, rubble: 1, strays: strays{shard, 2}, loads: []loadSpec{moor(crate, 290, 170).frozen(4), moor(crate, 64, 60).frozen(4)}},
		{
			shards: 4, strays: strays{shard, 3}, fixtures: []fixtureSpec{column(176, 1)},
			loads: []loadSpec{moor(boat, 56, 184).frozen(4), moor(boat, 116, 170).frozen(4)},
		},
	}},
	{name: "The Icefall", setting: inIce, slick: true, seconds: 100, gifts: []gift{shieldCharge, fasterShots, moreBullets}, waves: []wave{
		{
			shards: 2, loads: []loadSpec{moor(anchor, 160, 160), moor(crate, 250, 64).inThickIce()},
			fixtures: []fixtureSpec{put(dock, 76, 176), put(floe, 76, 74)},
			hint:     says(wren, "Too thick for shots. But it draws iron: tow the anchor close by."),
		},
		{
			shards: 6, ring: true, fixtures: []fixtureSpec{put(eddy, 236, 130).turning(1)},
			hint: says(tock, "An eddy. Ride it, and the anchor will mow them down."),
		},
		{
			shards: 3, rubble: 2, strays: strays{shard, 4},
			loads: []loadSpec{moor(boat, 236, 130).inThickIce(), moor(crate, 200, 56).inThickIce(), moor(crate, 296, 60).inThickIce()},
		},
		{shards: 4, rubble: 2, strays: strays{shard, 2}, fixtures: []fixtureSpec{put(buoy, 236, 130), put(buoy, 20, 124)}},
	}},
	{name: "The Cold Shoulder", setting: inIce, slick: true, seconds: 88, boss: rime, waves: []wave{{
		loads: []loadSpec{moor(anchor, 160, 160)},
		hint: story{
			{speaker: oda, text: "Old Rime! That shell is a job for the anchor."},
			{speaker: tock, text: "Then turn and shoot, before he freezes again."},
		},
	}}},
}
