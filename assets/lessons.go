package assets

import _ "embed" // for the recordings

// InvadersLessons has the opening and the solution of each lesson.
//
//go:embed lessons/invaders.txt
var InvadersLessons string
