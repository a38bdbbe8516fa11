package menu

import (
	"fmt"
	"image"
	"strconv"

	"upright/gamestate/game"
	"upright/internal/daily"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

const dailyLabel = "Daily"

// Calendar offers the daily challenge.
type Calendar interface {
	Calendar() scene.Scene
	Today() (challenge daily.Challenge, offered bool)
}

// Trophies shows the medals.
type Trophies interface {
	Room(title *game.Title, fresh []*game.Medal) scene.Scene
	// Titles lists the games that have some.
	Titles() []*game.Title
	Count() (earned, all int)
}

// dailyItems is empty on a day whose game this machine leaves out.
func (s *Scenes) dailyItems() []ui.Item {
	challenge, offered := s.Calendar.Today()
	if !offered || s.Lineup.IsHandOut() {
		return nil
	}
	help := fmt.Sprintf("Today: %s, %s. One ranked try, of three minutes.", challenge.Title.Name, challenge.Twist.Name)
	if s.Sessions.UnfinishedDaily(challenge.Date) != nil {
		help = "Your first try at today's can be continued."
	} else if !s.Sessions.IsFirstTry(challenge.Date) {
		help = fmt.Sprintf("You have played today's: %s, %s.", challenge.Title.Name, challenge.Twist.Name)
	}
	return []ui.Item{widget.Link(s.Stage, dailyLabel, help, s.Calendar.Calendar)}
}

// trophyItems opens the room on a title's medals, if that has any.
func (s *Scenes) trophyItems(title func() *game.Title) []ui.Item {
	if len(s.Trophies.Titles()) == 0 || s.Lineup.IsHandOut() {
		return nil
	}
	earned, all := s.Trophies.Count()
	open := func() scene.Scene {
		if title().Medals == nil {
			return s.Trophies.Room(s.Trophies.Titles()[0], nil)
		}
		return s.Trophies.Room(title(), nil)
	}
	return []ui.Item{widget.Link(s.Stage, "Trophies", fmt.Sprintf("%d of %d medals, and your figures.", earned, all), open)}
}

// dailyButton is the main menu's, which names today's twist where there is room, and shows the streak.
type dailyButton struct {
	date        daily.Date
	long, text  string
	streak      string // "" for none
	stillToPlay bool
}

func (s *Scenes) newDailyButton() dailyButton {
	challenge, _ := s.Calendar.Today()
	b := dailyButton{date: challenge.Date, long: dailyLabel + ": " + challenge.Twist.Name, stillToPlay: s.Sessions.IsFirstTry(challenge.Date) && s.Sessions.HasPlayed()}
	if days := s.Sessions.Streak(); days > 0 {
		b.streak = strconv.Itoa(days)
	}
	return b
}

// fit chooses the words for a screen, and returns how much wider they are than the label.
func (b *dailyButton) fit(theme *ui.Theme, tube render.Tube) (extra int) {
	b.text = b.long
	if tube.H > tube.W {
		b.text = dailyLabel
	}
	return b.width(theme) - theme.Text.Width(dailyLabel)
}

func (b *dailyButton) width(theme *ui.Theme) int {
	if b.streak == "" {
		return theme.Text.Width(b.text)
	}
	return theme.Text.Width(b.text) + 4 + widget.FlameWidth + theme.Text.Width(b.streak)
}

// draw keeps it lit until today's has been played, but not for a newcomer.
func (b *dailyButton) draw(c *render.Canvas, theme *ui.Theme, r image.Rectangle, focused bool) {
	pen := theme.Text.In(ui.Ink.Mix(ui.Dim, 110))
	if focused {
		pen = pen.In(render.White)
	} else if b.stillToPlay {
		pen = pen.In(ui.Amber)
		c.Frame(image.Rect(r.Min.X+2, r.Min.Y, r.Max.X-2, r.Max.Y), ui.Amber.WithAlpha(130))
	}
	x := pen.Left(c, (r.Min.X+r.Max.X-b.width(theme))/2, ui.TextY(r), b.text)
	if b.streak != "" {
		widget.DrawFlame(c, theme, x+3, ui.TextY(r))
		pen.Left(c, x+3+widget.FlameWidth, ui.TextY(r), b.streak)
	}
}
