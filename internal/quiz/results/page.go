package results

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// PageName is what the page is called in a folder of results.
const PageName = "report.html"

var (
	//go:embed page.html
	pageText string
	//go:embed page.css
	pageStyle string
)

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{"percent": percent, "blocks": blocksOf}).Parse(pageText))
})

// page is what page.html shows.
type page struct {
	Style           template.CSS
	Students, Games int
	Dates           string
	Quizzes         []quizSection
	Notices         []string
}

// HTML is the report as one page, which has no scripts and needs no other file.
func (r *Report) HTML() []byte {
	p := page{Style: template.CSS(pageStyle), Dates: r.dates()}
	p.Students, p.Games = r.Counts()
	students, questions := byQuiz(r.students), byQuiz(r.questions)
	for _, name := range slices.Sorted(maps.Keys(students)) {
		p.Quizzes = append(p.Quizzes, newQuizSection(cmp.Or(name, "(no quiz name)"), students[name], questions[name]))
	}
	// The page may be passed on, and where the folder lies is nobody else's business.
	folder := filepath.Clean(r.folder) + string(filepath.Separator)
	for _, notice := range r.Notices {
		p.Notices = append(p.Notices, strings.TrimPrefix(notice, folder))
	}
	var file bytes.Buffer
	if err := pageTemplate().Execute(&file, p); err != nil {
		panic(err) // only a mistake in page.html can fail
	}
	return bytes.ToValidUTF8(file.Bytes(), []byte("?")) // a file's name may be any bytes
}

func byQuiz(tallies map[[2]string]*tally) map[string][]*tally {
	quizzes := map[string][]*tally{}
	for _, t := range tallies {
		quizzes[t.quiz] = append(quizzes[t.quiz], t)
	}
	return quizzes
}

// dates says when the games were played, leaving out any date that a spreadsheet has rewritten.
func (r *Report) dates() string {
	var days []time.Time
	for _, g := range r.games {
		if day, err := time.Parse(time.DateOnly, g.date); err == nil {
			days = append(days, day)
		}
	}
	if days == nil {
		return ""
	}
	const layout = "2 January 2006"
	first, last := slices.MinFunc(days, time.Time.Compare), slices.MaxFunc(days, time.Time.Compare)
	if first.Equal(last) {
		return first.Format(layout)
	}
	return first.Format(layout) + " to " + last.Format(layout)
}
