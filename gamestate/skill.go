package gamestate

import "upright/gamestate/game/skill"

// SetSkill gives the autopilot a person's limits, in every game that it plays from now on.
// Attract mode keeps its own pilot.
func (m *Machine) SetSkill(s skill.Skill) { m.scenes.play.Skill = s }
