package results

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
)

func summarized(t *testing.T, files ...[]byte) *Report {
	folder := t.TempDir()
	for i, file := range files {
		write(t, folder, fmt.Sprintf("%03d.csv", i), string(file))
	}
	write(t, folder, PageName, "<p>an earlier report")
	write(t, folder, "old/Week 2.HTML", "<p>another")
	report, err := Summarize(folder)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

var tag = regexp.MustCompile(`(?s)<style>.*</style>|<[^>]*>`)

// shows checks that the page's text has some phrases, in this order.
func shows(t *testing.T, report *Report, phrases ...string) {
	t.Helper()
	rest := strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(string(report.HTML()), " "))), " ")
	for _, phrase := range phrases {
		_, after, found := strings.Cut(rest, phrase)
		if !found {
			t.Fatalf("no %q in %s", phrase, rest)
		}
		rest = after
	}
}

// answering has a student give these choices, of which 0 is right.
func answering(student string, given ...int) *Result {
	r := &Result{Student: student, Quiz: "Week 3", Date: "2026-03-04", Game: fmt.Sprintf("%x", student), Score: 70}
	questions := []game.Question{
		{Text: "Easy?", Choices: []string{"yes", "no"}},
		{Text: "Hard?", Choices: []string{"half", "3/4", "0.50"}},
		{Text: "Last?", Choices: []string{"yes", "no"}},
	}
	for i, choice := range given {
		r.Answers = append(r.Answers, game.Answer{Question: questions[i], Given: choice})
	}
	return r
}

func TestThePageTellsEndingsApartAndPutsTheHardestQuestionFirst(t *testing.T) {
	const none = game.Unanswered
	ann, bob, cy, di := answering("Ann", 0, 0, none), answering("Bob", 1, 1, none), answering("Émile", 0, 1, none), answering("Fay", 0, 2, none)
	ann.Won, bob.FellShort, di.Unfinished = true, true, true
	report := summarized(t, ann.CSV(), bob.CSV(), cy.CSV(), di.CSV(), []byte("a,b\n"))
	shows(t, report, "4 students · 4 games", "4 March 2026", "Week 3", "Right answers 50% 4 of 8",
		"Ann 100% 2 1 70 Won", "Bob 0% 2 1 70 Too few right", "Émile 50% 2 1 70 Base fell", "Fay 50% 2 1 70 Unfinished",
		"75% missed 3 of 4 answers Hard? 3/4 2 half Right answer 1 0.50 1", "25% missed", "Easy?",
		"Never reached", "Last?", "look at 004.csv is not counted")
	if students, games := report.Counts(); students != 4 || games != 4 || len(report.Notices) != 1 {
		t.Errorf("%d students, %d games, %q", students, games, report.Notices)
	}
	if got := string(report.CSV()); !strings.Contains(got, "Ann,Week 3,1,1,") || strings.Count(got, ",Week 3,1,0,") != 3 {
		t.Errorf("only Ann won:\n%s", got)
	}
}

func TestAGameThatWasLeftCountsAsFarAsItGot(t *testing.T) {
	early, late, done := answering("Ann", 0, game.Unanswered), answering("Ann", 0, 1), answering("Ann", 0, 1)
	early.Unfinished, late.Unfinished, done.Won = true, true, true
	nameless := *done
	nameless.Student = ""
	for _, pair := range [][2]*Result{{early, late}, {late, done}, {early, &nameless}} {
		best := *pair[1]
		best.Student = "Ann"
		want := summarized(t, best.CSV()).HTML()
		for _, report := range []*Report{summarized(t, pair[0].CSV(), pair[1].CSV()), summarized(t, pair[1].CSV(), pair[0].CSV())} {
			if !slices.Equal(report.HTML(), want) {
				t.Errorf("%q\n%s", report.Notices, report.CSV())
			}
		}
	}
}

func TestWrongAnswersArePutBackAfterASpreadsheet(t *testing.T) {
	converted := func(student string, given int, from, to string) []byte {
		return []byte(strings.ReplaceAll(string(answering(student, 0, given).CSV()), from, to))
	}
	bob := converted("Bob", 1, "3/4", "04-Mar")
	shows(t, summarized(t, answering("Ann", 0, 1).CSV(), bob, answering("Cy", 0, 2).CSV(), converted("Di", 2, "0.50", "0.5")), "Hard? 0.50 2 3/4 2 half")
	shows(t, summarized(t, bob), "04-Mar perhaps changed by a spreadsheet")
}

func TestStudentsTextStaysText(t *testing.T) {
	const text = `"'></title></style><script>alert(1)</script><img src=x>&amp;`
	r := answering(text+strings.Repeat("o", 5000), 1)
	r.Quiz, r.Game = text, "1"
	r.Answers[0].Question = game.Question{Text: text + "\n  f(1);" + text, Choices: []string{text, "no" + text}}
	report := summarized(t, r.CSV(), r.CSV())
	if found := regexp.MustCompile(`<script|<img|<link|url\(|@import|href="[^#]`).Find(report.HTML()); found != nil {
		t.Errorf("the page has %s", found)
	}
	shows(t, report, text, r.Student, "no"+text, "same game as one of "+text)
}

func TestCodeKeepsItsLinesAndProseItsDirection(t *testing.T) {
	const code = "for i in xs:\n    print(i)\n\nprint(0)"
	r := answering("ليلى", 1)
	r.Answers[0].Text = "מה יודפס כאן?\n" + code + "\nTake xs to be empty."
	page := string(summarized(t, r.CSV()).HTML())
	for _, want := range []string{`dir="auto">ليلى<`, `dir="auto">מה יודפס כאן?</p><pre dir="ltr">` + code + `</pre><p dir="auto">Take xs`} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}
