//go:build !linux

package assets

import "io"

func locate(string) (file io.ReaderAt, offset int64, found bool) { return nil, 0, false }
