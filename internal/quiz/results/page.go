package results

import (
	"bytes"
	"cmp"
	_ "embed"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// PageName is what the page is called in a folder of results.
const PageName = "report.html"

//go:embed page.css
var pageStyle string

// page is what the report shows. It is built from nodes, since html/template calls
// methods by name, and so makes the linker keep every method in the program.
type page struct {
	Students, Games int
	Dates           string
	Quizzes         []quizSection
	Notices         []string
}

// HTML is the report as one page, which has no scripts and needs no other file.
func (r *Report) HTML() []byte {
	p := page{Dates: r.dates()}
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
	_ = p.node().Render(&file) // a buffer takes everything
	// A file's name may be any bytes.
	return bytes.ToValidUTF8(file.Bytes(), []byte("?"))
}

func (p page) node() g.Node {
	var sections g.Group
	for i, quiz := range p.Quizzes {
		sections = append(sections, quiz.node(i))
	}
	alert := h.P(h.Class("alert"),
		g.Text("Not every file was counted in full. "), h.A(h.Href("#files"), g.Text("See "+counted(len(p.Notices), "notice"))), g.Text("."),
	)
	return h.Doctype(h.HTML(h.Lang("en"), p.head(), h.Body(
		p.header(),
		h.Main(g.If(p.Notices != nil, alert), sections, g.If(p.Notices != nil, p.notices())),
		h.Footer(g.Text("Made by Upright. This is for practice, not for marks: students have the answers, and can edit their results.")),
	)))
}

func (p page) head() g.Node {
	title := "Class report"
	if len(p.Quizzes) == 1 {
		title += ": " + p.Quizzes[0].Name
	}
	return h.Head(
		h.Meta(h.Charset("utf-8")),
		h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
		h.Meta(g.Attr("http-equiv", "Content-Security-Policy"), h.Content("default-src 'none'; style-src 'unsafe-inline'")),
		h.TitleEl(g.Text(title)),
		h.StyleEl(g.Raw(pageStyle)),
	)
}

func (p page) header() g.Node {
	var links g.Group
	for i, quiz := range p.Quizzes {
		links = append(links, jump(quizAnchor(i), quiz.Name, h.Dir("auto")))
	}
	return h.Header(
		h.H1(g.Text("Class report")),
		h.P(g.Textf("%s · %s of Bastion", counted(p.Students, "student"), counted(p.Games, "game")), g.If(p.Dates != "", g.Text(" · "+p.Dates))),
		g.If(len(p.Quizzes) > 1, h.Nav(h.Aria("label", "Quizzes"), links)),
	)
}

func (p page) notices() g.Node {
	return h.Section(h.ID("files"),
		h.Div(h.Class("title"), h.H2(g.Text("Files to look at"))),
		h.Ul(h.Class("notices"), g.Map(p.Notices, func(notice string) g.Node { return h.Li(g.Text(notice)) })),
	)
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
	for _, game := range r.games {
		if day, err := time.Parse(time.DateOnly, game.date); err == nil {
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
