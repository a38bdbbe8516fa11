package drift

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/ruletest"
	"upright/render"
)

func TestEveryChapterIsAPlaceAndEndsInItsOwnBoss(t *testing.T) {
	var met []kind
	var tunes []string
	for i, l := range levels2 {
		expect(t, l.name+" has a boss", l.boss != nothing, i%4 == 3)
		expect(t, l.name+"'s place", l.setting.name, levels2[i/4*4].setting.name)
		w := flying(i + 1)
		if _, err := os.Stat("../../assets/" + w.Ambience().Music); err != nil || w.Ambience().Music == "" {
			t.Errorf("%s has the music %q: %v", l.name, w.Ambience().Music, err)
		}
		w.wait(1)
		expect(t, l.name+" has the heartbeat", gametest.Heard(w, "beat2"), l.boss == nothing)
		if l.boss != nothing {
			met = append(met, l.boss)
		} else {
			tunes = append(tunes, w.Ambience().Music)
		}
	}
	expect(t, "bosses", fmt.Sprint(met), fmt.Sprint([]kind{dredger, rime, creeper, magpie}))
	expect(t, "tunes", len(slices.Compact(tunes)), 4)
}

func TestEveryLevelFromTheSecondHasWorkAwayFromTheMiddle(t *testing.T) {
	for row, l := range levels2[1:] {
		w, jobs := flying(row+2), 0
		for i := range l.waves {
			if i > 0 {
				w.beginWave(i)
			}
			jobs += w.jobsLeft()
			w.loads = [mostLoads]load{}
		}
		if jobs == 0 && l.boss == nothing {
			t.Errorf("%s has none", l.name)
		}
	}
}

func TestEveryLayoutIsFair(t *testing.T) {
	for i, l := range levels2 {
		w := flying(i + 1)
		for wave, v := range l.waves {
			if wave > 0 {
				w.beginWave(wave)
			}
			where := fmt.Sprintf("%s, wave %d", l.name, wave+1)
			if wave > 0 && slices.ContainsFunc(v.fixtures, func(f fixtureSpec) bool { return f.kind == gear }) {
				t.Errorf("%s could put a gear on the ship", where)
			}
			if (v.hulks > 0 || slices.ContainsFunc(v.loads, func(l loadSpec) bool { return l.thick })) && w.findLoad(anchor) < 0 {
				t.Errorf("%s needs an anchor", where)
			}
			checkSolids(t, where, w)
			checkLoads(t, where, w)
		}
	}
}

// checkSolids wants room for a new ship, and between any two for a boat.
func checkSolids(t *testing.T, where string, w *world) {
	t.Helper()
	for i, f := range w.fixtures.all() {
		if f.kind.isSolid() && displacement(middle, f.at).Within(f.radius+game.Px(30)) {
			t.Errorf("%s has a %s by the middle", where, fixtureNames[f.kind])
		}
		for _, other := range w.fixtures.all()[:i] {
			if f.kind.isSolid() && other.kind.isSolid() && displacement(f.at, other.at).Within(f.radius+other.radius+game.Px(18)) {
				t.Errorf("%s has a %s and a %s too close", where, fixtureNames[f.kind], fixtureNames[other.kind])
			}
		}
	}
}

// checkLoads wants each load clear of every solid, and far from a berth, to which it then brings it.
func checkLoads(t *testing.T, where string, w *world) {
	t.Helper()
	for slot := range w.loads {
		l := &w.loads[slot]
		for _, f := range w.fixtures.all() {
			if l.cargo != noCargo && f.kind.isSolid() && displacement(f.at, l.at).Within(f.radius+game.Px(w.cargoOf(l).radius)) {
				t.Errorf("%s has a %s in a %s", where, w.cargoOf(l).name, fixtureNames[f.kind])
			}
		}
		if w.cargoOf(l).berth == noFixture {
			continue
		}
		berth := w.nearestBerth(l)
		if berth == nil || displacement(l.at, berth.at).Within(game.Px(tow2.winchReach+30)) {
			t.Fatalf("%s has no haul for its %s at %v", where, w.cargoOf(l).name, l.at.Point())
		}
		l.at = berth.at
		w.tryToDock(slot)
	}
}

func TestOnlyScenesStopPlayAndTheyComeEveryFourLevels(t *testing.T) {
	options := campaignAt(1, 1)
	options.Difficulty = game.Easy
	w := revision2.start(options).(*world)
	var stops []int
	hints, most := map[*page]bool{}, 0
	for pilot, wasBusy := w.Autopilot(1), false; !w.over; w.Step(pilot.Next()) {
		if w.stories.busy() && !wasBusy {
			expect(t, "it is a scene", w.inScene(), true)
			stops = append(stops, w.Level)
		}
		wasBusy, most = w.stories.busy(), max(most, w.bodies.used)
		hints[w.radio.queue[0]] = true
		if w.waveClock%(10*second) == 4*second && !w.stories.busy() {
			gametest.Snapshot(t, Title, w, fmt.Sprintf("campaign%02d-%03d", w.Level, w.clock/second))
		}
	}
	expect(t, "stops", fmt.Sprint(stops), "[1 5 9 13 16]")
	expect(t, "won", w.Status().Won, true)
	expect(t, "half of the pool was enough", most <= poolSize/2, true)
	for _, p := range allHints() {
		if !hints[p] && p != &enemyNotes2[platform][0] {
			t.Errorf("%q was never shown", p.text)
		}
	}
}

func allHints() (hints []*page) {
	stories := slices.Concat(enemyNotes2[:], giftNotes2[:], []story{armour2.hint})
	for _, l := range levels2 {
		stories = append(stories, bosses2[l.boss].phaseHints...)
		for _, v := range l.waves {
			stories = append(stories, v.hint)
		}
	}
	for _, s := range stories {
		for i := range s {
			hints = append(hints, &s[i])
		}
	}
	return hints
}

