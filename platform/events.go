package platform

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"upright/internal/host"
)

// Poll copies each event at once, because the binding reuses its memory.
func (w *window) Poll(events []host.Event) []host.Event {
	for raw := sdl.PollEvent(); raw != nil; raw = sdl.PollEvent() {
		if typed, ok := raw.(*sdl.TextInputEvent); ok {
			events = appendTyped(events, typed.GetText())
		} else if event := w.translate(raw); event.Kind != 0 {
			events = append(events, event)
		} else {
			events = w.pads.translate(raw, events)
		}
	}
	if w.remeasureLeft > 0 {
		w.remeasureLeft--
		w.measure()
	}
	return events
}

// appendTyped takes the whole of a text, since an input method sends words at a time.
func appendTyped(events []host.Event, text string) []host.Event {
	for _, character := range text {
		events = append(events, host.Event{Kind: host.Typed, Code: int(character)})
	}
	return events
}

// translate returns the zero event for one that is a pad's, or of no use.
func (w *window) translate(raw sdl.Event) host.Event {
	switch e := raw.(type) {
	case *sdl.QuitEvent:
		return host.Event{Kind: host.Quit}
	case *sdl.WindowEvent:
		w.remeasureLeft = remeasureFrames
		if e.Event == sdl.WINDOWEVENT_FOCUS_LOST {
			return host.Event{Kind: host.FocusLost}
		}
	case *sdl.KeyboardEvent:
		if e.Repeat == 0 {
			return host.Event{Kind: host.KeyChanged, Code: int(e.Keysym.Scancode), Value: int(e.State)}
		}
	case *sdl.AudioDeviceEvent:
		return soundEvent(e)
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE {
			return host.Event{Kind: host.FileDropped, Path: e.File}
		}
	case *sdl.MouseMotionEvent:
		return host.Event{Kind: host.PointerMoved, At: w.toPixels(e.X, e.Y)}
	case *sdl.MouseButtonEvent:
		return host.Event{Kind: host.PointerButton, At: w.toPixels(e.X, e.Y), Code: int(e.Button), Value: int(e.State)}
	case *sdl.MouseWheelEvent:
		// Direction is not read, so that the desktop's choice of natural scrolling holds.
		return host.Event{Kind: host.WheelTurned, Value: int(e.Y)}
	}
	return host.Event{}
}

// toPixels scales a place in the window, which on HiDPI is not in pixels.
func (w *window) toPixels(x, y int32) image.Point {
	width, height := w.handle.GetSize()
	pixels := w.Size()
	return image.Pt(int(x)*pixels.X/max(int(width), 1), int(y)*pixels.Y/max(int(height), 1))
}

func (*window) KeyName(key host.Key) string {
	return sdl.GetKeyName(sdl.GetKeyFromScancode(sdl.Scancode(key)))
}
