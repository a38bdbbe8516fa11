package game

import "strconv"

// Stopwatch writes ticks to the nearest hundredth of a second, as in 1:02.35. No two ticks read
// the same. Being inlined, it allocates nothing for text that is only drawn.
func Stopwatch(ticks int) string { return string(appendStopwatch(make([]byte, 0, 16), ticks)) }

func appendStopwatch(text []byte, ticks int) []byte {
	seconds := ticks / TicksPerSecond
	hundredths := (100*(ticks%TicksPerSecond) + TicksPerSecond/2) / TicksPerSecond
	text = strconv.AppendInt(text, int64(seconds/60), 10)
	text = appendTwoDigits(append(text, ':'), seconds%60)
	return appendTwoDigits(append(text, '.'), hundredths)
}

func appendTwoDigits(text []byte, n int) []byte { return append(text, byte('0'+n/10), byte('0'+n%10)) }
