package sim

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"upright/gamestate/game"
	"upright/internal/textfile"
	"upright/render"
)

const maxLineBytes = 4096

// LineError is a line of input that makes no sense.
type LineError struct {
	Number int
	Reason error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Number, e.Reason) }

// order is one line: hold this for so many ticks, or take them back.
type order struct {
	rewind bool
	ticks  int
	input  game.Input
}

// grammar is what a line may say in one run.
type grammar struct {
	tube      render.Tube
	ticksOnly bool
	commands  bool
}

var buttons = map[string]game.Buttons{
	"left": game.Left, "right": game.Right, "up": game.Up, "down": game.Down, "fire": game.Fire, "alt": game.Alt,
}

// readOrders yields each line as soon as it is whole, because a bot waits for
// the answer before it sends the next.
func readOrders(ctx context.Context, input io.Reader, g grammar) iter.Seq2[order, error] {
	return func(yield func(order, error) bool) {
		lines := bufio.NewScanner(textfile.NewReader(interruptible(ctx, input)))
		lines.Buffer(nil, maxLineBytes)
		lines.Split(splitLines())
		var last order
		number := 1
		for ; lines.Scan(); number++ {
			words := strings.Fields(strings.ToLower(lines.Text()))
			if len(words) == 0 {
				continue
			}
			var err error
			last, err = parseOrder(words, last.input.Pointer, g)
			if err != nil {
				yield(order{}, &LineError{number, err})
				return
			}
			if !yield(last, nil) {
				return
			}
		}
		switch err := lines.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			yield(order{}, &LineError{number, fmt.Errorf("longer than %d bytes", maxLineBytes)})
		case err != nil && ctx.Err() == nil:
			yield(order{}, fmt.Errorf("cannot read the input: %w", err))
		}
	}
}

// interruptible returns a reader that gives up when the context ends, which a
// terminal or a pipe would not do by itself.
func interruptible(ctx context.Context, input io.Reader) io.Reader {
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(writer, input)
		writer.CloseWithError(err)
	}()
	return reader
}

// splitLines ends a line at LF, CR or CRLF, without waiting to see what follows a CR.
func splitLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		start := 0
		if afterCR && bytes.HasPrefix(data, []byte("\n")) {
			start = 1
		}
		if length := bytes.IndexAny(data[start:], "\r\n"); length >= 0 {
			afterCR = data[start+length] == '\r'
			return start + length + 1, data[start : start+length], nil
		}
		if atEOF && len(data) > start {
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	}
}

// parseOrder reads `[TICKS] [BUTTON...]` or `rewind TICKS`. The pointer stays where it was.
func parseOrder(words []string, pointer game.Pointer, g grammar) (order, error) {
	o := order{ticks: 1, input: game.Input{Pointer: game.Pointer{X: pointer.X, Y: pointer.Y}}}
	if words[0] == "rewind" {
		var err error
		o.rewind = true
		o.ticks, err = strconv.Atoi(strings.Join(words[1:], " "))
		if err != nil || o.ticks < 0 {
			return o, errors.New(`rewind takes a number of ticks, as in "rewind 60"`)
		}
		return o, nil
	}
	if strings.ContainsAny(words[0][:1], "+-0123456789") {
		var err error
		o.ticks, err = strconv.Atoi(words[0])
		if err != nil || o.ticks < 0 {
			return o, fmt.Errorf("%q is not a number of ticks", words[0])
		}
		words = words[1:]
	}
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		name, second := strings.CutPrefix(word, "p2-")
		switch place, isPoint := strings.CutPrefix(word, "point="); {
		case g.ticksOnly:
			return o, fmt.Errorf("with --autopilot a line gives only a number of ticks, not %q", word)
		case isPoint:
			across, down, _ := strings.Cut(place, ",")
			x, errX := strconv.Atoi(across)
			y, errY := strconv.Atoi(down)
			if errX != nil || errY != nil || x < 0 || x >= g.tube.W || y < 0 || y >= g.tube.H {
				return o, fmt.Errorf("%q is not point=X,Y inside the %dx%d picture", word, g.tube.W, g.tube.H)
			}
			o.input.Pointer.X, o.input.Pointer.Y = int16(x), int16(y)
		case word == "click":
			o.input.Pointer.Down = true
		case word == "key" || word == "scroll":
			command, err := g.parseCommand(word, words, o.input.Command())
			if err != nil {
				return o, err
			}
			o.input = o.input.With(command)
			words = words[1:]
		case buttons[name] == 0:
			return o, fmt.Errorf("unknown button %q: choose from left, right, up, down, fire, alt "+
				"(each also with p2- before it), point=X,Y, click, key N and scroll up or down", word)
		case second && g.commands:
			return o, fmt.Errorf("these rules have no second controller: write %q, not %q", name, word)
		case second:
			o.input.Players[1] |= buttons[name]
		default:
			o.input.Players[0] |= buttons[name]
		}
	}
	return o, nil
}

// parseCommand reads `key N`, `scroll up` or `scroll down`, given the verb and the words after it.
func (g grammar) parseCommand(verb string, after []string, earlier game.Command) (game.Command, error) {
	var object string
	if len(after) > 0 {
		object = after[0]
	}
	switch {
	case !g.commands:
		return 0, fmt.Errorf("these rules take no %q: only those with number keys do, such as bastion --revision latest", verb)
	case earlier != game.NoCommand:
		return 0, errors.New("a line takes one key or scroll: put the next on a line of its own")
	case verb == "key" && len(object) == 1 && object >= "1" && object <= "9":
		return game.Command(object[0] - '0'), nil
	case verb == "key":
		return 0, errors.New(`key takes a number from 1 to 9, as in "key 2"`)
	case object == "up":
		return game.ScrollUp, nil
	case object == "down":
		return game.ScrollDown, nil
	default:
		return 0, errors.New(`scroll takes up or down, as in "scroll down"`)
	}
}
