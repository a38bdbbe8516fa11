package gamestate

import (
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/scenes/widget"
	"upright/internal/store/disk/disktest"
)

func (r *rig) turnWheel(notches int) {
	r.mapper.Feed(host.Event{Kind: host.WheelTurned, Value: notches})
	r.wait(10)
}

func TestNumberKeysAndTheWheelAreRecordedOnlyForRulesThatTakeThem(t *testing.T) {
	for revision, want := range map[int][]game.Command{1: nil, 2: {5, game.ScrollDown, game.ScrollDown}} {
		r := switchOn(t, disktest.New(), controls.Keyboard).launch("bastion", "", func(o *game.Options) { o.Revision = revision })
		r.wait(10 * second)
		r.key(host.Key5)
		r.turnWheel(-2)
		r.pause()
		var got []game.Command
		for _, run := range r.Unfinished.Logs()[0].Track().Runs {
			if command := run.Input.Command(); command != game.NoCommand {
				got = append(got, slices.Repeat([]game.Command{command}, int(run.Ticks))...)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("revision %d was given %v, want %v", revision, got, want)
		}
	}
}

func TestWheelTurnsAReadersPagesAndStopsAtTheFirst(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	text := []widget.Paragraph{{Text: strings.Repeat("line\n", 100)}}
	r.stack.Push(widget.NewReader(r.stage, nil, widget.Document{Heading: "LONG", Text: text}))
	r.wait(second)
	r.turnWheel(-2)
	r.expectWords("3 of ")
	r.turnWheel(5)
	r.expectWords("1 of ")
}
