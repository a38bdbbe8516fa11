// Package sim plays a game with no window: lines of buttons in, lines of JSON
// out. docs/sim.md gives the formats.
package sim

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// Session is one run of `upright sim`.
type Session struct {
	Match     *game.Match
	EveryTick bool
	Skill     skill.Skill // of the autopilot
	// Step plays one tick of the match.
	Step func(game.Input)
	// Rewind takes the match back to a tick.
	Rewind func(tick int)

	cues []string // since the last line
}

// Run plays until the input, the game or the context ends. A bad line gives a
// *LineError.
func (s *Session) Run(ctx context.Context, input io.Reader, output io.Writer) error {
	var pilot game.Pilot
	if s.Match.Options.Autopilot {
		pilot = skill.Pilot(s.Match, s.Skill)
	}
	out := bufio.NewWriter(output)
	for order, err := range readOrders(ctx, input, grammar{s.Match.Title.Tube, pilot != nil, s.Match.Rules.Commands}) {
		if err != nil {
			return err
		}
		if err := s.obey(ctx, order, pilot, out); err != nil {
			return err
		}
		if err := out.Flush(); err != nil || s.Match.Over() || ctx.Err() != nil {
			return err
		}
	}
	return nil
}

func (s *Session) obey(ctx context.Context, o order, pilot game.Pilot, out io.Writer) error {
	if o.rewind {
		s.Rewind(s.Match.Tick() - o.ticks)
		return s.print(out)
	}
	for left := o.ticks; left > 0 && !s.Match.Over() && ctx.Err() == nil; left-- {
		if pilot != nil {
			o.input = pilot.Next()
		}
		s.Step(o.input)
		if s.Match.Rules.Commands {
			o.input = o.input.With(game.NoCommand) // it lasts for one tick
		}
		for _, cue := range s.Match.Cues() {
			s.cues = append(s.cues, cue.Name)
		}
		if s.EveryTick && left > 1 && !s.Match.Over() {
			if err := s.print(out); err != nil {
				return err
			}
		}
	}
	return s.print(out)
}

// common is the part of a line that every game has.
type common struct {
	Tick    int      `json:"tick"`
	Score   int64    `json:"score"`
	Lives   int      `json:"lives"`
	Level   int      `json:"level"`
	Player  int      `json:"player"`
	Players int      `json:"players"`
	Scores  []int64  `json:"scores"`
	Over    bool     `json:"over"`
	Won     bool     `json:"won"`
	Cues    []string `json:"cues"`
	Hash    string   `json:"hash"`
	// These are only in a game against the clock, and in a daily challenge.
	ClockTicks *int       `json:"clock_ticks,omitempty"`
	Daily      *challenge `json:"daily,omitempty"`
}

// challenge tells a bot which game a date has chosen.
type challenge struct {
	Date  string `json:"date"`
	Game  string `json:"game"`
	Twist string `json:"twist"`
	Seed  uint64 `json:"seed"`
}

func (s *Session) print(out io.Writer) error {
	status := s.Match.Status()
	current := status.Current()
	line := common{
		Tick: s.Match.Tick(), Score: current.Score, Lives: current.Lives, Level: current.Level,
		Player: status.Active + 1, Players: s.Match.Options.Players, Over: status.Over, Won: status.Won,
		Cues: append([]string{}, s.cues...), Hash: fmt.Sprintf("%016x", s.Match.Hash()),
	}
	for _, player := range status.Players[:line.Players] {
		line.Scores = append(line.Scores, player.Score)
	}
	s.cues = s.cues[:0]
	if clock := s.Match.Clock(); clock.Running {
		line.ClockTicks = &clock.TicksLeft
	}
	if o := s.Match.Options; o.Daily != "" {
		line.Daily = &challenge{o.Daily, o.Game, o.Rules, o.Seed}
	}

	head, err := json.Marshal(line)
	if err != nil {
		return err
	}
	tail, err := json.Marshal(s.Match.Observe())
	if err != nil {
		return err
	}
	// Two objects become one by losing the braces between them.
	_, err = fmt.Fprintf(out, "%s,%s\n", head[:len(head)-1], tail[1:])
	return err
}
