package layout

import (
	"errors"
	"slices"
	"strings"

	"upright/internal/quiz/table"
)

// ErrNoQuestions is returned for a table of one column, or of none but a header.
var ErrNoQuestions = errors.New("no row has a question and its answers")

// Unsettled is the error for a table whose right answers would be a guess.
type Unsettled struct {
	Line    int
	Why     string
	Layouts []Layout // that it may have, the likeliest first
}

func (u *Unsettled) Error() string { return u.Why }

// maxOffered is as many layouts as anybody would read through.
const maxOffered = 4

// Infer returns the one layout that a table has, or an *Unsettled. A setting that is not empty decides.
func Infer(t table.Table, setting Setting) (Layout, error) {
	if !slices.ContainsFunc(t.Rows, func(r table.Row) bool { return r.Filled() > 1 }) {
		return Layout{}, ErrNoQuestions
	}
	header, likely := findHeader(t.Rows)
	if setting.roles != nil {
		return setting.apply(t.Rows, header, likely), nil
	}
	if !likely {
		l, err := settle(newSheet(t.Rows, -1), nil)
		if err != nil || !l.rejectsAsHeader(t.Rows[header]) {
			return l, err
		}
	}
	first := t.Rows[header]
	if IsHeader(first) || slices.Contains(namedRoles(first), Question) {
		return settle(newSheet(t.Rows, header), nil)
	}
	// A header that is known only by its shape may be a short question, and is one if it has a key.
	headless := newSheet(t.Rows, -1)
	if l, err := settle(headless, nil); err == nil && l.key() != Right && l.fits(row{Row: first}) {
		return l, nil
	}
	return settle(newSheet(t.Rows, header), headless)
}

// rejectsAsHeader reports whether a first row has a word where the others have a key, and asks nothing.
func (l Layout) rejectsAsHeader(first table.Row) bool {
	key, question := first.Cell(l.column(keyRoles...)), first.Cell(l.column(Question))
	return len(key) > 2 && !l.fits(row{Row: first}) && !asks(question) && strings.Count(question, " ") < 5
}

// settle picks a sheet's layout. If it must ask, it also offers the plain reading of headless, if that is not nil.
func settle(s, headless *sheet) (Layout, error) {
	if len(s.judged) == 0 && s.header.Line == 0 {
		return Layout{}, ErrNoQuestions
	}
	readings := newProposer(s).readings()
	if len(readings) == 0 {
		return Layout{}, ErrNoQuestions
	}
	if len(readings) == 1 && readings[0].doubt == "" {
		return readings[0].Layout, nil
	}
	u := &Unsettled{Line: s.header.Line, Why: doubtSeveral}
	if u.Line == 0 {
		u.Line = s.judged[0].Line
	}
	if readings[0].doubt != "" {
		u.Why = readings[0].doubt
	}
	for _, r := range readings[:min(len(readings), maxOffered)] {
		u.Layouts = append(u.Layouts, r.Layout)
	}
	if headless != nil {
		if plain := newProposer(headless).plain(); len(plain) > 0 {
			u.Layouts = append(u.Layouts[:min(len(u.Layouts), maxOffered-1)], plain[0].Layout)
		}
	}
	return Layout{}, u
}

func bestFit(readings []reading) int {
	return slices.MaxFunc(readings, func(a, b reading) int { return a.fit - b.fit }).fit
}

func only(readings []reading, kinds ...Role) []reading {
	return slices.DeleteFunc(slices.Clone(readings), func(r reading) bool { return !slices.Contains(kinds, r.key()) })
}

// weigh drops each reading that explains clearly fewer rows than the best, or that gives the
// same answers as a better one. One row is never enough, since it may be a slip.
func weigh(readings []reading) (kept []reading) {
	slices.SortStableFunc(readings, func(a, b reading) int { return b.fit - a.fit })
	for _, r := range readings {
		behind := readings[0].fit - r.fit
		if behind >= 2 && 10*behind >= len(r.sheet.judged) && readings[0].doubt != doubtSeveral {
			break
		}
		if behind > 0 && r.key() == TextKey && r.doubt != "" {
			continue
		}
		same := func(better reading) bool {
			return better.doubt != doubtColumn && better.doubt != doubtSeveral && agree(better.Layout, r.Layout)
		}
		if i := slices.IndexFunc(kept, same); i < 0 {
			kept = append(kept, r)
		} else if kept[i].doubt != "" && r.doubt == "" && r.fit == kept[i].fit {
			kept[i] = r
		}
	}
	return kept
}
