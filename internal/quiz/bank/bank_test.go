package bank

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"upright/gamestate/game"
	"upright/internal/quiz/layout"
)

// brief writes what a file holds as "text=right~wrong", with "line: reason" for what was skipped.
func brief(file string) string { return briefWith(file, "") }

func briefWith(file, columns string) string {
	setting, err := layout.ParseSetting(columns)
	if err != nil {
		return "setting: " + err.Error()
	}
	contents, err := Parse([]byte(file), setting)
	if err != nil {
		return "error: " + err.Error()
	}
	var parts []string
	for _, q := range contents.Questions {
		parts = append(parts, q.Text+"="+q.Choices[q.Right]+"~"+strings.Join(q.Wrong(), "~"))
	}
	for _, s := range contents.Skipped {
		parts = append(parts, s.String())
	}
	return strings.Join(parts, " | ")
}

const two = "Café, or tea?=Café~Tea~Milk | 2 + 2?=4~5"

var sameTwo = map[string]string{
	"xml": `<?xml version="1.0" encoding="UTF-8"?>
<quiz><question type="category"><category><text>top</text></category></question>
<question type="multichoice"><questiontext format="html"><text><![CDATA[<p><b>Café, or <i>tea</i>?</b></p>]]></text></questiontext>
<answer fraction="0"><text>Tea</text><feedback><text>No</text></feedback></answer><answer fraction="100"><text>Caf&eacute;</text></answer><answer fraction="50"><text>Milk</text></answer></question>
<question type="multichoice"><questiontext><text>2 + 2?</text></questiontext><answer fraction="100.0"><text>4</text></answer><answer><text>5</text></answer></question></quiz>`,
	"gift":      "$CATEGORY: a/b\n\n// a note\n::One::Café, or tea? {\n~Tea#No\n=Café\n~%50%Milk\n####General}\n\n2 + 2?{=4 ~5}",
	"aiken":     "Café, or tea?\nA) Tea\nB. Café\nC) Milk\nANSWER: B\n2 + 2?\na) 4\nb) 5\nAnswer: a\n",
	"json":      `{"id": "x", "questions": [{"text": "Café, or tea?", "correctAnswer": "Café", "wrongAnswers": ["Tea", "Milk"]},` + "\n" + `{"text": "2 + 2?", "rightAnswer": 4, "wrongAnswers": [5, ""]}]}`,
	"csv":       "question,right answer,wrong answers\n\"Café, or tea?\",Café,Tea,Milk\n2 + 2?,4,5\n",
	"bare":      "\"Café, or tea?\", Café, Tea, Milk\n,,,\n\n2 + 2?,4,,5\n",
	"semicolon": "Week 3, drinks;;;\n\nCafé, or tea?;Café;Tea;Milk\n2 + 2?;4;5;\n",
	"tsv":       "\tCafé, or tea?\tCafé\tTea\tMilk\n\t2 + 2?\t4\t5\n",
	"reordered": "sep=;\nMy quiz\nID;Wrong_1;CORRECT;Question:;Notes;Distractor 2\n1;Tea;Café;Café, or tea?;easy;Milk\n2;5;4;2 + 2?\n",
	"lettered":  "Question,A,B,C,Answer\n\"Café, or tea?\",Tea,Café,Milk,b\n2 + 2?,4,5,,A\n",
}

func TestEveryFormatGivesTheSameQuestionsHoweverItIsSaved(t *testing.T) {
	for name, clean := range sameTwo {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
		ansi, _ := charmap.Windows1252.NewEncoder().String(clean)
		for way, file := range map[string]string{
			"clean": clean, "BOM": "\ufeff" + clean, "UTF-16": wide, "ANSI": ansi, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"),
			"CR": strings.ReplaceAll(clean, "\n", "\r"), "fenced": "```text\n" + clean + "\n```\n", "decomposed": strings.ReplaceAll(clean, "é", "e\u0301"),
		} {
			if got := brief(file); got != two {
				t.Errorf("%s, %s: %s", name, way, got)
			}
		}
	}
}

