package replay

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
)

func newMatch(t testing.TB, id, rulesID string) *game.Match {
	title, rules, err := catalog.Find(id, rulesID)
	if err != nil {
		t.Fatal(err)
	}
	match, err := catalog.Start(game.Defaults(title, rules))
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func sample(t testing.TB) *Replay { return Autoplay(newMatch(t, "invaders", "rapid")) }

// These files were written by the first release. Package corpus has many more games.
func TestRecordedGamesStillPlay(t *testing.T) {
	names, _ := filepath.Glob("testdata/*" + Extension)
	if len(names) == 0 {
		t.Fatal("there are no recorded games")
	}
	for _, name := range names {
		file, _ := os.ReadFile(name)
		r, err := Decode(bytes.NewReader(file))
		if err == nil {
			err = r.Verify()
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestRecordedCampaignsAreWonFromTheFirstLevel(t *testing.T) {
	for _, name := range []string{"drift-standard-r1", "bastion-standard-r1", "snowfall-tour-r1"} {
		file, _ := os.ReadFile(filepath.Join("testdata", name+Extension))
		r, err := Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		player, err := NewPlayer(r)
		for err == nil && !player.Done() {
			err = player.Advance()
		}
		if err != nil || r.Options.Level != 1 || !player.Status().Won {
			t.Errorf("%s is not won: %v", name, err)
		}
	}
}

func TestVerifyNamesTheFirstTickThatDiffers(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(*Replay)
		tick  int
	}{
		"a hash":    {func(r *Replay) { r.Checks[2].Hash++; r.Checks[5].Hash++ }, 3 * CheckInterval},
		"an input":  {func(r *Replay) { r.Runs[0].Input.Players[0] ^= game.Fire }, CheckInterval},
		"the seed":  {func(r *Replay) { r.Options.Seed++ }, CheckInterval},
		"the score": {func(r *Replay) { r.Result.Scores[0] += 50 }, sample(t).Ticks()},
	} {
		r := sample(t)
		c.spoil(r)
		if mismatch, ok := errors.AsType[*Mismatch](r.Verify()); !ok || mismatch.Tick != c.tick {
			t.Errorf("changing %s gave %v, want tick %d", name, r.Verify(), c.tick)
		}
	}
}

func pack(content []byte) []byte {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	_, _ = packer.Write(content)
	_ = packer.Close()
	return file.Bytes()
}

func unpacked(r *Replay) []byte {
	unpacker, _ := gzip.NewReader(bytes.NewReader(r.Encode()))
	content, _ := io.ReadAll(unpacker)
	return content
}

func TestBadFilesAreRefusedWithTheirCause(t *testing.T) {
	file, content := sample(t).Encode(), unpacked(sample(t))
	edited := func(from, to string) []byte { return pack(bytes.Replace(content, []byte(from), []byte(to), 1)) }
	flipped := slices.Clone(file)
	flipped[len(file)/2] ^= 1
	for cause, bad := range map[string][]byte{
		"not an Upright replay": make([]byte, 500),
		"cut off":               file[:len(file)-20],
		"damaged":               flipped,
		"garbled":               pack(content[:len(content)-1]),
		"more than 16 MB":       pack(make([]byte, MaxBytes+1)),
		"24 hours":              edited(`"ticks":`, `"ticks":9999`),
		"needs a newer Upright": edited(`"format":1`, `"format":3`),
	} {
		if _, err := Decode(bytes.NewReader(bad)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	for length := range file {
		if _, err := Decode(bytes.NewReader(file[:length])); err == nil {
			t.Fatalf("the first %d bytes were accepted", length)
		}
	}
}

func TestUnknownRulesNeedANewerUpright(t *testing.T) {
	for _, change := range []func(*game.Options){func(o *game.Options) { o.Revision++ }, func(o *game.Options) { o.Game = "pinball" }} {
		r := sample(t)
		change(&r.Options)
		if !errors.Is(r.Verify(), game.ErrTooNew) {
			t.Errorf("%+v gave %v", r.Options, r.Verify())
		}
	}
}

// tenMinutes is a busy player: four presses of fire and three moves a second,
// or a mouse that is on the move half of the time.
func tenMinutes(mouse bool) *Replay {
	r, random := &Replay{Result: Result{Scores: []int64{0}, Levels: []int{1}}, Options: game.Options{Players: 1}}, game.Rand(1)
	var in game.Input
	var dx, dy, gesture int
	for tick := 1; tick <= 10*60*game.TicksPerSecond; tick++ {
		if !mouse && random.OneIn(8) {
			in.Players[0] ^= game.Fire
		}
		if !mouse && random.OneIn(10) {
			in.Players[0] = in.Players[0]&game.Fire | game.Toward(random.Between(-1, 1))
		}
		gesture--
		if mouse && gesture < -30 {
			gesture, dx, dy = 30, random.Between(-6, 6), random.Between(-5, 5)
		}
		in.Pointer.Down = mouse && gesture/6 == -1
		if gesture > 0 {
			in.Pointer.X += int16(dx*gesture/15 + random.Between(-1, 1))
			in.Pointer.Y += int16(dy*gesture/15 + random.Between(-1, 1))
		}
		r.add(in)
		if tick%CheckInterval == 0 {
			r.Checks = append(r.Checks, Check{tick, random.Uint64()})
		}
	}
	return r
}

func TestTenMinutesAreSmallAndComeBackWhole(t *testing.T) {
	for mouse, limit := range map[bool]int{false: 20_000, true: 50_000} {
		r := tenMinutes(mouse)
		file := r.Encode()
		t.Logf("mouse %v: %d bytes", mouse, len(file))
		if read, err := Decode(bytes.NewReader(file)); err != nil || !reflect.DeepEqual(read, r) || len(file) > limit {
			t.Errorf("mouse %v: %d bytes, error %v", mouse, len(file), err)
		}
	}
}

func TestJournalDropsATornTail(t *testing.T) {
	recorder := Record(newMatch(t, "invaders", "1978"))
	pilot, file := recorder.Autopilot(1), JournalHead(1, recorder.Options)
	whole, hashes := map[int]int{len(file): 0}, map[int]uint64{0: recorder.Hash()}
	for _, end := range []int{100, 240, 241, 700} {
		after := recorder.Tick()
		for recorder.Tick() < end {
			recorder.Step(pilot.Next())
		}
		file = append(file, JournalChunk(recorder.Since(after), after)...)
		whole[len(file)], hashes[end] = end, recorder.Hash()
	}
	want := -1
	for length := range len(file) + 1 {
		if tick, ends := whole[length]; ends {
			want = tick
		}
		journal, err := DecodeJournal(file[:length])
		if (err != nil) != (want < 0) {
			t.Fatalf("%d bytes: %v", length, err)
		} else if err != nil {
			continue
		}
		if restored, err := Restore(journal.Options, journal.Track); err != nil || restored.Tick() != want || restored.Hash() != hashes[want] {
			t.Fatalf("%d bytes did not give tick %d: %v", length, want, err)
		}
	}
}

func FuzzReplay(f *testing.F) {
	f.Add(unpacked(sample(f)))
	f.Fuzz(func(t *testing.T, content []byte) {
		r, err := Decode(bytes.NewReader(pack(content)))
		if err != nil {
			return
		}
		if again, err := Decode(bytes.NewReader(r.Encode())); err != nil || !reflect.DeepEqual(again.Track, r.Track) {
			t.Fatalf("it does not survive being saved: %v", err)
		}
		if r.Ticks() < 50_000 {
			_ = r.Verify() // either answer will do
		}
	})
}

func FuzzJournal(f *testing.F) {
	f.Add(slices.Concat(sample(f).columns(0)...))
	head := JournalHead(1, sample(f).Options)
	f.Fuzz(func(t *testing.T, payload []byte) {
		if journal, err := DecodeJournal(slices.Concat(head, chunk(payload))); err == nil && journal.Track.Ticks() < 50_000 {
			if recorder, err := Restore(journal.Options, journal.Track); err == nil && recorder.Tick() != journal.Track.Ticks() {
				t.Fatalf("restored %d ticks of %d", recorder.Tick(), journal.Track.Ticks())
			}
		}
	})
}

// BenchmarkResumeAnHour restores as many of the autopilot's games as fill an hour.
func BenchmarkResumeAnHour(b *testing.B) {
	for title, rules := range catalog.All() {
		r := Autoplay(newMatch(b, title.ID, rules.ID))
		file := slices.Concat(JournalHead(1, r.Options), JournalChunk(r.Track, 0))
		b.Run(title.ID+"/"+rules.ID, func(b *testing.B) {
			for b.Loop() {
				for ticks := 0; ticks < 60*60*game.TicksPerSecond; ticks += r.Ticks() {
					journal, _ := DecodeJournal(file)
					if _, err := Restore(journal.Options, journal.Track); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
