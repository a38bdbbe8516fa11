package bank

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"upright/internal/quiz/layout"
)

func fault(t testing.TB, name string) string {
	file, err := os.ReadFile(filepath.Join("testdata/faults", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestFilesAsTeachersHaveThem(t *testing.T) {
	for name, want := range map[string]string{
		"aiken-note.txt":     "Which planet is largest?=Jupiter~Mars | Which planet is smallest?=Mercury~Earth",
		"blooket.csv":        "Which bone is in the thigh?=Femur~Ulna~Radius | Which organ makes bile?=Liver~Spleen",
		"code-lines.gift":    "What is printed?\nfor i in range(2):\n    print(i)\nprint(\"x\")=0 1 x~0 x 1 x",
		"code-spaces.csv":    "What is len('a   b')?=5~3",
		"kahoot.csv":         "Which ocean is deepest?=Pacific~Arctic~Indian | Which desert is in Chile?=Atacama~Gobi",
		"local-header.csv":   "¿Qué río pasa por Sevilla?=Guadalquivir~Ebro~Tajo",
		"lost-bold.gift":     "What kind of word is in bold? The dog ran *quickly* home.=adverb~noun",
		"lost-media.csv":     "line 2: it needs a picture, a sound or a film",
		"mixed-types.csv":    "Which organ pumps blood?=Heart~Liver~Lung | line 3: it has several right answers",
		"not-tex.txt":        "In a shell, how do echo $$ and a second echo $$ compare?=Same number~Different numbers",
		"own-letters.gift":   "Which is a gas giant?=Jupiter~Mars~Venus",
		"raw-tex.xml":        "line 1: it needs TeX",
		"tilde-equals.gift":  "Which bird cannot fly?=Emu~Swift~Heron",
		"trivia-json.json":   `Who wrote "Emma"?=Austen~Eliot~Woolf`,
		"unknown-header.csv": "Qual é o maior planeta?=Júpiter~Marte~Vênus | Qual metal é líquido?=Mercúrio~Ferro~Cobre",
	} {
		if got := brief(fault(t, name)); got != want {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

func TestAFileThatIsNotUnicodeIsWarnedOf(t *testing.T) {
	for file, warned := range map[string]bool{fault(t, "codepage.csv"): true, "Caf\xe9?,Oui,Non": true, "Café?,Oui,Non": false} {
		contents, err := Parse([]byte(file), layout.Setting{})
		if err != nil || strings.Contains(strings.Join(contents.Warnings, ""), "Windows-1252") != warned {
			t.Errorf("%q gives %+v, %v", file, contents, err)
		}
	}
}

func TestNoQuestionIsDamaged(t *testing.T) {
	const tf = "=True~False"
	for file, want := range map[string]string{
		// Code.
		"Prints?\nif x\\:\n    y()\nz()\n{T}":                             "Prints?\nif x:\n    y()\nz()" + tf,
		"Line 3?\n```c\nif (a) {\n\n// b\n  x = 1; }\n```\n{T}":           "Line 3?\nif (a) {\n\n// b\n  x = 1; }" + tf,
		"[html]<pre>a  b\n\n c</pre>{T}":                                  "a  b\n\n c" + tf,
		"[html]<p>f(x)\\:<br>&nbsp; &nbsp; y</p>{T}":                      "f(x):\n    y" + tf,
		"[html]if x\\:<br>&nbsp;&nbsp;y{T}":                               "if x:\n  y" + tf,
		"Gives?\nint x;\n// twice\nf(x);\n{T}":                            "Gives?\nint x;\n// twice\nf(x);" + tf,
		"Prose that\n   is wrapped.  Twice. {T}":                          "Prose that is wrapped. Twice." + tf,
		"Is `<b>x</b>` bold? {T}":                                         "Is `<b>x</b>` bold?" + tf,
		"What does <b> do? {=<br> ~<i>}":                                  "What does <b> do?=<br>~<i>",
		"Output?,a  b,a b,ab":                                             "Output?=a  b~a b~ab",
		"Sum?{\n=x = 1\n~x == 1\n}":                                       "Sum?=x = 1~x == 1",
		"C? {=int ~#define}":                                              `line 1: an answer such as C# would lose its #: write it as \#`,
		"Gives?\n\na = [1]\na.append(2)\nb.sort()\nA. 1\nB. 2\nANSWER: B": "Gives?\na = [1]\na.append(2)\nb.sort()=2~1",
		"Question,Code,Right,Wrong\nGives?,print(1),One,Two":              "Gives?\nprint(1)=One~Two",
		// Emphasis.
		"[html]<strong>Is all </strong><b>this</b> {T}":                  "Is all this" + tf,
		`[html]It is <span style\="font-weight\: 700">not </span>so {T}`: "It is *not* so" + tf,
		"[html]<i>E. coli</i> lives {T}":                                 "E. coli lives" + tf,
		"[html]The word in italics\\: a <em>big</em> dog {T}":            "The word in italics: a /big/ dog" + tf,
		"[html]Which is bold? {=<b>one</b> ~two}":                        "Which is bold?=*one*~two",
		`[html]The highlighted word\: a <mark>big</mark> dog {T}`:        "line 1: it depends on colour: use bold or underlining",
		// TeX and media.
		"Is $$ x + 1 $$ odd?,Yes,No":                        "line 1: it needs TeX",
		"Is $x^2$ odd?,Yes,No":                              "line 1: it needs TeX",
		`Is 2\pi big?,Yes,No`:                               "line 1: it needs TeX",
		"Does kill $$; echo $$ print?,No,Yes":               "Does kill $$; echo $$ print?=No~Yes",
		`Is C:\sum a path?,Yes,No`:                          `Is C:\sum a path?=Yes~No`,
		`In LaTeX what is \frac?,A fraction,A font`:         `In LaTeX what is \frac?=A fraction~A font`,
		`[html]Hear <a href\="@@PLUGINFILE@@/a">it</a> {T}`: "line 1: it needs a picture, a sound or a film",
		"Question,Right,Wrong,Kuva\nWho?,Ann,Bob,ann.jpg":   "line 2: it needs a picture, a sound or a film",
		"Question,Right,Wrong,Image\nWho?,Ann,Bob,none":     "Who?=Ann~Bob",
		// Labels.
		"Question,Right,Wrong,Wrong\nQ?,C) A and B,A) Sun,B) Moon": "Q?=A and B~Sun~Moon",
		"Q?,E. coli,B. subtilis":                                   "Q?=E. coli~B. subtilis",
		"Ratio?,1: 3,2: 5":                                         "Ratio?=1: 3~2: 5",
		"Wann?,1. Mai,2. Mai":                                      "Wann?=1. Mai~2. Mai",
		"Q?,B. cereus,A. niger":                                    "Q?=B. cereus~A. niger",
		// Aiken's notes and wrapped lines.
		"Q?\nA. x\nB. y\nANSWER: B\nBecause it is.\nTruly.\n\nR?\nA. x\nB. y\nANSWER: A":            "Q?=y~x | R?=x~y",
		"Q?\nA. x\nB. y\nANSWER: B\n\nFeedback: it\nis so.\nPoints: 1\n\nR?\nA. x\nB. y\nANSWER: A": "Q?=y~x | R?=x~y",
		"Q?\nA. x\nB. y\nANSWER: B\nA train leaves.\nWhen?\nA. x\nB. y\nANSWER: A":                  "Q?=y~x | A train leaves.\nWhen?=x~y",
		"Q?\nA. x\nB. y\nANSWER: B\n\nSource: a speech\nWhose?\nA. x\nB. y\nANSWER: A":              "Q?=y~x | Source: a speech\nWhose?=x~y",
		"Q?\nA. x\nB. y\nANSWER: B\n\nTom has 3.\n\nHow many?\nA. x\nB. y\nANSWER: A":               "Q?=y~x | Tom has 3.\nHow many?=x~y",
		"Q?\nA. x\nB. y\nANSWER: B\n\nIt is so.\n\nR?\nA. x\nB. y\nANSWER: A\n\nSo is this.":        "Q?=y~x | R?=x~y",
		"Q?\nA. x\nB. y\nANSWER: B\nExplanation:\n\nIt is.\nSo.\n\nR?\nA. x\nB. y\nANSWER: A":       "Q?=y~x | R?=x~y",
		"Q?\nA. x that\nwraps\nB. y\nAnswer: A. x that wraps":                                       "Q?=x that wraps~y",
		"Q?\nA. x\nB. y\nAnswer: A. y": `line 1: its ANSWER, "A. y", is not the letter of one choice`,
		// A comma that has no quotes round it.
		"In 1990, who won?,Ann,Bob\nWho lost?,Cy,Di": "Who lost?=Cy~Di | line 1: its question seems to go on in the next cell: put quotes round a text that has a comma",
	} {
		if got := brief(file); got != want {
			t.Errorf("%q gives %q, want %q", file, got, want)
		}
	}
}

func TestEveryQuestionIsLoadedOrCountedAsSkipped(t *testing.T) {
	for file, want := range map[string][2]int{
		"One? {=a ~b}\nTwo? {}\nThree? {\n=a\n~b\n}\n::t::four {T}":                                {3, 1},
		"one? {=a ~b}\ntwo? {=a ~b}\n(three) is. {T}":                                              {3, 0},
		"One? {\n=a\n\n~b\n}\n\nTwo? {=a ~b\n\nThree? {T}":                                         {2, 1},
		"::a::One?\n\nx\n{T}\n\n::b::Text only\n\n::c::Two {F}":                                    {2, 1},
		"One?\nA. x\nB. y\nTwo?\nA. x\nB. y\nThree?\nA. x\nB. y\nANSWER: A\n":                      {1, 2},
		"One?\nA. x B. y\nANSWER: A\nTwo?\n1. x\n2. y\nANSWER: B\nThree?\nA. x\nB. y\nANSWER: A\n": {1, 2},
		"One?,Ann,Bob\n\"Two?,Cy,Di\nThree?,Ed,Flo\nFour 5\",Gus,Hal\nFive?,Ian,Jo":                {4, 1},
	} {
		contents, err := Parse([]byte(file), layout.Setting{})
		if err != nil || len(contents.Questions) != want[0] || len(contents.Skipped) != want[1] {
			t.Errorf("%q gives %q, want %v", file, brief(file), want)
		}
	}
}

func TestTheTeachersFeedbackIsKept(t *testing.T) {
	for file, want := range map[string]string{
		"Q? {~no#Look again =yes#Good ####See page 3}":           "Look again\nSee page 3",
		"Q? {F#It sinks#Good}":                                   "It sinks",
		"Q?\nA. no\nB. yes\nANSWER: B\nExplanation: See page 3":  "See page 3",
		"Q?\nA. no\nB. yes\nExplanation: See page 3\nANSWER: B":  "See page 3",
		"Question,Right,Wrong,Explanation\nQ?,yes,no,See page 3": "See page 3",
		"Q? {~no#Try $$x^2$$ =yes ####See page 3}":               "See page 3",
		`<quiz><question type="truefalse"><questiontext><text>Q?</text></questiontext><generalfeedback><text>See page 3</text></generalfeedback>` +
			`<answer fraction="100"><text>false</text></answer><answer><text>true</text><feedback><text>It sinks</text></feedback></answer></question></quiz>`: "It sinks\nSee page 3",
	} {
		contents, err := Parse([]byte(file), layout.Setting{})
		if err != nil || len(contents.Questions) != 1 {
			t.Fatalf("%q gives %q", file, brief(file))
		}
		if q := contents.Questions[0]; q.FeedbackOn(1-q.Right) != want || len(contents.Warnings) != strings.Count(file, "$$")/2 {
			t.Errorf("%q gives %+v", file, contents)
		}
	}
}

func TestOpenTriviaInEachOfItsEncodings(t *testing.T) {
	for _, item := range []string{
		`"type":"multiple","question":"Is 1+1 &lt; 3?","correct_answer":"S&iacute;","incorrect_answers":["No"]`,
		`"type":"multiple","question":"Is%201%2B1%20%3C%203%3F","correct_answer":"S%C3%AD","incorrect_answers":["No"]`,
		`"type":"multiple","question":"Is+1%2B1+%3C+3%3F","correct_answer":"S%C3%AD","incorrect_answers":["No"]`,
		`"type":"bXVsdGlwbGU=","question":"SXMgMSsxIDwgMz8=","correct_answer":"U8Ot","incorrect_answers":["Tm8="]`,
	} {
		if got := brief(`{"response_code":0,"results":[{` + item + `}]}`); got != "Is 1+1 < 3?=Sí~No" {
			t.Errorf("%s gives %q", item, got)
		}
	}
}
