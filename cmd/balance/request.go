package main

import (
	"errors"
	"flag"
	"fmt"
	"slices"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// request is what the flags ask for. An empty string means every choice.
type request struct {
	game, rules, revision string
	difficulty, skill     string
	level                 int
	seeds, minutes        int
}

// table is the games of one rule set.
type table struct {
	title *game.Title
	rules *game.RuleSet
	rows  []row
}

// row is the games that differ only in their seeds.
type row struct {
	options game.Options
	skill   skill.Skill
	results []result // by seed
}

func (r *request) addFlags(flags *flag.FlagSet) {
	flags.StringVar(&r.game, "game", "", "play only this `game`")
	flags.StringVar(&r.rules, "rules", "", "play only this rule `set` of the game")
	flags.StringVar(&r.revision, "revision", catalog.Latest, "which revision of the rules to play: `N|latest`")
	flags.StringVar(&r.difficulty, "difficulty", "", "play only on `easy|normal|hard`")
	flags.StringVar(&r.skill, "skill", "", "play only as `novice|regular|expert`")
	flags.IntVar(&r.level, "level", 0, "start on this `level` or map, and not on the first level or on every map")
	flags.IntVar(&r.seeds, "seeds", 30, "play the seeds from 1 to `N`")
	flags.IntVar(&r.minutes, "minutes", 40, "stop a game after `N` minutes of play")
}

// tables lists the games to be played.
func (r *request) tables() (tables []*table, err error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	ruleSets := catalog.All()
	if title, rules, err := catalog.Find(r.game, r.rules); err == nil && title.IsTwist(rules) {
		ruleSets = catalog.Twists()
	}
	for title, newest := range ruleSets {
		if !allows(r.game, title.ID) || !allows(r.rules, newest.ID) {
			continue
		}
		revision, err := catalog.ParseRevision(title, newest, r.revision)
		if err != nil {
			return nil, err
		}
		t := &table{title: title, rules: newest.At(revision)}
		t.rows, err = r.rows(title, t.rules)
		if err != nil {
			return nil, err
		}
		if t.rows != nil {
			tables = append(tables, t)
		}
	}
	if tables == nil {
		return nil, fmt.Errorf("these rules have no difficulty %q: choose normal", r.difficulty)
	}
	return tables, nil
}

func (r *request) check() error {
	switch {
	case r.seeds < 1 || r.minutes < 1:
		return errors.New("--seeds and --minutes must be 1 or more")
	case r.skill != "" && !slices.Contains(skill.All, skill.Skill(r.skill)):
		return fmt.Errorf("unknown skill %q: choose novice, regular or expert", r.skill)
	case r.difficulty != "" && !slices.Contains(game.Difficulties, game.Difficulty(r.difficulty)):
		return fmt.Errorf("unknown difficulty %q: choose easy, normal or hard", r.difficulty)
	case r.game == "" && r.rules != "":
		return errors.New("--rules needs --game")
	case r.game == "":
		return nil
	}
	_, _, err := catalog.Find(r.game, r.rules)
	return err
}

func (r *request) rows(title *game.Title, rules *game.RuleSet) (rows []row, err error) {
	for _, difficulty := range rules.Difficulties() {
		for _, s := range skill.All {
			if !allows(r.difficulty, difficulty) || !allows(r.skill, s) {
				continue
			}
			for _, level := range r.startingLevels(rules) {
				options := game.Defaults(title, rules)
				options.Difficulty = difficulty
				options.Level = level
				if err := rules.Check(options); err != nil {
					return nil, err
				}
				rows = append(rows, row{options: options, skill: s})
			}
		}
	}
	return rows, nil
}

// startingLevels has every map, because a game on one never reaches another.
func (r *request) startingLevels(rules *game.RuleSet) []int {
	if r.level != 0 {
		return []int{r.level}
	}
	levels := []int{1}
	for level := 2; level <= len(rules.LevelNames); level++ {
		levels = append(levels, level)
	}
	return levels
}

func allows[T ~string](wanted string, choice T) bool { return wanted == "" || wanted == string(choice) }
