// Command balance plays the games with pilots that have human limits, and prints how they fare.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

// run returns the exit code.
func run(args []string, stdout, stderr io.Writer) int {
	var wanted request
	flags := flag.NewFlagSet("balance", flag.ContinueOnError)
	flags.SetOutput(stderr)
	wanted.addFlags(flags)
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	if flags.NArg() > 0 {
		fmt.Fprintf(stderr, "balance: unexpected %q: choose a game with --game\n", flags.Arg(0))
		return 2
	}
	tables, err := wanted.tables()
	if err != nil {
		fmt.Fprintln(stderr, "balance:", err)
		return 2
	}
	for _, t := range tables {
		t.play(wanted.seeds, wanted.minutes)
		if _, err := io.WriteString(stdout, t.markdown(wanted.seeds, wanted.minutes)); err != nil {
			fmt.Fprintln(stderr, "balance:", err)
			return 1
		}
	}
	return 0
}
