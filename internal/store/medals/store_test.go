package medals

import (
	"fmt"
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/example"
	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/replay"
	"upright/internal/store/disk"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
)

func init() { catalog.Titles = append(catalog.Titles, example.Title) }

type rig struct {
	*Store
	writer *disk.Writer
}

func open(t *testing.T, fs *disktest.Memory) rig {
	var notices notice.Queue
	writer := disk.NewWriter(fs, &notices)
	t.Cleanup(writer.Close)
	tables, _ := scores.Open(writer, &notices, "data", scores.Encode(nil))
	return rig{Open(writer, &notices, "data", tables), writer}
}

// catch plays the example until it has so many apples, and then lets the rest drop.
func catch(id string, apples int64) Game {
	match, _ := catalog.Start(game.Defaults(example.Title, example.Title.RuleSets[0]))
	recorder, pilot := replay.Record(match), match.Autopilot(1)
	for !match.Over() {
		in := game.Press(game.Left)
		if match.Status().Current().Score < apples {
			in = pilot.Next()
		}
		recorder.Step(in)
	}
	return FinalReport(id, "2027-01-01", match, recorder.Jury, recorder.Replay())
}

func (r rig) bushel() Record { return r.Of(example.Title, example.Title.Medals[0]) }

func (r rig) judgeBacklog() {
	for _, kept := range r.Backlog() {
		if g, judged := Judge(kept); judged {
			r.Keep(g)
		}
	}
}

func TestProgressIsTheBestOfAnyOneGame(t *testing.T) {
	r := open(t, disktest.New())
	r.Keep(catch("a", 12))
	best := r.bushel().Best
	r.Keep(catch("b", 10))
	if record := r.bushel(); best < 12 || record.Best != best || record.Earned != nil {
		t.Errorf("after a best of %d the record is %+v", best, record)
	}
}

func TestTwoCopiesKeepEachOthersGamesAndOneReplayForAMedal(t *testing.T) {
	fs := disktest.New()
	one, other := open(t, fs), open(t, fs)
	one.Keep(catch("a", 20))
	one.writer.Flush()
	other.Keep(catch("b", 20))
	other.Keep(catch("b", 20))
	other.writer.Flush()

	next := open(t, fs)
	if next.Totals["catch"].Games != 2 || next.bushel().Earned.Game != "a" || !slices.Equal(next.Replays.IDs(), []string{"a"}) {
		t.Errorf("it has %+v, and the replays %v", next.Trophies, next.Replays.IDs())
	}
}

func TestAPowerCutAtAnyMomentLosesNoEarlierGameAndLeavesNoMedalWithoutItsReplay(t *testing.T) {
	earning := catch("b", 20)
	for changes := range 30 {
		fs := disktest.New()
		r := open(t, fs)
		r.Keep(catch("a", 5))
		r.writer.Flush()
		fs.CutPowerAfter(changes)
		r.Keep(earning)
		r.writer.Flush()
		for _, after := range fs.Reboots() {
			next := open(t, after)
			if !slices.Contains(next.Counted, "a") {
				t.Fatalf("after %d changes it has %+v", changes, next.Trophies)
			}
			if _, err := next.Replays.Get("b"); err != nil && next.bushel().Earned != nil {
				t.Fatalf("after %d changes: %v", changes, err)
			}
		}
	}
}

func TestWithBothFilesDamagedTheReplaysGiveTheMedalsBack(t *testing.T) {
	fs := disktest.New()
	r := open(t, fs)
	r.Keep(catch("a", 20))
	r.writer.Flush()
	fs.Put("data/medals.json", []byte("{"))
	fs.Put("data/medals.backup.json", nil)

	r = open(t, fs)
	r.judgeBacklog()
	r.writer.Flush()
	if open(t, fs).bushel().Earned == nil || string(fs.Get("data/medals.json.damaged-1")) != "{" {
		t.Error("the medal is lost, or the damaged file is")
	}
}

func TestAReplayThatIsNotTrueEarnsNothing(t *testing.T) {
	r := open(t, disktest.New())
	forged := catch("a", 20).Recording
	forged.Result.Scores[0]++
	r.scores.Add("a", forged, "2027-01-01", nil)
	r.judgeBacklog()
	if r.bushel().Best > 0 || len(r.Backlog()) > 0 {
		t.Errorf("it has %+v", r.Trophies)
	}
}

func TestWhatPilesUpHasACapAndAGameOnATableIsNeverCountedAgain(t *testing.T) {
	fs := disktest.New()
	r := open(t, fs)
	g := catch("first", 3)
	r.scores.Add(g.ID, g.Recording, "2027-01-01", nil)
	r.Keep(g)
	for n := range maxCounted + 10 {
		g.ID = fmt.Sprint(n)
		r.Keep(g)
	}
	r.writer.Flush()
	next := open(t, fs)
	if len(next.Counted) != maxCounted+1 || len(next.Recent["catch/standard"]) != RecentScores || len(next.Backlog()) > 0 {
		t.Errorf("it has %d IDs, %d scores and a backlog of %d", len(next.Counted), len(next.Recent["catch/standard"]), len(next.Backlog()))
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	const newer = `{"format": 2, "medals": []}`
	fs := disktest.New()
	fs.Put("data/medals.json", []byte(newer))
	r := open(t, fs)
	r.Keep(catch("a", 20))
	r.writer.Flush()
	if got := string(fs.Get("data/medals.json")); got != newer {
		t.Errorf("it is now %s", got)
	}
}
