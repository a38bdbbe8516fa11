// Package bench measures what the tiers and the games cost. docs/performance.md
// has the method and the figures.
package bench

import (
	"context"
	"image"
	"math"
	"runtime"
	"slices"
	"time"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/clock"
	"upright/internal/host"
	"upright/render"
)

// Size is the window that the tiers are measured in.
var Size = image.Pt(810, 1080)

// stopwatch times single frames, for which time.Now is too coarse on Windows.
var stopwatch = clock.Real()

// Report is what `upright bench --json` prints.
type Report struct {
	Renderer string                  `json:"renderer"`
	BlitMS   float64                 `json:"blit_ms"`
	CRT      map[render.Tier]float64 `json:"crt"` // as multiples of the blit
	Games    map[string]Game         `json:"games"`
}

// Game is the cost of one game. A frame is a tick and drawing the canvas.
type Game struct {
	TicksPerSecond float64 `json:"ticks_per_s"`
	FrameUS        float64 `json:"frame_us"` // the median
	SlowFrameUS    float64 `json:"frame_p99_us"`
	AllocsPerFrame float64 `json:"allocs_per_frame"`
}

// Budget is how long to measure the tiers together, and each game.
type Budget struct{ Tiers, Game time.Duration }

// Run measures everything. Without shaders there are no tiers to measure.
func Run(ctx context.Context, window host.Window, view *game.View, backdrop *render.Canvas, budget Budget) (Report, error) {
	display := window.Display()
	report := Report{Renderer: display.Renderer, CRT: map[render.Tier]float64{}, Games: map[string]Game{}}
	if display.Shaders {
		report.measureTiers(ctx, window, samplePicture(window.Size(), view, backdrop), budget.Tiers)
	}
	for _, title := range catalog.Titles {
		if ctx.Err() == nil {
			report.Games[title.ID] = measureGame(title, view, budget.Game)
		}
	}
	return report, ctx.Err()
}

func start(title *game.Title) *game.Match {
	match, _ := catalog.Start(game.Defaults(title, title.RuleSets[0])) // the defaults are always valid
	return match
}

func samplePicture(screen image.Point, view *game.View, backdrop *render.Canvas) render.Picture {
	match := start(catalog.Titles[0])
	for pilot := match.Autopilot(1); match.Tick() < 10*game.TicksPerSecond; {
		match.Step(pilot.Next())
	}
	tube := match.Title.Tube
	p := render.Picture{
		Canvas: render.NewCanvas(tube.W, tube.H), Viewport: render.Fit(tube, screen, render.Mount{}),
		Elapsed: time.Second / 60, Backdrop: backdrop,
	}
	match.Draw(p.Canvas, view)
	return p
}

// measureTiers takes turns between the tiers, so that a machine whose speed drifts
// treats them alike. It compares their lower quartiles, because other work on the
// machine can only ever add to a frame's time.
func (r *Report) measureTiers(ctx context.Context, window host.Window, p render.Picture, budget time.Duration) {
	const framesInTurn = 3
	times := map[render.Tier][]float64{}
	for end := time.Now().Add(budget); len(times) == 0 || time.Now().Before(end) && ctx.Err() == nil; {
		for _, tier := range append([]render.Tier{render.TierBlit}, render.Tiers...) {
			p.Look = render.UsualLook(tier)
			p.Viewport.Bend = p.Look.Bend()
			window.Render(p) // a change of tier compiles shaders and builds meshes
			for range framesInTurn {
				began := stopwatch.Now()
				window.Render(p)
				times[tier] = append(times[tier], float64(stopwatch.Now()-began))
			}
		}
	}
	blit := percentile(times[render.TierBlit], 25)
	r.BlitMS = rounded(blit / float64(time.Millisecond))
	for _, tier := range render.Tiers {
		r.CRT[tier] = rounded(percentile(times[tier], 25) / blit)
	}
}

// measureGame plays back what the autopilot pressed, as resume does, so that
// the autopilot's own thinking is not counted.
func measureGame(title *game.Title, view *game.View, budget time.Duration) Game {
	const mostTicks = 5 * 60 * game.TicksPerSecond
	var inputs []game.Input
	match, canvas := start(title), render.NewCanvas(title.Tube.W, title.Tube.H)
	for pilot := match.Autopilot(1); !match.Over() && len(inputs) < mostTicks; {
		inputs = append(inputs, pilot.Next())
		match.Step(inputs[len(inputs)-1])
		if match.Tick()%8 == 0 {
			match.Draw(canvas, view) // a sprite is made when it is first seen, once for the whole run
		}
	}

	var rates []float64
	for end := time.Now().Add(budget / 4); len(rates) == 0 || time.Now().Before(end); {
		match, began := start(title), stopwatch.Now()
		for _, in := range inputs {
			match.Step(in)
		}
		rates = append(rates, float64(len(inputs))/(stopwatch.Now()-began).Seconds())
	}

	frames := make([]float64, 0, len(inputs))
	var before, after runtime.MemStats
	match = start(title)
	match.Draw(canvas, view)
	runtime.ReadMemStats(&before)
	for end := time.Now().Add(budget); len(frames) < len(inputs) && time.Now().Before(end); {
		began := stopwatch.Now()
		match.Step(inputs[len(frames)])
		match.Draw(canvas, view)
		frames = append(frames, float64(stopwatch.Now()-began)/float64(time.Microsecond))
	}
	runtime.ReadMemStats(&after)
	return Game{
		TicksPerSecond: math.Round(percentile(rates, 50)), FrameUS: percentile(frames, 50), SlowFrameUS: percentile(frames, 99),
		AllocsPerFrame: rounded(float64(after.Mallocs-before.Mallocs) / float64(len(frames))),
	}
}

func percentile(samples []float64, percent int) float64 {
	slices.Sort(samples)
	return rounded(samples[len(samples)*percent/100])
}

func rounded(x float64) float64 { return math.Round(100*x) / 100 }
