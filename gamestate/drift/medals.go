package drift

import (
	"upright/assets"
	"upright/gamestate/game"
)

const (
	salvagePoints   = 6000
	pieceworkPoints = 650_000
)

var medals = game.WithIcons(assets.DriftMedals, []*game.Medal{
	{
		ID: "shipshape", Name: "Shipshape", Tier: game.Bronze, Need: 1,
		About: "Clear a level without losing a ship.",
		Tally: func(game.Options) game.Tally { return inOneLevel(clearedUnhurt) },
	},
	{
		ID: "full-train", Name: "Full Train", Tier: game.Bronze, Need: longestTrain,
		About: "Dock three loads, each within three seconds of the last.",
		Tally: withTow(func() game.Tally { return game.Highest(func(e *LoadDocked) int { return e.Streak }) }),
	},
	{
		ID: "wrecker", Name: "Wrecker", Tier: game.Bronze, Need: 5,
		About: "Smash 5 enemies in one level with a swung crate or anchor. Not in Score Attack.",
		Tally: inLevels(func() game.Tally { return inOneLevel(smashKills) }),
	},
	{
		ID: "air-mail", Name: "Air Mail", Tier: game.Silver, Need: 100,
		About: "Let go of a load 100 pixels from its berth, a third of the field, and have it arrive.",
		Tally: withTow(func() game.Tally { return game.Highest(func(e *LoadDocked) int { return e.ThrownFrom }) }),
	},
	{
		ID: "bank-shot", Name: "Bank Shot", Tier: game.Silver, Need: 12,
		About: "Destroy 12 enemies in one level with shots that have bounced. Not in Score Attack.",
		Tally: inLevels(func() game.Tally { return inOneLevel(bankShots) }),
	},
	{
		ID: "big-bang", Name: "Big Bang", Tier: game.Silver, Need: 12,
		About: "Destroy 12 enemies with one bomb. Break them up small before you touch it.",
		Tally: func(game.Options) game.Tally { return bombKills() },
	},
	{
		ID: "salvage-rights", Name: "Salvage Rights", Tier: game.Silver, Need: salvagePoints,
		About: "Get 6,000 for a boat: dock it after other loads, with enemies about. Not in Score Attack.",
		Tally: inLevels(func() game.Tally { return game.Highest(boatPay) }),
	},
	{
		ID: "piecework", Name: "Piecework", Tier: game.Gold, Need: pieceworkPoints,
		About: "Score 650,000 in Score Attack.",
		Tally: attackScore,
	},
	{
		ID: "lamplighter", Name: "Lamplighter", Tier: game.Gold, Need: len(levels2),
		About: "Clear all 16 levels from the first, on normal or hard, without More lives.",
		Tally: levelsCleared,
	},
	{
		ID: "master-mariner", Name: "Master Mariner", Tier: game.Gold, Need: len(levels2),
		About: "Clear all 16 levels from the first, on normal or hard, and never lose a ship.",
		Tally: levelsBeforeALoss,
	},
})
