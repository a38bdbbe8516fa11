package settings

import (
	"fmt"
	"slices"
	"strings"

	"upright/gamestate/catalog"
)

// checkGame finds an entry of the operator's tables that names no game or switch, and so would do nothing.
func checkGame(k key, value any) error {
	switch k.section {
	case "withdrawn", "reached", "told", "won":
		return checkName(k.name, "game", ruleSetIDs())
	case "switches":
		return checkSwitch(k.name, value)
	default:
		return nil
	}
}

func ruleSetIDs() (ids []string) {
	for title, rules := range catalog.All() {
		ids = append(ids, title.ID+"/"+rules.ID)
	}
	return ids
}

func checkSwitch(name string, value any) error {
	var ids []string
	var values []int
	for title, rules := range catalog.AllRevisions() {
		for _, s := range rules.Switches {
			id := title.ID + "/" + rules.ID + "/" + s.ID
			ids = append(ids, id)
			if id == name {
				values = append(values, s.Values...)
			}
		}
	}
	if number, isNumber := value.(int64); isNumber && values != nil {
		slices.Sort(values)
		return among(int(number), slices.Compact(values))
	}
	return checkName(name, "switch", ids)
}

// checkName offers those of the same game, or else all.
func checkName(name, what string, ids []string) error {
	if slices.Contains(ids, name) {
		return nil
	}
	title, _, _ := strings.Cut(strings.ToLower(name), "/")
	slices.Sort(ids)
	ids = slices.Compact(ids)
	if near := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !strings.HasPrefix(id, title+"/") }); len(near) > 0 {
		ids = near
	}
	return fmt.Errorf("there is no such %s; choose from %s", what, strings.Join(ids, ", "))
}
