package app

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // for the size of the owner's picture
	_ "image/png"
	"path/filepath"
	"strings"

	"upright/gamestate"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/notice"
	"upright/internal/store/disk"
	"upright/render"
)

const (
	// wideScreen is the least width over height at which side art shows.
	wideScreen = 1.25
	// The limits on the owner's picture.
	maxArtBytes  = 32 << 20
	maxArtPixels = 8192 * 4608
	// maxTexture is the most that a Pi 3 can take, each way.
	maxTexture = 2048
)

// scenery makes the pictures that go behind and beside the tube, and keeps the last of each.
type scenery struct {
	platform host.Platform
	files    disk.FS
	notices  *notice.Queue
	folder   string

	backdrop   *render.Canvas
	backdropOf *game.Title
	owners     *render.Canvas
	ownersPath string
	sideArt    *render.Canvas
	bezel      render.Bezel
	sideArtFor sideArtKey
}

// sideArtKey is all that side art depends on. It is painted again when this changes.
type sideArtKey struct {
	title  *game.Title
	rules  *game.RuleSet
	labels *controls.Labels
	room   image.Point
	bar    float64
}

func (s *scenery) backdropFor(title *game.Title) *render.Canvas {
	if title.Backdrop == nil {
		return nil
	}
	if title != s.backdropOf {
		s.backdropOf = title
		s.backdrop, _ = s.platform.LoadPicture(title.Backdrop) // it is built in, and play can do without it
	}
	return s.backdrop
}

// surround returns the side art and its bezel. The owner's picture gets none, since it may well show one.
func (s *scenery) surround(machine *gamestate.Machine, labels *controls.Labels, v render.Viewport) (*render.Canvas, render.Bezel) {
	title, rules := machine.Decor()
	now := sideArtKey{title, rules, labels, v.Room().Size(), v.SideBar()}
	if float64(now.room.X) < wideScreen*float64(now.room.Y) || v.Mount.Aspect != 0 || now.bar < 0.05 {
		return nil, render.Bezel{}
	}
	if now != s.sideArtFor {
		s.sideArtFor = now
		s.sideArt, s.bezel = s.ownersArt(now), render.Bezel{}
		if s.sideArt == nil {
			s.sideArt, s.bezel = machine.PaintSurround(now.room, now.bar)
		}
	}
	return s.sideArt, s.bezel
}

// ownersArt looks for side-art-GAME and then side-art, as PNG or JPEG.
func (s *scenery) ownersArt(now sideArtKey) *render.Canvas {
	stems := []string{"side-art"}
	if now.title != nil {
		stems = []string{"side-art-" + now.title.ID, "side-art"}
	}
	names, _ := s.files.List(s.folder) // no folder, no art
	for _, stem := range stems {
		for _, name := range names {
			if matchesPicture(name, stem) {
				return s.loadOwners(filepath.Join(s.folder, name))
			}
		}
	}
	return nil
}

func matchesPicture(name, stem string) bool {
	rest, found := strings.CutPrefix(strings.ToLower(name), stem)
	return found && (rest == ".png" || rest == ".jpg" || rest == ".jpeg")
}

func (s *scenery) loadOwners(path string) *render.Canvas {
	if path != s.ownersPath {
		var err error
		s.ownersPath = path
		s.owners, err = s.decode(path)
		if err != nil {
			s.notices.Once(path, fmt.Sprintf("%s is not shown: %v.", filepath.Base(path), err))
		}
	}
	return s.owners
}

func (s *scenery) decode(path string) (*render.Canvas, error) {
	file, err := disk.Read(s.files, path, maxArtBytes)
	if err != nil {
		return nil, err
	}
	if header, _, err := image.DecodeConfig(bytes.NewReader(file)); err != nil {
		return nil, errors.New("it is not a PNG or JPEG picture")
	} else if int64(header.Width)*int64(header.Height) > maxArtPixels {
		return nil, errors.New("it has more pixels than 8192x4608")
	}
	picture, err := s.platform.LoadPicture(file)
	if err != nil {
		return nil, err
	}
	// A bezel is often see-through in places. There, it is black.
	opaque := render.NewCanvas(picture.W, picture.H)
	opaque.Clear(render.Black)
	opaque.Blit(picture, 0, 0)
	if max(opaque.W, opaque.H) <= maxTexture {
		return opaque, nil
	}
	small := render.NewCanvas(min(opaque.W, maxTexture), min(opaque.H, maxTexture))
	small.Shrink(opaque, small.Bounds())
	return small, nil
}
