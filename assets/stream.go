package assets

import (
	"embed"
	"io"
	"io/fs"
	"reflect"
	"strings"
	"sync"
)

// Open returns a reader of a large embedded file. Where it can, it reads from the program's file:
// to touch one byte in memory may make Linux map the 2 MB around it, until the program ends.
func Open(embedded string) *io.SectionReader {
	if file, offset, found := locate(embedded); found {
		return io.NewSectionReader(file, offset, int64(len(embedded)))
	}
	return io.NewSectionReader(strings.NewReader(embedded), 0, int64(len(embedded)))
}

// Copy returns a large embedded text, as Open reads it.
func Copy(embedded string) string {
	var text strings.Builder
	text.Grow(len(embedded))
	if _, err := io.Copy(&text, Open(embedded)); err != nil {
		return embedded
	}
	return text.String()
}

// StreamedSounds is Sounds, as Open reads them.
func StreamedSounds() fs.FS { return streamedSounds() }

var streamedSounds = sync.OnceValue(func() fs.FS { return streamedFS{Sounds, contents(Sounds)} })

type streamedFS struct {
	files    embed.FS
	contents map[string]string
}

type streamedFile struct {
	fs.File
	reader io.Reader
}

func (f streamedFile) Read(buffer []byte) (int, error) { return f.reader.Read(buffer) }

func (s streamedFS) Open(name string) (fs.File, error) {
	file, err := s.files.Open(name)
	if err != nil || s.contents[name] == "" {
		return file, err
	}
	return streamedFile{file, Open(s.contents[name])}, nil
}

// contents returns each file by name, without reading it, which embed has no way to do.
// TestSoundsAreStreamedWhole fails if a new Go arranges these fields otherwise.
func contents(files embed.FS) map[string]string {
	byName := map[string]string{}
	list := reflect.ValueOf(files).FieldByName("files")
	if list.Kind() != reflect.Pointer || list.Elem().Kind() != reflect.Slice {
		return byName
	}
	for _, file := range list.Elem().Seq2() {
		name, data := file.FieldByName("name"), file.FieldByName("data")
		if name.Kind() == reflect.String && data.Kind() == reflect.String {
			byName[name.String()] = data.String()
		}
	}
	return byName
}
