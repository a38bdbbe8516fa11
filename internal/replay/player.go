package replay

import (
	"fmt"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
)

// Mismatch means that playing a replay does not give the game that it recorded.
type Mismatch struct {
	Tick   int
	Reason string
}

func (m *Mismatch) Error() string { return fmt.Sprintf("mismatch at tick %d: %s", m.Tick, m.Reason) }

// Player plays a replay a tick at a time.
type Player struct {
	*game.Match
	Replay *Replay
	// Input is what was pressed on the last tick.
	Input game.Input

	step   func(game.Input)
	cursor cursor
	check  int    // the next one
	end    int    // the tick of a mismatch, or else the last
	index  *index // nil until the first seek
}

// NewPlayer starts the replay's game.
func NewPlayer(r *Replay) (*Player, error) {
	match, err := catalog.Start(r.Options)
	if err != nil {
		return nil, err
	}
	return &Player{Match: match, Replay: r, step: match.Step, end: r.Ticks()}, nil
}

// End is the last tick that can be played, as far as is known.
func (p *Player) End() int { return p.end }

// Done reports whether all of the replay has been played.
func (p *Player) Done() bool { return p.Tick() >= p.end }

// Advance plays the next tick. After a *Mismatch the player is done.
func (p *Player) Advance() error {
	if p.Over() {
		return p.fail("the game is over, but the replay goes on")
	}
	p.Input = p.cursor.take(p.Replay.Runs)
	p.step(p.Input)
	if p.index != nil {
		p.index.noteFar(p.Match, p.cursor)
	}
	if check := p.Replay.Checks[p.check]; check.Tick == p.Tick() {
		p.check++
		if hash := p.Hash(); hash != check.Hash {
			return p.fail(fmt.Sprintf("the hash is %016x, but %016x was recorded", hash, check.Hash))
		}
	}
	return nil
}

func (p *Player) fail(reason string) error {
	p.end = p.Tick()
	return &Mismatch{p.Tick(), reason}
}

func (p *Player) finish() error {
	for !p.Done() {
		if err := p.Advance(); err != nil {
			return err
		}
	}
	return nil
}

// Verify plays the whole replay, and fails unless its hashes and its result are true.
func (r *Replay) Verify() error {
	player, err := NewPlayer(r)
	if err != nil {
		return err
	}
	return player.Verify()
}

// Verify plays the rest of the replay, as Replay.Verify does.
func (p *Player) Verify() error {
	if err := p.finish(); err != nil {
		return err
	}
	if result := resultOf(p.Match); !result.equal(p.Replay.Result) {
		return &Mismatch{p.Tick(), fmt.Sprintf("the game gives %+v, but %+v was recorded", result, p.Replay.Result)}
	}
	return nil
}

// Judge is Verify, and returns the game as it ended with the jury that has followed it.
func (r *Replay) Judge() (*game.Match, *game.Jury, error) {
	player, err := NewPlayer(r)
	if err != nil {
		return nil, nil, err
	}
	jury := game.NewJury(player.Match)
	player.step = func(in game.Input) {
		player.Step(in)
		jury.Watch(player.Match)
	}
	return player.Match, jury, player.Verify()
}

// Restore plays a recording again, unseen, and returns the game ready to go on.
// That is why no game needs a file format of its own.
func Restore(options game.Options, track Track) (*Recorder, error) {
	player, err := NewPlayer(&Replay{Options: options, Track: track})
	if err != nil {
		return nil, err
	}
	recorder := Record(player.Match)
	player.step = recorder.Step
	return recorder, player.finish()
}
