package gamestate

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"upright/internal/controls"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

// gameOverLock is how long the buttons are dead, so that a player who is still
// hammering on fire gets to see the score.
const gameOverLock = second

const newGameLabel = "New Game"

const (
	soundGameOver  ui.Sound = "game-over"
	soundHighScore ui.Sound = "high-score"
)

// gameOver shows the result over the finished game.
type gameOver struct {
	*Machine
	game     *play
	board    scores.Board
	ranks    map[int]int // by player, from 1, for those who made the table
	menu     ui.Menu
	ticks    int
	unsigned bool
	nameless bool // a student has yet to be asked for a name
}

func newGameOver(p *play) *gameOver {
	g := &gameOver{Machine: p.Machine, game: p, board: scores.BoardOf(p.match.Options), ranks: map[int]int{}}
	rows := p.Scores.Board(g.board)
	var ranked []scores.Entry
	for _, entry := range p.result.Entries() {
		if row := slices.IndexFunc(rows, entry.Same); row >= 0 {
			g.ranks[entry.Player], ranked = row+1, append(ranked, entry)
		} else if p.entrant != nil {
			ranked = append(ranked, entry) // the league has room for everyone
		}
	}
	g.offer(ranked)
	switch {
	case p.marks != nil: // the game has a fanfare of its own
		g.nameless = p.marks.path != ""
	case len(g.ranks) > 0 || p.match.Status().Won:
		g.sound(soundHighScore)
	default:
		g.sound(soundGameOver)
	}
	return g
}

// offer builds the menu, with initials first while any are wanted.
func (g *gameOver) offer(unsigned []scores.Entry) {
	g.menu = ui.Menu{Back: g.goHome, Items: []ui.Item{
		ui.Button(newGameLabel, func() { g.startGame(g.game.match.Options) }),
		ui.Button("High Scores", func() { g.push(g.table()) }),
		ui.Button("Main Menu", g.goHome),
	}}
	if g.dedicated() {
		g.menu.Items[2].Label = "Done"
	}
	g.unsigned = len(unsigned) > 0
	if g.unsigned {
		g.menu.Back = func() { g.menu.Focus = len(g.menu.Items) - 1 } // a slip must not cost the name
		g.menu.Items[1] = g.menu.Items[0]
		g.menu.Items[0] = ui.Button("Enter Initials", func() {
			g.offer(nil)
			g.push(g.askInitials(unsigned, g.Settings.Player.Initials))
		})
	}
	if g.unsigned && g.game.match.Rules.Brief {
		g.menu.Items[0], g.menu.Items[1] = g.menu.Items[1], g.menu.Items[0]
	}
	if g.game.marks != nil {
		g.menu.Items = slices.Insert(g.menu.Items, 0, link(g.Machine, "Results", "", g.game.results))
	}
}

func (g *gameOver) table() scene { return newLeaderboard(g.Machine, g.board, g.game.result.Entries()) }

// askInitials returns the scenes that ask each player in turn and end at the table.
func (g *gameOver) askInitials(entries []scores.Entry, suggestion string) scene {
	if len(entries) == 0 {
		return g.table()
	}
	entry := entries[0]
	caption := fmt.Sprintf("%d points, for the league", entry.Score)
	if rank, ranked := g.ranks[entry.Player]; ranked {
		caption = fmt.Sprintf("%d points, rank %d", entry.Score, rank)
	}
	if g.game.match.Options.Players > 1 {
		caption = fmt.Sprintf("Player %d: %s", entry.Player+1, caption)
	}
	return newInitials(g.Machine, caption, suggestion, entry.Player, g.game.result, func() { g.replace(g.askInitials(entries[1:], "")) })
}

func (g *gameOver) traits() traits {
	return traits{title: g.game.match.Title, rules: g.game.match.Rules, overlay: true, playing: true}
}

func (g *gameOver) update(frame *controls.Frame) {
	g.ticks++
	if g.ticks <= gameOverLock {
		return
	}
	if g.nameless {
		if frame.Pressed != 0 || g.ticks > 3*gameOverLock {
			g.nameless = false
			g.push(g.game.askStudent())
		}
		return
	}
	options, players := g.game.match.Options, g.playersAskedFor(frame, g.game.match.Rules)
	if players > 0 && !g.unsigned {
		g.startGame(options.For(players))
		return
	}
	g.sound(g.menu.Update(frame))
}

func (g *gameOver) draw(c *render.Canvas) {
	g.game.draw(c)
	g.theme.Veil(c)
	match, heading := g.game.match, "GAME OVER"
	if match.Status().Won {
		heading = "YOU WIN!"
	}
	players, cardHeight := match.Options.Players, 50+ui.LineHeight*(1+len(match.Report(0)))
	drop := max(14-g.ticks, 0)
	top := (c.H - ui.FooterHeight - cardHeight - 90) / 2
	g.theme.Title(c, top+4-drop*drop/8, 2, heading)
	width := 140 - 38*(players-1)
	for player := range players {
		g.drawPlayer(c, render.Rect(c.W/2-players*width/2+player*width, top+26, width, cardHeight).Inset(1), player)
	}
	y := top + 31 + cardHeight
	g.theme.Text.In(ui.Dim).Center(c, c.W/2, y, g.theme.Text.Fit(g.standing(), c.W-2*ui.Margin))
	if g.ticks > gameOverLock && !g.nameless {
		g.menu.Draw(c, g.theme, render.Rect(c.W/2-56, y+14, 112, g.menu.Height()))
		g.drawHints(c, &g.menu, "Leave")
	}
}

func (g *gameOver) standing() string {
	if g.game.match.Rules.Brief && g.menu.Focused().Label == newGameLabel {
		verdict := "You lost. "
		if g.game.match.Status().Won {
			verdict = "You won. "
		}
		return verdict + g.labels.Fire + " to try again."
	}
	if !scores.Ranked(g.game.match.Options) {
		return "Not ranked"
	}
	return g.board.Caption()
}

func (g *gameOver) drawPlayer(c *render.Canvas, r image.Rectangle, player int) {
	match, heading, middle := g.game.match, "SCORE", (r.Min.X+r.Max.X)/2
	if match.Options.Players > 1 {
		heading = fmt.Sprintf("PLAYER %d", player+1)
	}
	y, standing := drawCard(c, g.theme, r, heading), match.Status().Players[player]
	figures := g.theme.Bold.In(render.White).Times(2)
	if figures.Width(strconv.FormatInt(standing.Score, 10)) > r.Dx()-6 {
		figures = figures.Times(1)
	}
	const count = gameOverLock * 2 / 3 // ticks for the score to run up
	figures.Center(c, middle, y-1, strconv.FormatInt(standing.Score*int64(min(g.ticks, count))/count, 10))
	if rank, ranked := g.ranks[player]; ranked {
		g.theme.Text.In(ui.Rose.Mix(ui.Ink, 90)).Center(c, middle, y+17, fmt.Sprintf("High score, rank %d", rank))
	}
	line := func(name, value string) {
		g.theme.Text.In(ui.Dim).Left(c, r.Min.X+6, y+30, name)
		g.theme.Text.Right(c, r.Max.X-6, y+30, value)
		y += ui.LineHeight
	}
	if names := match.Rules.LevelNames; names != nil {
		line("Map", names[standing.Level-1])
	} else if match.Rules.MaxLevel > 1 {
		line(cmp.Or(match.Title.LevelWord, "Level"), strconv.Itoa(standing.Level))
	}
	for _, figure := range match.Report(player) {
		line(figure.Name, figure.Value)
	}
}
