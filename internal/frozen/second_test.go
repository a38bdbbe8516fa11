package frozen_test

import (
	"bytes"
	"io"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/daily"
	"upright/internal/league/server"
	"upright/internal/quiz"
	"upright/internal/quiz/results"
	"upright/internal/replay"
	"upright/internal/store/days"
	"upright/internal/store/medals"
	"upright/internal/store/recall"
	"upright/internal/store/resume"
	"upright/internal/store/roll"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
	"upright/internal/store/stars"
	"upright/internal/store/trials"
)

// These are the files that the second release added, or added to.
const second = "testdata/2"

// verified fails the test unless a replay could be read, and plays as it was recorded.
func verified(t *testing.T) func(*replay.Replay, error) *replay.Replay {
	return func(recording *replay.Replay, err error) *replay.Replay {
		t.Helper()
		if err == nil {
			err = recording.Verify()
		}
		if err != nil {
			t.Fatal(err)
		}
		return recording
	}
}

func TestProgressInTheSettings(t *testing.T) {
	s := settings.Open(sample(t, second))
	if !s.Lessons["invaders/1978/lead"] || !s.Told["drift/standard"] || !s.Won["drift/standard"] || s.Reached["snowfall/tour"] != 2 {
		t.Errorf("%+v", s.Settings)
	}
}

func TestReplaysOfFormat2(t *testing.T) {
	for name, isMarked := range map[string]func(game.Options) bool{
		"invaders-1978-f88bb8a8724c":    func(o game.Options) bool { return o.Coached },
		"drift-kickback-820a3a322280":   func(o game.Options) bool { return o.Daily == "2026-12-31" },
		"bastion-standard-94834749298d": func(o game.Options) bool { return len(o.Quiz.Picked) == 20 },
		"bastion-standard-0940231cf6f9": func(o game.Options) bool { return o.Quiz.Questions[0].Feedback == "Count them." },
	} {
		file, _ := os.ReadFile(filepath.Join(second, "replays", name+replay.Extension))
		if options := verified(t)(replay.Decode(bytes.NewReader(file))).Options; !isMarked(options) {
			t.Errorf("%s has %+v", name, options)
		}
	}
}

func TestUnfinishedPractice(t *testing.T) {
	writer, notices, folder := sample(t, second)
	store := resume.Open(writer, notices, resume.Folder(folder, false))
	defer store.Close()
	if len(store.Logs()) != 1 {
		t.Fatalf("%d games wait", len(store.Logs()))
	}
	if game, ok := store.Logs()[0].Restore(); !ok || !game.Options.IsPractice() || game.Tick() < 2400 {
		t.Error("it cannot be continued as practice")
	}
}

func TestMedalsAndTheirReplays(t *testing.T) {
	writer, notices, folder := sample(t, second)
	tables, err := scores.Open(writer, notices, folder, scores.Encode(nil))
	if err != nil {
		t.Fatal(err)
	}
	store := medals.Open(writer, notices, folder, tables)
	var earned []string
	for _, title := range catalog.Titles {
		for _, medal := range title.Medals {
			if e := store.Of(title, medal).Earned; e != nil {
				verified(t)(store.Replays.Get(e.Game))
				earned = append(earned, strings.Join(slices.Insert(e.Assists, 0, medal.ID), " with "))
			}
		}
	}
	if !slices.Equal(earned, []string{"column with the coach", "shipshape", "chicken-dinner"}) {
		t.Errorf("the medals are %q", earned)
	}
	if store.Medals["bastion/crater"].Best != 3 || store.Totals["bastion"].Points != 12540 || len(store.Recent["bastion/standard"]) != 2 {
		t.Errorf("%+v", store.Trophies)
	}
	if backlog := store.Backlog(); len(backlog) > 0 {
		t.Errorf("%d games would be counted again", len(backlog))
	}
}

func TestDailyResult(t *testing.T) {
	store := days.Open(sample(t, second))
	date, _ := daily.Parse("2026-12-31")
	if try, _ := store.Find(date); try.Score != 97250 || !try.Finished || store.Streak(date) != 1 {
		t.Errorf("%+v", try)
	}
	verified(t)(store.Loader(date)())
}

func TestBestTimeAndItsGhost(t *testing.T) {
	record := trials.Open(sample(t, second)).Book["snowfall/tour/revision=2/level=1"]
	ghost := verified(t)(replay.Decode(bytes.NewReader(record.Ghost)))
	if record.Ticks != 1109 || trials.KeyOf(ghost.Options) != "snowfall/tour/revision=2/level=1" {
		t.Errorf("%d ticks, with %+v", record.Ticks, ghost.Options)
	}
}

func TestStars(t *testing.T) {
	title, rules, _ := catalog.Find("bastion", "standard")
	if won := stars.Open(sample(t, second)).Find(stars.KeyOf(title, rules, 1)); won != (stars.Set{true, true, true}) {
		t.Errorf("%v", won)
	}
}

func TestStudentsNameAnswersAndResult(t *testing.T) {
	if name := roll.Open(sample(t, second)).Student("0940231cf6f9"); name != "Student Two" {
		t.Errorf("the name is %q", name)
	}
	questions := []game.Question{{Text: "Unseen?", Choices: []string{"yes"}}, {Text: "Four and four?", Choices: []string{"eight"}}}
	if picked := recall.Open(sample(t, second)).Pick("Student Two", questions, 1, 1); !slices.Equal(picked, []int{1}) {
		t.Errorf("%v is asked in place of the missed question", picked)
	}
	report, err := results.Summarize(second + "/results")
	if err != nil || !strings.Contains(string(report.CSV()), "Student Two,week2,1,1,2,1,50%,3570") {
		t.Errorf("%v: %s", err, report.CSV())
	}
}

func TestHandOutsMarker(t *testing.T) {
	if marker, err := quiz.ReadMarker(second); err != nil || marker.Quiz != "week2.gift" || len(marker.Files) == 0 {
		t.Errorf("%+v, %v", marker, err)
	}
}

func TestLeagueDatabaseWithADailyTable(t *testing.T) {
	_, _, folder := sample(t, second)
	store, err := server.OpenStore(filepath.Join(folder, "league.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	league := server.New(store, server.UsualLimits(), slog.New(slog.DiscardHandler))
	for path, want := range map[string]string{
		"/v1/daily?date=2026-12-31":          `"name":"Ann Lee","score":97250`,
		"/v1/month?month=2026-12":            `"name":"Ann Lee","points":20`,
		"/v1/scores?game=bastion&revision=2": `"name":"BO","score":8970`,
		"/v1/records":                        `"name":"BO"`,
		"/v1/pictures/2":                     "PNG",
	} {
		answer := httptest.NewRecorder()
		league.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), "GET", path, nil))
		if body, _ := io.ReadAll(answer.Body); !bytes.Contains(body, []byte(want)) {
			t.Errorf("%s gives %.200q", path, body)
		}
	}
}
