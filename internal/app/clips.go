package app

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"upright/gamestate/game"
	"upright/internal/background"
	"upright/internal/notice"
	"upright/internal/replay"
	"upright/internal/store/disk"
	"upright/internal/store/settings"
	"upright/internal/system"
)

// maxClips keeps a cabinet's visitors from filling its disk.
const maxClips = 100

// clipper saves clips of replays, one at a time. GL belongs to the main thread,
// which the frame loop needs, so the filming is left to "upright replay --gif"
// in a process of its own.
type clipper struct {
	config  Config
	picture *settings.Picture
	notices *notice.Queue

	filming *background.Task[string] // gives the notice of how it ended; nil when idle
	stop    context.CancelFunc
}

// save starts on a clip. The recording must not change afterwards.
func (c *clipper) save(ctx context.Context, recording *replay.Replay, from, to int) {
	if c.filming != nil {
		c.notices.Post("The last clip is still being saved. Try again when it is done.")
		return
	}
	c.notices.Post("Saving a clip…")
	path := filepath.Join(c.config.Folders.Data, "clips", clipName(recording.Options.Game))
	args := c.arguments(path, from, to)
	ctx, c.stop = context.WithCancel(ctx)
	c.filming = background.Start(func() string {
		err := makeRoomForClip(filepath.Dir(path))
		if err == nil {
			err = c.film(ctx, recording, args)
		}
		if err != nil {
			return fmt.Sprintf("The clip was not saved: %v.", err)
		}
		return "Saved " + path
	})
}

// poll posts how the clip ended, if it has. Call it on every frame.
func (c *clipper) poll() {
	if c.filming == nil {
		return
	}
	if outcome, done := c.filming.Poll(); done {
		c.notices.Post(outcome)
		c.stop()
		c.filming = nil
	}
}

// close waits for the clip that is being filmed. A cabinet gives it up instead,
// since its screen would be dark and its watchdog unfed meanwhile.
func (c *clipper) close() {
	if c.filming == nil {
		return
	}
	defer c.stop()
	if c.config.Window.Cabinet {
		c.stop()
	} else {
		c.config.Warn("Waiting for the clip.")
	}
	c.config.Warn(c.filming.Wait())
}

// clipName has a random part, because a Pi's clock may show the same time twice.
func clipName(gameID string) string {
	return fmt.Sprintf("%s-%s-%08x.gif", gameID, time.Now().Format("20060102-150405"), rand.Uint32())
}

// arguments gives the command line for a clip of the replay on standard input.
// That command reads the player's settings, so it is told only what a flag may have changed.
func (c *clipper) arguments(path string, from, to int) []string {
	seconds := func(tick int) string { return fmt.Sprintf("%.3f", float64(tick)/game.TicksPerSecond) }
	args := []string{"replay", "-", "--gif", path, "--from", seconds(from), "--to", seconds(to)}
	if folders := c.config.Folders; folders.Config == folders.Data {
		args = append(args, "--data-dir", folders.Data)
	}
	if c.picture.CRT != settings.AutoTier {
		args = append(args, "--crt", string(c.picture.CRT))
	}
	return args
}

// makeRoomForClip makes the folder, and fails if it is full. No clip is ever deleted.
func makeRoomForClip(folder string) error {
	var files disk.OS
	if err := files.MakeFolder(folder); err != nil {
		return err
	}
	names, err := files.List(folder)
	if err != nil {
		return err
	}
	clips := slices.DeleteFunc(names, func(name string) bool { return filepath.Ext(name) != ".gif" })
	if len(clips) >= maxClips {
		return fmt.Errorf("%s holds %d clips already, so move or delete some", folder, len(clips))
	}
	return nil
}

// film runs the command to its end. Its complaint becomes the error.
func (c *clipper) film(ctx context.Context, recording *replay.Replay, args []string) error {
	program, err := c.executable()
	if err != nil {
		return err
	}
	var said strings.Builder
	child := exec.CommandContext(ctx, program, args...)
	child.Stdin = bytes.NewReader(recording.Encode())
	child.Stderr = &said
	// It must not speak to systemd for the cabinet, nor take the focus on a Mac.
	child.Env = append(os.Environ(), "NOTIFY_SOCKET=", "SDL_MAC_BACKGROUND_APP=1")
	err = system.RunAtLowPriority(child)
	switch {
	case child.ProcessState != nil && child.ProcessState.Success():
		return nil // even if it was being stopped
	case ctx.Err() != nil:
		return errors.New("the game was closed first")
	case child.ProcessState != nil && child.ProcessState.Exited():
		return errors.New(cmp.Or(lastComplaint(said.String()), err.Error()))
	default:
		return err
	}
}

func (c *clipper) executable() (string, error) {
	switch {
	case c.config.Executable != "":
		return c.config.Executable, nil
	case testing.Testing():
		return "", errors.New("this program is a test") // which would run all its tests again
	default:
		return os.Executable()
	}
}

// lastComplaint picks the cause of a failure out of standard error, where warnings
// and the graphics driver's remarks may come before it. It is "" if there is none.
func lastComplaint(stderr string) (complaint string) {
	for line := range strings.Lines(stderr) {
		if text, ours := strings.CutPrefix(line, "upright: "); ours {
			complaint = strings.TrimRight(text, ".\r\n")
		}
	}
	return complaint
}
