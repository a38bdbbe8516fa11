package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// worstFew is how many levels or causes of death a row names.
const worstFew = 4

// markdown returns the table in a form that a game's page can take as it is.
func (t *table) markdown(seeds, minutes int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s, revision %d: %d seeds, stopped at %d minutes. Figures are the median (least-most).\n\n",
		t.title.Caption(t.rules), t.rules.Revision, seeds, minutes)
	level := t.title.LevelLabel(t.rules)
	if countsWaves(t.title) {
		level = "Wave"
	}
	heads := []string{"Difficulty", "Skill", "From", "Wins", "Unhurt", "Stopped", level, "Minutes", "Score", "Lives lost by " + strings.ToLower(level), "By cause"}
	if t.timesIdling() {
		heads = append(heads, "Idle")
	}
	columns := tabwriter.NewWriter(&text, 0, 0, 1, ' ', 0)
	write := func(cells []string) { fmt.Fprintf(columns, "| %s\t|\n", strings.Join(cells, "\t| ")) }
	write(heads)
	write(slices.Repeat([]string{"---"}, len(heads)))
	for i := range t.rows {
		write(t.cells(&t.rows[i]))
	}
	_ = columns.Flush() // a Builder cannot fail
	return text.String() + "\n"
}

func (t *table) cells(r *row) []string {
	var wins, unhurt, capped, idle, ticks int
	var levels []int
	var minutes []float64
	var scores []int64
	byLevel, byCause := map[int]int{}, map[string]int{}
	for _, played := range r.results {
		if played.won {
			wins++
		}
		if played.won && played.deaths == nil {
			unhurt++
		}
		if played.capped {
			capped++
		}
		idle += played.idle
		ticks += played.ticks
		levels = append(levels, played.level)
		minutes = append(minutes, float64(played.ticks)/minute)
		scores = append(scores, played.score)
		for _, d := range played.deaths {
			byLevel[d.level] += d.lives
			byCause[d.cause] += d.lives
		}
	}
	cells := []string{
		string(r.options.Difficulty), string(r.skill), t.rules.LevelName(r.options.Level),
		fmt.Sprint(wins), fmt.Sprint(unhurt), fmt.Sprint(capped),
		spread("%d", levels), spread("%.1f", minutes), spread("%d", scores), shares(byLevel), shares(byCause),
	}
	if t.timesIdling() {
		cells = append(cells, fmt.Sprintf("%d%%", (100*idle+ticks/2)/ticks))
	}
	return cells
}

func (t *table) timesIdling() bool {
	_, ok := t.rules.New(game.Defaults(t.title, t.rules)).(skill.Idler)
	return ok
}

// spread gives the median and the range. Of two middle values it takes the lower, which some game really had.
func spread[T cmp.Ordered](verb string, values []T) string {
	slices.Sort(values)
	last := len(values) - 1
	return fmt.Sprintf(verb+" ("+verb+"-"+verb+")", values[last/2], values[0], values[last])
}

// shares names the largest counts, each with its part of the whole.
func shares[K cmp.Ordered](counts map[K]int) string {
	total := 0
	for _, count := range counts {
		total += count
	}
	if total == 0 {
		return "none"
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b K) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	var parts []string
	for _, name := range names[:min(len(names), worstFew)] {
		parts = append(parts, fmt.Sprintf("%v: %d%%", name, (100*counts[name]+total/2)/total))
	}
	return strings.Join(parts, ", ")
}
