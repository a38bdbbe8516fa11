package snowfall

import (
	"upright/gamestate/game"
	"upright/gamestate/snowfall/scenery"
	"upright/render"
)

var captions = [scenery.EndingPages][2]string{
	{"Why do you blow so hard? she asked.", "To keep warm, he said. So she gave him her scarf."},
	{"He blew her all the way home,", "and never once turned round."},
	{"That night the snow came straight down.", "THE END"},
}

// drawEnding paints it as it is so many ticks in.
func drawEnding(c *render.Canvas, view *game.View, ticks int, course *courseRules) {
	const fadeTicks = 20
	page := min(ticks/course.pageTicks, len(captions)-1)
	age := ticks - page*course.pageTicks
	scenery.Ending(c, page, age)
	c.Fill(render.Rect(0, height-36, width, 36), ink.WithAlpha(220))
	for i, line := range captions[page] {
		alpha := uint8(game.Clamp(8*(age-fadeTicks-i*3*second/2), 0, 255))
		render.Pen{Face: view.Text, Color: snow.WithAlpha(alpha)}.Center(c, width/2, height-30+11*i, line)
	}
	if age < fadeTicks {
		c.Fill(c.Bounds(), ink.WithAlpha(uint8(255-255*age/fadeTicks)))
	}
}

// endingShow is the ending, for a player who has finished the map.
type endingShow struct {
	course *courseRules
	ticks  int
}

func (s *endingShow) Step() bool {
	s.ticks++
	return s.ticks < s.course.endingPages*s.course.pageTicks
}

func (s *endingShow) Draw(c *render.Canvas, view *game.View) { drawEnding(c, view, s.ticks, s.course) }
