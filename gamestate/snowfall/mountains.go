package snowfall

import "upright/gamestate/snowfall/scenery"

// mountain is how some stages look and sound.
type mountain struct {
	scenery.Mountain
	name, music string
}

var mountains = [...]mountain{
	{scenery.Hearth, "Hearth Hill", "music/flurry.ogg"},
	{scenery.Mill, "Millers' Fell", "music/millers-fell.ogg"},
	{scenery.Crag, "Lantern Crags", "music/lantern-crags.ogg"},
	{scenery.Tooth, "The North Tooth", "music/north-tooth.ogg"},
}
