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
	"syscall"

	"github.com/spf13/cobra"

	"upright/internal/league/api"
	"upright/internal/league/server"
)

// version is set by the Makefile.
var version = "dev"

const maxTitle = 60 // characters

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	l := league{log: slog.New(slog.NewJSONHandler(os.Stderr, nil))}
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
	title             string
	limits            server.Limits
	log               *slog.Logger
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
	flags.StringVar(&l.title, "title", "", "the club's `name`, which heads every page")
	flags.DurationVar(&l.limits.Timeout, "timeout", usual.Timeout, "the longest that a request may take")
	flags.IntVar(&l.limits.PerMinute, "rate", usual.PerMinute, "requests a minute from one address; 0 is no limit")
	flags.IntVar(&l.limits.Verifiers, "verifiers", usual.Verifiers, "games to check at once")
	flags.IntVar(&l.limits.Queue, "queue", usual.Queue, "further games that may wait their turn")
	flags.BoolVar(&l.limits.TrustProxy, "trust-proxy", false, "take a client's address from X-Forwarded-For")
	root.AddCommand(
		&cobra.Command{Use: "remove ID", Short: "Remove an entry, for good", Args: cobra.ExactArgs(1), RunE: l.remove},
		&cobra.Command{Use: "backup FILE", Short: "Copy the database to a new file, even while it is in use", Args: cobra.ExactArgs(1), RunE: l.backup},
		&cobra.Command{Use: "rename ID NAME", Short: "Give an entry another name", Args: cobra.ExactArgs(2), RunE: l.rename},
		&cobra.Command{Use: "restore FILE", Short: "Put a backup in the database's place, and keep what was there", Args: cobra.ExactArgs(1), RunE: l.restore},
		&cobra.Command{Use: "check [FILE]", Short: "Look for damage in the database, or in a backup", Args: cobra.MaximumNArgs(1), RunE: l.check},
	)
	return root
}

func (l *league) withStore(work func(*server.Store) error) error {
	l.argsValid = true
	store, err := server.OpenStore(l.database)
	if err != nil {
		return err
	}
	if store.StaleLog != "" {
		l.log.Warn("the database was replaced after a crash, so the old one's write-ahead log is set aside", "file", store.StaleLog)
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
	if l.title != "" && !api.Legible(l.title, maxTitle) {
		return fmt.Errorf("--title is up to %d characters that can be seen", maxTitle)
	}
	return l.withStore(func(store *server.Store) error {
		listener, err := net.Listen("tcp", l.address)
		if err != nil {
			return fmt.Errorf("%w: choose another with --addr", err)
		}
		l.log.Info("listening", "url", "http://"+listener.Addr().String(), "db", l.database, "version", version)
		defer l.log.Info("stopped")
		club := server.New(store, l.limits, l.log)
		club.Title = l.title
		return club.Serve(command.Context(), listener)
	})
}
