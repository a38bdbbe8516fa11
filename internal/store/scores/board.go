// Package scores keeps the high-score tables and the replays that prove them.
package scores

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/daily"
)

// Board names one table: GAME/RULES/DIFFICULTY, then a part for each thing that
// makes a game rank apart, as in "invaders/1978/normal/autofire/lives=5". From
// revision 2, the first of those parts is "revision=N".
type Board string

const revisionPart = "revision=%d"

// BoardOf returns the table that a game belongs to.
func BoardOf(o game.Options) Board {
	parts := []string{o.Game, o.Rules, string(o.Difficulty)}
	if revision := tableRevision(o); revision > 1 {
		parts = append(parts, fmt.Sprintf(revisionPart, revision))
	}
	if o.Daily != "" {
		parts = append(parts, "daily="+o.Daily)
	}
	if o.Quiz.Pack != "" {
		parts = append(parts, "quiz="+o.Quiz.Pack)
	}
	if o.Quiz.Count != 0 {
		parts = append(parts, fmt.Sprintf("questions=%d", o.Quiz.Count))
	}
	if o.Quiz.Seconds != 0 {
		parts = append(parts, fmt.Sprintf("seconds=%d", o.Quiz.Seconds))
	}
	if o.Autofire {
		parts = append(parts, "autofire")
	}
	if o.Slow {
		parts = append(parts, "slow")
	}
	if o.Coached {
		parts = append(parts, "coached")
	}
	if o.Together {
		parts = append(parts, "together")
	}
	if o.Level > 1 {
		parts = append(parts, fmt.Sprintf("level=%d", o.Level))
	}
	for _, id := range slices.Sorted(maps.Keys(o.Switches)) {
		parts = append(parts, fmt.Sprintf("%s=%d", id, o.Switches[id]))
	}
	return Board(strings.Join(parts, "/"))
}

func tableRevision(o game.Options) int {
	_, rules, err := catalog.Find(o.Game, o.Rules)
	if err != nil || o.Revision > rules.Revision {
		return o.Revision
	}
	return rules.At(o.Revision).TableRevision()
}

// Ranked reports whether a game's score may go on its board at all.
func Ranked(o game.Options) bool {
	title, rules, err := catalog.Find(o.Game, o.Rules)
	if err != nil || o.SeedChosen || o.Autopilot || o.Quiz.Retry || o.IsPractice() {
		return false
	}
	if o.Daily != "" || title.IsTwist(rules) {
		_, err := daily.Of(o)
		return err == nil
	}
	return !rules.HasPracticeSwitch(o)
}

// Parts takes the name apart.
func (b Board) Parts() (id, rules string, difficulty game.Difficulty, apart []string) {
	parts := append(strings.Split(string(b), "/"), "", "")
	return parts[0], parts[1], game.Difficulty(parts[2]), parts[3:max(len(parts)-2, 3)]
}

// Revision is the first revision of the rules that ranks on this board.
func (b Board) Revision() int {
	_, _, _, apart := b.Parts()
	revision := 1
	if len(apart) > 0 {
		scans(apart[0], revisionPart, &revision)
	}
	return revision
}

var spaced = strings.NewReplacer("=", " ", "-", " ")

// Caption names the board for a person.
func (b Board) Caption() string {
	id, rulesID, difficulty, apart := b.Parts()
	title, rules, err := catalog.Find(id, rulesID)
	if err != nil {
		return string(b)
	}
	rules = rules.At(b.Revision())
	words := []string{title.Caption(rules)}
	if rules.HasDifficulty {
		words = append(words, string(difficulty))
	}
	for i, part := range apart {
		if date, isDaily := strings.CutPrefix(part, "daily="); isDaily {
			apart[i] = date
			continue
		}
		part, _, _ = strings.Cut(strings.TrimPrefix(part, "quiz="), "~") // the rest tells editions of a quiz apart
		for level, name := range rules.LevelNames {
			if part == fmt.Sprintf("level=%d", level+1) {
				part = name
			}
		}
		if n := 0; scans(part, "seconds=%d", &n) {
			part = fmt.Sprintf("%d:%02d limit", n/60, n%60)
		} else if scans(part, "questions=%d", &n) {
			part = fmt.Sprintf("%d asked", n)
		}
		apart[i] = spaced.Replace(part)
	}
	return strings.Join(append(words, apart...), ", ")
}

// Label is Caption for the cabinet's screens, where only an earlier revision is worth a word.
func (b Board) Label() string {
	id, rulesID, _, _ := b.Parts()
	_, rules, err := catalog.Find(id, rulesID)
	switch revision := b.Revision(); {
	case err != nil:
		return b.Caption()
	case revision == rules.TableRevision():
		return strings.Replace(b.Caption(), fmt.Sprintf(", revision %d", revision), "", 1)
	case revision == 1:
		return b.Caption() + ", old rules"
	default:
		return b.Caption()
	}
}

func scans(text, format string, number *int) bool {
	_, err := fmt.Sscanf(text, format, number)
	return err == nil
}

// StandardBoards lists the plain board of every game, rule set and difficulty. Those
// of a rule set's newest revision come before those of its earlier ones.
func StandardBoards() (boards []Board) {
	for title, rules := range catalog.AllRevisions() {
		options := game.Defaults(title, rules)
		for _, options.Difficulty = range rules.Difficulties() {
			if board := BoardOf(options); !slices.Contains(boards, board) {
				boards = append(boards, board)
			}
		}
	}
	return boards
}
