package scores

import "upright/gamestate/catalog"

// LevelHeading says what the board's column of levels counts.
func (b Board) LevelHeading() string {
	id, rulesID, _, _ := b.Parts()
	title, rules, err := catalog.Find(id, rulesID)
	if err != nil {
		return "Level"
	}
	rules = rules.At(b.Revision())
	if rules.ProgressWord == "" && rules.LevelNames == nil {
		return "Level"
	}
	return title.ProgressLabel(rules)
}

// CountsLevels is false if that column holds something else, such as waves.
func (b Board) CountsLevels() bool {
	id, rulesID, _, _ := b.Parts()
	_, rules, err := catalog.Find(id, rulesID)
	return err == nil && rules.At(b.Revision()).ProgressWord == ""
}
