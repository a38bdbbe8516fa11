package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"upright/internal/league/api"
	"upright/internal/league/server"
)

func parseID(text string) (int64, error) {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not an ID: that is the number in the Replay column of the web page", text)
	}
	return id, nil
}

func (l *league) remove(command *cobra.Command, args []string) error {
	id, err := parseID(args[0])
	if err != nil {
		return err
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

func (l *league) rename(command *cobra.Command, args []string) error {
	id, err := parseID(args[0])
	if err != nil {
		return err
	}
	name := strings.TrimSpace(args[1])
	if !api.Legible(name, api.MaxName) {
		return fmt.Errorf("a name is 1 to %d characters that can be seen", api.MaxName)
	}
	return l.withExistingStore(func(store *server.Store) error {
		was, err := store.Rename(command.Context(), id, name)
		if err != nil {
			return fmt.Errorf("cannot rename %d: %w", id, err)
		}
		_, err = fmt.Printf("Renamed %q to %q, %d points on %s.\n", was.Name, name, was.Score, was.Board)
		return err
	})
}

func (l *league) backup(command *cobra.Command, args []string) error {
	return l.withExistingStore(func(store *server.Store) error { return store.Backup(command.Context(), args[0]) })
}

func (l *league) restore(command *cobra.Command, args []string) error {
	l.argsValid = true
	kept, err := server.Restore(command.Context(), args[0], l.database)
	if err != nil {
		return fmt.Errorf("cannot restore %s: %w", args[0], err)
	}
	fmt.Printf("Restored %s from %s.\n", l.database, args[0])
	if kept != "" {
		fmt.Printf("What was there is kept as %s.\n", kept)
	}
	return nil
}

func (l *league) check(command *cobra.Command, args []string) error {
	l.argsValid = true
	path := l.database
	if len(args) > 0 {
		path = args[0]
	}
	report, err := server.Check(command.Context(), path)
	if err != nil {
		return fmt.Errorf("%s fails the check: %w", path, err)
	}
	fmt.Printf("%s is sound. Entries: %d.\n", path, report.Entries)
	if report.StaleLog {
		fmt.Printf("%s-wal is left from another database. The server will set it aside.\n", path)
	}
	return nil
}
