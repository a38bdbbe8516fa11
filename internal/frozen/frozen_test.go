// Package frozen_test opens the files that released versions have written. Never
// change a sample to make it pass: a later format adds a folder, and a migration.
//
// Package corpus has the recorded games of each revision of each rule set.
package frozen_test

import (
	"os"
	"testing"

	"upright/internal/notice"
	"upright/internal/store/disk"
)

// sample returns a copy of a release's data folder. The test fails if anything has to be said about a file in it.
func sample(t *testing.T, release string) (*disk.Writer, *notice.Queue, string) {
	folder, notices := t.TempDir(), &notice.Queue{}
	writer := disk.NewWriter(disk.OS{}, notices)
	if err := os.CopyFS(folder, os.DirFS(release)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		writer.Close()
		if said := notices.Take(); said != nil {
			t.Error(said)
		}
	})
	return writer, notices, folder
}
