package play

import (
	"slices"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/session"
	"upright/internal/ui"
)

const (
	newGameLabel  = "New Game"
	practiseLabel = "Practise"
	retryLabel    = "Try Again from 5 Seconds Before"
	// nameWait is how long a student sees the score before being asked for a name, if the game began with none.
	nameWait = 3 * scene.Second

	soundGameOver  ui.Sound = "game-over"
	soundHighScore ui.Sound = "high-score"
)

// gameOver shows the result over the finished game.
type gameOver struct {
	scene.Base
	*Scenes
	game    *play
	match   *game.Match
	result  *session.Result
	rematch *game.Rematch // nil unless another try comes first
	medals  []*game.Medal // that the game has earned

	guard buttonGuard
	menu  ui.Menu
	// What is still to be asked for.
	wantsInitials, wantsStudent bool
}

func newGameOver(finished *play) *gameOver {
	result := finished.session.Result()
	g := &gameOver{
		Scenes: finished.Scenes, game: finished, match: finished.match, result: result, rematch: finished.match.Rules.RematchOffer(),
		wantsInitials: len(result.Unsigned) > 0, wantsStudent: result.Exam != nil && result.Exam.LacksName(),
	}
	g.medals = finished.session.Medals()
	g.guard.brief = g.rematch != nil
	g.signForStudent()
	g.build()
	switch {
	case result.Exam != nil: // the game has a fanfare of its own
	case len(result.Ranks) > 0 || g.match.Status().Won || g.medals != nil || finished.session.IsRankedDaily():
		g.Audio.Play(soundHighScore)
	default:
		g.Audio.Play(soundGameOver)
	}
	return g
}

// build puts first what the player is likeliest to want.
func (g *gameOver) build() {
	var items []ui.Item
	if g.result.Exam != nil {
		items = append(items, widget.Link(g.Stage, "Results", "", g.examResults))
	}
	again := append(g.nextLevelItems(), ui.Button(newGameLabel, func() { g.game.again(g.match.Options) }))
	table := []ui.Item{widget.Link(g.Stage, "High Scores", "", g.table)}
	if g.isDaily() {
		again[0].Label, table[0].Label = practiseLabel, "Calendar"
	}
	sign := []ui.Item{ui.Button("Enter Initials", g.enterInitials)}
	switch {
	case !g.wantsInitials && g.isDaily() && g.Policy.TakesCoins: // practice would take a credit
		items = slices.Concat(items, table, again)
	case !g.wantsInitials:
		items = slices.Concat(items, again, table)
	case g.rematch != nil:
		items = slices.Concat(items, again, sign)
	default:
		items = slices.Concat(items, sign, again)
	}
	items = append(items, g.medalItems()...)
	if reviewer, ok := g.match.Game.(game.Reviewer); ok {
		items = append(items, widget.Link(g.Stage, reviewLabel, "", func() scene.Scene { return newReview(g.game, reviewer, g.wantsInitials) }))
	}
	if g.game.session.MayRewind() && !g.match.Status().Won && !ranOutOfTime(g.match) {
		items = append(items, ui.Button(retryLabel, g.retry))
	}
	leave := ui.Button("Main Menu", g.Home)
	if g.Lineup.Dedicated() {
		leave.Label = "Done"
	}
	g.menu = ui.Menu{Items: append(items, leave), Back: g.Home}
}

func (g *gameOver) retry() {
	again, err := g.game.session.Retry()
	g.openMidGame(again, err, g.match.Options.Players)
}

// signForStudent spares someone who has given a name from giving initials too.
func (g *gameOver) signForStudent() {
	name := initialsOf(g.game.session.Student())
	if name == "" {
		return
	}
	for _, entry := range g.result.Unsigned {
		g.result.Sign(entry.Player, name)
	}
	g.wantsInitials = false
}

func (g *gameOver) enterInitials() {
	g.wantsInitials = false
	g.build()
	g.Push(g.askInitials(g.result.Unsigned, g.Sessions.LastInitials()))
}

func (g *gameOver) isDaily() bool { return g.match.Options.Daily != "" }

// table shows where the score has gone.
func (g *gameOver) table() scene.Scene {
	if g.isDaily() {
		return g.Calendar()
	}
	return g.Leaderboard(g.result.Board, g.result.Entries())
}

func (g *gameOver) examResults() scene.Scene {
	return g.Quizzes.Results(g.match.Title, g.result.Exam, func(missed game.Quiz) {
		options := g.match.Options
		options.Quiz = missed
		g.Start(options)
	})
}

func (g *gameOver) showsMenu() bool { return g.guard.open && !g.wantsStudent }

func (g *gameOver) Traits() scene.Traits {
	traits := g.game.showing("game over")
	traits.Overlay = true
	traits.Playing = true
	traits.Engaged = g.wantsInitials || g.wantsStudent
	if g.showsMenu() {
		traits.Menu = &g.menu
	}
	return traits
}

func (g *gameOver) Update(frame *controls.Frame) {
	if !g.guard.update(frame) {
		return
	}
	if g.wantsStudent {
		g.askStudent(frame)
		return
	}
	// The second button is used in play, and a slip must not cost the name.
	if last := len(g.menu.Items) - 1; g.wantsInitials && frame.Pressed.Has(controls.Alt) && g.menu.Focus != last {
		g.menu.Focus = last
		g.Audio.Play(ui.Moved)
		return
	}
	if players := g.PlayersAskedFor(frame, g.match.Rules); players > 0 && !g.wantsInitials {
		g.game.again(g.match.Options.For(players))
		return
	}
	g.UpdateMenu(&g.menu, frame)
}

func (g *gameOver) askStudent(frame *controls.Frame) {
	if frame.Pressed != 0 || g.guard.ticks > nameWait {
		g.wantsStudent = false
		g.Push(g.Quizzes.AskStudent(g.result.Exam, func() scene.Scene {
			g.signForStudent()
			g.build()
			return g.examResults()
		}))
	}
}

func (g *gameOver) Leave() { g.game.session.Close() }
