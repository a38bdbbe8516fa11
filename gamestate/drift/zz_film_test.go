package drift

import (
	"fmt"
	"os"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/gamestate/game/skill"
)

func TestZFilm(t *testing.T) {
	if os.Getenv("L") == "" {
		t.Skip()
	}
	o := game.Defaults(Title, ruleSet2)
	o.Seed = uint64(envInt("SEED", 1))
	o.Level = envInt("L", 1)
	o.UnlimitedLives = true
	m, _ := game.NewMatch(Title, ruleSet2, o)
	w := m.Game.(*world)
	p := skill.Pilot(m, skill.Regular)
	from, every, n := envInt("AT", 0)*60, envInt("EVERY", 60), envInt("N", 16)
	for i := 0; i < n && !m.Over(); {
		m.Step(p.Next())
		if w.boss.phase < envInt("PH", 0) {
			from = m.Tick()
		}
		if os.Getenv("LOG") != "" {
			for _, e := range m.Events() {
				switch e.(type) {
				case *game.ShotFired, *EnemyHit:
				default:
					fmt.Printf("%.1f %T %+v bat %d\n", float64(w.clock)/60, e, e, w.ship.battery)
				}
			}
		}
		if b := w.bodies.find(bosses); b != nil && os.Getenv("TR") != "" && m.Tick()%20 == 0 {
			h := w.hull()
			l := &w.loads[0]
			fmt.Printf("%.1f %s hp%d d%d shipv %v ang%d | load->boss %v v %v hooked %d ship->load %d sh %v n%d\n", float64(w.clock)/60, actNames[w.boss.act], b.health, displacement(h.at, b.at).Length().Int(), h.motion.Part(10, 1).Point(), h.heading.Degrees(), displacement(l.at, b.at).Point(), l.motion.Part(10, 1).Point(), w.tow.count, displacement(h.at, l.at).Length().Int(), w.ship.shielded, w.bodies.count(splitters))
		}
		if m.Tick() > from && (m.Tick()-from)%every == 0 {
			gametest.Snapshot(t, Title, w, fmt.Sprintf("f%02d-%03d", o.Level, i))
			i++
		}
	}
}
