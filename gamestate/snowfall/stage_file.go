package snowfall

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"upright/assets"
	"upright/gamestate/game"
	"upright/render/cache"
)

// stageCache holds a []*stage for each *revision that has been played. It is not
// a field, so that a revision made by copying another cannot inherit its stages.
var stageCache sync.Map

func (r *revision) stages() []*stage {
	all, found := stageCache.Load(r)
	if !found {
		all, _ = stageCache.LoadOrStore(r, r.readStages())
	}
	return all.([]*stage)
}

// sections cuts a file of stages or of solutions at its headings.
func sections(file string) []string { return strings.Split("\n"+assets.Rule(file), "\n: ")[1:] }

// solutionFile is the name of what lies beside a stage's own file.
func (s *stageSpec) solutionFile() string {
	return strings.TrimSuffix(s.file, ".txt") + ".solution.txt"
}

func (r *revision) readStages() (all []*stage) {
	for _, spec := range r.stageList {
		stagesFile, solutionsFile := r.stagesFile, r.solutionsFile
		if spec.file != "" {
			stagesFile, solutionsFile = spec.file, spec.solutionFile()
		}
		s := r.parseStage(spec, sections(stagesFile)[spec.section])
		s.layers = cache.Value(func() layers { return paintLayers(s) })
		s.solution = sync.OnceValue(func() []game.Buttons { return parseSolution(sections(solutionsFile)[spec.section]) })
		all = append(all, s)
	}
	return all
}

func hundredths(text string) game.Fixed {
	n, _ := strconv.Atoi(text)
	return game.One.Part(n, 100)
}

// parseStage checks nothing, because the text is built in and a test plays every stage.
func (r *revision) parseStage(spec stageSpec, text string) *stage {
	heading, body, _ := strings.Cut(text, "\n")
	fields := strings.Split(heading, " | ")
	wind := hundredths(fields[2])
	s := &stage{stageSpec: spec, name: fields[0], hint: fields[3], wind: game.Abs(wind), firstWind: 1}
	s.seconds, _ = strconv.Atoi(fields[1])
	if wind < 0 {
		s.firstWind = -1
	}
	for line := range strings.Lines(body) {
		switch words := strings.Fields(line); len(words) {
		case 0:
		case 1:
			s.tiles = append(s.tiles, words[0])
		default:
			s.set(words[0], words[1:])
		}
	}
	if spec.mirrored {
		s.mirror()
	}
	s.columns, s.rows = len(s.tiles[0]), len(s.tiles)
	for row, line := range s.tiles {
		for column := range line {
			s.place(r, column, row)
		}
	}
	slices.SortStableFunc(s.flags, func(a, b game.Vec) int { return s.nearestWaypoint(a) - s.nearestWaypoint(b) })
	return s
}

var otherWay = strings.NewReplacer("<", ">", ">", "<", "[", "]", "]", "[", "(", ")", ")", "(", "u", "n", "n", "u")

// mirror swaps left and right. It needs the marks over drifts and updrafts to be at both ends, and no route.
func (s *stage) mirror() {
	s.firstWind = -s.firstWind
	for row, line := range s.tiles {
		letters := []byte(otherWay.Replace(line))
		slices.Reverse(letters)
		s.tiles[row] = string(letters)
	}
}

// set reads a line that comes before the grid.
func (s *stage) set(name string, values []string) {
	switch name {
	case "gale":
		s.shove = hundredths(values[0])
	case "avalanche":
		s.avalanche = hundredths(values[0])
	case "whiteout":
		s.whiteout = hundredths(values[0])
	case "rival":
		s.rivalTicks, _ = strconv.Atoi(values[0])
	case "route":
		for _, value := range values {
			place, forPrize := strings.CutPrefix(value, "?")
			var column, row int
			_, _ = fmt.Sscanf(place, "%d,%d", &column, &row)
			s.route = append(s.route, waypoint{tileMiddle(column, row), forPrize})
		}
	}
}