func TestEveryHintFitsItsTwoLines(t *testing.T) {
	pen := render.Pen{Face: gametest.Fonts().Text}
	for _, p := range allHints() {
		text := p.text
		if p.namesShield {
			text += " " + game.RightClick
		}
		if lines := pen.Wrap(text, radioRoom); len(lines) > 2 || p.namesShield && len(lines) > len(pen.Wrap(p.text, radioRoom)) {
			t.Errorf("it takes %q", lines)
		}
	}
}

func TestTheShipLooksTheSameOverTheHUDAsItDoesWithoutIt(t *testing.T) {
	for _, w := range []*world{flying(1), flying(16), playing(1)} {
		w.ship.grace = never
		w.wait(second)
		clear(w.bodies.slots[1:])
		w.ship.grace, w.effects = 0, (state{}).effects
		for _, at := range []game.Point{{X: 160, Y: 14}, {X: 14, Y: 12}, {X: 80, Y: 226}, {X: 160, Y: 206}, {X: 160, Y: 58}} {
			w.hull().at = game.At(at.X, at.Y)
			got := gametest.Snapshot(t, Title, w, fmt.Sprint("hud", w.Level, at))
			want := render.NewCanvas(width, height)
			w.drawBackdrop(want)
			w.drawFixtures(want, true)
			w.drawFixtures(want, false)
			w.drawShip(want, at.X, at.Y)
			for i := range 17 * 17 {
				if x, y := at.X+i%17-8, at.Y+i/17-8; got.At(x, y) != want.At(x, y) {
					t.Fatalf("on level %d the HUD shows at %d, %d", w.Level, x, y)
				}
			}
		}
	}
}

func TestSimShowsTheNewThingsOnlyWhereThereAreSome(t *testing.T) {
	observe := func(w *world) string {
		text, err := json.Marshal(w.Observe())
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	w := towing([]fixtureSpec{row(60, -1), put(magnet, 60, 180)}, boat)
	boss, _ := facingBoss(8)
	seen := observe(w) + observe(boss)
	for _, want := range []string{
		`"wave":2,"waves":2,"slick":false,"jobs_left":1`,
		`{"cargo":"boat","x":148,"y":120,"vx":0,"vy":0,"radius":8,"berth":"dock","towed":1,"ice":0,"thick":false,"dents":0}`,
		`{"kind":"current","x":0,"y":60,"radius":22,"dx":-1}`, `{"kind":"magnet","x":60,"y":180,"radius":10,"reach":80}`,
		`"arriving":false,"armoured":true`, `"boss":{"kind":"rime","health":`,
	} {
		if !strings.Contains(seen, want) {
			t.Errorf("there is no %s in %s", want, seen)
		}
	}
	if old := observe(playing(16)); strings.Contains(old, "wave") || strings.Contains(old, "armoured") {
		t.Errorf("revision 1 shows %s", old)
	}
}

func TestTheHashCoversAllThatRevision2Uses(t *testing.T) {
	ticks, levels := 900, []int{4, 7, 8, 11, 12, 15, 16}
	if testing.Short() {
		ticks, levels = 100, levels[:2]
	}
	for _, level := range levels {
		start := func() game.Game { return revision2.start(campaignAt(level, 1)) }
		flown := start()
		if missed := ruletest.UnhashedFields(start, ruletest.Inputs(flown, flown.Autopilot(1), ticks)); missed != nil {
			t.Errorf("on level %d it leaves out %v", level, missed)
		}
	}
}

func TestEndlessDealsEveryLevelInTurnWithABossAtEveryFifth(t *testing.T) {
	w := endless1.start(game.Defaults(Title, endlessRuleSet)).(*world)
	var ordinary, withBoss []int
	for w.Level <= 30 {
		expect(t, "a boss", w.level().boss != nothing, w.Level%5 == 0)
		expect(t, "a story or a hint", w.stories.busy() || w.radio.queued > 0, false)
		if w.Level%5 == 0 {
			withBoss = append(withBoss, w.layout.row)
		} else {
			ordinary = append(ordinary, w.layout.row)
		}
		clear(w.bodies.slots[1:])
		w.beginLevel(w.Level + 1)
	}
	for _, round := range [][]int{ordinary[:11], ordinary[11:22], withBoss[:4]} {
		slices.Sort(round)
		expect(t, "different levels in a round", len(slices.Compact(slices.Clone(round))), len(round))
	}
}

func TestEndlessKeepsTheTimeThatIsSavedAndGivesEverLess(t *testing.T) {
	added := func(level, left int) (percent int) {
		w := endless1.start(game.Defaults(Title, endlessRuleSet)).(*world)
		w.timeLeft = left * second
		w.beginLevel(level)
		return 100 * (w.timeLeft/second - left) / w.levelSeconds()
	}
	expect(t, "with time saved", added(2, 40), added(2, 0))
	if early, late, last := added(2, 0), added(21, 0), added(61, 0); early <= 100 || late >= 70 || last <= 0 || last > 10 {
		t.Errorf("it adds %d, %d and %d percent", early, late, last)
	}
}

func TestALevelPaysSecondsTimesItsNumberAndMoreIfNoShipWasLost(t *testing.T) {
	for _, loses := range []bool{false, true} {
		w := arena(nil)
		want := []game.Bonus{{Outcome: game.Outcome{Points: 31}, Reason: "time"}, {Outcome: game.Outcome{Points: 1000}, Reason: "unhurt"}}
		if loses {
			w.loseShip("bolt")
			want = want[:1]
		}
		w.timeLeft = 31 * second
		w.shootAt(w.first(rubble))
		ruletest.Expect(t, w, want...)
	}
}
