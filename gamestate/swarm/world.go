package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
)

const (
	nextExtraShip  = 100_000
	tenthKillBonus = 250
)

// world is a game of Swarm.
type world struct {
	game.Voice
	options game.Options
	tick    int
	rand    game.Rand
	players []player
	// fields has one for each player by turns, and one for both together.
	fields []field
	active int
	*field // the one in play
	over   bool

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

func newWorld(options game.Options) *world {
	w := &world{options: options, rand: game.Rand(options.Seed), players: make([]player, options.Players), stars: newStarField(options.Seed)}
	w.fields = make([]field, options.Players)
	if options.Together {
		w.fields = w.fields[:1]
	}
	for i := range w.players {
		w.players[i] = player{Standing: game.Standing{Lives: startingLives(options)}, index: i, extraShipAt: int64(extraShipSwitch.Position(options))}
	}
	for w.active = len(w.fields) - 1; ; w.active-- {
		w.field = &w.fields[w.active]
		w.blob.wait = blobWait
		w.beginStage(options.Level)
		if w.active == 0 {
			break
		}
	}
	for i := range w.crew() {
		w.launch(&w.players[i])
	}
	return w
}

// crew is those whose ships are on the field.
func (w *world) crew() []player {
	if w.options.Together {
		return w.players
	}
	return w.players[w.active : w.active+1]
}

// Step implements game.Game.
func (w *world) Step(in game.Input) {
	w.Hush()
	w.tick++
	w.effects.Step()
	w.stars.step(w.act == arriving)

	crew := w.crew()
	for i := range crew {
		buttons := in.Turn(crew[i].index)
		if w.options.Together {
			buttons = in.Players[i]
		}
		w.stepShip(&crew[i], buttons)
	}
	w.stepField()
	for i := range crew {
		w.stepShots(&crew[i])
		w.checkShip(&crew[i])
	}
	w.stepBlob()
	w.relieve()
}

// relieve brings on the next ship or the next player, or ends the game.
func (w *world) relieve() {
	crew := w.crew()
	for i := range crew {
		p := &crew[i]
		if p.state != lost || p.since < lostTicks || !w.options.Together && !w.calm() && p.since < 4*lostTicks {
			continue
		}
		p.state = away
		if next := 1 - w.active; len(w.fields) > 1 && w.players[next].Lives > 0 {
			w.active, w.field, p = next, &w.fields[next], &w.players[next]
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

func (w *world) award(p *player, points int) {
	p.Score += int64(points)
	if p.Score >= p.extraShipAt && p.Lives > 0 {
		p.extraShipAt = (p.Score/nextExtraShip + 1) * nextExtraShip
		p.Lives++
		w.effects.Label(p.place().Add(game.At(0, -14)), "EXTRA SHIP", 0, mint)
		w.Play(cueExtraShip)
	}
}

func (w *world) countKill(p *player, at game.Vec) {
	p.kills++
	if p.kills%10 == 0 {
		w.award(p, tenthKillBonus)
		w.effects.Label(at.Add(game.At(0, 10)), "BONUS ", tenthKillBonus, gold)
		w.effects.Ripple(at, 26, gold)
		w.Play(cueTenth)
	}
}
