package gamestate

import (
	"cmp"
	"image"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/corpus"
	"upright/internal/host"
)

// This is how the rig presses things.

const (
	pauseHold = 2 * second
	// gameOverRest is how long the buttons must rest before Game Over shows its menu.
	gameOverRest = second + 1
)

// The pad is a stick and one button: it has nothing for any other action.
var (
	rigKeys = map[controls.Actions]host.Key{
		controls.Left: host.KeyLeft, controls.Right: host.KeyRight, controls.Up: host.KeyUp, controls.Down: host.KeyDown,
		controls.Fire: host.KeySpace, controls.Alt: host.KeyLeftShift, controls.Pause: host.KeyEscape,
		controls.Left2: host.KeyA, controls.Right2: host.KeyD, controls.Fire2: host.KeyF,
	}
	rigButtons = map[controls.Actions]int{
		controls.Left: host.ButtonLeft, controls.Right: host.ButtonRight, controls.Up: host.ButtonUp, controls.Down: host.ButtonDown,
		controls.Fire: host.ButtonA,
	}
	rigClicks = map[controls.Actions]int{controls.Fire: 1, controls.Pause: 2, controls.Escape: 3}

	// rigActions is what stands for each of a player's buttons.
	rigActions = [game.MaxPlayers][]struct {
		button game.Buttons
		action controls.Actions
	}{
		{{game.Left, controls.Left}, {game.Right, controls.Right}, {game.Up, controls.Up}, {game.Down, controls.Down}, {game.Fire, controls.Fire}, {game.Alt, controls.Alt}},
		{{game.Left, controls.Left2}, {game.Right, controls.Right2}, {game.Fire, controls.Fire2}},
	}
)

// set presses or lets go of the device's control for an action, if it has one.
func (r *rig) set(action controls.Actions, down bool) {
	event, has := host.Event{}, false
	switch r.device {
	case controls.Keyboard:
		event = host.Event{Kind: host.KeyChanged, Code: int(rigKeys[action])}
		has = event.Code != 0
	case controls.Pad:
		event.Kind = host.PadButton
		event.Code, has = rigButtons[action]
	case controls.Mouse:
		event = host.Event{Kind: host.PointerButton, At: r.pointer}
		event.Code, has = rigClicks[action]
	}
	if down {
		event.Value = 1
	}
	if has {
		r.mapper.Feed(event)
	}
}

func (r *rig) hold(action controls.Actions, ticks int) {
	r.set(action, true)
	r.wait(ticks)
	r.set(action, false)
	r.wait(1)
}

func (r *rig) tap(action controls.Actions) { r.hold(action, 1) }

func (r *rig) keyDown(key host.Key) {
	r.mapper.Feed(host.Event{Kind: host.KeyChanged, Code: int(key), Value: 1})
}

func (r *rig) key(key host.Key) {
	r.keyDown(key)
	r.mapper.Feed(host.Event{Kind: host.KeyChanged, Code: int(key)})
	r.wait(2)
}

func (r *rig) typeText(text string) {
	for _, letter := range text {
		r.mapper.Feed(host.Event{Kind: host.Typed, Code: int(letter)})
		r.wait(1)
	}
}

// pointAt moves the mouse to a pixel of the canvas.
func (r *rig) pointAt(at image.Point) {
	tube := r.Tube()
	x, y := r.viewport().ToScreen((float64(at.X)+0.5)/float64(tube.W), (float64(at.Y)+0.5)/float64(tube.H))
	r.pointer = image.Pt(int(x), int(y))
	r.mapper.Feed(host.Event{Kind: host.PointerMoved, At: r.pointer})
}

func (r *rig) clickAt(at image.Point) {
	r.pointAt(at)
	for _, value := range []int{1, 0} {
		r.mapper.Feed(host.Event{Kind: host.PointerButton, Code: 1, Value: value, At: r.pointer})
	}
	r.wait(2)
}

// choose works through the items with these labels, one after another.
func (r *rig) choose(labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		if r.scene() == "main menu" && r.openRuleSet(label) {
			continue
		}
		if !r.offers(label) {
			r.t.Fatalf("%s has no %q", r.scene(), label)
		}
		r.chooseItem(r.menu().Find(label))
	}
}

