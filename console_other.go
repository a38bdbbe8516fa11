//go:build !windows

package main

import (
	"context"

	"upright/internal/cli"
)

func run(ctx context.Context, program *cli.Program, args []string) int {
	return program.Run(ctx, args)
}
