package drift

// The words and pictures here may change. The number of stories and of pages may not.

var opening1 = story{
	{picture: paintLighthouse, speaker: oda, text: "Forty years I have kept the light at Farthing Rock. Tomorrow it must bring the winter convoy through the drift."},
	{picture: paintTheft, speaker: oda, text: "Wren! Wake up! Something with wings has torn off the roof, and it has my lamp!"},
	{picture: paintLaunch, speaker: tock, text: "May I mention that this is a harbour tug, and that its gun is meant for gravel?"},
	{picture: paintLaunch, speaker: wren, text: "Then we start with the gravel. Put the kettle on, Gran. We will be back before it boils."},
}

// chapterEndings1 follow levels 4, 8, 12 and 16. The last is the finale.
var chapterEndings1 = [...]story{
	{
		{picture: paintFeather, speaker: tock, text: "A feather, frozen in the ice. It is made of hull plate, and it is longer than we are."},
		{picture: paintFeather, speaker: oda, text: "So it is the Magpie. They built it to tidy up after the mines, and nobody told it when to stop."},
	},
	{
		{picture: paintGarden, speaker: wren, text: "A garden ship, run wild. Look, every bulb has been unscrewed. It left the gold, and took the night lights."},
		{picture: paintGarden, speaker: tock, text: "An odd sort of thief. Also, the convoy is early. I thought that you would like to know."},
	},
	{
		{picture: paintNest, speaker: tock, text: "There is the nest. I count nine thousand lamps in it, and all but one have burnt out."},
		{picture: paintNest, speaker: thief, text: "MINE. THE LAST ONE. GO AWAY. IT IS SO VERY DARK OUT HERE."},
	},
	{
		{picture: paintMercy, speaker: thief, text: "WINGS BROKEN. TAKE IT, THEN. ONLY DO NOT LEAVE ME WITH THE LIGHT OFF."},
		{picture: paintMercy, speaker: wren, text: "Three hundred years alone, and afraid of the dark? Tock, get the tow rope. I know a place where it never goes out."},
		{picture: paintHomecoming, speaker: oda, text: "Every ship safe in harbour, and a new assistant who will not let that lamp out of its sight. Your tea is cold, Wren."},
		{picture: paintHomecoming, speaker: wren, text: "That is how I like it. THE END."},
	},
}

var enemyNotes1 = [kindCount]story{
	rubble:   {{speaker: tock, text: "Rubble. It splits twice when shot. Clear it all before the clock runs out."}},
	shard:    {{speaker: tock, text: "Ice shards. They tack from side to side, so do not trust their course."}},
	spore:    {{speaker: tock, text: "Spores. They puff, coast and stop. Shoot them as they rest."}},
	gyre:     {{speaker: tock, text: "Gyres, out of some old engine. They fly in loops."}},
	gazer:    {{speaker: tock, text: "Gazers. They follow us, and so do their pieces. Break one at a time."}},
	beetle:   {{speaker: oda, text: "An armoured beetle! It takes eight hits. When it shivers, get out of its way."}},
	saucer:   {{speaker: oda, text: "A saucer roams these parts, throwing spiny eggs. Two hits will see it off."}},
	platform: {{speaker: tock, text: "Time is up. That gun platform cannot be hurt, and it hunts us until the level is clear."}},
	magpie:   {{speaker: wren, text: "There it is, with Gran's lamp in its chest. Hold on to something, Tock."}},
}

var giftNotes1 = [giftCount]story{
	extraLife:     {{speaker: tock, text: "A spare hull! Fly into it for an extra life."}},
	shieldCharge:  {{speaker: tock, text: "A shield charge. It fills the battery."}},
	bomb:          {{speaker: tock, text: "A mining bomb. Touch it, and everything near us is dust."}},
	fasterShots:   {{speaker: tock, text: "A stronger coil. It makes our shots faster."}},
	fasterTurning: {{speaker: tock, text: "A gyroscope. With that we would turn faster."}},
	moreBullets:   {{speaker: tock, text: "Another barrel! Fly into it for more bullets."}},
}
