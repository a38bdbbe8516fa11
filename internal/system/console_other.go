//go:build !linux

package system

// ClaimConsole does nothing, since only Linux has consoles to draw on.
func ClaimConsole() {}
