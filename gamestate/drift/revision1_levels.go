package drift

var levels1 = []level{
	{name: "Harbour Mouth", seconds: 60, waves: []wave{{rubble: 3}}, gifts: []gift{moreBullets}},
	{name: "The Scree", seconds: 70, waves: []wave{{rubble: 4}}, gifts: []gift{fasterTurning, shieldCharge}},
	{name: "First Frost", seconds: 70, waves: []wave{{rubble: 2, shards: 2}}, gifts: []gift{fasterShots, bomb}},
	{name: "The Icefall", seconds: 80, waves: []wave{{shards: 5, ring: true}}, gifts: []gift{shieldCharge, extraLife}},

	{name: "Overgrown", seconds: 75, waves: []wave{{rubble: 3, spores: 2}}, gifts: []gift{moreBullets, shieldCharge}},
	{name: "The Pedlar's Round", seconds: 85, waves: []wave{{shards: 3, spores: 3}}, saucer: 12, gifts: []gift{fasterTurning, bomb}},
	{name: "Under the Leaves", seconds: 85, waves: []wave{{rubble: 3, spores: 3, beetles: 1}}, gifts: []gift{fasterShots, shieldCharge}},
	{name: "Seed Time", seconds: 95, waves: []wave{{spores: 7, ring: true}}, saucer: 18, gifts: []gift{bomb, shieldCharge, extraLife}},

	{name: "Spare Parts", seconds: 80, waves: []wave{{rubble: 3, gyres: 4}}, gifts: []gift{moreBullets, shieldCharge}},
	{name: "The Breaker's Yard", seconds: 85, waves: []wave{{rubble: 2, gyres: 3, beetles: 3}}, gifts: []gift{fasterShots, shieldCharge}},
	{name: "Rush Hour", seconds: 60, waves: []wave{{shards: 4, gyres: 3}}, saucer: 9, gifts: []gift{bomb, fasterTurning, bomb}},
	{name: "Clockwork", seconds: 100, waves: []wave{{gyres: 8, beetles: 1, ring: true}}, gifts: []gift{shieldCharge, moreBullets, extraLife}},

	{name: "Watched", seconds: 85, waves: []wave{{rubble: 4, gazers: 3}}, gifts: []gift{fasterShots, shieldCharge}},
	{name: "The Staring Match", seconds: 90, waves: []wave{{gazers: 6, ring: true}}, saucer: 16, gifts: []gift{bomb, moreBullets, shieldCharge}},
	{name: "The Hoard", seconds: 120, waves: []wave{{rubble: 2, shards: 2, spores: 2, gyres: 2, gazers: 2, beetles: 2}}, saucer: 20, gifts: []gift{shieldCharge, bomb, extraLife}},
	{name: "The Nest", seconds: 180, waves: []wave{{}}, boss: magpie},
}
