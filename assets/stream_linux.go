package assets

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"unsafe"
)

// segment is a part of the program's file that is mapped read-only.
type segment struct {
	start, end uintptr
	offset     int64
}

// program has no segments if its file cannot be read.
var program = sync.OnceValues(func() (file *os.File, segments []segment) {
	const self = "/proc/self/exe" // which is still this program after an upgrade
	path, err := os.Readlink(self)
	if err != nil {
		return nil, nil
	}
	file, err = os.Open(self)
	if err != nil {
		return nil, nil
	}
	mappings, _ := os.ReadFile("/proc/self/maps")
	for line := range strings.Lines(string(mappings)) {
		if !strings.HasSuffix(line, " "+path+"\n") {
			continue
		}
		var s segment
		var access string
		if _, err := fmt.Sscanf(line, "%x-%x %s %x", &s.start, &s.end, &access, &s.offset); err == nil && !strings.Contains(access, "w") {
			segments = append(segments, s)
		}
	}
	return file, segments
})

// locate finds where in the program's file a constant string lies.
func locate(embedded string) (file io.ReaderAt, offset int64, found bool) {
	address := uintptr(unsafe.Pointer(unsafe.StringData(embedded)))
	file, segments := program()
	for _, s := range segments {
		if address >= s.start && address+uintptr(len(embedded)) <= s.end {
			return file, s.offset + int64(address-s.start), true
		}
	}
	return nil, 0, false
}
