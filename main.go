// Upright is an arcade cabinet in one binary.
package main

import (
	"context"
	_ "embed"
	"os"
	"os/signal"
	"syscall"

	"upright/internal/cli"
	"upright/internal/clock"
	"upright/platform"
)

// version is set by the Makefile.
var version = "dev"

//go:embed highscores.json
var factoryScores []byte

func main() {
	// A signal only asks the main loop to end, so that SDL is always shut down.
	// A second one is left to do its usual work.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop)

	program := cli.Program{
		Version:       version,
		FactoryScores: factoryScores,
		Platform:      platform.SDL{},
		Time:          clock.Real(),
		Stdin:         os.Stdin,
		Stdout:        os.Stdout,
		Stderr:        os.Stderr,
	}
	os.Exit(run(ctx, &program, os.Args[1:]))
}
