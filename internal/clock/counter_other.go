//go:build !windows

package clock

import "time"

var origin = time.Now()

// counter reads a steady clock, whose origin means nothing.
func counter() time.Duration { return time.Since(origin) }
