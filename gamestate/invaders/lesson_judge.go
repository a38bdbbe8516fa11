package invaders

import "upright/gamestate/game"

// goal is what a lesson asks for. Losing the cannon always fails it.
type goal struct {
	tasks   []task // in order
	seconds int    // 0 for no limit
	shots   int    // likewise
	// spoiler, if set, says why an event has made the goal impossible, or returns "".
	spoiler func(*attempt, game.Event) string
}

// task is something to be done a number of times.
type task struct {
	label  string
	need   int
	counts func(*attempt, game.Event) bool
}

// attempt is one try at a goal, and its judge.
type attempt struct {
	*machine
	goal     *goal
	task     int
	progress game.Progress
	startY   int // of the rack
	// stoodUnder is whether the cannon has been in the way of each slot's bomb.
	stoodUnder [bombKinds]bool
}

func (g *goal) judge(played game.Game) game.Judge {
	m := played.(*machine)
	a := &attempt{machine: m, goal: g, startY: m.rack.y, progress: game.Progress{ShotsLeft: -1, TicksLeft: -1}}
	if g.shots > 0 {
		a.progress.ShotsLeft = g.shots
	}
	if g.seconds > 0 {
		a.progress.TicksLeft = g.seconds * game.TicksPerSecond
	}
	a.beginTask(0)
	return a
}

func (a *attempt) beginTask(i int) {
	a.task = i
	a.progress.Task, a.progress.Need = a.goal.tasks[i].label, a.goal.tasks[i].need
	a.progress.Done = 0
}

// Progress implements game.Judge.
func (a *attempt) Progress() game.Progress { return a.progress }

// Watch implements game.Judge.
func (a *attempt) Watch() {
	p := &a.progress
	for _, event := range a.Events() {
		a.count(event)
		if !p.Passed {
			p.Failure = a.failureBy(event)
		}
		if p.Decided() {
			return
		}
	}
	for kind, b := range &a.bombs.slots {
		a.stoodUnder[kind] = b.state == bombFalling && (a.stoodUnder[kind] || a.cannon.isUnder(b.x))
	}
	if p.TicksLeft > 0 {
		p.TicksLeft--
	}
	switch {
	case p.TicksLeft == 0:
		p.Failure = "The time is up."
	case p.ShotsLeft == 0 && a.shot.state != shotFired && a.shot.state != shotFlying && !a.saucer.hit:
		p.Failure = "That was your last shot."
	}
}

func (a *attempt) count(event game.Event) {
	p := &a.progress
	if is[*game.ShotFired](event) && p.ShotsLeft > 0 {
		p.ShotsLeft--
	}
	if !a.goal.tasks[a.task].counts(a, event) {
		return
	}
	p.Done++
	switch {
	case p.Done < p.Need:
	case a.task+1 < len(a.goal.tasks):
		a.beginTask(a.task + 1)
	default:
		p.Passed = true
	}
}

func (a *attempt) failureBy(event game.Event) string {
	switch {
	case is[*RackLanded](event):
		return "They landed."
	case is[*CannonHit](event):
		return "A bomb hit you."
	case is[*game.LevelCleared](event):
		return "There are none left to do it with."
	case a.goal.spoiler != nil:
		return a.goal.spoiler(a, event)
	default:
		return ""
	}
}

func is[E game.Event](event game.Event) bool {
	_, ok := event.(E)
	return ok
}

// each counts the events of one type that pass a test.
func each[E game.Event](test func(*attempt, E) bool) func(*attempt, game.Event) bool {
	return func(a *attempt, event game.Event) bool {
		typed, ok := event.(E)
		return ok && test(a, typed)
	}
}

// every counts all the events of one type.
func every[E game.Event](_ *attempt, event game.Event) bool { return is[E](event) }
