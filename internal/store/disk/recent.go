package disk

import (
	"slices"

	"upright/internal/notice"
)

const (
	recentFormat   = 1
	maxRecentBytes = 1 << 20
)

// Keyed is an entry of a Recent. One takes the place of any other with its key.
type Keyed interface{ Key() string }

type recentFile[T Keyed] struct {
	Format  int `json:"format"`
	Entries []T `json:"entries"`
}

// Recent is a mirrored list that keeps only its latest entries. Their order stands
// in for the time, since a machine's date may be wrong.
type Recent[T Keyed] struct {
	files   Mirror[recentFile[T]]
	most    int
	entries []T
	added   []T // in this run
	stale   bool
}

// OpenRecent reads NAME.json, and writes nothing. A notice calls the entries by contents.
func OpenRecent[T Keyed](writer *Writer, notices *notice.Queue, folder, name, contents string, most int) *Recent[T] {
	r := &Recent[T]{most: most, files: Mirror[recentFile[T]]{
		Writer: writer, Notices: notices, Folder: folder, Name: name, Limit: maxRecentBytes, Contents: contents,
		Empty: func() recentFile[T] { return recentFile[T]{Format: recentFormat} },
		Parse: func(file []byte) (parsed recentFile[T], err error) {
			err = UnmarshalFormat(file, recentFormat, &parsed)
			return parsed, err
		},
	}}
	stored, stale := r.files.Read()
	r.entries, r.stale = stored.Entries, stale
	return r
}

// Mend has a lost file made again from its backup, or a good one backed up.
func (r *Recent[T]) Mend() {
	if r.stale {
		r.save()
	}
}

// Entries has the oldest first. It is only for looking at.
func (r *Recent[T]) Entries() []T { return r.entries }

// Add makes these the latest, and has them written in the background.
func (r *Recent[T]) Add(entries ...T) {
	r.entries = r.joined(r.entries, entries)
	r.added = r.joined(r.added, entries)
	r.save()
}

// save adds this run's entries to those in the file, so that another copy's are kept.
func (r *Recent[T]) save() {
	added := r.added
	r.files.Update(func(stored recentFile[T]) recentFile[T] {
		stored.Entries = r.joined(stored.Entries, added)
		return stored
	}, nil)
}

// joined returns a new list, since the writer may be reading the old.
func (r *Recent[T]) joined(older, newer []T) []T {
	list, taken := []T{}, map[string]bool{}
	for _, entry := range slices.Backward(slices.Concat(older, newer)) {
		if len(list) < r.most && !taken[entry.Key()] {
			list = append(list, entry)
			taken[entry.Key()] = true
		}
	}
	slices.Reverse(list)
	return list
}
