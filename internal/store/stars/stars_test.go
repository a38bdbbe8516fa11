package stars

import (
	"testing"

	"upright/internal/notice"
	"upright/internal/store/disk"
	"upright/internal/store/disk/disktest"
)

func open(t *testing.T, fs *disktest.Memory) (*Store, *disk.Writer) {
	var notices notice.Queue
	writer := disk.NewWriter(fs, &notices)
	t.Cleanup(writer.Close)
	return Open(writer, &notices, "data"), writer
}

func TestStarsAddUpOverGamesAndCopiesAndSurviveDamage(t *testing.T) {
	fs := disktest.New()
	one, oneWriter := open(t, fs)
	other, otherWriter := open(t, fs)
	one.Add("a", Set{true, true, false})
	oneWriter.Flush()
	other.Add("a", Set{true, false, true})
	otherWriter.Flush()

	fs.Put("data/stars.json", []byte(`{"format": 1, "lev`))
	next, _ := open(t, fs)
	if got := next.Find("a"); got.Count() != 3 {
		t.Errorf("the stars are %v", got)
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	const newer = `{"format": 2, "levels": []}`
	fs := disktest.New()
	fs.Put("data/stars.json", []byte(newer))
	s, writer := open(t, fs)
	s.Add("a", Set{true})
	writer.Flush()
	if got := string(fs.Get("data/stars.json")); got != newer {
		t.Errorf("it is now %s", got)
	}
}
