package quiz

import (
	"fmt"
	"strconv"
	"strings"

	"upright/gamestate/game"
)

// Locks are the settings that a student cannot change. A zero value leaves one free.
type Locks struct {
	Count, Seconds *int
	Difficulty     game.Difficulty
	Map            string // its name or its number
}

// Level returns the number of the locked map, or 0 if the map is free. The error lists the maps.
func (l Locks) Level(rules *game.RuleSet) (level int, err error) {
	if l.Map == "" {
		return 0, nil
	}
	var choices []string
	for level := 1; level <= rules.MaxLevel; level++ {
		if strings.EqualFold(l.Map, rules.LevelName(level)) || l.Map == strconv.Itoa(level) {
			return level, nil
		}
		choices = append(choices, rules.LevelName(level))
	}
	return 0, fmt.Errorf("there is no map %.30q: choose from %s, or a number from 1 to %d", l.Map, strings.Join(choices, ", "), rules.MaxLevel)
}

// ParseDifficulty reads a difficulty, in any case.
func ParseDifficulty(text string) (game.Difficulty, error) {
	var choices []string
	for _, difficulty := range game.Difficulties {
		if strings.EqualFold(text, string(difficulty)) {
			return difficulty, nil
		}
		choices = append(choices, string(difficulty))
	}
	return "", fmt.Errorf("choose from %s", strings.Join(choices, ", "))
}