func TestWhatIsOddIsReadRightOrExplained(t *testing.T) {
	for file, want := range map[string]string{
		"Sky is blue.{T#no#yes}":                                  "Sky is blue.=True~False",
		"Sky is green.,FALSE":                                     "Sky is green.=False~True",
		"It {~was =is} here.":                                     "It _____ here.=is~was",
		`1 \= 1\: \{a\}?\nYes {=\~ ~\\ ~\d}`:                      "1 = 1: {a}?\nYes=~~\\~\\d",
		"[html]10<sup>2</sup> H<sub>2</sub>O {=a ~b}":             "10² H₂O=a~b",
		"[html]2<sup>n+1</sup>x, 2<sup>nd</sup>{T}":               "2^(n+1)x, 2nd=",
		"[html]<ol><li>a<li>b</ol>x &lt; y&nbsp;z{T}":             "1. a\n2. b\nx < y z=",
		"[html]<table><tr><td>1<td>2</table>{T}":                  "1 | 2=",
		"[html]<pre>if x\\:\\n  y</pre>{T}":                       "if x:\n  y=",
		"Is a<b and c>d in List<T>, x<y? {T}":                     "Is a<b and c>d in List<T>, x<y?=",
		"[plain]What is <b>? {=<b> ~<i>}":                         "What is <b>?=<b>~<i>",
		"What is <b>?,bold,big\nAnd {}?,a set,a list":             "What is <b>?=bold~big | And {}?=a set~a list",
		"\"Hamlet\" is by?\tHim\tHer":                             "\"Hamlet\" is by?=Him~Her",
		"A 12\" disc?,LP,CD":                                      "A 12\" disc?=LP~CD",
		"a?,b,c\n\"open,b,c\nd?,e,f":                              "a?=b~c | d?=e~f | line 2: a quotation mark",
		"E. coli is?\nA. small\nB. big\nANSWER: A":                "E. coli is?=small~big",
		"Q?\nA. x\nB. y\nANSWER: D":                               `line 1: its ANSWER, "D"`,
		"Q?\nA. x\nB. y\n\nR?\nA. x\nB. y\nANSWER: A":             "R?=x~y | line 1: it has no ANSWER",
		"Q?\nA. x\nC. y\nANSWER: A":                               "line 1: its choices are not lettered",
		"\n\nEssay {}":                                            "line 3: it is an essay",
		"Pi? {#3.14}":                                             "it is numerical",
		"Match {=a -> b =c -> d}":                                 "a matching question",
		"Name? {=Ann =Anne}":                                      "a short answer",
		"Pick {~%50%a ~%50%b ~c}":                                 "partly right",
		"Pick {=a =b ~c}":                                         "several right answers",
		"A {=a ~b}\nand {=c ~d}":                                  "two sets of answers",
		"Energy? {\n~E = mc\n~b\n~c\n}":                           "has = or ~ in it",
		`[html]<img src\="a.png"> {T}`:                            "needs a picture",
		`Is $$x^2$$ even? {T}`:                                    "needs TeX",
		"Is $5 less than $6? {T}":                                 "Is $5 less than $6?=True",
		"The opposite of left?,Right,Wrong":                       "left?=Right~Wrong",
		"Question,Correct Answer,Answer 2,Answer 3\nMoons?,1,2,0": "Moons?=1~2~0",
		"Question,Correct,Option 1,Option 2\nX?,Yes,No,Never\nMoons?,2,1,0\nY?,Up,Down":  "Moons?=2~1~0",
		"Question,Option 1,Option 2,Correct\nX?,No,Yes,Yes\nMoons?,2,1,1\nY?,Up,Down,Up": "X?=Yes~No | Moons?=1~2",
		"Quiz question,Answer 1 - max 75,Answer 2,Correct answer (1-4)\nX?,Rome,Paris,2": "X?=Paris~Rome",
		"Which?\nI. Cats\n  II. Dogs\nA. x\nB. y\nANSWER: A":                             "Which?\nI. Cats\n  II. Dogs=x~y",
		"Given:\n\nx = 1\n\nWhat is x?\nA. 1\nB. 2\nANSWER: A":                           "Given:\nx = 1\nWhat is x?=1~2",
		`10<span style\="vertical-align\: super">2</span> <u>b</u> v<std::string> {T}`:   "10² _b_ v<std::string>=",
		"Key? {=F# minor ~A minor}":                   "would lose its #",
		"A paragraph?,<p>Hi</p>,<b>Hi</b>":            "=<p>Hi</p>~<b>Hi</b>",
		"Q?,a,a\nR?,b,c\nS?,d,e":                      "both right and wrong",
		"Q?,a\nR?,b,c":                                "no wrong answer",
		"{\"questions\": [\n{\"text\": \"Q\"},\n]}":   "error: read as Gamify-IT JSON: line 3",
		"<quiz>\n<question type=\"essay\"/>\n</quiz>": `line 2: it is of type "essay"`,
		"<quiz>\n<question>\n</quiz>":                 "line 3",
		"<?xml encoding='koi8-r'?><quiz>\xf0</quiz>":  "save it as UTF-8",
		"PK\x03\x04..xl/workbook.xml":                 "damaged workbook",
		"PK\x03\x04..word/document.xml":               "Plain Text",
		"\x1f\x8b\x08":                                "Moodle XML format",
		"Dear class\nsee you soon":                    "no row has a question",
		strings.Repeat("Q?,a,b\n", MaxQuestions+1):    "more than 20,000",
		strings.Repeat("x", MaxBytes+1):               "larger than 10 MB",
	} {
		if got := brief(file); !strings.Contains(got, want) {
			t.Errorf("%.60q gives %.200q, want %q", file, got, want)
		}
	}
}

