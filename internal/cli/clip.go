package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"upright/internal/app"
	"upright/internal/cli/film"
	"upright/internal/notice"
	"upright/internal/replay"
	"upright/internal/store/disk"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
	"upright/render"
)

// filmClip returns a stretch of a replay as a GIF.
func (p *Program) filmClip(ctx context.Context, player *replay.Player, flags *windowFlags, from, to int) ([]byte, error) {
	camera, err := p.openCamera(player.Title.Tube, flags)
	if err != nil {
		return nil, err
	}
	defer camera.Window.Close()
	if err := p.matchViewer(camera, player, flags.tier); err != nil {
		return nil, err
	}
	return camera.Clip(ctx, player, from, to)
}

// matchViewer gives a camera the picture settings and the high score that the
// viewer would show a replay with. It writes nothing.
func (p *Program) matchViewer(camera *film.Camera, player *replay.Player, tier render.Tier) error {
	var notices notice.Queue
	writer := disk.NewWriter(disk.OS{}, &notices)
	defer writer.Close()
	folders := app.FindFolders(p.dataDir)
	tables, err := scores.Open(writer, &notices, folders.Data, p.FactoryScores)
	if err != nil {
		return err
	}
	camera.View.HighScore = tables.Best(scores.BoardOf(player.Options))
	camera.View.FireName, camera.View.AltName = "Fire", "Alt" // there is no device to name them

	picture := settings.Open(writer, &notices, folders.Config).Picture
	picture.CRT = cmp.Or(tier, picture.CRT)
	if picture.CRT == settings.AutoTier {
		picture.CRT = render.TierTube // a film misses no frames
	}
	camera.Look = picture.Look()
	camera.View.Calm = picture.Calm
	if picture.CRT == render.TierFull && player.Title.Backdrop != nil && !player.Rules.OwnScenery {
		camera.Backdrop, err = p.Platform.LoadPicture(player.Title.Backdrop)
	}
	return err
}

// clipTarget returns the file that a clip will be renamed onto, with links followed.
// It fails before the filming, and not after it, if that cannot be done.
func clipTarget(out, replayPath string) (string, error) {
	existing, err := os.Stat(out)
	if err == nil {
		out, err = replaceable(out, existing, replayPath)
	} else if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	if err != nil {
		return "", err
	}
	probe, err := os.CreateTemp(filepath.Dir(out), "upright-*.tmp")
	if err != nil {
		return "", err
	}
	_ = probe.Close() // nothing was written
	return out, os.Remove(probe.Name())
}

// replaceable refuses what a rename would destroy and should not, and follows links.
func replaceable(path string, existing fs.FileInfo, replayPath string) (string, error) {
	if !existing.Mode().IsRegular() {
		return "", errors.New("it is not an ordinary file")
	}
	if source, err := os.Stat(replayPath); err == nil && os.SameFile(source, existing) {
		return "", errors.New("it is the replay itself")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return "", err
	}
	_ = file.Close() // nothing was written
	return filepath.EvalSymlinks(path)
}

// cannotWrite names the file that was asked for, and not a temporary one.
func cannotWrite(out string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", out, err)
}
