package invaders

// revision2 is frozen. It is revision 1, corrected where the published listing
// played otherwise on an emulator (A48 to A53), and with another shield.
var revision2 = func() revision {
	r := revision1
	r.partialHash = false
	r.sprites = revision1.sprites.with("invaders/2/shield.txt")
	r.player.owesPoints = true
	r.rack.landingCutsChoice = true
	r.bombs.latchedPace = true
	r.intervals.swapTicks = 128 + 12 // the wait, and a wipe before the prompt
	r.wipe = wipeRules{wavePhases: 26, turnPhases: 24, secondPlayerPhases: 1}
	return r
}()
