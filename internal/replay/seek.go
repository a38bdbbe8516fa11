package replay

import (
	"context"
	"slices"
)

// Survey is what one pass through a replay finds out.
type Survey struct {
	Marks []Mark
	// Err is a *Mismatch if the replay is not true to its end.
	Err error

	turns []turn
	end   int
	index *index
}

// Survey plays the replay unseen. It may run beside a Player of the same replay.
func (r *Replay) Survey(ctx context.Context) *Survey {
	p, err := NewPlayer(r)
	if err != nil {
		return &Survey{Err: err, index: &index{}}
	}
	p.index = &index{}
	marks := marker{before: p.Status()}
	turns := []turn{{}}
	for !p.Done() && ctx.Err() == nil {
		if active := p.Status().Active; active != turns[len(turns)-1].player {
			turns = append(turns, turn{player: active, from: p.Tick()})
		}
		err = p.Advance()
		turns[len(turns)-1].ticks++
		marks.note(p.Match)
	}
	return &Survey{Marks: marks.marks, Err: err, turns: turns, end: p.end, index: p.index}
}

// turn is a stretch that one player has played.
type turn struct{ player, from, ticks int }

// TickOf returns the game's tick when a player who takes turns had played so many of their own.
func (s *Survey) TickOf(player, own int) int {
	for _, t := range s.turns {
		if t.player != player {
			continue
		}
		if own <= t.ticks {
			return t.from + own
		}
		own -= t.ticks
	}
	return s.end
}

// OwnTicks undoes TickOf.
func (s *Survey) OwnTicks(player, tick int) (own int) {
	for _, t := range s.turns {
		if t.player == player {
			own += min(max(tick-t.from, 0), t.ticks)
		}
	}
	return own
}

// Use gives the player a survey's checkpoints, after which any seek is short.
func (p *Player) Use(s *Survey) { p.index, p.end = s.index, min(p.end, s.end) }

// Seek moves towards a tick, and plays at most budget ticks to do so. It is there once
// Tick says so. A replay that turns out to end sooner moves End.
func (p *Player) Seek(tick, budget int) error {
	tick = min(max(tick, 0), p.end)
	if p.index == nil {
		p.index = &index{}
	}
	before := p.Tick()
	p.index.approach(p.Match, &p.cursor, tick)
	if p.Tick() != before {
		p.check, _ = slices.BinarySearchFunc(p.Replay.Checks, p.Tick()+1, func(c Check, tick int) int { return c.Tick - tick })
		p.Input = p.cursor.last(p.Replay.Runs)
	}
	for ; p.Tick() < tick && budget > 0; budget-- {
		if err := p.Advance(); err != nil {
			return err
		}
		p.index.noteNear(p.Match, p.cursor)
	}
	return nil
}

// SoFar returns the input up to the player's tick.
func (p *Player) SoFar() Track {
	if p.Tick() == 0 {
		return Track{}
	}
	track := Track{Runs: p.cursor.cut(slices.Clone(p.Replay.Runs)), Checks: slices.Clone(p.Replay.Checks[:p.check])}
	if track.Ticks() != p.Tick() {
		track.Checks = append(track.Checks, Check{p.Tick(), p.Hash()})
	}
	return track
}
