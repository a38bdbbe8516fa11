//go:build !unix

package server

// lockedBySQLite need not look: Windows refuses to rename a file that is open.
func lockedBySQLite(string) bool { return false }
