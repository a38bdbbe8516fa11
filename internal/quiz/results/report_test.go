package results

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"upright/gamestate/game"
)

func write(t *testing.T, folder, name, text string) {
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
		t.Fatal("cannot write", path)
	}
}

func TestReportHasARowForEachStudentAndNoFormulas(t *testing.T) {
	folder := t.TempDir()
	first := game.Question{Text: "=1+1", Choices: []string{"-2", "@a;=b"}}
	other := game.Question{Text: "Two\nlines?", Choices: []string{"no", "yes"}, Right: 1}
	for i, r := range []Result{
		{Student: "Zoë", Score: 5, Won: true, Answers: []game.Answer{{Question: first, Given: 0}, {Question: other, Given: 1}}},
		{Student: "zoë", Score: 9, Answers: []game.Answer{{Question: first, Given: 1}, {Question: other, Given: game.Unanswered}}},
		{Student: "+cmd|../x", Answers: []game.Answer{{Question: first, Given: 1}}},
	} {
		r.Quiz, r.Game = "Q", fmt.Sprint(i)
		write(t, folder, r.FileName(), string(r.CSV()))
		write(t, folder, "zcopy/"+r.FileName(), string(r.CSV()))
		for _, cell := range strings.FieldsFunc(string(r.CSV()), func(r rune) bool { return strings.ContainsRune(",;\"\n", r) }) {
			if strings.ContainsAny(cell[:1], "=+-@") {
				t.Errorf("%q is a formula", cell)
			}
		}
	}
	write(t, folder, "notes.csv", "a,b\n")
	report, err := Summarize(folder)
	const want = `student,quiz,games,won,answered,right,share right,best score
'+cmd|../x,Q,1,0,1,0,0%,0
Zoë,Q,2,1,3,2,67%,9

question,quiz,right answer,answered,missed,miss rate
'=1+1,Q,'-2,3,2,67%
"Two
lines?",Q,yes,1,0,0%
`
	if err != nil || string(report.CSV()) != want || len(report.Notices) != 4 {
		t.Errorf("%v, %v:\n%s", err, report.Notices, report.CSV())
	}
}

func played(student, id string) Result {
	r := Result{Student: student, Quiz: "Week 3", Date: "2026-03-04", Game: id, Score: 4026, Won: true}
	for _, q := range [][2]string{{"Ice floats.", "True"}, {"Six eighths?", "3/4"}, {"A half?", "0.50"}, {"Odds?", "1:2"}, {"Столица?", "Париж"}} {
		r.Answers = append(r.Answers, game.Answer{Question: game.Question{Text: q[0], Choices: []string{q[1], "no"}}})
	}
	return r
}

func asWorkbook(t *testing.T, text string) string {
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\ufeff"))).ReadAll()
	book := excelize.NewFile()
	for i, row := range rows {
		_ = book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row)
	}
	file, _ := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestAResultThatHasBeenThroughExcelGivesTheSameReport(t *testing.T) {
	ann, bob := played("Ann", "a1"), played("Bob", "b2")
	reportWith := func(name, bobs string) *Report {
		folder := t.TempDir()
		write(t, folder, "ann.csv", string(ann.CSV()))
		write(t, folder, name, bobs)
		report, err := Summarize(folder)
		if err != nil {
			t.Fatal(err)
		}
		return report
	}
	clean := string(bob.CSV())
	want := string(reportWith("bob.csv", clean).CSV())
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for way, file := range map[string]string{
		"thousands":     edit("4026", `"4,026"`),
		"German":        edit(",", ";", "4026", "4.026,00", "True", "WAHR", "3/4", "03. Apr"),
		"French":        edit("4026", "4\u202f026"),
		"truth":         edit("True", "TRUE"),
		"date":          edit("3/4", "04-Mar"),
		"full date":     edit("3/4", "3/4/2026"),
		"number":        edit("0.50", "0.5"),
		"decimal comma": edit("0.50", `"0,5"`),
		"time":          edit("1:2", "01:02"),
		"lost letters":  edit("Столица", "???????", "Париж", "?????"),
		"totals":        clean + "Total,,,,,,5,20130,,,5\n",
		"workbook":      asWorkbook(t, clean),
		"all in a book": asWorkbook(t, edit("4026", `"4,026"`, "True", "TRUE", "3/4", "4-Mar")),
	} {
		if report := reportWith("bob.any", file); string(report.CSV()) != want || report.Notices != nil {
			t.Errorf("%s: %q\n%s", way, report.Notices, report.CSV())
		}
	}
	for file, cause := range map[string]string{
		edit("4026", "4.03E+03"):            `without its score: "4.03E+03"`,
		edit("3/4", "05-Jun"):               `changed a cell into "05-Jun"`,
		edit("3/4", "46085"):                `changed a cell into "46085"`,
		edit("gb2", ""):                     "game column is empty",
		edit(",right,4026", ",ok,4026"):     `line 2: the result is "ok"`,
		edit(",1\n", ",2\n"):                "newer",
		"\xd0\xcf\x11\xe0":                  "save it as .xlsx",
		asWorkbook(t, clean)[:2000]:         "damaged workbook",
		asWorkbook(t, "name,mark\nBob,7\n"): "not a result file",
	} {
		if notices := strings.Join(reportWith("bob.xlsx", file).Notices, "\n"); !strings.Contains(notices, "bob.xlsx") || !strings.Contains(notices, cause) {
			t.Errorf("want %q in %q", cause, notices)
		}
	}
}

func TestQuestionsThatDifferOnlyInTheirAnswersStayApart(t *testing.T) {
	folder := t.TempDir()
	for i, answers := range [][]string{{"0.5", "0.50"}, {"3/4"}, {"4/3"}, {"Рим"}, {"Дон"}} {
		r := Result{Student: "Ann", Quiz: "Q", Game: fmt.Sprint(i)}
		for _, answer := range answers {
			r.Answers = append(r.Answers, game.Answer{Question: game.Question{Text: "Which?", Choices: []string{answer, "no"}}})
		}
		write(t, folder, r.FileName(), string(r.CSV()))
	}
	if report, _ := Summarize(folder); strings.Count(string(report.CSV()), "Which?") != 6 {
		t.Errorf("%s", report.CSV())
	}
}

func FuzzReport(f *testing.F) {
	ann := played("Ann", "a1")
	f.Add(string(ann.CSV()))
	f.Add("student;question;result;game;score;right answer\nBob;3/4;wrong;g1;4.026,00;04-Mar\nTotal;;;;1\n")
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, file string) {
		write(t, folder, "a.csv", file)
		report, err := Summarize(folder)
		if err != nil && len(report.Notices) == 0 {
			t.Error("a file is passed over without a word")
		}
		if !utf8.Valid(report.HTML()) {
			t.Error("the page is not UTF-8")
		}
		reader := csv.NewReader(strings.NewReader(string(report.CSV())))
		reader.FieldsPerRecord = -1
		rows, err := reader.ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, cell := range slices.Concat(rows...) {
			if strings.IndexAny(cell, "=+-@") == 0 {
				t.Errorf("%q is a formula", cell)
			}
		}
	})
}
