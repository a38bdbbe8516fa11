package gamestate

import (
	"slices"

	"upright/internal/controls"
	"upright/internal/scene"
	"upright/render"
)

const fadeTicks = 10

// stack holds the scenes, and is their scene.Navigator.
type stack struct {
	scenes []scene.Scene // the top one last
	home   func() scene.Scene
	audio  *scene.Audio

	homeless bool // the bottom scene is all that the command line asked for
	fade     int  // ticks left
	age      int  // ticks since the scenes last changed
}

func (s *stack) top() scene.Scene { return s.scenes[len(s.scenes)-1] }

func (s *stack) traits() scene.Traits { return s.top().Traits() }

// engaged reports whether the player would lose something by going home.
func (s *stack) engaged() bool {
	return slices.ContainsFunc(s.scenes, func(open scene.Scene) bool { return open.Traits().Engaged })
}

func (s *stack) twoArePlaying() bool {
	return slices.ContainsFunc(s.scenes, func(open scene.Scene) bool {
		traits := open.Traits()
		return traits.Playing && traits.Match.Options.Players > 1 && !traits.Match.Over()
	})
}

// show makes these the only scenes. The others are left, from the top down.
func (s *stack) show(scenes ...scene.Scene) {
	uncovering := len(scenes) > 1 && len(scenes) < len(s.scenes) && s.traits().Overlay
	for _, old := range slices.Backward(s.scenes) {
		if !slices.Contains(scenes, old) {
			old.Leave()
		}
	}
	s.scenes = scenes
	s.age = 0
	if len(scenes) == 0 {
		return
	}
	s.top().Enter()
	if !uncovering && !s.traits().Overlay {
		s.FadeIn()
	}
}

// beneath returns a copy of the scenes without the top one.
func (s *stack) beneath() []scene.Scene { return slices.Clone(s.scenes[:len(s.scenes)-1]) }

func (s *stack) Push(next scene.Scene)    { s.show(append(slices.Clone(s.scenes), next)...) }
func (s *stack) Replace(next scene.Scene) { s.show(append(s.beneath(), next)...) }
func (s *stack) Pop()                     { s.show(s.beneath()...) }
func (s *stack) Home()                    { s.Open() }
func (s *stack) Quit()                    { s.show() }
func (s *stack) FadeIn()                  { s.fade = fadeTicks }

func (s *stack) Open(next ...scene.Scene) {
	home := s.scenes[0]
	if s.homeless {
		home, s.homeless = s.home(), false
	}
	s.show(slices.Insert(slices.Clone(next), 0, home)...)
}

func (s *stack) StandBy() {
	s.homeless = false
	s.audio.Hush()
	s.show(s.home())
}

func (s *stack) Forward(frame *controls.Frame) { s.top().Update(frame) }

func (s *stack) update() {
	s.fade = max(s.fade-1, 0)
	s.age++
}

func (s *stack) draw(c *render.Canvas) {
	s.top().Draw(c)
	if s.fade > 0 {
		c.Fill(c.Bounds(), render.Black.WithAlpha(uint8(255*s.fade/(fadeTicks+1))))
	}
}
