package cli

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
	"upright/internal/league/api"
	"upright/internal/store/settings"
	"upright/render"
)

// choice is a flag that takes one of a list of values.
type choice[T comparable] struct {
	value   *T
	choices []T
}

func (c choice[T]) String() string { return fmt.Sprint(*c.value) }

func (c choice[T]) Type() string { return strings.Join(c.names(), "|") }

func (c choice[T]) Set(text string) error {
	i := slices.Index(c.names(), text)
	if i < 0 {
		return fmt.Errorf("choose from %s", strings.Join(c.names(), ", "))
	}
	*c.value = c.choices[i]
	return nil
}

func (c choice[T]) names() (names []string) {
	for _, value := range c.choices {
		names = append(names, fmt.Sprint(value))
	}
	return names
}

// sizeFlag is a window size, written WxH.
type sizeFlag image.Point

const smallestSide, largestSide = 120, 8192

func (s *sizeFlag) Type() string { return "WxH" }

func (s *sizeFlag) String() string {
	if s.X == 0 {
		return ""
	}
	return fmt.Sprintf("%dx%d", s.X, s.Y)
}

func (s *sizeFlag) Set(text string) error {
	width, height, _ := strings.Cut(strings.ToLower(text), "x")
	w, errW := strconv.Atoi(width)
	h, errH := strconv.Atoi(height)
	if errW != nil || errH != nil || min(w, h) < smallestSide || max(w, h) > largestSide {
		return fmt.Errorf("write it like 1280x720, each side from %d to %d", smallestSide, largestSide)
	}
	s.X, s.Y = w, h
	return nil
}

// seedFlag explains itself better than a plain uint64 flag does.
type seedFlag uint64

func (s *seedFlag) Type() string   { return "number" }
func (s *seedFlag) String() string { return strconv.FormatUint(uint64(*s), 10) }

func (s *seedFlag) Set(text string) error {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return fmt.Errorf("give a whole number from 0 to %d", uint64(math.MaxUint64))
	}
	*s = seedFlag(seed)
	return nil
}

// windowFlags are taken by every command that opens the window.
type windowFlags struct {
	flags      *pflag.FlagSet
	tier       render.Tier
	size       sizeFlag
	fullscreen bool
	mute       bool
	cabinet    bool
	rotation   int
	league     *string // nil unless given
}

func (w *windowFlags) addPicture(flags *pflag.FlagSet) {
	flags.Var(choice[render.Tier]{&w.tier, render.Tiers}, "crt", "how much of a picture tube to imitate")
	flags.Var(&w.size, "size", "the window's size in pixels")
}

func (w *windowFlags) add(flags *pflag.FlagSet) {
	w.flags = flags
	w.addPicture(flags)
	flags.BoolVar(&w.fullscreen, "fullscreen", false, "fill the screen")
	flags.Var(choice[int]{&w.rotation, settings.Rotations}, "rotate", "turn the picture clockwise")
	flags.BoolVar(&w.cabinet, "cabinet", false, "run as an arcade machine, with coins and an operator's menu")
	flags.BoolVar(&w.mute, "mute", false, "make no sound")
	flags.Func("league", "share scores with the league at this `URL`, for this run", func(text string) error {
		address, err := api.ParseAddress(text)
		w.league = &address
		return err
	})
}

// gameFlags choose a game's options.
type gameFlags struct {
	flags    *pflag.FlagSet
	options  game.Options
	revision string
	skill    skill.Skill
	noBombs  bool
	quiz     quizFlags
	daily    string
	// seesAhead allows the challenge of a day that is still to come.
	seesAhead bool
}

// add takes the revision that is played when none is given.
func (g *gameFlags) add(flags *pflag.FlagSet, revision string) {
	g.flags = flags
	g.options.Difficulty = game.Normal
	flags.StringVar(&g.options.Rules, "rules", "", "which of the game's rule `set`s to play")
	flags.StringVar(&g.revision, "revision", revision, "which revision of the rules to play: `N|latest`")
	flags.Var(choice[game.Difficulty]{&g.options.Difficulty, game.Difficulties}, "difficulty", "for rules that have a choice")
	flags.Var((*seedFlag)(&g.options.Seed), "seed", "the `number` that decides all chance; the game is then unranked")
	flags.IntVar(&g.options.Level, "level", 1, "the `number` of the level to start on, or of Bastion's map")
	flags.IntVar(&g.options.Players, "players", 1, "the `number` of players")
	flags.BoolVar(&g.options.Together, "together", false, "two players at once, in Swarm")
	flags.BoolVar(&g.options.Autopilot, "autopilot", false, "let the machine play")
	flags.Var(choice[skill.Skill]{&g.skill, skill.All}, "skill", "give the autopilot a person's limits")
	flags.BoolVar(&g.noBombs, "no-bombs", false, "practise Invaders without being shot at")
	g.quiz.add(flags)
	g.addDaily(flags)
}

// start begins the game that the flags describe. The seed is used if they give none.
func (g *gameFlags) start(args []string, seed uint64) (*game.Match, error) {
	if g.skill != skill.None && !g.options.Autopilot {
		return nil, errors.New("--skill is the autopilot's: add --autopilot")
	}
	if g.flags.Changed(dailyFlag) {
		return g.startDaily()
	}
	title, rules, err := catalog.Find(args[0], g.options.Rules)
	if err != nil {
		return nil, err
	}
	revision, err := catalog.ParseRevision(title, rules, g.revision)
	if err != nil {
		return nil, err
	}
	options := g.options
	options.Game, options.Rules, options.Revision = title.ID, rules.ID, revision
	options.SeedChosen = g.flags.Changed("seed")
	if !options.SeedChosen {
		options.Seed = seed
	}
	if options.Together && !g.flags.Changed("players") {
		options.Players = 2
	}
	if g.noBombs {
		options.Switches = map[string]int{"no-bombs": 1}
	}
	options.Quiz, err = g.quiz.deal(rules.At(revision), options.Seed)
	if err != nil {
		return nil, err
	}
	if err := g.quiz.lock(&options, rules, g.flags); err != nil {
		return nil, err
	}
	return game.NewMatch(title, rules, options)
}

// exactlyOne checks the arguments of a command that takes one.
func exactlyOne(what string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%q needs %s", command.CommandPath(), what)
		}
		return nil
	}
}

var oneGame = exactlyOne("the name of one game: choose from " + strings.Join(catalog.IDs(), ", "))
