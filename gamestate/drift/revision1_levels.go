package drift

var levels1 = []level{
	{name: "Harbour Mouth", seconds: 60, rubble: 3, gifts: []gift{moreBullets}},
	{name: "The Scree", seconds: 70, rubble: 4, gifts: []gift{fasterTurning, shieldCharge}},
	{name: "First Frost", seconds: 70, rubble: 2, shards: 2, gifts: []gift{fasterShots, bomb}},
	{name: "The Icefall", seconds: 80, shards: 5, ring: true, gifts: []gift{shieldCharge, extraLife}},

	{name: "Overgrown", seconds: 75, rubble: 3, spores: 2, gifts: []gift{moreBullets, shieldCharge}},
	{name: "The Pedlar's Round", seconds: 85, shards: 3, spores: 3, saucer: 12, gifts: []gift{fasterTurning, bomb}},
	{name: "Under the Leaves", seconds: 85, rubble: 3, spores: 3, beetles: 1, gifts: []gift{fasterShots, shieldCharge}},
	{name: "Seed Time", seconds: 95, spores: 7, saucer: 18, ring: true, gifts: []gift{bomb, shieldCharge, extraLife}},

	{name: "Spare Parts", seconds: 80, rubble: 3, gyres: 4, gifts: []gift{moreBullets, shieldCharge}},
	{name: "The Breaker's Yard", seconds: 85, rubble: 2, gyres: 3, beetles: 3, gifts: []gift{fasterShots, shieldCharge}},
	{name: "Rush Hour", seconds: 60, shards: 4, gyres: 3, saucer: 9, gifts: []gift{bomb, fasterTurning, bomb}},
	{name: "Clockwork", seconds: 100, gyres: 8, beetles: 1, ring: true, gifts: []gift{shieldCharge, moreBullets, extraLife}},

	{name: "Watched", seconds: 85, rubble: 4, gazers: 3, gifts: []gift{fasterShots, shieldCharge}},
	{name: "The Staring Match", seconds: 90, gazers: 6, saucer: 16, ring: true, gifts: []gift{bomb, moreBullets, shieldCharge}},
	{name: "The Hoard", seconds: 120, rubble: 2, shards: 2, spores: 2, gyres: 2, gazers: 2, beetles: 2, saucer: 20, gifts: []gift{shieldCharge, bomb, extraLife}},
	{name: "The Nest", seconds: 180, boss: true},
}
