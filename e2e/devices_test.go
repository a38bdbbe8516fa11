//go:build linux

package e2e

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"upright/internal/host"
	"upright/platform/virtualpad"
	"upright/render"
)

// soundCards stands in for a machine's outputs. The first is the system's.
type soundCards struct {
	present []string
	busy    bool
	tries   int
	open    string // the one in use
	cues    int
	music   string
}

func (c *soundCards) openSpeaker(id string) (host.Speaker, error) {
	c.tries++
	if id == "" && len(c.present) > 0 {
		id = c.present[0]
	}
	if c.busy || !slices.Contains(c.present, id) {
		return nil, errors.New("no such card")
	}
	c.open = id
	return c, nil
}

func (c *soundCards) Play(host.Sound, int)           { c.cues++ }
func (c *soundCards) PlayEffect(host.Effect)         { c.cues++ }
func (c *soundCards) Sustain(ambience host.Ambience) { c.music = ambience.Music }
func (c *soundCards) Hush()                          {}
func (c *soundCards) Close()                         { c.open, c.music = "", "" }

func (r *rig) changeCards(kind host.EventKind, present ...string) {
	r.cards.present = present
	r.events = []host.Event{{Kind: kind}}
	r.frames(2)
}

func TestSoundFollowsCardsAsTheyComeAndGo(t *testing.T) {
	cards := &soundCards{}
	r := startRig(t, &rig{cards: cards}, "--data-dir", dataWith(t, "settings.toml", "[sound]\noutput = 'usb'"))
	r.key(host.KeySpace)
	for _, step := range []struct {
		event   host.EventKind
		present []string
		want    string
	}{
		{host.SoundAdded, []string{"hdmi"}, "hdmi"},
		{host.SoundAdded, []string{"hdmi", "usb"}, "usb"},
		{host.SoundLost, []string{"hdmi"}, "hdmi"},
		{host.SoundLost, nil, ""},
		{host.SoundAdded, []string{"usb"}, "usb"},
	} {
		r.changeCards(step.event, step.present...)
		if cards.open != step.want || (cards.music != "") != (step.want != "") {
			t.Errorf("of %v, %q plays %q", step.present, cards.open, cards.music)
		}
	}
	before := cards.tries
	r.changeCards(host.SoundAdded, "usb", "hdmi")
	if cards.tries != before {
		t.Error("another card interrupts the one that was wanted")
	}
}

func TestAnOutputThatIsAnnouncedAgainIsNoNews(t *testing.T) {
	cards := &soundCards{present: []string{"hdmi"}}
	r := startRig(t, &rig{cards: cards}, "--data-dir", dataWith(t, "settings.toml", "[sound]\noutput = 'usb'"))
	before := cards.tries
	r.changeCards(host.SoundAdded, "hdmi")
	r.frames(600)
	if cards.tries != before {
		t.Errorf("it was opened %d times more", cards.tries-before)
	}
}

func TestABusyCardIsTriedAgainEverLessOften(t *testing.T) {
	cards := &soundCards{present: []string{"hdmi"}, busy: true}
	r := startRig(t, &rig{cards: cards})
	r.frames(20 * 60)
	tries := cards.tries
	cards.busy = false
	r.frames(12 * 60)
	if tries > 10 || cards.open == "" || strings.Count(r.stderr.String(), "no sound") != 1 {
		t.Errorf("after %d tries %q is open, and it said %s", tries, cards.open, r.stderr.String())
	}
}

func TestAWindowThatIsPutAwayIsSilentAndKeepsItsTier(t *testing.T) {
	for name, putAway := range map[string]func(*rig, bool){
		"minimised":         func(r *rig, away bool) { r.minimized = away },
		"hidden on Wayland": func(r *rig, away bool) { r.swapCost = when(away, time.Second/6, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			cards := &soundCards{present: []string{"hdmi"}}
			r := startRig(t, &rig{cards: cards, driver: "wayland"})
			r.key(host.KeySpace)
			r.frames(120)
			putAway(r, true)
			r.frames(60)
			cues := cards.cues
			r.key(host.KeyDown)
			if cards.music != "" || cards.cues != cues || r.picture.Look.Tier != render.TierFull {
				t.Errorf("it plays %q and %d cues, in %s", cards.music, cards.cues-cues, r.picture.Look.Tier)
			}
			putAway(r, false)
			r.frames(3)
			if cards.music == "" {
				t.Error("it stays silent")
			}
		})
	}
}

