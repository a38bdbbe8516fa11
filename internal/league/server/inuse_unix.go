//go:build unix

package server

import (
	"os"

	"golang.org/x/sys/unix"
)

// lockedBySQLite finds a program that has the database open but does not take our lock, such as the first release.
func lockedBySQLite(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	lock := unix.Flock_t{Type: unix.F_WRLCK}
	return unix.FcntlFlock(file.Fd(), unix.F_GETLK, &lock) == nil && lock.Type != unix.F_UNLCK
}
