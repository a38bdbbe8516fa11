package cli

import (
	"testing"

	"github.com/spf13/pflag"
)

func TestTheLeagueFlagTakesAPagesAddress(t *testing.T) {
	var window windowFlags
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	window.add(flags)
	if err := flags.Set("league", "club:8078/?board=swarm"); err != nil || *window.league != "http://club:8078" {
		t.Errorf("%q, %v", *window.league, err)
	}
	if flags.Set("league", "club") == nil {
		t.Error("a word passes for an address")
	}
}
