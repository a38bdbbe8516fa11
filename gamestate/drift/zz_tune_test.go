package drift

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"sync"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

func envInt(n string, d int) int {
	if v, err := strconv.Atoi(os.Getenv(n)); err == nil {
		return v
	}
	return d
}

func TestZTune(t *testing.T) {
	s := skill.Skill(os.Getenv("SK"))
	if s == "" {
		t.Skip()
	}
	seeds := envInt("N", 10)
	var mu sync.Mutex
	secs := map[int][]int{}
	deaths := map[int]map[string]int{}
	ups := map[int]int{}
	stuck := map[int]int{}
	var wg sync.WaitGroup
	sem := make(chan int, 2)
	for seed := 1; seed <= seeds; seed++ {
		wg.Go(func() {
			sem <- 1
			defer func() { <-sem }()
			o := game.Defaults(Title, ruleSet2)
			o.Seed = uint64(seed)
			o.Level = envInt("FROM", 1)
			if d := os.Getenv("D"); d != "" {
				o.Difficulty = game.Difficulty(d)
			}
			o.UnlimitedLives = true
			m, _ := game.NewMatch(Title, ruleSet2, o)
			w := m.Game.(*world)
			p := skill.Pilot(m, s)
			for !m.Over() && w.Level <= envInt("TO", 16) {
				m.Step(p.Next())
				if w.clock > 400*second {
					mu.Lock()
					stuck[w.Level]++
					fmt.Printf("stuck seed %d L%d %+v %+v\n", seed, w.Level, *w.observeWork(), w.Observe().(observation).Ship)
					mu.Unlock()
					break
				}
				for _, e := range m.Events() {
					mu.Lock()
					switch e := e.(type) {
					case *game.LifeLost:
						if deaths[w.Level] == nil {
							deaths[w.Level] = map[string]int{}
						}
						c := e.Cause
						if w.timeLeft == 0 {
							c = "late"
						}
						deaths[w.Level][c]++
					case *game.LevelCleared:
						secs[w.Level] = append(secs[w.Level], w.clock/second)
					case *TimeUp:
						ups[w.Level]++
					}
					mu.Unlock()
				}
			}
		})
	}
	wg.Wait()
	total, td, tu := 0, 0, 0
	for l := 1; l <= 16; l++ {
		v := secs[l]
		if v == nil {
			continue
		}
		slices.Sort(v)
		n := 0
		for _, c := range deaths[l] {
			n += c
		}
		total += v[len(v)/2]
		td += n
		tu += ups[l]
		fmt.Printf("L%2d lim %3d  p10 %3d med %3d p80 %3d max %3d  up %2d  deaths %.2f %v\n", l, levels2[l-1].seconds, v[len(v)/10], v[len(v)/2], v[len(v)*8/10], v[len(v)-1], ups[l], float64(n)/float64(len(v)), deaths[l])
	}
	fmt.Printf("total %d s, deaths %.1f, timeups %.1f\n", total, float64(td)/float64(seeds), float64(tu)/float64(seeds))
}
