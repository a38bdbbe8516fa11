package swarm

import (
	"upright/assets"
	"upright/gamestate/game"
)

// attackMedalScore is a little under what the expert pilot makes.
const attackMedalScore = 400_000

var medals = game.WithIcons(assets.SwarmMedals, []*game.Medal{
	{
		ID: "first-catch", Name: "First Catch", About: "Shoot five enemies as they dive.",
		Tier: game.Bronze, Need: 5, Tally: tallyDivers,
	},
	{
		ID: "two-abreast", Name: "Two Abreast", About: "Let an angler take your ship, shoot it as it dives, and fly both ships.",
		Tier: game.Bronze, Need: 1, Tally: tallyPair,
	},
	{
		ID: "big-fish", Name: "Big Fish", About: "Sink a boss.",
		Tier: game.Bronze, Need: 1, Tally: tallyBosses,
	},
	{
		ID: "off-the-hook", Name: "Off the Hook", About: "Be caught in a beam, and break free with a shot that is already on its way.",
		Tier: game.Silver, Need: 1, Tally: tallyBrokenBeam,
	},
	{
		ID: "full-chain", Name: "Full Chain", About: "Raise the chain to ×8, with no second player on the stage. Not in Score Attack.",
		Tier: game.Silver, Need: 8, Tally: tallyChain,
	},
	{
		ID: "skewer", Name: "Skewer", About: "Run one shot of the lance through seven enemies. Not in Score Attack.",
		Tier: game.Silver, Need: 7, Tally: tallySkewer,
	},
	{
		ID: "flawless-pearl", Name: "Flawless Pearl", About: "Hit all 40 harmless targets of a Challenge stage, flying alone. Not in Score Attack.",
		Tier: game.Silver, Need: 40, Tally: tallyChallenge,
	},
	{
		ID: "riptide", Name: "Riptide", About: "Make 400,000 points in Score Attack.",
		Tier: game.Gold, Need: attackMedalScore, Tally: tallyAttack,
	},
	{
		ID: "landfall", Name: "Landfall", About: "Clear stages 1 to 16 alone. Not on easy, nor with More lives or Extra ship at 15,000.",
		Tier: game.Gold, Need: stagesInVoyage, Tally: tallyVoyage,
	},
	{
		ID: "bare-hands", Name: "Bare Hands", About: "Sink stage 16's Kraken alone, with the plain gun and unhurt, on normal or hard.",
		Tier: game.Gold, Need: 1, Tally: tallyBareHands,
	},
})
