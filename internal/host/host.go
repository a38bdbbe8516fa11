// Package host says what the program needs from the machine that it runs on.
// Package platform supplies it through SDL. With the two apart, everything else
// builds without cgo and can be tested against a stand-in.
package host

import (
	"image"
	"io/fs"
	"time"

	"upright/render"
)

// Platform is the way in to the machine. Use it, and all that it opens, from the
// main goroutine only.
type Platform interface {
	// OpenWindow fails, with advice, when there is no display.
	OpenWindow(WindowOptions) (Window, error)
	// OpenSpeaker leads to SoundAdded and SoundLost events, whether or not it fails.
	OpenSpeaker(SpeakerOptions) (Speaker, error)
	// SoundOutputs names the sound driver, and lists where it can send sound.
	SoundOutputs() (driver string, outputs []SoundOutput)
	// Version is that of the library behind it all.
	Version() string
	// LoadFace opens a font file. It needs no window.
	LoadFace(file []byte, pixels int) (render.Face, error)
	// LoadPicture decodes a PNG or JPEG file. It needs no window.
	LoadPicture(file []byte) (*render.Canvas, error)
	// Open hands a folder or a file to the desktop, and does not wait for it to be shown.
	Open(path string) error
}

// WindowOptions says how to open the window.
type WindowOptions struct {
	Size       image.Point // zero for one that suits the desktop
	Fullscreen bool
	// Mode is what ChooseMode is asked for, on a console.
	Mode string
	Icon *render.Canvas
	// Cabinet reads the pads even when the window does not have the keyboard.
	Cabinet bool
	// PadMappings is the text of a gamecontrollerdb.txt.
	PadMappings string
	// Offscreen draws where nobody sees it, and needs no display.
	Offscreen bool
	// Warn is told of trouble that the window has worked around.
	Warn func(message string)
}

// Window is the screen, and the devices whose events come with it.
type Window interface {
	// Poll appends what has happened since the last call.
	Poll(events []Event) []Event
	// Size is in real pixels, and may change at any time.
	Size() image.Point
	Display() Display
	// Render draws a picture without showing it, and waits until that is done.
	Render(render.Picture)
	// Present shows a picture, and returns how long it then waited for the display.
	Present(render.Picture) (swap time.Duration)
	// Capture returns the screen as Present would show it.
	Capture(render.Picture) *render.Canvas
	Minimized() bool
	SetFullscreen(bool)
	// SetTyping turns Typed events on. While they are, an input method may swallow keys.
	SetTyping(bool)
	// KeepAwake holds the screen saver off.
	KeepAwake(bool)
	ShowPointer(bool)
	Rumble(device int, length time.Duration)
	// KeyName is what the layout prints on a key.
	KeyName(Key) string
	// Close gives the screen and the keyboard back to the system.
	Close()
}

// Display describes what a window is drawn by and shown on.
type Display struct {
	Driver      string // SDL's name for the window system
	Renderer    string
	Shaders     bool // without them there is no tier above lite
	RefreshRate int  // roughly; 0 if it is not known

	// Console is set where there is no desktop, and the program sets the screen's mode.
	Console bool
	Mode    Mode   // that it takes for the whole screen
	Modes   []Mode // that the screen offers
}

// UsualBuffer gives under 12 ms from a cue to its sound.
const UsualBuffer = 512

// SoundOutput is a place that sound can go to.
type SoundOutput struct{ ID, Name string }

// SpeakerOptions says how to open the sound output.
type SpeakerOptions struct {
	// Files holds the sounds, as sfx/BANK/NAME with any extension, and the music.
	Files  fs.FS
	Output string // a SoundOutput's ID, or "" for the system's choice
	Buffer int    // in samples; 0 means UsualBuffer
	Mono   bool   // the output has one channel, with the whole mix in it
	Warn   func(message string)
}

// Sound names one sound. A bank is the sounds of one game, or of the cabinet.
type Sound struct{ Bank, Name string }

// Effect is a sound that plays once, and how it is to be mixed.
type Effect struct {
	Sound    Sound
	Priority int
	Pan      float64 // from -1 at the picture's left edge to 1 at its right
	Ducks    bool    // the music is turned down while it plays
}

// Ambience is all that should keep sounding.
type Ambience struct {
	Loops    [4]Sound   // a Sound with no name is an empty place
	LoopPans [4]float64 // each like an Effect's
	Music    string     // a file, or ""
	// Match numbers the game that asks for the music. Within one, a track goes on from
	// where it last stopped. With 0, a track always starts from its beginning.
	Match int
	// The volumes, from 0 to 1.
	EffectsVolume, MusicVolume float64
}

// Speaker plays sounds. No call waits for one.
type Speaker interface {
	// Play is PlayEffect for a sound in the centre that leaves the music alone.
	Play(sound Sound, priority int)
	// PlayEffect starts a sound, in place of one that is no more important if every
	// voice is busy.
	PlayEffect(Effect)
	// Sustain makes this, and nothing else, keep sounding. Call it on every tick.
	Sustain(Ambience)
	// Hush fades out all that Play and PlayEffect have started.
	Hush()
	Close()
}

// Silence is the Speaker for a machine without one.
type Silence struct{}

func (Silence) Play(Sound, int)   {}
func (Silence) PlayEffect(Effect) {}
func (Silence) Sustain(Ambience)  {}
func (Silence) Hush()             {}
func (Silence) Close()            {}
