package swarm

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

// faceBoss returns a fight in which the boss has arrived, and the ship cannot be hurt.
func faceBoss(t *testing.T, options game.Options) *world {
	t.Helper()
	w := sail(options)
	w.players[0].shield, w.blob.wait = forever, forever
	w.until(t, "the boss", func() bool { return w.act == fighting && !w.isArriving() })
	return w
}

func TestNoTwoBossesShareAPartOrAMove(t *testing.T) {
	owners := map[string]string{}
	for _, level := range bossStages {
		boss := revision2.stageOf(level).titan
		var names []string
		for _, p := range boss.parts {
			names = append(names, p.name)
		}
		for _, m := range boss.moves {
			names = append(names, m.name)
		}
		for _, name := range names {
			if owner, taken := owners[name]; taken && owner != boss.name {
				t.Errorf("%s and %s both have %s", owner, boss.name, name)
			}
			owners[name] = boss.name
		}
	}
}

func TestEveryAttackIsSignalledHalfASecondBeforeOnEveryDifficulty(t *testing.T) {
	for _, level := range bossStages {
		for _, difficulty := range game.Difficulties {
			options := voyageAt(level)
			options.Difficulty = difficulty
			w := faceBoss(t, options)
			w.enemies[0].health = 1 // so that it makes every move
			made, signalledAt, name := map[string]bool{}, 0, ""
			for range 30 * second {
				brood := w.fight.brood
				clear(w.bombs[:])
				clear(w.enemies[1+len(w.stage.titan.parts):])
				w.wait(1)
				for _, signal := range ruletest.EventsOf[AttackSignalled](w) {
					signalledAt, name = w.tick, signal.Attack
					expect(t, "`sim` names it", *w.seen().Boss.Attack, name)
				}
				deadly := false
				for i := range w.lanes {
					deadly = deadly || w.lanes[i].isDeadly()
				}
				if deadly || w.bombsFlying() > 0 || w.fight.brood > brood {
					made[name] = true
					if w.tick-signalledAt < second/2 || name == "" {
						t.Fatalf("stage %d on %s: %q came %d ticks after its signal", level, difficulty, name, w.tick-signalledAt)
					}
				}
			}
			for _, m := range w.stage.titan.moves {
				expect(t, fmt.Sprint(level, " makes ", m.name), made[m.name], true)
			}
		}
	}
}

func TestPartsThatAreShotOffTakeTheirMovesWithThem(t *testing.T) {
	for _, level := range bossStages {
		w := faceBoss(t, voyageAt(level))
		for i := range w.stage.titan.parts {
			w.ClearEvents()
			w.destroy(&w.enemies[1+i])
			off := ruletest.EventsOf[PartShotOff](w)[0]
			expect(t, "the part", off.Part, w.stage.titan.parts[i].name)
		}
		signals := 0
		for range 20 * second {
			w.wait(1)
			for range ruletest.EventsOf[AttackSignalled](w) {
				signals++
				expect(t, w.move().name+" is made by", w.move().by, "")
			}
		}
		expect(t, "the body fights on", signals > 3, true)
	}
}

func TestABossKeepsAMoveBackUntilItHasLostHalfItsHealth(t *testing.T) {
	for _, level := range bossStages {
		w := faceBoss(t, voyageAt(level))
		makesIt := func() (made bool) {
			for range 30 * second {
				w.wait(1)
				made = made || w.fight.step == signalling && w.move().cornered
			}
			return made
		}
		body, p := &w.enemies[0], &w.players[0]
		w.strike(body, p, (body.health-1)/2, "single")
		expect(t, "with over half", makesIt(), false)
		w.strike(body, p, 1, "single")
		expect(t, "with half", makesIt(), true)
	}
}

func TestALastShipsPartingShotThatSinksABossWinsItBack(t *testing.T) {
	w := faceBoss(t, voyageAt(stagesInVoyage))
	p := &w.players[0]
	p.Lives, p.extraShipAt = 1, forever
	w.loseShip(p, "bomb")
	w.wait(second / 2)
	w.destroy(&w.enemies[0])
	w.until(t, "the game's end", func() bool { return w.over })
	expect(t, "won", w.Status().Won, true)
}

func TestAWallOfInkHasAnOpeningThatCanBeReached(t *testing.T) {
	w := faceBoss(t, voyageAt(16))
	w.until(t, "ink", func() bool { return w.fight.step == signalling && w.move().name == "ink" })
	opening := w.fight.aim
	clear(w.bombs[:])
	w.until(t, "the wall", func() bool { return w.bombsFlying() > 0 })
	expect(t, "it is near the ship", game.Abs(opening-w.players[0].x) <= game.Px(ink.wall.furthest), true)
	for _, b := range w.seen().Bombs {
		expect(t, "a bomb is clear of the opening", game.Abs(b.X-opening.Int()) >= ink.wall.opening/2-1, true)
	}
	expect(t, "it crosses the picture", w.bombsFlying() >= (width-ink.wall.opening)/ink.wall.pitch, true)
}

func TestEachBossIsBeatenWithoutAHitByThePlainGun(t *testing.T) {
	file, err := os.ReadFile("testdata/bosses.txt")
	if err != nil {
		t.Fatal(err)
	}
	tapes := strings.Split(string(file), "\n: ")[1:]
	expect(t, "recordings", len(tapes), len(bossStages))
	for i, section := range tapes {
		_, runs, _ := strings.Cut(section, "\n")
		w := sail(voyageAt(bossStages[i]))
		p := &w.players[0]
		for _, buttons := range game.ParseTape(runs, "LRUDFA") {
			w.hold(buttons, 1)
			if p.state != flying || p.weapon != single {
				t.Fatalf("stage %d: on tick %d the ship is hit, or has another gun", w.level, w.tick)
			}
		}
		expect(t, fmt.Sprint("stage ", w.level, " is won"), w.act, leaving)
	}
}