func TestAnswersThatReferToTheOrderKeepIt(t *testing.T) {
	for file, want := range map[string]game.Question{
		"X,All of the above,x,None of the above,y": {Choices: []string{"x", "y", "All of the above", "None of the above"}, Right: 2, Kept: 2},
		"X {~x ~y =Both A and B ~z}":               {Choices: []string{"x", "y", "Both A and B", "z"}, Right: 2, Kept: 4},
		"X {~x ~y =A + B, but not D ~z}":           {Choices: []string{"x", "y", "A + B, but not D", "z"}, Right: 2, Kept: 4},
		"X {=above the clouds ~all birds}":         {Choices: []string{"above the clouds", "all birds"}},
	} {
		contents, _ := Parse([]byte(file), layout.Setting{})
		want.Text = "X"
		if !reflect.DeepEqual(contents.Questions, []game.Question{want}) {
			t.Errorf("%s gives %+v", file, contents)
		}
	}
}

func TestAnyQuestionsSurviveEveryFormat(t *testing.T) {
	random := game.Rand(1)
	pieces := strings.Fields(`word Ωμέγα слово été , ; " ' { } = ~ # : \ // & < > % 10 ? ::`)
	phrase := func(tag int) string {
		text := fmt.Sprint("n", tag)
		for range random.Below(6) {
			text += " " + pieces[random.Below(len(pieces))]
		}
		return text + "."
	}
	escapeGIFT := strings.NewReplacer(`\`, `\\`, "~", `\~`, "=", `\=`, "#", `\#`, "{", `\{`, "}", `\}`, ":", `\:`).Replace
	escapeXML := func(text string) string {
		var b bytes.Buffer
		_ = xml.EscapeText(&b, []byte(text))
		return b.String()
	}
	for range 300 {
		var want []string
		var list []map[string]any
		rows := [][]string{{"Question", "Right", "Wrong"}}
		files := map[string]string{"xml": "<quiz>"}
		for range random.Between(1, 5) {
			row := []string{phrase(0)}
			for n := range random.Between(2, 9) {
				row = append(row, phrase(n+1))
			}
			want, rows = append(want, row[0]+"="+strings.Join(row[1:], "~")), append(rows, row)
			list = append(list, map[string]any{"text": row[0], "correctAnswer": row[1], "wrongAnswers": row[2:]})
			files["gift"] += "[plain]" + escapeGIFT(row[0]) + "{"
			files["aiken"] += row[0] + "\n"
			files["xml"] += `<question type="multichoice"><questiontext format="plain_text"><text>` + escapeXML(row[0]) + "</text></questiontext>"
			for i, answer := range row[1:] {
				files["gift"] += "=~"[min(i, 1):][:1] + escapeGIFT(answer) + "\n"
				files["aiken"] += fmt.Sprintf("%c) %s\n", 'A'+i, answer)
				files["xml"] += fmt.Sprintf(`<answer fraction="%d"><text>%s</text></answer>`, 100-100*min(i, 1), escapeXML(answer))
			}
			files["gift"] += "}\n\n"
			files["aiken"] += "ANSWER: A\n\n"
			files["xml"] += "</question>"
		}
		files["xml"] += "</quiz>"
		encoded, _ := json.Marshal(map[string]any{"questions": list})
		files["json"] = string(encoded)
		for _, separator := range ",;\t" {
			var b strings.Builder
			writer := csv.NewWriter(&b)
			writer.Comma = separator
			_ = writer.WriteAll(rows)
			files[string(separator)] = b.String()
		}
		for name, file := range files {
			if got := brief(file); got != strings.Join(want, " | ") {
				t.Fatalf("%q:\n%s\ngives %s", name, file, got)
			}
		}
	}
}
