// Package atlas is the screens of a rule set's map: an Atlas, whose levels are played one at a time
// against the clock, or a Campaign, whose levels are ordinary games that win stars.
package atlas

import (
	"upright/internal/lineup"
	"upright/internal/policy"
	"upright/internal/scene"
	"upright/internal/session"
	"upright/internal/store/trials"
)

// Scenes makes them.
type Scenes struct {
	*scene.Stage
	Trials    *trials.Store
	Sessions  *session.Manager
	Campaigns *session.Campaigns
	Lineup    *lineup.Lineup
	Policy    *policy.Policy
	// Rumble is called when the player is hit.
	Rumble func()

	hidesGhost bool
}

// Map returns the map of a rule set that has an Atlas, on the first level that is not cleared.
func (s *Scenes) Map(o lineup.Offering) scene.Scene {
	s.hidesGhost = s.hidesGhost && s.Policy.OnePerson
	return newLevelMap(s.newProgress(o))
}

// Cleared counts the levels that are remembered as cleared.
func (s *Scenes) Cleared(o lineup.Offering) int { return s.newProgress(o).totals().cleared }
