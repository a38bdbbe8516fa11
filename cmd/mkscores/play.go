package main

import (
	"fmt"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
	"upright/internal/replay"
	"upright/internal/store/scores"
)

const (
	date = "2026-12-30"
	// stamina is how long a pilot plays before it lets go of the controls. The expert could play
	// some endless games for hours, and no rung would come near it.
	stamina = 30 * 60 * game.TicksPerSecond
	// slowBoard has pilots that plan for many seconds a game, so they play a share of the seeds.
	slowBoard, slowShare = "snowfall/tour/normal/revision=2", 4
)

// seedsOf is how many games each pilot plays on a board.
var seedsOf = map[skill.Skill]uint64{skill.Novice: 32, skill.Regular: 32, skill.Expert: 48}

// played is a game, and the row that it would have.
type played struct {
	scores.Entry
	recording *replay.Replay
}

// playAll has each pilot play its seeds.
func playAll(board scores.Board) ([]played, error) {
	var games []played
	for _, pilot := range skill.All {
		seeds := seedsOf[pilot]
		if board == slowBoard {
			seeds /= slowShare
		}
		for seed := range seeds {
			g, err := play(board, pilot, seed+1)
			if err != nil {
				return nil, err
			}
			games = append(games, g)
		}
	}
	return games, nil
}

// play uses the board's own revision, so a row stays true when a later one shares its table.
func play(board scores.Board, s skill.Skill, seed uint64) (played, error) {
	id, rulesID, difficulty, _ := board.Parts()
	title, rules, err := catalog.Find(id, rulesID)
	if err != nil {
		return played{}, err
	}
	options := game.Defaults(title, rules)
	options.Revision = board.Revision()
	options.Difficulty = difficulty
	options.Seed = seed
	options.Autopilot = true // which no league takes, and which earns no medal
	match, err := game.NewMatch(title, rules, options)
	if err != nil {
		return played{}, err
	}

	recorder := replay.Record(match)
	pilot := skill.Pilot(match, s)
	for !match.Over() && match.Tick() < stamina {
		recorder.Step(pilot.Next())
	}
	for !match.Over() && match.Tick() < 2*stamina {
		recorder.Step(game.Input{})
	}
	if !match.Over() {
		return played{}, fmt.Errorf("the %s's game on seed %d does not end", s, seed)
	}
	return rowOf(recorder.Replay(), s), nil
}

func rowOf(r *replay.Replay, pilot skill.Skill) played {
	return played{recording: r, Entry: scores.Entry{
		Board: scores.BoardOf(r.Options), Name: scores.FactoryName, Score: r.Result.Scores[0], Level: r.Result.Levels[0],
		Ticks: scores.TicksOf(r), Date: date, Seed: r.Options.Seed, Pilot: pilot,
	}}
}
