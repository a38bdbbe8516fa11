package quizzes

import (
	"strings"
	"unicode"

	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/session"
)

const maxStudentName = 40

// AskName comes before a game on a lecturer's questions. It is left before accept is called, or on Back.
func (s *Scenes) AskName(accept func(name string)) scene.Scene {
	return widget.NewTextEntry(s.Stage, s.namePrompt(func(name string) {
		s.Pop()
		accept(name)
	}))
}

// AskWhoIsPlaying is for a hand-out, whose title screen then goes by that name.
func (s *Scenes) AskWhoIsPlaying() scene.Scene {
	prompt := s.namePrompt(func(string) { s.Pop() })
	prompt.Unasked = true
	return widget.NewTextEntry(s.Stage, prompt)
}

// AskStudent is for a result whose game began with no name. It then leads to another scene.
func (s *Scenes) AskStudent(exam *session.Exam, next func() scene.Scene) scene.Scene {
	prompt := s.namePrompt(func(name string) {
		exam.Sign(name)
		s.Replace(next())
	})
	prompt.Keep = func(name string) {
		if isName(name) {
			exam.Sign(name)
		}
	}
	return widget.NewTextEntry(s.Stage, prompt)
}

func (s *Scenes) namePrompt(accept func(name string)) widget.Prompt {
	return widget.Prompt{
		Heading: "YOUR NAME", Caption: "It goes on the results, for your lecturer.",
		Text: s.Sessions.LastStudent(), Suggested: true, Limit: maxStudentName,
		Accept: func(name string) {
			s.Sessions.RememberStudent(name)
			accept(name)
		},
		Objection: func(name string) string {
			if isName(name) {
				return ""
			}
			return "Give your name first."
		},
	}
}

// isName wants a letter or a digit that can be seen. The Hangul fillers are letters that cannot.
func isName(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Letter, unicode.Digit) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
	})
}
