package game

// Merit is how a game has done at one medal.
type Merit struct {
	Medal *Medal
	// Best is the furthest that either player has come, up to the medal's Need.
	Best int
	// Tick and Player say when it was earned, and by whom.
	Tick, Player int

	tallies []Tally // one for each player
}

// Earned reports whether the medal has been.
func (m *Merit) Earned() bool { return m.Best >= m.Medal.Need }

// Jury follows a game's events from its start, for its title's medals. It cannot follow a rewind.
type Jury struct {
	// Merits has the medals that this game can earn.
	Merits []Merit
	// Earned counts those that it has.
	Earned int
	// The sums of both players.
	Shots, LivesLost, LevelsCleared int
}

// NewJury is for a match that has not been stepped. A twist changes the rules too much to earn a medal.
func NewJury(match *Match) *Jury {
	j := &Jury{}
	if match.Title.IsTwist(match.Rules) {
		return j
	}
	for _, medal := range match.Title.Medals {
		merit := Merit{Medal: medal}
		for range match.Options.Players {
			merit.tallies = append(merit.tallies, medal.Tally(match.Options))
		}
		if merit.tallies[0] != nil {
			j.Merits = append(j.Merits, merit)
		}
	}
	return j
}

// Watch is called after each tick.
func (j *Jury) Watch(match *Match) {
	status := match.Status()
	for _, event := range match.Events() {
		j.sum(event)
		j.weigh(event, match.Tick(), &status)
	}
	if !status.Over {
		return
	}
	for player := range match.Options.Players {
		j.weigh(&Ended{Outcome: Outcome{Player: player}, Won: status.Won}, match.Tick(), &status)
	}
}

func (j *Jury) sum(event Event) {
	switch e := event.(type) {
	case *ShotFired:
		j.Shots += e.Shots
	case *LifeLost:
		j.LivesLost -= e.Lives
	case *LevelCleared:
		j.LevelsCleared++
	}
}

func (j *Jury) weigh(event Event, tick int, status *Status) {
	player := event.Result().Player
	for i := range j.Merits {
		merit := &j.Merits[i]
		if merit.Earned() {
			continue
		}
		count := merit.tallies[player](event, Moment{tick, status.Players[player]})
		merit.Best = Clamp(count, merit.Best, merit.Medal.Need)
		if merit.Earned() {
			merit.Tick, merit.Player = tick, player
			j.Earned++
		}
	}
}
