package gamestate

import (
	"upright/gamestate/game"
	"upright/internal/lineup"
	"upright/internal/policy"
	"upright/internal/scene"
	"upright/internal/scenes/atlas"
	"upright/internal/scenes/attract"
	"upright/internal/scenes/calendar"
	"upright/internal/scenes/intro"
	"upright/internal/scenes/lessons"
	"upright/internal/scenes/menu"
	"upright/internal/scenes/operator"
	"upright/internal/scenes/options"
	"upright/internal/scenes/pattern"
	"upright/internal/scenes/play"
	"upright/internal/scenes/quizzes"
	"upright/internal/scenes/setup"
	"upright/internal/scenes/tables"
	"upright/internal/scenes/trophies"
	"upright/internal/scenes/viewer"
	"upright/internal/scenes/widget"
	"upright/internal/session"
	"upright/internal/shelf"
	"upright/internal/store/scores"
)

// services is what lies between the scenes and the stores.
type services struct {
	policy    *policy.Policy
	lineup    *lineup.Lineup
	credits   *session.Credits
	campaigns *session.Campaigns
	shelf     *shelf.Shelf
	sessions  *session.Manager
}

func newServices(config Config, tell func(notice string)) services {
	s := services{policy: policy.Desktop(), shelf: shelf.New(config.Quizzes.Shelf, config.Quizzes.load)}
	if config.Cabinet {
		s.policy = policy.Cabinet(&config.Settings.Settings)
	}
	s.lineup = lineup.New(s.policy, &config.Settings.Settings, config.Scores)
	s.credits = session.NewCredits(s.policy, config.Books)
	s.campaigns = session.NewCampaigns(s.policy, config.Stars)
	s.sessions = session.NewManager(session.Config{
		Policy: s.policy, Credits: s.credits, Shelf: s.shelf, Campaigns: s.campaigns, Recall: config.Recall, Roll: config.Roll,
		Settings: config.Settings, Scores: config.Scores, Unfinished: config.Unfinished, League: config.League,
		Medals: config.Medals, Days: config.Days, Day: config.Day,
		SaveResult: config.Quizzes.SaveResult, Today: config.Today, Random: config.Random, Record: config.Record, Tell: tell,
	})
	return s
}

// scenes has the maker of each family of scenes.
type scenes struct {
	attract  *attract.Scenes
	menu     *menu.Scenes
	operator *operator.Scenes
	play     *play.Scenes
	quizzes  *quizzes.Scenes
	setup    *setup.Scenes
	tables   *tables.Scenes
	viewer   *viewer.Scenes
}

// newScenes hands each family what it uses, and the ways to the scenes that it leads to.
func newScenes(config Config, use services, stage *scene.Stage, watchdog *watchdog) (s scenes) {
	demo := func(o lineup.Offering) *widget.Demo { return widget.NewDemo(use.lineup, o, config.Random()) }

	s.quizzes = &quizzes.Scenes{
		Stage: stage, Shelf: use.shelf, Sessions: use.sessions, Warnings: config.Quizzes.Warnings, SaveColumns: config.Quizzes.SaveColumns,
		ResultsFolder: config.Quizzes.ResultsFolder, HasResults: config.Quizzes.HasResults,
	}
	if use.policy.Windowed {
		s.quizzes.Show = config.Quizzes.Show
	}
	s.viewer = &viewer.Scenes{
		Stage: stage, AllowsPractice: use.policy.AllowsPractice, SaveClip: config.SaveClip,
		Offers:     func(id string) bool { return use.lineup.Offers(id) && !use.lineup.IsHandOut() }, // a race may be on any questions
		WantsCoach: func() bool { return config.Settings.Assists.Coach },
		Best:       func(options game.Options) int64 { return config.Scores.Best(scores.BoardOf(options)) },
	}
	s.tables = &tables.Scenes{Stage: stage, Scores: config.Scores, League: config.League, Offers: use.lineup.Offers, Viewer: s.viewer.Watch}
	s.attract = &attract.Scenes{
		Stage: stage, Lineup: use.lineup, Scores: config.Scores, Demo: demo, Poster: s.tables.Poster,
		Policy: use.policy, Credits: use.credits, Dimmed: watchdog.dimmed,
	}
	s.setup = &setup.Scenes{Stage: stage, Settings: config.Settings, Describe: config.Describe, Attract: s.attract.Loop}
	pages := &options.Scenes{
		Stage: stage, Settings: config.Settings, Windowed: use.policy.Windowed,
		SoundOutputs: config.SoundOutputs, SoundTrouble: config.SoundTrouble, Joysticks: config.Joysticks, Modes: config.Modes,
		LeagueState: config.League.State, InputTest: s.setup.InputTest,
		Demo:    func() *widget.Demo { return demo(use.lineup.Offerings()[0]) },
		Binder:  func() scene.Scene { return s.setup.Binder(nil) },
		Pattern: func() scene.Scene { return pattern.New(stage, "grid", nil) },
	}
	s.operator = &operator.Scenes{
		Stage: stage, Settings: config.Settings, Ledger: config.Books, Lineup: use.lineup, Shared: pages,
		ClearScores: config.Scores.Clear, PowerOff: config.PowerOff, LoginPrompt: config.LoginPrompt,
		HasServiceButton: func() bool { return watchdog.serviceSeen },
	}
	s.play = &play.Scenes{
		Stage: stage, Sessions: use.sessions, Campaigns: use.campaigns, Lineup: use.lineup, Policy: use.policy, Quizzes: s.quizzes,
		Settings: pages.Menu, Leaderboard: s.tables.Leaderboard, Viewer: s.viewer.Watch, Onlooker: s.viewer.LookOn,
		Rumble: func() {
			if config.Settings.Controls.Rumble {
				config.Rumble()
			}
		},
	}
	s.viewer.Games = s.play
	trophyRoom := &trophies.Scenes{Stage: stage, Lineup: use.lineup, Medals: config.Medals, Viewer: s.viewer.Watch}
	challenges := &calendar.Scenes{
		Stage: stage, Lineup: use.lineup, Sessions: use.sessions, Days: config.Days, Games: s.play,
		HasLeague: func() bool { return config.League.Address() != "" }, Viewer: s.viewer.Watch, LeagueTable: s.tables.DailyTable,
	}
	s.play.Trophies, s.play.Calendar = trophyRoom.Room, challenges.Calendar
	s.menu = &menu.Scenes{
		Stage: stage, Lineup: use.lineup, Sessions: use.sessions, Campaigns: use.campaigns, Games: s.play, Quizzes: s.quizzes,
		Lessons: &lessons.Scenes{Stage: stage, Settings: config.Settings, Lineup: use.lineup, Policy: use.policy},
		Atlas: &atlas.Scenes{
			Stage: stage, Trials: config.Trials, Sessions: use.sessions, Campaigns: use.campaigns,
			Lineup: use.lineup, Policy: use.policy, Rumble: s.play.Rumble,
		},
		Calendar: challenges, Trophies: trophyRoom,
		Logo: config.Logo, Demo: demo, HasOperator: use.policy.HasOperator,
		AllowsPractice: use.policy.AllowsPractice, Scores: config.Scores,
		Settings: pages.Menu, Leaderboard: s.tables.Leaderboard,
		Intro: func() scene.Scene { return intro.New(stage) },
	}
	return s
}