// openRuleSet goes from the main menu to a title screen, with the rule set of this caption chosen, if there is one.
func (r *rig) openRuleSet(caption string) (found bool) {
	r.t.Helper()
	for title, rules := range catalog.All() {
		if title.Caption(rules) != caption {
			continue
		}
		if !r.offers(title.Name) {
			r.t.Fatalf("there is no %s", title.Name)
		}
		if rules.After != "" {
			r.Settings.Won[title.ID+"/"+rules.After] = true
		}
		r.chooseItem(r.menu().Find(title.Name))
		for range title.RuleSets {
			if i := r.menu().Find("Rules"); i >= 0 && r.menu().Items[i].Value() != cmp.Or(rules.Name, "Standard") {
				r.chooseItem(i)
			}
		}
		return true
	}
	return false
}

func (r *rig) chooseItem(i int) {
	r.t.Helper()
	menu := r.menu()
	if r.device == controls.Mouse {
		r.clickAt(menu.Cell(i).Min.Add(menu.Cell(i).Size().Div(2)).Sub(image.Pt(6, 0)))
		return
	}
	for range 2 * len(menu.Items) {
		switch {
		case menu.Focus == i:
		case menu.Columns > 1, menu.IsPlaced() && menu.Cell(i).Min.Y == menu.Cell(menu.Focus).Min.Y:
			r.tap(controls.Right)
		default:
			r.tap(controls.Down)
		}
	}
	if menu.Focus != i {
		r.t.Fatalf("item %d of %s cannot be reached", i, r.scene())
	}
	r.tap(controls.Fire)
}

func (r *rig) pause() {
	r.t.Helper()
	if r.device == controls.Pad {
		r.hold(controls.Down, pauseHold)
	} else {
		r.tap(controls.Pause)
	}
	r.expect("pause")
}

// press holds just those keys or buttons that give an input.
func (r *rig) press(in game.Input) {
	for player, actions := range rigActions {
		for _, a := range actions {
			r.set(a.action, in.Players[player].Has(a.button))
		}
	}
}

// playUntil presses what the autopilot would, so the game stays ranked.
func (r *rig) playUntil(done func(*game.Match) bool) {
	match := r.match()
	if match.Tick() == 0 && r.shows("Three minutes. ") { // a twist's briefing
		r.tap(controls.Fire)
	}
	for pilot := match.Autopilot(1); !done(match) && !match.Over(); r.wait(1) {
		r.press(pilot.Next())
	}
	r.press(game.Input{})
}

func (r *rig) playFor(ticks int) {
	end := r.match().Tick() + ticks
	r.playUntil(func(m *game.Match) bool { return m.Tick() >= end })
}

func hasScored(m *game.Match) bool { return m.Status().Players[0].Score > 0 }

// playBadly does anything with the device for a tick.
func (r *rig) playBadly() {
	switch {
	case r.scene() == "pause": // a game may have a button for that
		r.press(game.Input{})
		r.wait(1)
		r.choose("Resume")
	case !r.random.OneIn(6):
	case r.device != controls.Mouse:
		r.press(game.Input{Players: [...]game.Buttons{game.Buttons(r.random.Below(64)), game.Buttons(r.random.Below(64)) & r.secondPlayers}})
	case r.random.OneIn(4):
		r.pointAt(r.somewhere())
	default:
		r.set(controls.Fire, r.random.OneIn(2))
	}
	r.wait(1)
}

// somewhere is one of the game's targets, or any place if it has none.
func (r *rig) somewhere() image.Point {
	if targets := corpus.Targets(r.match()); len(targets) > 0 {
		return image.Point(targets[r.random.Below(len(targets))])
	}
	return image.Pt(r.random.Below(r.Tube().W), r.random.Below(r.Tube().H))
}

// lose plays badly until Game Over, and lets go.
func (r *rig) lose() {
	r.t.Helper()
	for ticks := 0; r.scene() != "game over"; ticks++ {
		if ticks > 60*60*second {
			r.t.Fatalf("the game does not end; the scene is %s", r.scene())
		}
		r.playBadly()
	}
	r.press(game.Input{})
}

// finish scores some points and loses, and waits for Game Over's menu. The autopilot
// needs more buttons than a stick or a mouse has, so those may take a few games.
func (r *rig) finish() {
	r.t.Helper()
	if r.device == controls.Keyboard {
		r.playUntil(hasScored)
	}
	for range 30 {
		r.lose()
		r.wait(gameOverRest + 1)
		if hasScored(r.match()) {
			return
		}
		r.choose("New Game")
	}
	r.t.Fatal("the device cannot score")
}
