package drift

import "upright/gamestate/game"

// storyID names one of a revision's stories.
type storyID struct {
	topic topic
	index int // of the chapter, the kind or the gift
}

type topic int

const (
	prologue topic = iota
	chapterEnding
	enemyNote
	giftNote
)

func (r *revision) findStory(id storyID) story {
	switch id.topic {
	case prologue:
		return r.story.opening
	case chapterEnding:
		return r.campaign.chapters[id.index].ending
	case enemyNote:
		return r.story.enemyNotes[id.index]
	default:
		return r.story.giftNotes[id.index]
	}
}

// storyQueueSize has room for every note, and for the one scene that can be waiting.
const storyQueueSize = kindCount + giftCount + 1

// storyPlayer is the state of the stories, which are shown one after another.
type storyPlayer struct {
	queue     [storyQueueSize]storyID // the first is being shown
	queued    int
	page      int
	age       int // ticks that the page has been shown
	lockedFor int // ticks in which the buttons are ignored

	// A note is shown once in a game.
	enemyNoted [kindCount]bool
	giftNoted  [giftCount]bool
}

func (p *storyPlayer) busy() bool { return p.queued > 0 }

// notesShown counts the notes that have been shown or queued.
func (p *storyPlayer) notesShown() (count int) {
	for _, flags := range [...][]bool{p.enemyNoted[:], p.giftNoted[:]} {
		for _, noted := range flags {
			if noted {
				count++
			}
		}
	}
	return count
}

func (p *storyPlayer) turnPage() {
	p.page++
	p.age = 0
}

func (p *storyPlayer) endStory() {
	copy(p.queue[:], p.queue[1:p.queued])
	p.queued--
	p.page, p.age = 0, 0
}

func (w *world) currentStory() story { return w.rules.findStory(w.stories.queue[0]) }

func (w *world) currentPage() *page { return &w.currentStory()[w.stories.page] }

// inScene is true while a picture takes the place of the field.
func (w *world) inScene() bool { return w.stories.busy() && w.currentPage().picture != nil }

// queueStory reports false if the revision has no such story.
func (w *world) queueStory(id storyID) bool {
	if w.rules.findStory(id) == nil {
		return false
	}
	p := &w.stories
	if !p.busy() {
		p.lockedFor = w.rules.story.lockTicks
	}
	p.queue[p.queued] = id
	p.queued++
	return true
}

// tellNote reports whether the note now counts as told.
func (w *world) tellNote(id storyID) bool {
	if w.rules.story.radioTicks > 0 {
		w.mention(w.rules.findStory(id))
		return true
	}
	return w.queueStory(id)
}

func (w *world) introduceEnemy(k kind) {
	if !w.stories.enemyNoted[k] {
		w.stories.enemyNoted[k] = w.tellNote(storyID{enemyNote, int(k)})
	}
}

func (w *world) introduceGift(g gift) {
	if !w.stories.giftNoted[g] {
		w.stories.giftNoted[g] = w.tellNote(storyID{giftNote, int(g)})
	}
}

// stepStory is a tick of a scene or dialog, during which the field stands still.
func (w *world) stepStory(pressed game.Buttons) {
	w.stepPage(pressed)
	if !w.stories.busy() {
		w.over = w.won
		w.ship.grace = max(w.ship.grace, w.rules.story.graceTicks)
		w.ship.shieldLocked = pressed.Has(game.Alt)
	}
}

// stepPage takes fire to turn the page, and the second button to skip the story.
func (w *world) stepPage(pressed game.Buttons) {
	p, rules := &w.stories, &w.rules.story
	p.age++
	switch {
	case p.lockedFor > 0:
		p.lockedFor--
		if pressed.Has(game.Fire) && p.age < rules.readingTicks {
			p.lockedFor = max(p.lockedFor, rules.relockTicks)
		}
	case pressed.Has(game.Alt), pressed.Has(game.Fire) && p.page == len(w.currentStory())-1:
		p.endStory()
		w.Play(cuePage)
	case pressed.Has(game.Fire):
		p.turnPage()
		w.Play(cuePage)
	}
	if p.age < rules.typingTicks && p.age%5 == 1 {
		w.Play(cueVoice)
	}
}

// Telling implements game.Storyteller.
func (w *world) Telling() bool { return w.stories.busy() }

// InPrologue implements game.Storyteller.
func (w *world) InPrologue() bool { return w.stories.busy() && w.stories.queue[0].topic == prologue }
