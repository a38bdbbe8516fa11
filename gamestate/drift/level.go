package drift

import "upright/gamestate/game"

// layout is what is picked for a level as it begins.
type layout struct {
	row          int // of the campaign
	flipX, flipY bool

	// These are for the endless mode.
	guest kind
	dealt uint32 // a bit for each row that has been played since the last shuffle
}

// place returns where a point of the level's data lies on the field.
func (l *layout) place(p game.Point) game.Vec {
	return middle.Add(l.mirror(game.At(p.X, p.Y).Sub(middle)))
}

func (l *layout) mirror(v game.Vec) game.Vec {
	if l.flipX {
		v.X = -v.X
	}
	if l.flipY {
		v.Y = -v.Y
	}
	return v
}

func (w *world) level() *level { return &w.rules.campaign.levels[w.layout.row] }

// pace scales an enemy's speed, in percent.
func (w *world) pace() int {
	rules := &w.rules.enemies
	added := rules.pacePerLevel * w.Level
	if rules.topPace > 0 {
		added = min(added, rules.topPace)
	}
	return rules.pacePercent.on(w.difficulty) + added
}

func (w *world) beginLevel(number int) {
	campaign := &w.rules.campaign
	w.Level = number
	w.clock, w.clearedFor, w.kills = 0, 0, 0
	w.hurt = false
	switch {
	case campaign.endless != nil:
		w.dealLevel(campaign.endless)
	case w.rules.shift != nil:
		w.dealShift()
	default:
		w.layout.row = number - 1
		w.timeLeft = w.levelSeconds() * second
	}
	if campaign.laidOut {
		w.layOut()
	}
	w.recharge(campaign.recharge)
	w.ship.grace = max(w.ship.grace, campaign.graceTicks)
	w.beginWave(0)
	if w.rules.shift != nil {
		w.beginShift()
	}
	l := w.level()
	if l.saucer > 0 && w.rules.story.radioTicks == 0 {
		w.introduceEnemy(saucer) // now, since a dialog in mid-fight would be in the way
	}
	if l.boss != nothing {
		w.spawnBoss(l.boss)
	}
}

func (w *world) levelSeconds() int {
	return w.level().seconds * w.rules.campaign.timePercent.on(w.difficulty) / 100
}

// layOut clears away the last level, and brings the ship to the middle, which every level leaves free.
func (w *world) layOut() {
	w.layout.flipX = w.rand.OneIn(2)
	w.layout.flipY = w.rand.OneIn(2)
	w.fixtures, w.loads, w.tow = fixtureList{}, [mostLoads]load{}, tow{}
	w.effects.Clear()
	hull := w.hull()
	hull.at, hull.motion = middle, game.Vec{}
}

// stepProgress moves the game on through its waves and levels.
func (w *world) stepProgress() {
	switch {
	case w.rules.shift != nil:
		w.stepShift()
	case w.bodies.count(quarry) > 0 || w.jobsLeft() > 0:
		w.stepLevel()
	case w.Lives == 0:
	case w.wave+1 < len(w.level().waves):
		w.beginWave(w.wave + 1)
		w.Play(cueWave)
	default:
		w.stepClearedLevel()
	}
}

// stepLevel is a tick of a level that is not yet clear.
func (w *world) stepLevel() {
	w.countDown()
	// The saucer stops coming when time is up, so that nobody can stay and farm it for points.
	every := w.level().saucer * second
	if every > 0 && w.timeLeft > 0 && w.clock%every == 0 && w.bodies.count(only(saucer)) == 0 {
		w.summon(saucer, big, w.farPlace(), w.rand.Angle(), w.rules.enemies.arrivalTicks)
	}
	w.stepWave()
	w.stepHeartbeat()
}

func (w *world) countDown() {
	if w.timeLeft == 0 {
		return
	}
	w.timeLeft--
	if w.timeLeft == 0 {
		w.summon(platform, big, w.hull().at.Add(middle), 0, w.rules.enemies.arrivalTicks) // as far from the ship as can be
		w.Play(cueAlarm)
		game.Emit(&w.EventLog, TimeUp{})
	} else if w.timeLeft <= w.rules.campaign.warningSeconds*second && w.timeLeft%second == 0 {
		w.Play(cueTick)
	}
}

// stepClearedLevel is a tick between the last kill and the next level.
func (w *world) stepClearedLevel() {
	campaign := &w.rules.campaign
	w.clearedFor++
	if w.clearedFor == 1 {
		w.clearLevel()
	}
	if w.clearedFor < campaign.clearedTicks || !w.hull().alive() {
		return
	}
	if campaign.endless != nil {
		w.beginLevel(w.Level + 1)
		return
	}
	if w.Level%campaign.chapterLength == 0 {
		w.queueStory(storyID{chapterEnding, campaign.chapterOf(w.Level)})
	}
	w.won = w.Level == len(campaign.levels)
	if !w.won {
		w.beginLevel(w.Level + 1)
	} else if !w.stories.busy() {
		w.over = true // with a finale, stepStory ends the game
	}
}

func (w *world) unhurtBonus() int {
	if w.hurt {
		return 0
	}
	return w.rules.campaign.unhurtBonus * w.Level
}

// clearLevel pays the bonuses, and removes all that could still hurt the ship.
func (w *world) clearLevel() {
	w.timeBonus = game.Seconds(w.timeLeft) * w.Level
	w.Play(cueCleared)
	game.Emit(&w.EventLog, game.LevelCleared{Level: w.Level})
	if w.timeBonus > 0 {
		w.payBonus(w.timeBonus, "time")
	}
	if points := w.unhurtBonus(); points > 0 {
		w.payBonus(points, "unhurt")
	}
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; b.kind.in(harmful) {
			w.effects.Ripple(b.at, 4+b.radius.Int(), ice)
			*b = body{}
		}
	}
}
