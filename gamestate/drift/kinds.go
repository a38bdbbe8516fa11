package drift

// kind is what a body is. Its number is hashed, so a new kind goes at the end.
type kind int

const (
	nothing kind = iota // a free slot
	rubble
	shard
	spore
	gyre
	gazer
	beetle
	magpie
	saucer
	egg
	platform
	bolt // an enemy's shot
	pickup
	shot
	tug
	dredger
	rime
	creeper
	bud // of the Creeper's body
	hulk
)

const kindCount = int(hulk) + 1

// kindSet has a bit for each kind.
type kindSet uint32

const (
	splitters kindSet = 1<<rubble | 1<<shard | 1<<spore | 1<<gyre | 1<<gazer
	bosses    kindSet = 1<<dredger | 1<<rime | 1<<creeper | 1<<magpie
	// quarry is what a wave lasts for.
	quarry  = splitters | bosses | 1<<beetle | 1<<bud | 1<<hulk
	enemies = quarry | 1<<saucer | 1<<egg | 1<<platform
	harmful = enemies | 1<<bolt
	// drifters are carried by currents, and bounce off what is solid. The other enemies fly above it all.
	drifters = splitters | 1<<beetle | 1<<hulk | 1<<egg | 1<<pickup

	friendly kindSet = 1<<shot | 1<<tug
)

func only(k kind) kindSet { return 1 << k }

func (k kind) in(set kindSet) bool { return set&only(k) != 0 }
