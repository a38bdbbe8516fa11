package gamestate

import (
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/replay"
	"upright/internal/store/disk/disktest"
	"upright/render"
)

var longNotice = "Saved " + strings.Repeat("a long way down, ", 7) + "at last."

// standingsIn finds where a game's state keeps its players' scores and lives.
func standingsIn(state reflect.Value) (found []*game.Standing) {
	switch {
	case state.Type() == reflect.TypeFor[game.Standing]():
		found = append(found, (*game.Standing)(unsafe.Pointer(state.UnsafeAddr())))
	case state.Kind() == reflect.Struct:
		for i := range state.NumField() {
			found = append(found, standingsIn(state.Field(i))...)
		}
	case state.Kind() == reflect.Array || state.Kind() == reflect.Slice:
		for i := range state.Len() {
			found = append(found, standingsIn(state.Index(i))...)
		}
	}
	return found
}

// changedSince returns the smallest rectangle that holds all that is no longer as it was on the screen.
func (r *rig) changedSince(before []render.Color) image.Rectangle {
	var all image.Rectangle
	for _, quarter := range r.quartersChangedSince(before) {
		all = all.Union(quarter)
	}
	return all
}

// quartersChangedSince has one for each corner, since a score or lives may show in several.
func (r *rig) quartersChangedSince(before []render.Color) []image.Rectangle {
	c, quarters := r.look(), make([]image.Rectangle, 4)
	for i, pixel := range c.Pix {
		if pixel != before[i] {
			quarter := i%c.W*2/c.W + 2*(i*2/len(c.Pix))
			quarters[quarter] = quarters[quarter].Union(render.Rect(i%c.W, i/c.W, 1, 1))
		}
	}
	return quarters
}

// findScoresAndLives changes them behind the game's back, and sees where the screen changes.
func (r *rig) findScoresAndLives() (places []image.Rectangle) {
	before := slices.Clone(r.look().Pix)
	for _, standing := range standingsIn(reflect.ValueOf(r.match().Game).Elem()) {
		kept := *standing
		for _, change := range []game.Standing{{Score: 88_888_888, Lives: kept.Lives}, {Score: kept.Score, Lives: 1}, {Score: kept.Score, Lives: 9}} {
			standing.Score, standing.Lives = change.Score, change.Lives
			places = append(places, r.quartersChangedSince(before)...)
		}
		*standing = kept
	}
	if !slices.ContainsFunc(places, func(place image.Rectangle) bool { return !place.Empty() }) {
		r.t.Fatalf("%s shows neither score nor lives", r.scene())
	}
	return places
}

// expectNoticesToSpare shows a notice, the credits, and both, for as long as they last, over a scene that stands still.
func (r *rig) expectNoticesToSpare(places []image.Rectangle) {
	before := slices.Clone(r.look().Pix)
	var covered image.Rectangle
	for _, show := range []func(){func() { r.Tell(longNotice) }, func() { r.overlays.ShowCredits(2) }} {
		show()
		for tick := 0; r.overlays.badge > 0 || len(r.overlays.toasts.waiting) > 0; tick++ {
			r.overlays.update()
			if tick == second {
				r.photograph(r.scene())
			}
			if tick < toastEase || tick%20 == 0 {
				covered = covered.Union(r.changedSince(before))
			}
		}
	}
	if covered.Empty() || covered.Dy() > r.canvas.H/10 {
		r.t.Errorf("in %s, notices cover %v", r.scene(), covered)
	}
	for _, place := range places {
		if place.Overlaps(covered) {
			r.t.Errorf("in %s, notices at %v cover a score or lives at %v", r.scene(), covered, place)
		}
	}
}

func TestNoticesCoverNoScoreOrLives(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		options := game.Defaults(title, rules)
		options.Autopilot = true
		match, _ := game.NewMatch(title, rules, options)
		recording := replay.Autoplay(match)
		for _, portrait := range []bool{false, true} {
			r := build(t, disktest.New(), controls.Keyboard, false)
			r.Portrait = portrait
			r.playWithEveryone(title, rules)
			r.expectNoticesToSpare(r.findScoresAndLives())

			r.pause()
			r.expectNoticesToSpare(r.findScoresAndLives())

			r.choose("Resume")
			r.lose()
			r.wait(3 * second)
			r.expect("game over")
			r.expectNoticesToSpare(r.findScoresAndLives())

			player, err := replay.NewPlayer(recording)
			if err != nil {
				t.Fatal(err)
			}
			r.Watch(player)
			r.wait(20 * second)
			r.expectNoticesToSpare(r.findScoresAndLives())
		}
	})
}

// playWithEveryone starts a game for as many as it takes, and plays until its story is told.
func (r *rig) playWithEveryone(title *game.Title, rules *game.RuleSet) {
	match, err := game.NewMatch(title, rules, game.Defaults(title, rules).For(rules.MaxPlayers))
	if err != nil {
		r.t.Fatal(err)
	}
	r.Play(match)
	r.playUntil(func(m *game.Match) bool {
		teller, tells := m.Game.(game.Storyteller)
		return m.Tick() > 5*second && (!tells || !teller.Telling())
	})
}

// expectCaptionToSpare finds attract mode's caption by its last line, which blinks.
func (r *rig) expectCaptionToSpare(places []image.Rectangle) {
	const plateMargin = 16
	r.stage.Theme.Tick = 0
	before := slices.Clone(r.look().Pix)
	r.stage.Theme.Tick = second - 1
	line := r.changedSince(before)
	if line.Empty() || slices.ContainsFunc(places, line.Inset(-plateMargin).Overlaps) {
		r.t.Errorf("the caption at %v covers a score or lives at one of %v", line, places)
	}
}

func TestNoticesAndCaptionsCoverNoScoreOrLivesInAttractMode(t *testing.T) {
	places := map[*game.RuleSet][]image.Rectangle{}
	for title, rules := range catalog.All() {
		if rules.Timed {
			continue // attract mode leaves those out
		}
		r := build(t, disktest.New(), controls.Keyboard, false)
		r.playWithEveryone(title, rules)
		places[rules] = r.findScoresAndLives()
	}
	r := cabinetWith(t, "")
	r.Settings.Won["drift/standard"] = true
	for waited := 0; len(places) > 0; waited++ {
		if waited > 30*60 {
			t.Fatalf("%d rule sets were never shown", len(places))
		}
		r.wait(second)
		if traits := r.stack.traits(); places[traits.Rules] != nil && r.shows("The autopilot plays") {
			r.expectCaptionToSpare(places[traits.Rules])
			r.expectNoticesToSpare(places[traits.Rules])
			delete(places, traits.Rules)
		}
	}
}

func TestALongNoticeIsShownInFullOverAGameWhichShowsThrough(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := build(t, disktest.New(), controls.Keyboard, false)
		r.playWithEveryone(title, rules)
		r.Tell(longNotice)
		for !r.shows("last.") {
			r.overlays.update()
			if len(r.overlays.toasts.waiting) == 0 {
				t.Fatal("its end was never shown")
			}
		}
		r.canvas.Clear(render.White)
		r.overlays.draw(&r.canvas, r.stage.Theme, r.stack.traits())
		for _, pixel := range r.canvas.Pix {
			if _, green, _, _ := pixel.Channels(); green < 80 {
				t.Fatalf("it dims white to %x", pixel)
			}
		}
	})
}
