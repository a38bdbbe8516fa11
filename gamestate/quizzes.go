package gamestate

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"upright/gamestate/game"
	"upright/internal/quiz"
	"upright/internal/ui"
)

// Quizzes is how the cabinet reaches lecturers' files.
type Quizzes struct {
	// Shelf lists the files that are on offer.
	Shelf func() []string
	Load  func(path string) (*quiz.File, error)
	// Warnings says what of a text cannot be drawn.
	Warnings func(text string) []string
	// SaveResult writes a result in place of an earlier file of the same game, if any, and returns its path.
	SaveResult func(result *quiz.Result, earlier string) (path string)
}

// source is somewhere that questions come from: a built-in pack, or a file.
type source struct {
	pack *game.Pack
	path string
	file *quiz.File // once it has been read
	err  error
}

func (s *source) name() string {
	if s.pack != nil {
		return s.pack.Name
	}
	return strings.TrimSuffix(filepath.Base(s.path), filepath.Ext(s.path))
}

func (s *source) size() int {
	switch {
	case s.pack != nil:
		return len(s.pack.Questions)
	case s.file != nil:
		return len(s.file.Questions)
	default:
		return 0
	}
}

func (s *source) locks() quiz.Locks {
	if s.file == nil {
		return quiz.Locks{}
	}
	return s.file.Locks
}

// summary is what loaded, in a few words.
func (s *source) summary() string {
	switch {
	case s.err != nil:
		return "This file cannot be played."
	case s.file != nil:
		return fmt.Sprintf("%s, %d skipped", quiz.Plural(s.size(), "question"), len(s.file.Skipped))
	default:
		return quiz.Plural(s.size(), "question") + ". Drop a file here to play your own."
	}
}

// sourcesFor lists the files first, since whoever put one on the shelf wants it played.
func (m *Machine) sourcesFor(rules *game.RuleSet) []*source {
	for _, path := range m.Quizzes.Shelf() {
		if !slices.ContainsFunc(m.files, func(s *source) bool { return s.path == path }) {
			m.files = append(m.files, &source{path: path})
		}
	}
	all := slices.Clone(m.files)
	for _, pack := range rules.Packs {
		all = append(all, &source{pack: pack})
	}
	return all
}

func (m *Machine) open(s *source) {
	if s.pack == nil && s.file == nil {
		s.file, s.err = m.Quizzes.Load(s.path)
		if s.err == nil {
			s.err = s.file.Playable()
		}
	}
}

// Offer puts a file that has been read at the head of the list.
func (m *Machine) Offer(path string, file *quiz.File) { m.offer(&source{path: path, file: file}) }

func (m *Machine) offer(s *source) {
	m.files = slices.Insert(slices.DeleteFunc(m.files, func(old *source) bool { return old.path == s.path }), 0, s)
}

// Drop takes a file that has been dropped on the window, and says what is in it.
func (m *Machine) Drop(path string) {
	all := m.offerings()
	i := slices.IndexFunc(all, func(o offering) bool { return o.rules.Packs != nil })
	if i < 0 || m.Done() {
		return
	}
	s := &source{path: path}
	m.open(s)
	if s.err == nil {
		m.offer(s)
		delete(m.chosen, all[i].rules)
	}
	if slices.ContainsFunc(m.stack, func(s scene) bool { _, playing := s.(*play); return playing }) {
		m.Tell(fmt.Sprintf("%s: %s. Leave this game to play it.", s.name(), s.summary()))
		return
	}
	m.show(m.stack[0], newWelcome(m, all[i]), m.describe(all[i], s))
}

// describe says how many questions loaded, and which were skipped and why.
func (m *Machine) describe(o offering, s *source) *reader {
	var notes []note
	if s.file != nil {
		notes = append(notes, note{ui.Ink, s.file.Summary()})
		for _, warning := range m.Quizzes.Warnings(s.file.Text()) {
			notes = append(notes, note{ui.Amber, warning})
		}
		for _, skip := range s.file.Skipped {
			notes = append(notes, note{ui.Dim, capitalized(skip.String()) + "."})
		}
	} else {
		notes = append(notes, note{ui.Amber, fmt.Sprintf("%v.", s.err)})
	}
	return newReader(m, o.title, "QUESTION FILE", notes)
}

// redeal gives a new game new questions, if their file is at hand. A built-in pack is dealt by the game.
func (m *Machine) redeal(options game.Options) game.Options {
	for _, s := range m.files {
		if s.file != nil && s.file.ID == options.Quiz.Pack && !options.Quiz.Retry {
			options.Quiz = s.file.Deal(options.Quiz, options.Seed)
			break
		}
	}
	return options
}

// quizPicker is the part of a welcome screen that chooses the questions.
type quizPicker struct {
	sources        []*source
	source         *source
	count, seconds int // as wished for
}

func (w *welcome) startPicker() {
	q := w.options.Quiz
	w.quizPicker = quizPicker{sources: w.sourcesFor(w.rules), count: cmp.Or(q.Count, game.UsualQuestions), seconds: q.Seconds}
	pack, _ := w.rules.BuiltIn(q)
	_, playedBefore := w.chosen[w.rules]
	last := slices.IndexFunc(w.sources, func(s *source) bool {
		return playedBefore && (s.pack != nil && s.pack == pack || s.file != nil && s.file.ID == q.Pack)
	})
	w.pick(w.sources[max(last, 0)])
}

func (w *welcome) pick(s *source) {
	w.source = s
	w.open(s)
	w.options.Quiz = game.Quiz{Count: quiz.CountFor(w.count, s.size()), Seconds: w.seconds}
	if s.file != nil {
		w.options.Quiz = s.file.Deal(w.options.Quiz, 0)
	} else if s.pack != w.rules.Packs[0] && s.pack != nil {
		w.options.Quiz.Pack = s.pack.ID
	}
}

func (w *welcome) quizItems() []ui.Item {
	s := w.source
	changed := func() {
		focus := w.menu.Focus
		w.pick(w.source)
		w.build()
		w.menu.Focus = focus
	}
	counts := slices.DeleteFunc([]int{5, 10, 15, 20, 30, 50, 100}, func(n int) bool { return n >= s.size() })
	count := ui.List("Questions", append(counts, min(s.size(), game.MaxQuestions)), strconv.Itoa,
		func() int { return min(cmp.Or(w.options.Quiz.Count, game.UsualQuestions), s.size()) }, func(n int) { w.count = n; changed() })
	limit := ui.List("Time limit", []int{0, 5 * 60, 10 * 60, 15 * 60, 20 * 60, 30 * 60, 45 * 60}, limitName,
		func() int { return w.options.Quiz.Seconds }, func(n int) { w.seconds = n; changed() })
	items := []ui.Item{
		ui.List("", w.sources, (*source).name, func() *source { return s }, func(next *source) { w.source = next; changed() }).Explained(s.summary()),
		lockedIf(s.locks().Count != nil, count), lockedIf(s.locks().Seconds != nil, limit),
	}
	if s.pack == nil {
		items = append(items, link(w.Machine, s.summary(), "What was loaded, and what was not.", func() scene { return w.describe(w.offering, s) }))
	}
	return items
}

func limitName(seconds int) string {
	if seconds == 0 {
		return "None"
	}
	return playTime(seconds * second)
}

func lockedIf(locked bool, item ui.Item) ui.Item {
	if locked {
		return ui.Item{Label: item.Label + ": " + item.Value() + " (locked)", Inert: true}
	}
	return item
}
