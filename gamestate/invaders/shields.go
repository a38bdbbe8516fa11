package invaders

import "upright/gamestate/invaders/art"

// The shields (A30) and the ground (A4).
const (
	shieldY     = 192
	shieldWidth = 22
	groundY     = 239
)

var shieldXs = [...]int{32, 77, 122, 167}

// shields holds the pixels of the four shields' cells while their player waits.
// In play they are only pixels in the field, with no code of their own.
type shields [len(shieldXs)][shieldWidth]uint32

func (m *machine) newShields() (s shields) {
	for i := range s {
		copy(s[i][:], m.masks.shield.columns)
	}
	return s
}

// copyShields reads the shields back from the field.
func (m *machine) copyShields() (s shields) {
	for i, x := range shieldXs {
		for column := range shieldWidth {
			s[i][column] = m.field.read(x+column, shieldY) & (1<<m.masks.shield.height - 1)
		}
	}
	return s
}

// drawGroundAndShields draws the ground and the active player's shields.
func (m *machine) drawGroundAndShields() {
	for x := range art.Width {
		m.field.change(x, groundY, 0, 1)
	}
	for i, x := range shieldXs {
		m.field.light(mask{columns: m.player().shields[i][:]}, x, shieldY)
	}
}
