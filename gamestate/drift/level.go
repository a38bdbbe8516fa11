package drift

import "upright/gamestate/game"

func (w *world) level() *level { return &w.rules.campaign.levels[w.Level-1] }

// pace scales an enemy's speed, in percent.
func (w *world) pace() int {
	return w.rules.enemies.pacePercent.on(w.difficulty) + w.rules.enemies.pacePerLevel*w.Level
}

func (w *world) beginLevel(number int) {
	w.Level = number
	w.clock, w.clearedFor, w.kills = 0, 0, 0
	l, campaign := w.level(), &w.rules.campaign
	w.timeLeft = l.seconds * campaign.timePercent.on(w.difficulty) / 100 * second
	w.ship.battery = min(w.ship.battery+campaign.recharge, w.rules.shield.batteryTicks)
	w.ship.grace = max(w.ship.grace, campaign.graceTicks)
	w.placeEnemies(l)
	if l.saucer > 0 {
		w.introduceEnemy(saucer)
	}
	if l.boss {
		w.spawnBoss()
	}
}

func (w *world) placeEnemies(l *level) {
	total, placed := 0, 0
	for _, count := range l.counts() {
		total += count
	}
	for k, count := range l.counts() {
		for range count {
			if l.ring {
				around := game.Degrees(360 * placed / total)
				w.spawn(kind(k), big, w.hull().at.Add(around.Times(game.Px(w.rules.campaign.ringRadius))), around+game.East)
			} else {
				w.spawn(kind(k), big, w.farPlace(), w.rand.Angle())
			}
			placed++
		}
	}
}

// farPlace picks somewhere well away from the ship.
func (w *world) farPlace() game.Vec {
	for {
		at := game.At(w.rand.Below(width), w.rand.Below(height))
		if !displacement(at, w.hull().at).Within(game.Px(w.rules.campaign.safeRadius)) {
			return at
		}
	}
}

// stepLevel is a tick of a level that still has enemies.
func (w *world) stepLevel() {
	w.countDown()
	// The saucer stops coming when time is up, so that nobody can stay and farm it for points.
	every := w.level().saucer * second
	if every > 0 && w.timeLeft > 0 && w.clock%every == 0 && w.bodies.count(saucer, saucer) == 0 {
		w.spawn(saucer, big, w.farPlace(), w.rand.Angle())
	}
	w.stepHeartbeat()
}

func (w *world) countDown() {
	if w.timeLeft == 0 {
		return
	}
	w.timeLeft--
	if w.timeLeft == 0 {
		w.spawn(platform, big, w.hull().at.Add(middle), 0) // as far from the ship as can be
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

// clearLevel pays the time bonus, and removes all that could still hurt the ship.
func (w *world) clearLevel() {
	w.timeBonus = game.Seconds(w.timeLeft) * w.Level
	w.Score += int64(w.timeBonus)
	w.Play(cueCleared)
	game.Emit(&w.EventLog, game.LevelCleared{Level: w.Level})
	if w.timeBonus > 0 {
		game.Emit(&w.EventLog, game.Bonus{Outcome: game.Outcome{Points: w.timeBonus}, Reason: "time"})
	}
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; b.kind.isHarmful() {
			w.effects.Ripple(b.at, 4+b.radius.Int(), ice)
			*b = body{}
		}
	}
}
