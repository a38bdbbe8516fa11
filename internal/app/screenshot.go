package app

import (
	"bytes"
	"fmt"
	"image/png"
	"path/filepath"
	"slices"
	"time"

	"upright/internal/notice"
	"upright/internal/store/disk"
	"upright/render"
)

// saveScreenshot has the picture packed and written off the frame loop.
func saveScreenshot(writer *disk.Writer, notices *notice.Queue, dataFolder string, screen *render.Canvas) {
	folder, stem := filepath.Join(dataFolder, "screenshots"), time.Now().Format("upright-20060102-150405")
	// One key for all, so that pictures cannot pile up in memory before a full disk.
	writer.Do("screenshot", func() error {
		var file bytes.Buffer
		if err := png.Encode(&file, screen.Image()); err != nil {
			return err
		}
		taken, _ := writer.List(folder) // with no folder, no name is taken
		name := stem + ".png"
		for n := 2; slices.Contains(taken, name); n++ {
			name = fmt.Sprintf("%s-%d.png", stem, n)
		}
		path := filepath.Join(folder, name)
		if err := disk.Replace(writer, path, file.Bytes()); err != nil {
			return err
		}
		notices.Post("Saved " + path)
		return nil
	})
}
