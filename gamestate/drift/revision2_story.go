package drift

import "slices"

// The words and pictures here may change. The number of stories and of pages may not.

func says(speaker *character, text string) story { return story{{speaker: speaker, text: text}} }

// chapterEndings2 has the scenes of revision 1, each before the place that it shows, and one more for leaving the harbour.
var chapterEndings2 = [...]story{
	{
		{picture: paintIceAhead, speaker: oda, text: "That dredger never hurt a soul until something pinched its pilot light. Whatever it was, it went into the ice."},
		{picture: paintIceAhead, speaker: tock, text: "There is nothing in the ice to slow us down. I do not mean that as encouragement."},
	},
	slices.Concat(chapterEndings1[0], chapterEndings1[1]),
	{
		{picture: paintNest, speaker: tock, text: "There is the nest, beyond the breaker's yard. I count nine thousand lamps in it, and all but one have burnt out."},
		chapterEndings1[2][1],
	},
	chapterEndings1[3],
}

var enemyNotes2 = [kindCount]story{
	shard:    says(tock, "Shards tack from side to side. Do not trust their course."),
	spore:    says(tock, "Spores puff, coast and stop. Shoot them as they rest."),
	gyre:     says(tock, "Gyres, out of some old engine. They fly in loops."),
	gazer:    says(tock, "Gazers follow us, and so do their pieces."),
	beetle:   says(oda, "A beetle! Eight hits. When it shivers, get out of its way."),
	saucer:   says(oda, "A saucer, throwing eggs. Two hits will see it off."),
	platform: says(tock, "Time is up. That platform cannot be hurt. Finish the level!"),
}

// giftNotes2 leaves the plainer gifts to their labels.
var giftNotes2 = [giftCount]story{
	bomb:        says(tock, "A mining bomb. Touch it, and all that is near us is dust."),
	moreBullets: says(tock, "Salvage, ringed in green! Fly into it. This one is another barrel."),
}

var firstHints2 = story{
	{speaker: tock, text: "Rubble splits twice when shot. Clear it before the clock runs out."},
	{speaker: tock, text: "If anything comes too close, hold the shield:", namesShield: true},
}
