// Package lessons is the screens that teach a game: the list of its lessons, and each one's drill.
package lessons

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/lineup"
	"upright/internal/policy"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/settings"
	"upright/internal/ui"
	"upright/render"
)

// Scenes makes them.
type Scenes struct {
	*scene.Stage
	Settings *settings.Store
	Lineup   *lineup.Lineup
	Policy   *policy.Policy
}

var passedColor = render.RGB(0x70f0a0)

func idOf(o lineup.Offering, lesson *game.Lesson) string { return o.ID() + "/" + lesson.ID }

// Passed counts the lessons that are remembered as passed.
func (s *Scenes) Passed(o lineup.Offering) (count int) {
	for _, lesson := range o.Rules.Lessons() {
		if s.remembersPass(o, lesson) {
			count++
		}
	}
	return count
}

func (s *Scenes) remembersPass(o lineup.Offering, lesson *game.Lesson) bool {
	return s.Policy.OnePerson && s.Settings.Lessons[idOf(o, lesson)]
}

// list offers a rule set's lessons.
type list struct {
	scene.Base
	*Scenes
	offering lineup.Offering
	lessons  []*game.Lesson
	passed   []bool // on a machine that many share, only until the list is left
	menu     ui.Menu
}

// List returns the lessons of a rule set that has some, with the focus on the first that is not passed.
func (s *Scenes) List(o lineup.Offering) scene.Scene {
	l := &list{Scenes: s, offering: o, lessons: o.Rules.Lessons(), menu: ui.Menu{Back: s.Pop}}
	for i, lesson := range l.lessons {
		l.passed = append(l.passed, s.remembersPass(o, lesson))
		item := ui.Button(lesson.Name, func() { l.open(i, l.Push) }).Explained(lesson.Goal)
		item.Paint = func(c *render.Canvas, r image.Rectangle, focused bool) { l.drawRow(c, r, i, focused) }
		l.menu.Items = append(l.menu.Items, item)
	}
	l.menu.Focus = max(slices.Index(l.passed, false), 0)
	if o.Rules.Coach != nil && !s.Policy.HasOperator {
		const help = "See what experts count. Ranked apart."
		l.menu.Items = append(l.menu.Items, widget.Toggle(s.Settings, "Coach in real games", &s.Settings.Assists.Coach, help))
	}
	l.menu.Items = append(l.menu.Items, ui.Button("Back", s.Pop))
	return l
}

func (l *list) open(i int, show func(scene.Scene)) {
	drill, err := game.NewDrill(l.offering.Title, l.offering.Rules, l.lessons[i])
	if err != nil {
		l.Tell(fmt.Sprintf("The lesson cannot start: %v.", err))
		return
	}
	l.menu.Focus = i
	show(newLesson(l, i, drill))
}

func (l *list) pass(i int) {
	l.passed[i] = true
	if l.Policy.OnePerson {
		l.Settings.Change(func(saved *settings.Settings) { saved.Lessons[idOf(l.offering, l.lessons[i])] = true })
	}
}

func (l *list) Traits() scene.Traits {
	traits := scene.About("lessons", l.offering.Title)
	traits.Menu = &l.menu
	traits.Idle = scene.DelaysAttract
	return traits
}

func (l *list) Update(frame *controls.Frame) { l.UpdateMenu(&l.menu, frame) }

func (l *list) Draw(c *render.Canvas) {
	const width = 208
	l.Theme.Backdrop(c)
	l.Theme.Heading(c, "LESSONS")
	room := c.H - ui.HeaderHeight - ui.FooterHeight - 2*ui.LineHeight
	height := min(l.menu.Height(), room/l.menu.Rows()*l.menu.Rows())
	area := render.Rect((c.W-width)/2, ui.HeaderHeight+2+(room-height)/2, width, height)
	l.Theme.Panel(c, area.Inset(-3))
	l.menu.Draw(c, l.Theme, area)
	l.Theme.Note(c, area.Max.Y+8, ui.Amber, l.menu.Focused().Help)
	l.DrawHints(c, &l.menu, "Back")
}

func (l *list) drawRow(c *render.Canvas, r image.Rectangle, i int, focused bool) {
	y, name := ui.TextY(r), l.Theme.Text.In(ui.Ink.Mix(ui.Dim, 110))
	if focused {
		name = name.In(render.White)
	}
	l.Theme.Text.In(ui.Dim).Right(c, r.Min.X+17, y, strconv.Itoa(i+1))
	name.Left(c, r.Min.X+24, y, l.lessons[i].Name)
	if l.passed[i] {
		l.Theme.Text.In(passedColor).Right(c, r.Max.X-6, y, "Passed ✓")
	}
}
