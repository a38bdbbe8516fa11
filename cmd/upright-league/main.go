// Command upright-league is the server of a shared score table. docs/league.md is its manual.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"upright/internal/league/server"
)

// version is set by the Makefile.
var version = "dev"

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	var l league
	err := l.command().ExecuteContext(ctx)
	stop()
	if err == nil {
		return
	}
	fmt.Fprintln(os.Stderr, "upright-league:", err)
	if l.argsValid {
		os.Exit(1)
	}
	os.Exit(2)
}

type league struct {
	address, database string
	limits            server.Limits
	argsValid         bool // so an error is a failure (exit 1), not a usage mistake (exit 2)
}

func (l *league) command() *cobra.Command {
	root := &cobra.Command{
		Use: "upright-league", Short: "Serve a score table that checks every score by replaying it", Version: version,
		Args: cobra.NoArgs, RunE: l.serve, SilenceErrors: true, SilenceUsage: true,
	}
	root.CompletionOptions.DisableDefaultCmd = true
	root.PersistentFlags().StringVar(&l.database, "db", "league.db", "the database `file`")
	flags := root.Flags()
	usual := server.UsualLimits()
	flags.StringVar(&l.address, "addr", "127.0.0.1:8078", "the `address` to listen on")
	flags.DurationVar(&l.limits.Timeout, "timeout", usual.Timeout, "the longest that a request may take")
	flags.IntVar(&l.limits.PerMinute, "rate", usual.PerMinute, "requests a minute from one address; 0 is no limit")
	flags.IntVar(&l.limits.Verifiers, "verifiers", usual.Verifiers, "games to check at once")
	flags.IntVar(&l.limits.Queue, "queue", usual.Queue, "further games that may wait their turn")
	flags.BoolVar(&l.limits.TrustProxy, "trust-proxy", false, "take a client's address from X-Forwarded-For")
	root.AddCommand(
		&cobra.Command{Use: "remove ID", Short: "Remove an entry, for good", Args: cobra.ExactArgs(1), RunE: l.remove},
		&cobra.Command{Use: "backup FILE", Short: "Copy the database to a new file, even while it is in use", Args: cobra.ExactArgs(1), RunE: l.backup},
	)
	return root
}

func (l *league) withStore(work func(*server.Store) error) error {
	l.argsValid = true
	store, err := server.OpenStore(l.database)
	if err != nil {
		return err
	}
	return errors.Join(work(store), store.Close())
}

// withExistingStore is withStore, except that a mistyped path is an error and not a new, empty database.
func (l *league) withExistingStore(work func(*server.Store) error) error {
	l.argsValid = true
	if _, err := os.Stat(l.database); err != nil {
		return fmt.Errorf("%w: name the database with --db", err)
	}
	return l.withStore(work)
}

func (l *league) serve(command *cobra.Command, _ []string) error {
	if l.limits.Timeout <= 0 || l.limits.Verifiers < 1 || min(l.limits.PerMinute, l.limits.Queue) < 0 {
		return errors.New("--timeout and --verifiers must be above 0, and --rate and --queue not below it")
	}
	return l.withStore(func(store *server.Store) error {
		listener, err := net.Listen("tcp", l.address)
		if err != nil {
			return fmt.Errorf("%w: choose another with --addr", err)
		}
		log := slog.New(slog.NewJSONHandler(os.Stderr, nil))
		log.Info("listening", "url", "http://"+listener.Addr().String(), "db", l.database, "version", version)
		defer log.Info("stopped")
		return server.New(store, l.limits, log).Serve(command.Context(), listener)
	})
}

func (l *league) remove(command *cobra.Command, args []string) error {
	id, err := strconv.ParseInt(args[0], 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not an ID: that is the number in the Replay column of the web page", args[0])
	}
	return l.withExistingStore(func(store *server.Store) error {
		entry, err := store.Remove(command.Context(), id)
		if err != nil {
			return fmt.Errorf("cannot remove %d: %w", id, err)
		}
		_, err = fmt.Printf("Removed %q, %d points on %s.\n", entry.Name, entry.Score, entry.Board)
		return err
	})
}

func (l *league) backup(command *cobra.Command, args []string) error {
	return l.withExistingStore(func(store *server.Store) error { return store.Backup(command.Context(), args[0]) })
}
