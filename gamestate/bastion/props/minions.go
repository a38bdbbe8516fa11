package props

import (
	"fmt"

	"upright/gamestate/internal/paint"
)

// lunges are how far forward a creature is in each frame.
var lunges = [creatureFrames]int{windUp: -1, strike: 3, strike + 1: 1}

func drawSlime(f *paint.Figure, p paint.Pen, frame int) {
	half := [creatureFrames]int{34, 28, 25, 28, 26, 33, 30}[frame]
	height := [creatureFrames]int{42, 50, 54, 48, 56, 48, 46}[frame]
	hop := [creatureFrames]int{2: 2, 3: 1}[frame]
	p = p.Joint(lunges[frame], -1-hop, 0)
	body := fine(p).Symmetric(fmt.Sprintf("M0 %d C%d %d %d %d %d -12 Q%d 0 %d 0 L0 0", -height, half*2/3, -height, half, -height/2, half, half, half*2/3))
	drawJelly(f, body, tealRamp)
	decal(f, p, "shine", 0, -4, 2-height/4)
	decal(f, p, "slime-face", paint.Bit(frame == strike), -1, -height/8-2)
}

func drawRusher(f *paint.Figure, p paint.Pen, frame int) {
	tail := [creatureFrames]int{-34, -42, -44, -38, -28, -40, -34}[frame]
	height := [creatureFrames]int{38, 36, 34, 38, 44, 40, 38}[frame]
	hop := [creatureFrames]int{1: 1, 2: 2, 3: 1}[frame]
	p = p.Joint(lunges[frame], -1-hop, 0)
	body := fine(p).Path(fmt.Sprintf("M%d %d Q-10 %d 8 %d C30 %d 40 -4 20 0 L-14 0 Q-26 -2 %d -12 L-20 -17",
		tail, -height+4*hop, 6-height, -height, -height, tail+4))
	drawJelly(f, body, emberRamp)
	decal(f, p, "rusher-face", paint.Bit(frame == strike), -1, 2-height/4)
}

// drawJelly paints a body that light shines through, so that it is bright again at the bottom.
func drawJelly(f *paint.Figure, body paint.Shape, ramp paint.Ramp) {
	f.Outline(body, ramp)
	f.Fill(body, ramp, 2*shade)
	f.Fill(body.Within(body.Moved(-1, -3)), ramp, 3*shade)
	f.Fill(body.Edge(0, -1).Within(body.Moved(-3, -4)), ramp, 4*shade)
	f.Fill(body.Edge(0, 1), ramp, shade)
	f.Fill(body.Edge(0, 1).Moved(0, -1).Within(body.Moved(4, 0)).Within(body.Moved(-3, 0)), ramp, 3*shade)
}

// stepOf is the frame of a creature's legs, which stand apart while it bites.
func stepOf(frame int) int { return frame * paint.Bit(frame < walkFrames) }

func drawGoblin(f *paint.Figure, p paint.Pen, frame int) {
	body := drawGoblinBody(f, p, frame, 0)
	part(f, body, "goblin-head", paint.Bit(frame == strike), -8, -18)
	club := fine(body.Joint(5, -6, [creatureFrames]int{50, 42, 34, 42, 12, 105, 70}[frame]))
	f.Solid(club.Stroke("M0 2 L0 -32", 6, 17), woodRamp)
	f.Fill(club.Disc(4, -32, 3).Plus(club.Disc(-3, -22, 3)), steelRamp, 5*shade)
	decal(f, body, "fist", 0, 4, -7)
}

func drawKnight(f *paint.Figure, p paint.Pen, frame int) {
	body := drawGoblinBody(f, p, frame, 1)
	part(f, body, "goblin-head", paint.Bit(frame == strike), -8, -18)
	part(f, body, "helmet", 0, -6, -22)
	decal(f, body, "glare", 0, -3, -15)
	part(f, body, "shield", 0, 2+lunges[frame]*2/3, -10)
}

// drawGoblinBody paints the legs and the trunk, and returns the pen for what bobs with the trunk.
func drawGoblinBody(f *paint.Figure, p paint.Pen, frame, outfit int) paint.Pen {
	part(f, p, "goblin-legs", stepOf(frame), -6, -5)
	body := p.Joint(lunges[frame]*2/3, -stepOf(frame)%2, 0)
	part(f, body, "goblin-trunk", outfit, -6, -9)
	return body
}

func drawBee(f *paint.Figure, p paint.Pen, frame int) {
	p = p.Joint(lunges[frame], 0, 0)
	part(f, p, "wings", frame%4, -6, -14)
	part(f, p, "bee", paint.Bit(frame == strike), -7, -9)
	decal(f, p, "feelers", 0, 3, -12)
}

func drawKitty(f *paint.Figure, p paint.Pen, frame int) {
	body := p.Joint(lunges[frame]/2, -stepOf(frame)%2, 0)
	sway := paint.Swing(frame, 4, 7)
	tail := fine(body).Stroke(fmt.Sprintf("M-26 -30 C-50 -36 %d -48 %d -58", -26+sway, -36-sway), 9, 9)
	f.Plate(tail, purpleRamp, 3*shade)
	f.Fill(tail.Within(body.Box(-14, -17, 14, 4)), plumeRamp, 4*shade)
	part(f, p, "kitty-legs", stepOf(frame), -8, -5)
	f.Fill(paint.Ink(sheet()["kitty-trunk"][0], body.X-7, body.Y-9).Grown(1).Within(body.Box(-9, -11, 20, 7)), purpleRamp, 0)
	decal(f, body, "kitty-trunk", 0, -7, -9)
	part(f, p, "kitty-head", paint.Bit(frame == strike), lunges[frame]-2, -16+paint.Bit(frame == strike)+stepOf(frame)/2)
}