func TestATierComesBackButDoesNotGoToAndFro(t *testing.T) {
	r := newRig(t, "play", "invaders", "--no-bombs")
	r.key(host.KeyEscape)
	changes := func(length time.Duration, tubeCost time.Duration) (count int) {
		for end := r.now + length; r.now < end; {
			before := r.picture.Look.Tier
			r.frameCost = when(before == render.TierTube, tubeCost, time.Millisecond)
			r.frames(1)
			count += when(r.picture.Look.Tier != before, 1, 0)
		}
		return count
	}
	changes(15*time.Second, 2*time.Second)
	if r.picture.Look.Tier != render.TierLite {
		t.Fatalf("at a frame in two seconds it is in %s", r.picture.Look.Tier)
	}
	if count := changes(75*time.Second, time.Second/20); count != 2 {
		t.Errorf("a machine that cannot keep up changed %d times", count)
	}
	changes(30*time.Second, time.Millisecond)
	if !r.picture.Look.Glass() {
		t.Errorf("a machine that has recovered is in %s", r.picture.Look.Tier)
	}
}

func TestAStickThatIsRepluggedHeldOverStopsWhenLetGo(t *testing.T) {
	var model string
	t.Run("learn the model", func(t *testing.T) { model = newRig(t).plugEncoder().Model() })
	// The checksum is that of another version of SDL.
	binding := "[bindings]\n" + model[:4] + "beef" + model[8:] + "-1 = 'left=axis0- right=axis0+ fire=button0'"
	r := newRig(t, "play", "invaders", "--no-bombs", "--data-dir", dataWith(t, "settings.toml", binding))
	stick := r.plugEncoder()
	r.frames(176 + 130)
	stick.SetAxis(0, 32767)
	r.frames(30)
	stick.Unplug()
	r.frames(10)

	stick, err := virtualpad.PlugEncoder()
	must(t, err)
	stick.SetAxis(0, 32767)
	r.frames(10)
	stick.SetAxis(0, 0)
	r.hold(button(stick, 0), 2) // Resume
	r.frames(30)
	rest := r.cannonX()
	if left, right := r.moves(axis(stick, 0, -32768)), r.moves(axis(stick, 0, 32767)); rest != 46 || left != -10 || right != 10 {
		t.Errorf("it rests at %d, and moves %d and %d", rest, left, right)
	}
}

func (r *rig) selectAndStart(pad *virtualpad.Pad) {
	r.t.Helper()
	pad.SetButton(host.ButtonSelect, true)
	r.tap(pad, host.ButtonStart)
	if !r.ended || r.code != 0 {
		r.t.Fatalf("ended: %v, with %d", r.ended, r.code)
	}
}

func TestSelectAndStartInPlayKeepsTheGame(t *testing.T) {
	data := t.TempDir()
	r := newRig(t, "play", "invaders", "--data-dir", data)
	pad := r.plugPad()
	r.frames(200)
	r.selectAndStart(pad)
	if len(glob(data, "resume/*.journal")) != 1 {
		t.Error("there is no game to continue")
	}
}

func TestSelectAndStartAtTheInitialsKeepsThemAndTextInputIsOnOnlyThere(t *testing.T) {
	data := t.TempDir()
	r := newRig(t, "play", "invaders", "--rules", "rapid", "--data-dir", data)
	pad := r.plugPad()
	r.loseWithAScore(pad, data)
	inPlay := virtualpad.TextInputIsOn()
	r.tap(pad, host.ButtonA)
	if inPlay || !virtualpad.TextInputIsOn() {
		t.Errorf("text input is on in play: %v, and at the initials: %v", inPlay, virtualpad.TextInputIsOn())
	}
	virtualpad.Type("éjo") // in one event, as from an input method
	r.frames(5)
	r.selectAndStart(pad)
	if rows := playersScores(t, data); len(rows) != 1 || rows[0].Name != "ÉJO" {
		t.Errorf("the scores are %+v", rows)
	}
}
