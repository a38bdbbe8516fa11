package paint

import (
	"image"
	"slices"
	"testing"

	"upright/render"
)

func area(s Shape) (pixels int) {
	for range s.Pixels() {
		pixels++
	}
	return pixels
}

func TestShapesCoverTheirArea(t *testing.T) {
	p := Pen{X: -3, Y: 5}
	box := p.Box(0, 0, 10, 4)
	for _, test := range []struct {
		name  string
		shape Shape
		want  int
	}{
		{"box", box, 40},
		{"turned box", Pen{Degrees: -90}.Box(0, 0, 10, 4), 40},
		{"halved box", p.Scaled(50).Box(0, 0, 10, 4), 10},
		{"path with a hole", p.Path("M0 0 L6 0 L6 6 L0 6 M2 2 L4 2 L4 4 L2 4"), 32},
		{"symmetric", p.Symmetric("M0 0 L3 0 L3 2 L0 2"), 12},
		{"diagonal line", p.Line("M0 0 L7 7"), 8},
		{"grown", box.Grown(1), 68},
		{"edge", box.Edge(0, -1), 10},
		{"swept", box.Swept(0, 2), 60},
		{"apart", box.Within(box.Moved(20, 0)), 0},
		{"nothing plus a box", Shape{}.Plus(box), 40},
	} {
		if got := area(test.shape); got != test.want {
			t.Errorf("%s covers %d pixels, want %d", test.name, got, test.want)
		}
	}
}

func TestARoundPartIsLightestTowardsTheSun(t *testing.T) {
	light := inflate(Pen{}.Disc(0, 0, 20), image.Pt(-150, -150))
	near, middle, far := light(-9, -9), light(0, 0), light(9, 9)
	if near <= middle || middle <= far {
		t.Errorf("the levels from the sunny side are %d, %d and %d", near, middle, far)
	}
}

func TestACutoutKeepsItsOrigin(t *testing.T) {
	cutout := Cut(func(f *Figure, p Pen) { f.Flat(p.Box(-4, 2, 3, 5), 0xffffff) }, 10, Pen{})
	got := cutout.Picture.Bounds().Add(image.Pt(cutout.X, cutout.Y))
	if want := render.Rect(-4, 2, 3, 5); got != want {
		t.Errorf("it covers %v, want %v", got, want)
	}
}

func TestShearedBlitsClipAsBlitDoes(t *testing.T) {
	sprite := Cut(func(f *Figure, p Pen) { f.Solid(p.Disc(0, 0, 6), Ramp{0x102030, 0x8090a0}) }, 8, Pen{}).Picture
	three := func(int) int { return 3 }
	for at := -24; at <= 24; at++ {
		want, rows, columns := render.NewCanvas(16, 12), render.NewCanvas(16, 12), render.NewCanvas(16, 12)
		want.Blit(sprite, at, at/2)
		BlitRows(rows, sprite, at-3, at/2, three)
		BlitColumns(columns, sprite, at, at/2-3, three)
		if !slices.Equal(rows.Pix, want.Pix) || !slices.Equal(columns.Pix, want.Pix) {
			t.Errorf("they differ at x = %d", at)
		}
	}
}

func TestSqrtRoundsDown(t *testing.T) {
	for n := range 5000 {
		if root := Sqrt(n); root*root > n || (root+1)*(root+1) <= n {
			t.Fatalf("Sqrt(%d) = %d", n, root)
		}
	}
}
