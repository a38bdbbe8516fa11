package quizzes

import (
	"cmp"
	"slices"
	"strconv"

	"upright/gamestate/game"
	"upright/internal/lineup"
	"upright/internal/quiz"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/shelf"
	"upright/internal/ui"
)

var (
	questionCounts = []int{5, 10, 15, 20, 30, 50, 100}
	timeLimits     = []int{0, 5 * 60, 10 * 60, 15 * 60, 20 * 60, 30 * 60, 45 * 60} // seconds
)

// Picker is the part of a game's options that chooses the questions.
type Picker struct {
	scenes   *Scenes
	offering lineup.Offering
	changed  func()

	sources        []*shelf.Source
	source         *shelf.Source
	count, seconds int // as the player asked; a file's locks come first
	quiz           game.Quiz
}

// NewPicker starts on the last game's quiz, or with none on the first source. It calls
// changed whenever its items must be asked for again.
func (s *Scenes) NewPicker(o lineup.Offering, last *game.Quiz, changed func()) *Picker {
	p := &Picker{scenes: s, offering: o, changed: changed, sources: s.Shelf.Sources(o.Rules), count: game.UsualQuestions}
	p.source = p.sources[0]
	if last != nil {
		p.count = cmp.Or(last.Count, game.UsualQuestions)
		p.seconds = last.Seconds
		pack, _ := o.Rules.BuiltIn(*last)
		played := func(source *shelf.Source) bool { return pack != nil && source.Pack == pack || source.Gave(*last) }
		p.source = p.sources[max(slices.IndexFunc(p.sources, played), 0)]
	}
	s.Shelf.Read(p.source)
	p.deal()
	return p
}

// Quiz returns what has been chosen.
func (p *Picker) Quiz() game.Quiz { return p.quiz }

// IsBuiltIn is false for a lecturer's file.
func (p *Picker) IsBuiltIn() bool { return p.source.Pack != nil }

// Locks returns the settings that a student cannot change.
func (p *Picker) Locks() quiz.Locks { return p.source.Locks() }

// Apply returns a game's options with the chosen quiz, and with what its file has locked.
func (p *Picker) Apply(options game.Options) game.Options {
	options.Quiz = p.quiz
	return p.source.Lock(p.offering.Rules, options)
}

// Caption names the chosen questions, or says that they cannot be played.
func (p *Picker) Caption() string {
	if p.source.Err != nil && p.source.Unsettled() == nil {
		return p.source.Name() + " cannot be played"
	}
	return p.source.Name()
}

// Refresh notices if the chosen file has been edited.
func (p *Picker) Refresh() {
	if p.scenes.Shelf.Refresh(p.source) {
		p.update()
	}
}

// Check reads the chosen file again. If it cannot be played, it returns the scene that says why.
func (p *Picker) Check() (problem scene.Scene) {
	p.choose(p.source)
	if p.source.Err != nil {
		return p.report()
	}
	return nil
}

func (p *Picker) report() scene.Scene {
	return p.scenes.Report(p.offering.Title, p.source, func() {
		p.update()
		p.scenes.Replace(p.report())
	})
}

func (p *Picker) choose(source *shelf.Source) {
	p.source = source
	p.scenes.Shelf.Read(source)
	p.update()
}

func (p *Picker) update() {
	p.deal()
	p.changed()
}

func (p *Picker) deal() {
	p.quiz = game.Quiz{Count: quiz.CountFor(p.count, p.source.Size()), Seconds: p.seconds}
	if file := p.source.File; file != nil {
		p.quiz = file.Deal(p.quiz, 0) // each game draws again, by its own seed
	} else if pack := p.source.Pack; pack != nil && pack != p.offering.Rules.Packs[0] {
		p.quiz.Pack = pack.ID
	}
}

// Items returns the picker's rows of the menu.
func (p *Picker) Items() []ui.Item {
	source, locks := p.source, p.source.Locks()
	items := []ui.Item{
		ui.List("", p.sources, (*shelf.Source).Name, func() *shelf.Source { return source }, p.choose).Explained(Summary(source)),
		lockedIf(locks.Count != nil, p.countItem()),
		lockedIf(locks.Seconds != nil, p.limitItem()),
	}
	if source.Pack == nil {
		items = append(items, widget.Link(p.scenes.Stage, Summary(source), "What was loaded, and what was not.", p.report))
	}
	return items
}

func (p *Picker) countItem() ui.Item {
	size := p.source.Size()
	counts := slices.DeleteFunc(slices.Clone(questionCounts), func(n int) bool { return n >= size })
	counts = append(counts, min(size, game.MaxQuestions))
	get := func() int { return min(cmp.Or(p.quiz.Count, game.UsualQuestions), size) }
	return ui.List("Questions", counts, strconv.Itoa, get, func(count int) {
		p.count = cmp.Or(count, p.count) // a file that cannot be played offers only 0
		p.update()
	})
}

func (p *Picker) limitItem() ui.Item {
	return ui.List("Time limit", timeLimits, limitName, func() int { return p.quiz.Seconds }, func(seconds int) {
		p.seconds = seconds
		p.update()
	})
}

func limitName(seconds int) string {
	if seconds == 0 {
		return "None"
	}
	return ui.Clock(seconds * scene.Second)
}

func lockedIf(locked bool, item ui.Item) ui.Item {
	if locked {
		return Locked(item.Label, item.Value())
	}
	return item
}

// Locked returns the row of a setting that a lecturer has fixed.
func Locked(label, value string) ui.Item {
	return ui.Item{Label: label + ": " + value + " (locked)", Inert: true}
}
