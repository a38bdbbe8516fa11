package game

// Lesson is a short drill, in a real position of a game.
type Lesson struct {
	ID    string // under which a pass is stored
	Name  string
	About string // a sentence or two
	Goal  string
	// Basic leaves out the coach, whose figures would only be in a beginner's way.
	Basic bool

	// The Opening leads to the position, in a game with these options. The Solution goes on from there, and passes.
	Options           Options
	Opening, Solution []Buttons
	// Judge returns the judge of one try, which starts now.
	Judge func(Game) Judge
}

// Judge watches a try at a lesson.
type Judge interface {
	// Watch is called after each tick, until the try has been decided.
	Watch()
	Progress() Progress
}

// Progress is how a try stands.
type Progress struct {
	Task       string // what is to be done now
	Done, Need int    // of that task
	ShotsLeft  int    // below 0 if there is no limit
	TicksLeft  int    // likewise
	Passed     bool
	Failure    string // a sentence; "" unless the try has failed
}

// Decided reports whether the try has been passed or failed.
func (p Progress) Decided() bool { return p.Passed || p.Failure != "" }

// Drill is a lesson being tried, any number of times.
type Drill struct {
	Lesson *Lesson
	// Match is for looking at. Only Step may advance it.
	Match *Match

	start Checkpoint
	judge Judge
}

// NewDrill plays a lesson's opening. The game must be a Snapshotter.
func NewDrill(title *Title, rules *RuleSet, lesson *Lesson) (*Drill, error) {
	match, err := NewMatch(title, rules, lesson.Options)
	if err != nil {
		return nil, err
	}
	for _, buttons := range lesson.Opening {
		match.Step(Press(buttons))
	}
	d := &Drill{Lesson: lesson, Match: match}
	match.Save(&d.start)
	d.Retry()
	return d, nil
}

// Retry goes back to the lesson's position.
func (d *Drill) Retry() {
	d.Match.Restore(&d.start)
	d.judge = d.Lesson.Judge(d.Match.Game)
}

// Step plays one tick. The game goes on after the try has been decided, which then stands.
func (d *Drill) Step(in Input) {
	if d.Match.Over() {
		return
	}
	d.Match.Step(in)
	if !d.Progress().Decided() {
		d.judge.Watch()
	}
}

// Progress is how this try stands.
func (d *Drill) Progress() Progress { return d.judge.Progress() }

// Demonstration returns the solution's input for the coming tick.
func (d *Drill) Demonstration() Input {
	if tick := d.Match.Tick() - d.start.Tick(); tick < len(d.Lesson.Solution) {
		return Press(d.Lesson.Solution[tick])
	}
	return Input{}
}
