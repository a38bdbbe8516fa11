package assets

import "embed"

// rules holds the content that rules read, as rules/GAME/REVISION/FILE. A released
// folder never changes, and rules.sha256 holds it to that.
//
//go:embed rules
var rules embed.FS

// Rule returns one of the files that rules read, such as "bastion/1/maps.txt". It
// panics if there is none, since only the program's own tables name them.
func Rule(name string) string {
	text, err := rules.ReadFile("rules/" + name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// The content of revision 1, under the names that it was released with.
var (
	//go:embed rules/invaders/1/sprites.txt
	InvadersSprites string
	//go:embed rules/bastion/1/maps.txt
	BastionMaps string
	//go:embed rules/bastion/1/general.tsv
	GeneralQuiz string
	//go:embed rules/bastion/1/science.tsv
	ScienceQuiz string
	//go:embed rules/bastion/1/computing.tsv
	ComputingQuiz string
	//go:embed rules/snowfall/1/stages.txt
	SnowfallMaps string
	//go:embed rules/snowfall/1/solutions.txt
	SnowfallSolutions string
)
