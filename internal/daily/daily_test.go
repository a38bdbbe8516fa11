package daily

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
)

var newYear, _ = Parse("2027-01-01")

// A failure here means that a released date has changed its game. Undo the change.
func TestNoDateEverChangesItsGame(t *testing.T) {
	const want = "660e31dd722f045c"
	digest := sha256.New()
	for date := range newYear + 100*365 {
		c := On(date)
		fmt.Fprintln(digest, date, c.Title.ID, c.Twist.ID, c.Twist.Revision, c.Seed)
	}
	if got := fmt.Sprintf("%x", digest.Sum(nil)[:8]); got != want {
		t.Errorf("the digest of the dates is %s", got)
	}
}

func TestEveryTwistComesRoundAndNoGameComesTwoDaysRunning(t *testing.T) {
	seen := map[*game.RuleSet]bool{}
	for date := newYear; date < newYear+31; date++ {
		seen[On(date).Twist] = true
		if On(date).Title == On(date+1).Title {
			t.Errorf("%s and the next day are both %s", date, On(date).Title.Name)
		}
	}
	for title, twist := range catalog.Twists() {
		if !seen[twist] {
			t.Errorf("%s does not come in a month", title.Caption(twist))
		}
		if len(twist.Name) > 14 || len(twist.About) > 110 {
			t.Errorf("the words of %s do not fit the calendar", twist.ID)
		}
	}
	if len(seen) < 12 {
		t.Errorf("there are only %d twists", len(seen))
	}
}

func TestAPilotScoresOnEachOf400Dates(t *testing.T) {
	dates := Date(400)
	if testing.Short() {
		dates = Date(len(schedule))
	}
	for date := newYear; date < newYear+dates; date++ {
		t.Run(date.String(), func(t *testing.T) {
			t.Parallel()
			match, err := catalog.Start(On(date).Options())
			if err != nil {
				t.Fatal(err)
			}
			for pilot := match.Autopilot(1); !match.Over(); {
				match.Step(pilot.Next())
			}
			if score := match.Status().Current().Score; score <= 0 || match.Tick() != game.TimedTicks {
				t.Errorf("%s ends on tick %d with %d points", match.Rules.ID, match.Tick(), score)
			}
		})
	}
}

func TestTheDayTurnsAtMidnightInUTC(t *testing.T) {
	auckland := time.FixedZone("NZDT", 13*60*60)
	if got := DateOf(time.Date(2027, 1, 2, 12, 59, 59, 0, auckland)); got != newYear {
		t.Errorf("it is %s", got)
	}
	if got := DateOf(time.Date(2027, 1, 2, 13, 0, 0, 0, auckland)); got != newYear+1 {
		t.Errorf("it is %s", got)
	}
}

func TestOnlyADatesOwnGamePassesForIt(t *testing.T) {
	changes := map[string]func(*game.Options){
		"seed":  func(o *game.Options) { o.Seed++ },
		"date":  func(o *game.Options) { o.Daily = (newYear + Date(len(schedule))).String() },
		"rules": func(o *game.Options) { o.Rules = game.AttackID },
		"lives": func(o *game.Options) { o.UnlimitedLives = true },
	}
	for name, change := range changes {
		options := On(newYear).Options()
		options.Autofire = true
		if _, err := Of(options); err != nil {
			t.Fatal(err)
		}
		change(&options)
		if _, err := Of(options); err == nil {
			t.Errorf("it passes with another %s", name)
		}
	}
}
