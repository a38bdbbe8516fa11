package tracker

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"testing"
	"testing/fstest"

	"upright/internal/synth"
)

// perform renders one bar of rows over a C chord, at a beat a second.
func perform(t *testing.T, leadSettings, songSettings, rows string) Recording {
	t.Helper()
	band := "tune = \"C5 E5 G5 E5 F5 A5 C6\"\n[instruments.lead]\nrange = \"C4 C7\"\n" + leadSettings
	song := fmt.Sprintf("key = \"C major\"\ntempo = 60\nbeats = 4\nloop = \"a\"\necho = { beats = 0.5, feedback = 0.5 }\n"+
		"%s\n[patterns.a]\nchords = \"C\"\n%s", songSettings, rows)
	loaded, err := Load(fstest.MapFS{
		kitFile: {Data: []byte(testKit)}, "band/" + bandFile: {Data: []byte(band)}, testFile: {Data: []byte(song)},
	}, testFile)
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Render()
}

const sine = "waves = [{ wave = \"sine\" }]\n"

func (r Recording) between(from, to float64) Stereo {
	return r.Samples[samplesIn(1000*from):samplesIn(1000*to)]
}

// hz measures a pure tone by its rising zero crossings.
func (s Stereo) hz() float64 {
	var crossings []float64
	for i := 1; i < len(s); i++ {
		if before, after := s[i-1][0], s[i][0]; before < 0 && after >= 0 {
			crossings = append(crossings, float64(i)-after/(after-before))
		}
	}
	if len(crossings) < 2 {
		return 0
	}
	return synth.Rate * float64(len(crossings)-1) / (crossings[len(crossings)-1] - crossings[0])
}

// levelAt is the left side's level at one frequency, in dB.
func (s Stereo) levelAt(hz float64) float64 {
	var sum complex128
	for i, pair := range s {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(s)))
		sum += cmplx.Rect(window*pair[0], 2*math.Pi*hz*float64(i)/synth.Rate)
	}
	return 2 * decibels(2*cmplx.Abs(sum)/float64(len(s)))
}

// balance is how many dB the right side is above the left.
func (s Stereo) balance() float64 {
	var left, right float64
	for _, pair := range s {
		left += pair[0] * pair[0]
		right += pair[1] * pair[1]
	}
	return decibels(right / left)
}

func near(t *testing.T, what string, got, want, leeway float64) {
	t.Helper()
	if !(math.Abs(got-want) <= leeway) {
		t.Errorf("%s is %.2f, want %.2f", what, got, want)
	}
}

func TestNotesHaveTheirPitchTimeAndVelocity(t *testing.T) {
	r := perform(t, sine, "", `lead = "A4 . A5! A5?"`)
	near(t, "A4", r.between(0.1, 0.9).hz(), 440, 0.1)
	near(t, "A5", r.between(2.1, 2.9).hz(), 880, 0.1)
	near(t, "an accent", r.between(2.1, 2.9).Peak()-r.between(0.1, 0.9).Peak(), 2.9, 0.1)
	near(t, "a soft note", r.between(3.1, 3.9).Peak()-r.between(0.1, 0.9).Peak(), -6, 0.1)
	if rest := r.between(1.01, 1.99).Peak(); rest > -100 {
		t.Errorf("the rest is at %.0f dB", rest)
	}
}

func TestSwingDelaysTheOffbeatOfDrumsAndNotes(t *testing.T) {
	for _, row := range []string{`tick = ".x......"`, `lead = ". A4 . . . . . ."`} {
		r := perform(t, sine, "swing = 0.7", row)
		first := slices.IndexFunc(r.Samples, func(pair [2]float64) bool { return math.Abs(pair[0]) > 0.001 })
		near(t, row, float64(first)/synth.Rate, 0.7, 0.002)
	}
}

func TestEnvelope(t *testing.T) {
	r := perform(t, sine+"attack = 100\nhalflife = 200\nsustain = 0.5\nrelease = 400\ngate = 0.5", "", `lead = "A5"`)
	sustain := r.between(1.9, 1.91).Peak()
	for _, c := range []struct{ at, timesSustain float64 }{{0.05, 0.92}, {0.2, 1.5}, {0.4, 1.25}, {2.2, 0.25}} {
		near(t, fmt.Sprint("the level at ", c.at), r.between(c.at, c.at+0.001).Peak()-sustain, 2*decibels(c.timesSustain), 0.2)
	}
}

func TestSlideGlidesWithoutANewAttack(t *testing.T) {
	r := perform(t, sine+"slide = 400\nattack = 200", "", `lead = "A4 ~A5 . ."`)
	near(t, "halfway", r.between(1.19, 1.21).hz(), 622, 3)
	near(t, "the end", r.between(1.5, 1.9).hz(), 880, 0.1)
	near(t, "the dip", r.between(1.02, 1.03).Peak()-r.between(0.5, 0.6).Peak(), 0, 0.1)
}

