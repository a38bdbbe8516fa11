package platform

import (
	"io/fs"
	"reflect"
	"unsafe"
)

// viewFile returns a file's bytes, which must not be written to. Those of an embedded
// file are the program's own, where fs.ReadFile would copy them to the heap.
func viewFile(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if data, ok := embeddedData(file); ok {
		return unsafe.Slice(unsafe.StringData(data), len(data)), nil
	}
	return fs.ReadFile(files, name)
}

// embeddedData finds the string behind a file of an embed.FS, which has no method that
// returns it. It reports false for any other file, or if package embed has changed.
func embeddedData(file fs.File) (data string, ok bool) {
	value := reflect.ValueOf(file)
	for _, field := range []string{"f", "data"} {
		value = reflect.Indirect(value)
		if value.Kind() != reflect.Struct || value.Type().PkgPath() != "embed" {
			return "", false
		}
		value = value.FieldByName(field)
	}
	return value.String(), value.Kind() == reflect.String
}
