package props

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// EnemyPose is what an enemy is doing.
type EnemyPose struct {
	Stride int // pixels walked, or a count of ticks for a bee or a biter
	Left   bool
	Biting bool
	// Armoured gives a goblin a helmet and a shield. Rushing makes a slime lean and red, and
	// gives anything streaks.
	Armoured, Rushing bool
	Hidden            bool // only a shimmering outline shows
	Chilled           bool
	Struck            bool
	Stunned           bool
	Breathing         bool // the Chicken's beak is open
}

// A creature's frames are those of its walk and then those of its bite.
const (
	walkFrames, biteFrames = 4, 3
	creatureFrames         = walkFrames + biteFrames
	windUp, strike         = walkFrames, walkFrames + 1
)

// creature is one look of an enemy. It is drawn facing right, about its foot.
type creature struct {
	draw         func(f *paint.Figure, p paint.Pen, frame int)
	half, height int // of its body
	hover        int
	pace         int // how much of a stride each frame lasts
}

// The places in creatures. A kind's second look follows its first.
const (
	slime = iota
	rusher
	goblin
	knight
	bee
	kitty
	chicken
	breather
)

var creatures = [...]creature{
	slime:    {drawSlime, 8, 16, 0, 3},
	rusher:   {drawRusher, 8, 13, 0, 4},
	goblin:   {drawGoblin, 6, 20, 0, 3},
	knight:   {drawKnight, 7, 23, 0, 3},
	bee:      {drawBee, 5, 15, 10, 2},
	kitty:    {drawKitty, 8, 17, 0, 3},
	chicken:  {drawChicken, 14, 40, 0, 3},
	breather: {drawBreather, 14, 40, 0, 3},
}

func creatureOf(kind string, pose EnemyPose) (look int, known bool) {
	switch kind {
	case "slime":
		return slime + paint.Bit(pose.Rushing), true
	case "goblin":
		return goblin + paint.Bit(pose.Armoured), true
	case "bee":
		return bee, true
	case "kitty":
		return kitty, true
	case "chicken":
		return chicken + paint.Bit(pose.Breathing), true
	}
	return 0, false
}

// Enemy paints an enemy and its shadow, and returns the y of its top, which is the same in every
// frame. The kinds are "slime", "goblin", "bee", "kitty" and "chicken". A bee hovers above foot.
func Enemy(c *render.Canvas, kind string, foot image.Point, pose EnemyPose) (top int) {
	look, known := creatureOf(kind, pose)
	if !known {
		return foot.Y
	}
	beast := &creatures[look]
	top = foot.Y - beast.hover - beast.height
	at := foot.Sub(image.Pt(0, beast.hover))
	if beast.hover > 0 {
		at.Y += paint.Pose(pose.Stride, 40, 3) - 1
	}
	frame := cycle(pose.Stride, beast.pace, walkFrames)
	if pose.Biting {
		frame = walkFrames + [...]int{0, 0, 1, 1, 2, 2}[cycle(pose.Stride, 5, 6)]
	}
	if !pose.Hidden {
		c.Oval(foot.X, foot.Y-1, beast.half, 1+beast.half/5, shadow)
	}
	if pose.Rushing && !pose.Biting && !pose.Stunned {
		drawStreaks(c, at, beast.half, pose)
	}
	var tint render.Color
	if pose.Struck {
		tint = render.White.WithAlpha(190)
	}
	put(c, dressed(look, frame, pose), at, tint)
	if pose.Chilled && !pose.Hidden {
		glint := cycle(pose.Stride, 2, 8)
		paint.Sparkle(c, foot.X+(glint/4*2-1)*beast.half, top+beast.height/3, 1+glint%4, render.White)
	}
	if pose.Stunned {
		drawStars(c, image.Pt(foot.X, top), beast.half, pose.Stride)
	}
	return top
}

func drawStreaks(c *render.Canvas, foot image.Point, half int, pose EnemyPose) {
	back := 2*paint.Bit(pose.Left) - 1
	for i := range 3 {
		start := half + 2 + paint.Wrap(pose.Stride/2+2*i, 4)
		y := foot.Y - 3 - 3*i
		for along := range 8 - 3*game.Abs(i-1) {
			x := foot.X + back*(start+along)
			c.Plot(x, y, paint.Faded(emberRamp.Color(5), 255-20*along))
			c.Plot(x, y+1, paint.Faded(emberRamp.Color(2), 170-20*along))
		}
	}
}

func drawStars(c *render.Canvas, at image.Point, half, tick int) {
	for i := range 3 {
		x, y := game.Degrees(120*i + 9*tick).Times(game.Px(half + 1)).Pixel()
		c.Put(dizzyStar(), at.X+x, at.Y+y/3)
	}
}
