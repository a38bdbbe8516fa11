// Package platform is the machine as SDL offers it: window, devices, sound,
// fonts and pictures. It is the only package that calls SDL, and it knows no
// scene or game.
package platform

import (
	"errors"
	"fmt"

	"github.com/veandco/go-sdl2/sdl"
)

// SDL implements host.Platform.
type SDL struct{}

// Version implements host.Platform.
func (SDL) Version() string {
	var v sdl.Version
	sdl.GetVersion(&v)
	return fmt.Sprintf("SDL %d.%d.%d", v.Major, v.Minor, v.Patch)
}

// failure returns the reason for a failed call. The binding reports SDL's last
// message, which can be empty, so a failure must not be judged by err alone.
func failure(err error) error {
	if err != nil {
		return err
	}
	if err := sdl.GetError(); err != nil {
		return err
	}
	return errors.New("SDL gave no reason")
}