func TestScoopAndLateVibrato(t *testing.T) {
	r := perform(t, sine+"scoop = 12\nslide = 100\nvibrato = 100\nvibrato_hz = 1\nvibrato_delay = 500", "", `lead = "A5"`)
	near(t, "the scoop", r.between(0.04, 0.06).hz(), 622, 5)
	near(t, "before the vibrato", r.between(0.2, 0.3).hz(), 880, 0.1)
	near(t, "its top", r.between(1.24, 1.26).hz(), 932.3, 1)
	near(t, "its bottom", r.between(1.74, 1.76).hz(), 830.6, 1)
}

func TestAChordSoundsTogetherOrAsAnArpeggio(t *testing.T) {
	together, inTurn := perform(t, sine, "", `lead = "*"`), perform(t, sine+"arpeggio = 4", "", `lead = "*"`)
	for i, hz := range []float64{261.63, 329.63, 392, 261.63} {
		near(t, "a step", inTurn.between(float64(i)/4+0.02, float64(i)/4+0.23).hz(), hz, 0.2)
		near(t, "a voice", together.between(0, 1).levelAt(hz), together.between(0, 1).levelAt(392), 0.1)
	}
}

func TestPanSpreadAndEcho(t *testing.T) {
	near(t, "a pan", perform(t, sine+"pan = 0.5", "", `lead = "A4"`).Samples.balance(), 7.7, 0.1)
	spread := perform(t, sine+"spread = 0.5", "", `lead = "C4 C7"`)
	near(t, "a low note", spread.between(0, 2).balance(), -7.7, 0.1)
	near(t, "a high note", spread.between(2.1, 4).balance(), 7.7, 0.1)

	r := perform(t, sine+"echo = 0.5\ngate = 0.2", "", `lead = "A5 . . ."`)
	dry, first, second := r.between(0, 0.5), r.between(0.5, 1), r.between(1, 1.5)
	near(t, "the first repeat", first.Loudness()-dry.Loudness(), -6.5, 0.5)
	near(t, "the second repeat", second.Loudness()-first.Loudness(), -6.5, 0.5)
	near(t, "the first one's side", first.balance(), -12.4, 0.1)
	near(t, "the second one's side", second.balance(), 12.4, 0.1)
}

func TestWavesHaveTheirHarmonicsAndLittleAliasing(t *testing.T) {
	const a6 = 1760
	level := func(settings string, hz float64) float64 {
		held := perform(t, settings, "", `lead = "A6"`).between(1, 2)
		return held.levelAt(hz) - held.levelAt(a6)
	}
	const saw = "waves = [{ wave = \"saw\" }]\n"
	near(t, "a saw's second harmonic", level(saw, 2*a6), -6, 0.3)
	near(t, "a triangle's third", level(`waves = [{ wave = "triangle" }]`, 3*a6), -19.1, 0.3)
	near(t, "a narrow square's second", level(`waves = [{ wave = "square", duty = 0.25 }]`, 2*a6), -3, 0.3)
	near(t, "an FM sideband", level(`waves = [{ wave = "sine", fm = 1, fm_ratio = 3 }]`, 4*a6), -4.8, 0.3)
	near(t, "a filtered second", level(saw+"lowpass = 1760", 2*a6), -15.7, 0.5)
	// A plain saw folds its 24th harmonic down to here, at -28 dB.
	if alias := level(saw, synth.Rate-24*a6); alias > -60 {
		t.Errorf("an alias is at %.0f dB", alias)
	}
}

func TestTheLoopIsSeamlessThoughNotesRingAcrossIt(t *testing.T) {
	const opening = "opening = \"in\"\ngain = -3\n[patterns.in]\nchords = \"G\"\nlead = \"G4\""
	r := perform(t, sine+"release = 900\necho = 0.5", opening, `lead = "C5 E5 G5 C6"`)
	near(t, "the opening's note", r.between(0.1, 0.4).hz(), 392, 0.1)
	near(t, "the loop's length", float64(r.LoopLength), 4*synth.Rate, 0)
	near(t, "its loudness", r.Samples[r.LoopStart:][:r.LoopLength].Loudness(), UsualLoudness-3, 0.01)
	if r.Click() > -80 || r.Mismatch() > -60 {
		t.Errorf("a click of %.0f dB and a mismatch of %.0f dB", r.Click(), r.Mismatch())
	}
	// Where the opening ends, its last note still rings.
	r.LoopStart = 4*synth.Rate + 20
	if r.Click() < -40 || r.Mismatch() < -6 {
		t.Errorf("a loop that starts too soon has a click of %.0f dB and a mismatch of %.0f dB", r.Click(), r.Mismatch())
	}
}

func TestMeterAgreesWithTheStandard(t *testing.T) {
	tone := make(Stereo, synth.Rate)
	for i := range tone {
		tone[i][0] = math.Sin(2 * math.Pi * 997 * float64(i) / synth.Rate)
	}
	near(t, "a full tone on one side", tone.Loudness(), -3.01, 0.06)
	near(t, "its peak", tone.Peak(), 0, 0.01)
	near(t, "its loss in mono", tone.MonoLoss(), 3.01, 0.01)
}
