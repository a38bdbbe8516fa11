package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/daily"
)

const (
	dailyFlag = "daily"
	todayWord = "today"
)

// setByTheDate are the flags that a daily challenge has no room for.
var setByTheDate = []string{"rules", "difficulty", "seed", "level", "players", "together", "no-bombs", "quiz", "questions", "time-limit", "columns"}

func (g *gameFlags) addDaily(flags *pflag.FlagSet) {
	flags.StringVar(&g.daily, dailyFlag, "", "play the daily challenge of a `DATE` in UTC, in place of a GAME")
	flags.Lookup(dailyFlag).NoOptDefVal = todayWord
}

// gameOrDate checks the arguments. After --daily and a space, the date is one of those.
func (g *gameFlags) gameOrDate(command *cobra.Command, args []string) error {
	if !g.flags.Changed(dailyFlag) {
		return oneGame(command, args)
	}
	if len(args) > 1 || len(args) == 1 && g.daily != todayWord {
		return fmt.Errorf("--daily takes one date, as in %q", command.CommandPath()+" --daily 2027-01-31")
	}
	if len(args) == 1 {
		g.daily = args[0]
	}
	if _, _, err := catalog.Find(g.daily, ""); err == nil {
		return fmt.Errorf("the date chooses the game: leave out %q, or --daily", g.daily)
	}
	for _, name := range setByTheDate {
		if g.flags.Changed(name) {
			return fmt.Errorf("the date chooses the whole game: leave out --%s, or --daily", name)
		}
	}
	return nil
}

// startDaily begins a date's challenge, which is practice on any day but its own.
func (g *gameFlags) startDaily() (*game.Match, error) {
	today := daily.DateOf(time.Now())
	date := today
	if g.daily != todayWord {
		if err := date.UnmarshalText([]byte(g.daily)); err != nil {
			return nil, err
		}
	}
	if date > today && !g.seesAhead {
		return nil, fmt.Errorf("%s is still to come: by this machine's clock it is %s in UTC", date, today)
	}
	challenge := daily.On(date)
	if _, err := catalog.ParseRevision(challenge.Title, challenge.Twist, g.revision); err != nil {
		return nil, err
	}
	options := challenge.Options()
	options.Autopilot, options.Practice = g.options.Autopilot, date != today
	return catalog.Start(options)
}
