package cli

import "slices"

// LaunchesGame reports whether a command line is the kind that an icon or a
// front end runs: the cabinet or "play", which show all they have in a window.
// A mistaken one counts, so that the player can be told of the mistake.
func LaunchesGame(args []string) bool {
	for _, prints := range []string{"-h", "--help", "-v", "--version"} {
		if slices.Contains(args, prints) {
			return false
		}
	}
	root := new(Program).rootCommand()
	// Left alone, cobra adds these two only as it runs.
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	command, _, _ := root.Find(args) // for an unknown command, it is the root
	return command == root || command.Name() == "play"
}
