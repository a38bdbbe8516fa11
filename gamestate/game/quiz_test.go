package game

import "testing"

func TestPickedQuestionsAreCheckedAndDoNotOutlastTheirGame(t *testing.T) {
	question := Question{Choices: []string{"yes", "no"}}
	packs := []*Pack{{ID: "first", Questions: []Question{question, question, question}}}
	earlier := &RuleSet{Revision: 1, MaxLevel: 1, MaxPlayers: 1, Packs: packs}
	rules := earlier.Revise(func(next *RuleSet) { next.TakesPicks = true })
	options := Defaults(&Title{}, rules)

	for name, q := range map[string]Quiz{
		"none":          {Picked: []int{}},
		"too few":       {Picked: []int{0, 1}},
		"too many":      {Count: 1, Picked: []int{0, 1}},
		"twice":         {Picked: []int{0, 1, 1}},
		"past the end":  {Picked: []int{0, 1, 3}},
		"negative":      {Picked: []int{0, 1, -1}},
		"of a file":     {Pack: "file", Questions: packs[0].Questions, Picked: []int{0, 1, 2}},
		"beside others": {Questions: packs[0].Questions, Picked: []int{0, 1, 2}},
	} {
		options.Quiz = q
		if rules.Check(options) == nil {
			t.Errorf("%s: it is taken", name)
		}
	}

	options.Quiz = Quiz{Count: 2, Picked: []int{2, 0}}
	if err := rules.Check(options); err != nil {
		t.Error(err)
	}
	if next := rules.Upgrade(options).Quiz; next.Picked != nil || next.Count != 2 {
		t.Errorf("the next game has %+v", next)
	}
	options.Revision = 1
	if rules.Check(options) == nil {
		t.Error("a revision that does not read them takes them")
	}
}
