package swarm

import (
	"strconv"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
)

// world is a game of Swarm.
type world struct {
	game.Voice
	game.EventLog
	rules      *revision
	difficulty game.Difficulty
	together   bool
	state

	// These point into the state.
	players []player
	fields  []field // one for each player by turns, and one for both together
	*field          // the one in play
}

// state is all that changes in play. It is a plain value, so a snapshot is a copy.
type state struct {
	tick       int
	rand       game.Rand
	allPlayers [game.MaxPlayers]player
	allFields  [game.MaxPlayers]field
	active     int
	over, won  bool
	course     course

	// These are only seen.
	effects fx.Effects
	stars   starField
}

// player is one person's ship and record.
type player struct {
	game.Standing
	ship
	index              int
	kills, fired, hits int
	blobs              int // collected
	extraShipAt        int64
}

// earning is the outcome of an event that pays this player.
func (p *player) earning(points int) game.Outcome {
	return game.Outcome{Player: p.index, Points: points}
}

func (r *revision) start(options game.Options) game.Game {
	w := &world{rules: r, difficulty: options.Difficulty, together: options.Together}
	w.rand = game.Rand(options.Seed)
	w.stars = newStarField(options.Seed)
	w.course = r.plotCourse(options.Seed)
	w.players = w.allPlayers[:options.Players]
	w.fields = w.allFields[:options.Players]
	if options.Together {
		w.fields = w.fields[:1]
	}
	lives := r.lives[gradeOf(options.Difficulty)] + game.MoreLives.Position(options)
	for i := range w.players {
		w.players[i] = player{Standing: game.Standing{Lives: lives}, index: i, extraShipAt: int64(extraShipSwitch.Position(options))}
	}
	for i := range w.fields {
		w.activate(i)
		w.blob.wait = r.blob.waitTicks
		w.beginStage(options.Level)
	}
	w.activate(0)
	for i := range w.crew() {
		w.launch(&w.players[i])
	}
	return w
}

// activate gives a player the turn.
func (w *world) activate(player int) { w.active, w.field = player, &w.fields[player] }

// crew is those whose ships are on the field.
func (w *world) crew() []player {
	if w.together {
		return w.players
	}
	return w.players[w.active : w.active+1]
}

// Step implements game.Game.
func (w *world) Step(in game.Input) {
	w.Hush()
	w.ClearEvents()
	w.tick++
	w.effects.Step()
	w.stars.step(w.act == arriving)

	crew := w.crew()
	for i := range crew {
		w.stepShip(&crew[i], w.buttonsOf(&crew[i], in))
	}
	w.stepField()
	for i := range crew {
		w.stepShots(&crew[i])
		w.checkShip(&crew[i])
		w.checkGrazes(&crew[i])
	}
	w.stepNet()
	w.stepChain()
	if !w.inEnding() {
		w.stepBlob()
	}
	w.relieve()
}

func (w *world) buttonsOf(p *player, in game.Input) game.Buttons {
	if w.together {
		return in.Players[p.index]
	}
	return in.Turn(p.index)
}

// relieve brings on the next ship or the next player, or ends the game.
func (w *world) relieve() {
	crew := w.crew()
	for i := range crew {
		p := &crew[i]
		if !w.readyForRelief(p) {
			continue
		}
		p.state = away
		if next := 1 - w.active; len(w.fields) > 1 && w.players[next].Lives > 0 {
			w.activate(next)
			p = &w.players[next]
			w.effects.Clear()
		}
		if p.Lives > 0 {
			w.launch(p)
		}
	}
	w.over = true
	for i := range w.players {
		w.over = w.over && w.players[i].state == away
	}
}

// readyForRelief reports whether a lost ship has been gone for long enough. Alone, it also waits for a calm sky.
func (w *world) readyForRelief(p *player) bool {
	if p.state != lost || p.since < w.rules.ship.lostTicks {
		return false
	}
	if w.act == homeward {
		return w.clock >= w.rules.ending.homeTicks
	}
	return w.together || w.calm() || p.since >= w.rules.ship.lostLimit
}

// target picks a ship to attack, or nil if none is flying.
func (w *world) target() *player {
	crew := w.crew()
	first := w.rand.Below(len(crew))
	for i := range crew {
		if p := &crew[(first+i)%len(crew)]; p.state == flying {
			return p
		}
	}
	return nil
}

// Status implements game.Game.
func (w *world) Status() game.Status {
	status := game.Status{Active: w.active, Over: w.over, Won: w.over && w.won}
	for i := range w.players {
		status.Players[i] = w.players[i].Standing
	}
	return status
}

// Report implements game.Game.
func (w *world) Report(player int) []game.Figure {
	p := &w.players[player]
	figures := append(game.Marksmanship(p.fired, p.hits), game.Figure{Name: "Kills", Value: strconv.Itoa(p.kills)})
	if w.hasChain() {
		best := max(w.fields[min(player, len(w.fields)-1)].chain.best, 1)
		figures = append(figures, game.Figure{Name: "Best chain", Value: "×" + strconv.Itoa(best)})
	}
	return figures
}

// Steer implements game.Steerable.
func (w *world) Steer(x, _ int) game.Buttons { return game.Toward((x - w.crew()[0].x.Int()) / 2) }

// SetLives implements game.LifeGiver.
func (w *world) SetLives(player, lives int) { w.players[player].Lives = lives }
