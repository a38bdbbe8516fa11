package controls

import (
	"fmt"
	"maps"
	"slices"
)

// PadID is a joystick's name in the settings: its model, and its place among its twins.
func PadID(model string, twin int) string { return fmt.Sprintf("%s-%d", model, twin+1) }

// Saved looks up a device in a table of the settings. A model is SDL's GUID, whose
// fifth to eighth digits are a checksum of the device's name. SDL's versions name a
// device differently, so an entry with another checksum will do if there is no better.
func Saved[T comparable](table map[string]T, id string) (value T, found bool) {
	var zero T
	value, found = table[id]
	for _, other := range slices.Sorted(maps.Keys(table)) {
		if value == zero && SameDevice(other, id) {
			value, found = table[other], true
		}
	}
	return value, found
}

// SameDevice reports whether two IDs differ in their checksums at the most.
func SameDevice(a, b string) bool { return withoutChecksum(a) == withoutChecksum(b) }

func withoutChecksum(id string) string {
	const guidLength = 32
	if len(id) < guidLength {
		return id
	}
	return id[:4] + id[8:]
}
