package game

// Hasher digests a game's state, value by value, so that the result depends on
// neither struct layout nor word size. The zero value is ready to use.
type Hasher uint64

// Word adds 64 bits.
func (h *Hasher) Word(word uint64) {
	// The constant keeps a run of zeros from hashing like nothing at all.
	*h = Hasher(scramble(uint64(*h) ^ word + 0x9e3779b97f4a7c15))
}

// Ints adds whole numbers.
func (h *Hasher) Ints(values ...int) {
	for _, value := range values {
		h.Word(uint64(int64(value)))
	}
}

// Bools adds flags.
func (h *Hasher) Bools(values ...bool) {
	for _, value := range values {
		if value {
			h.Word(1)
		} else {
			h.Word(0)
		}
	}
}

// Vecs adds places and motions.
func (h *Hasher) Vecs(values ...Vec) {
	for _, v := range values {
		h.Ints(int(v.X), int(v.Y))
	}
}

// Standing adds a player's score, lives and level.
func (h *Hasher) Standing(s Standing) {
	h.Word(uint64(s.Score))
	h.Ints(s.Lives, s.Level)
}
