package invaders

import (
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// outingTicks stops a game that a fault has made endless.
const outingTicks = 30 * 60 * game.TicksPerSecond

// outings adds up how some games went.
type outings struct {
	games, lost         int
	score               int64
	waves               int // cleared
	saucers, topSaucers int // that paid, and that paid 300
}

func (o *outings) play(match *game.Match, pilot game.Pilot) {
	for !match.Over() && match.Tick() < outingTicks {
		match.Step(pilot.Next())
		for _, event := range match.Events() {
			o.record(event)
		}
	}
	o.games++
	if match.Over() {
		o.lost++
	}
}

func (o *outings) record(event game.Event) {
	o.score += int64(event.Result().Points)
	switch event := event.(type) {
	case *game.LevelCleared:
		o.waves++
	case *SaucerPaid:
		o.saucers++
		if event.Points == 300 {
			o.topSaucers++
		}
	}
}

func (o *outings) meanScore() int64 { return o.score / int64(o.games) }

func seededMatch(t *testing.T, seed int, changes ...option) (*game.Match, *machine) {
	t.Helper()
	options := game.Defaults(Title, latest1978)
	options.Seed = uint64(seed + 1)
	for _, change := range changes {
		change(&options)
	}
	match, err := game.NewMatch(Title, latest1978, options)
	if err != nil {
		t.Fatal(err)
	}
	return match, match.Game.(*machine)
}

func skilledOutings(t *testing.T, s skill.Skill) *outings {
	games := 8
	if testing.Short() {
		games = 1
	}
	var played outings
	for seed := range games {
		match, _ := seededMatch(t, seed)
		played.play(match, skill.Pilot(match, s))
	}
	return &played
}

func TestSkillsRankInOrderAndTheExpertCountsShots(t *testing.T) {
	novice := skilledOutings(t, skill.Novice)
	regular := skilledOutings(t, skill.Regular)
	expert := skilledOutings(t, skill.Expert)
	t.Logf("novice %+v, regular %+v, expert %+v", *novice, *regular, *expert)

	if 2*regular.score < 3*novice.score || 2*expert.score < 3*regular.score {
		t.Errorf("mean scores of %d, %d and %d do not each rise by half",
			novice.meanScore(), regular.meanScore(), expert.meanScore())
	}
	if expert.topSaucers < 4*expert.games || 4*expert.topSaucers < 3*expert.saucers {
		t.Errorf("%d of the expert's %d saucers paid 300, in %d games", expert.topSaucers, expert.saucers, expert.games)
	}
	if regular.saucers < regular.games || 2*regular.topSaucers > regular.saucers {
		t.Errorf("%d of the regular's %d saucers paid 300, in %d games", regular.topSaucers, regular.saucers, regular.games)
	}
}

// clears counts in how many of so many tries a pilot ends the wave unhurt, from a set position.
func clears(t *testing.T, s skill.Skill, tries int, set func(*machine)) (cleared int) {
	for seed := range tries {
		match, m := seededMatch(t, seed)
		m.cannon.absentTicks = 0
		set(m)
		for pilot := skill.Pilot(match, s); !m.cleared && !m.cannon.hit; {
			match.Step(pilot.Next())
		}
		if m.cleared {
			cleared++
		}
	}
	return cleared
}

func TestRegularCatchesTheLastInvaderMoreOftenThanNovice(t *testing.T) {
	const tries = 20
	lastOne := func(m *machine) {
		m.rack.alive = 1 << number(rows-1, 1)
		m.rack.y = 184
	}
	novice := clears(t, skill.Novice, tries, lastOne)
	regular := clears(t, skill.Regular, tries, lastOne)
	if regular <= novice || regular < tries*3/4 {
		t.Errorf("of %d, regular caught %d and novice %d", tries, regular, novice)
	}
}

func TestExpertWaitsForDeathRow(t *testing.T) {
	const tries = 20
	oneDropAbove := func(m *machine) {
		m.rack.alive = 1<<4 - 1
		m.rack.x, m.rack.y = 70, deathRowY-rackDrop
		m.cannon.x = 50
		m.cannon.activeTicks = m.rules.cannon.graceTicks
		m.player().Score = 3100 // for the heaviest fire
	}
	cleared := clears(t, skill.Expert, tries, oneDropAbove)
	if cleared < tries*2/3 {
		t.Errorf("cleared only %d of %d", cleared, tries)
	}
}

func TestExpertSparesEnoughInvadersForTheSaucer(t *testing.T) {
	match, m := seededMatch(t, 0, noBombs)
	const twoColumns = 0b11
	m.rack.alive = 0
	for row := range rows {
		m.rack.alive |= twoColumns << number(row, 1)
	}
	m.rack.y = 136
	m.saucer.timer = 20 * game.TicksPerSecond
	for pilot := skill.Pilot(match, skill.Expert); !m.saucer.up; {
		match.Step(pilot.Next())
		if m.rack.count() < m.rules.saucer.minInvaders {
			t.Fatalf("too few were left on tick %d", match.Tick())
		}
	}
	want(t, "shots before the saucer", m.shot.ended, 7)
}

func TestSkilledPilotsPlayBothTurnsOfBothRevisions(t *testing.T) {
	for revision := 1; revision <= latest1978.Revision; revision++ {
		for _, s := range skill.All {
			match, m := seededMatch(t, 0, twoPlayers, func(o *game.Options) { o.Revision = revision })
			const enough = 200 // points
			for pilot := skill.Pilot(match, s); min(m.players[0].Score, m.players[1].Score) < enough; {
				if match.Over() {
					t.Fatalf("revision %d, %s: scored %d and %d", revision, s, m.players[0].Score, m.players[1].Score)
				}
				if m.stage == stagePlay && m.player().Score >= enough {
					m.hitCannon("rolling")
				}
				match.Step(pilot.Next())
			}
		}
	}
}

func TestSkilledPilotsAllocateNothing(t *testing.T) {
	for _, s := range skill.All {
		match, m := seededMatch(t, 0, onWave(2))
		m.saucer.timer = 5 * game.TicksPerSecond
		pilot := skill.Pilot(match, s)
		// The average is rounded down, which leaves out the first event of each kind.
		allocations := testing.AllocsPerRun(100, func() {
			for range 10 {
				match.Step(pilot.Next())
			}
		})
		want(t, string(s)+"'s allocations in ten ticks", allocations, 0)
	}
}
